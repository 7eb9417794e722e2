#!/usr/bin/env bash
# explain, judge, play and tournament.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

STANDARD=$(dirname "$KATACHI")/standard.kdb

# White's two stones on the left are in atari, and the group on the right is shut in with one eye.
position() {
    cat >position.txt <<'END'
$$B
$$ +-------------------+
$$ | . . . . . . . . . |
$$ | . . X X . . . . . |
$$ | . X O O X . . . . |
$$ | . . X . . . O . . |
$$ | . . . . O . . . . |
$$ | . . . . . . . . . |
$$ | . . O . . X X X X |
$$ | . . . . . X O O O |
$$ | . . . . . X O . O |
$$ +-------------------+
END
}

# library STATEMENT...: one pattern, for the corner point beside an empty 3x3 corner's edge.
library() {
    printf '%s\n' "pattern corner {" "diagram {" "+-------" "| * . ." "| . . X" "| . X Oa" "}" "$@" "}" >mine.pat
    katachi compile mine.pat -o mine.kdb &>/dev/null
}

move_with() { katachi explain position.txt --threads 1 --seed 1 --json "$@" | tee out | jq -r .move; }

test_adding_a_pattern_changes_the_move_and_removing_it_changes_it_back() {
    position
    local before
    before=$(move_with --db "$STANDARD" --playouts 0)
    differs "$before" A9
    library 'play * value 95 because "I say so."'
    same "$(move_with --db "$STANDARD" --db mine.kdb --playouts 0)" A9
    same "$(jq -c '.candidates[0].reasons[0] | [.pattern, .file, .line]' out)" '["corner","mine.pat",1]'
    library 'where libs(a) > 5' 'play * value 95'
    same "$(move_with --db "$STANDARD" --db mine.kdb --playouts 0)" "$before"
}

test_a_purpose_that_reading_refutes_is_not_trusted() {
    position
    library 'play * value 95 captures a'
    differs "$(move_with --db mine.kdb --playouts 0 --top 100)" A9
    same "$(jq -c '.candidates[].reasons[] | select(.pattern) | [.check, .reading[0]]' out)" '["failed","D6"]'
    printf '%s\n' "pattern take {" "diagram {" "Oa X" "* ." "}" "where atari(a)" "play * value 95 captures a" "}" >mine.pat
    katachi compile mine.pat -o mine.kdb >/dev/null
    same "$(move_with --db mine.kdb --playouts 0)" D6
    same "$(jq -c '[.candidates[0].reasons[] | select(.check == "achieved").source][:2]' out)" '["pattern","capture"]'
    move_with --db mine.kdb --playouts 0 --no-reading >/dev/null
    lacks out achieved
}

test_conditions_can_ask_the_judge() {
    position
    library 'where weak(a) and safety(a) < 80 and points(group(a)) == 2 and influence(*) > 0' 'play * value 95'
    same "$(move_with --db mine.kdb --playouts 0)" A9
    library 'where strong(a) or territory(*, O) or moyo-size(*, O) > 0' 'play * value 95'
    differs "$(move_with --db mine.kdb --playouts 0)" A9
}

test_explain_shows_the_search_on_several_threads_in_little_memory() {
    position
    exits 0 katachi explain position.txt --playouts 1000 --threads 3 --memory 1 --json
    same "$(jq '.playouts == 1000 and .grounds == "search" and .candidates[0].line[0] == .move' out)" true
    exits 0 katachi explain position.txt --playouts 100 --color W
    has out "after 100 playouts"
    has out "White plays"
}

test_judge_draws_groups_influence_territory_and_the_score() {
    position
    exits 0 katachi judge position.txt
    has out "Influence"
    has out "Estimate by area"
    exits 0 katachi judge position.txt --json --rules japanese --komi 3
    same "$(jq -c '[.rules, .komi, .finished]' out)" '["japanese",3,false]'
    same "$(jq -r '.groups[] | select(.stones | index("G1")).status' out)" dead
    same "$(jq -c '.blocks[] | select(.stones | index("C7")) | [.safety, .attack]' out)" '[[0,100],"D6"]'
    exits 1 katachi judge missing.sgf
}

test_a_game_in_the_terminal() {
    printf '%s\n' undo C3 C3 Z9 undo hint D4 "save copy.sgf" "save no/such/folder.sgf" resign >typed
    exits 0 katachi play --size 7 --playouts 0 -o game.sgf <typed
    has out "You have no move to take back."
    has out "You cannot play C3: the point is occupied."
    has out "White plays"
    has out "priority"
    has out "White wins by resignation."
    has err "no/such/folder.sgf"
    has game.sgf "RE[W+R]"
    same "$(katachi show copy.sgf --json | jq -c .black)" '["D4"]'
    exits 1 katachi play --size 4 --handicap 4
}

test_two_passes_end_a_game_in_the_terminal_with_a_count() {
    printf '%s\n' '+-----------+' '| . X X O . |' '| X X X O O |' '| . X X O . |' '| X X X O O |' '| . X X O . |' \
        '+-----------+' >finished.txt
    exits 0 katachi play finished.txt --komi 0.5 --playouts 0 -o game.sgf <<<pass
    has game.sgf "RE[B+4.5]"
}

tournament() { katachi tournament --size 5 --playouts 30 --threads 1 -o games "$@"; }

test_a_tournament_saves_resumes_and_reports() {
    library 'play * value 95'
    exits 0 tournament mine.kdb "$STANDARD" --games 2-2
    same "$(ls games)" game-0002.sgf
    exits 0 tournament mine.kdb "$STANDARD" --games 2 --json
    has err "game 1,"
    lacks err "game 2,"
    same "$(jq -c '[.games, .forfeits, .interval[0] <= .win_rate and .win_rate <= .interval[1]]' out)" '[2,0,true]'
    has games/game-0001.sgf "PB[mine.kdb]"
    exits 1 tournament "$STANDARD" mine.kdb --games 3
    has err "another tournament"
    exits 2 tournament mine.kdb mine.kdb --games 4-3
}

test_an_engine_that_fails_loses_the_game() {
    # mock REPLY: an engine that does this at every genmove
    mock() { printf %s "while read -r w _; do if [ \$w = genmove ]; then $1; else printf '=\n\n'; fi; done"; }
    local passer failure
    passer=$(mock "printf '= pass\n\n'")
    for failure in "printf '= Z9\n\n'" "exit 1" "sleep 60"; do
        rm -rf games
        exits 0 tournament "$passer" "$(mock "$failure")" --games 1 --timeout 1
        has out "The first won 1 of 1: 100.0% (95% interval: 20.7% to 100.0%)."
        has games/game-0001.sgf "RE[B+F]"
    done
    exits 1 tournament "$passer" no-such-engine -o other
    has err "'no-such-engine' cannot set the game up"
}

test_a_whole_legal_game_against_gnu_go() {
    local gnugo="/usr/games/gnugo --mode gtp --chinese-rules --level 1"
    [[ -x /usr/games/gnugo ]] || skip "needs gnugo"
    exits 0 katachi tournament "$STANDARD" "$gnugo" --referee "$gnugo" --size 7 --playouts 0 --games 1 -o games
    has out "Forfeits: 0."
}

run_tests
