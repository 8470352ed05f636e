"""Prints the installed package's public names, each callable with its parameters.

A release is recorded with: python tests/python/names.py >tests/abi/MAJOR.MINOR/python.txt
"""

import importlib
import inspect
import pkgutil
import re
from enum import Enum

import rulebook

OPERATORS = re.compile(r"__(call|len|iter|index|getitem|setitem|str)__")


def parameters(function):
    """Return them in order. Each that only goes by keyword starts with a dot."""
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "."}
    listed = []
    for parameter in inspect.signature(function).parameters.values():
        default = getattr(parameter.default, "__name__", None) or repr(parameter.default)
        default = "" if parameter.default is parameter.empty else f"={default}"
        if parameter.name not in ("self", "_cls"):
            listed.append(marks.get(parameter.kind.name, "") + parameter.name + default)
    return listed


def members(kind):
    for base in kind.__mro__:
        if base.__module__.startswith("rulebook"):
            for name in (*vars(base), *inspect.get_annotations(base)):
                if not name.startswith("_") or OPERATORS.fullmatch(name):
                    yield name, getattr(kind, name, None)


def describe(value):
    if isinstance(value, Enum):
        return [f"={value.value}"]
    if inspect.isclass(value):
        made_by = value.__new__ if issubclass(value, tuple) else value.__init__
        return [] if issubclass(value, Enum | int) else parameters(made_by)
    return parameters(value) if inspect.isfunction(value) or inspect.ismethod(value) else []


def public_names(left_out=()):
    found = (module.name for module in pkgutil.iter_modules(rulebook.__path__, "rulebook."))
    names = {}
    for path in ("rulebook", *(name for name in found if "._" not in name)):
        if path in left_out:
            continue
        module = importlib.import_module(path)
        for name in getattr(module, "__all__", filter(str.isupper, dir(module))):
            value = getattr(module, name)
            names[f"{path}.{name}"] = describe(value)
            if inspect.isclass(value):
                names |= {f"{path}.{name}.{key}": describe(item) for key, item in members(value)}
    return names


if __name__ == "__main__":
    for name, details in sorted(public_names().items()):
        print(name, *details)
