using System.Collections.ObjectModel;

namespace Rulebook.Interop;

/// <summary>
/// A list that compares and prints by its items, so that a record that holds it does too.
/// </summary>
internal sealed class ValueList<T>(IEnumerable<T> items) : ReadOnlyCollection<T>([.. items])
{
    internal static ValueList<T> Empty { get; } = new([]);

    public override bool Equals(object? other) =>
        other is ValueList<T> list && this.SequenceEqual(list);

    public override int GetHashCode() => this.Aggregate(0, HashCode.Combine);

    public override string ToString() => $"[{string.Join(", ", this)}]";
}

internal static class ValueList
{
    internal static ValueList<T> ToValueList<T>(this IEnumerable<T> items) => new(items);
}
