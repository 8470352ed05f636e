namespace Rulebook;

/// <summary>A chess-like game on five squares by five.</summary>
public sealed class Magister : Game
{
    /// <summary>Makes a game at the usual start.</summary>
    public Magister(MagisterOptions? options = null)
        : this(rbk_magister_new(options ?? new()))
    {
    }

    internal Magister(GameHandle handle)
        : base(handle, Board.Magister)
    {
    }

    /// <inheritdoc cref="Game.Clone"/>
    public new Magister Clone() => (Magister)base.Clone();

    /// <summary>
    /// Lists the squares whose pieces of a side attack a square. Pinned pieces count.
    /// </summary>
    public IReadOnlyList<Square> GetAttackers(PlayerSide side, Square square) =>
        Board.SquaresIn(
            rbk_magister_attackers(Handle, Argument.Side(side), Board.NumberOf(square)));
}
