using System.Collections;

namespace Rulebook;

/// <summary>A game's tags, in order. The case of a name does not count.</summary>
public sealed class Tags : IEnumerable<KeyValuePair<string, string>>
{
    private readonly GameHandle game;

    internal Tags(GameHandle game) => this.game = game;

    /// <summary>A tag's value, or null if there is none. Setting null removes it.</summary>
    public string? this[string name]
    {
        get => rbk_game_tag(game, name);
        set => rbk_game_set_tag(game, name, value);
    }

    /// <summary>Goes through the tags as they are now, so the loop may change them.</summary>
    public IEnumerator<KeyValuePair<string, string>> GetEnumerator()
    {
        List<KeyValuePair<string, string>> tags = [];
        for (uint index = 0; rbk_game_tag_name(game, index) is { } name; index++)
        {
            if (this[name] is { } value)
                tags.Add(new(name, value));
        }
        return tags.GetEnumerator();
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
