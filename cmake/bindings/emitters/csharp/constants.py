"""Enumerations, limits and the other constants."""

import re

from ...model import Group, Interface
from .docs import Docs
from .names import ENUMS, block, pascal


def enum(name: str, group: Group, docs: Docs) -> list[str]:
    members = [[*docs.summary(c.doc), f"{pascal(c.member)} = {c.value},"] for c in group.constants]
    if all(constant.value for constant in group.constants):
        members.insert(0, [*docs.summary("None, or the default."), "None = 0,"])
    flags = ["[Flags]"] if group.is_bits or name.endswith("Flags") else []
    return [*docs.summary(group.doc), *flags, *block(f"public enum {name}", *members)]


def enums(interface: Interface, names: dict[str, str], docs: Docs) -> list[list[str]]:
    return [enum(names[g.name], g, docs) for g in interface.groups if g.name in names]


def limits(interface: Interface, docs: Docs) -> list[str]:
    members = [
        [*docs.summary(number.doc), f"public const int {pascal(number.member)} = {number.value};"]
        for number in interface.numbers
        if not number.member.startswith("VERSION_")
    ]
    summary = docs.summary("The limits that every release allows.")
    return summary + block("public static class Limits", *members)


def built_in_names(interface: Interface, docs: Docs) -> list[str]:
    """Names are strings in C#, and each constant's comment has its text."""
    group = next(group for group in interface.groups if group.name == "name")
    members = []
    for constant in group.constants:
        text = re.findall("`(.*?)`", constant.doc)[0]
        declaration = f'public const string {pascal(constant.member)} = "{text}";'
        members.append([*docs.summary(constant.doc), declaration])
    return docs.summary(group.doc) + block("public static class Names", *members)


def leftovers(interface: Interface) -> list[str]:
    """The constants that the hand-written classes stand for."""
    members = [
        [f"internal const int {constant.name} = {constant.value};" for constant in group.constants]
        for group in interface.groups
        if group.name not in ENUMS and group.name != "name"
    ]
    return block("internal static class Constants", *members)
