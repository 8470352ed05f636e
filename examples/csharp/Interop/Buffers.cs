namespace Rulebook.Interop;

internal static class Buffers
{
    /// <summary>Enough for most answers, so that they take one call.</summary>
    internal const int FirstCapacity = 256;

    /// <summary>Makes room if the call asked for more, and says whether to call again.</summary>
    internal static bool Grow<T>(int status, ref Span<T> buffer, nuint needed)
    {
        if ((Status)status != Status.ShortBuffer)
            return false;
        buffer = new T[needed];
        return true;
    }

    /// <summary>
    /// Returns what to pin. Debian's Mono cannot pin a read-only span itself, and an empty one
    /// would pin as null, which the library takes for a missing argument.
    /// </summary>
    internal static ref T Start<T>(ReadOnlySpan<T> items) =>
        ref MemoryMarshal.GetReference(items.IsEmpty ? new T[1] : items);

    internal static T[] As<T>(this uint[] numbers)
        where T : struct, Enum => MemoryMarshal.Cast<uint, T>(numbers).ToArray();
}
