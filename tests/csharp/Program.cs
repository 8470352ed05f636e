using System.Reflection;

namespace Rulebook.Tests;

/// <summary>
/// Runs each public method of each class named ...Tests, or those with the arguments in their name.
/// Start it from the project's root. The usual test frameworks would need NuGet's gallery.
/// </summary>
internal static class Program
{
    private static int Main(string[] arguments)
    {
        if (arguments is ["--names"])
        {
            Console.WriteLine(string.Join("\n", PublicNames.List()));
            return 0;
        }

        var tests = typeof(Program).Assembly.GetExportedTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Where(test => arguments.All(test.Name.Contains))
            .ToList();
        int failed = tests.Count(test => !Passes(test));
        Console.WriteLine($"{tests.Count - failed} passed, {failed} failed");
        return failed == 0 && tests.Count > 0 ? 0 : 1;
    }

    private static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.WriteLine(
                $"FAILED {test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
            return false;
        }
    }
}
