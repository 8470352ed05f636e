namespace Rulebook.Mastery;

/// <summary>
/// The duel's bot, which thinks in slices: start it, let it think in each frame, and read every
/// move's chance of winning at any point. What it finds never depends on how it was sliced.
/// </summary>
public sealed class DuelSearch : IDisposable
{
    // Well under a millisecond, so that a frame's budget and a cancellation are noticed in time.
    private const int Slice = 20;

    private readonly DuelSearchHandle handle = rbk_duel_search_new();

    /// <summary>How far it has come.</summary>
    public DuelSearchProgress Progress => rbk_duel_search_get_info(handle);

    /// <summary>
    /// The move to play, going by what has been found so far. At the two lowest levels it need not
    /// be that of the first line.
    /// </summary>
    public DuelMove BestMove => new(rbk_duel_search_get_move(handle));

    internal Slices Slices => new(() => Think(Slice).Done);

    /// <summary>
    /// Starts on a duel's position, which is then free to change. It uses only what the player to
    /// move has seen, and the two deck lists.
    /// </summary>
    /// <param name="duel">A full duel or a sample. A view lacks the other deck list.</param>
    /// <param name="bot">Whom it plays as; by default a medium bot.</param>
    public void Start(Duel duel, Bot? bot = null) =>
        rbk_duel_search_start(handle, Argument.NotNull(duel).Handle, bot ?? new());

    /// <summary>Tries so many more moves, or fewer if it is done first.</summary>
    public DuelSearchProgress Think(long nodes) =>
        rbk_duel_search_think(handle, Argument.Unsigned(nodes));

    /// <inheritdoc cref="Search.Think(TimeSpan)"/>
    public DuelSearchProgress Think(TimeSpan time)
    {
        Slices.For(time);
        return Progress;
    }

    /// <inheritdoc cref="Search.Think(CancellationToken)"/>
    public DuelSearchProgress Think(CancellationToken cancellation)
    {
        Slices.Until(cancellation);
        return Progress;
    }

    /// <summary>Lists every legal move with its chance of winning, the best first.</summary>
    public IReadOnlyList<DuelLine> GetLines() =>
        Enumerable.Range(0, Progress.Lines)
            .Select(index => rbk_duel_search_get_line(handle, (uint)index))
            .Select(line => new DuelLine(new(line.move), line.expected / 1000.0, (int)line.samples))
            .ToValueList();

    /// <summary>Frees its memory now, without waiting for the garbage collector.</summary>
    public void Dispose() => handle.Dispose();
}

/// <summary>A legal move of a duel, and how good it looks.</summary>
/// <param name="Move">The move.</param>
/// <param name="Expected">
/// The mover's chance of winning after it, from 0 to 1. A draw counts as half a win.
/// </param>
/// <param name="Samples">How many samples it was tried in. With 0 it is a first guess.</param>
public sealed record DuelLine(DuelMove Move, double Expected, int Samples);
