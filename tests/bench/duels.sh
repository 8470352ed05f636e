# shellcheck shell=sh
# The benchmarks of the duel, in instructions. Sourced by tests/bench/run.
. tests/bench/compare.sh

bench_duels() {
    for decks in starter tournament; do
        for task in decision clone copy sample observation view; do
            set -- "${programs:?}/bench_duels" $task $decks 64
            count=$(instructions --toggle-collect='measured_*' "$@")
            echo "duel, $decks decks: $((count / $("$@"))) instructions for each $task"
        done
    done
}
