# shellcheck shell=sh
# The benchmarks of the board games' speed. Sourced by tests/bench/run, which builds $programs.
. tests/bench/compare.sh
work=${programs:?}/bench_work

magister_sequences=25340774
sashay_start='m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w'
sashay_sequences=54677657

# Each rival takes the number of times to count, which is 0 or 1, and prints the sequences counted.
fairy_stockfish() {
    printf '%s\n' 'setoption name VariantPath value tests/bench/fairy-stockfish-magister.ini' \
        'setoption name UCI_Variant value magister' 'position startpos' \
        "go perft $(($1 ? 8 : 1))" quit | "$FAIRY_STOCKFISH" |
        sed -n 's/^Nodes searched: //p' | grep -x "$(($1 ? magister_sequences : 7))"
}

# SjaakII counts every depth from 1 to 8, which makes 28197171 sequences.
sjaakii() {
    printf 'variant magister\nperft %d\nquit\n' "$(($1 ? 8 : 1))" |
        env PATH="$PATH:/usr/games" sjaakii -no_user_variants tests/bench/sjaakii-magister.txt |
        grep -w "$(($1 ? magister_sequences : 7))" >/dev/null && echo 28197171
}

plain_sashay() {
    [ "$1" = 0 ] ||
        "$programs/plain_sashay" "$sashay_start" 5 | grep -ow $sashay_sequences
}

# race_magister_peer TITLE COMMAND...
race_magister_peer() {
    title=$1
    shift
    [ "$("$@" magister perft 8 1)" = $magister_sequences ]
    if [ -n "${FAIRY_STOCKFISH-}" ]; then
        race "$title, against Fairy-Stockfish" "20 $* magister perft 8" '1 fairy_stockfish'
    else
        need_packages sjaakii
        race "$title, against SjaakII" "20 $* magister perft 8" '1 sjaakii'
    fi
}

bench_perft() {
    race_magister_peer 'magister perft 8' "$work"
    cc -O3 tests/bench/plain_sashay.c -o "$programs/plain_sashay"
    [ "$("$work" sashay perft 5 1)" = $sashay_sequences ]
    race 'sashay perft 5, against plain_sashay.c' "20 $work sashay perft 5" '1 plain_sashay'
}

bench_play() {
    for task in 'magister playouts' 'magister checked' 'sashay playouts' 'sashay checked'; do
        # shellcheck disable=SC2086
        speed "$task" 10000000 "$work" $task
    done
    "$programs/bench_plies"
}

bench_batches() {
    for game in magister sashay; do
        plies=$([ $game = magister ] && echo 15000000 || echo 4000000)
        for moves in random given; do
            for games in 16 256 2048; do
                race "$games $game games with $moves moves, a batch against a loop" \
                    "$plies $work $game $moves-batch $games" \
                    "$plies $work $game $moves-loop $games"
            done
        done
    done
}

# cross_build NAME TOOLCHAIN [OPTION...]: builds librulebook.a in build/bench/NAME.
cross_build() {
    folder=build/bench/$1 toolchain=$2
    shift 2
    cmake -S . -B "$folder" -G Ninja --toolchain "$toolchain" -DBUILD_SHARED_LIBS=OFF \
        -DRULEBOOK_EXAMPLES=OFF "$@" >/dev/null
    cmake --build "$folder" --target rulebook >/dev/null
}

under_node() {
    node --no-warnings tests/portability/wasi.mjs build/bench/wasm/work.wasm "$@"
}

bench_wasm() {
    need_packages clang lld llvm wasi-libc libclang-rt-14-dev-wasm32
    command -v node >/dev/null || need_packages nodejs
    cross_build wasm "$PWD/cmake/wasm32.cmake"
    clang --target=wasm32-wasi -O2 -Wl,-z,stack-size=1048576 -I include tests/bench/work.c \
        build/bench/wasm/librulebook.a -o build/bench/wasm/work.wasm
    race_magister_peer 'magister perft 8 in WebAssembly' under_node
    for task in 'magister playouts' 'magister checked' 'sashay playouts' 'sashay checked'; do
        # shellcheck disable=SC2086
        speed "$task in WebAssembly" 8000000 under_node $task
    done
}

# arm_instructions NAME AMOUNT ARGUMENT...: prints the instructions for each sequence or ply.
arm_instructions() {
    program=build/bench/$1/work amount=$2
    shift 2
    # QEMU logs a line for each instruction.
    for each in 0 "$amount"; do
        qemu-aarch64 -singlestep -d exec,nochain "$program" "$@" "$each" 2>&1 >"$program.txt" | wc -l
    done | xargs | awk -v count="$(qemu-aarch64 "$program" "$@" "$amount")" \
        '{ printf "%.1f", ($2 - $1) / count }'
}

bench_neon() {
    need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    cross_build neon "$PWD/cmake/aarch64.cmake"
    cross_build arm-plain "$PWD/cmake/aarch64.cmake" -DCMAKE_C_FLAGS=-DRBKI_PLAIN
    for name in neon arm-plain; do
        aarch64-linux-gnu-gcc -O2 -static -I include tests/bench/work.c \
            build/bench/$name/librulebook.a -o build/bench/$name/work
    done
    for task in '1 magister perft 6' '1 sashay perft 3' '3000 magister playouts' \
        '3000 magister checked' '2000 sashay playouts' '2000 sashay checked'; do
        # shellcheck disable=SC2086
        echo "${task#* } on ARM, in instructions each: $(arm_instructions neon $task) with NEON," \
            "$(arm_instructions arm-plain $task) plain"
    done
}
