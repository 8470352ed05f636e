"""Has clang read the public headers, and describes what it found."""

import json
import re
import subprocess
from os.path import commonprefix
from pathlib import Path
from typing import Any, get_args

from .model import Constant, Field, Function, Group, Interface, Parameter, Struct, Target, Type

Node = dict[str, Any]

TRAILING_COMMENT = re.compile(rb"[,;]?\s*(/\*\*<)")

# The enums have no names, so a group is called after its constants' common prefix. These are the
# groups for which that would be wrong, by their first constant.
GROUP_NAMES = {
    "RBK_OK": "status",
    "RBK_NONE": "side",
    "RBK_ONGOING": "result",
    "RBK_MOVE_REQUESTS": "move_flag",
    "RBK_NODE_MAIN_LINE": "node_flag",
    "RBK_PLANES_TURNED": "plane_flag",
    "RBK_BATCH_RESET": "batch_flag",
    "RBK_BOT_BEGINNER": "bot_level",
    "RBK_MAGISTER_MAGISTER": "magister_piece",
    "RBK_SASHAY_MASTER": "sashay_piece",
    "RBK_SASHAY_SASHAY": "sashay_kind",
    "RBK_DUEL_STATE_ITEMS": "state_column",
    "RBK_DUEL_PLAYER_DECK": "player_column",
    "RBK_DUEL_ITEM_KIND": "item_column",
    "RBK_DUEL_ITEM_KIND_CARD": "item_kind",
    "RBK_DUEL_MOVE_KIND": "move_column",
    "RBK_MASTERY_GUEST": "mastery_flag",
    "RBK_MASTERY_SPECTATOR": "mastery_viewer",
    "RBK_NORTH": "direction",
    "RBK_PASS": "option",
    "RBK_CARD_TOKEN": "card_flag",
    "RBK_ON_CARD": "place",
    "RBK_FLAG_TOGETHER": "event_flag",
    "RBK_CARDS_SCRIPT": "cards_flag",
    "RBK_STATEMENT_DEFINITION": "statement_flag",
}


def clang(source: bytes, *options: str) -> bytes:
    command = ["clang", "-x", "c", "-std=c11", "-ffreestanding", *options, "-"]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, check=True).stdout


def parse(source: bytes, target: Target = "x86_64") -> list[Node]:
    tree = clang(source, "-target", target, "-fsyntax-only", "-Xclang", "-ast-dump=json")
    return list(json.loads(tree)["inner"])


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def value_of(node: Node) -> int:
    """Return an enum constant's value, which clang may have wrapped in a cast."""
    return int(node["value"]) if node["kind"] == "ConstantExpr" else value_of(node["inner"][0])


def evaluate(source: bytes, expressions: list[str], target: Target) -> dict[str, int]:
    """Have clang work out constant expressions, by making an enum of them."""
    members = ", ".join(f"value{index} = {text}" for index, text in enumerate(expressions))
    enum = parse(source + f"enum {{ {members} }};".encode(), target)[-1]
    return dict(zip(expressions, map(value_of, enum["inner"]), strict=True))


class Reader:
    """Reads the headers as one preprocessed text, into which all of the tree's offsets point."""

    def __init__(self, include: Path) -> None:
        self.include = include
        self.source = self.preprocess("x86_64", "-C")
        macros = self.preprocess("x86_64", "-dM").decode()
        self.macros = dict(sorted(re.findall(r"(?m)^#define (RBK_\w+) (\d+)$", macros)))
        self.nodes = parse(self.source)
        types = {node["name"]: node["type"]["qualType"] for node in self.public("TypedefDecl")}
        self.aliases = {name: base for name, base in types.items() if base != f"struct {name}"}

    def preprocess(self, target: Target, *options: str) -> bytes:
        source = b"#include <rulebook/rulebook.h>"
        return clang(source, "-target", target, f"-I{self.include}", "-E", "-P", *options)

    def public(self, kind: str) -> list[Node]:
        return [n for n in self.nodes if n["kind"] == kind and n.get("name", "").startswith("rbk_")]

    def doc(self, node: Node) -> str:
        # Clang misses a trailing comment if its declaration takes two lines, so that comes first.
        end = node["range"]["end"]
        found = TRAILING_COMMENT.match(self.source, end["offset"] + end["tokLen"])
        comments = children(node, "FullComment")
        if found:
            start = found.start(1)
        elif comments:
            # Clang joins neighbouring comments, and only the last is about this node.
            start = self.source.rindex(b"/**", 0, comments[0]["range"]["end"]["offset"])
        else:
            return ""
        text = self.source[start + 3 : self.source.index(b"*/", start)].decode()
        return re.sub(r"\n *\* ?", "\n", text.removeprefix("<")).strip()

    def type(self, spelling: str) -> Type:
        if "(*)" in spelling:
            return Type(spelling, "function", "function", False, 1, 0)
        name = next(word for word in re.findall(r"\w+", spelling) if word != "const")
        length = int(spelling.partition("[")[2].rstrip("]") or 0)
        base = self.aliases.get(name, name)
        return Type(spelling, name, base, "const" in spelling, spelling.count("*"), length)

    def function(self, node: Node) -> Function:
        result = self.type(node["type"]["qualType"].partition("(")[0].strip())
        parameters = [
            Parameter(parameter["name"], self.type(parameter["type"]["qualType"]))
            for parameter in children(node, "ParmVarDecl")
        ]
        return Function(node["name"], result, parameters, self.doc(node))

    def structs(self) -> list[Struct]:
        nodes = [node for node in self.public("RecordDecl") if node.get("completeDefinition")]
        expressions = [f"sizeof({node['name']})" for node in nodes] + [
            f"__builtin_offsetof({node['name']}, {field['name']})"
            for node in nodes
            for field in children(node, "FieldDecl")
        ]
        targets: tuple[Target, ...] = get_args(Target)
        # `source` has x86-64's `size_t` and `uint64_t`, so each target preprocesses for itself.
        values = {
            target: evaluate(self.preprocess(target), expressions, target) for target in targets
        }

        def measure(expression: str) -> dict[Target, int]:
            return {target: values[target][expression] for target in targets}

        def struct(node: Node) -> Struct:
            fields = [
                Field(
                    field["name"],
                    self.type(field["type"]["qualType"]),
                    measure(f"__builtin_offsetof({node['name']}, {field['name']})"),
                    self.doc(field),
                )
                for field in children(node, "FieldDecl")
            ]
            return Struct(node["name"], fields, measure(f"sizeof({node['name']})"), self.doc(node))

        return [struct(node) for node in nodes]

    def constant(self, node: Node, prefix: str) -> Constant:
        member, doc = node["name"].removeprefix(prefix), self.doc(node)
        stated = re.match(r"`([a-z][a-z0-9-]*)`", doc)
        key = stated[1] if stated else member.lower().replace("_", "-")
        return Constant(node["name"], value_of(node), member, key, doc)

    def group(self, node: Node, functions: list[Function]) -> Group:
        members = children(node, "EnumConstantDecl")
        prefix = commonprefix([member["name"] for member in members]).rpartition("_")[0] + "_"
        name = GROUP_NAMES.get(members[0]["name"], prefix.removeprefix("RBK_").rstrip("_").lower())
        doc = self.doc(node)
        return Group(
            name,
            [self.constant(member, prefix) for member in members],
            is_bits="bits" in doc or "flags" in doc,
            key_function=next((f.name for f in functions if f.name == f"rbk_{name}_key"), None),
            doc=doc,
        )

    def interface(self) -> Interface:
        functions = [self.function(node) for node in self.public("FunctionDecl")]
        groups: dict[str, Group] = {}
        numbers = [
            Constant(name, int(value), name.removeprefix("RBK_"), "", "")
            for name, value in self.macros.items()
        ]
        for node in self.nodes:
            if node["kind"] != "EnumDecl":
                continue
            members = children(node, "EnumConstantDecl")
            first = members[0]["name"]
            if re.search("_(MAX|MIN)_", first):
                numbers += [self.constant(member, "RBK_") for member in members]
                continue
            group = self.group(node, functions)
            if not group.name or group.name in groups:
                raise SystemExit(f"The enum of {first} needs a name in GROUP_NAMES of {__file__}.")
            groups[group.name] = group

        structs = self.structs()
        complete = {struct.name for struct in structs}
        handles = [n["name"] for n in self.public("RecordDecl") if n["name"] not in complete]
        version = ".".join(self.macros[f"RBK_VERSION_{n}"] for n in ("MAJOR", "MINOR", "PATCH"))
        return Interface(
            version, self.aliases, handles, structs, list(groups.values()), numbers, functions
        )


def read_interface(include: Path) -> Interface:
    return Reader(include).interface()
