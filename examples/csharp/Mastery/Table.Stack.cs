namespace Rulebook.Mastery;

// The Effects Stack, and resolutions.
public sealed partial class Table
{
    /// <summary>
    /// Activates a card or ability, or adds a waiting trigger. Costs are yours to charge.
    /// </summary>
    public EntryId Push(Entry entry) => (EntryId)rbk_mastery_push(handle, entry);

    /// <summary>
    /// Returns why <see cref="Push"/> would refuse an entry, or null if it would take it.
    /// </summary>
    public Fault? CheckPush(Entry entry) => rbk_mastery_check_push_fault(handle, entry);

    /// <summary>Lists the cards that an entry could target if it were pushed now.</summary>
    public IReadOnlyList<CardId> GetLegalTargets(Entry entry) =>
        rbk_mastery_list_legal_targets(handle, entry).As<CardId>();

    /// <summary>Lists the targets that an entry still has.</summary>
    public IReadOnlyList<CardId> GetTargets(EntryId entry) =>
        rbk_mastery_list_targets(handle, (uint)entry).As<CardId>();

    /// <summary>Lists those targets, each with what it was chosen for.</summary>
    public IReadOnlyList<Target> GetTargetDetails(EntryId entry) =>
        GetTargets(entry)
            .Select((_, index) => rbk_mastery_get_target(handle, (uint)entry, (uint)index))
            .ToValueList();

    /// <summary>Lists the stack from the top, without the entry that is resolving.</summary>
    public IReadOnlyList<EntryId> GetStack() => rbk_mastery_list_stack(handle).As<EntryId>();

    /// <summary>Lists the triggers that wait to be stacked.</summary>
    public IReadOnlyList<EntryId> GetWaiting() => rbk_mastery_list_waiting(handle).As<EntryId>();

    /// <summary>Reads a waiting, stacked or resolving entry.</summary>
    public Entry GetEntry(EntryId entry) => rbk_mastery_get_entry(handle, (uint)entry);

    /// <summary>Reads the event that triggered an entry, if one did.</summary>
    public TableEvent? GetTriggeringEvent(EntryId entry) =>
        UnlessNone(rbk_mastery_get_entry_event(handle, (uint)entry));

    /// <summary>Returns an entry as one English line.</summary>
    public string Describe(EntryId entry) => rbk_mastery_describe_entry(handle, (uint)entry);

    /// <summary>Removes a waiting or stacked entry, negatable or not.</summary>
    public void DropEntry(EntryId entry) => rbk_mastery_drop_entry(handle, (uint)entry);

    /// <summary>
    /// Begins a resolution that was never on the stack, so that no state check or trigger comes
    /// between its actions.
    /// </summary>
    public void BeginResolution(Entry effect) => rbk_mastery_begin_resolution(handle, effect);

    /// <summary>
    /// Keeps a number in your resolving entry's amount for its next stage, in clones and saves too.
    /// </summary>
    public void SetEntryAmount(int amount) => rbk_mastery_set_entry_amount(handle, amount);

    /// <summary>Ends your resolution, once the actions already proposed have happened.</summary>
    public void EndResolution() => rbk_mastery_end_resolution(handle);

    /// <summary>
    /// In guest mode, takes all the waiting triggers for your own stack, in turn order.
    /// </summary>
    public IReadOnlyList<EntryId> TakeTriggers()
    {
        List<EntryId> taken = [];
        while ((EntryId)rbk_mastery_take_trigger(handle) is not EntryId.None and var entry)
            taken.Add(entry);
        return taken;
    }

    /// <summary>In guest mode, begins to resolve a taken or pushed entry. Step next.</summary>
    public void Resolve(EntryId entry) => rbk_mastery_resolve(handle, (uint)entry);
}
