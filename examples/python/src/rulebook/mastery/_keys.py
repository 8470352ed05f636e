"""The mastery system's enumerations. Stored pickles look for them in this module."""

from .._generated.mastery_keys import *  # noqa: F403
