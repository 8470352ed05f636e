using System.Runtime.CompilerServices;
using System.Text;

namespace Rulebook.Interop;

internal static class Utf8
{
    // Half of a surrogate pair throws, where the usual encoder would quietly change the text.
    private static readonly UTF8Encoding Strict = new(false, throwOnInvalidBytes: true);

    internal static byte[] Encode(
        string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        Strict.GetBytes(Argument.NotNull(text, name));

    internal static byte[] Terminate(
        string text, [CallerArgumentExpression(nameof(text))] string name = "") =>
        Argument.NotNull(text, name).Contains('\0')
            ? throw new ArgumentException("The text holds a NUL, which would cut it short.", name)
            : Strict.GetBytes(text + '\0');

    internal static string Decode(ReadOnlySpan<byte> terminated) =>
        Encoding.UTF8.GetString(terminated[..terminated.IndexOf((byte)0)]);

    internal static unsafe string? Decode(byte* terminated) =>
        terminated == null ? null : Marshal.PtrToStringUTF8((IntPtr)terminated);
}
