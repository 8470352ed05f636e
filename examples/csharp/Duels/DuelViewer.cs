namespace Rulebook.Mastery;

/// <summary>
/// Who looks at a duel. Pass player 1 or 2, <see cref="Viewer.Spectator"/> or
/// <see cref="Viewer.Referee"/>. The default value is the spectator, who learns no secret.
/// </summary>
public readonly record struct DuelViewer
{
    /// <summary>The player; 0 for the spectator or the referee.</summary>
    public int Player { get; private init; }

    /// <summary>Whether it is the referee, who knows every secret.</summary>
    public bool IsReferee { get; private init; }

    /// <summary>Player 1 or 2.</summary>
    public static implicit operator DuelViewer(int player) =>
        new() { Player = (int)Argument.Positive(player) };

    /// <summary>The spectator or the referee.</summary>
    public static implicit operator DuelViewer(Viewer viewer) =>
        viewer is Viewer.Spectator or Viewer.Referee
            ? new() { IsReferee = viewer == Viewer.Referee }
            : throw new ArgumentException("The players of a duel are 1 and 2.", nameof(viewer));
}
