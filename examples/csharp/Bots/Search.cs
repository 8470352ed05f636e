namespace Rulebook;

/// <summary>
/// The bots' engine, which thinks in slices: start it, let it think in each frame, and read the
/// best moves at any point. What it finds depends on its nodes, and never on how they were sliced.
/// </summary>
public sealed class Search : IDisposable
{
    // Well under a millisecond, so that a frame's budget and a cancellation are noticed in time.
    private const int Slice = 256;

    private readonly SearchHandle handle;

    // Until the first start the library refuses every call whose answer would need this.
    private Board board = Board.Magister;

    /// <summary>Makes a search that uses so many bytes in all, or 16 MiB for 0.</summary>
    public Search(int memory = 0) => handle = rbk_search_new(Argument.Unsigned(memory));

    /// <summary>How far it has come.</summary>
    public SearchProgress Progress => rbk_search_get_info(handle);

    /// <summary>
    /// The move to play, going by what has been found so far. It may request or accept a draw.
    /// </summary>
    public Move BestMove => board.Numbered(rbk_search_get_move(handle));

    internal Slices Slices => new(() => Think(Slice).Done);

    /// <summary>
    /// Starts on a game's position, and keeps what earlier searches learned. The game is then free
    /// to change.
    /// </summary>
    /// <param name="game">A full game, or a view.</param>
    /// <param name="viewer">Whose knowledge it may use. The referee sees both Spies.</param>
    /// <param name="options">Without any, it goes on until it finds a forced result.</param>
    public void Start(Game game, Viewer viewer, SearchOptions? options = null)
    {
        rbk_search_start(handle, Argument.NotNull(game).Handle, (int)viewer, options ?? new());
        board = game.Board;
    }

    /// <summary>Starts on a game's position, knowing only what a side does.</summary>
    public void Start(Game game, PlayerSide side, SearchOptions? options = null) =>
        Start(game, side.AsViewer(), options);

    /// <summary>
    /// Starts on a game's position, knowing what a view's own viewer does, or else the side to move.
    /// </summary>
    public void Start(Game game, SearchOptions? options = null) =>
        Start(
            game,
            Argument.NotNull(game).Viewer == Viewer.Referee ? game.Turn.AsViewer() : game.Viewer,
            options);

    /// <summary>
    /// Starts again on the same position, with only these first moves to choose from.
    /// </summary>
    public void Restrict(IEnumerable<Move> moves) =>
        rbk_search_restrict(handle, Argument.NotNull(moves).Select(board.NumberOf).ToArray());

    /// <summary>Looks at so many more positions, or fewer if it is done first.</summary>
    public SearchProgress Think(long nodes) => rbk_search_think(handle, Argument.Unsigned(nodes));

    /// <summary>Thinks for about so long, or until it is done.</summary>
    public SearchProgress Think(TimeSpan time)
    {
        Slices.For(time);
        return Progress;
    }

    /// <summary>
    /// Thinks until it is done or cancelled. Cancelling throws nothing: the best move so far
    /// stands.
    /// </summary>
    public SearchProgress Think(CancellationToken cancellation)
    {
        Slices.Until(cancellation);
        return Progress;
    }

    /// <summary>
    /// Lists the best moves so far, each with its score and continuation, the best first.
    /// </summary>
    public IReadOnlyList<SearchLine> GetLines() =>
        Enumerable.Range(0, Progress.Lines).Select(GetLine).ToValueList();

    /// <summary>
    /// Gives each square's chance, from 0 to 1, of holding a side's Spy, as the viewer would judge.
    /// </summary>
    public IReadOnlyDictionary<Square, double> GetBeliefs(PlayerSide side)
    {
        uint[] thousandths = rbk_search_list_beliefs(handle, (int)side);
        return board.Squares.ToDictionary(
            square => square, square => thousandths[board.NumberOf(square)] / 1000.0);
    }

    /// <summary>Forgets all that it has learned.</summary>
    public void Clear() => rbk_search_clear(handle);

    /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
    public void Dispose() => handle.Dispose();

    private SearchLine GetLine(int index) =>
        new(
            rbk_search_get_line(handle, (uint)index),
            rbk_search_list_line(handle, (uint)index),
            board);
}

/// <summary>One of the best moves. Its numbers are for the side to move.</summary>
public sealed record SearchLine
{
    internal SearchLine(rbk_search_line line, uint[] moves, Board board)
    {
        Move = board.Numbered(line.move);
        Moves = board.Numbered(moves);
        Score = line.score;
        Mate = line.mate;
        Expected = line.expected / 1000.0;
        Depth = (int)line.depth;
    }

    /// <summary>The first move.</summary>
    public Move Move { get; }

    /// <summary>
    /// That move and those expected to follow. In Sashay they may run on past the real end.
    /// </summary>
    public IReadOnlyList<Move> Moves { get; }

    /// <summary>0 is level, 100 a clear lead, and beyond 29000 a forced result.</summary>
    public int Score { get; }

    /// <summary>The plies to a forced win, or minus those to a forced loss; else 0.</summary>
    public int Mate { get; }

    /// <summary>The expected result: 0 for a loss, 0.5 for a draw, 1 for a win.</summary>
    public double Expected { get; }

    /// <summary>The depth at which this was found.</summary>
    public int Depth { get; }
}
