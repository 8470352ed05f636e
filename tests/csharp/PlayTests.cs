using static Rulebook.Tests.Games;

namespace Rulebook.Tests;

public static class PlayTests
{
    public static void A_new_game_of_Magister_has_its_pieces_and_seven_moves()
    {
        using var game = new Magister();
        Equal("gksmb/aaaaa/5/AAAAA/GKSMB w", game.GetPosition());
        Lists(
            "a2a3 b1a3 b1c3 b2b3 c2c3 d2d3 e2e3",
            game.GetLegalMoves().Select(move => $"{move}").OrderBy(text => text));
        Lists("a3 c3", game.GetDestinations(At("b1")));
        Equal(
            new Piece(At("b5"), PlayerSide.Black, PieceKind.GriffinKnight),
            game.PieceAt(At("b5")));
        Equal("Griffin-Knight", game.PieceAt(At("b5"))?.Name);
        Equal(null, game.PieceAt(At("c3")));
        Equal(
            "GKSMBAAAAAaaaaagksmb",
            string.Concat(game.GetPieces().Select(piece => piece.Letter)));
        Lists("b1 b2 d2", game.GetAttackers(PlayerSide.White, At("c3")));
    }

    public static void A_played_move_says_what_it_did_and_can_be_undone()
    {
        using var game = new Magister().After("Kc3");
        ulong hash = game.PositionHash;
        Equal(MoveFlags.Threatens, game.LastMove!.Flags);
        Equal(
            "Griffin-Knight moves from b1 to c3, and attacks the Magister",
            game.LastMove.Description);

        var preview = game.Preview(game.ParseMove("b4c3"));
        game.Play(At("b4"), At("c3"));
        Equal(preview, game.LastMove);
        Equal(
            (PlayerSide.Black, PieceKind.Acolyte, At("b4"), At("c3")),
            (preview.Side, preview.Piece, preview.Move.From, preview.Move.To));
        Equal(
            new Piece(At("c3"), PlayerSide.White, PieceKind.GriffinKnight),
            preview.Captures.Single());
        Lists("Kc3+ bxc3", game.GetHistory());
        That(game.PositionHash != hash);

        game.Undo();
        Equal(
            (hash, 1, 1, PlayerSide.Black),
            (game.PositionHash, game.Plies, game.QuietPlies, game.Turn));
        game.Reset();
        Equal(null, game.LastMove);
    }

    public static void A_refusal_names_its_cause_and_changes_nothing()
    {
        using var game = new Magister();
        byte[] before = game.Save();
        var fault = Refuses(Status.IllegalMove, () => game.Play("a1a3"));
        Equal(("blocked", At("a2")), (fault.Reason, game.Board.SquareAt(fault.Subject!.Value)));
        Equal(fault, game.Check("a1a3"));
        Equal(Status.Unreadable, game.Check("what?")?.Status);
        Equal(null, game.Check(" B1-C3 "));
        Refuses(Status.IllegalAction, game.Undo);
        Refuses(Status.InvalidPosition, () => game.SetPosition("5/5/5/5/5 w"));
        Same(before, game.Save());
    }

    public static void Options_reach_the_game()
    {
        using var magister = new Magister(new()
        {
            Mate = MateRule.Draws,
            MoveLimit = 2,
            BareMagisters = BareMagistersRule.Draw,
            QuietLimit = 9,
        });
        using var twin = Game.Create(
            GameSystem.Magister, "mate=draws move-limit=2 bare-magisters=draw quiet-limit=9");
        Equal(twin.Options, magister.Options);
        Equal(
            (GameResult.Draw, Ending.MoveLimit),
            (magister.After("a3 e3").Result, magister.Ending));

        using var sashay = new Sashay(new()
        {
            First = PlayerSide.Black,
            BothSpies = BothSpiesRule.Draw,
            Arrival = ArrivalRule.MustSurvive,
        });
        using var other = Game.Create(
            GameSystem.Sashay, "first=black both-spies=draw arrival=must-survive");
        Equal((other.Options, PlayerSide.Black), (sashay.Options, sashay.Turn));
        Refuses(Status.Unreadable, () => Game.Create(GameSystem.Sashay, "mate=draws"));
    }

    public static void A_game_ends_by_agreement_resignation_or_the_host()
    {
        using var game = new Magister();
        game.OfferDraw(PlayerSide.Black);
        Equal(
            (false, true),
            (game.IsOfferingDraw(PlayerSide.White), game.IsOfferingDraw(PlayerSide.Black)));
        game.AcceptDraw(PlayerSide.White);
        Equal((true, Ending.Agreement), (game.IsOver, game.Ending));
        game.Undo();
        game.Resign(PlayerSide.White);
        Equal("Black wins by resignation", game.DescribeResult());
        game.Undo();
        game.End(GameResult.WhiteWins, Ending.Timeout);
        Equal(("white", "timeout"), (game.Result.Key(), game.Ending.Key()));
    }

    public static void A_submitted_move_needs_the_turn_and_the_revision()
    {
        using var game = new Magister();
        var move = game.ParseMove("a3");
        Refuses(Status.WrongPlayer, () => game.Submit(PlayerSide.Black, move, game.Revision));
        foreach (long revision in new[] { 0, -1, game.Revision + 1 })
            Refuses(Status.Stale, () => game.Submit(PlayerSide.White, move, revision));
        game.Submit(PlayerSide.White, move, game.Revision);
        Equal(2, game.Revision);
    }

    public static void A_running_game_of_Sashay_needs_a_viewer_unless_it_is_a_view()
    {
        Func<Game, string>[] writers =
        [
            game => game.ToPgn(),
            game => Convert.ToBase64String(game.Save()),
            game => game.GetPosition(),
            game => $"{game.PieceAt(At("c6"))}",
            game => string.Concat(game.GetPieces()),
            game => string.Join(" ", game.GetBitboards()),
        ];
        foreach (var write in writers)
        {
            using Sashay one = NewSashay(), other = NewSashay("m4m/1d2d1/ddddsd");
            Equal(write(one.View(Viewer.White)), write(other.View(Viewer.White)));
            one.Resign(PlayerSide.White);
            other.Resign(PlayerSide.White);
            That(write(one) != write(other));
            one.Undo();
            foreach (var running in new[] { one, one.Clone(), new Sashay() })
                Equal("no-viewer", Refuses(Status.InvalidArgument, () => write(running)).Reason);
        }
    }

    public static void A_setup_or_shuffle_without_a_seed_varies()
    {
        using var table = new Table();
        for (int card = 0; card < 20; card++)
            table.AddCard(new Card { Owner = 1 });
        Func<string>[] draws =
        [
            () => Bot.ChooseSetup(PlayerSide.White),
            () => Sashay.RandomSetup(PlayerSide.White),
            () => $"{new SeededRandom().State}",
            () =>
            {
                using var copy = table.Clone();
                copy.Shuffle(1);
                return string.Join(" ", copy.GetCards(1, Zone.Deck));
            },
        ];

        // Twenty equal draws of any of these are less likely than one in 10^30.
        foreach (var draw in draws)
            That(Enumerable.Range(0, 20).Select(_ => draw()).Distinct().Count() > 1);
    }

    public static void Sashay_waits_for_sound_setups()
    {
        using var game = new Sashay();
        Equal("setup-awaited", game.Check("a3a4")?.Reason);
        Equal("spy-count", Sashay.CheckSetup(PlayerSide.White, "DDDDDD/1D2D1/M4M")?.Reason);
        game.SetUp(PlayerSide.Black, Sashay.RandomSetup(PlayerSide.Black, seed: 1));
        Equal(
            (true, false),
            (game.AwaitsSetup(PlayerSide.White), game.AwaitsSetup(PlayerSide.Black)));
        Lists("5", Sashay.AdviseOnSetup(PlayerSide.White, "DDDSD1/1D1D2/MD1M2").OpenFiles);
        game.Reset(new SeededRandom(1));
        That(game.GetLegalMoves().Count > 0);
    }

    public static void A_draw_by_repetition_is_requested_and_accepted_by_moves()
    {
        using var game = NewSashay().After("a3a4 f6f5 a4a3 f5f6");
        var request = game.Board.MakeMove(At("a3"), At("a4"), requestsDraw: true);
        Equal(("a3a4=", true, null), ($"{request}", request.RequestsDraw, game.DrawRequester));
        game.Play(request);
        Equal((PlayerSide.White, MoveKind.Sashay), (game.DrawRequester, game.LastMove!.Kind));
        Lists("a3 a4", game.LastMove.Path);

        var accept = game.GetLegalMoves().Single(move => move.AcceptsDraw);
        Equal(
            (Board.Sashay.AcceptDraw, null, null),
            (accept, accept.From, game.Preview(accept).Piece));
        game.Play(accept);
        Equal(Ending.Repetition, game.Ending);
    }

    public static void Games_that_differ_only_in_a_Spy_look_alike_to_others()
    {
        using var one = NewSashay().After("a3a4");
        using var other = NewSashay("m4m/1d2d1/dddsdd").After("a3a4");
        static string Seen(Sashay game, Viewer viewer) =>
            $"{game.GetPosition(viewer)}{game.ToPgn(viewer)}{game.GetPieces(viewer)}"
            + game.View(viewer).ToPgn()
            + string.Join(" ", game.GetBitboards(viewer))
            + Convert.ToBase64String([.. game.Save(viewer), .. game.GetPlanes(viewer)]);

        Equal(Seen(one, Viewer.White), Seen(other, Viewer.White));
        Equal(Seen(one, Viewer.Spectator), Seen(other, Viewer.Spectator));
        That(Seen(one, Viewer.Black) != Seen(other, Viewer.Black));
        Equal(PieceKind.Dancer, one.PieceAt(At("c6"), Viewer.White)?.Kind);
        Equal(PieceKind.Spy, one.PieceAt(At("c6"), Viewer.Referee)?.Kind);
        Equal(Viewer.Black, one.View(PlayerSide.White.Opponent()).Viewer);
    }

    public static void Moves_are_counted_as_the_tables_have_them()
    {
        foreach (var game in OneOfEach())
        {
            var rows = Rows($"{game.Board.System.Key()}-perft")
                .Where(row => row[1] == "3")
                .ToList();
            That(rows.Count > 0);
            foreach (string[] row in rows)
            {
                game.SetPosition(row[0]);
                Equal(row[2], $"{game.Perft(3)}");
            }
        }
    }
}
