"""The installed package as a whole, and its agreement with the C interface and the manual."""

import doctest
import re
import subprocess
import sys
from dataclasses import fields
from importlib import metadata
from pathlib import Path

import pytest

import rulebook
from project import ROOT
from rulebook import _calls, mastery
from rulebook._c import ffi, lib


def run_python(code, folder):
    """Run code in a fresh interpreter that ignores PYTHONPATH and the library search path."""
    command = [sys.executable, "-I", "-X", "dev", "-c", code]
    done = subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_what_pip_installed_works_anywhere_with_its_own_library(tmp_path):
    package = Path(rulebook.__file__).parent
    assert package.is_relative_to(sys.prefix)
    assert (package / "py.typed").exists()
    assert rulebook.__version__ == metadata.version("rulebook")
    code = """
import sys
sys.modules.update(numpy=None, gymnasium=None)
import pathlib, rulebook, rulebook.mastery, rulebook.tournament
print(rulebook.Magister().perft(3), pathlib.Path("/proc/self/maps").read_text())
"""
    output = run_python(code, tmp_path)
    assert output.startswith("385 ")
    assert f"{package.resolve()}/librulebook.so" in output


def test_collected_handles_are_refused_and_never_read(tmp_path):
    code = """
import gc, rulebook, rulebook.arrays, rulebook.mastery

class Late:
    def __init__(self, use):
        self.use, self.cycle = use, self
    def __del__(self):
        try:
            self.use()
        except (ValueError, TypeError):
            print("refused")

gc.disable()
Late(rulebook.Magister().to_pgn)
Late(rulebook.mastery.Table().step)
Late(rulebook.arrays.Batch(rulebook.Sashay(), 2).step)
Late(rulebook.Sashay.__new__(rulebook.Sashay).undo)
gc.collect()

tags, player = rulebook.Magister().tags, rulebook.mastery.Table().players[0]
gc.collect()
tags["Event"] = player.add_card("Survivor").name
print(tags["Event"])
"""
    assert run_python(code, tmp_path).split() == ["refused"] * 4 + ["Survivor"]


@pytest.mark.parametrize(
    ("keys", "key_of", "first"),
    [
        (rulebook.Viewer, lib.rbk_side_key, 0),
        (rulebook.Result, lib.rbk_result_key, 0),
        (rulebook.Ending, lib.rbk_ending_key, 1),
        (rulebook.MoveKind, lib.rbk_sashay_kind_key, 1),
        (mastery.Zone, lib.rbk_zone_key, 1),
        (mastery.Direction, lib.rbk_direction_key, 1),
        (mastery.EventKind, lib.rbk_event_key, 1),
        (mastery.Cause, lib.rbk_cause_key, 1),
        (mastery.AbilityKind, lib.rbk_ability_key, 1),
        (mastery.EntryKind, lib.rbk_entry_key, 1),
        (mastery.StopKind, lib.rbk_stop_key, 1),
        (mastery.DecisionKind, lib.rbk_decision_key, 1),
    ],
)
def test_an_enumeration_has_exactly_the_librarys_keys(keys, key_of, first):
    known = {code: _calls.decode(key_of(code)) for code in range(first, 256)}
    assert {member.code: member for member in keys} == {
        code: key for code, key in known.items() if key != "unknown"
    }


@pytest.mark.parametrize(
    "name", ["Ability", "Attack", "Decision", "Definition", "Entry", "Event", "Stop"]
)
def test_a_value_has_every_field_of_its_struct(name):
    ours = {field.name.rstrip("_") for field in fields(getattr(mastery, name))}
    assert set(dict(ffi.typeof(f"rbk_{name.lower()}").fields)) - ours <= {"size", "reserved"}


def test_every_status_has_an_exception():
    for status in range(1, 256):
        if _calls.decode(lib.rbk_status_key(status)) not in ("unknown", "short-buffer"):
            assert isinstance(_calls.refusal(status), rulebook.RulebookError | MemoryError)


@pytest.mark.parametrize(
    ("page", "gymnasium"),
    [
        ("python.md", False),
        pytest.param("python.md", True, marks=pytest.mark.gymnasium),
        ("python-mastery.md", False),
    ],
)
def test_the_manuals_snippets_run(page, gymnasium):
    snippets = re.findall(r"```pycon\n(.*?)```", (ROOT / "doc" / page).read_text(), re.DOTALL)
    source = "\n".join(snippet for snippet in snippets if ("gymnasium" in snippet) == gymnasium)
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(source, {}, page, page, 0)
    )
    assert results.attempted
    assert not results.failed
