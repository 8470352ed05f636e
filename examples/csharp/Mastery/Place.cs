namespace Rulebook.Mastery;

/// <summary>
/// What an event is from or to: by its kind a zone, directions or a kind of event. Assign one of
/// those, and compare with one: <c>logged.To == Zone.Banishment</c>.
/// </summary>
public readonly record struct Place
{
    /// <summary>A number of the host's, for a custom event.</summary>
    public Place(int number)
        : this(Holds.None, number)
    {
    }

    private Place(Holds holds, int number) =>
        (Holds, Number) = (number == 0 ? Holds.None : holds, number);

    /// <summary>Which sort of thing it is.</summary>
    public Holds Holds { get; }

    /// <summary>Its number; 0 for nothing.</summary>
    public int Number { get; }

    /// <summary>The zone, if it is one.</summary>
    public Zone? Zone => Holds == Holds.Zone ? (Zone)Number : null;

    /// <summary>The direction or directions, if it is those.</summary>
    public Direction? Direction => Holds == Holds.Direction ? (Direction)Number : null;

    /// <summary>The kind of event, if it is one.</summary>
    public EventKind? Event => Holds == Holds.Event ? (EventKind)Number : null;

    /// <summary>A zone as a place.</summary>
    public static implicit operator Place(Zone zone) => new(Holds.Zone, (int)zone);

    /// <summary>Directions as a place.</summary>
    public static implicit operator Place(Direction direction) =>
        new(Holds.Direction, (int)direction);

    /// <summary>A kind of event as a place.</summary>
    public static implicit operator Place(EventKind kind) => new(Holds.Event, (int)kind);

    /// <summary>The name or number of what it holds.</summary>
    public override string ToString() => $"{Zone ?? Direction ?? Event ?? (object)Number}";

    internal static Place Of(ushort number, EventKind kind, string property) =>
        number == 0 ? default : new(Expected(kind, property), number);

    /// <summary>
    /// Zones and directions share their numbers, so the library could not tell a mix-up.
    /// </summary>
    internal int NumberFor(EventKind kind, string property)
    {
        var expected = Number == 0 ? Holds.None : Expected(kind, property);
        return expected == Holds.None || expected == Holds
            ? Number
            : throw new ArgumentException(
                $"For {kind} it takes a value of {expected}, which {this} is not.", property);
    }

    // An ability that is about no event, such as a silence, names zones.
    private static Holds Expected(EventKind kind, string property) =>
        kind == EventKind.None ? Holds.Zone
        : property == nameof(TableEvent.From) ? kind.GetInfo().From
        : kind.GetInfo().To;
}
