namespace Rulebook.Tests;

/// <summary>Playing, paying, combat, turns, hidden cards, printed faces and deck lists.</summary>
public static class RulesTests
{
    private static readonly CardText Cards =
        CardText.Compile(File.ReadAllBytes("tests/data/bindings.cards"));

    public static void A_printed_card_tells_a_stat_of_0_from_none()
    {
        static (int?, int?, int?, int?, int?) Stats(PrintedCard card) =>
            (card.Cost, card.Power, card.Life, card.Level, card.Durability);

        Equal((null, null, 20, 0, null), Stats(Cards.GetCard("Hero")));
        Equal((0, 0, 3, null, null), Stats(Cards.GetCard("Wall")));
        Equal((0, 2, null, null, 2), Stats(Cards.GetCard("Sword")));
        var steam = Cards.GetCard("steam");
        Equal(("Steam", "Fire", Speed.Slow), (steam.Name, steam.Element, steam.Speed));
        Lists("Water Mage", steam.MoreElements.Concat(Cards.GetCard("Hero").Classes));
        Equal("Deal 2 damage to a unit.", Cards.GetSummary("Bolt"));
        Throws<KeyNotFoundException>(() => Cards.GetCard("Nothing"));
    }

    public static void A_given_0_stays_0_and_a_stat_that_is_lacking_is_null()
    {
        var (table, _, _) = Heroes();
        var laid = new Card { Owner = 1, Zone = Zone.Field };
        (Card, int?)[] cases =
            [(laid, 2), (laid with { Durability = 0 }, 0), (laid with { Durability = null }, null)];
        foreach (var (details, wanted) in cases)
        {
            var sword = table.AddCard(Cards, "Sword", details);
            var stats = table.GetStats(sword);
            Equal((wanted, wanted), (table.GetCard(sword).Durability, stats.Durability));
            Equal((0, null, null), (stats.Memory, stats.Reserve, stats.Find(Stat.Life)));
            Equal(wanted ?? 0, table.CountersOn(sword)["durability"]);
        }

        CardId plain = table.AddCard(laid), free = table.AddCard(laid with { Cost = 0 });
        table.SetCard(table.GetCard(plain));
        Equal((null, 0), (table.GetStats(plain).Reserve, table.GetStats(free).Reserve));
        table.SetCard(table.GetCard(plain) with { Cost = 3 });
        table.SetCard(table.GetCard(plain) with { Cost = 0, States = CardStates.Distant });
        Equal(0, table.GetStats(plain).Reserve);
        Equal(CardStates.Distant, table.GetCard(plain).States);
    }

    public static void A_play_is_listed_aimed_and_paid_for()
    {
        var (table, _, rival) = Heroes();
        CardId bolt = table.Add("Bolt", Zone.Hand), steam = table.Add("Steam", Zone.Hand);
        CardId wall = table.Add("Wall", Zone.Hand), zealot = table.Add("Zealot");
        var plays = table.GetPlays(1);
        Same([bolt, wall, zealot], plays.Select(play => play.Card));
        var toil = plays[2].Ability;
        Equal((Speed.Fast, Speed.Slow), (table.GetSpeed(bolt), table.GetSpeed(zealot, toil)));
        Equal(((3, 0), 2), (table.GetFunds(1), table.GetFunds(1, bolt).Reserve));
        Equal("element-not-enabled", table.CheckPlay(1, steam)!.Reason);
        Equal("element-not-enabled", table.CheckElements(1, steam)!.Reason);
        string[] elements = ["Norm", "Fire", "Wind"];
        foreach (var seen in new[] { table.View(1), table })
            Lists("Norm Fire", elements.Where(element => seen.IsEnabled(1, element)));

        table.Play(1, bolt);
        table.Decide(DecisionKind.Targets, rival);
        table.Decide(DecisionKind.Payment, steam);
        Equal(StopKind.Idle, table.Step().Kind);
        Equal((2, Zone.Memory), (table.GetCard(rival).Damage, table.GetCard(steam).Zone));
        Equal((Cards.GetSummary("Bolt"), ""), (table.GetSummary("Bolt"), table.GetSummary("No")));

        table.Play(1, zealot, toil);
        Equal((StopKind.Idle, 2), (table.Step().Kind, table.GetEmpowerment(1)));
    }

    public static void An_entry_tells_its_modes_and_what_each_target_is_for()
    {
        var (table, _, rival) = Heroes(TableFlags.None);
        table.Play(1, table.Add("Fork", Zone.Hand));
        table.Decide(DecisionKind.Mode, 2, 3);
        table.Decide(DecisionKind.Targets, rival);
        table.Step();
        var fork = table.GetStack().Single();
        Lists("2 3", table.GetEntry(fork).ChosenModes);
        Same([(rival, 2)], table.GetTargetDetails(fork).Select(each => (each.Card, each.Mode)));
    }

    public static void Combat_is_asked_about_and_declared()
    {
        var (table, hero, rival) = Heroes();
        CardId sword = table.Add("Sword"), zealot = table.Add("Zealot");
        Same([hero, zealot], table.GetAttackers());
        Same([zealot], table.GetCompelled());
        var guard = table.Add("Guard", owner: 2);
        table.Add("Wall", Zone.Hand);
        Same([sword], table.GetWeapons(hero));
        Same([guard], table.GetAttackTargets(hero, sword));
        Equal(1, table.QuoteAttack(hero, guard, sword));
        Equal("taunt", table.CheckAttack(hero, rival)!.Reason);

        table.Act(new() { Kind = EventKind.DeclareAttack, Card = zealot });
        foreach (var stop in table.Stops())
            table.Answer(1, stop.Decision!.Options[0]);
        Equal(null, table.CheckRetaliation(guard));
        Equal("not-defending", table.CheckRetaliation(rival)!.Reason);
    }

    public static void Loaded_and_linked_cards_are_found()
    {
        var (table, _, _) = Heroes();
        CardId bow = table.Add("Bow"), arrow = table.Add("Bolt", Zone.Hand);
        table.Do(new() { Kind = EventKind.Load, Card = arrow, Target = bow });
        Same([arrow], table.GetLoaded(bow));
        CardId wall = table.Add("Wall"), charm = table.Add("Charm", Zone.Hand);
        table.Push(new() { Kind = EntryKind.Card, Source = charm, Target = wall });
        Equal((StopKind.Idle, wall), (table.Step().Kind, table.GetLinkedObject(charm)));
    }

    public static void A_name_is_answered_as_text_and_a_view_remembers_a_glimpse()
    {
        var (table, _, _) = Heroes();
        var top = table.Add("Bolt", Zone.Deck);
        table.Add("Wall", Zone.Deck);
        table.Play(1, table.Add("Oracle", Zone.Hand));
        table.Decide(DecisionKind.CardName, table.ChoiceFor("Unheard Of"));
        table.Decide(DecisionKind.Glimpse, top);
        table.Step();
        Equal("Unheard Of", table.Logged(EventKind.Name).Label);
        var known = table.View(1).GetKnownCards().Single();
        Equal(("Bolt", Zone.Deck, 2), (known.Name, known.Zone, known.FirstPlace));
        Lists("", table.View(2).GetKnownCards());
    }

    public static void The_seed_decides_what_is_rolled()
    {
        static int Roll(long seed)
        {
            var (table, _, _) = Heroes();
            table.SetSeed(seed);
            table.Do(new() { Kind = EventKind.Roll, Player = 1, Amount = 1000 });
            return table.Outcome!.Amount;
        }

        Equal(Roll(0), Roll(0));
        That(Roll(0) != Roll(1));
    }

    public static void The_turn_is_followed_to_a_concession()
    {
        var (table, _, _) = Heroes();
        That(table.Turn is { Phase: Phase.Main, NextPhase: Phase.WakeUp, NextPlayer: 2 });
        table.Do(new() { Kind = EventKind.DistortTime });
        table.Do(new() { Kind = EventKind.EndPhase });
        That(table.Turn is { Phase: Phase.End, NextPhase: Phase.None, IsDistorted: true });
        table.Concede(1);
        Equal(2, table.Info.Winner);
    }

    public static void A_deck_list_keeps_its_rows_and_all_its_faults()
    {
        using var deck =
            DeckList.Read("My deck\n\nMain Deck\n5x bolt\n2 Zealt\nMaterial\n1 Hero\n", Cards);
        Equal(("My deck", 5), (deck.Title, deck.Count(DeckPart.Main)));
        Same(
            [("Bolt", 5, DeckPart.Main, 4), ("Hero", 1, DeckPart.Material, 7)],
            deck.Rows.Select(row => (row.Name, row.Copies, row.Part, row.Line)));
        Same(
            [("too-many-copies", 4), ("unknown-card", 5)],
            deck.Faults.Take(2).Select(fault => (fault.Reason, fault.Line)));
        Equal(deck.Faults[0], deck.Check());
    }

    public static void The_assembly_carries_every_card_and_deck()
    {
        CardText.Shipped.Dispose();
        Equal(Directory.GetFiles("examples/decks").Length, DeckList.ShippedNames.Count);
        foreach (string name in DeckList.ShippedNames)
            Lists("", DeckList.Shipped(name).Faults);
        using var all = CardText.Compile(
            string.Concat(Directory.GetFiles("examples/cards").Select(File.ReadAllText)));
        Lists("", all.Names.Except(CardText.Shipped.Names));
        Mentions("ciel-starter", Throws<ArgumentException>(() => DeckList.Shipped("no")).Message);
    }

    private static (Table Table, CardId Hero, CardId Rival) Heroes(
        TableFlags flags = TableFlags.AutoPass)
    {
        var table = new Table(flags);
        return (table, table.Add("Hero"), table.Add("Hero", owner: 2));
    }

    private static CardId Add(
        this Table table, string name, Zone zone = Zone.Field, int owner = 1) =>
        table.AddCard(Cards, name, owner, zone);

    private static void Decide(this Table table, DecisionKind kind, params Choice[] options)
    {
        Equal(kind, table.Step().Decision!.Kind);
        table.Answer(1, options);
    }
}
