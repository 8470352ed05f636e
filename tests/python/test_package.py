"""The installed package as a whole, and its agreement with the manual."""

import doctest
import re
import sys
import tarfile
from importlib import metadata
from pathlib import Path

import pytest

import rulebook
from project import ROOT, run_python


def test_what_pip_installed_works_anywhere_with_its_own_library(tmp_path):
    package = Path(rulebook.__file__).parent
    assert package.is_relative_to(sys.prefix)
    assert (package / "py.typed").exists()
    assert rulebook.__version__ == metadata.version("rulebook")
    code = """
import sys
sys.modules.update(numpy=None, gymnasium=None)
import pathlib, rulebook, rulebook.mastery, rulebook.search, rulebook.tournament
print(rulebook.Magister().perft(3), pathlib.Path("/proc/self/maps").read_text())
"""
    output = run_python(code, tmp_path)
    assert output.startswith("385 ")
    assert f"{package.resolve()}/_c.abi3.so" in output
    assert "librulebook" not in output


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
Late(rulebook.arrays.Batch(rulebook.Sashay(), 2, 1).step)
Late(rulebook.Sashay.__new__(rulebook.Sashay).undo)
gc.collect()

tags, player = rulebook.Magister().tags, rulebook.mastery.Table().players[0]
gc.collect()
tags["Event"] = player.add_card("Survivor").name
print(tags["Event"])
"""
    assert run_python(code, tmp_path).split() == ["refused"] * 4 + ["Survivor"]


def test_the_distributions_are_one_abi3_wheel_and_its_source_and_claim_no_licence():
    (wheel,), (source,) = (list(ROOT.glob(f"build/python/dist/*.{end}")) for end in ("whl", "gz"))
    assert "-cp311-abi3-" in wheel.name
    with tarfile.open(source) as archive:
        assert any(name.endswith("library/lib/rulebook.c") for name in archive.getnames())
    assert "licen" not in metadata.distribution("rulebook").read_text("METADATA").lower()


@pytest.mark.parametrize("gymnasium", [False, pytest.param(True, marks=pytest.mark.gymnasium)])
def test_the_manuals_snippets_run(gymnasium, monkeypatch):
    monkeypatch.chdir(ROOT)
    snippets = re.findall(r"```pycon\n(.*?)```", (ROOT / "doc/python.md").read_text(), re.DOTALL)
    source = "\n".join(snippet for snippet in snippets if ("env" in snippet) == gymnasium)
    test = doctest.DocTestParser().get_doctest(source, {}, "python.md", "python.md", 0)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted
    assert not results.failed


@pytest.mark.gymnasium
def test_the_manuals_learning_agent_runs():
    (source,) = re.findall(
        r"```pycon\n(.*?)```", (ROOT / "doc/duel-arrays.md").read_text(), re.DOTALL
    )
    test = doctest.DocTestParser().get_doctest(source, {}, "duel-arrays.md", "duel-arrays.md", 0)
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples))


@pytest.mark.parametrize("page", ["README.md", "examples/python/README.md", "doc/python.md"])
def test_the_front_pages_examples_run(page, tmp_path):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert run_python(code, tmp_path)
