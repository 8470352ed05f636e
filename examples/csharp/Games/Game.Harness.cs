namespace Rulebook;

// What training, searching and testing need.
public abstract partial class Game
{
    /// <summary>
    /// Returns the set of squares of each kind of White's piece, and then of Black's.
    /// </summary>
    public ulong[] GetBitboards(Viewer viewer) => rbk_game_list_pieces(Handle, (int)viewer);

    /// <summary>
    /// Returns the sets of squares with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public ulong[] GetBitboards() => GetBitboards(UnnamedViewer);

    /// <summary>
    /// Returns a byte for each of <see cref="Board.ActionCount"/> moves: 1 if it is legal.
    /// </summary>
    /// <param name="turned">Whether to number the moves as <see cref="TurnMove"/> does.</param>
    public byte[] GetMask(bool turned = false) =>
        turned ? rbk_game_write_turned_mask(Handle) : rbk_game_write_mask(Handle);

    /// <summary>
    /// As <see cref="GetMask"/>, without allocating. Returns the number of bytes.
    /// </summary>
    public int WriteMask(Span<byte> mask, bool turned = false) =>
        turned ? rbk_game_write_turned_mask(Handle, mask) : rbk_game_write_mask(Handle, mask);

    /// <summary>
    /// Returns the board as planes with a byte, 0 or 1, for each square: one for each kind of
    /// White's piece, then Black's, then one that is all 1 when Black is to move.
    /// </summary>
    public byte[] GetPlanes(Viewer viewer, PlaneFlags flags = PlaneFlags.None) =>
        rbk_game_write_planes(Handle, (int)viewer, (uint)flags);

    /// <summary>
    /// As <see cref="GetPlanes"/>, without allocating. Returns the number of bytes.
    /// </summary>
    public int WritePlanes(Span<byte> planes, Viewer viewer, PlaneFlags flags = PlaneFlags.None) =>
        rbk_game_write_planes(Handle, (int)viewer, (uint)flags, planes);

    /// <summary>
    /// Returns a move as it is on the board turned to the side to move, or turns such a move back.
    /// </summary>
    public Move TurnMove(Move move) =>
        Board.Numbered(rbk_game_turned_move(Handle, Board.NumberOf(move)));

    /// <summary>
    /// Makes a full game that agrees with all that this view knows. Each possible Spy is equally
    /// likely.
    /// </summary>
    public Game Sample(long seed)
    {
        var world = Create(Board.System);
        SampleInto(world, seed);
        return world;
    }

    /// <summary>Makes such a game from a seed that nobody can guess.</summary>
    public Game Sample() => Sample(SeededRandom.SecretSeed());

    /// <summary>As <see cref="Sample(long)"/>, but overwrites another game of the same kind.</summary>
    public void SampleInto(Game world, long seed)
    {
        if (Argument.NotNull(world) == this)
            throw new ArgumentException("A game cannot be sampled into itself.", nameof(world));
        rbk_game_sample(Handle, (ulong)seed, world.Handle);
    }

    /// <summary>
    /// Plays uniformly random moves on a scratch position, and says how that ended.
    /// </summary>
    public Playout Playout(SeededRandom random, int maxPlies = Limits.MaxPlies) =>
        rbk_game_playout(Handle, Argument.NotNull(random).Cell, Argument.Unsigned(maxPlies));

    /// <summary>Does that to the end, with a seed that nobody can guess.</summary>
    public Playout Playout() => Playout(new());

    /// <summary>
    /// Counts the legal sequences of so many moves, without draw requests or accepting.
    /// </summary>
    public long Perft(int depth) => (long)rbk_game_perft(Handle, Argument.Unsigned(depth));
}
