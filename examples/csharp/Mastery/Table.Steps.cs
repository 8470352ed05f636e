namespace Rulebook.Mastery;

// Running the table, and serving its stops.
public sealed partial class Table
{
    /// <summary>
    /// Where the table stands, without running it. A view shows the host's stops as busy.
    /// </summary>
    public Stop CurrentStop => WithDetails(rbk_mastery_get_stop(handle));

    /// <summary>The decision that waits for an answer, if any.</summary>
    public Decision? Decision
    {
        get
        {
            var decision = rbk_mastery_get_decision(handle);
            if (decision.Kind == DecisionKind.None)
                return null;
            bool isSecret = Info is { IsView: true } view && view.Viewer != decision.Player;
            uint[] options = isSecret ? [] : rbk_mastery_list_options(handle);
            return decision with
            {
                Text = rbk_mastery_describe_decision(handle),
                Options = ToChoices(options),
                OptionTexts = options
                    .Select((_, index) => rbk_mastery_describe_option(handle, (uint)index))
                    .ToValueList(),
            };
        }
    }

    /// <summary>The latest answer, to be read at the stop after your own question.</summary>
    public IReadOnlyList<Choice> LastAnswer => ToChoices(rbk_mastery_list_answer(handle));

    /// <summary>
    /// Runs the table to its next stop. One that has not been served is reported again.
    /// </summary>
    public Stop Step() => WithDetails(rbk_mastery_step(handle));

    /// <summary>
    /// Yields each stop, for the loop to serve, until the table is idle or the game is over.
    /// Nothing runs until it is enumerated. To wait for a player, leave the loop and come back
    /// later.
    /// </summary>
    /// <exception cref="InvalidOperationException">
    /// The loop went on without serving a stop, and would never end.
    /// </exception>
    public IEnumerable<Stop> Stops()
    {
        while (Step() is { Kind: not (StopKind.Idle or StopKind.GameOver) } stop)
        {
            if (stop.Kind == StopKind.Busy)
                continue;
            int writes = handle.Writes;
            yield return stop;
            if (stop.Kind != StopKind.Limit && handle.Writes == writes)
                throw new InvalidOperationException(
                    $"The table stopped for {stop.Kind}, and that was not served.");
        }
    }

    /// <summary>Answers the decision with from its least to its most options. Step next.</summary>
    public void Answer(int player, IEnumerable<Choice> options) =>
        rbk_mastery_answer(handle, Argument.Unsigned(player), ToNumbers(options));

    /// <summary>Answers the decision with one option. Step next.</summary>
    public void Answer(int player, Choice option) =>
        rbk_mastery_choose(handle, Argument.Unsigned(player), option.Value);

    /// <summary>Returns the option that stands for a name, where a name is asked for.</summary>
    public Choice ChoiceFor(string name) => new(handle.Intern(Argument.NotNull(name)));

    /// <summary>
    /// Asks a question of your own: in your resolutions, at a target stop, or on an idle table.
    /// </summary>
    public void Ask(Decision question) =>
        rbk_mastery_ask(handle, question, ToNumbers(Argument.NotNull(question).Options));

    /// <summary>
    /// Serves <see cref="StopKind.Confirm"/>. A trigger that is vetoed leaves no trace.
    /// </summary>
    public void Confirm(bool triggers) => rbk_mastery_confirm(handle, triggers ? 1 : 0);

    /// <summary>
    /// Serves <see cref="StopKind.Target"/>. With <see cref="CardId.None"/> the entry is dropped.
    /// </summary>
    public void SetTarget(CardId card) => rbk_mastery_set_target(handle, (uint)card);

    /// <summary>
    /// Serves a replacement, request or hand-off with its action as it is to be, or as it turned
    /// out.
    /// </summary>
    public void Reply(TableEvent action) => rbk_mastery_reply(handle, action);

    /// <summary>
    /// Serves a replacement, request or hand-off, and leaves its action as it is.
    /// </summary>
    public void Reply() => Reply(rbk_mastery_get_stop_event(handle));

    private static ValueList<Choice> ToChoices(uint[] numbers) =>
        new(numbers.Select(number => new Choice(number)));

    private static uint[] ToNumbers(IEnumerable<Choice> options) =>
        [.. Argument.NotNull(options).Select(option => option.Value)];

    private Stop WithDetails(Stop stop) => stop.Kind switch
    {
        StopKind.Idle => stop,
        StopKind.Decision => stop with { Decision = Decision },
        _ => stop with { Event = UnlessNone(rbk_mastery_get_stop_event(handle)) },
    };
}
