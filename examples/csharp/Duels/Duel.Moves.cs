namespace Rulebook.Mastery;

// Listing, checking and playing moves.
public sealed partial class Duel
{
    /// <summary>How many moves are legal. It is 0 only after the end, or in a view.</summary>
    public int LegalMoveCount => (int)rbk_duel_count_moves(Handle);

    /// <summary>Reads a move's word, whether or not the move is legal.</summary>
    public static DuelMove ParseMove(string text) => new(rbk_duel_read_move(text));

    /// <summary>Lists the legal moves. The view of someone who is not to move throws.</summary>
    public IReadOnlyList<DuelMove> GetLegalMoves() =>
        Array.ConvertAll(rbk_duel_list_moves(Handle), number => new DuelMove(number));

    /// <summary>Returns one of the legal moves, without making the list.</summary>
    public DuelMove GetLegalMove(int index) =>
        rbk_duel_move_at(Handle, Argument.Unsigned(index)) is not 0 and var number
            ? new(number)
            : throw new ArgumentOutOfRangeException(nameof(index), index, "It is past the end.");

    /// <summary>Returns why a move is illegal, or null if it is legal.</summary>
    public Fault? Check(DuelMove move) => rbk_duel_check_fault(Handle, move.Number);

    /// <inheritdoc cref="Check(DuelMove)"/>
    public Fault? Check(string move) => rbk_duel_read_move_fault(move) ?? Check(ParseMove(move));

    /// <summary>
    /// Returns why the player to move cannot play a card or its ability, or null if they can.
    /// </summary>
    public Fault? CheckPlay(CardId card, AbilityId ability = AbilityId.None) =>
        rbk_duel_check_play_fault(Handle, (uint)card, (uint)ability);

    /// <summary>
    /// Returns why the player to move cannot attack with a unit, or null if they can.
    /// </summary>
    public Fault? CheckAttack(CardId unit) => rbk_duel_check_attack_fault(Handle, (uint)unit);

    /// <summary>Says what a move is, and throws if it is illegal.</summary>
    public DuelMoveInfo Preview(DuelMove move) => rbk_duel_check(Handle, move.Number) with
    {
        Text = rbk_duel_describe_move(Handle, move.Number),
    };

    /// <summary>Plays a move, and runs to the next choice.</summary>
    public void Play(DuelMove move) => rbk_duel_play(Handle, move.Number);

    /// <inheritdoc cref="Play(DuelMove)"/>
    public void Play(string move) => rbk_duel_play_text(Handle, move);

    /// <summary>
    /// Plays a client's move, unless it is out of turn or the duel has left that revision.
    /// </summary>
    public void Submit(int player, DuelMove move, long revision) =>
        rbk_duel_submit(Handle, Argument.Unsigned(player), move.Number, (ulong)revision);

    /// <summary>Takes back all of a half-made play, attack or choice.</summary>
    public void TakeBack() => rbk_duel_take_back(Handle);

    /// <summary>Takes back the last move or resignation.</summary>
    public void Undo() => rbk_duel_undo(Handle);

    /// <summary>Resigns for a player, whoever is to move.</summary>
    public void Resign(int player) => rbk_duel_resign(Handle, Argument.Unsigned(player));

    /// <summary>Plays uniformly random moves on a copy, by default to the end.</summary>
    public DuelPlayout Playout(SeededRandom? random = null, int maxMoves = int.MaxValue) =>
        rbk_duel_playout(Handle, (random ?? new()).Cell, Argument.Unsigned(maxMoves));
}
