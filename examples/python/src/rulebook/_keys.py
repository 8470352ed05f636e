"""The board games' enumerations. Stored pickles look for them in this module."""

from ._generated.keys import *  # noqa: F403
