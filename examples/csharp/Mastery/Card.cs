namespace Rulebook.Mastery;

// A card as the details of a defined one. The library takes any 0 there for the printed value.
public sealed partial record Card
{
    /// <summary>
    /// Marks each stat that was set to 0 as a real 0. A card that was read from a table has every
    /// field set, and its flags already say which stats it has.
    /// </summary>
    internal Card WithRealZeros()
    {
        static int Real(Given<int> stat) => stat is (0, true) ? RBK_ZERO_STAT : stat.Value;

        return Alias != CardId.None ? this : this with
        {
            Cost = Real(GivenCost),
            Power = Real(GivenPower),
            Life = Real(GivenLife),
            Level = Real(GivenLevel),

            // Without this it would come to the field with the counters of its printed durability.
            Durability = GivenDurability is (null, true) ? 0 : Durability,
        };
    }

    /// <summary>
    /// Returns the card as the library takes it for laying out. A cost that was set to 0 is a real
    /// 0, but a card that was read from a table has that cost even if it has none.
    /// </summary>
    internal Card ToLayOut(int costBefore = 0) => this with
    {
        Cost = GivenCost is (0, true) && (Alias == CardId.None || costBefore != 0)
            ? RBK_ZERO_STAT
            : Cost,
        Printed = GivenDurability is (null, true) ? Printed & ~Printed.Durability : Printed,
    };

    /// <summary>Returns a card that has been laid out, with every field that this one sets.</summary>
    internal Card Over(Card laid) => laid with
    {
        Cost = GivenCost.Or(laid.Cost),
        Power = GivenPower.Or(laid.Power),
        Life = GivenLife.Or(laid.Life),
        Level = GivenLevel.Or(laid.Level),
        Durability = GivenDurability.Or(laid.Durability),
        Speed = GivenSpeed.Or(laid.Speed),
        Back = GivenBack.Or(laid.Back),
        MoreElements = GivenMoreElements.Or(laid.MoreElements),
        Classes = GivenClasses.Or(laid.Classes),
        Tag = GivenTag.Or(laid.Tag),
        Element = GivenElement.Or(laid.Element),
        Types = GivenTypes.Or(laid.Types),
        Subtypes = GivenSubtypes.Or(laid.Subtypes),
        MasteryIcon = GivenMasteryIcon.Or(laid.MasteryIcon),
        DirectionIcons = GivenDirectionIcons.Or(laid.DirectionIcons),
    };
}

public sealed partial record CardStats
{
    /// <summary>Returns one stat, or null if the card lacks it.</summary>
    public int? Find(Stat stat) => !Stats.HasFlag(stat) ? null : stat switch
    {
        Stat.Power => Power,
        Stat.Life => Life,
        Stat.Cost => Cost,
        Stat.Level => Level,
        Stat.Price => Price,
        Stat.Reserve => Reserve,
        Stat.Memory => Memory,
        Stat.Durability => Durability,
        _ => throw new ArgumentOutOfRangeException(nameof(stat), stat, "Name exactly one stat."),
    };
}
