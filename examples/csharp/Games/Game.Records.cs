namespace Rulebook;

// Records, saves, tags and annotations.
public abstract partial class Game
{
    /// <summary>Tags such as <c>White</c> and <c>Event</c>, which every viewer sees.</summary>
    public Tags Tags => new(Handle);

    /// <summary>What was doubtful in the record that the game was loaded from.</summary>
    public IReadOnlyList<Fault> Warnings =>
        Enumerable.Range(0, (int)rbk_game_warning_count(Handle))
            .Select(index => Fault.Of(rbk_game_get_warning(Handle, (uint)index)))
            .ToValueList();

    /// <summary>Whether the game has any comment, glyph or variation.</summary>
    public bool HasAnnotations => rbk_game_has_annotations(Handle) != 0;

    /// <summary>Makes a game from a save, or from the first record of a PGN file.</summary>
    /// <param name="bytes">The contents of the file.</param>
    /// <param name="assumed">
    /// The game of a record that names none, which is otherwise refused.
    /// </param>
    public static Game Load(ReadOnlySpan<byte> bytes, GameSystem assumed = GameSystem.None)
    {
        rbk_bookmark start = default;
        return Adopt(rbk_read_game(bytes, ref start, (int)assumed));
    }

    /// <summary>Makes a game from the first record of a PGN text.</summary>
    /// <param name="pgn">The text itself, and not the name of a file.</param>
    /// <param name="assumed">
    /// The game of a record that names none, which is otherwise refused.
    /// </param>
    public static Game FromPgn(string pgn, GameSystem assumed = GameSystem.None) =>
        Load(Utf8.Encode(pgn), assumed);

    /// <summary>
    /// Writes the game as PGN. A record that keeps a secret back loads as that viewer's view.
    /// </summary>
    public string ToPgn(Viewer viewer) => rbk_game_write_record(Handle, (int)viewer);

    /// <summary>
    /// Writes the game as PGN with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public string ToPgn() => ToPgn(UnnamedViewer);

    /// <summary>
    /// Writes all of the game as compact bytes. A save that keeps a secret back loads as a view.
    /// </summary>
    public byte[] Save(Viewer viewer) => rbk_game_write_save(Handle, (int)viewer);

    /// <summary>
    /// Writes the game as compact bytes with no viewer, which a running game of Sashay refuses
    /// unless it is a view.
    /// </summary>
    public byte[] Save() => Save(UnnamedViewer);

    /// <summary>
    /// Replaces everything in this game, options and tags included, by a save of the same kind.
    /// </summary>
    public void Restore(ReadOnlySpan<byte> save) => rbk_game_load_save(Handle, save);

    /// <summary>Replaces everything in this game by the first record of a PGN text.</summary>
    public void RestorePgn(string pgn)
    {
        nuint offset = 0;
        rbk_game_load_record(Handle, Utf8.Encode(pgn), ref offset);
    }

    /// <summary>
    /// Returns a node of the game's tree. In the main line its number is its ply: 0 is the start.
    /// </summary>
    public GameNode GetNode(int number)
    {
        _ = rbk_game_get_node(Handle, number);
        return new(this, number);
    }

    /// <summary>Deletes every comment, glyph, variation and warning.</summary>
    public void ClearAnnotations() => rbk_game_clear_annotations(Handle);
}
