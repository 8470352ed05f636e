using static Rulebook.Tests.Games;

namespace Rulebook.Tests;

public static class HarnessTests
{
    public static void Masks_and_lists_hold_the_same_moves()
    {
        foreach (var game in OneOfEach())
        {
            game.Play(game.GetLegalMoves()[0]);
            IEnumerable<Move> Marked(byte[] mask) =>
                Enumerable.Range(0, mask.Length)
                    .Where(number => mask[number] == 1)
                    .Select(game.Board.MoveAt);
            var legal = game.GetLegalMoves();
            Same(legal.OrderBy(move => move.Number), Marked(game.GetMask()));
            Same(
                legal.Select(game.TurnMove).OrderBy(move => move.Number),
                Marked(game.GetMask(turned: true)));
            That(game.TurnMove(legal[0]) != legal[0]);

            var moves = new Move[Limits.MaxMoves];
            Same(legal, moves.Take(game.WriteLegalMoves(moves)));
            byte[] bytes = new byte[game.Board.ActionCount];
            Same(game.GetMask(), bytes.Take(game.WriteMask(bytes)));
            Same(game.GetMask(turned: true), bytes.Take(game.WriteMask(bytes, turned: true)));
            Same(
                game.GetPlanes(Viewer.Black, PlaneFlags.Turned),
                bytes.Take(game.WritePlanes(bytes, Viewer.Black, PlaneFlags.Turned)));
            Refuses(Status.ShortBuffer, () => game.WriteLegalMoves(new Move[1]));
            Refuses(Status.ShortBuffer, () => game.WriteMask([]));
        }
    }

    public static void Planes_and_bitboards_follow_the_order_of_the_kinds()
    {
        using var game = NewSashay();
        Lists("Master Dancer Spy", game.Board.PieceKinds);
        Lists("d3", game.Board.SquaresIn(game.GetBitboards(Viewer.Referee)[2]));
        Equal(1, game.GetPlanes(Viewer.White)[(2 * 48) + game.Board.NumberOf(At("d3"))]);
        Equal(9 * 48, game.GetPlanes(Viewer.White, PlaneFlags.Suspects).Length);
    }

    public static void Samples_try_every_suspect()
    {
        using Sashay view = NewSashay().View(PlayerSide.White), world = view.Sample(seed: 1);
        Equal(Viewer.Referee, world.Viewer);
        var tried = new HashSet<Square>();
        for (int seed = 0; seed < 200; seed++)
        {
            view.SampleInto(world, seed);
            tried.Add(world.GetSuspects(PlayerSide.Black).Single());
        }
        Equal(8, tried.Count);
        That(tried.SetEquals(view.GetSuspects(PlayerSide.Black)));
        Throws<ArgumentException>(() => view.SampleInto(view, 1));
        Refuses(Status.Secret, () => view.Playout(new SeededRandom(1)));
    }

    public static void A_playout_follows_its_seed_and_leaves_the_game()
    {
        using var game = new Magister();
        var random = new SeededRandom(-5);
        var playout = game.Playout(random);
        That(
            playout.Result != GameResult.Ongoing
                && playout.Ending != Ending.None
                && random.State != -5);
        Equal(playout, game.Playout(new SeededRandom(-5)));
        Equal((2, 0), (game.Playout(random, maxPlies: 2).Plies, game.Plies));
    }

    public static void A_batch_reports_what_each_game_would()
    {
        var all = BatchOutputs.Masks | BatchOutputs.Planes | BatchOutputs.Bitboards;
        Game[] games = [NewSashay(), NewSashay(), NewSashay()];
        var batch = new GameBatch(games, seed: 3, all) { AutoReset = true };
        int ended = 0;
        for (int step = 0; step < 1000; step++)
        {
            batch.StepRandomly();
            ended += batch.Results.Count(result => result != GameResult.Ongoing);
        }
        That(ended > 3);
        Equal(3, batch.Games.Select(game => game.PositionHash).Distinct().Count());
        Same(batch.Games.Select(game => game.Turn), batch.Turns);
        Same(batch.Games.SelectMany(game => game.GetMask()), batch.Masks);
        Same(
            batch.Games.SelectMany(game => game.GetPlanes(game.Turn.AsViewer())),
            batch.Planes);
        Same(
            batch.Games.SelectMany(game => game.GetBitboards(game.Turn.AsViewer())),
            batch.Bitboards);
    }

    public static void A_training_loop_makes_no_garbage()
    {
        using var game = new Magister();
        var batch = new GameBatch([NewSashay(), NewSashay()], seed: 1) { AutoReset = true };
        var (moves, bytes) = (new Move[Limits.MaxMoves], new byte[game.Board.ActionCount]);
        long AllocatedByOneRound()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            game.Play(moves[game.WriteLegalMoves(moves) - 1]);
            game.WriteMask(bytes);
            game.WritePlanes(bytes, game.Turn.AsViewer());
            game.Undo();
            batch.StepRandomly();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        // The first round pays for compiling.
        AllocatedByOneRound();
        Equal(0, AllocatedByOneRound());
    }

    public static void A_batch_plays_all_of_its_moves_or_none()
    {
        using Game first = new Magister(), second = new Magister();
        var batch = new GameBatch([first, second], seed: 0, BatchOutputs.Masks, PlaneFlags.Turned);
        int advance = first.ParseMove("a2a3").Number, other = first.ParseMove("e2e3").Number;
        int blocked = first.ParseMove("a1a3").Number;
        Equal(1, Refuses(Status.IllegalMove, () => batch.Step([advance, blocked])).Subject);
        Throws<ArgumentException>(() => batch.Step([advance]));
        batch.Step([advance, other]);
        batch.Step([other, advance]);
        Lists("a3 e3", first.GetHistory());
        Lists("e3 a3", second.GetHistory());
        Lists("", batch.Planes);

        second.Dispose();
        Throws<ObjectDisposedException>(batch.Look);
        first.Undo();
        Throws<ArgumentException>(() => _ = new GameBatch([first, first], 0));
        Refuses(Status.WrongSystem, () => _ = new GameBatch([first, NewSashay()], 0));
    }
}
