"""Builds the shared library with CMake, and its binding with cffi from the public headers."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from cffi import FFI
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"
VERSION = re.findall(r"VERSION (\d+\.\d+\.\d+)", (ROOT / "CMakeLists.txt").read_text())[0]
MAJOR = VERSION.split(".")[0]
MODULE = "rulebook._c"

if sys.platform == "darwin":
    LIBRARY, BESIDE = f"librulebook.{MAJOR}.dylib", "@loader_path"
else:
    LIBRARY, BESIDE = f"librulebook.so.{MAJOR}", "$ORIGIN"

# cffi would release the interpreter's lock around each call. That takes longer than most calls do,
# and would let two threads change one handle at once.
PREAMBLE = """
#include <rulebook/rulebook.h>
#include <rulebook/mastery.h>
#undef Py_BEGIN_ALLOW_THREADS
#undef Py_END_ALLOW_THREADS
#define Py_BEGIN_ALLOW_THREADS {
#define Py_END_ALLOW_THREADS }
"""


class BuildWithLibrary(build_ext):
    """Puts the shared library beside the binding, so that the package needs nothing installed."""

    def run(self) -> None:
        build = Path(self.build_temp).resolve()
        choices = ["-DBUILD_SHARED_LIBS=ON", "-DRULEBOOK_EXAMPLES=OFF", "-DRULEBOOK_INSTALL=OFF"]
        subprocess.run(["cmake", "-S", ROOT, "-B", build, *choices], check=True)
        subprocess.run(["cmake", "--build", build, "--target", "rulebook", "-j4"], check=True)

        ffi = FFI()
        ffi.cdef((Path(__file__).parent / "binding" / "declarations.cdef").read_text("utf-8"))
        ffi.set_source(MODULE, PREAMBLE)
        ffi.emit_c_code(str(build / "binding.c"))
        self.extensions[0].sources = [str(build / "binding.c")]
        self.extensions[0].library_dirs = [str(build)]

        super().run()
        shutil.copy(build / LIBRARY, Path(self.get_ext_fullpath(MODULE)).parent)


binding = Extension(
    MODULE,
    sources=[],
    include_dirs=[str(INCLUDE)],
    depends=[str(header) for header in INCLUDE.rglob("*.h")],
    libraries=["rulebook"],
    extra_compile_args=["-g0"],
    extra_link_args=[f"-Wl,-rpath,{BESIDE}"],
)
setup(
    version=VERSION,
    ext_modules=[binding],
    cmdclass={"build_ext": BuildWithLibrary},
    options={"build": {"build_base": str(ROOT / "build" / "python" / "package")}},
)
