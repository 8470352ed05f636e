using System.Security.Cryptography;

namespace Rulebook;

/// <summary>
/// Random numbers that are the same on every platform. They are predictable: not for keys.
/// </summary>
public sealed class SeededRandom(long seed)
{
    /// <summary>Starts from a seed that nobody can guess.</summary>
    public SeededRandom()
        : this(SecretSeed())
    {
    }

    /// <summary>The seed from which a new generator would go on as this one does.</summary>
    public long State => (long)Cell[0];

    internal ulong[] Cell { get; } = [(ulong)seed];

    /// <summary>Returns a uniform number below <paramref name="bound"/>; 0 if that is 0.</summary>
    public int Next(int bound) => (int)rbk_random_below(Cell, Argument.Unsigned(bound));

    /// <summary>Returns the bits of a seed; without one, bits that nobody can guess.</summary>
    internal static ulong BitsOf(long? seed) => (ulong)(seed ?? SecretSeed());

    internal static long SecretSeed()
    {
        Span<byte> bytes = stackalloc byte[sizeof(long)];
        RandomNumberGenerator.Fill(bytes);
        return BitConverter.ToInt64(bytes);
    }
}
