namespace Rulebook;

/// <summary>
/// What a <see cref="GameBatch"/> writes for each game, beside its result and turn.
/// </summary>
[Flags]
public enum BatchOutputs
{
    /// <summary>Nothing more.</summary>
    None = 0,

    /// <summary><see cref="GameBatch.Masks"/></summary>
    Masks = 1,

    /// <summary><see cref="GameBatch.Planes"/></summary>
    Planes = 2,

    /// <summary><see cref="GameBatch.Bitboards"/></summary>
    Bitboards = 4,
}

/// <summary>
/// Steps many games of one kind in one call, without allocating. The outputs hold one game after
/// another, each as its side to move sees it, and the next step overwrites them.
/// </summary>
public sealed class GameBatch
{
    private readonly Game[] games;
    private readonly PlaneFlags planeFlags;
    private readonly Handle.Hold[] holds;
    private readonly IntPtr[] pointers;
    private readonly ulong[] randomStates;

    // Two threads that stepped one batch would share its holds.
    private readonly object stepping = new();

    /// <summary>Fills in the outputs for the games as they stand.</summary>
    /// <param name="games">Distinct games, which stay the caller's to dispose of.</param>
    /// <param name="seed">For random moves, and for the setups of games that start again.</param>
    /// <param name="outputs">What to write at each step.</param>
    /// <param name="planeFlags">
    /// <see cref="PlaneFlags.Turned"/> also turns actions, masks and bitboards.
    /// </param>
    public GameBatch(
        IEnumerable<Game> games,
        long seed,
        BatchOutputs outputs = BatchOutputs.Masks | BatchOutputs.Planes,
        PlaneFlags planeFlags = PlaneFlags.None)
    {
        this.games =
            [.. Argument.NotNull(games).Select(game => Argument.NotNull(game, nameof(games)))];
        this.planeFlags = planeFlags;
        int count = this.games.Length;
        if (count == 0 || this.games.Distinct().Count() != count)
            throw new ArgumentException(
                "A batch takes one or more games, each once.", nameof(games));

        var first = this.games[0];
        T[] Output<T>(BatchOutputs output, T[] one) =>
            new T[outputs.HasFlag(output) ? checked(count * one.Length) : 0];
        Masks = Output(BatchOutputs.Masks, first.GetMask());
        Planes = Output(BatchOutputs.Planes, first.GetPlanes(Viewer.Spectator, planeFlags));
        Bitboards = Output(BatchOutputs.Bitboards, first.GetBitboards(Viewer.Spectator));
        Results = new GameResult[count];
        Turns = new PlayerSide[count];
        holds = new Handle.Hold[count];
        pointers = new IntPtr[count];

        var seeds = new SeededRandom(seed);
        ulong Half() => (ulong)seeds.Next(int.MaxValue);
        randomStates = Array.ConvertAll(this.games, _ => (Half() << 32) + Half());
        Look();
    }

    /// <summary>The games.</summary>
    public IReadOnlyList<Game> Games => games;

    /// <summary>
    /// Whether a game that ends starts again at once, after its result is noted. Else it stays
    /// over.
    /// </summary>
    public bool AutoReset { get; set; }

    /// <summary>Each game's result after its move, before any reset.</summary>
    public GameResult[] Results { get; }

    /// <summary>The side now to move in each.</summary>
    public PlayerSide[] Turns { get; }

    /// <summary><see cref="Game.GetMask"/> of each.</summary>
    public byte[] Masks { get; }

    /// <summary><see cref="Game.GetPlanes"/> of each.</summary>
    public byte[] Planes { get; }

    /// <summary><see cref="Game.GetBitboards(Viewer)"/> of each.</summary>
    public ulong[] Bitboards { get; }

    /// <summary>
    /// Plays an action number in each game. If one is refused none is played, and
    /// <see cref="Fault.Subject"/> is that game's index.
    /// </summary>
    public void Step(ReadOnlySpan<int> actions)
    {
        if (actions.Length != games.Length)
            throw new ArgumentException(
                $"There are {games.Length} games and {actions.Length} actions.", nameof(actions));
        Run(actions, AutoReset ? RBK_BATCH_RESET : 0);
    }

    /// <summary>Plays a uniformly random legal move in each game.</summary>
    public void StepRandomly() => Run([], AutoReset ? RBK_BATCH_RESET : 0);

    /// <summary>
    /// Brings the outputs up to date, after the games have been changed in other ways.
    /// </summary>
    public void Look() => Run([], RBK_BATCH_LOOK);

    private void Run(ReadOnlySpan<int> actions, int flags)
    {
        lock (stepping)
        {
            int held = 0;
            try
            {
                for (; held < games.Length; held++)
                {
                    holds[held] = games[held].Handle.Write();
                    pointers[held] = holds[held].Pointer;
                }
                StepHeldGames(actions, flags);
            }
            finally
            {
                while (held > 0)
                    holds[--held].Dispose();
            }
        }
    }

    // What is empty pins as null, which tells the library to do without it.
    private unsafe void StepHeldGames(ReadOnlySpan<int> actions, int flags)
    {
        fixed (int* moves = &MemoryMarshal.GetReference(actions))
        fixed (void* results = Results, turns = Turns)
        fixed (byte* masks = Masks, planes = Planes)
        fixed (ulong* random = randomStates, pieces = Bitboards)
        {
            rbk_game_step_batch(pointers, new()
            {
                flags = (uint)flags,
                moves = (uint*)moves,
                random = random,
                results = (int*)results,
                turns = (int*)turns,
                masks = masks,
                pieces = pieces,
                planes = planes,
                plane_flags = (uint)planeFlags,
            });
        }
    }
}
