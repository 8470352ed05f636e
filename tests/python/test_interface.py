"""The package reaches all of the C interface, and keeps the names that a release had."""

import pickle
import re
import subprocess
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

import pytest

import rulebook
from names import public_names
from project import ROOT
from rulebook import _calls, arrays, limits, mastery
from rulebook._c import ffi, lib
from rulebook._words import Key
from rulebook.mastery import _structs

SOURCES = [path.read_text() for path in Path(rulebook.__file__).parent.rglob("*.py")]
HAND_WRITTEN = "\n".join(source for source in SOURCES if not source.startswith("# Generated"))
USED = set(re.findall(r"\blib\.(\w+)", HAND_WRITTEN))
ENUMERATIONS = [
    value
    for module in (rulebook, mastery)
    for value in map(vars(module).get, module.__all__)
    if isinstance(value, type) and issubclass(value, Key)
]
KEY_FUNCTIONS = {
    "rbk_side_key": rulebook.Viewer,
    "rbk_result_key": rulebook.Result,
    "rbk_ending_key": rulebook.Ending,
    "rbk_sashay_kind_key": rulebook.MoveKind,
    "rbk_bot_level_key": rulebook.Level,
    "rbk_duel_result_key": rulebook.DuelResult,
    "rbk_duel_ending_key": rulebook.DuelEnding,
    "rbk_duel_kind_key": rulebook.DuelMoveKind,
    "rbk_zone_key": mastery.Zone,
    "rbk_direction_key": mastery.Direction,
    "rbk_stat_key": mastery.Stat,
    "rbk_phase_key": mastery.Phase,
    "rbk_event_key": mastery.EventKind,
    "rbk_cause_key": mastery.Cause,
    "rbk_ability_key": mastery.AbilityKind,
    "rbk_entry_key": mastery.EntryKind,
    "rbk_stop_key": mastery.StopKind,
    "rbk_decision_key": mastery.DecisionKind,
}

# What Python does by other means than by naming it.
OTHERWISE = {
    "rbk_magister_free": "rbk_game_free() frees either game",
    "rbk_sashay_free": "likewise",
    "rbk_system_key": "a system is a class",
    "rbk_game_play_text": "play() reads text",
    "rbk_duel_play_text": "likewise",
    "rbk_bot_choose_duel_move": "a Bot thinks in a DuelSearch, so that Ctrl-C is heard",
    "rbk_mastery_choose": "answer() with one option",
    "rbk_mastery_count_omens": "len(player.omens())",
    "rbk_random_below": "calls take seeds",
    "rbk_space_length": "str.split()",
    "RBK_VERSION_MAJOR": "__version__",
    "RBK_VERSION_MINOR": "__version__",
    "RBK_VERSION_PATCH": "__version__",
    "RBK_FORMAT_RECORD": "load() takes either format",
    "RBK_FORMAT_SAVE": "likewise",
    "RBK_OK": "no exception",
    "RBK_ENDING_NONE": "outcome is None",
    "RBK_DUEL_ENDING_NONE": "likewise",
    "RBK_PASS": "answer(None)",
    "RBK_MASTERY_SPECTATOR": "view(None)",
}


def constant(prefix, word):
    return prefix + re.sub("[ -]", "_", word.upper())


def reached_constants():
    yield from (member._constant() for keys in ENUMERATIONS for member in keys)
    yield from (f"RBK_{name}" for name in dir(limits))
    for keys in (arrays.StateColumn, arrays.PlayerColumn, arrays.ItemColumn, arrays.MoveColumn):
        prefix = f"RBK_DUEL_{keys.__name__.removesuffix('Column').upper()}_"
        yield from (prefix + column.name for column in keys)
    yield from (f"RBK_DUEL_ITEM_KIND_{kind.name}" for kind in arrays.ItemKind)
    yield from (f"RBK_GLYPH_{glyph.name}" for glyph in rulebook.Glyph)
    for game in (rulebook.Magister(), rulebook.Sashay()):
        prefix = f"RBK_{type(game).__name__.upper()}_"
        yield from (constant(prefix, kind) for kind in game.piece_kinds)
    table = mastery.Table()
    for code in range(1, 256):
        key = _calls.decode(lib.rbk_status_key(code))
        if hasattr(rulebook, key.title().replace("-", "") + "Error"):
            yield constant("RBK_", key)
        buffer = ffi.new("char[]", 256)
        if not lib.rbk_mastery_write_name(table._handle, code, buffer, len(buffer), ffi.NULL):
            yield constant("RBK_NAME_", _calls.decode(buffer))  # A name is given as its text.


def test_every_function_and_constant_can_be_reached():
    reached = USED | set(KEY_FUNCTIONS) | set(reached_constants())
    assert set(dir(lib)) - reached == set(OTHERWISE)


@pytest.mark.parametrize(("function", "keys"), KEY_FUNCTIONS.items())
def test_an_enumeration_has_exactly_the_librarys_keys(function, keys):
    known = {code: _calls.decode(getattr(lib, function)(code)) for code in range(1024)}
    assert {member.code: member for member in keys} == {
        code: key for code, key in known.items() if key not in ("unknown", "none")
    }


def test_every_field_of_a_struct_can_be_reached():
    unreached = set()
    for name in ffi.list_types()[1]:
        value = getattr(mastery, name.removeprefix("rbk_").title().replace("_", ""), None)
        if hasattr(value, "__dataclass_fields__"):
            ours = {field.name.rstrip("_") for field in fields(value)}
        elif name == "rbk_stats":
            ours = {"stats", *mastery.Stat}
        elif value in (mastery.Card, mastery.Player):
            ours = set(dir(value))
        else:
            ours = set(re.findall(r'(?<=[."])\w+|\w+(?==)', HAND_WRITTEN))
        theirs = dict(ffi.typeof(f"struct {name}").fields or ())
        unreached |= {f"{name}.{field}" for field in theirs.keys() - ours - {"size", "reserved"}}
    assert unreached == {
        *("rbk_allocator.resize", "rbk_allocator.user", "rbk_bookmark.hint"),
        *("rbk_bookmark.columns", "rbk_bookmark.record_start", "rbk_bookmark.record_end"),
    }


def changed_parameters(old, new):
    """Return those that would make a call with the old parameters fail, or mean something else."""
    placed = [parameter for parameter in old if not parameter.startswith((".", "**"))]
    bare = {parameter.lstrip(".") for parameter in new}
    added = bare - {parameter.lstrip(".") for parameter in old}
    moved = [each for at, each in enumerate(placed) if new[at : at + 1] != [each]]
    lost = [
        each
        for each in old
        if each.lstrip(".") not in bare and not any(a.startswith(f"{each[1:]}=") for a in added)
    ]
    required = [each for each in added if "=" not in each]
    return {each.lstrip(".").split("=")[0] for each in (*moved, *lost, *required)}


def test_the_comparison_of_parameters_tells_breaks_from_growth():
    assert not changed_parameters(["a", ".b=1", ".d"], ["a", "c=0", ".b=1", ".d=0"])
    for broken, changed in (
        (["a"], "b"),
        (["c=0", "a", ".b=1"], "a"),
        (["a", ".b=2"], "b"),
        (["a", ".b=1", ".c"], "c"),
        ([".a", ".b=1"], "a"),
    ):
        assert changed_parameters(["a", ".b=1"], broken) == {changed}


def breaks(recorded, today):
    """Return each name that is gone, and `name(parameter)` for each parameter that has changed."""
    found = {name for name in recorded if name not in today}
    for name in recorded.keys() & today.keys():
        found |= {f"{name}({each})" for each in changed_parameters(recorded[name], today[name])}
    # What both games inherit is listed once, under Game.
    shared = {name for name in found if name.startswith("rulebook.Game.")}
    return found - {
        name.replace("Game", game, 1) for name in shared for game in ("Magister", "Sashay")
    }


@pytest.mark.parametrize(
    "record",
    [ROOT / "tests/python/1.0/python.txt", *sorted(ROOT.glob("tests/abi/*/python.txt"))],
    ids=lambda path: path.parent.name,
)
def test_only_the_released_names_that_the_changelog_lists_have_changed(record):
    left_out = () if find_spec("gymnasium") else ("rulebook.envs", "rulebook.aec")
    lines = map(str.split, record.read_text().splitlines())
    recorded = {name: details for name, *details in lines if not name.startswith(left_out)}
    assert len(recorded) > 500
    broken = "\n".join(breaks(recorded, public_names(left_out)))
    command = [ROOT / "tests/abi/listed-breaks", "Python", record.parent.name]
    check = subprocess.run(command, input=broken, capture_output=True, text=True)
    assert (check.stdout, check.returncode) == ("", 0)


def test_what_release_1_0_pickled_opens_whole():
    stored = pickle.loads((ROOT / "tests/python/1.0/values.pickle").read_bytes())
    game, move, info, side, batch, table, event, stop = stored
    assert (game.position, game.tags["Event"], game.note) == (
        "m4m/1d2d1/ddsddd/6/D5/1DDSDD/1D2D1/M4M b",
        "Ball",
        "mine",
    )
    assert (str(move), info.path, side) == ("a3a4", ("a3", "a4"), rulebook.Side.BLACK)
    assert (batch.planes().shape, batch[1].plies) == ((2, 13, 5, 5), 1)
    assert (event, stop) == (next(table.log()), table.stop)
    table.answer("west")
    table.step()
    assert table.players[0].direction == "west"


def test_a_value_leaves_out_only_what_is_zero_in_c():
    """Packing and unpacking skip a field that has its default, so that must stand for 0."""
    table = mastery.Table()
    defaults = [
        (getattr(kind, name), codec)
        for kind, layout in _structs._LAYOUTS.items()
        for name, (_, codec) in layout.items()
        if hasattr(kind, name)
    ]
    assert len(defaults) > 50
    places = [*_structs._PLACES.values(), _structs._HOSTS_PLACE]
    for default, codec in defaults:
        for each in places if codec is _structs.PLACE else [codec]:
            assert (each.read(table, 0), each.write(table, default)) == (default, 0)
