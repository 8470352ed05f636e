namespace Rulebook.Mastery;

public sealed partial record Stop
{
    /// <summary>What is asked, at <see cref="StopKind.Decision"/>.</summary>
    public Decision? Decision { get; internal init; }

    /// <summary>The action to reply to, or the event that triggered the entry or ability.</summary>
    public TableEvent? Event { get; internal init; }
}
