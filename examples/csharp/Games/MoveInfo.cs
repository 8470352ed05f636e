namespace Rulebook;

/// <summary>
/// What a move does: all that is needed to animate it. A Spy is reported as a Dancer.
/// </summary>
public sealed record MoveInfo
{
    internal unsafe MoveInfo(rbk_move_info info, Board board)
    {
        Move = board.Numbered(info.move);
        Side = (PlayerSide)info.side;
        Flags = (MoveFlags)info.flags;
        Piece = info.piece == RBK_NONE ? null : board.PieceKinds[info.piece];
        Kind = (MoveKind)info.kind;
        Result = (GameResult)info.result;
        Ending = (Ending)info.ending;
        Notation = Utf8.Decode(info.notation)!;
        Description = rbk_game_describe_move(board.Model, info);

        var path = new Square[info.path_length];
        for (int step = 0; step < path.Length; step++)
            path[step] = board.SquareAt(info.path[step]);
        Path = path.ToValueList();

        var captures = new Piece[info.capture_count];
        for (int index = 0; index < captures.Length; index++)
        {
            captures[index] = new(
                board.SquareAt(info.captured_squares[index]),
                (PlayerSide)info.captured_sides[index],
                board.PieceKinds[info.captured_pieces[index]]);
        }
        Captures = captures.ToValueList();
    }

    /// <summary>The move, with its squares.</summary>
    public Move Move { get; }

    /// <summary>Who makes it.</summary>
    public PlayerSide Side { get; }

    /// <summary>Whether it threatens, repeats and so on.</summary>
    public MoveFlags Flags { get; }

    /// <summary>The kind of piece that moves; null when it accepts a draw.</summary>
    public PieceKind? Piece { get; }

    /// <summary>In Sashay, how the piece moves.</summary>
    public MoveKind Kind { get; }

    /// <summary>
    /// Its first square, each step of a shortest waltz if it is one, and its last.
    /// </summary>
    public IReadOnlyList<Square> Path { get; }

    /// <summary>The pieces that it captures, each where it is captured.</summary>
    public IReadOnlyList<Piece> Captures { get; }

    /// <summary>The result that it brings about. A preview in Sashay never tells.</summary>
    public GameResult Result { get; }

    /// <summary>The ending that it brings about. A preview in Sashay never tells.</summary>
    public Ending Ending { get; }

    /// <summary>As a record has it, such as <c>Gxa4+</c>.</summary>
    public string Notation { get; }

    /// <summary>In English, such as <c>Griffin-Knight moves from b1 to c3</c>.</summary>
    public string Description { get; }

    /// <summary>Its notation.</summary>
    public override string ToString() => Notation;
}
