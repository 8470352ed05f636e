"""Turns the headers' comments into the XML comments that editors show."""

import html
import re
import textwrap

from ...model import Interface
from .names import ENUMS, RECORDS, pascal


class Docs:
    def __init__(self, interface: Interface) -> None:
        self.links = dict(RECORDS)
        for struct in interface.structs:
            if record := RECORDS.get(struct.name):
                for field in struct.fields:
                    self.links[f"{struct.name}::{field.name}"] = f"{record}.{pascal(field.name)}"
        for group in interface.groups:
            if owner := (ENUMS | {"name": "Names"}).get(group.name):
                self.links |= {c.name: f"{owner}.{pascal(c.member)}" for c in group.constants}
        for number in interface.numbers:
            self.links[number.name] = f"Limits.{pascal(number.member)}"

    def link(self, match: re.Match[str]) -> str:
        target = self.links.get(match[1])
        # A NUL stands for the space until the lines have been wrapped.
        return f'<see\0cref="{target}"/>' if target else f"<c>{match[1]}</c>"

    def summary(self, doc: str) -> list[str]:
        """Return a comment of the first paragraph. Later ones hold tables, which editors mangle."""
        text = html.escape(doc.partition("\n\n")[0].replace("*Out:* ", ""), quote=False)
        text = re.sub(r"@ref\s+(\w+)", r"`\1` in the C reference", text)
        text = re.sub(r"`(.*?)`", r"<c>\1</c>", text.replace("\n", " "))
        text = re.sub(r"(?:::)?\b((?:RBK|rbk)_\w+(?:::\w+)?)(?:\(\))?", self.link, text)
        lines = textwrap.wrap(
            f"<summary>{text}</summary>", 92, break_long_words=False, break_on_hyphens=False
        )
        return ["/// " + line.replace("\0", " ") for line in lines]
