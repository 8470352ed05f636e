namespace Rulebook.Mastery;

// Who may attack whom and with what, and who may retaliate.
public sealed partial class Table
{
    /// <summary>Lists the objects that may declare an attack now.</summary>
    public IReadOnlyList<CardId> GetAttackers() => rbk_mastery_list_attackers(handle).As<CardId>();

    /// <summary>Lists the objects that must attack before the main phase ends.</summary>
    public IReadOnlyList<CardId> GetCompelled() => rbk_mastery_list_compelled(handle).As<CardId>();

    /// <summary>
    /// Returns why an attack may not be declared, or null if it may. What is left out is still to
    /// be chosen. For an attack with no weapon, give the attacker as the weapon.
    /// </summary>
    public Fault? CheckAttack(
        CardId attacker, CardId target = CardId.None, CardId weapon = CardId.None) =>
        rbk_mastery_check_attack_fault(handle, (uint)attacker, (uint)weapon, (uint)target);

    /// <summary>
    /// Returns the reserve that an attack costs, and throws if <see cref="CheckAttack"/> refuses.
    /// </summary>
    public int QuoteAttack(
        CardId attacker, CardId target = CardId.None, CardId weapon = CardId.None) =>
        rbk_mastery_check_attack(handle, (uint)attacker, (uint)weapon, (uint)target);

    /// <summary>Lists the weapons with which an object may attack now.</summary>
    public IReadOnlyList<CardId> GetWeapons(CardId attacker) =>
        rbk_mastery_list_weapons(handle, (uint)attacker).As<CardId>();

    /// <summary>
    /// Lists what an object may attack now. The weapon is as in <see cref="CheckAttack"/>.
    /// </summary>
    public IReadOnlyList<CardId> GetAttackTargets(CardId attacker, CardId weapon = CardId.None) =>
        rbk_mastery_list_attack_targets(handle, (uint)attacker, (uint)weapon).As<CardId>();

    /// <summary>
    /// Returns why a unit may not retaliate against the attack under way, or null if it may.
    /// </summary>
    public Fault? CheckRetaliation(CardId unit) =>
        rbk_mastery_check_retaliation_fault(handle, (uint)unit);

    /// <summary>Lists the cards that are loaded into an object.</summary>
    public IReadOnlyList<CardId> GetLoaded(CardId card) =>
        rbk_mastery_list_loaded(handle, (uint)card).As<CardId>();
}
