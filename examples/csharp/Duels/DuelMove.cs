namespace Rulebook.Mastery;

/// <summary>
/// A move of a duel, legal or not. It is a plain value, which means the same on a duel's clones and
/// saves, and on the view of the player to move.
/// </summary>
public readonly record struct DuelMove(uint Number)
{
    /// <summary>The move that has a number.</summary>
    public static explicit operator DuelMove(uint number) => new(number);

    /// <summary>Its one word, such as <c>pass</c> or <c>attack-41</c>.</summary>
    public override string ToString() => Number == 0 ? "none" : rbk_duel_write_move(Number);
}

public sealed partial record DuelMoveInfo
{
    /// <summary>The move as one English line, which tells like cards apart.</summary>
    public string Text { get; internal init; } = "";
}
