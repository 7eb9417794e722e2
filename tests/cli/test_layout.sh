#!/usr/bin/env bash
# The checks of the source's layout refuse what they are there to refuse.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# small_tree BODY: high() calls low(), and BODY is low's.
small_tree() {
    mkdir -p dsl compiler cli runtime/{base,board} build/runtime/board
    echo 'int high(void), low(void);' >runtime/base/both.h
    echo '#include "runtime/base/both.h"' | tee runtime/board/{board.h,high.c,low.c} >/dev/null
    echo 'int high(void) { return low(); }' >>runtime/board/high.c
    echo "int low(void) { $1 }" >>runtime/board/low.c
    for name in high low; do cc -I. -c -o "build/runtime/board/$name.o" "runtime/board/$name.c"; done
}

test_a_sound_tree_passes() {
    small_tree 'return 0;'
    "$ROOT/tests/tools/include-directions" .
    "$ROOT/tests/tools/circles" build
}

test_files_that_call_each_other_are_refused() {
    small_tree 'return high();'
    exits 1 "$ROOT/tests/tools/circles" build
    has err runtime/board/high.c
    has err runtime/board/low.c
}

test_an_include_from_above_and_its_circle_are_refused() {
    small_tree 'return 0;'
    echo '#include "runtime/board/board.h"' >>runtime/base/both.h
    exits 123 "$ROOT/tests/tools/include-directions" .
    has out 'base may not include board'
    exits 1 "$ROOT/tests/tools/circles" build
    has err runtime/base/both.h
}

run_tests
