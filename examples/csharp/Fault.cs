namespace Rulebook;

/// <summary>Why the library refused something, or a warning about a record that loaded.</summary>
public sealed record Fault
{
    private Fault(Status status, string reason, string message) =>
        (Status, Reason, Message) = (status, reason, message);

    /// <summary>The kind of failure; <see cref="Status.Ok"/> in a warning.</summary>
    public Status Status { get; }

    /// <summary>
    /// A stable key for the exact cause, such as <c>blocked</c>. Translate by it.
    /// </summary>
    public string Reason { get; }

    /// <summary>The cause as one English line. The wording may change.</summary>
    public string Message { get; }

    /// <summary>
    /// The id or index that it is about, or a square's number for <see cref="Board.SquareAt"/>.
    /// </summary>
    public int? Subject { get; private init; }

    /// <summary>Its line in a text, from 1; else 0.</summary>
    public int Line { get; private init; }

    /// <summary>Its column in characters, from 1; else 0.</summary>
    public int Column { get; private init; }

    /// <summary>Its offset in bytes of UTF-8, if it has a line.</summary>
    public int Offset { get; private init; }

    /// <summary>The message, after its line and column if it has them.</summary>
    public override string ToString() =>
        Line == 0 ? Message
        : Column == 0 ? $"{Line}: {Message}"
        : $"{Line}:{Column}: {Message}";

    /// <summary>It is the only cause for which a search's calls give that status alone.</summary>
    internal static Fault NotStarted =>
        new(Status.IllegalAction, "not-started", "the search has not been started");

    internal static unsafe Fault Of(rbk_error error) =>
        new((Status)error.status, Utf8.Decode(error.reason)!, Utf8.Decode(error.message)!)
        {
            Subject = error.subject == RBK_NONE ? null : error.subject,
            Line = (int)error.line,
            Column = (int)error.column,
            Offset = (int)error.offset,
        };

    /// <summary>
    /// For the calls that give only a status. Their arguments help to find the cause.
    /// </summary>
    internal static Fault Of(int status, string arguments)
    {
        string message = rbk_status_message(status)!;
        return new(
            (Status)status,
            rbk_status_key(status)!,
            arguments == "" ? message : $"{message} ({arguments})");
    }
}

/// <summary>The library refused a call, and changed nothing.</summary>
public sealed class RulebookException : Exception
{
    internal RulebookException(Fault fault)
        : base(fault.ToString()) => Fault = fault;

    /// <summary>All that is known of the cause.</summary>
    public Fault Fault { get; }

    /// <inheritdoc cref="Fault.Status"/>
    public Status Status => Fault.Status;

    /// <inheritdoc cref="Fault.Reason"/>
    public string Reason => Fault.Reason;
}
