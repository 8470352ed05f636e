# shellcheck shell=sh
# Sourced from the project's root by suites that need the ordinary build, which they then share.
. cmake/packages.sh

# build_tests TARGET...: builds those targets in build/tests. In CI a warning is an error.
build_tests() (
    need_build_packages pkg-config libcmocka-dev libedit-dev
    mkdir -p build/tests
    # Suites run side by side, and two builds in one folder would spoil each other.
    exec 9>build/tests/lock
    flock 9
    cmake -S . -B build/tests -G Ninja -DRULEBOOK_TESTS=ON --log-level=WARNING \
        -DCMAKE_COMPILE_WARNING_AS_ERROR="${CI:-OFF}"
    cmake --build build/tests --target "$@"
)

# use_compiler_cache: lets every later CMake project reuse what another has compiled alike.
use_compiler_cache() {
    need_packages ccache
    export CMAKE_C_COMPILER_LAUNCHER=ccache
}
