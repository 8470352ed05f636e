namespace Rulebook;

/// <summary>
/// Hidden Spies and capture by surrounding. A new game is the referee's and shows both Spies: give
/// each player a <see cref="View(PlayerSide)"/>.
/// </summary>
public sealed class Sashay : Game
{
    /// <summary>Makes a game that waits for both setups.</summary>
    public Sashay(SashayOptions? options = null)
        : this(rbk_sashay_new(options ?? new()))
    {
    }

    internal Sashay(GameHandle handle)
        : base(handle, Board.Sashay)
    {
    }

    /// <summary>Returns why a setup would be refused, or null if it is legal.</summary>
    public static Fault? CheckSetup(PlayerSide side, string setup) =>
        rbk_sashay_check_setup_fault((int)side, setup);

    /// <summary>Returns what the rules advise against in a legal setup.</summary>
    public static SetupAdvice AdviseOnSetup(PlayerSide side, string setup) =>
        new(rbk_sashay_check_setup((int)side, setup));

    /// <summary>Returns one of all the legal setups, each equally likely.</summary>
    public static string RandomSetup(PlayerSide side) =>
        RandomSetup(side, SeededRandom.SecretSeed());

    /// <summary>Returns the legal setup for a seed. Who knows the seed knows the Spy.</summary>
    public static string RandomSetup(PlayerSide side, long seed) =>
        rbk_sashay_write_random_setup((int)side, (ulong)seed);

    /// <summary>
    /// Places a side's three ranks: <c>DDDSDD/1D2D1/M4M</c> for White, <c>m4m/1d2d1/ddsddd</c> for
    /// Black.
    /// </summary>
    public void SetUp(PlayerSide side, string setup) => rbk_sashay_set_up(Handle, (int)side, setup);

    /// <summary>Says whether a side has yet to set up.</summary>
    public bool AwaitsSetup(PlayerSide side) => ((Info.awaited >> Argument.Side(side)) & 1) != 0;

    /// <summary>
    /// Lists the squares whose Dancers can be a side's Spy, for all that this game object knows.
    /// </summary>
    public IReadOnlyList<Square> GetSuspects(PlayerSide side) =>
        Board.SquaresIn(rbk_sashay_suspects(Handle, Argument.Side(side)));

    /// <inheritdoc cref="Game.Clone"/>
    public new Sashay Clone() => (Sashay)base.Clone();

    /// <inheritdoc cref="Game.View(Viewer)"/>
    public new Sashay View(Viewer viewer) => (Sashay)base.View(viewer);

    /// <inheritdoc cref="Game.View(Viewer)"/>
    public new Sashay View(PlayerSide side) => (Sashay)base.View(side);

    /// <inheritdoc cref="Game.Sample(long)"/>
    public new Sashay Sample(long seed) => (Sashay)base.Sample(seed);

    /// <inheritdoc cref="Game.Sample()"/>
    public new Sashay Sample() => (Sashay)base.Sample();
}

/// <summary>What the rules advise against in a setup, though they allow it.</summary>
public sealed record SetupAdvice
{
    internal SetupAdvice(rbk_sashay_advice advice)
    {
        uint open = advice.open_files;
        OpenFiles = Enumerable.Range(0, Board.Sashay.Files)
            .Where(file => ((open >> file) & 1) != 0)
            .ToValueList();
        Exposed = Board.Sashay.SquaresIn(advice.exposed);
    }

    /// <summary>The files, from 0, that no piece blocks.</summary>
    public IReadOnlyList<int> OpenFiles { get; }

    /// <summary>The squares whose pieces one enemy move could capture.</summary>
    public IReadOnlyList<Square> Exposed { get; }
}
