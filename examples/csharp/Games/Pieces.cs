namespace Rulebook;

/// <summary>The two sides of a board game.</summary>
public enum PlayerSide
{
    /// <summary>Starts on the low ranks.</summary>
    White = RBK_WHITE,

    /// <summary>Starts on the high ranks.</summary>
    Black = RBK_BLACK,
}

/// <summary>
/// Who is looking at a board game. Only a game of Sashay that goes on has secrets.
/// </summary>
public enum Viewer
{
    /// <summary>Knows White's Spy.</summary>
    White = RBK_WHITE,

    /// <summary>Knows Black's Spy.</summary>
    Black = RBK_BLACK,

    /// <summary>Knows neither.</summary>
    Spectator = RBK_SPECTATOR,

    /// <summary>Knows all that the game object does.</summary>
    Referee = RBK_REFEREE,
}

/// <summary>Conversions of <see cref="PlayerSide"/>.</summary>
public static class PlayerSides
{
    /// <summary>Returns the other side.</summary>
    public static PlayerSide Opponent(this PlayerSide side) =>
        (PlayerSide)(1 - Argument.Side(side));

    /// <summary>Returns the viewer who knows what this side does.</summary>
    public static Viewer AsViewer(this PlayerSide side) => (Viewer)Argument.Side(side);
}

/// <summary>
/// The pieces of both games. In planes and bitboards their order is <see cref="Board.PieceKinds"/>.
/// </summary>
public enum PieceKind
{
    /// <summary>Slides in any line, and must not be exposed.</summary>
    Magister = RBK_MAGISTER_MAGISTER,

    /// <summary>Slides along ranks and files.</summary>
    Golem = RBK_MAGISTER_GOLEM,

    /// <summary>Leaps in an L.</summary>
    GriffinKnight = RBK_MAGISTER_GRIFFIN_KNIGHT,

    /// <summary>Slides along diagonals.</summary>
    Sorcerer = RBK_MAGISTER_SORCERER,

    /// <summary>Steps one square any way.</summary>
    Basilisk = RBK_MAGISTER_BASILISK,

    /// <summary>Steps forward, and captures diagonally forward.</summary>
    Acolyte = RBK_MAGISTER_ACOLYTE,

    /// <summary>Sashay: waltzes, glides and pirouettes.</summary>
    Master = Board.FirstSashayPiece + RBK_SASHAY_MASTER,

    /// <summary>Sashay: slides along ranks and files. A hidden Spy looks like one.</summary>
    Dancer = Board.FirstSashayPiece + RBK_SASHAY_DANCER,

    /// <summary>Sashay: a Dancer who wins by reaching the last rank.</summary>
    Spy = Board.FirstSashayPiece + RBK_SASHAY_SPY,
}

/// <summary>A piece, and the square that it stands on.</summary>
public readonly record struct Piece(Square Square, PlayerSide Side, PieceKind Kind)
{
    /// <summary>Such as <c>Griffin-Knight</c>.</summary>
    public string Name => rbk_game_piece_name(Board.Of(Kind).Model, Board.NumberOf(Kind))!;

    /// <summary>Its letter in a position: a capital for White.</summary>
    public char Letter
    {
        get
        {
            char capital = (char)rbk_game_piece_letter(Board.Of(Kind).Model, Board.NumberOf(Kind));
            return Side == PlayerSide.White ? capital : char.ToLowerInvariant(capital);
        }
    }
}
