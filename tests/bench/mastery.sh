# shellcheck shell=sh
# The benchmarks of the mastery table, in instructions. Sourced by tests/bench/run.
. tests/bench/compare.sh

measured() {
    instructions --toggle-collect='measured_*' "$@"
}

# per_event WORKLOAD SETTING BYSTANDERS
per_event() {
    count=$(measured "${programs:?}/bench_mastery" "$@") &&
        echo $((count / $("$programs/bench_mastery" "$@")))
}

mastery_events() {
    for workload in hits kills turns; do
        plain=$(per_event $workload plain 144)
        echo "mastery, $workload: $plain instructions an event"
        for setting in plain reasons effects life-effects; do
            few=$(per_event $workload $setting 144)
            many=$(per_event $workload $setting 1440)
            echo "  $setting: $(ratio "$few" "$plain") times that, and" \
                "$(ratio "$many" "$few") times more among ten times the unrelated cards"
        done
    done
}

mastery_sizes() {
    for material in 0 11; do
        echo "mastery, bytes with decks of 60 + $material, early and late:" \
            "$("$programs/bench_mastery" memory $material)"
    done
    sized=$programs/bench_table_size
    echo "mastery, 1000 cards against 100:" \
        "$(ratio "$("$sized" clone 1000)" "$("$sized" clone 100)") times the memory"
    for task in lay-out triggers view save clone; do
        small=$(measured "$sized" $task 100)
        large=$(measured "$sized" $task 1000)
        echo "  $task: $(ratio "$large" "$small") times the instructions"
    done
}

mastery_texts() {
    program=$programs/bench_card_text
    for card in shard sear storm; do
        # The two must have done the same.
        [ "$("$program" text $card)" = "$("$program" host $card)" ]
        text=$(measured "$program" text $card)
        host=$(measured "$program" host $card)
        echo "mastery, $card as text: $(ratio "$text" "$host") times the instructions of a C host"
    done
    banners=$(measured "$program" banners shard)
    host=$(measured "$program" host shard)
    echo "mastery, shard under 50 effects from a text: $(ratio "$banners" "$host") times as many"
    for task in compile clone; do
        small=$(measured "$program" $task 250)
        large=$(measured "$program" $task 2500)
        echo "mastery, $task with 2500 cards defined: $large instructions," \
            "$(ratio "$large" "$small") times as many as with 250"
    done
}

bench_mastery() {
    mastery_events
    mastery_sizes
    mastery_texts
}
