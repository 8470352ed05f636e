using System.Text;
using static Rulebook.Tests.Games;

namespace Rulebook.Tests;

public static class RecordTests
{
    public static void Golden_records_and_saves_open()
    {
        string[] names = ["magister-1", "magister-annotated-2", "sashay-1", "sashay-view-1"];
        foreach (string name in names)
        {
            using var record = Game.Load(Golden($"{name}.pgn"));
            using var save = Game.Load(Golden($"{name}.save"));
            That(record.Plies > 0);
            Equal(record.GetHistory(), save.GetHistory());
            Equal((record.Board.System, StorageFormat.Save), Library.Peek(Golden($"{name}.save")));
        }
        Equal("\"Golden\" ♞", Game.Load(Golden("sashay-1.pgn")).Tags["event"]);
        Equal(7, Game.Load(Golden("magister-annotated-2.pgn")).FirstMoveNumber);
    }

    public static void Another_engines_games_reach_their_positions()
    {
        foreach (string[] row in Rows("magister-games"))
        {
            using var game = Game.FromPgn(
                $"[FEN \"{row[0]}\"]\n\n{row[1]} {row[2]}", GameSystem.Magister);
            Equal(row[3], game.GetPosition());
        }
    }

    public static void Random_games_survive_a_record_a_save_and_a_clone()
    {
        var random = new SeededRandom(7);
        foreach (var game in OneOfEach())
        {
            while (game.Plies < 200 && game.GetLegalMoves() is { Count: > 0 } moves)
                game.Play(moves[random.Next(moves.Count)]);
            game.Tags["Event"] = string.Concat(Enumerable.Repeat("Bal masqué 🎭", 100));
            using var restored = Game.Create(game.Board.System);
            using var read = Game.Create(game.Board.System);
            restored.Restore(game.Save(Viewer.Referee));
            string record = game.ToPgn(Viewer.Referee);
            read.RestorePgn("\uFEFF" + record.Replace("\n", "\r\n", StringComparison.Ordinal));
            foreach (var copy in new[] { restored, read, game.Clone() })
                Equal(
                    (game.GetHistory(), game.Result, game.Tags["Event"]),
                    (copy.GetHistory(), copy.Result, copy.Tags["Event"]));
        }
    }

    public static void Tags_can_be_changed_while_they_are_listed()
    {
        using var game = new Magister { Tags = { ["White"] = "Zoë", ["Round"] = "3" } };
        Lists("[White, Zoë] [Round, 3]", game.Tags);
        foreach (var (name, _) in game.Tags)
            game.Tags[name] = null;
        Lists("", game.Tags);
        Equal(
            "tag-reserved",
            Refuses(Status.InvalidArgument, () => game.Tags["Result"] = "1-0").Reason);
    }

    public static void A_faulty_game_spoils_no_other()
    {
        const string Faulty = "[Variant \"magister\"]\n\n1. a1a3 *";
        var reader = new GameReader(
            Encoding.UTF8.GetBytes(
                $"{Faulty}\n\n{NewSashay().ToPgn(Viewer.Referee)}\n{new Magister().ToPgn()}"));
        var fault = Refuses(Status.IllegalMove, () => reader.Read());
        Equal((3, 4, 25), (fault.Line, fault.Column, fault.Offset));
        Equal(Faulty, Encoding.UTF8.GetString(reader.LastRecord.Span));
        Equal((5, 1), (reader.Line, reader.Column));
        Lists("Sashay Magister", reader.ReadAll().Select(game => game.GetType().Name));
        Equal((3, true), (reader.GamesPassed, reader.AtEnd));
    }

    public static void What_is_no_game_is_refused_by_name()
    {
        Equal("no-game", Refuses(Status.Unreadable, () => Game.Load([])).Reason);
        Refuses(Status.CorruptSave, () => Game.Load(Golden("magister-1.save").AsSpan(..^1)));
        Refuses(Status.WrongSystem, () => new Magister().Restore(Golden("sashay-1.save")));
        Refuses(Status.WrongSystem, () => Game.Load(Golden("mastery-view-1.save")));
    }

    public static void Annotations_are_read_as_a_tree()
    {
        using var game = Game.Load(Golden("magister-annotated-2.pgn"));
        var start = game.GetNode(0);
        Equal(("Start", null, null), (start.Comment, start.Move, start.Parent));
        Lists(
            "Kc3+ a3 (7. a4)",
            start.Children.Select(node => node.Move?.Notation ?? node.Comment));
        Lists("Good", start.Next!.Glyphs);
        var variation = start.Next.Alternative!;
        Equal(("Or", false), (variation.CommentBefore, variation.IsMainLine));
        Equal((1, 7, start), (variation.Ply, variation.MoveNumber, variation.Parent));
        Lists("a3 e3", variation.Next!.ToGame().GetHistory());
        Refuses(Status.InvalidArgument, () => game.GetNode(99));
    }

    public static void Variations_are_added_promoted_and_deleted()
    {
        using var game = new Magister().After("a3");
        var variation = game.GetNode(0).Add("Kc3");
        variation.CommentBefore = "Or";
        variation.Comment = "Too soon ♞";
        variation.Glyphs = [Glyph.Dubious, (Glyph)140];
        var last = variation.Add("bxc3").Promote();
        Equal((2, true), (last.Number, last.IsMainLine));

        using var read = Game.FromPgn(game.ToPgn());
        Lists("Kc3+ bxc3", read.GetHistory());
        Equal("Too soon ♞", read.GetNode(1).Comment);
        Lists("Dubious 140", read.GetNode(1).Glyphs);
        read.GetNode(1).Alternative!.Delete();
        Equal((null, true), (read.GetNode(1).Alternative, read.HasAnnotations));
        read.ClearAnnotations();
        That(!read.HasAnnotations);
    }

    public static void An_unplayable_variation_is_kept_with_a_warning()
    {
        using var game = Game.FromPgn("[Variant \"magister\"]\n\n1. a3 (1. a1a3) *");
        Equal(
            ("unplayable-variation", 3),
            (game.Warnings.Single().Reason, game.Warnings.Single().Line));
        var node = game.GetNode(1).Alternative!;
        Equal((true, null, "(1. a1a3)"), (node.IsUnplayable, node.Move, node.Comment));
    }
}
