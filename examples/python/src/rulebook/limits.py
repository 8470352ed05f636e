"""The library's limits, such as `MAX_PLIES`. A later release may raise them."""

from ._generated.limits import *  # noqa: F403
