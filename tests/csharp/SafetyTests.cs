using static Rulebook.Tests.Games;

namespace Rulebook.Tests;

public static class SafetyTests
{
    public static void What_is_disposed_of_throws_and_its_copies_live_on()
    {
        var game = new Magister();
        var (copy, tags, node) = (game.Clone(), game.Tags, game.GetNode(0));
        game.Dispose();
        game.Dispose();
        Equal("game", Throws<ObjectDisposedException>(() => game.Play("a3")).ObjectName);
        Throws<ObjectDisposedException>(() => _ = tags["Event"]);
        Throws<ObjectDisposedException>(() => _ = node.Comment);
        Equal(1, copy.After("a3").Plies);
    }

    public static void Tags_keep_their_game_alive()
    {
        var tags = new Magister { Tags = { ["Event"] = "Kept" } }.Tags;
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal("Kept", tags["Event"]);
    }

    public static void Threads_that_share_a_game_get_right_answers_or_an_exception()
    {
        using var game = new Magister();
        string[] values = [new('a', 10), new('b', 30_000)];
        game.Tags["Event"] = values[0];
        int answers = 0;
        Parallel.For(0, 20_000, index =>
        {
            try
            {
                if (index % 2 == 0)
                    game.Tags["Event"] = values[index / 2 % 2];
                else if (values.Contains(game.Tags["Event"]))
                    Interlocked.Increment(ref answers);
                else
                    throw new InvalidDataException("A tag was read while it changed.");
            }
            catch (InvalidOperationException)
            {
                // Another thread had the game.
            }
        });
        That(answers > 0);
        Equal(1, game.After("a3").Plies);
    }

    public static void A_change_during_another_threads_call_throws()
    {
        using var game = new Magister();
        bool clashed = false;
        void Try(Action call)
        {
            try
            {
                call();
            }
            catch (InvalidOperationException)
            {
                Volatile.Write(ref clashed, true);
            }
        }

        var reader = Task.Run(() =>
        {
            for (int round = 0; round < 50_000 && !Volatile.Read(ref clashed); round++)
                Try(() => game.Perft(6));
        });
        while (!reader.IsCompleted)
            Try(() => game.Tags["Event"] = "Clash");
        That(clashed);
    }

    public static void Threads_may_read_one_game_together()
    {
        using var game = new Magister();
        Parallel.For(0, 2000, _ => Equal(3141, game.Perft(4)));
    }

    public static void Text_that_C_would_cut_or_change_is_refused()
    {
        using var game = new Magister();
        Equal("value", Throws<ArgumentException>(() => game.Tags["Event"] = "a\0b").ParamName);
        Throws<ArgumentException>(() => game.GetNode(0).Comment = "half a pair \uD83C");
        Throws<ArgumentNullException>(() => game.Play(null!));
        Throws<ArgumentNullException>(() => new Table().Act(null!));
        Throws<FormatException>(() => Square.Parse("c"));
        Equal(new Square(2, 2), Square.Parse(" C3 "));
    }

    public static void Numbers_do_not_wrap_around()
    {
        using var game = new Magister();
        using var table = new Table();
        Action[] calls =
        [
            () => game.Perft(-1),
            () => game.Playout(new SeededRandom(1), -1),
            () => game.PieceAt(new Square(5, 0)),
            () => game.PieceAt(At("a1"), (Viewer)4),
            () => game.IsOfferingDraw((PlayerSide)32),
            () => game.Board.MoveAt(game.Board.ActionCount),
            () => game.GetNode(0).Glyphs = [(Glyph)257],
            () => _ = new Magister(new() { MoveLimit = -1 }),
            () => new Bot { Nodes = -1 }.ChooseMove(game),
            () => table.AddCard(new() { Name = "Wisp", Owner = 65537 }),
            () => table.CountCards(0, Zone.Deck),
            () => _ = new Table(firstPlayer: 0),
        ];
        foreach (var call in calls)
            Throws<ArgumentOutOfRangeException>(call);
    }

    public static void A_move_belongs_to_one_kind_of_game()
    {
        using var game = new Magister();
        Throws<ArgumentException>(
            () => game.Play(Board.Sashay.MoveAt(game.ParseMove("a3").Number)));
        Throws<ArgumentException>(() => game.Play(default(Move)));
        Throws<ArgumentException>(
            () => game.Board.MakeMove(At("a2"), At("a3"), requestsDraw: true));
    }
}
