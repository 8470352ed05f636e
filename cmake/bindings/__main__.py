"""Writes the generated files, or says which of them are stale."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from . import emitters
from .headers import read_interface

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(emitters.__path__)]
    parser = argparse.ArgumentParser(prog="cmake/bindings/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if stale")
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help=", ".join(known))
    arguments = parser.parse_args()
    for language in set(arguments.languages) - set(known):
        parser.error(f"{language} is not one of: {', '.join(known)}")

    interface = read_interface(ROOT / "include")
    status = 0
    for language in arguments.languages or known:
        emitter = importlib.import_module(f"{emitters.__name__}.{language}")
        for name, text in emitter.emit(interface).items():
            path = ROOT / name
            if path.exists() and path.read_text("utf-8") == text:
                continue
            if arguments.check:
                print(f"{name} is stale. Run cmake/bindings/generate.", file=sys.stderr)
                status = 1
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8", newline="\n")
                print(f"Wrote {name}")
    return status


if __name__ == "__main__":
    sys.exit(main())
