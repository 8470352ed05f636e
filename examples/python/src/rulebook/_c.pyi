# The types of the extension module, which a checker looks for beside it.
from ._generated.c import ffi as ffi
from ._generated.c import lib as lib
