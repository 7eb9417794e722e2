#!/usr/bin/env bash
# katachi derive, and the patterns that it writes.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

test_derived_patterns_are_ordinary_ones() {
    exits 0 katachi derive 4x2 --place corner -o small.pat
    has out "whoever starts"
    exits 0 katachi fmt --check small.pat
    exits 0 katachi compile --strict small.pat -o small.kdb
    printf '| . . . . .\n| X X X X .\n| . . . X .\n+----------\n' >position.txt
    exits 0 katachi match position.txt --db small.kdb --color B --json
    grep '"live-' out | grep -q '"at": *"B1"' || fail "B1 does not live:"$'\n'"$(cat out)"
}

test_the_first_line_remakes_the_file() {
    exits 0 katachi derive 3x2 2x2 --goal live --goal one-eye --place side --spaces 4 --gaps 1 -o one.pat.xz
    xz -dc one.pat.xz >one.pat
    read -ra words < <(sed -n '1s/^# Derived by: katachi \(.*\) -o THIS-FILE$/\1/p' one.pat)
    katachi "${words[@]}" >two.pat
    cmp one.pat two.pat
    exits 0 katachi compile one.pat.xz -o one.kdb
}

test_outside_liberties_are_those_that_the_diagram_does_not_show() {
    local count
    printf '. . . . .\n. . X X .\n. . . . .\n' >position.txt
    for count in 3 4 5; do
        printf 'pattern has-%s {\n diagram {\n . Xa X\n ? ?c ?\n }\n where outside-libs(a) == %s\n}\n' \
            "$count" "$count"
    done >count.pat
    exits 0 katachi compile count.pat -o count.kdb
    exits 0 katachi match position.txt --db count.kdb --json
    has out has-4
    lacks out has-3
    lacks out has-5
}

test_json_counts_the_rules() {
    exits 0 katachi derive 2x2 --goal eye --json -o eyes.pat
    has out "\"facts\":$(grep -c '^  fact ' eyes.pat),"
}

test_too_large_a_region_is_refused_with_the_limit() {
    exits 1 katachi derive 5x4 -o out.pat
    has err "the limit is 16 points"
    exits 1 katachi derive 4x4 --spaces 11 -o out.pat
    has err "the limit is 10"
    exits 1 katachi derive 4x3 --memory 5 -o out.pat
    has err "the limit is 5 MB"
    [[ ! -e out.pat ]] || fail "a file was written"
}

test_a_file_that_cannot_be_written_is_found_out_first() {
    exits 1 timeout 5 "$KATACHI" derive 5x3 --memory 500 -o missing/out.pat
    has err "missing/out.pat"
}

test_bad_usage() {
    exits 2 katachi derive four
    exits 2 katachi derive 3x0
    exits 2 katachi derive 3x3 --goal one-eye
    exits 2 katachi derive 3x3 --goal capture --spaces 4
    exits 2 katachi derive 3x3 --gaps 1
}

test_a_stop_leaves_the_old_file() {
    echo old >out.pat
    exits 124 timeout 0.5 "$KATACHI" derive 4x3 -o out.pat
    has err "stopped; nothing was written"
    same "$(cat out.pat)" old
}

test_the_reader_takes_its_eye_spaces_from_the_patterns() {
    cat >five.txt <<'END'
| X X X X X .
| O O O O X .
| . . O O X .
| . . . O X .
+------------
END
    katachi derive 2x1 --spaces 2 --gaps 0 -o small.pat >out
    katachi compile small.pat -o small.kdb >out
    nodes() { katachi solve five.txt --kill A3 --nodes 900 --json "$@" | jq .nodes; }
    local standard small
    standard=$(nodes)
    small=$(nodes --db small.kdb)
    differs "$standard" "$small"
}

test_a_pattern_that_the_table_cannot_hold_is_an_error() {
    printf 'segment derived\npattern odd {\n tags eye\n diagram {\n Xa . Xa\n }\n where libs(a) > 2\n}\n' >odd.pat
    exits 1 katachi compile odd.pat -o odd.kdb
    has err "odd.pat:2:9: error: this pattern does not fit the table of eye spaces"
}

run_tests
