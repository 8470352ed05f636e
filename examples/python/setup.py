"""Builds the C library with CMake, and links it into one extension module made by cffi."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from cffi import FFI
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
MODULE = "rulebook._c"

# In a checkout the library is two folders up. A source distribution carries a copy of it.
BUNDLED = "library"
ROOT = HERE / BUNDLED if (HERE / BUNDLED).exists() else HERE.parents[1]

# The folders of examples/ that the package carries.
SHIPPED = ("cards", "decks")


class SdistWithLibrary(sdist):
    def make_release_tree(self, base_dir: str | os.PathLike[str], files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        copy = Path(base_dir, BUNDLED)
        for folder in ("include", "lib", "cmake", *(f"examples/{name}" for name in SHIPPED)):
            shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("bindings"))
        for file in ("CMakeLists.txt", "examples/CMakeLists.txt"):
            shutil.copy(ROOT / file, copy / file)


class BuildWithLibrary(build_ext):
    def run(self) -> None:
        build, binding = Path(self.build_temp).resolve(), HERE / "binding"
        configure = ["-S", binding, "-B", build, f"-DRULEBOOK_SOURCE={ROOT.as_posix()}"]
        subprocess.run(["cmake", *configure, "-DCMAKE_BUILD_TYPE=Release"], check=True)
        jobs = f"-j{os.cpu_count() or 1}"
        subprocess.run(["cmake", "--build", build, "--config", "Release", jobs], check=True)

        ffi = FFI()
        ffi.cdef((binding / "generated/declarations.cdef").read_text("utf-8"))
        ffi.set_source(MODULE, (binding / "generated/preamble.inc").read_text("utf-8"))
        ffi.emit_c_code(str(build / "binding.c"))
        self.extensions[0].sources = [str(build / "binding.c")]
        self.extensions[0].library_dirs = [str(build / "archive")]
        super().run()

        shipped = Path(self.get_ext_fullpath(MODULE)).with_name("shipped")
        for name in SHIPPED:
            shutil.copytree(ROOT / "examples" / name, shipped / name, dirs_exist_ok=True)


extension = Extension(
    MODULE,
    sources=[],
    include_dirs=[str(ROOT / "include")],
    libraries=["rulebook"],
    py_limited_api=True,
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    extra_compile_args=["-g0", "-O1"],
    # Keeps this copy of the library apart from any other that the process has loaded.
    extra_link_args=["-Wl,--exclude-libs,ALL"] if sys.platform == "linux" else [],
)

# A kept build folder would put modules that have since been deleted into the next wheel.
with TemporaryDirectory() as scratch:
    setup(
        ext_modules=[extension],
        cmdclass={"build_ext": BuildWithLibrary, "sdist": SdistWithLibrary},
        options={"build": {"build_base": scratch}, "bdist_wheel": {"py_limited_api": "cp311"}},
    )
