#!/usr/bin/env bash
# test, why, stats, review, new and draw.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

setup() {
    cat >net.pat <<'END'
pattern net {
  title "Net <b>&\"geta\""
  tags tesuji
  diagram {
    . .  . .
    X .  * .
    X Oa . .
    ? X  X ?
  }
  where after(*) doomed(a)
  play * captures a value 70 because "It cannot get out]."
  example {
    . . . . .
    . X . * .
    . X O . .
    . . X X .
  }
  counterexample "the netting stones are short of liberties" {
    . . . . .
    O X . * .
    O X O . .
    . O X X .
    . . O O .
  }
}
END
    katachi compile net.pat -o net.kdb >/dev/null
    # Black can net E5 at F6 after move 8.
    local opening='(;SZ[9];B[dd];W[ee];B[de];W[ii];B[ef];W[ai];B[ff];W[aa]'
    mkdir games
    echo "$opening;B[fd])" >games/at-once.sgf
    echo "$opening;B[ia];W[ba];B[fd])" >games/later.sgf
    echo "$opening;B[ia];W[fd])" >games/never.sgf
}

test_examples_pass_and_claims_are_confirmed() {
    setup
    exits 0 katachi test net.pat
    has out "2 passed, 0 failed. The reader confirmed 1 claim."
}

test_a_failing_example_shows_its_line_and_board() {
    setup
    sed -i 's/^    \. \. X X \.$/    . . X . ./' net.pat
    exits 1 katachi test net.pat
    has out "net.pat:12: failed: net, example: it does not fire"
    has out "is empty, but should be a black stone"
    has out " X  Oa "
}

test_a_counterexample_that_fires_fails() {
    setup
    sed -i '/where/d' net.pat
    exits 1 katachi test net.pat --json
    same "$(jq -r .outcome out | xargs)" "passed fires"
}

test_a_false_claim_fails_with_the_refutation() {
    setup
    sed -i '/where/d; s/counterexample/example/' net.pat
    exits 1 katachi test net.pat
    has out "the reader refutes 'captures a'"
    has out "O2"
}

test_why_marks_the_wrong_cells() {
    setup
    exits 0 katachi why net games/later.sgf --move 6 --at F6 --db net.kdb
    has out "does not match for Black at F6"
    has out "F4 is empty, but should be a black stone"
    exits 0 katachi why net.pat games/later.sgf --move 8 --at F6 --json
    same "$(jq -c '[.matches, .verdict, .color]' out)" '[true,"fires","B"]'
}

test_why_shows_the_condition_and_the_refuting_line() {
    setup
    sed -n '/counterexample/,/}/p' net.pat | grep -v '[{}]' >position.txt
    exits 0 katachi why net.pat position.txt
    has out "doomed(a) is false"
    has out "The refuting line, for doomed(a):"
    exits 1 katachi why geta position.txt --db net.kdb
    has err "no pattern has the name 'geta'"
}

test_stats_tell_at_once_from_later_and_never() {
    setup
    exits 0 katachi stats net.pat games --json
    same "$(jq -c '[.arose, .games, .at_once, .later]' out)" "[3,3,1,1]"
    same "$(jq -c '.ignored_samples' out)" '[{"game":"games/never.sgf","move_number":8,"color":"B","at":"F6"}]'
    same "$(katachi stats net.kdb games --json --threads 1)" "$(cat out)"
    same "$(katachi stats net.pat games --names --json | jq -c '[.named, .moves]')" "[2,30]"
    exits 0 katachi stats net.pat games
    has out "games/later.sgf --move 10"
}

test_stats_for_one_name_equal_its_row_among_all() {
    setup
    printf 'pattern corner-to-corner {\n diagram {\n ? *\n O ?\n }\n}\n' >>net.pat
    sed -i 's/^  tags tesuji$/  overrides corner-to-corner/' net.pat
    same "$(katachi stats net.pat games --json --name 'corner*' | jq -c '[.arose, .at_once, .later]')" \
        "$(katachi stats net.pat games --json | tail -n 1 | jq -c '[.arose, .at_once, .later]')"
}

test_review_names_moves() {
    setup
    same "$(katachi review games/later.sgf --db net.kdb --names --json | jq -c 'select(.names != []) | [.move_number, .names, .missed]')" '[11,["net"],null]'
    katachi review games/later.sgf --db net.kdb --names -o - | tr -d '\n' >flat
    has flat 'It cannot get out\].'
}

test_stats_take_the_filters_of_search() {
    setup
    sed -i 's/SZ\[9\]/&PB[Anna]DT[2001]/' games/later.sgf
    cp games/later.sgf games/twice.sgf
    katachi index games -o games.db >/dev/null
    arose() { katachi stats net.kdb "$@" --json | jq -c '[.arose, .at_once, .later]'; }
    same "$(arose games --player anna --until 2005)" '[2,0,2]'
    same "$(arose games.db --since 2000 --no-duplicates)" '[1,0,1]'
    same "$(arose games --color W)" '[0,0,0]'
    same "$(arose games --from-move 9)" '[2,2,0]'
    same "$(arose games --to-move 7)" '[0,0,0]'
    exits 1 katachi stats net.kdb games --white anna
    has err "of 4 games, none fits --white 'anna'"
}

test_the_students_catalogue_has_no_source() {
    setup
    exits 0 katachi draw net.pat --students --title "Class <3"
    has out "<h1>Class &#60;3</h1>"
    has out "It cannot get out"
    has out "the netting stones are short of liberties"
    for word in doomed "<code" "value 70" net.pat; do lacks out "$word"; done
    exits 2 katachi draw net.pat --students --format svg
}

test_a_new_pattern_passes_its_example_and_matches_its_game() {
    setup
    katachi new games/never.sgf --around F6 --name cut-out >new.pat
    has new.pat "X is White"
    exits 0 katachi test new.pat
    katachi new games/never.sgf --around A9 --name corner >>new.pat
    katachi compile new.pat -o new.kdb >/dev/null
    same "$(katachi match games/never.sgf --move 9 --db new.kdb --json | jq -c '[.pattern, .color, .at]' | sort -u | xargs)" \
        "[corner,B,null] [corner,W,null] [cut-out,W,F6]"
    exits 2 katachi new games/never.sgf --around F6 --name 'no good'
}

test_drawings_keep_text_as_text() {
    setup
    for format in svg html; do
        exits 0 katachi draw net.pat --format "$format"
        has out "Net &#60;b&#62;&#38;&#34;geta&#34;"
        has out "<circle"
    done
    has out 'id="net"'
    has out "the netting stones are short of liberties"
}

test_a_forum_diagram_reads_back_as_the_same_position() {
    setup
    local stones='[.width, .black, .white, .to_move]'
    for from in 1 7 10; do
        katachi draw games/never.sgf --from "$from" --format diagram -o forum.txt
        same "$(katachi show forum.txt --json | jq -c "$stones")" "$(katachi show games/never.sgf --json | jq -c "$stones")"
    done
    same "$(katachi draw games/later.sgf --from-move 1 --format diagram | grep B | tr -d '$' | xargs)" "Bc9 Bc9m11"
}

test_a_forum_diagram_captions_the_moves_that_it_cannot_number() {
    printf 'pattern long {\n diagram {\n X 1 3 5 7 9 11\n O 2 4 6 8 10 12\n }\n play 1\n}\n' >long.pat
    exits 0 katachi draw long.pat --format diagram
    has out "(11 at a, 12 at b)"
    has out '$$ O 2 4 6 8 0 b'
    printf 'pattern twice {\n diagram {\n O * a\n }\n play * then X a\n}\n' >twice.pat
    exits 0 katachi draw twice.pat --format diagram
    has out "(2 by Black at a)"
}

test_why_plays_a_failed_ladder_out_to_its_breaker() {
    printf 'pattern p {\n diagram {\n X Oa *\n }\n where after(*) laddered(a)\n}\n' >p.pat
    echo '(;SZ[13]AB[de][ed][ff]AW[ee][bi]PL[B])' >broken.sgf
    exits 0 katachi why p.pat broken.sgf --at F9
    has out "The refuting line, for laddered(a):"
    has out "B5 breaks the ladder."
}

test_a_move_may_be_sente_and_worth_points() {
    clauses() { printf 'pattern p {\n diagram {\n X O\n . *\n ---\n }\n play * %s\n}\n' "$1" >p.pat; }
    clauses 'sente points 3 reduces value 20'
    katachi compile p.pat -o p.kdb >/dev/null
    same "$(katachi list --db p.kdb --json | jq -c '[.tempo, .worth]')" '["sente",3]'
    exits 0 katachi match - --db p.kdb <<<'(;SZ[9];B[dh];W[eh])'
    has out "p: 3 points in sente"
    local wrong
    for wrong in 'sente gote' 'points' 'points 0' 'points 256' 'points 1.5' 'points 2 points 3' 'gote 4'; do
        clauses "$wrong"
        exits 1 katachi compile --check p.pat
    done
}

test_false_eye_is_a_condition() {
    printf 'pattern p {\n diagram {\n X a\n }\n where false-eye(a)\n}\n' >p.pat
    katachi compile p.pat -o p.kdb >/dev/null
    count() { katachi match - --db p.kdb --json --count <<<"(;SZ[9]$1)" | jq .matches; }
    same "$(count 'AB[de][fe][ed][ef]AW[dd]')" 0
    same "$(count 'AB[de][fe][ed][ef]AW[dd][ff]')" 4
    same "$(count 'AB[de][fe][ed]AW[dd][ff]')" 0
    same "$(count 'AB[da][fa][eb]AW[db]')" 3
}

run_tests
