namespace Rulebook.Interop;

/// <summary>The files of examples/cards and examples/decks, which the assembly carries.</summary>
internal static class ShippedFiles
{
    internal static ValueList<string> Names(string folder) =>
        typeof(ShippedFiles).Assembly.GetManifestResourceNames()
            .Select(path => path.Split('/'))
            .Where(parts => parts[0] == folder)
            .Select(parts => parts[1])
            .OrderBy(name => name, StringComparer.Ordinal)
            .ToValueList();

    internal static string Read(string folder, string name)
    {
        using var reader = new StreamReader(
            typeof(ShippedFiles).Assembly.GetManifestResourceStream($"{folder}/{name}")
            ?? throw new ArgumentException(
                $"{name} is not one of: {string.Join(", ", Names(folder))}.", nameof(name)));
        return reader.ReadToEnd();
    }
}
