using System.Runtime.CompilerServices;

namespace Rulebook.Interop;

/// <summary>
/// Refuses what C could not be told, before a conversion turns it into something else.
/// </summary>
internal static class Argument
{
    internal static T NotNull<T>(
        T? value, [CallerArgumentExpression(nameof(value))] string name = "")
        where T : class => value ?? throw new ArgumentNullException(name.TrimStart('@'));

    internal static uint Unsigned(
        int value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        (uint)Within(value, uint.MaxValue, name);

    internal static ulong Unsigned(
        long value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        Within(value, ulong.MaxValue, name);

    /// <summary>For where the library would take 0 to mean its default.</summary>
    internal static uint Positive(
        int value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        value > 0
            ? (uint)value
            : throw new ArgumentOutOfRangeException(name, value, "Count from 1.");

    internal static ulong Within(long value, ulong most, string name)
    {
        if (value < 0)
            throw new ArgumentOutOfRangeException(name, value, "It cannot be negative.");
        if ((ulong)value > most)
            throw new ArgumentOutOfRangeException(name, value, $"It cannot be over {most}.");
        return (ulong)value;
    }

    /// <summary>Some queries answer any number at all, and would hide a mistaken cast.</summary>
    internal static int Side(PlayerSide side) =>
        side is PlayerSide.White or PlayerSide.Black
            ? (int)side
            : throw new ArgumentOutOfRangeException(nameof(side), side, "It is no side.");
}
