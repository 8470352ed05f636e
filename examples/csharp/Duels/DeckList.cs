namespace Rulebook.Mastery;

/// <summary>
/// A deck list, read as players export or type it and checked against the Standard format. It never
/// changes, so duels and threads may share it.
/// </summary>
public sealed class DeckList : IDisposable
{
    private DeckList(DeckHandle handle, CardText cards) => (Handle, Cards) = (handle, cards);

    /// <summary>The names that <see cref="Shipped"/> takes.</summary>
    public static IReadOnlyList<string> ShippedNames => ShippedFiles.Names("decks");

    /// <summary>The cards that it was read with.</summary>
    public CardText Cards { get; }

    /// <summary>The list's title, which may be empty.</summary>
    public string Title => rbk_deck_write_title(Handle);

    /// <summary>Its cards, in the order of the list. An unreadable line makes no row.</summary>
    public IReadOnlyList<DeckRow> Rows =>
        Enumerable.Range(0, (int)rbk_deck_count_rows(Handle))
            .Select(index => rbk_deck_get_row(Handle, (uint)index) with
            {
                Name = rbk_deck_write_name(Handle, (uint)index),
            })
            .ToValueList();

    /// <summary>Each fault with its line, those of a whole part last.</summary>
    public IReadOnlyList<Fault> Faults =>
        Enumerable.Range(0, (int)rbk_deck_count_faults(Handle))
            .Select(index => Fault.Of(rbk_deck_get_fault(Handle, (uint)index)))
            .ToValueList();

    internal DeckHandle Handle { get; }

    /// <summary>
    /// Reads a list, even one with faults. Its names are looked up in <paramref name="cards"/>,
    /// which are by default <see cref="CardText.Shipped"/>.
    /// </summary>
    public static DeckList Read(string list, CardText? cards = null) =>
        Read(Utf8.Encode(list), cards);

    /// <summary>Reads the contents of a file with a list.</summary>
    public static DeckList Read(ReadOnlySpan<byte> bytes, CardText? cards = null)
    {
        cards ??= CardText.Shipped;
        return new(rbk_deck_read(cards.Handle, bytes), cards);
    }

    /// <summary>Reads one of the lists that come with the package.</summary>
    public static DeckList Shipped(string name, CardText? cards = null) =>
        Read(ShippedFiles.Read("decks", Argument.NotNull(name)), cards);

    /// <summary>Returns the first of the <see cref="Faults"/>, or null if there is none.</summary>
    public Fault? Check() => rbk_deck_check_fault(Handle);

    /// <summary>Returns how many cards are in a part. Every copy counts.</summary>
    public int Count(DeckPart part = DeckPart.Main) =>
        (int)rbk_deck_count_cards(Handle, (uint)part);

    /// <summary>Frees the list now, without waiting for the garbage collector.</summary>
    public void Dispose() => Handle.Dispose();
}

public sealed partial record DeckRow
{
    /// <summary>The card's name, as its definition spells it.</summary>
    public string Name { get; internal init; } = "";
}
