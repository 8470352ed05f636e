namespace Rulebook;

// A bot keeps no state, so it is no more than its options.
public sealed partial record Bot
{
    private const int BackgroundMemory = 3 << 20;

    /// <summary>
    /// Chooses a legal move for the side to move. It never looks at the other side's Spy.
    /// </summary>
    public Move ChooseMove(Game game) =>
        Argument.NotNull(game).Board.Numbered(rbk_bot_choose_move(game.Handle, this));

    /// <summary>Says whether the bot would take a draw now, if it played this side.</summary>
    public bool AcceptsDraw(Game game, PlayerSide side) =>
        rbk_bot_answer_offer(Argument.NotNull(game).Handle, (int)side, this) != 0;

    /// <summary>Returns a sound setup for Sashay, whose Spy nobody can guess.</summary>
    public static string ChooseSetup(PlayerSide side) =>
        ChooseSetup(side, SeededRandom.SecretSeed());

    /// <summary>Returns the sound setup for a seed. Who knows the seed knows the Spy.</summary>
    public static string ChooseSetup(PlayerSide side, long seed) =>
        rbk_bot_write_setup((int)side, (ulong)seed);

    /// <summary>
    /// Chooses a move on a thread of the pool. The game is read at once, and is then free to
    /// change. The move is as good as that of <see cref="ChooseMove(Game)"/>, but may differ.
    /// </summary>
    public async Task<Move> ChooseMoveAsync(Game game, CancellationToken cancellation = default)
    {
        using var search = new Search(BackgroundMemory);
        var level = Level == BotLevel.None ? BotLevel.Medium : Level;
        search.Start(game, Argument.NotNull(game).Turn, new()
        {
            Level = level,
            Seed = (long)Pack().seed,
            Nodes = Nodes,
        });
        await search.Slices.RunAsync(cancellation).ConfigureAwait(false);
        return search.BestMove;
    }

    /// <summary>
    /// Chooses a legal move for the player to move in a full duel or a sample. It uses only what
    /// that player has seen, and the two deck lists.
    /// </summary>
    public DuelMove ChooseMove(Duel duel) =>
        new(rbk_bot_choose_duel_move(Argument.NotNull(duel).Handle, this));

    /// <summary>
    /// Does that on a thread of the pool. The duel is read at once, and is then free to change.
    /// </summary>
    public async Task<DuelMove> ChooseMoveAsync(Duel duel, CancellationToken cancellation = default)
    {
        using var search = new DuelSearch();
        search.Start(duel, this);
        await search.Slices.RunAsync(cancellation).ConfigureAwait(false);
        return search.BestMove;
    }
}
