namespace Rulebook.Interop;

/// <summary>A set of small numbers, which C holds with a bit for each.</summary>
internal static class Bits
{
    internal static uint Of(IEnumerable<int> positions) =>
        positions.Aggregate(0u, (bits, position) => bits | (1u << position));

    internal static ValueList<int> Positions(uint bits) =>
        bits == 0
            ? ValueList<int>.Empty
            : new(Enumerable.Range(0, 32).Where(position => ((bits >> position) & 1) != 0));
}
