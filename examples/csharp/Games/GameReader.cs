namespace Rulebook;

/// <summary>Goes through a file of games, of either kind. A faulty game spoils no other.</summary>
/// <param name="bytes">The contents of the file.</param>
/// <param name="assumed">The game of a record that names none, which is otherwise refused.</param>
public sealed class GameReader(ReadOnlyMemory<byte> bytes, GameSystem assumed = GameSystem.None)
{
    private rbk_bookmark bookmark;

    /// <summary>Whether nothing is left to read.</summary>
    public bool AtEnd => Offset == bytes.Length;

    /// <summary>The games that have been read, refused or skipped.</summary>
    public int GamesPassed => (int)bookmark.games;

    /// <summary>Where the next game is read from, in bytes.</summary>
    public int Offset => (int)bookmark.offset;

    /// <summary>The line of that place, from 1.</summary>
    public int Line => (int)bookmark.lines + 1;

    /// <summary>Its column in characters, from 1.</summary>
    public int Column => (int)bookmark.columns + 1;

    /// <summary>The last game that was passed, as it stands in the file.</summary>
    public ReadOnlyMemory<byte> LastRecord =>
        bytes[(int)bookmark.record_start..(int)bookmark.record_end];

    /// <summary>
    /// Reads the next game. A faulty one throws, and the next call goes on after it.
    /// </summary>
    public Game Read()
    {
        try
        {
            return Game.Adopt(rbk_read_game(bytes.Span, ref bookmark, (int)assumed));
        }
        catch (RulebookException refusal) when (refusal.Status != Status.OutOfMemory)
        {
            Skip();
            throw;
        }
    }

    /// <summary>
    /// Reads each game that is left. After an exception, a second call goes on with the next.
    /// </summary>
    public IEnumerable<Game> ReadAll()
    {
        while (!AtEnd)
            yield return Read();
    }

    /// <summary>Passes a game without loading it.</summary>
    public void Skip() => rbk_skip_game(bytes.Span, ref bookmark);
}
