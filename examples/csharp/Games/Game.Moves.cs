namespace Rulebook;

// Listing, trying and playing moves, and the other ways to end a game.
public abstract partial class Game
{
    /// <summary>What the last move did; null at the start.</summary>
    public MoveInfo? LastMove => Plies == 0 ? null : GetMove(Plies - 1);

    /// <summary>The side whose request for a draw by repetition is pending, if any.</summary>
    public PlayerSide? DrawRequester =>
        Info.requester is not RBK_NONE and var side ? (PlayerSide)side : null;

    /// <summary>
    /// Lists the legal moves, draw requests and accepting included. During setup there are none.
    /// </summary>
    public IReadOnlyList<Move> GetLegalMoves() => Board.Numbered(rbk_game_list_moves(Handle));

    /// <summary>
    /// Lists them without allocating, and returns how many. <see cref="Limits.MaxMoves"/> always
    /// fit.
    /// </summary>
    public int WriteLegalMoves(Span<Move> moves)
    {
        Span<uint> numbers = stackalloc uint[Math.Min(moves.Length, Limits.MaxMoves)];
        int count = rbk_game_list_moves(Handle, numbers);
        for (int index = 0; index < count; index++)
            moves[index] = Board.Numbered(numbers[index]);
        return count;
    }

    /// <summary>Lists the squares to which the piece on a square can legally move now.</summary>
    public IReadOnlyList<Square> GetDestinations(Square from) =>
        Board.SquaresIn(rbk_game_destinations(Handle, Board.NumberOf(from)));

    /// <summary>
    /// Reads <c>b1c3</c>, <c>B1-C3</c>, <c>a3a4=</c> or <c>accept</c>, legal or not; or in Magister
    /// a legal short move such as <c>Kc3</c>.
    /// </summary>
    public Move ParseMove(string text) => Board.Numbered(rbk_game_read_move(Handle, text));

    /// <summary>Returns why a move would be refused, or null if it is legal.</summary>
    public Fault? Check(Move move) => rbk_game_check_fault(Handle, Board.NumberOf(move));

    /// <summary>Returns why a typed move would be refused, or null if it is legal.</summary>
    public Fault? Check(string move) =>
        rbk_game_read_move_fault(Handle, move) ?? Check(ParseMove(move));

    /// <summary>Says what a legal move would do.</summary>
    public MoveInfo Preview(Move move) => new(rbk_game_check(Handle, Board.NumberOf(move)), Board);

    /// <summary>
    /// Plays a move for the side to move. <see cref="LastMove"/> then says what it did.
    /// </summary>
    public void Play(Move move) => rbk_game_play(Handle, Board.NumberOf(move));

    /// <inheritdoc cref="Play(Move)"/>
    public void Play(string move) => rbk_game_play_text(Handle, move);

    /// <inheritdoc cref="Play(Move)"/>
    public void Play(Square from, Square to) => Play(Board.MakeMove(from, to));

    /// <summary>
    /// Plays a move for a remote player, unless it is out of turn or the revision that the player
    /// last saw is not the present <see cref="Revision"/>.
    /// </summary>
    public void Submit(PlayerSide side, Move move, long revision) =>
        rbk_game_submit(Handle, (int)side, Board.NumberOf(move), (ulong)revision);

    /// <summary>Says what the move at a ply did, counting from 0.</summary>
    public MoveInfo GetMove(int ply) =>
        new(rbk_game_get_move(Handle, Argument.Unsigned(ply)), Board);

    /// <summary>Lists the moves played.</summary>
    public IReadOnlyList<MoveInfo> GetHistory() =>
        Enumerable.Range(0, Plies).Select(GetMove).ToValueList();

    /// <summary>Takes back the last move or ending, but never a setup.</summary>
    public void Undo() => rbk_game_undo(Handle);

    /// <summary>Offers a draw, which stands until the other side moves.</summary>
    public void OfferDraw(PlayerSide side) => rbk_game_offer_draw(Handle, (int)side);

    /// <summary>Says whether a side's offer of a draw stands.</summary>
    public bool IsOfferingDraw(PlayerSide side) => ((Info.offers >> Argument.Side(side)) & 1) != 0;

    /// <summary>Accepts the other side's offer or request.</summary>
    public void AcceptDraw(PlayerSide side) => rbk_game_accept_draw(Handle, (int)side);

    /// <summary>Resigns for a side, on either's turn.</summary>
    public void Resign(PlayerSide side) => rbk_game_resign(Handle, (int)side);

    /// <summary>Ends the game with any result, by timeout, abandonment or adjudication.</summary>
    public void End(GameResult result, Ending ending) =>
        rbk_game_end(Handle, (int)result, (int)ending);
}
