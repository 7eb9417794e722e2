#!/usr/bin/env bash
# What an earlier Katachi stored opens whole. The fixtures are never made again.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

check_version_1() {
    echo '(;SZ[9];B[cc];W[dc];B[cd];W[dd])' >game.sgf
    exits 0 katachi verify old.kdb
    same "$(katachi list --db old.kdb --json | jq -c 'select(.examples > 0) | [.name, .title, .tags]')" \
        '["hane-at-the-head","Hane at the head",["shape"]]'
    same "$(katachi match game.sgf --db old.kdb --mined --color B --json | jq -r '.pattern + ":" + .at' | xargs)" \
        "hane-at-the-head:D8 hane-at-the-head:D5 contact:E7 contact:E6 shape-1:D8 shape-1:D5"
    exits 0 katachi test old.kdb
    has out "1 passed"
    same "$(katachi predict game.sgf --db old.kdb --json | sed -n 1p |
        jq -c '[.reasons[] | select(.name == "shape-1" or .name == "hane-at-the-head") | .weight]')" "[6.5,1.25]"
    same "$(echo '(;B[dd];W[cc];B[cd])' | katachi joseki - --db old.kdb --json | jq -r '.color + .move' | sed -n 1p)" WD17
    printf 'loadsgf game.sgf\ngenmove b\n' | katachi gtp --db old.kdb --playouts 50 --threads 1 >out
    grep -qE '^= [A-J][1-9]$' out
}

test_a_pattern_database_of_version_1() {
    [[ $(uname -m) == x86_64 ]] || skip "the fixture is from x86-64"
    xz -dc "$ROOT/tests/fixtures/patterns-v1.kdb.xz" >old.kdb
    check_version_1
}

test_pattern_files_of_version_1() {
    exits 0 katachi compile "$ROOT/tests/fixtures/patterns-v1" -o old.kdb
    has out "old.kdb: 5 patterns"
    check_version_1
}

# Katachi 0.1.0 wrote version 1 of these two. Version 2 is from the same sources.
test_every_kind_of_segment_and_block_in_every_version() {
    [[ $(uname -m) == x86_64 ]] || skip "the fixtures are from x86-64"
    local samples=$ROOT/tests/fuzz/samples/database version
    for version in 1 2; do
        xz -dc "$ROOT/tests/fixtures/every-segment-v$version.kdb.xz" >old.kdb
        xz -dc "$ROOT/tests/fixtures/many-sizes-v$version.db.xz" >old.db
        exits 0 katachi verify old.kdb
        has out "11 segments"
        exits 0 katachi verify old.db
        has out "6 games"
        rm -f new.db
        {
            katachi list --db old.kdb --json
            katachi match "$samples/game.sgf" --db old.kdb --mined --all-moves --json
            katachi joseki "$samples/game.sgf" --move 1 --db old.kdb --json
            katachi predict "$samples/game.sgf" --move 4 --db old.kdb --json
            katachi solve "$samples/group.txt" --kill A2 --nodes 300 --db old.kdb --json | jq .move
            katachi search old.db "$samples/shape.txt" -o -
            katachi index old.db -o new.db >/dev/null
            katachi search new.db "$samples/shape.txt" -o -
        } >"said-$version"
    done
    cmp said-1 said-2
    has said-1 '"pattern":"hane"'
    has said-1 '"corner":'
    has said-1 'CA[UTF-8]'
}

run_tests
