using System.Runtime.CompilerServices;

namespace Rulebook.Tests;

internal static class Assertions
{
    internal static void That(bool condition, [CallerLineNumber] int line = 0) =>
        Equal(true, condition, line);

    internal static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
            throw new InvalidOperationException(
                $"line {line}: expected <{expected}>, but got <{actual}>");
    }

    /// <summary>Compares a list with its items as they print, parted by spaces.</summary>
    internal static void Lists<T>(
        string expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
        Equal(expected, string.Join(" ", actual), line);

    internal static void Same<T>(
        IEnumerable<T> expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
        Lists(string.Join(" ", expected), actual, line);

    internal static void Mentions(string part, string text, [CallerLineNumber] int line = 0) =>
        Equal(part, text.Contains(part, StringComparison.Ordinal) ? part : text, line);

    internal static T Throws<T>(Action action, [CallerLineNumber] int line = 0)
        where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new InvalidOperationException($"line {line}: expected {typeof(T).Name}");
    }

    internal static Fault Refuses(Status status, Action action, [CallerLineNumber] int line = 0)
    {
        var refusal = Throws<RulebookException>(action, line);
        Equal(status, refusal.Status, line);
        return refusal.Fault;
    }
}
