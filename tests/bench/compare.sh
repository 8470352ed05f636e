# shellcheck shell=sh
# Sourced from the project's root by benchmarks that compare today's library with release 1.0.
. cmake/packages.sh

release_commit=9eea161
release_source=$PWD/build/1.0/source
release_build=$PWD/build/1.0/build

# build_release: builds 1.0's libraries and programs in $release_build, from the git history.
build_release() {
    need_build_packages git pkg-config libedit-dev
    if [ ! -d "$release_source" ]; then
        if ! git cat-file -e "$release_commit^{commit}" 2>/dev/null; then
            echo "Release 1.0 is commit $release_commit, which this checkout's history lacks." >&2
            return 1
        fi
        mkdir -p "$release_source.part"
        git archive $release_commit | tar -x -C "$release_source.part"
        mv "$release_source.part" "$release_source"
    fi
    cmake -S "$release_source" -B "$release_build" -G Ninja >/dev/null
    cmake --build "$release_build" >/dev/null
}

# with_release COMMAND...: runs a program or shell function with 1.0's shared library for today's.
with_release() (
    export LD_LIBRARY_PATH="$release_build"
    "$@"
)

# instructions [--toggle-collect=FUNCTION]... COMMAND...: prints how many instructions the command
# runs, in all or within those functions. Its own output is dropped. Counting none is a failure.
instructions() (
    need_packages valgrind
    counts=$(mktemp)
    trap 'rm -f "$counts"' EXIT
    valgrind --quiet --tool=callgrind --callgrind-out-file="$counts" "$@" >/dev/null &&
        sed -n 's/^totals: //p' "$counts" | grep -vx 0
)

# ratio A B: prints A / B.
ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f\n", a / b }'
}
