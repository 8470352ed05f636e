"""A module for each language.

Each has `emit(interface: Interface) -> dict[str, str]`, which returns the text of its files by
their paths from the project's root. Each file starts with `NOTICE` in a comment.
"""

NOTICE = "Generated from the C headers by cmake/bindings/generate. Do not edit."
