namespace Rulebook;

/// <summary>
/// A game of <see cref="Magister"/> or <see cref="Sashay"/>, with its history. A refused call
/// throws <see cref="RulebookException"/> and changes nothing.
/// </summary>
public abstract partial class Game : IDisposable
{
    private protected Game(GameHandle handle, Board board) => (Handle, Board) = (handle, board);

    /// <summary>Its shape.</summary>
    public Board Board { get; }

    /// <summary>
    /// The options that are not at their default, as <see cref="Create"/> reads them.
    /// </summary>
    public string Options => rbk_game_write_options(Handle);

    /// <summary>Whose view this is; <see cref="Viewer.Referee"/> for a full game.</summary>
    public Viewer Viewer => (Viewer)Info.viewer;

    /// <summary>The side to move. The turn passes after the last move too.</summary>
    public PlayerSide Turn => (PlayerSide)rbk_game_turn(Handle);

    /// <summary>The number of pieces' moves played.</summary>
    public int Plies => (int)rbk_game_plies(Handle);

    /// <summary>
    /// The plies since the last capture, or in Magister the last Acolyte's move if later.
    /// </summary>
    public int QuietPlies => (int)rbk_game_quiet_plies(Handle);

    /// <summary>1, unless the starting position gave another.</summary>
    public int FirstMoveNumber => (int)Info.first_move_number;

    /// <summary>Who has won, if anyone.</summary>
    public GameResult Result => (GameResult)rbk_game_result(Handle);

    /// <summary>How it ended.</summary>
    public Ending Ending => (Ending)rbk_game_ending(Handle);

    /// <summary>Whether it has ended.</summary>
    public bool IsOver => Result != GameResult.Ongoing;

    /// <summary>
    /// Starts at 1 and rises with every change, undoing included. Copies and saves carry it.
    /// </summary>
    public long Revision => (long)rbk_game_revision(Handle);

    /// <summary>
    /// A hash of the pieces and the side to move, the same on every platform and in every release.
    /// </summary>
    public ulong PositionHash => rbk_game_hash(Handle);

    internal GameHandle Handle { get; }

    private protected rbk_game_info Info => rbk_game_get_info(Handle);

    /// <summary>The viewer may be left out only where that gives no secret away.</summary>
    private Viewer UnnamedViewer
    {
        get
        {
            rbk_game_check_no_viewer(Handle);
            return Viewer.Referee;
        }
    }

    /// <summary>Makes either game, with options such as <c>mate=draws move-limit=200</c>.</summary>
    public static Game Create(GameSystem system, string options = "") =>
        Adopt(rbk_game_new((int)system, options));

    /// <summary>Makes an independent copy, history, tags and annotations included.</summary>
    public Game Clone() => Adopt(rbk_game_clone(Handle));

    /// <summary>
    /// Makes a new game out of what a viewer may know, which is safe to hand to that viewer.
    /// </summary>
    public Game View(Viewer viewer) => Adopt(rbk_game_view(Handle, (int)viewer));

    /// <inheritdoc cref="View(Viewer)"/>
    public Game View(PlayerSide side) => View(side.AsViewer());

    /// <summary>Returns to the start. Options and tags stay.</summary>
    /// <param name="random">Draws new setups for Sashay, which otherwise waits for them.</param>
    public void Reset(SeededRandom? random = null) => rbk_game_reset(Handle, random?.Cell);

    /// <summary>Starts again from a position such as <c>gksmb/aaaaa/5/AAAAA/GKSMB w</c>.</summary>
    public void SetPosition(string position) => rbk_game_set_position(Handle, position);

    /// <summary>
    /// Writes the position as <see cref="SetPosition"/> reads it. A hidden Spy is a Dancer.
    /// </summary>
    public string GetPosition(Viewer viewer) => rbk_game_write_position(Handle, (int)viewer);

    /// <summary>
    /// Writes the position with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public string GetPosition() => GetPosition(UnnamedViewer);

    /// <summary>Returns the piece on a square, or null.</summary>
    public Piece? PieceAt(Square square, Viewer viewer)
    {
        // The library would answer a viewer who does not exist with an empty square.
        int known = (int)Argument.Within((int)viewer, RBK_REFEREE, nameof(viewer));
        var (kind, side) = rbk_game_piece_at(Handle, known, Board.NumberOf(square));
        return kind == RBK_NONE
            ? null
            : new Piece(square, (PlayerSide)side, Board.PieceKinds[kind]);
    }

    /// <summary>
    /// Returns the piece on a square with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public Piece? PieceAt(Square square) => PieceAt(square, UnnamedViewer);

    /// <summary>Lists the pieces on the board, from a1.</summary>
    public IReadOnlyList<Piece> GetPieces(Viewer viewer) =>
        Board.Squares.Select(square => PieceAt(square, viewer)).OfType<Piece>().ToValueList();

    /// <summary>
    /// Lists the pieces on the board with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public IReadOnlyList<Piece> GetPieces() => GetPieces(UnnamedViewer);

    /// <summary>
    /// Returns the result as one English line, such as <c>White wins by mate</c>.
    /// </summary>
    public string DescribeResult() => rbk_game_describe_result(Handle);

    /// <summary>Frees the game now, without waiting for the garbage collector.</summary>
    public void Dispose()
    {
        Handle.Dispose();
        GC.SuppressFinalize(this);
    }

    internal static Game Adopt(GameHandle handle) =>
        (GameSystem)rbk_game_get_info(handle).system == GameSystem.Magister
            ? new Magister(handle)
            : new Sashay(handle);
}
