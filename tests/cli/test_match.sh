#!/usr/bin/env bash
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

setup() {
    cat >shapes.pat <<'END'
pattern hane-at-the-head {
  title "Hane at the head"
  tags shape
  diagram {
    . *  .
    X Oa .
    X O  .
  }
  where libs(a) <= 4
  play * value 20 because "It takes a liberty and bends the two stones."
}
pattern pair {
  tags fact
  diagram {
    X ?
    X ?
  }
}
pattern empty-triangle {
  diagram {
    X .
    X *
  }
  avoid *
}
END
    katachi compile shapes.pat -o shapes.kdb >/dev/null 2>&1
    echo '(;SZ[9];B[cc];W[dc];B[cd];W[dd];B[db];W[];B[ec];W[ib];B[ed];W[ic];B[de])' >game.sgf
}

matches() { katachi match game.sgf --db shapes.kdb --json "$@"; }

test_json_gives_the_fixed_fields_for_both_colours() {
    setup
    same "$(matches --move 4 --name hane-at-the-head | jq -r '.color + .at' | xargs)" "BD8 BD5 WC8 WC5"
    same "$(matches --move 4 --at D8 --tag shape | jq -c '[.move_number, .pattern, .color, .kind, .points]')" \
        '[4,"hane-at-the-head","B","play",["C8","D8","E8","C7","D7","E7","C6","D6","E6"]]'
    same "$(matches --move 3 --name pair | jq -c '[.at, .kind, .points]' | uniq -c | xargs)" "2 [null,fact,[C7,C6]]"
    same "$(matches --move 3 --name 'empty*' | jq -r .kind | uniq)" avoid
}

test_filters_narrow_the_list() {
    setup
    same "$(matches --move 4 --color white | jq -r .color | uniq)" W
    same "$(matches --move 4 --point B7 --color B | jq -r '.pattern + .at' | xargs)" "empty-triangleB7 empty-triangleB6"
    exits 1 matches --name hanne
    has err "no pattern has the name 'hanne'"
    exits 1 matches --at K10
    has err "game.sgf: --at K10 is not a point of its 9x9 board"
}

test_all_moves_equals_each_move() {
    setup
    for move in $(seq 0 11); do matches --move "$move"; done >each
    matches --all-moves >all
    cmp all each
    same "$(matches --all-moves --count | jq -r 'select(.matches > 0) | "\(.matches) \(.move_number)"')" \
        "$(jq .move_number all | uniq -c | awk '{print $1, $2}')"
    same "$(matches game.sgf --all-moves --count | wc -l)" 24
}

test_changes_add_up_to_the_matches() {
    setup
    matches --all-moves --changes >changes
    same "$(jq -s 'map(if .change == "appeared" then 1 else -1 end) | add' changes)" "$(matches | wc -l)"
    # The capture at move 11 takes White's pair off the board.
    same "$(matches --changes --name pair | jq -c '[.change, .color, .points]' | uniq)" '["vanished","W",["D7","D6"]]'
}

test_people_get_a_marked_board_and_reasons() {
    setup
    exits 0 katachi match game.sgf --move 4 --db shapes.kdb --tag shape
    has out "Black to play"
    has out " 5 | . . c a ,"
    has out "a D5   20  Hane at the head (hane-at-the-head)"
    has out "It takes a liberty"
    exits 0 katachi match game.sgf --move 0 --db shapes.kdb
    has out "No pattern matches."
}

test_an_overridden_pattern_is_dropped_even_when_asked_for_alone() {
    setup
    sed -i 's/^  tags shape$/  overrides contact/' shapes.pat
    printf 'pattern contact {\n diagram {\n O *\n }\n}\n' >>shapes.pat
    katachi compile shapes.pat -o shapes.kdb >/dev/null 2>&1
    same "$(matches --move 4 --name contact --color B | jq -r .at | xargs)" "E7 E6"
}

test_several_databases_are_matched_together() {
    setup
    printf 'pattern empty-corner {\n diagram {\n +--\n | *\n }\n}\n' >corner.pat
    katachi compile corner.pat -o corner.kdb >/dev/null
    same "$(matches --move 3 --db corner.kdb | jq -r .pattern | uniq | xargs)" "pair empty-triangle empty-corner"
    same "$(matches --move 3 --db ./shapes.kdb)" "$(matches --move 3)"
}

test_the_standard_database_is_found_from_anywhere() {
    setup
    ln -s "$KATACHI" linked
    exits 0 ./linked match - --move 4 --json <game.sgf
    has out '"pattern":"hane'
}

test_a_bad_record_is_named_and_does_not_stop_the_rest() {
    setup
    echo "not a game" >bad.sgf
    exits 1 katachi match bad.sgf game.sgf missing.sgf --count --db shapes.kdb --json
    has err bad.sgf
    has err "missing.sgf: cannot open it"
    has out '"file":"game.sgf"'
}

test_a_bad_database_is_refused_with_the_cause() {
    setup
    head -c 20000 shapes.kdb >cut.kdb
    exits 1 katachi match game.sgf --db cut.kdb
    has err "cut.kdb: the database is cut short"
    LC_ALL=C sed 's/Hane at/Hane on/' shapes.kdb >altered.kdb
    exits 1 katachi match game.sgf --db altered.kdb
    has err "altered.kdb: the database is damaged"
    exits 1 katachi match game.sgf --db shapes.pat
    has err "not a Katachi pattern database"
}

test_a_compile_that_cannot_write_leaves_the_old_database() {
    setup
    cp shapes.kdb before
    printf 'pattern stone {\n diagram {\n X\n }\n}\n' >>shapes.pat
    (
        ulimit -f 10
        exits 1 katachi compile shapes.pat -o shapes.kdb
    )
    has err "shapes.kdb: cannot write it"
    cmp before shapes.kdb
    same "$(echo shapes.kdb*)" shapes.kdb
}

test_the_listing_leads_with_few_moves_and_json_ranks_them_alike() {
    echo '(;SZ[19];B[pd];W[dp];B[pp];W[dd];B[cc];W[dc];B[cd];W[de])' >opening.sgf
    exits 0 katachi match opening.sgf
    local listed
    listed=$(awk '/^Moves for Black/ { on = 1 } /^$/ { on = 0 } on && /^  [a-z] / { print $2 }' out | xargs)
    same "$(wc -w <<<"$listed")" 5
    same "$(katachi match opening.sgf --json --color B |
        jq -rs 'map(select(.rank and .rank <= 5)) | unique_by(.rank) | map(.at) | join(" ")')" "$listed"
    same "$(katachi match opening.sgf --json | jq 'select(.kind != "play").rank' | sort -u)" null
    nothing "$(sed -n '/Moves for White/p' out)"
    exits 0 katachi match opening.sgf --all
    has out "Moves for White"
}

test_a_problem_stays_in_its_corner_and_leads_with_its_tesuji() {
    echo '(;SZ[19]AB[de][df][eg][fg]AW[ef][dg][cg]PL[B])' >net.sgf
    katachi match net.sgf --json --color B >found
    same "$(jq -s 'map(select(.rank).at | test("^[A-H]1[1-9]$")) | length > 5 and all' found)" true
    same "$(jq -r 'select(.at == "Q4").rank' found | sort -u)" null
    same "$(jq -s 'map(select(.pattern == "net").rank) | min <= 2' found)" true
}

test_the_last_move_is_named_with_its_threat() {
    echo '(;SZ[9];B[de];W[ee];B[ed];W[ii];B[ef])' >atari.sgf
    exits 0 katachi match atari.sgf
    sed -n '/^The last move/,$p' out >last
    has last "Atari"
    has last "threatens"
    has last "F5   84  Capturing stones that could escape"
}

run_tests
