using static Rulebook.Tests.Games;

namespace Rulebook.Tests;

public static class BotTests
{
    public static void A_stronger_bot_wins()
    {
        using var game = new Magister(new() { MoveLimit = 200 });
        Bot white = new() { Level = BotLevel.Beginner, Seed = 1 };
        Bot black = new() { Level = BotLevel.Expert, Nodes = 20_000, Seed = 0 };
        while (!game.IsOver)
            game.Play((game.Turn == PlayerSide.White ? white : black).ChooseMove(game));
        Equal(GameResult.BlackWins, game.Result);
        Refuses(Status.GameOver, () => white.ChooseMove(game));
    }

    public static void Without_a_seed_a_bot_varies_and_an_analysis_repeats()
    {
        using var game = NewSashay();
        using var search = new Search(Limits.SearchMinMemory);
        Move Searched(SearchOptions options)
        {
            search.Clear();
            search.Start(game, options);
            search.Think(long.MaxValue);
            return search.BestMove;
        }
        static int Kinds(Func<Move> choose) =>
            Enumerable.Range(0, 40).Select(_ => choose()).Distinct().Count();

        var bot = new Bot { Level = BotLevel.Beginner };
        That(Kinds(() => bot.ChooseMove(game)) > 1);
        That(Kinds(() => bot.ChooseMoveAsync(game).Result) > 1);
        That(Kinds(() => Searched(new() { Level = BotLevel.Beginner })) > 1);
        Equal(1, Kinds(() => (bot with { Seed = 0 }).ChooseMove(game)));
        Equal(1, Kinds(() => Searched(new() { Depth = 1 })));
    }

    public static void A_bot_takes_a_draw_only_when_it_is_behind()
    {
        using var game = new Magister();
        game.SetPosition("gksmb/aaaaa/5/5/M4 b");
        That(new Bot { Seed = 0 }.AcceptsDraw(game, PlayerSide.White));
        That(!new Bot { Seed = 0 }.AcceptsDraw(game, PlayerSide.Black));
    }

    public static void A_bots_setup_draws_no_advice()
    {
        var advice = Sashay.AdviseOnSetup(
            PlayerSide.Black, Bot.ChooseSetup(PlayerSide.Black, seed: 4));
        Equal((0, 0), (advice.OpenFiles.Count, advice.Exposed.Count));
    }

    public static void A_bot_thinks_in_the_background_while_the_game_changes()
    {
        using var game = NewSashay();
        var bot = new Bot { Seed = 2 };
        var expected = bot.ChooseMoveAsync(game).Result;
        Equal(null, game.Check(expected));
        var thinking = bot.ChooseMoveAsync(game);
        game.Resign(PlayerSide.White);
        Equal(expected, thinking.Result);

        using var cancellation = new CancellationTokenSource();
        var tireless = new Bot { Level = BotLevel.Expert, Nodes = long.MaxValue };
        var endless = tireless.ChooseMoveAsync(NewSashay(), cancellation.Token);
        cancellation.Cancel();
        Throws<OperationCanceledException>(() => endless.GetAwaiter().GetResult());
    }

    public static void A_search_finds_the_same_however_it_is_sliced()
    {
        using var game = new Magister();
        using var search = new Search(Limits.SearchMinMemory);
        var options = new SearchOptions { Depth = 6, Lines = 3 };
        search.Start(game, game.Turn, options);
        var progress = search.Think(CancellationToken.None);
        var lines = search.GetLines();
        Equal((true, 6, 3), (progress.Done, progress.Depth, lines.Count));
        Equal(
            (search.BestMove, search.BestMove, 6),
            (lines[0].Move, lines[0].Moves[0], lines[0].Depth));
        That(lines[0].Score >= lines[2].Score && lines[0].Expected is > 0 and < 1);

        search.Clear();
        search.Start(game, Viewer.Referee, options);
        Equal(10, search.Think(10).Nodes);
        while (!search.Progress.Done)
            search.Think(TimeSpan.Zero);
        Equal((progress, lines), (search.Progress, search.GetLines()));
    }

    public static void A_search_sees_a_win_unless_that_move_is_left_out()
    {
        using var game = new Magister();
        using var search = new Search();
        Refuses(Status.IllegalAction, () => _ = search.BestMove);
        game.SetPosition("4m/G4/5/5/MG3 w");
        search.Start(game, PlayerSide.White, new() { Depth = 3 });
        search.Think(long.MaxValue);
        Equal(("a1e5", 1), ($"{search.BestMove}", search.GetLines()[0].Mate));
        search.Restrict([game.ParseMove("b1b2")]);
        search.Think(long.MaxValue);
        Equal("b1b2", $"{search.BestMove}");
    }

    public static void Beliefs_are_spread_over_the_suspects()
    {
        using var game = NewSashay();
        using var search = new Search();
        search.Start(game, PlayerSide.White);
        Equal(1, search.GetBeliefs(PlayerSide.White)[At("d3")]);
        var suspected = search.GetBeliefs(PlayerSide.Black)
            .Where(belief => belief.Value > 0)
            .Select(belief => belief.Key);
        Same(game.View(PlayerSide.White).GetSuspects(PlayerSide.Black), suspected);
    }
}
