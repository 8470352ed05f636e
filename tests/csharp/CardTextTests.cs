using static Rulebook.Tests.Tables;

namespace Rulebook.Tests;

public static class CardTextTests
{
    private const string Cards = """
        define card "Éclair" type Action cost 2 do
            resolves do
                deal 3 damage to each opposing champion
                hand off Glimpse for 4
            end
        end
        define card Spark ally token life 1
        define mastery "Rising Heat" class Mage type Spell
        """;

    private const TableFlags Rules = TableFlags.AutoPass;

    private const string Knights = @"
        define card Knight ally subtype Human element Fire cost 3 power 2 life 4 level 1
        define card Lamp type Item cost 1";

    public static void An_empty_field_replaces_the_printed_value_and_a_missing_one_keeps_it()
    {
        using var text = CardText.Compile(Knights);
        using var table = new Table();
        var plain = new Card { Owner = 1, Zone = Zone.Hand };
        (string, Card)[] cases =
        [
            ("3 2 4 1 Fire [Human]", plain),
            ("0 2 4 1 Fire [Human]", plain with { Cost = 0 }),
            ("3 0 4 1 Fire [Human]", plain with { Power = 0 }),
            ("3 2 0 1 Fire [Human]", plain with { Life = 0 }),
            ("3 2 4 0 Fire [Human]", plain with { Level = 0 }),
            ("3 2 4 1  []", plain with { Element = null, Subtypes = [] }),
        ];
        foreach (var (expected, details) in cases)
        {
            var card = table.GetCard(table.AddCard(text, "Knight", details));
            string stats = $"{card.Cost} {card.Power} {card.Life} {card.Level}";
            Equal(expected, $"{stats} {card.Element} {card.Subtypes}");
            That(table.GetStats(card.Id).Stats.HasFlag(Stat.Power | Stat.Life));
        }
        Equal(plain, plain with { Cost = 0 });
    }

    public static void A_card_that_was_read_gives_its_copy_no_stat_that_it_lacks()
    {
        using var text = CardText.Compile(Knights);
        using var table = new Table();
        var lamp = table.AddCard(text, "Lamp", new Card { Owner = 1, Zone = Zone.Field, Cost = 0 });
        var stats = table.GetStats(table.AddCard(text, "Lamp", table.GetCard(lamp)));
        Equal((0, false), (stats.Cost, stats.Stats.HasFlag(Stat.Life)));
    }

    public static void The_flag_for_the_card_rules_changes_nothing()
    {
        using var text = CardText.Compile(Knights);
        foreach (var flags in new[] { TableFlags.None, TableFlags.CardRules })
        {
            using var table = new Table(flags);
            var card = table.AddCard(text, "Knight", 1, Zone.Field);
            table.CountersOn(card)["buff"] = 2;
            Equal(6, table.GetStats(card).Life);
        }
    }

    public static void A_card_is_quoted_and_resolves_after_its_text_has_gone()
    {
        var (table, _, theirs) = Seated(flags: Rules);
        Entry entry;
        using (var text = CardText.Compile(Cards))
        {
            var buried = table.AddCard(text, "Éclair", owner: 1);
            entry = new() { Kind = EntryKind.Card, Source = buried };
            Equal(Status.IllegalAction, table.CheckQuote(entry)?.Status);
            var details = new Card { Owner = 1, Zone = Zone.Hand, Cost = 5 };
            entry = entry with { Source = table.AddCard(text, "Éclair", details) };
            Refuses(Status.Stale, () => table.AddCard(text, "Nothing", owner: 1));
        }
        Equal((null, 5), (table.CheckQuote(entry), table.Quote(entry)));

        table.Push(entry);
        var stop = table.Step();
        Equal((StopKind.HandOff, "Glimpse", 4), (stop.Kind, stop.Label, stop.Event!.Amount));
        using var loaded = Table.Load(table.Save(Viewer.Referee));
        loaded.Reply();
        Lists("", loaded.Stops());
        Equal(3, loaded.GetCard(theirs).Damage);
        Equal(Zone.Graveyard, loaded.GetCard(entry.Source).Zone);
    }

    public static void A_text_lists_its_definitions_and_brings_its_masteries()
    {
        using var text = CardText.Compile("\uFEFF" + Cards.Replace("\n", "\r\n"));
        Lists("Éclair Spark Rising Heat", text.Names);
        Equal((1, null), (text.Find("Éclair"), text.Find("Nothing")));
        Mentions("hand off Glimpse", text.GetStatement(1).Text);

        using var table = new Table(Rules);
        table.LoadMasteries(text);
        Equal(Names.Spell, table.FindDefinition("Rising Heat")?.Type);
        That(CardText.Forms.Any(form => form is ("Definitions", "as cost", not "")));
    }

    public static void A_fault_has_its_place_and_the_word_that_was_meant()
    {
        const string Mistyped = "define card A do\n    resolves do darw 1\nend";
        var fault = Refuses(Status.Unreadable, () => CardText.Compile(Mistyped));
        Equal((2, 17), (fault.Line, fault.Column));
        Mentions("draw", fault.Message);
        Lists("", CardText.Compile("").Names);
    }

    public static void A_scripts_commands_run_one_by_one()
    {
        var (table, _, _) = Seated(flags: Rules);
        int tag = table.TagForNickname("Bob");
        var bob = table.AddCard(table.GetCard(table.Ally(2)) with { Tag = tag });
        using var cards = CardText.Compile(Cards);
        table.LoadDefinition(cards, "Spark");

        using var script = CardText.CompileScript(
            "deal X damage to \"Bob\"\neffect Call do summon Spark");
        var statements = script.GetStatements();
        Lists("deal X damage to \"Bob", statements[0].Words);
        Lists("0 0 2", statements.Select(statement => statement.Parent));
        foreach (var command in statements.Where(statement => statement.Parent == 0))
        {
            table.RunCommand(script, command.Number, x: 2);
            Lists("", table.Stops());
        }
        Equal((bob, 2), (table.FindCard("Bob"), table.GetCard(bob).Damage));
        That(table.GetCard(table.FindCard("Spark")).Flags.HasFlag(CardFlags.Token));

        using var change = CardText.CompileScript("set Bob cost 3");
        Lists("CARD", change.GetStatements()[0].Slots.Where(slot => slot != ""));
        Equal(3, table.FillCard(change, 1, table.GetCard(bob)).Cost);
    }

    public static void Every_example_card_is_played_and_its_log_can_be_read()
    {
        int played = 0;
        foreach (string path in Directory.GetFiles("examples/cards", "*.cards"))
        {
            using var text = CardText.Compile(File.ReadAllBytes(path));
            foreach (string name in text.Names)
            {
                var flags = text.GetStatement(text.Find(name)!.Value).Flags;
                if (!flags.HasFlag(StatementFlags.Mastery) && Plays(text, name))
                    played++;
            }
        }
        That(played > 50);
    }

    public static void A_keyword_that_takes_too_many_steps_is_refused()
    {
        using var text = CardText.Compile(@"
            define card Sentry ally life 1 do
                ability Guard is static while there is no ally where there is a rested ally
            end");
        using var table = new Table();
        var sentry = table.AddCard(text, "Sentry", owner: 1, Zone.Field);
        var guard = table.GetAbilities(sentry).Single();
        That(table.HasKeyword(sentry, "Guard") && table.IsActive(guard));

        // The condition looks at every ally once for each ally.
        for (int i = 0; i < 1100; i++)
            table.Ally(1);
        Refuses(Status.Limit, () => table.HasKeyword(sentry, "Guard"));
        Refuses(Status.Limit, () => table.IsActive(guard));
    }

    private static bool Plays(CardText text, string name)
    {
        var (table, _, _) = Seated(
            mastery: Names.ShiftingCurrents, flags: Rules | TableFlags.Reasons);
        foreach (var zone in new[] { Zone.Field, Zone.Graveyard, Zone.Deck, Zone.Deck, Zone.Deck })
            table.Ally(1, zone);
        var card = table.AddCard(text, name, owner: 1, Zone.Hand);
        That(table.GetAbilities(card).All(id => table.GetAbility(id).Id == id));
        var entry = new Entry { Kind = EntryKind.Card, Source = card };
        if (table.CheckQuote(entry) is not null)
            return false;

        table.Push(entry);
        foreach (var stop in table.Stops())
        {
            if (stop.Decision is { } decision)
                table.Answer(stop.Player, decision.DefaultAnswer);
            else
                table.Reply();
        }
        using var view = table.View(2);
        Mentions(name, string.Concat(view.GetLog().Select(view.Describe)));
        return true;
    }
}
