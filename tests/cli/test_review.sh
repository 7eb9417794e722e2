#!/usr/bin/env bash
# review: a game's mistakes, a player's faults, and their pages.
# shellcheck source=tests/cli/fights.sh
source "$(dirname "$0")/fights.sh"

test_failing_to_kill_has_its_cost_line_and_pattern() {
    corner_game '' ';B[dd];W[ba]' >game.sgf
    same "$(mistakes '[.move_number, .missed, (.mistake | .fault, .better, .pattern, .line[0], .sequel[0], .cost > 10)]' game.sgf)" \
        '[1,{"pattern":"kill-straight-three","at":"B7"},"failed-to-kill","B7","kill-straight-three","B7","B7",true]'
    exits 0 katachi review game.sgf
    head -n 2 out >lead
    has lead "Move 1, Black D4, lost about"
    has lead "B7 kills the group at D7. Now White can save it with B7."
}

test_letting_a_group_die_is_only_its_owners_mistake() {
    corner_game '' ';W[dd];B[ba]' >game.sgf
    same "$(mistakes '[.color, .mistake.fault, .mistake.better]' game.sgf)" '["W","let-a-group-die","B7"]'
    nothing "$(mistakes .move game.sgf --color B)"
}

test_nothing_is_missed_by_the_right_move_or_after_a_forcing_one() {
    corner_game '' ';B[ba];W[dd]' >right.sgf
    nothing "$(katachi review right.sgf --color B --json | jq -c 'select(.mistake or .missed)')"
    corner_game '' ';B[af];W[ag];B[ba]' >later.sgf
    nothing "$(katachi review later.sgf --color B --json | jq -c 'select(.mistake or .missed)')"
}

test_a_ladder_is_one_mistake_and_is_shown_to_its_end() {
    echo '(;SZ[9]AB[dd]AW[cd][dc][ee][ed];B[de];W[df];B[ce];W[be];B[cf];W[cg])' >game.sgf
    same "$(mistakes 'select(.mistake.fault == "ran-in-a-ladder") | [.move_number, .mistake.pattern, (.mistake.sequel | length > 6)]' game.sgf --color B)" \
        '[1,"run-in-a-ladder",true]'
}

test_the_books_mistake_is_named_with_its_comment() {
    cat >book.pat <<'END'
joseki answer {
  diagram {
    ----------+
    . . . . . |
    . . . . . |
    . . . . . |
    2 . 1 . . |
    . . . . . |
    . . . 3 . |
  }
  mistake at 3 "The first line is too low." {
    diagram {
      ----------+
      . . . . 3 |
      . . . . . |
      . . . . . |
      O . X . . |
      . . . . . |
      . . . . . |
    }
  }
}
END
    katachi compile book.pat -o book.kdb >/dev/null
    echo '(;SZ[13];B[kd];W[id];B[ma])' >game.sgf
    same "$(mistakes '.mistake | [.fault, .better, (.reason | endswith("too low."))]' game.sgf --db book.kdb --color B)" \
        '["joseki-mistake","M8",true]'
}

test_the_record_keeps_its_game_and_gains_marks_and_whole_lines() {
    printf 'pattern middle { tags tesuji diagram {\n . * . Oa\n} where libs(a) == 3 play * kills a because "One eye]." }' >own.pat
    katachi compile own.pat -o own.kdb >/dev/null
    corner_game '' ';B[dd]C[old comment]' >game.sgf
    exits 0 katachi review game.sgf --db own.kdb -o reviewed.sgf
    has out "missed B7"
    tr -d '\n' <reviewed.sgf >flat
    has flat "old comment"
    grep -qE 'BM\[[12]\]TR\[ba\]' flat || fail "the move is not marked"
    grep -qE '\(;B\[ba\]C\[Better than move 1.middle: One eye\\\].\];W\[..\];B\[..\]\)' flat || fail "no better line"
    has flat "(;B[dd];W[ba]C[What White can do after move 1.]"
    same "$(katachi show reviewed.sgf --json)" "$(katachi show game.sgf --json)"
}

test_threads_change_nothing_and_illegal_moves_are_passed_over() {
    corner_game '' ";B[dd];W[dd];B[zz]$(printf ';W[];B[]%.0s' {1..6});W[ba]" >game.sgf
    exits 0 katachi review game.sgf --json --threads 1
    has err "move 2"
    same "$(jq -c 'select(.move_number == 2 or .move_number == 3).mistake' out | xargs)" "null null"
    same "$(katachi review game.sgf --json --threads 3 2>/dev/null)" "$(cat out)"
    echo '(;SZ[2])' >empty.sgf
    exits 0 katachi review empty.sgf -o empty.html
    has empty.html "No mistake was found."
}

test_a_pass_that_gives_a_handicap_stone_is_no_mistake() {
    echo '(;SZ[9];B[cc];W[];B[gg];W[cg];B[gc];W[];B[ee])' >game.sgf
    stand_in_referee '{"best": "H5", "costs": {"pass": 12}}'
    same "$(mistakes .move_number game.sgf | xargs)" 6
}

test_the_referee_gives_the_cost_and_a_missing_reason_is_admitted() {
    echo '(;SZ[9]AB[dd]AW[cd][dc][ee][ed];B[de];W[df];B[hh];W[hb])' >game.sgf
    stand_in_referee '{"best": "G3", "costs": {"D5": 7, "H2": 23}}'
    same "$(mistakes '[.move, .lead, (.mistake | .better, .cost, .fault)]' game.sgf | xargs)" \
        '[D5,0,G3,7,ran-in-a-ladder] [H2,-7,G3,23,null]'
    exits 0 katachi review game.sgf -o page.html
    has out "G3 is better, but Katachi found no reason to give."
    has page.html "KataGo's estimates"
    stand_in_referee '{"fault": "refuse"}'
    exits 0 katachi review game.sgf -o page.html
    has err "Illegal move"
    lacks page.html nan
    stand_in_referee '{"fault": "die", "from": 2}'
    exits 1 katachi review game.sgf
    has err "out of graphics memory"
}

# fault OWNER GAME: that of the move at A7 or G6, where the referee gives every point to one side.
fault() {
    stand_in_referee "{\"best\": \"D4\", \"costs\": {\"A7\": 5, \"G6\": 5}, \"ownership\": $1}"
    echo "$2" | mistakes .mistake.fault - | xargs
}

test_a_move_is_called_needless_or_hopeless_only_if_reading_agrees() {
    local dead='SZ[7]AW[ca][ab:cb][ae:ge]AB[da:db][ac:gc][fb][fa]'
    same "$(fault 1 "(;$dead;B[aa])")" needless-capture
    same "$(fault 1 "(;$dead;B[gb])")" needless-defence
    same "$(fault 1 "(;$dead;W[aa])")" added-to-dead-stones
    same "$(fault 1 "$(corner_game '' ';B[aa]')")" null
}

make_games() {
    mkdir games
    corner_game 'PB[Anna <b>]PW[Ben]DT[2020-01-02]' ';B[dd];W[ba]' >games/a.sgf
    corner_game 'PB[Anna <b>]PW[Cleo]' ';B[];W[ba]' >games/b.sgf
    corner_game 'PB[Ben]PW[Anna <b>]' ';W[dd];B[ba]' >games/c.sgf
    corner_game 'PB[Ben]PW[Cleo]' ';B[dd];W[ba]' >games/d.sgf
}
faults() { katachi review "$@" --json 2>/dev/null | jq -c '[.fault, .count]' | xargs; }

test_a_players_faults_are_ranked_from_any_kind_of_collection() {
    make_games
    echo 'this is no record' >games/broken.sgf
    exits 0 katachi review games --player anna
    has err "skipped games/broken.sgf"
    has out "3 mistakes found in 3 games."
    has out "Failed to kill: 2 times"
    has out "games/c.sgf, move 1, White D4"
    tar -czf games.tar.gz games
    katachi index games -o games.db >/dev/null 2>&1
    same "$(faults games.db --player anna)" "[failed-to-kill,2] [let-a-group-die,1]"
    same "$(faults games.tar.gz --player anna --color W)" "[let-a-group-die,1]"
    cat games/[ad].sgf >two.sgf
    same "$(faults two.sgf --black ben)" "[failed-to-kill,1]"
    same "$(mistakes .color games/c.sgf --player anna)" '"W"'
    exits 1 katachi review games --player Dora
    has err "games: of 4 games, none fits --player 'Dora'"
    exits 1 katachi review games --names
}

test_pages_stand_alone_keep_text_as_text_and_hold_the_answers_back() {
    make_games
    katachi review games/a.sgf -o game.html >/dev/null
    katachi review games/[ac].sgf --player anna -o player.html --problems problems.html >/dev/null
    has game.html "The lead at each move"
    for page in game.html player.html problems.html; do
        has "$page" "Anna &#60;b&#62;"
        ! grep -qE '<script|<link|src=|url\(' "$page" || fail "$page needs something else"
        sed '/class="answers"/,$d' "$page" >questions
        has questions "<svg"
        lacks questions B7
        lacks questions "straight three"
        has "$page" "straight three"
    done
    exits 1 katachi review games/a.sgf --problems games/a.sgf
    has err "it is what the command reads"
}

run_tests
