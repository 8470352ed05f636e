namespace Rulebook.Tests;

/// <summary>Games that several tests start from.</summary>
internal static class Games
{
    internal const string WhiteSetup = "DDDSDD/1D2D1/M4M";
    internal const string BlackSetup = "m4m/1d2d1/ddsddd";

    internal static Square At(string name) => Square.Parse(name);

    internal static Sashay NewSashay(string blackSetup = BlackSetup)
    {
        var game = new Sashay();
        game.SetUp(PlayerSide.White, WhiteSetup);
        game.SetUp(PlayerSide.Black, blackSetup);
        return game;
    }

    internal static Game[] OneOfEach() => [new Magister(), NewSashay()];

    internal static T After<T>(this T game, string moves)
        where T : Game
    {
        foreach (string move in moves.Split(' '))
            game.Play(move);
        return game;
    }

    internal static byte[] Golden(string name) => File.ReadAllBytes($"tests/data/golden/{name}");

    /// <summary>The rows of a table in tests/data, without its heading.</summary>
    internal static IEnumerable<string[]> Rows(string name) =>
        File.ReadLines($"tests/data/{name}.tsv").Skip(1).Select(line => line.Split('\t'));
}
