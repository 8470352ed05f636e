namespace Rulebook.Mastery;

/// <summary>The rules that need no table.</summary>
public static class MasteryRules
{
    /// <summary>
    /// Says whether a champion of that full name unlocks a Bonus, as <c>Ciel, Loyal Valet</c> does
    /// <c>Ciel</c>.
    /// </summary>
    public static bool NameHasBonus(string champion, string bonus) =>
        rbk_name_has_bonus(champion, bonus) != 0;

    /// <summary>Returns the power that Servile Possessions adds for so many omens.</summary>
    public static int OmenPower(int omens) => rbk_omen_power(Argument.Unsigned(omens));

    /// <summary>Returns the cards that Servile Possessions draws for so many omens.</summary>
    public static int OmenDraws(int omens) => rbk_omen_draws(Argument.Unsigned(omens));

    /// <summary>Returns the next direction clockwise.</summary>
    public static Direction Clockwise(this Direction direction) =>
        (Direction)rbk_direction_clockwise((int)direction);

    /// <summary>Returns the opposite direction.</summary>
    public static Direction Opposite(this Direction direction) =>
        (Direction)rbk_direction_opposite((int)direction);

    /// <summary>Says whether two directions are a quarter turn apart.</summary>
    public static bool IsAdjacentTo(this Direction direction, Direction other) =>
        rbk_direction_is_adjacent((int)direction, (int)other) != 0;

    /// <summary>Returns what is true of every event of a kind.</summary>
    public static EventKindInfo GetInfo(this EventKind kind) => rbk_event_get_kind((int)kind);
}
