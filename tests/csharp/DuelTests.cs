namespace Rulebook.Tests;

public static class DuelTests
{
    private static readonly DeckList Ciel = DeckList.Shipped("ciel-starter");
    private static readonly DeckList Merlin = DeckList.Shipped("merlin-starter");

    public static void A_duel_played_move_by_move_ends_as_the_playout_with_its_seed_does()
    {
        using var duel = Started(int.MaxValue);
        var playout = Started().Playout(new SeededRandom(1));
        Equal((playout.Result, playout.Ending), (duel.Result, duel.Ending));
        Equal((true, 0, 0), (duel.IsOver, duel.Turn, duel.GetLegalMoves().Count));
        That(Started().Playout(new(1), 3) is { Result: DuelResult.Ongoing, Moves: 3 });
    }

    public static void A_play_is_made_a_choice_at_a_time_and_wins()
    {
        using var cards = CardText.Compile(File.ReadAllBytes("tests/data/bindings.cards"));
        using var table = new Table();
        var hero = table.AddCard(cards, "Hero", 1, Zone.Field);
        table.AddCard(cards, "Hero", new Card { Owner = 2, Zone = Zone.Field, Damage = 18 });
        var bolt = table.AddCard(cards, "Bolt", 1, Zone.Hand);
        var steam = table.AddCard(cards, "Steam", 1, Zone.Hand);
        table.AddCard(cards, "Wall", 1, Zone.Hand);
        using var duel = Duel.FromTable(table);
        DuelMoveInfo Saying(string words) => duel.GetLegalMoves().Select(duel.Preview)
            .Last(info => info.Text.Contains(words, StringComparison.Ordinal));

        Equal("element-not-enabled", duel.CheckPlay(steam)!.Reason);
        Mentions("power", duel.CheckAttack(hero)!.Message);
        Equal((DuelMoveKind.Activate, bolt), (Saying("Bolt").Kind, Saying("Bolt").Card));
        string before = duel.GetPosition(1);
        duel.Play(Saying("Bolt").Move);
        Mentions("target", duel.DescribeQuestion());
        duel.TakeBack();
        Equal(before, duel.GetPosition(1));

        foreach (string words in "Bolt Hero Wall Pass Pass".Split())
            duel.Play(Saying(words).Move);
        Equal(("player-1", DuelEnding.Champion), (duel.Result.Key(), duel.Ending));
        Mentions("Player 1 wins", duel.DescribeResult());
        Mentions("2 damage", string.Concat(duel.GetLog(2)));
        Lists("", duel.GetLog(after: duel.Info.LastEvent));
        Equal(Zone.Graveyard, duel.GetTable().GetCard(bolt).Zone);
        duel.Undo();
        Equal((false, 2), (duel.IsOver, duel.Turn));
    }

    public static void A_move_works_on_every_kind_of_copy()
    {
        using var duel = Started(40);
        foreach (var move in duel.GetLegalMoves())
        {
            Equal(move, Duel.ParseMove($"{move}"));
            Duel[] twins = [duel.Clone(), Duel.Load(duel.Save(Viewer.Referee)), Started(seed: 2)];
            duel.CopyInto(twins[2]);
            foreach (var twin in twins)
                twin.Play($"{move}");
            Equal(1, twins.Select(twin => twin.GetPosition(1)).Distinct().Count());
        }
        Equal(Status.Unreadable, duel.Check("nonsense")!.Status);
        Equal(Status.IllegalMove, duel.Check("attack-9999")!.Status);
    }

    public static void Secrets_need_a_viewer()
    {
        using var duel = Started(40);
        int mover = duel.Turn, other = 3 - mover;
        Action[] tellers = [() => duel.Save(), () => duel.GetPosition(), () => duel.GetLog()];
        foreach (var tell in tellers)
            Equal("no-viewer", Refuses(Status.InvalidArgument, tell).Reason);
        That(duel.GetPosition(Viewer.Spectator) != duel.GetPosition(Viewer.Referee));
        Throws<ArgumentException>(() => duel.View(Viewer.Black));

        using var view = Duel.Load(duel.Save(mover));
        Same(duel.GetLegalMoves(), view.GetLegalMoves());
        Equal(null, DeckList.Read(view.GetDeckText(mover)).Check());
        Refuses(Status.Secret, () => view.GetDeckText(other));
        Refuses(Status.Secret, () => duel.View(other).GetLegalMoves());
        using var world = duel.Sample(mover, 5);
        Equal(view.GetPosition(), world.GetPosition(mover));
        That(world.GetPosition(Viewer.Referee) != duel.GetPosition(Viewer.Referee));
    }

    public static void A_table_with_hidden_cards_needs_a_viewer_too()
    {
        using var table = new Table();
        table.AddCard(new Card { Name = "Secret", Owner = 1, Zone = Zone.Hand });
        Equal("no-viewer", Refuses(Status.InvalidArgument, () => table.Save()).Reason);
        byte[][] saves =
            [table.Save(Viewer.Referee), table.Save(1), table.Save(2), table.Save(Viewer.Spectator)];
        Lists(
            "True True False False",
            saves.Select(save => System.Text.Encoding.ASCII.GetString(save).Contains("Secret")));
    }

    public static void A_client_is_refused_out_of_turn_and_when_late()
    {
        using var duel = Started();
        var (player, move, revision) = (duel.Turn, duel.GetLegalMove(0), duel.Revision);
        Refuses(Status.WrongPlayer, () => duel.Submit(3 - player, move, revision));
        duel.Submit(player, move, revision);
        Refuses(Status.Stale, () => duel.Submit(duel.Turn, duel.GetLegalMove(0), revision));
        duel.Resign(1);
        Equal((DuelResult.Player2, DuelEnding.Resignation), (duel.Result, duel.Ending));
    }

    public static void The_seed_and_options_decide_the_start()
    {
        Same(Started(seed: 0).Save(Viewer.Referee), Started(seed: 0).Save(Viewer.Referee));
        var info = new Duel(Ciel, Ciel, firstPlayer: 2, flags: TableFlags.Reasons).GetTable().Info;
        Equal((2, true), (info.TurnPlayer, info.Flags.HasFlag(TableFlags.Reasons)));
        var few = DeckList.Read("1 Spirit of Fire");
        Equal(2, Refuses(Status.InvalidPosition, () => _ = new Duel(Ciel, few)).Subject);
        var named = new Duel("ciel-starter", "merlin-starter", seed: 1);
        Same(Started().Save(Viewer.Referee), named.Save(Viewer.Referee));
        var slip = DeckList.Read("1 Spirit of Fire\n4 Heavy Swnig");
        var fault = Refuses(Status.Unreadable, () => _ = new Duel(slip, Ciel));
        Mentions("2: in player 1's deck, no card", $"{fault}");
    }

    public static void Decks_meet_if_they_were_read_with_the_same_text()
    {
        using var own = CardText.Compile($"{CardText.ShippedText}\ndefine card Zebra ally cost 1");
        using var deck = DeckList.Read($"{Started().GetDeckText(1)}Main Deck\n4 Zebra", own);
        var refusal = Refuses(Status.InvalidArgument, () => _ = new Duel(deck, Merlin));
        Equal("different-cards", refusal.Reason);
        Mentions("4 Zebra", new Duel(deck, DeckList.Shipped("merlin-starter", own)).GetDeckText(1));
    }

    public static void A_bot_finds_a_win_and_is_refused_a_view_and_a_finished_duel()
    {
        using var cards = CardText.Compile(File.ReadAllBytes("tests/data/bindings.cards"));
        using var table = new Table();
        table.AddCard(cards, "Hero", 1, Zone.Field);
        table.AddCard(cards, "Hero", new Card { Owner = 2, Zone = Zone.Field, Damage = 18 });
        table.AddCard(cards, "Bolt", 1, Zone.Hand);
        table.AddCard(cards, "Wall", 1, Zone.Hand);
        for (int count = 0; count < 9; count++) // Otherwise passing would win too.
            table.AddCard(cards, "Wall", 2, Zone.Deck);
        using var duel = Duel.FromTable(table);
        var bot = new Bot { Seed = 1 };
        Refuses(Status.Secret, () => bot.ChooseMove(duel.View(1)));
        while (!duel.IsOver)
            duel.Play(bot.ChooseMove(duel));
        Equal((DuelResult.Player1, DuelEnding.Champion), (duel.Result, duel.Ending));
        Refuses(Status.GameOver, () => bot.ChooseMove(duel));
    }

    public static void A_search_in_slices_rates_every_move_and_ends_with_the_bots_own()
    {
        using var duel = Started(40);
        while (duel.LegalMoveCount < 4)
            duel.Play(duel.GetLegalMove(0));
        using var search = new DuelSearch();
        Equal("not-started", Refuses(Status.IllegalAction, () => _ = search.BestMove).Reason);
        var bot = new Bot { Seed = 3, Nodes = 2000 };
        search.Start(duel, bot);
        Equal(10, search.Think(10).Nodes);
        while (!search.Progress.Done)
            search.Think(TimeSpan.Zero);
        Equal(bot.ChooseMove(duel), search.BestMove);
        Equal(bot.ChooseMoveAsync(duel).Result, search.BestMove);
        Same(
            duel.GetLegalMoves().OrderBy(move => move.Number),
            search.GetLines().Select(line => line.Move).OrderBy(move => move.Number));
        That(search.GetLines().All(line => line.Expected is >= 0 and <= 1));

        search.Start(duel, bot with { Level = BotLevel.Expert, Nodes = long.MaxValue });
        That(!search.Think(new CancellationToken(canceled: true)).Done);
    }

    private static Duel Started(int moves = 0, long seed = 1)
    {
        var (duel, random) = (new Duel(Ciel, Merlin, seed), new SeededRandom(seed));
        for (int count = 0; count < moves && !duel.IsOver; count++)
            duel.Play(duel.GetLegalMove(random.Next(duel.LegalMoveCount)));
        return duel;
    }
}
