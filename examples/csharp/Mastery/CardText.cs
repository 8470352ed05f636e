namespace Rulebook.Mastery;

/// <summary>
/// Cards written as text and compiled once. It never changes, so tables and threads may share it. A
/// table copies what it needs, and so outlives it.
/// </summary>
public sealed class CardText : IDisposable
{
    private static readonly Lazy<CardText> Compiled = new(() => Compile(ShippedText));

    private CardText(CardsHandle handle) => Handle = handle;

    /// <summary>
    /// The printed cards that come with the package. All share them, so disposing does nothing.
    /// </summary>
    public static CardText Shipped => Compiled.Value;

    /// <summary>The text of <see cref="Shipped"/>, to add cards of your own to or to edit.</summary>
    public static string ShippedText =>
        string.Join("\n", ShippedFiles.Names("cards").Select(ReadShipped));

    /// <summary>Each form of the language: its group, its pattern and a summary.</summary>
    public static IReadOnlyList<(string Group, string Pattern, string Summary)> Forms =>
        Lines(rbk_cards_write_forms())
            .Select(line => line.Split('\t'))
            .Select(parts => (parts[0], parts[1], parts[2]))
            .ToValueList();

    /// <summary>The names of the cards and masteries that it defines, in order.</summary>
    public IReadOnlyList<string> Names =>
        rbk_cards_list_definitions(Handle)
            .Select(statement => rbk_cards_write_name(Handle, statement))
            .ToValueList();

    internal CardsHandle Handle { get; }

    /// <summary>
    /// Compiles definitions of cards and masteries. A fault has its line and column.
    /// </summary>
    public static CardText Compile(string text) => new(rbk_cards_compile(Utf8.Encode(text), 0));

    /// <summary>Compiles the contents of a file of definitions.</summary>
    public static CardText Compile(ReadOnlySpan<byte> bytes) => new(rbk_cards_compile(bytes, 0));

    /// <summary>
    /// Compiles a script, which may also hold commands for <see cref="Table.RunCommand"/>.
    /// </summary>
    public static CardText CompileScript(string text) =>
        new(rbk_cards_compile(Utf8.Encode(text), RBK_CARDS_SCRIPT));

    /// <summary>Returns the number of the statement that defines a name, or null.</summary>
    public int? Find(string name) =>
        rbk_cards_find(Handle, name) is not 0 and var statement ? (int)statement : null;

    /// <summary>Reads what is printed on a card. It throws for a mastery.</summary>
    public PrintedCard GetCard(string name) => new(rbk_cards_get_card(Handle, Definition(name)));

    /// <summary>
    /// Returns the lines that tell players what a card or mastery does. There may be none.
    /// </summary>
    public string GetSummary(string name) => rbk_cards_write_summary(Handle, Definition(name));

    /// <summary>
    /// Lists all the statements. They count from 1, and each is followed by those of its block.
    /// </summary>
    public IReadOnlyList<Statement> GetStatements()
    {
        List<Statement> statements = [];
        while (rbk_cards_get_statement_fault(Handle, (uint)statements.Count + 1) is null)
            statements.Add(GetStatement(statements.Count + 1));
        return statements;
    }

    /// <summary>Reads a statement, with its text and its words.</summary>
    public Statement GetStatement(int number) =>
        rbk_cards_get_statement(Handle, Argument.Unsigned(number)) with
        {
            Number = number,
            Text = rbk_cards_write_text(Handle, (uint)number),
            Words = Lines(rbk_cards_write_words(Handle, (uint)number)).ToValueList(),
            Slots = Lines(rbk_cards_write_slots(Handle, (uint)number))
                .Select(line => line.Split('\t')[0]).ToValueList(),
        };

    /// <summary>Frees the text now, without waiting for the garbage collector.</summary>
    public void Dispose()
    {
        if (!Compiled.IsValueCreated || this != Shipped)
            Handle.Dispose();
    }

    private static string ReadShipped(string name) => ShippedFiles.Read("cards", name);

    private static string[] Lines(string text) =>
        text.Split('\n', StringSplitOptions.RemoveEmptyEntries);

    private uint Definition(string name) =>
        (uint?)Find(name) ?? throw new KeyNotFoundException($"The text does not define {name}.");
}

public sealed partial record Statement
{
    /// <summary>Its own number.</summary>
    public int Number { get; internal init; }

    /// <summary>The statement with its block, as it stands in the text.</summary>
    public string Text { get; internal init; } = "";

    /// <summary>Its words. One that was in quotes starts with a quote.</summary>
    public IReadOnlyList<string> Words { get; internal init; } = ValueList<string>.Empty;

    /// <summary>For each word, the slot of the host's that it fills, or the empty text.</summary>
    public IReadOnlyList<string> Slots { get; internal init; } = ValueList<string>.Empty;
}
