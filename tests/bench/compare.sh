# shellcheck shell=sh
# Sourced from the project's root by the benchmarks: ways to measure a command, and to compare two.
. cmake/packages.sh

# instructions [--toggle-collect=FUNCTION]... COMMAND...: prints how many instructions the command
# runs, in all or within those functions. Its own output is dropped. Counting none is a failure.
instructions() (
    need_packages valgrind
    # Valgrind would count the instruction that copies a long block once for each byte.
    never=threshold=100000000
    export GLIBC_TUNABLES="glibc.cpu.x86_rep_movsb_$never:glibc.cpu.x86_rep_stosb_$never"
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

# speed TITLE AMOUNT COMMAND...: prints the median rate of five rounds, with the lowest and highest.
speed() (
    title=$1 rounds=
    shift
    for _ in 1 2 3 4 5; do
        rounds="$rounds$(rate "$@")\n" || exit
    done
    printf '%b' "$rounds" | sort -g | awk -v title="$title" '
        { rates[NR] = $1 / 1e6 }
        END { printf "%s: %.1f million a second (%.1f to %.1f)\n", title, rates[3], rates[1], rates[5] }'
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
