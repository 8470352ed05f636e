namespace Rulebook.Interop;

internal sealed class DuelHandle(IntPtr pointer) : Handle(pointer, "duel")
{
    /// <summary>The table itself belongs to the duel, and so is never handed out.</summary>
    internal unsafe TableHandle CopyTable()
    {
        var error = new rbk_error { size = (uint)sizeof(rbk_error) };
        IntPtr copy = default;
        using var hold = Read();
        return Imports.rbk_mastery_clone(Imports.rbk_duel_table(hold.Pointer), &copy, &error) == 0
            ? new TableHandle(copy)
            : throw new RulebookException(Fault.Of(error));
    }

    protected override bool ReleaseHandle()
    {
        Imports.rbk_duel_free(handle);
        return true;
    }
}

internal sealed class DuelSearchHandle(IntPtr pointer) : Handle(pointer, "search")
{
    protected override bool ReleaseHandle()
    {
        Imports.rbk_duel_search_free(handle);
        return true;
    }
}
