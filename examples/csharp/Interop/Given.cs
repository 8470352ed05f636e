namespace Rulebook.Interop;

/// <summary>
/// A record's field that remembers whether it was set, so that an explicit 0 or null can be told
/// from one that was left out. Records still compare by the value alone.
/// </summary>
internal readonly record struct Given<T>(T Value, bool IsSet = true)
{
    public bool Equals(Given<T> other) => EqualityComparer<T>.Default.Equals(Value, other.Value);

    public override int GetHashCode() => HashCode.Combine(Value);

    internal T Or(T otherwise) => IsSet ? Value : otherwise;
}
