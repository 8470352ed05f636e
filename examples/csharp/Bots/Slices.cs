using System.Diagnostics;

namespace Rulebook;

/// <summary>How both kinds of search think until it is time to stop.</summary>
/// <param name="think">Thinks for one slice, and says whether the search is done.</param>
internal readonly struct Slices(Func<bool> think)
{
    internal void For(TimeSpan time)
    {
        var clock = Stopwatch.StartNew();
        Until(() => clock.Elapsed >= time);
    }

    internal void Until(CancellationToken cancellation) =>
        Until(() => cancellation.IsCancellationRequested);

    /// <summary>Thinks to the end on a thread of the pool, and throws if cancelled.</summary>
    internal async Task RunAsync(CancellationToken cancellation)
    {
        var slices = this;
        await Task.Run(() => slices.Until(cancellation), cancellation).ConfigureAwait(false);
        cancellation.ThrowIfCancellationRequested();
    }

    private void Until(Func<bool> isTimeToStop)
    {
        bool isDone;
        do
            isDone = think();
        while (!isDone && !isTimeToStop());
    }
}
