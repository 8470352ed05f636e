namespace Rulebook.Mastery;

// Ids are enumerations so that one kind cannot be passed for another. Cast one to store or send it.

/// <summary>A card on a table. In a view it is the card's alias.</summary>
public enum CardId : uint
{
    /// <summary>No card, or one that the viewer cannot see.</summary>
    None,
}

/// <summary>An ability or effect on a table.</summary>
public enum AbilityId : uint
{
    /// <summary>No ability.</summary>
    None,
}

/// <summary>Something that waits, is on the stack, or is resolving.</summary>
public enum EntryId : uint
{
    /// <summary>No entry.</summary>
    None,
}

/// <summary>One gaining of a mastery.</summary>
public enum MasteryId : uint
{
    /// <summary>No mastery.</summary>
    None,
}
