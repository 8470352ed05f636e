namespace Rulebook.Mastery;

// Cards as text.
public sealed partial class Table
{
    /// <summary>
    /// Defines a text's masteries, so that players can gain them and deck lists refuse them.
    /// </summary>
    public void LoadMasteries(CardText text) =>
        rbk_mastery_load_masteries(handle, Argument.NotNull(text).Handle);

    /// <summary>
    /// Brings one definition and lays out nothing, so that a script can summon another text's
    /// token.
    /// </summary>
    public void LoadDefinition(CardText text, string name) =>
        rbk_mastery_load_definition(handle, Argument.NotNull(text).Handle, name);

    /// <summary>
    /// Lays out a card that a text defines, with its abilities. The table resolves it when it is
    /// pushed.
    /// </summary>
    public CardId AddCard(CardText text, string name, int owner, Zone zone = Zone.Deck) =>
        AddCard(text, name, new Card { Owner = owner, Zone = zone });

    /// <summary>
    /// Lays out a card that a text defines. What <paramref name="details"/> sets replaces the
    /// text's, even with 0, null or an empty list. Its flags are added.
    /// </summary>
    public CardId AddCard(CardText text, string name, Card details)
    {
        var id = (CardId)rbk_mastery_add_defined_card(
            handle, Argument.NotNull(text).Handle, name, Argument.NotNull(details).WithRealZeros());

        // The library has no way to be told of an empty name or list, so those are set afterwards.
        Card laid = GetCard(id), wanted = details.Over(laid);
        if (wanted != laid)
            SetCard(wanted);
        return id;
    }

    /// <summary>
    /// Returns what a card or mastery says for players. It is empty if the table lacks its text.
    /// </summary>
    public string GetSummary(string name) =>
        handle.Find(name) is not 0 and var known ? rbk_mastery_write_summary(handle, known) : "";

    /// <summary>
    /// Returns what to charge for a card or ability, and throws if it may not be activated.
    /// </summary>
    public int Quote(Entry entry) => rbk_mastery_quote(handle, entry);

    /// <summary>
    /// Returns why <see cref="Quote"/> would throw, or null if the card or ability may be
    /// activated.
    /// </summary>
    public Fault? CheckQuote(Entry entry) => rbk_mastery_quote_fault(handle, entry);

    /// <summary>
    /// Runs a script's command that is neither the host's nor an instruction. Step next.
    /// </summary>
    /// <param name="script">A text from <see cref="CardText.CompileScript"/>.</param>
    /// <param name="statement">The command's number.</param>
    /// <param name="x">The value of X.</param>
    /// <param name="firstTag">
    /// A statement of the host's in its block is handed off with this plus its number as the tag.
    /// </param>
    public void RunCommand(CardText script, int statement, int x = 0, int firstTag = 0) =>
        rbk_mastery_run_command(
            handle,
            Argument.NotNull(script).Handle,
            Argument.Unsigned(statement),
            x,
            (uint)firstTag);

    /// <summary>
    /// Applies the clauses of a script's `card`, `cards` or `set` to a card, to be laid out.
    /// </summary>
    /// <param name="script">A text from <see cref="CardText.CompileScript"/>.</param>
    /// <param name="statement">The command's number.</param>
    /// <param name="card">The card before the clauses.</param>
    /// <param name="meanings">What `you`, X and the like mean, as in a hand-off's event.</param>
    public Card FillCard(CardText script, int statement, Card card, TableEvent? meanings = null) =>
        rbk_mastery_fill_card(
            handle,
            Argument.NotNull(script).Handle,
            Argument.Unsigned(statement),
            meanings ?? new TableEvent(),
            card);

    /// <summary>
    /// Finds the card that a script means by a name, and throws if none or several fit.
    /// </summary>
    public CardId FindCard(string name) => (CardId)rbk_mastery_find_named_card(handle, name);

    /// <summary>Returns the tag that makes scripts call a card by a nickname.</summary>
    public int TagForNickname(string nickname) => handle.Intern(Argument.NotNull(nickname));
}
