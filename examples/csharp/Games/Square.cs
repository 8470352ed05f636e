namespace Rulebook;

/// <summary>A square. Files and ranks count from 0, so a1 is (0, 0).</summary>
public readonly record struct Square(int File, int Rank)
{
    /// <summary>Reads a name such as <c>c3</c>, in either case.</summary>
    /// <exception cref="FormatException">It is no such name.</exception>
    public static Square Parse(string name) =>
        TryParse(Argument.NotNull(name), out var square)
            ? square
            : throw new FormatException($"\"{name}\" is not a square such as c3.");

    /// <summary>Reads a name such as <c>c3</c>, and says whether it was one.</summary>
    public static bool TryParse(string? name, out Square square)
    {
        square = default;
        if (name?.Trim().ToLowerInvariant() is not [>= 'a' and <= 'z', >= '1' and <= '9'] text)
            return false;
        square = new(text[0] - 'a', text[1] - '1');
        return true;
    }

    /// <summary>Its name, such as <c>c3</c>.</summary>
    public override string ToString() =>
        File is >= 0 and < 26 && Rank >= 0
            ? $"{(char)('a' + File)}{Rank + 1}"
            : $"({File}, {Rank})";
}
