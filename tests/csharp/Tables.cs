namespace Rulebook.Tests;

/// <summary>What the tests of the mastery table share.</summary>
internal static class Tables
{
    internal static CardId Champion(this Table table, int owner, string name = "Spirit of Fire") =>
        table.AddCard(new()
        {
            Name = name,
            Owner = owner,
            Zone = Zone.Field,
            Types = [Names.Champion],
            Life = 20,
            Power = 1,
        });

    internal static CardId Ally(this Table table, int owner, Zone zone = Zone.Field) =>
        table.AddCard(new()
        {
            Name = "Wisp",
            Owner = owner,
            Zone = zone,
            Types = [Names.Ally],
            Life = 3,
            Power = 2,
        });

    /// <summary>A table with both champions, and a mastery for the first player.</summary>
    internal static (Table Table, CardId Mine, CardId Theirs) Seated(
        string champion = "Spirit of Wind",
        string? mastery = null,
        TableFlags flags = TableFlags.AutoPass)
    {
        var table = new Table(flags);
        table.SetPlayer(1, new() { Mastery = mastery });
        return (table, table.Champion(1, champion), table.Champion(2));
    }

    /// <summary>Acts, and expects no stop on the way.</summary>
    internal static void Do(this Table table, TableEvent action)
    {
        table.Act(action);
        Equal(StopKind.Idle, table.Step().Kind);
    }

    internal static TableEvent Logged(this Table table, EventKind kind) =>
        table.GetLog().Last(logged => logged.Kind == kind);
}
