namespace Rulebook.Interop;

/// <summary>
/// Owns a native object. Threads may read it together, but one that changes it must be alone: a
/// call that would break this throws, and so cannot corrupt memory.
/// </summary>
internal abstract class Handle : SafeHandle
{
    private const int Writer = -1;

    private readonly string noun;

    // The number of readers, or Writer.
    private int users;

    protected Handle(IntPtr pointer, string noun)
        : base(IntPtr.Zero, ownsHandle: true)
    {
        this.noun = noun;
        SetHandle(pointer);
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>How many calls could have changed the object.</summary>
    internal int Writes { get; private set; }

    internal Hold Read()
    {
        Retain();
        for (int seen = Volatile.Read(ref users); seen != Writer; seen = Volatile.Read(ref users))
        {
            if (Interlocked.CompareExchange(ref users, seen + 1, seen) == seen)
                return new Hold(this, 1);
        }
        DangerousRelease();
        throw new InvalidOperationException($"Another thread is changing this {noun}.");
    }

    internal Hold Write()
    {
        Retain();
        if (Interlocked.CompareExchange(ref users, Writer, 0) == 0)
        {
            Writes++;
            return new Hold(this, Writer);
        }
        DangerousRelease();
        throw new InvalidOperationException($"Another thread is using this {noun}.");
    }

    private void Retain()
    {
        if (IsClosed)
            throw new ObjectDisposedException(noun);
        bool retained = false;
        DangerousAddRef(ref retained);
    }

    /// <summary>Keeps the object alive, even if it is disposed of meanwhile.</summary>
    internal readonly struct Hold(Handle owner, int share) : IDisposable
    {
        internal IntPtr Pointer => owner.handle;

        public void Dispose()
        {
            Interlocked.Add(ref owner.users, -share);
            owner.DangerousRelease();
        }
    }
}

internal sealed class GameHandle(IntPtr pointer) : Handle(pointer, "game")
{
    protected override bool ReleaseHandle()
    {
        Imports.rbk_game_free(handle);
        return true;
    }
}

internal sealed class SearchHandle(IntPtr pointer) : Handle(pointer, "search")
{
    protected override bool ReleaseHandle()
    {
        Imports.rbk_search_free(handle);
        return true;
    }
}

internal sealed class DeckHandle(IntPtr pointer) : Handle(pointer, "deck list")
{
    protected override bool ReleaseHandle()
    {
        Imports.rbk_deck_free(handle);
        return true;
    }
}

/// <summary>Owns something that has numbered names of its own.</summary>
internal abstract class NamingHandle(IntPtr pointer, string noun) : Handle(pointer, noun)
{
    internal string? NameOf(uint name) => name == 0 ? null : Spell(name);

    // Mono 6.8 lacks the indexer of ReadOnlySpan that .NET Standard declares, but has that of Span.
    internal ValueList<string> NamesOf(Span<ushort> names)
    {
        List<string>? spelled = null;
        foreach (ushort name in names)
        {
            if (name != 0)
                (spelled ??= new(names.Length)).Add(Spell(name));
        }
        return spelled is null ? ValueList<string>.Empty : new(spelled);
    }

    protected abstract string Spell(uint name);
}

internal sealed class CardsHandle(IntPtr pointer) : NamingHandle(pointer, "card text")
{
    protected override string Spell(uint name) => rbk_cards_spell_name(this, name);

    protected override bool ReleaseHandle()
    {
        Imports.rbk_cards_free(handle);
        return true;
    }
}
