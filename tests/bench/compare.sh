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

# seconds OUTPUT COMMAND...: prints the processor time that a command takes, and saves its output.
seconds() (
    output=$1
    shift
    "$@" >"$output" || exit
    times >"$output.time"
    awk -F '[ms ]+' 'NR == 2 { print 60 * ($1 + $3) + $2 + $4 }' "$output.time"
)

# rate AMOUNT COMMAND...: the command takes an amount of work as its last argument, and prints how
# many things it did. This prints how many that is in a second, less the time for an amount of 0.
rate() (
    amount=$1 scratch=$(mktemp -d)
    trap 'rm -r "$scratch"' EXIT
    shift
    idle=$(seconds "$scratch/count" "$@" 0) && busy=$(seconds "$scratch/count" "$@" "$amount") &&
        awk -v idle="$idle" -v busy="$busy" '{ print $1 / (busy - idle) }' "$scratch/count"
)

# race TITLE 'AMOUNT COMMAND...' 'AMOUNT COMMAND...': compares two rates in five alternating rounds.
race() (
    rounds=
    for _ in 1 2 3 4 5; do
        # shellcheck disable=SC2086
        if ! ours=$(rate $2) || ! theirs=$(rate $3); then
            echo "$1: a command failed, or counted wrongly" >&2
            exit 1
        fi
        rounds="$rounds$(ratio "$ours" "$theirs") $ours $theirs\n"
    done
    printf '%b' "$rounds" | sort -n | awk -v title="$1" '
        { ratios[NR] = $1 }
        NR == 3 { printf "%s: %.1f and %.1f million a second;", title, $2 / 1e6, $3 / 1e6 }
        END { printf " %s times (%s to %s)\n", ratios[3], ratios[1], ratios[5] }'
)
