namespace Rulebook;

/// <summary>
/// Stable keys such as <c>illegal-move</c>, for protocols and translations. They are the same in
/// every language and release. A value that has none gives <c>unknown</c>.
/// </summary>
public static class Keys
{
    /// <summary>Returns the value's stable key.</summary>
    public static string Key(this Status status) => rbk_status_key((int)status)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this GameSystem system) => rbk_system_key((int)system)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this PlayerSide side) => rbk_side_key((int)side)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Viewer viewer) => rbk_side_key((int)viewer)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this GameResult result) => rbk_result_key((int)result)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Ending ending) => rbk_ending_key((int)ending)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this MoveKind kind) => rbk_sashay_kind_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this BotLevel level) => rbk_bot_level_key((int)level)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this DuelResult result) => rbk_duel_result_key((int)result)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this DuelEnding ending) => rbk_duel_ending_key((int)ending)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this DuelMoveKind kind) => rbk_duel_kind_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Zone zone) => rbk_zone_key((int)zone)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Direction direction) => rbk_direction_key((int)direction)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Phase phase) => rbk_phase_key((int)phase)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Stat stat) => rbk_stat_key((int)stat)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this AbilityKind kind) => rbk_ability_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this EventKind kind) => rbk_event_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this Cause cause) => rbk_cause_key((int)cause)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this EntryKind kind) => rbk_entry_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this DecisionKind kind) => rbk_decision_key((int)kind)!;

    /// <inheritdoc cref="Key(Status)"/>
    public static string Key(this StopKind kind) => rbk_stop_key((int)kind)!;
}
