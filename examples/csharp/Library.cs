namespace Rulebook;

/// <summary>What belongs to no one game.</summary>
public static class Library
{
    /// <summary>The version of the native library, such as <c>1.2.0</c>.</summary>
    public static string Version => rbk_version_string()!;

    /// <summary>Says which game a save or record is of, and which of the two it is.</summary>
    public static (GameSystem System, StorageFormat Format) Peek(ReadOnlySpan<byte> bytes)
    {
        var (system, format) = rbk_peek(bytes, 0);
        return ((GameSystem)system, (StorageFormat)format);
    }
}
