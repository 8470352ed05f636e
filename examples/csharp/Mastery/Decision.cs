namespace Rulebook.Mastery;

public sealed partial record Decision
{
    /// <summary>
    /// What may be chosen. It is empty in other players' views, and when asking yes or no.
    /// </summary>
    public IReadOnlyList<Choice> Options { get; init; } = ValueList<Choice>.Empty;

    /// <summary>Each option in a few English words.</summary>
    public IReadOnlyList<string> OptionTexts { get; internal init; } = ValueList<string>.Empty;

    /// <summary>The decision as one English line.</summary>
    public string Text { get; internal init; } = "";

    /// <summary>
    /// An answer that is always legal. It passes or declines where that is allowed.
    /// </summary>
    public IReadOnlyList<Choice> DefaultAnswer => Options.Take(Least).ToValueList();
}

/// <summary>
/// An option of a decision, whose kind says how to read it. Pass a card, an entry, an ability, a
/// direction, a number or a truth value wherever one is wanted.
/// </summary>
public readonly record struct Choice(uint Value)
{
    /// <summary>Passes Opportunity.</summary>
    public static Choice Pass => new(RBK_PASS);

    /// <summary>Declines.</summary>
    public static Choice No => new(RBK_NO);

    /// <summary>Accepts.</summary>
    public static Choice Yes => new(RBK_YES);

    /// <summary>The option as a card.</summary>
    public CardId Card => (CardId)Value;

    /// <summary>The option as a waiting trigger, or an entry of the stack.</summary>
    public EntryId Entry => (EntryId)Value;

    /// <summary>The option as a replacement effect, or a way to play a card.</summary>
    public AbilityId Ability => (AbilityId)Value;

    /// <summary>The option as a direction; <see cref="Direction.None"/> declines.</summary>
    public Direction Direction => (Direction)Value;

    /// <summary>The option as a mode or a number.</summary>
    public int Number => (int)Value;

    /// <summary>Yes or no.</summary>
    public static implicit operator Choice(bool yes) => yes ? Yes : No;

    /// <summary>A mode or a number.</summary>
    public static implicit operator Choice(int number) => new((uint)number);

    /// <summary>A card.</summary>
    public static implicit operator Choice(CardId card) => new((uint)card);

    /// <summary>A waiting trigger.</summary>
    public static implicit operator Choice(EntryId entry) => new((uint)entry);

    /// <summary>A replacement effect.</summary>
    public static implicit operator Choice(AbilityId ability) => new((uint)ability);

    /// <summary>A direction.</summary>
    public static implicit operator Choice(Direction direction) => new((uint)direction);

    /// <summary>Its number.</summary>
    public override string ToString() => $"{Number}";
}
