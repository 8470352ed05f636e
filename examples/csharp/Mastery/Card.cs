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
        };
    }

    /// <summary>Returns a card that has been laid out, with every field that this one sets.</summary>
    internal Card Over(Card laid) => laid with
    {
        Cost = GivenCost.Or(laid.Cost),
        Power = GivenPower.Or(laid.Power),
        Life = GivenLife.Or(laid.Life),
        Level = GivenLevel.Or(laid.Level),
        Tag = GivenTag.Or(laid.Tag),
        Element = GivenElement.Or(laid.Element),
        Types = GivenTypes.Or(laid.Types),
        Subtypes = GivenSubtypes.Or(laid.Subtypes),
        MasteryIcon = GivenMasteryIcon.Or(laid.MasteryIcon),
        DirectionIcons = GivenDirectionIcons.Or(laid.DirectionIcons),
    };
}
