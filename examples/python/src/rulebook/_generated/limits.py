# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The library's limits."""

MAX_MOVES = 320
"""No list of moves in Magister or Sashay is longer."""
MAX_PLIES = 1000000
"""The most plies that a game can have."""
MAX_QUIET_LIMIT = 4000
"""The highest value of the option `quiet-limit`."""
MAX_PERFT_DEPTH = 20
"""The greatest depth that rbk_game_perft() takes."""
MAX_RECORD_BYTES = 67108864
"""The largest record or save of one game. A file of many games may be larger."""
MAX_NESTING = 1000
"""How deeply variations may nest."""
MAX_WARNINGS = 100
"""The most warnings that are kept from one record."""
MAX_TAGS = 256
"""The most tags that a game may have."""
MAX_TAG_BYTES = 65536
"""The most bytes in all of a game's tag names and values, counting a NUL after each."""
SEARCH_MIN_MEMORY = 262144
"""The least memory that a search takes: 256 KiB."""
SEARCH_MAX_MEMORY = 1073741824
"""The most memory that a search takes: 1 GiB."""
SEARCH_MAX_DEPTH = 64
"""The greatest depth of a search, in plies."""
SEARCH_MAX_LINE = 32
"""The most moves that are reported of one line."""
MASTERY_MAX_PLAYERS = 8
"""Players at a table."""
MASTERY_MAX_CARDS = 16384
"""Cards at once."""
MASTERY_MAX_ABILITIES = 16384
"""Abilities and effects at once."""
MASTERY_MAX_SILENCES = 64
"""Abilities of the kind `AbilityKind.SILENCE` at once."""
MASTERY_MAX_TRAITS = 20
"""Types, classes, subtypes and elements of one card."""
MASTERY_MAX_NAMES = 16384
"""Names, apart from the built-in ones."""
MASTERY_MAX_NAME_BYTES = 200
"""Bytes in a name, without the NUL."""
MASTERY_MAX_DEFINITIONS = 64
"""Masteries, apart from the built-in ones."""
MASTERY_MAX_DEFINED_ABILITIES = 16
"""Abilities of one mastery."""
MASTERY_MAX_AMOUNT = 1000000
"""Counters of a kind in one place, and any amount."""
MASTERY_MAX_COUNTER_KINDS = 64
"""Kinds of counter in one place."""
MASTERY_MAX_DEFENDERS = 256
"""Defenders in one attack."""
MASTERY_MAX_TARGETS = 255
"""Targets of one entry."""
MASTERY_MAX_ACTIONS = 4096
"""Actions proposed and not yet carried out."""
MASTERY_MAX_ENTRIES = 1024
"""Stack entries and waiting triggers together."""
MASTERY_MAX_CHAIN = 10000
"""Resolutions, and state checks that find something to do, without an idle table."""
MASTERY_MAX_STEPS = 1000000
"""The work that cards' texts may do before the table is idle again. Each instruction counts as
one step, and so does each card that it looks at. Working out stats and abilities is counted
apart: one query may take this many steps, and one rbk_mastery_step() ten times as many.
"""
MASTERY_MAX_DEPENDENCIES = 16
"""The length of a chain of stats and keywords in which each is worked out from the next, as when
one card's power is another card's life.
"""
MASTERY_MAX_COSTS = 8
"""The `as cost` blocks that apply to one play."""
MASTERY_MAX_EVENTS = 65536
"""Events in the log. A full log drops its older half, and counts those events in
rbk_mastery_info::dropped_events.
"""
CARDS_MAX_BYTES = 16777216
"""Bytes in the text."""
CARDS_MAX_DEPTH = 32
"""Blocks inside blocks."""
CARDS_MAX_KEYWORDS = 512
"""Keywords, counters and statuses that a text or table defines."""
CARDS_MAX_NESTING = 12
"""Sets and conditions inside one another, on one line."""
LIST_MAX_LINES = 1000
"""Lines in the text. More give `RBK_LIMIT`."""
LIST_MAX_COPIES = 999
"""The count on one line. A greater one is a fault."""
DUEL_MAX_MOVES = 20000
"""After this many moves a duel is drawn. A play counts as one, however many choices it took."""
DUEL_UNDO_MOVES = 1000
"""Undo reaches back at least this many moves."""
DUEL_MAX_ROWS = 65536
"""The most rows that an observation's items or moves may have."""
DUEL_USUAL_ITEMS = 256
"""Rows of items that are ample for decks of 60 cards."""
DUEL_USUAL_MOVES = 128
"""Rows of moves that are ample for decks of 60 cards."""
