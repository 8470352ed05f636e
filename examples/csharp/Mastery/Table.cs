namespace Rulebook.Mastery;

/// <summary>
/// Runs the masteries of Grand Archive inside your card game. Lay out cards, propose actions, and
/// serve each of <see cref="Stops"/>. Players count from 1, and 0 is nobody. What is read is a
/// copy: change it with <c>with</c>, and pass it back.
/// </summary>
public sealed partial class Table : IDisposable
{
    /// <summary>The viewer who is no player.</summary>
    public const int Spectator = RBK_MASTERY_SPECTATOR;

    private readonly TableHandle handle;

    /// <summary>Makes an empty, idle table for two to eight players.</summary>
    public Table(TableFlags flags = TableFlags.None, int players = 2, int firstPlayer = 1)
        : this(rbk_mastery_new(new()
        {
            flags = (uint)flags,
            players = Argument.Positive(players),
            first_player = Argument.Positive(firstPlayer),
        }))
    {
    }

    internal Table(TableHandle handle) => this.handle = handle;

    /// <summary>What is true of the table as a whole, such as whose turn it is.</summary>
    public TableInfo Info => rbk_mastery_get_info(handle);

    /// <summary>The phase under way, and what comes next.</summary>
    public Turn Turn => rbk_mastery_get_turn(handle);

    internal TableHandle Handle => handle;

    /// <summary>Makes a table or view from a save.</summary>
    public static Table Load(ReadOnlySpan<byte> save)
    {
        var table = new Table();
        table.Restore(save);
        return table;
    }

    /// <summary>Copies a table or view, at any stop. Ids mean the same in the copy.</summary>
    public Table Clone() => new(rbk_mastery_clone(handle));

    /// <summary>
    /// Builds a read-only table from what a player or <see cref="Spectator"/> may know. Cards have
    /// other ids there, which <see cref="FindCard(int, CardId)"/> maps back.
    /// </summary>
    public Table View(int viewer) => new(rbk_mastery_view(handle, Argument.Unsigned(viewer)));

    /// <summary>
    /// Writes a table or view, at any stop. One with hidden cards needs a viewer, unless it is a view.
    /// </summary>
    public byte[] Save()
    {
        rbk_mastery_check_no_viewer(handle);
        return Save(Viewer.Referee);
    }

    /// <summary>Writes what a player or the <see cref="Spectator"/> may know.</summary>
    public byte[] Save(int viewer)
    {
        using var view = View(viewer);
        return view.Save();
    }

    /// <summary>Writes all of it for the referee, or what is public for the spectator.</summary>
    public byte[] Save(Viewer viewer) => viewer switch
    {
        Viewer.Referee => rbk_mastery_write_save(handle),
        Viewer.Spectator => Save(Spectator),
        _ => throw new ArgumentException("A table's players are numbers.", nameof(viewer)),
    };

    /// <summary>Replaces all that the table holds, options included, by a save.</summary>
    public void Restore(ReadOnlySpan<byte> save) => rbk_mastery_load_save(handle, save);

    /// <summary>Reads a player.</summary>
    public Player GetPlayer(int number) =>
        rbk_mastery_get_player(handle, Argument.Unsigned(number));

    /// <summary>Lays out a player's name, mastery and direction, without events.</summary>
    public void SetPlayer(int number, Player player) =>
        rbk_mastery_set_player(handle, Argument.Unsigned(number), player);

    /// <summary>Has a player concede, which works at every stop.</summary>
    public void Concede(int player) => rbk_mastery_concede(handle, Seat(player));

    /// <summary>
    /// Says whether a player's champion unlocks a Bonus, such as <see cref="Names.Ciel"/>.
    /// </summary>
    public bool HasBonus(int player, string bonus) =>
        rbk_mastery_has_bonus(handle, Seat(player), handle.Find(bonus)) != 0;

    /// <summary>Returns the sheen on a player's Fractured Memories.</summary>
    public int CountSheen(int player) => rbk_mastery_count_sheen(handle, Seat(player));

    /// <summary>
    /// Returns the number of cards with an omen counter in a player's banishment.
    /// </summary>
    public int CountOmens(int player) => (int)rbk_mastery_count_omens(handle, Seat(player));

    /// <summary>Lists a player's omens: all, or those with a type, subtype or element.</summary>
    public IReadOnlyList<CardId> GetOmens(int player, string? trait = null)
    {
        uint seat = Seat(player), name = trait is null ? 0u : handle.Find(trait);
        return trait is not null && name == 0
            ? []
            : rbk_mastery_list_omens(handle, seat, name).As<CardId>();
    }

    /// <summary>
    /// Defines a mastery of your own. Give it abilities with <see cref="AddAbility"/>.
    /// </summary>
    public void Define(Definition definition) => rbk_mastery_define(handle, definition);

    /// <summary>Returns a mastery's definition, built in or your own, or null for none.</summary>
    public Definition? FindDefinition(string mastery)
    {
        uint name = handle.Find(mastery);
        return rbk_mastery_get_definition_fault(handle, name) is null
            ? rbk_mastery_get_definition(handle, name)
            : null;
    }

    /// <summary>
    /// Returns why a card may not be in a deck list, as a mastery's may not, or null if it may.
    /// </summary>
    public Fault? CheckDeckCard(DeckPart part, string name) =>
        rbk_mastery_check_deck_card_fault(handle, (uint)part, name);

    /// <summary>Frees the table now, without waiting for the garbage collector.</summary>
    public void Dispose() => handle.Dispose();

    /// <summary>
    /// The library's counts answer 0 for a player who is not there, which would hide counting from
    /// 0.
    /// </summary>
    private uint Seat(int player) =>
        player >= 1 && player <= Info.Players
            ? (uint)player
            : throw new ArgumentOutOfRangeException(
                nameof(player), player, $"Players count from 1 to {Info.Players}.");
}
