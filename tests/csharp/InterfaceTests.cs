using System.Diagnostics;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Rulebook.Tests;

/// <summary>The binding covers the whole C interface, and keeps what it has released.</summary>
public static class InterfaceTests
{
    private const BindingFlags Declared =
        PublicNames.Declared | BindingFlags.NonPublic;

    private static readonly Assembly Binding = typeof(Game).Assembly;

    public static void Every_function_can_be_reached_from_a_public_member()
    {
        var reached = Reached();
        var functions = Internal("Imports").GetMethods(Declared);

        // Two of these are rbk_game_free() by other names, and .NET splits text itself.
        Lists(
            "rbk_magister_free rbk_sashay_free rbk_space_length",
            functions.Where(function => !reached.Contains(function))
                .Select(function => function.Name)
                .OrderBy(name => name, StringComparer.Ordinal));
    }

    public static void Every_field_can_be_reached_from_a_public_member()
    {
        var reached = Reached();
        var unreached = Binding.GetTypes()
            .Where(type => type.Name.StartsWith("rbk_", StringComparison.Ordinal))
            .Where(type => type.Name != "rbk_allocator") // It is a callback.
            .SelectMany(type => type.GetFields(Declared))
            .Where(field => field.Name is not ("reserved" or "hint") && !reached.Contains(field))
            .Select(field => $"{field.DeclaringType.Name}.{field.Name}");

        // MoveInfo has these in its Move and its Captures.
        string[] restated = ["from", "to", "captured", "captured_piece"];
        Same(restated.Select(name => $"rbk_move_info.{name}"), unreached);
    }

    public static void Every_constant_outside_the_generated_enumerations_is_used()
    {
        string source = string.Concat(
            Directory.EnumerateFiles("examples/csharp", "*.cs", SearchOption.AllDirectories)
                .Where(path => !path.Contains("Generated", StringComparison.Ordinal))
                .Select(File.ReadAllText));
        var names = Internal("Constants").GetFields(Declared).Select(field => field.Name);
        Lists("", names.Where(name => !Regex.IsMatch(source, $@"\b{name}\b")));
    }

    public static void Every_member_of_an_enumeration_is_named_after_its_key()
    {
        var misnamed =
            from method in typeof(Keys).GetMethods(BindingFlags.Public | BindingFlags.Static)
            from object value in Enum.GetValues(method.GetParameters()[0].ParameterType)
            let key = (string)method.Invoke(null, [value])
            where $"{value}" != "None"
                && !key.Replace("-", "").Equals($"{value}", StringComparison.OrdinalIgnoreCase)
            select $"{value}={key}";
        Lists("WhiteWins=white BlackWins=black", misnamed);
    }

    public static void The_built_in_names_are_the_tables()
    {
        using var view = new Table().View(Table.Spectator);

        // A view takes no new name, and gives a known one back as it spells it.
        foreach (var field in typeof(Names).GetFields())
        {
            string name = (string)field.GetRawConstantValue();
            var shouted = new TableEvent
            {
                Kind = EventKind.Custom,
                Label = name.ToUpperInvariant(),
            };
            Mentions(name, view.Describe(shouted));
        }
    }

    public static void The_two_halves_have_one_version() =>
        Equal(Library.Version, Binding.GetName().Version.ToString(3));

    public static void Only_the_released_names_that_the_changelog_lists_have_changed()
    {
        var records = Directory.GetFiles("tests/abi", "csharp.txt", SearchOption.AllDirectories);
        That(records.Length > 0);
        foreach (string record in records)
        {
            string release = Path.GetFileName(Path.GetDirectoryName(record));
            using var check = Process.Start(
                new ProcessStartInfo("tests/abi/listed-breaks", $"C# {release}")
                {
                    UseShellExecute = false,
                    RedirectStandardInput = true,
                    RedirectStandardOutput = true,
                });

            // The changelog names a member without its result.
            foreach (string line in File.ReadLines(record).Except(PublicNames.List()))
                check.StandardInput.WriteLine(line.Split(':')[0]);
            check.StandardInput.Close();
            Equal("", check.StandardOutput.ReadToEnd());
            check.WaitForExit();
            Equal(0, check.ExitCode);
        }
    }

    private static Type Internal(string name) =>
        Binding.GetType($"Rulebook.Interop.{name}", throwOnError: true);

    /// <summary>
    /// Follows the compiled code from the public members, and from the overrides that the runtime
    /// calls.
    /// </summary>
    private static HashSet<MemberInfo> Reached()
    {
        var members = Binding.GetTypes()
            .SelectMany(type => type.GetMembers(Declared))
            .Where(member => member is MethodBase or FieldInfo)
            .ToDictionary(member => member.MetadataToken);
        var reached = new HashSet<MemberInfo>();

        void Visit(MemberInfo member)
        {
            if (!reached.Add(member))
                return;

            // An instruction names a member by a four-byte token, which little else resembles.
            byte[] code = (member as MethodBase)?.GetMethodBody()?.GetILAsByteArray() ?? [];
            for (int offset = 0; offset + 4 <= code.Length; offset++)
            {
                if (members.TryGetValue(BitConverter.ToInt32(code, offset), out var named))
                    Visit(named);
            }
        }

        foreach (var method in members.Values.OfType<MethodBase>())
        {
            bool isPublic = method.IsPublic && method.DeclaringType.IsVisible;
            if (isPublic || method.IsVirtual || method.Name == ".cctor")
                Visit(method);
        }
        return reached;
    }
}
