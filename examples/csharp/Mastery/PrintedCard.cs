namespace Rulebook.Mastery;

/// <summary>What a <c>define card</c> prints. A stat that the card lacks is null.</summary>
public sealed record PrintedCard
{
    private const Printed Costs = Printed.Cost | Printed.Reserve | Printed.Memory | Printed.X;

    private readonly Card card;

    internal PrintedCard(Card card) => this.card = card;

    /// <inheritdoc cref="Card.Name"/>
    public string Name => card.Name!;

    /// <inheritdoc cref="Card.Types"/>
    public IReadOnlyList<string> Types => card.Types;

    /// <inheritdoc cref="Card.Classes"/>
    public IReadOnlyList<string> Classes => card.Classes;

    /// <inheritdoc cref="Card.Subtypes"/>
    public IReadOnlyList<string> Subtypes => card.Subtypes;

    /// <inheritdoc cref="Card.Element"/>
    public string? Element => card.Element;

    /// <inheritdoc cref="Card.MoreElements"/>
    public IReadOnlyList<string> MoreElements => card.MoreElements;

    /// <inheritdoc cref="Card.Cost"/>
    public int? Cost => Stat(card.Cost, (card.Printed & Costs) != 0);

    /// <inheritdoc cref="Card.Power"/>
    public int? Power => Stat(card.Power, card.Flags.HasFlag(CardFlags.HasPower));

    /// <summary>Its life.</summary>
    public int? Life => Stat(card.Life, card.Flags.HasFlag(CardFlags.HasLife));

    /// <inheritdoc cref="Card.Level"/>
    public int? Level => Stat(card.Level, card.Types.Contains(Names.Champion));

    /// <inheritdoc cref="Card.Durability"/>
    public int? Durability => card.Durability;

    /// <inheritdoc cref="Card.Speed"/>
    public Speed Speed => card.Speed;

    /// <inheritdoc cref="Card.Printed"/>
    public Printed Printed => card.Printed;

    /// <inheritdoc cref="Card.Flags"/>
    public CardFlags Flags => card.Flags;

    /// <inheritdoc cref="Card.Back"/>
    public string? Back => card.Back;

    /// <inheritdoc cref="Card.Tag"/>
    public int Tag => card.Tag;

    /// <inheritdoc cref="Card.MasteryIcon"/>
    public string? MasteryIcon => card.MasteryIcon;

    /// <inheritdoc cref="Card.DirectionIcons"/>
    public Direction DirectionIcons => card.DirectionIcons;

    private static int? Stat(int value, bool isThere) => value != 0 || isThere ? value : null;
}
