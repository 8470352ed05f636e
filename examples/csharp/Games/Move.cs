namespace Rulebook;

/// <summary>
/// A move, legal or not. Get one from a <see cref="Game"/> or a <see cref="Board"/>. It is a
/// plain value, which a serializer can rebuild from its system and number.
/// </summary>
public readonly record struct Move
{
    internal Move(GameSystem system, uint number) => (System, Number) = (system, (int)number);

    /// <summary>The game that it is a move of.</summary>
    public GameSystem System { get; init; }

    /// <summary>Its action number, which is its place in a mask and never changes.</summary>
    public int Number { get; init; }

    /// <summary>The square that it leaves; null if it accepts a draw.</summary>
    public Square? From => AcceptsDraw ? null : Board.SquareAt(Parts.from);

    /// <summary>The square that it reaches; null if it accepts a draw.</summary>
    public Square? To => AcceptsDraw ? null : Board.SquareAt(Parts.to);

    /// <summary>Whether it also requests a draw by repetition, as a move of Sashay may.</summary>
    public bool RequestsDraw => (MoveFlags)Parts.flags == MoveFlags.Requests;

    /// <summary>Whether it accepts a draw, and moves no piece.</summary>
    public bool AcceptsDraw => (MoveFlags)Parts.flags == MoveFlags.Accepts;

    private Board Board => Board.Of(System);

    private (int from, int to, uint flags) Parts => rbk_game_split_move(Board.Model, (uint)Number);

    /// <summary>Such as <c>b1c3</c>, <c>a3a4=</c> or <c>accept</c>.</summary>
    public override string ToString() =>
        System == GameSystem.None ? "none" : rbk_game_write_move(Board.Model, (uint)Number);
}
