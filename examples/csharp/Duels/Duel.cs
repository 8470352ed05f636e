namespace Rulebook.Mastery;

/// <summary>
/// A whole game of Grand Archive between players 1 and 2, or one viewer's view of one. A refused
/// call throws <see cref="RulebookException"/> and changes nothing.
/// </summary>
public sealed partial class Duel : IDisposable
{
    /// <summary>Shuffles the decks of players 1 and 2, and runs to the first choice.</summary>
    /// <param name="deck1">The deck of player 1.</param>
    /// <param name="deck2">The deck of player 2, read with the same cards.</param>
    /// <param name="seed">Keep it secret from the players. By default nobody can guess it.</param>
    /// <param name="firstPlayer">By default the seed picks one.</param>
    /// <param name="flags">The edition of the masteries, and whether reasons are logged.</param>
    public Duel(
        DeckList deck1,
        DeckList deck2,
        long? seed = null,
        int? firstPlayer = null,
        TableFlags flags = TableFlags.None)
    {
        Handle = rbk_duel_new(
            Argument.NotNull(deck1).Cards.Handle,
            deck1.Handle,
            Argument.NotNull(deck2).Handle,
            SeededRandom.BitsOf(seed),
            new()
            {
                flags = (uint)flags,
                first_player =
                    firstPlayer is int player ? Argument.Positive(player, nameof(firstPlayer)) : 0,
            });
    }

    /// <summary>Does that with two of <see cref="DeckList.ShippedNames"/>.</summary>
    public Duel(
        string deck1,
        string deck2,
        long? seed = null,
        int? firstPlayer = null,
        TableFlags flags = TableFlags.None)
        : this(DeckList.Shipped(deck1), DeckList.Shipped(deck2), seed, firstPlayer, flags)
    {
    }

    private Duel(DuelHandle handle) => Handle = handle;

    /// <summary>The player to move, who need not be the turn player; 0 after the end.</summary>
    public int Turn => (int)rbk_duel_turn(Handle);

    /// <summary>Who has won, if anyone.</summary>
    public DuelResult Result => (DuelResult)rbk_duel_result(Handle);

    /// <summary>How it ended.</summary>
    public DuelEnding Ending => (DuelEnding)rbk_duel_ending(Handle);

    /// <summary>Whether it has ended.</summary>
    public bool IsOver => Result != DuelResult.Ongoing;

    /// <summary>Starts at 1 and rises with every change, undoing included.</summary>
    public long Revision => (long)rbk_duel_revision(Handle);

    /// <summary>The count of its moves, what can be taken back, and whose view it is.</summary>
    public DuelInfo Info => rbk_duel_get_info(Handle);

    internal DuelHandle Handle { get; }

    /// <summary>Starts a duel on a copy of a table that has been laid out.</summary>
    public static Duel FromTable(Table table, DuelStart start = DuelStart.MidGame) =>
        new(rbk_duel_from_table(Argument.NotNull(table).Handle, (uint)start));

    /// <summary>Makes a duel or a view from its save. Undo stops there.</summary>
    public static Duel Load(ReadOnlySpan<byte> save) => new(rbk_duel_read_save(save));

    /// <summary>Makes an independent copy, with the moves that can be undone.</summary>
    public Duel Clone() => new(rbk_duel_clone(Handle));

    /// <summary>
    /// Overwrites another duel with this one, without its log and undo. It is the cheap copy.
    /// </summary>
    public void CopyInto(Duel other) => rbk_duel_copy(Handle, Another(other).Handle);

    /// <summary>Makes a duel out of what a viewer may know, which is safe to hand to them.</summary>
    public Duel View(DuelViewer viewer) =>
        viewer.IsReferee ? Clone()
        : viewer.Player == 0 ? new(rbk_duel_spectate(Handle))
        : new(rbk_duel_view(Handle, (uint)viewer.Player));

    /// <summary>
    /// Makes a full duel that agrees with all that a player has seen. A view cannot make one.
    /// </summary>
    public Duel Sample(int player, long? seed = null)
    {
        var world = Clone();
        SampleInto(world, player, seed);
        return world;
    }

    /// <summary>Overwrites another duel with a <see cref="Sample"/>.</summary>
    public void SampleInto(Duel world, int player, long? seed = null) =>
        rbk_duel_sample(
            Handle, Argument.Unsigned(player), SeededRandom.BitsOf(seed), Another(world).Handle);

    /// <summary>Writes a save. A running duel needs a viewer, unless it is a view.</summary>
    public byte[] Save(DuelViewer? viewer = null)
    {
        using var view = ViewFor(viewer);
        return rbk_duel_write_save((view ?? this).Handle);
    }

    /// <summary>
    /// Writes the position as one line of JSON. The viewer is as for <see cref="Save"/>.
    /// </summary>
    public string GetPosition(DuelViewer? viewer = null)
    {
        using var view = ViewFor(viewer);
        return rbk_duel_write_position((view ?? this).Handle);
    }

    /// <summary>
    /// Lists a line for each event since a <see cref="DuelInfo.LastEvent"/>. The viewer is as for
    /// <see cref="Save"/>.
    /// </summary>
    public IReadOnlyList<string> GetLog(DuelViewer? viewer = null, int after = 0)
    {
        using var view = ViewFor(viewer);
        return rbk_duel_write_log((view ?? this).Handle, Argument.Unsigned(after))
            .Split('\n', StringSplitOptions.RemoveEmptyEntries)
            .ToValueList();
    }

    /// <summary>Copies its table as it stands. That of a view is a table's view.</summary>
    public Table GetTable() => new(Handle.CopyTable());

    /// <summary>Writes the list that a player began with. A view has only its own.</summary>
    public string GetDeckText(int player) => rbk_duel_write_deck(Handle, Argument.Unsigned(player));

    /// <summary>Returns what the player to move is asked, as one English line.</summary>
    public string DescribeQuestion() => rbk_duel_describe_question(Handle);

    /// <summary>Returns the result as one English line.</summary>
    public string DescribeResult() => rbk_duel_describe_result(Handle);

    /// <summary>Frees the duel now, without waiting for the garbage collector.</summary>
    public void Dispose() => Handle.Dispose();

    private Duel Another(Duel other) =>
        Argument.NotNull(other) != this
            ? other
            : throw new ArgumentException("A duel cannot overwrite itself.", nameof(other));

    /// <summary>
    /// Returns a new view, or null where the duel itself will do. The viewer may be left out only
    /// where that gives no secret away.
    /// </summary>
    private Duel? ViewFor(DuelViewer? viewer)
    {
        if (viewer is null)
            rbk_duel_check_no_viewer(Handle);
        return viewer is { IsReferee: false } other ? View(other) : null;
    }
}
