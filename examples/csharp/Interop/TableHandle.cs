namespace Rulebook.Interop;

/// <summary>Owns a mastery table, and turns strings into its numbered names and back.</summary>
internal sealed class TableHandle(IntPtr pointer) : NamingHandle(pointer, "table")
{
    /// <summary>Returns a name's number, or 0 if the table has never met it.</summary>
    internal ushort Find(string name) => rbk_mastery_find_name(this, name);

    /// <summary>Looks first, so that a known name needs no change to the table.</summary>
    internal ushort Intern(string? name) =>
        name is null ? default
        : Find(name) is not 0 and var known ? known
        : rbk_mastery_intern(this, name);

    internal void InternAll(IReadOnlyList<string> names, Span<ushort> places, string property)
    {
        if (Argument.NotNull(names, property).Count > places.Length)
            throw new ArgumentException($"A card has at most {places.Length} of these.", property);
        for (int index = 0; index < names.Count; index++)
            places[index] = Intern(Argument.NotNull(names[index], property));
    }

    protected override string Spell(uint name) => rbk_mastery_write_name(this, name);

    protected override bool ReleaseHandle()
    {
        Imports.rbk_mastery_free(handle);
        return true;
    }
}
