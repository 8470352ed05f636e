namespace Rulebook;

/// <summary>The shape of a board game, and how it numbers squares and moves.</summary>
public sealed class Board
{
    /// <summary>
    /// Each game numbers its pieces from 0, and <see cref="PieceKind"/> holds them all.
    /// </summary>
    internal const int FirstSashayPiece = 16;

    // Made on first use, so that a missing native library is reported as itself.
    private static readonly Lazy<Board> MagisterBoard = new(() => new(GameSystem.Magister, 0));
    private static readonly Lazy<Board> SashayBoard = new(() =>
        new(GameSystem.Sashay, FirstSashayPiece));

    private Board(GameSystem system, int firstPiece)
    {
        Model = rbk_game_new((int)system, "");
        var info = rbk_game_get_info(Model);
        System = system;
        Files = info.files;
        Ranks = info.ranks;
        ActionCount = (int)info.action_count;
        PieceKinds = Enumerable.Range(firstPiece, info.piece_count)
            .Select(n => (PieceKind)n)
            .ToValueList();
        Squares = Enumerable.Range(0, Files * Ranks)
            .Select(n => new Square(n % Files, n / Files))
            .ToValueList();
    }

    /// <summary>Five files by five ranks.</summary>
    public static Board Magister => MagisterBoard.Value;

    /// <summary>Six files by eight ranks.</summary>
    public static Board Sashay => SashayBoard.Value;

    /// <summary>Which game it is.</summary>
    public GameSystem System { get; }

    /// <summary>Its width.</summary>
    public int Files { get; }

    /// <summary>Its height.</summary>
    public int Ranks { get; }

    /// <summary>Moves are numbered from 0 up to this, which is the length of a mask.</summary>
    public int ActionCount { get; }

    /// <summary>The kinds of piece, in the order of planes and bitboards.</summary>
    public IReadOnlyList<PieceKind> PieceKinds { get; }

    /// <summary>The squares by their numbers: a1, b1 and so on.</summary>
    public IReadOnlyList<Square> Squares { get; }

    /// <summary>The move that accepts a draw.</summary>
    public Move AcceptDraw =>
        Numbered(rbk_game_make_move(Model, RBK_NONE, RBK_NONE, (uint)MoveFlags.Accepts));

    /// <summary>A game that never changes, to put questions about notation to.</summary>
    internal GameHandle Model { get; }

    /// <summary>Says whether a square is on this board.</summary>
    public bool Contains(Square square) => (uint)square.File < Files && (uint)square.Rank < Ranks;

    /// <summary>
    /// Returns a square's number, which is its bit in a bitboard and its place in a plane.
    /// </summary>
    public int NumberOf(Square square) =>
        Contains(square)
            ? (square.Rank * Files) + square.File
            : throw new ArgumentOutOfRangeException(
                nameof(square), square, $"It is off the board of {System}.");

    /// <summary>The reverse of <see cref="NumberOf(Square)"/>.</summary>
    public Square SquareAt(int number) =>
        Squares[(int)Argument.Within(number, (ulong)Squares.Count - 1, nameof(number))];

    /// <summary>Lists the squares of a bitboard.</summary>
    public IReadOnlyList<Square> SquaresIn(ulong bitboard) =>
        Squares.Where((_, number) => ((bitboard >> number) & 1) != 0).ToValueList();

    /// <summary>Returns the move with an action number, legal or not.</summary>
    public Move MoveAt(int number) =>
        Numbered((uint)Argument.Within(number, (ulong)ActionCount - 1, nameof(number)));

    /// <summary>Returns the move from one square to another, legal or not.</summary>
    public Move MakeMove(Square from, Square to, bool requestsDraw = false)
    {
        var flags = requestsDraw ? MoveFlags.Requests : MoveFlags.None;
        uint number = rbk_game_make_move(Model, NumberOf(from), NumberOf(to), (uint)flags);
        return number != uint.MaxValue
            ? Numbered(number)
            : throw new ArgumentException(
                $"A move of {System} cannot request a draw.", nameof(requestsDraw));
    }

    internal static Board Of(GameSystem system) => system switch
    {
        GameSystem.Magister => Magister,
        GameSystem.Sashay => Sashay,
        _ => throw new InvalidOperationException("A default Move belongs to no game."),
    };

    internal static Board Of(PieceKind kind) => (int)kind < FirstSashayPiece ? Magister : Sashay;

    internal static int NumberOf(PieceKind kind) => (int)kind % FirstSashayPiece;

    internal Move Numbered(uint number) => new(System, number);

    internal ValueList<Move> Numbered(uint[] numbers) => new(Array.ConvertAll(numbers, Numbered));

    internal uint NumberOf(Move move) =>
        move.System == System
            ? (uint)move.Number
            : throw new ArgumentException($"It is not a move of {System}.", nameof(move));
}
