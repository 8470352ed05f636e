namespace Rulebook.Mastery;

// Actions, the attack under way and the log.
public sealed partial class Table
{
    /// <summary>
    /// How the latest action ended: whether it failed, and its final amount and places.
    /// </summary>
    public TableEvent? Outcome => UnlessNone(rbk_mastery_get_outcome(handle));

    /// <summary>The attack under way, if any.</summary>
    public Attack? Attack => rbk_mastery_get_attack(handle) is { Id: not 0 } attack ? attack : null;

    /// <summary>The number of events in the log.</summary>
    public int EventCount => (int)rbk_mastery_count_events(handle);

    /// <summary>Proposes an action, which happens in the next step.</summary>
    public void Act(TableEvent action) => rbk_mastery_act(handle, action);

    /// <summary>Lists the defenders of the attack under way that are still on the field.</summary>
    public IReadOnlyList<CardId> GetDefenders() => rbk_mastery_list_defenders(handle).As<CardId>();

    /// <summary>Reads an event of the log. The oldest has index 0.</summary>
    public TableEvent GetEvent(int index) =>
        rbk_mastery_get_event(handle, Argument.Unsigned(index));

    /// <summary>
    /// Lists the log. Later versions may add kinds of event, so skip any that you do not know.
    /// </summary>
    public IReadOnlyList<TableEvent> GetLog() =>
        Enumerable.Range(0, EventCount).Select(GetEvent).ToValueList();

    /// <summary>Empties the log.</summary>
    public void ClearLog() => rbk_mastery_clear_events(handle);

    /// <summary>Returns an event, action or outcome of this table as one English line.</summary>
    public string Describe(TableEvent tableEvent) => rbk_mastery_describe_event(handle, tableEvent);

    /// <summary>
    /// In guest mode, reports what has already happened in your own game. Step next.
    /// </summary>
    public void Report(TableEvent happened) => rbk_mastery_report(handle, happened);

    private static TableEvent? UnlessNone(TableEvent read) =>
        read.Kind == EventKind.None ? null : read;
}
