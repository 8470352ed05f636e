# shellcheck shell=sh
# Sourced by run and freeze, at the top of the tree: builds the library and describes its interface.
. cmake/packages.sh
export LC_ALL=C

build=build/abi
library=$build/librulebook.so
# The baseline holds one processor's sizes, so it is made and compared only there.
can_use_baseline() {
    [ "$(uname -sm)" = 'Linux x86_64' ]
}

build_library() {
    need_build_packages abigail-tools binutils clang
    cmake -S . -B $build -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS="'-ffile-prefix-map=$PWD=.'" \
        -DRULEBOOK_EXAMPLES=OFF >/dev/null
    cmake --build $build
    echo '#include <rulebook/rulebook.h>' >$build/headers.c
}

write_baseline() {
    abidw --suppressions tests/abi/suppressions.ini --exported-interfaces-only \
        --drop-undefined-syms --no-corpus-path --no-comp-dir-path --no-elf-needed --no-show-locs \
        --type-id-style hash $library
}

# link_program OUTPUT ARGUMENT...
link_program() {
    gcc -std=c99 -Wall -Wextra -Werror -o "$@" $library -Wl,-rpath,"$PWD/$build"
}

# parse_headers TARGET OPTION...
parse_headers() {
    clang -ffreestanding -fsyntax-only -fno-color-diagnostics -Qunused-arguments \
        -I include $build/headers.c -target "$@"
}

list_functions() {
    sed -n "s/.*-FunctionDecl .* \(rbk_[a-z0-9_]*\) '\(.*\)'$/function \1 \2/p" $build/syntax.txt
}

list_types() {
    sed -n "s/.*-TypedefDecl .* \(rbk_[a-z0-9_]*\) '\([^']*\)'.*/type \1 \2/p" $build/syntax.txt
}

list_fields() {
    parse_headers x86_64-linux-gnu -Xclang -fdump-record-layouts-complete | awk '
        /^ +0 \| struct / { struct = $4; next }
        struct ~ /^rbk_/ && $2 == "|" {
            field = struct "." $NF " at " $1
            $1 = $2 = $NF = ""
            gsub(/^ +| +$/, "")
            print "field", field, $0
        }'
}

list_constants_and_keys() {
    {
        sed -n "s/.*-EnumConstantDecl .* \(RBK_[A-Z0-9_]*\) '.*/CONSTANT(\1)/p" $build/syntax.txt
        parse_headers x86_64-linux-gnu -E -dM |
            sed -n '/ RBK_API /d; s/^#define \(RBK_[A-Z0-9_]*\) ..*/CONSTANT(\1)/p'
        list_functions | sed -n 's/^function \([a-z_]*_key\) .*/KEYS(\1)/p'
    } | grep -v 'RBK_VERSION_\(MINOR\|PATCH\)' >$build/listed.inc
    link_program $build/values tests/abi/values.c -I $build -I include
    $build/values
}

# No call lists the reasons and options, so these are all the strings in lib/ that look like keys.
# A macro may join one from several.
list_words() {
    find lib -name '*.c' -exec gcc -E -P -I lib -I include '{}' + | sed -n '/"/{p; s/" "//gp;}' |
        grep -oE '"[a-z]+(-[a-z]+)*"' | tr -d '"' | sed 's/^/word /'
}

# One line for each thing that no later release may change. Most are beyond abidiff's sight.
write_promises() {
    parse_headers x86_64-linux-gnu -Xclang -ast-dump >$build/syntax.txt
    for list in functions types fields constants_and_keys words; do
        "list_$list" >$build/list.txt
        [ -s $build/list.txt ] || { echo "Found no $list." >&2 && return 1; }
        sort -u $build/list.txt
    done
}
