using System.Reflection;

namespace Rulebook.Tests;

/// <summary>A line for each public member, with all of it that a program could depend on.</summary>
internal static class PublicNames
{
    internal const BindingFlags Declared = BindingFlags.Public
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    // Every record has these.
    private static readonly string[] Routine =
        ["Equals", "GetHashCode", "op_Equality", "op_Inequality", "<Clone>$", "value__"];

    internal static IEnumerable<string> List() =>
        typeof(Game).Assembly.GetExportedTypes()
            .SelectMany(type => type.GetMembers(Declared)
                .Where(member => !Routine.Contains(member.Name))
                .Select(Describe)
                .OfType<string>()
                .Select(member => $"{type.FullName}.{member}"))
            .OrderBy(line => line, StringComparer.Ordinal);

    // A property is listed as its get and set methods.
    private static string? Describe(MemberInfo member) => member switch
    {
        // A limit may rise.
        FieldInfo field when field.DeclaringType == typeof(Limits) => field.Name,
        FieldInfo field => $"{field.Name} = {field.GetRawConstantValue()}",
        ConstructorInfo constructor => $"new({Parameters(constructor)})",
        MethodInfo method => $"{method.Name}({Parameters(method)}): "
            + (method.IsStatic ? "static " : "") + Name(method.ReturnType),
        _ => null,
    };

    private static string Parameters(MethodBase method) =>
        string.Join(", ", method.GetParameters().Select(Describe));

    private static string Describe(ParameterInfo parameter) =>
        $"{Name(parameter.ParameterType)} {parameter.Name}{(parameter.IsOptional ? "?" : "")}";

    private static string Name(Type type)
    {
        string arguments = string.Join(", ", type.GetGenericArguments().Select(Name));
        return arguments == "" ? type.Name : $"{type.Name.Split('`')[0]}<{arguments}>";
    }
}
