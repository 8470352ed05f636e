namespace Rulebook.Mastery;

// Laying out and reading cards, counters and abilities. Laying out logs and triggers nothing.
public sealed partial class Table
{
    /// <summary>
    /// Lays out a card at the end of its zone, so a deck is laid out from the top.
    /// </summary>
    public CardId AddCard(Card card) =>
        (CardId)rbk_mastery_add_card(handle, Argument.NotNull(card).ToLayOut());

    /// <summary>
    /// Changes the card that has its id, as in <c>SetCard(GetCard(id) with { Damage = 2 })</c>.
    /// </summary>
    public void SetCard(Card card) =>
        rbk_mastery_set_card(handle, Argument.NotNull(card).ToLayOut(CostOf(card.Id)));

    /// <summary>Reads a card, with its base stats. The host reads even a face-down one.</summary>
    public Card GetCard(CardId card) => rbk_mastery_get_card(handle, (uint)card);

    /// <summary>Works out a card's stats as they are now.</summary>
    public CardStats GetStats(CardId card) => rbk_mastery_get_stats(handle, (uint)card);

    /// <summary>Says whether a card is face up and has a type, class, subtype or element.</summary>
    public bool HasTrait(CardId card, string trait) =>
        rbk_mastery_card_is(handle, (uint)card, handle.Find(trait)) != 0;

    /// <summary>Says whether a card has a working keyword, printed or given.</summary>
    public bool HasKeyword(CardId card, string keyword) => HasKeyword(card, keyword, out _);

    /// <summary>
    /// Says whether a card has a working keyword, and gives its number, such as the 2 of Retort 2.
    /// </summary>
    public bool HasKeyword(CardId card, string keyword, out int amount)
    {
        (int found, amount) = rbk_mastery_has_keyword(handle, (uint)card, handle.Find(keyword));
        return Truth(found);
    }

    /// <summary>
    /// Returns the card that a viewer now knows by an id of their view, or
    /// <see cref="CardId.None"/>.
    /// </summary>
    public CardId FindCard(int viewer, CardId alias) =>
        (CardId)rbk_mastery_find_card(
            handle, viewer == Spectator ? Spectator : Seat(viewer), (uint)alias);

    /// <summary>
    /// Returns how many cards a player has in a zone. A view knows this of hidden zones too.
    /// </summary>
    public int CountCards(int player, Zone zone) =>
        (int)rbk_mastery_count_cards(handle, Seat(player), (uint)zone);

    /// <summary>Lists a zone: a deck from the top, and others by arrival.</summary>
    public IReadOnlyList<CardId> GetCards(int player, Zone zone) =>
        rbk_mastery_list_cards(handle, Seat(player), (uint)zone).As<CardId>();

    /// <summary>
    /// Returns the object that a card with Link is linked to, or <see cref="CardId.None"/>.
    /// </summary>
    public CardId GetLinkedObject(CardId card) =>
        (CardId)rbk_mastery_linked_object(handle, (uint)card);

    /// <summary>
    /// Lists the hidden cards that a view's viewer keeps track of. The host's table has none.
    /// </summary>
    public IReadOnlyList<KnownCard> GetKnownCards() =>
        Enumerable.Range(0, (int)rbk_mastery_count_known_cards(handle))
            .Select(index => rbk_mastery_get_known_card(handle, (uint)index))
            .ToValueList();

    /// <summary>Seeds all that the table does at random, so that nobody can guess it.</summary>
    public void SetSeed() => SetSeed(SeededRandom.SecretSeed());

    /// <summary>Seeds all that the table does at random. Keep it secret from the players.</summary>
    public void SetSeed(long seed) => rbk_mastery_set_seed(handle, (ulong)seed);

    /// <summary>Shuffles a main deck into an order that nobody can guess.</summary>
    public void Shuffle(int player) => Shuffle(player, SeededRandom.SecretSeed());

    /// <summary>Shuffles a main deck, the same way for the same seed on every platform.</summary>
    public void Shuffle(int player, long seed) =>
        rbk_mastery_shuffle(handle, Seat(player), (ulong)seed);

    /// <summary>Returns the counters on a card.</summary>
    public Counters CountersOn(CardId card) => new(handle, RBK_ON_CARD, (uint)card);

    /// <summary>
    /// Returns the counters on a gained mastery; if it is lost, as last known. They cannot be set.
    /// </summary>
    public Counters CountersOn(MasteryId mastery) => new(handle, RBK_ON_MASTERY_ID, (uint)mastery);

    /// <summary>Returns the counters on the mastery that a player has.</summary>
    public Counters CountersOnMastery(int player) => new(handle, RBK_ON_MASTERY, Seat(player));

    /// <summary>
    /// Returns the counters that a card had before its latest change of zone. They cannot be set.
    /// </summary>
    public Counters LastKnownCountersOn(CardId card) => new(handle, RBK_ON_LAST_KNOWN, (uint)card);

    /// <summary>
    /// Adds an ability or effect. One that joins a mastery's definition gets no id.
    /// </summary>
    public AbilityId AddAbility(Ability ability) =>
        (AbilityId)rbk_mastery_add_ability(handle, ability);

    /// <summary>Removes an ability or effect. Its entries stay on the stack.</summary>
    public void RemoveAbility(AbilityId ability) =>
        rbk_mastery_remove_ability(handle, (uint)ability);

    /// <summary>Reads an ability. A shield's amount is what remains of it.</summary>
    public Ability GetAbility(AbilityId ability) => rbk_mastery_get_ability(handle, (uint)ability);

    /// <summary>
    /// Says whether an ability works now: it is in its zone, unlocked, and not lost.
    /// </summary>
    public bool IsActive(AbilityId ability) =>
        Truth(rbk_mastery_ability_is_active(handle, (uint)ability));

    /// <summary>
    /// Lists the abilities that a card has now, without those that are locked or lost.
    /// </summary>
    public IReadOnlyList<AbilityId> GetAbilities(CardId card) =>
        rbk_mastery_list_card_abilities(handle, (uint)card).As<AbilityId>();

    /// <summary>Lists the abilities of a player's mastery, locked or not.</summary>
    public IReadOnlyList<AbilityId> GetMasteryAbilities(int player) =>
        rbk_mastery_list_mastery_abilities(handle, Seat(player)).As<AbilityId>();

    /// <summary>Lists the effects that a player controls and no card or mastery has.</summary>
    public IReadOnlyList<AbilityId> GetEffects(int player) =>
        rbk_mastery_list_effects(handle, Seat(player)).As<AbilityId>();

    /// <summary>An id that is no card's is left for the caller's next call to refuse.</summary>
    private int CostOf(CardId card) =>
        rbk_mastery_get_card_fault(handle, (uint)card) is null ? GetCard(card).Cost : 0;

    /// <summary>
    /// Reads a yes or no that the table had to work out. It gives -1 if that passed a limit.
    /// </summary>
    private static bool Truth(int answer) =>
        answer < 0 ? throw new RulebookException(Fault.Of((int)Status.Limit, "")) : answer != 0;
}
