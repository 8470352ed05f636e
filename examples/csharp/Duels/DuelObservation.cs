namespace Rulebook.Mastery;

/// <summary>
/// What one viewer knows of a duel, as arrays of numbers for a learning agent. One observation can
/// be filled again and again, without allocating. Unused rows are all 0.
/// </summary>
public sealed class DuelObservation
{
    private const int PlayersStart = (int)StateColumn.Columns;
    private const int ItemsStart = PlayersStart + (2 * (int)PlayerColumn.Columns);

    private readonly int itemRows;
    private readonly int moveRows;

    /// <summary>Makes an empty observation with room for that many items and moves.</summary>
    public DuelObservation(
        int itemRows = Limits.DuelUsualItems, int moveRows = Limits.DuelUsualMoves)
    {
        this.itemRows = Index(itemRows, Limits.DuelMaxRows + 1, nameof(itemRows));
        this.moveRows = Index(moveRows, Limits.DuelMaxRows + 1, nameof(moveRows));
        Numbers = new int[MovesStart + (moveRows * (int)MoveColumn.Columns)];
    }

    /// <summary>The state, the players, the items and the moves, one after another.</summary>
    public int[] Numbers { get; }

    private int MovesStart => ItemsStart + (itemRows * (int)ItemColumn.Columns);

    /// <summary>A number of the state.</summary>
    public int this[StateColumn column] => Cell(0, 0, 1, (int)column, (int)StateColumn.Columns);

    /// <summary>A number of the viewer, in row 0, or of the opponent, in row 1.</summary>
    public int this[int row, PlayerColumn column] =>
        Cell(PlayersStart, row, 2, (int)column, (int)PlayerColumn.Columns);

    /// <summary>A number of an item. Row 0 stands for none.</summary>
    public int this[int row, ItemColumn column] =>
        Cell(ItemsStart, row, itemRows, (int)column, (int)ItemColumn.Columns);

    /// <summary>A number of the move that <see cref="Duel.GetLegalMove"/> gives for that row.</summary>
    public int this[int row, MoveColumn column] =>
        Cell(MovesStart, row, moveRows, (int)column, (int)MoveColumn.Columns);

    /// <summary>Returns the number that stands for a name, the same in every release.</summary>
    public static int NameCode(string name) => rbk_duel_name_code(name);

    /// <summary>
    /// Fills it with what player 1 or 2 or the spectator knows, and returns it. If there are too
    /// few rows it throws, and <see cref="Fault.Subject"/> is the number that it needs.
    /// </summary>
    public DuelObservation Observe(Duel duel, DuelViewer viewer)
    {
        if (viewer.IsReferee)
            throw new ArgumentException("The viewer is 1, 2 or the spectator.", nameof(viewer));
        rbk_duel_write_observation(
            Argument.NotNull(duel).Handle,
            (uint)viewer.Player,
            (uint)itemRows,
            (uint)moveRows,
            Numbers);
        return this;
    }

    private static int Index(int index, int count, string name) =>
        index >= 0 && index < count
            ? index
            : throw new ArgumentOutOfRangeException(name, index, $"It is from 0 to {count - 1}.");

    private int Cell(int start, int row, int rows, int column, int columns) =>
        Numbers[
            start + (Index(row, rows, nameof(row)) * columns)
            + Index(column, columns, nameof(column))];
}
