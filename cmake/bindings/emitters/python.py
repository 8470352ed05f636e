"""Python: the declarations from which cffi makes the extension module."""

from collections.abc import Iterator

from ..model import Interface, Type
from . import NOTICE


def declare(type: Type, name: str) -> str:
    if type.name == "function":
        return type.spelling.replace("(*)", f"(*{name})")
    if type.length:
        return f"{type.name} {name}[{type.length}]"
    return f"{type.spelling} {name}".replace("* ", "*")


def declarations(interface: Interface) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield from (f"typedef {base} {name};" for name, base in interface.aliases.items())
    yield from (f"typedef struct {name} {name};" for name in interface.handles)
    yield from (f"#define {constant.name} {constant.value}" for constant in interface.constants)
    for struct in interface.structs:
        yield f"typedef struct {struct.name} {{"
        yield from (f"    {declare(field.type, field.name)};" for field in struct.fields)
        yield f"}} {struct.name};"
    for function in interface.functions:
        parameters = ", ".join(declare(each.type, each.name) for each in function.parameters)
        yield f"{declare(function.result, function.name)}({parameters or 'void'});"


def emit(interface: Interface) -> dict[str, str]:
    return {"examples/python/binding/declarations.cdef": "\n".join(declarations(interface)) + "\n"}
