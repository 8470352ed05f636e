using System.Collections;

namespace Rulebook.Mastery;

/// <summary>The counters in one place, by name. It reads through to its table.</summary>
public sealed class Counters : IEnumerable<KeyValuePair<string, int>>
{
    private readonly TableHandle table;
    private readonly uint place;
    private readonly uint id;

    internal Counters(TableHandle table, uint place, uint id) =>
        (this.table, this.place, this.id) = (table, place, id);

    /// <summary>How many there are of a kind. Setting lays them out, without events.</summary>
    public int this[string counter]
    {
        get => Count(table.Find(counter));
        set =>
            rbk_mastery_set_counters(
                table, place, id, table.Intern(Argument.NotNull(counter)), value);
    }

    /// <summary>Goes through the kinds that are there, oldest first.</summary>
    public IEnumerator<KeyValuePair<string, int>> GetEnumerator() =>
        rbk_mastery_list_counters(table, place, id)
            .Select(name => KeyValuePair.Create(table.NameOf(name)!, Count(name)))
            .ToList()
            .GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private int Count(uint counter) => rbk_mastery_count_counters(table, place, id, counter);
}
