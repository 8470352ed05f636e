using static Rulebook.Tests.Tables;

namespace Rulebook.Tests;

public static class TableTests
{
    public static void A_full_log_counts_the_events_that_it_drops()
    {
        const int Total = 65536 + 10;
        using var table = new Table(TableFlags.AutoPass);
        for (int i = 0; i < Total; i++)
            table.Do(new() { Kind = EventKind.Custom, Label = "Tick" });
        That(table.Info.DroppedEvents > 0);
        Equal(Total, table.Info.DroppedEvents + table.EventCount);
        table.ClearLog();
        Equal(0, table.Info.DroppedEvents);
    }

    public static void A_table_has_its_options()
    {
        using var table = new Table(
            TableFlags.AutoPass | TableFlags.May2026, players: 4, firstPlayer: 3);
        Equal(
            (4, 3, TableFlags.AutoPass | TableFlags.May2026),
            (table.Info.Players, table.Info.TurnPlayer, table.Info.Flags));
        Equal((null, null, null), (table.Attack, table.Decision, table.Outcome));
        Refuses(Status.InvalidArgument, () => _ = new Table(players: 1));
    }

    public static void A_card_reads_back_as_it_was_laid_out()
    {
        using var table = new Table();
        var card = new Card
        {
            Name = "Fée ♞",
            Owner = 2,
            Controller = 1,
            Zone = Zone.Field,
            Element = "Wind",
            Types = [Names.Ally],
            Subtypes = ["Fairy", Names.Specter],
            Flags = CardFlags.Token | CardFlags.Rested,
            DirectionIcons = Direction.East | Direction.West,
            Tag = -7,
            Life = 2,
        };
        var id = table.AddCard(card);
        var read = table.GetCard(id);
        Lists("Fairy Specter", read.Subtypes);
        Equal(
            (card.Name, card.Owner, card.Controller, card.Flags, card.DirectionIcons, card.Tag),
            (read.Name, read.Owner, read.Controller, read.Flags, read.DirectionIcons, read.Tag));
        table.SetCard(read with { Damage = 1 });
        Equal(read with { Damage = 1 }, table.GetCard(id));
        Equal((true, false), (table.HasTrait(id, "fairy"), table.HasTrait(id, "Never Heard Of")));
        Same([id], table.GetCards(1, Zone.Field));

        Throws<ArgumentException>(
            () => table.AddCard(card with { Types = ["a", "b", "c", "d", "e"] }));
        Mentions("id 99", Refuses(Status.Stale, () => table.GetCard((CardId)99)).Message);
    }

    public static void Counters_are_read_in_every_place()
    {
        var (table, _, _) = Seated("Merlin, Kingslayer", Names.FracturedMemories);
        var ally = table.Ally(1);
        table.CountersOn(ally)["buff"] = 2;
        table.CountersOnMastery(1)[Names.Sheen] = 5;
        Lists("[buff, 2]", table.CountersOn(ally));
        Equal((5, 0), (table.CountSheen(1), table.CountersOn(ally)["never heard of"]));
        Equal((true, false), (table.HasBonus(1, Names.Merlin), table.HasBonus(1, "Nobody")));

        var mastery = table.GetPlayer(1).MasteryId;
        table.Do(new() { Kind = EventKind.Move, Card = ally, To = Zone.Graveyard });
        table.Do(new() { Kind = EventKind.LoseMastery, Player = 1 });
        Equal((0, 2), (table.CountersOn(ally)["buff"], table.LastKnownCountersOn(ally)["buff"]));
        Equal(5, table.CountersOn(mastery)[Names.Sheen]);
    }

    public static void A_decision_is_saved_viewed_and_answered()
    {
        var (table, _, _) = Seated("Kongming, Wayward Maven", Names.ShiftingCurrents);
        table.Act(new() { Kind = EventKind.EndPhase });
        var decision = table.Step().Decision!;
        Lists("None East South West", decision.Options.Select(option => option.Direction));
        Equal((4, Choice.No), (decision.OptionTexts.Count, decision.DefaultAnswer.Single()));
        Equal(decision, Table.Load(table.Save()).CurrentStop.Decision);
        Equal(
            (4, 0),
            (table.View(1).Decision!.Options.Count, table.View(2).Decision!.Options.Count));
        Refuses(Status.WrongPlayer, () => table.Answer(2, Direction.West));

        using var copy = table.Clone();
        table.Answer(1, Direction.West);
        copy.Answer(1, decision.DefaultAnswer);
        Lists("", table.Stops().Concat(copy.Stops()));
        Equal(
            (Direction.West, Direction.North),
            (table.GetPlayer(1).Direction, copy.GetPlayer(1).Direction));
        var turn = table.Logged(EventKind.ChangeDirection);
        Equal(
            (Direction.North, Direction.West, null),
            (turn.From.Direction, turn.To.Direction, turn.To.Zone));
        Equal(null, copy.Logged(EventKind.Decline).From.Zone);
    }

    public static void A_stop_that_is_not_served_throws_and_does_not_hang()
    {
        var (table, _, _) = Seated("Kongming, Wayward Maven", Names.ShiftingCurrents);
        table.Act(new() { Kind = EventKind.EndPhase });
        Throws<InvalidOperationException>(() => _ = table.Stops().Count());
        Equal(StopKind.Decision, table.Stops().First().Kind);
    }

    public static void The_log_tells_zones_from_kinds_of_event()
    {
        var (table, _, _) = Seated();
        var ally = table.Ally(1);
        var effect = table.AddAbility(new()
        {
            Kind = AbilityKind.Redirect,
            Controller = 1,
            Event = EventKind.Move,
            To = Zone.Graveyard,
            Destination = Zone.Banishment,
        });
        Same([effect], table.GetEffects(1));
        Equal(Zone.Graveyard, table.GetAbility(effect).To.Zone);
        table.Do(new() { Kind = EventKind.Move, Card = ally, To = Zone.Graveyard });

        var replaced = table.Logged(EventKind.Replace);
        That(
            replaced.From == EventKind.Move
                && replaced.To == Zone.Banishment
                && replaced.From != Zone.Deck);
        That(
            table.Outcome!.To == Zone.Banishment
                && table.Outcome.Flags.HasFlag(EventFlags.Replaced));
        Mentions("Wisp", table.Describe(table.Logged(EventKind.Move)));
        Throws<ArgumentException>(() => table.Act(new()
        {
            Kind = EventKind.Move,
            Card = ally,
            To = Direction.South,
        }));
        table.RemoveAbility(effect);
        table.ClearLog();
        Equal((0, false), (table.EventCount, table.IsActive(effect)));
    }

    public static void A_view_hides_the_other_hand_and_has_ids_of_its_own()
    {
        var (table, _, _) = Seated();
        CardId[] deck = [.. Enumerable.Range(0, 20).Select(_ => table.Ally(2, Zone.Deck))];
        table.Shuffle(2, seed: 1);
        That(!deck.SequenceEqual(table.GetCards(2, Zone.Deck)));
        table.Do(new() { Kind = EventKind.Draw, Player = 2, Amount = 1 });

        using Table own = table.View(2), other = Table.Load(table.View(Table.Spectator).Save());
        Equal(
            ("Wisp", null),
            (own.Logged(EventKind.Move).CardName, other.Logged(EventKind.Move).CardName));
        Equal(table.GetCards(2, Zone.Hand)[0], table.FindCard(2, own.GetCards(2, Zone.Hand)[0]));
        Equal(1, other.CountCards(2, Zone.Hand));
        Refuses(Status.Secret, () => other.GetCards(2, Zone.Hand));
        Refuses(Status.Secret, () => own.Act(new() { Kind = EventKind.EndTurn }));
        That(other.GetLog().All(logged => other.Describe(logged) != ""));
    }

    public static void Golden_saves_open()
    {
        That(Table.Load(Games.Golden("mastery-decision-1.save")).Decision!.Options.Count > 0);
        That(Table.Load(Games.Golden("mastery-view-1.save")).Info.IsView);
        Refuses(Status.CorruptSave, () => Table.Load([]));
    }

    public static void Some_rules_need_no_table()
    {
        Equal(
            (3, 1, 0),
            (MasteryRules.OmenPower(5), MasteryRules.OmenDraws(5), MasteryRules.OmenDraws(4)));
        That(MasteryRules.NameHasBonus("Ciel, Loyal Valet", Names.Ciel));
        Equal(
            (Direction.North, Direction.East),
            (Direction.West.Clockwise(), Direction.West.Opposite()));
        That(
            Direction.West.IsAdjacentTo(Direction.South)
                && !Direction.West.IsAdjacentTo(Direction.East));
        That(EventKind.Move.GetInfo().IsAction && !EventKind.Die.GetInfo().IsAction);
    }
}
