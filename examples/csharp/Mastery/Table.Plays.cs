namespace Rulebook.Mastery;

// Playing a card or ability with all its steps, and what a player can pay.
public sealed partial class Table
{
    /// <summary>
    /// Begins to play a card, or one of its abilities, with all its costs. Step next.
    /// </summary>
    public void Play(int player, CardId card, AbilityId ability = AbilityId.None) =>
        rbk_mastery_play(handle, Seat(player), (uint)card, (uint)ability);

    /// <summary>Returns why a player could not complete a play, or null if they could.</summary>
    public Fault? CheckPlay(int player, CardId card, AbilityId ability = AbilityId.None) =>
        rbk_mastery_check_play_fault(handle, Seat(player), (uint)card, (uint)ability);

    /// <summary>Lists every play that a player could complete, cards before abilities.</summary>
    public IReadOnlyList<(CardId Card, AbilityId Ability)> GetPlays(int player)
    {
        uint[] ids = rbk_mastery_list_plays(handle, Seat(player));
        return Enumerable.Range(0, ids.Length / 2)
            .Select(index => ((CardId)ids[2 * index], (AbilityId)ids[(2 * index) + 1]))
            .ToValueList();
    }

    /// <summary>Returns the speed that a card, or an activated ability, has now.</summary>
    public Speed GetSpeed(CardId card, AbilityId ability = AbilityId.None) =>
        (Speed)rbk_mastery_get_speed(handle, (uint)card, (uint)ability);

    /// <summary>Returns the greatest costs that a player could pay, perhaps for a card.</summary>
    public (int Reserve, int Memory) GetFunds(int player, CardId card = CardId.None) =>
        rbk_mastery_get_funds(handle, Seat(player), (uint)card);

    /// <summary>Says whether an element is enabled for a player.</summary>
    public bool IsEnabled(int player, string element)
    {
        uint seat = Seat(player);

        // A view takes no new name.
        return handle.Find(element) == 0 && Info.IsView
            ? element.Equals("Norm", StringComparison.OrdinalIgnoreCase)
            : Truth(rbk_mastery_is_enabled(handle, seat, handle.Intern(element)));
    }

    /// <summary>
    /// Returns why a card's elements keep a player from playing it, or null if they do not.
    /// </summary>
    public Fault? CheckElements(int player, CardId card) =>
        rbk_mastery_check_elements_fault(handle, Seat(player), (uint)card);

    /// <summary>
    /// Returns how many more levels the next Spell card that a player activates this turn has.
    /// </summary>
    public int GetEmpowerment(int player) => rbk_mastery_empowerment(handle, Seat(player));
}
