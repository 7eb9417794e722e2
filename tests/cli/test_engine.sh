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

at_least() { (($1 >= $2)) || fail "$1 is less than $2"; }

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

corner_weight() { move_with --playouts 0 --top 100 "$@" >/dev/null && jq '.candidates[].reasons[] | select(.pattern == "corner").weight' out; }

test_a_value_counts_the_same_in_any_library_and_with_any_condition() {
    position
    library 'play * value 75'
    same "$(corner_weight --db mine.kdb)" 7.8516
    same "$(corner_weight --db "$STANDARD" --db mine.kdb)" 7.8516
    library 'where capture(a)' 'play * value 75'
    same "$(corner_weight --db "$STANDARD" --db mine.kdb)" 7.8516
    library 'play * value 75 points 20'
    same "$(corner_weight --db mine.kdb | jq '. > 9')" true
    same "$(jq '.candidates[0] | .priority - ([.reasons[].weight] | add) | fabs < 0.2' out)" true
}

# times_played [--no-written]: for each line, a move and a game, gives the whole board as a pattern of value
# 70 with that move, and counts how often the search then plays it.
times_played() {
    local move game count=0
    while read -r move game; do
        echo "(;SZ[9]KM[7.5]$game)" >game.sgf
        katachi show game.sgf --json | jq -r --arg move "$move" '
            (if .to_move == "B" then [.black, .white] else [.white, .black] end) as [$own, $other]
            | "pattern tesuji {\ndiagram {\n-----",
              (range(9; 0; -1) as $row | "| " + ([("ABCDEFGHJ" | split(""))[] + "\($row)" | . as $point
                  | if . == $move then "*" elif $own | index($point) then "X" elif $other | index($point) then "O" else "." end]
                  | join(" ")) + " |"),
              "-----\n}\nplay * value 70\n}"' >tesuji.pat
        katachi compile tesuji.pat -o tesuji.kdb &>/dev/null
        katachi explain game.sgf --db tesuji.kdb --db "$STANDARD" --playouts 1000 --threads 1 --seed 1 --json "$@" >out
        count=$((count + $(jq --arg move "$move" 'if .move == $move then 1 else 0 end' out)))
    done
    echo "$count"
}

# The games are the engine's own. KataGo values each move six points or more above the one that the engine chose.
test_a_sound_move_that_the_engine_missed_is_played_once_a_pattern_has_it() {
    skip_if_sanitized "a pattern's effect on the search is measured"
    cat >sound <<'END'
D3 ;B[ce];W[fe];B[ee];W[ed];B[fd];W[gd];B[fc];W[ef];B[de];W[gc];B[ff];W[ge];B[fg];W[hg];B[eb]
E5 ;B[dd];W[fd];B[fe];W[ge];B[ff];W[ed];B[de];W[dc];B[cc];W[gf];B[gg];W[hg];B[hh];W[fg];B[gh]
E6 ;B[ee];W[fg];B[gf];W[ec];B[ce];W[gg];B[fc];W[fb];B[gc];W[cc];B[db];W[eb];B[dc];W[dd];B[cb];W[cd]
F8 ;B[cf];W[fe];B[dd];W[fc];B[fg];W[ef];B[eg];W[df];B[dg];W[ce];B[cd];W[be];B[eb];W[cg];B[ch];W[bf]
F8 ;B[ee];W[eg];B[ec];W[cf];B[fg];W[fh];B[ff];W[cc];B[gh];W[gc];B[ce];W[be];B[df];W[cg];B[cd];W[bd];B[dc];W[cb]
END
    at_least "$(times_played <sound)" 4
    at_least 2 "$(times_played --no-written <sound)"
}

# By KataGo, each of these loses ten points or more in a fight.
test_a_pattern_whose_move_loses_stones_is_overruled() {
    skip_if_sanitized "a pattern's effect on the search is measured"
    at_least 1 "$(
        times_played <<'END'
A6 ;B[fd];W[df];B[de];W[ce];B[cd];W[cf];B[ff];W[dd]
D3 ;B[ce];W[fe];B[ee];W[ed];B[fd];W[gd];B[fc];W[ef];B[de];W[gc];B[ff]
H7 ;B[gd];W[de];B[dc];W[fe];B[fd];W[ge];B[cg];W[eg];B[ce];W[cd];B[dd];W[cf];B[be];W[bf];B[df];W[dg];B[ee];W[ef];B[bg];W[de]
G8 ;B[ee];W[dc];B[cd];W[cc];B[fc];W[bd];B[fg];W[dg];B[cf];W[cg];B[dd];W[bf];B[be];W[ae];B[ce];W[ff];B[ef];W[gg];B[eg];W[gd]
E8 ;B[df];W[fd];B[ed];W[ec];B[dc];W[fc];B[ff];W[dd];B[cd];W[ee];B[de];W[ef];B[eg];W[dg];B[fg];W[cg];B[bf];W[bg];B[cf];W[cc];B[ed]
END
    )"
}

test_no_written_leaves_out_the_patterns_and_nothing_else() {
    position
    library 'always play *'
    same "$(move_with --db "$STANDARD" --db mine.kdb --playouts 50)" A9
    differs "$(move_with --db "$STANDARD" --db mine.kdb --playouts 50 --no-written --top 100)" A9
    same "$(jq -c '[.candidates[].reasons[].source] | [index("pattern"), index("capture") != null]' out)" '[null,true]'
    echo '(;SZ[19];B[pd];W[nc])' | katachi explain - --no-written --playouts 0 --json >out
    has out '"source":"joseki"'
}

test_a_small_board_pattern_is_weighed_once_and_only_there() {
    printf '%s\n' 'segment small-board' 'pattern touch { diagram {' 'Oa *' '}' 'where libs(a) == 4 weight 1.5 }' >mine.pat
    katachi compile mine.pat -o mine.kdb >/dev/null
    # weights SIZE ROW OPTION...: what it adds to E5, between two stones.
    weights() {
        echo "(;SZ[$1]AW[d$2][f$2]PL[B])" | katachi explain - --db mine.kdb --playouts 0 --top 200 --json "${@:3}" |
            jq -c '[.candidates[] | select(.move == "E5").reasons[] | select(.pattern == "touch").weight]'
    }
    same "$(weights 9 e)" '[1.5]'
    same "$(weights 9 e --no-written)" '[]'
    same "$(weights 13 i)" '[]'
    echo '(;SZ[9]AW[de])' | exits 0 katachi match - --db mine.kdb --db "$STANDARD" --all
    lacks out "touch "
    sed -i 's/weight 1.5/always play */' mine.pat
    exits 1 katachi compile mine.pat -o mine.kdb
    has err "mine.pat:5:20: error: a pattern of the segment 'small-board' cannot say 'always' or 'never'"
}

test_the_searchs_settings_can_be_changed() {
    position
    move_with --playouts 0 --tune finding_weight=0 >/dev/null
    same "$(jq -c '[.candidates[].reasons[] | select(.source == "capture").weight] | unique' out)" '[0]'
    exits 1 katachi explain position.txt --tune puct_c=-1
    has err "puct_c takes a number from 0 to 5"
    exits 1 katachi explain position.txt --tune luck=1
    has err "no such setting"
}

test_playout_patterns_add_to_the_standard_ones() {
    position
    # Nobody ever plays beside the other side's stones, so the stones in atari stay on the board.
    printf '%s\n' 'segment playout' 'pattern shy {' 'diagram {' 'O *' '}' 'never play *' '}' >shy.pat
    printf '%s\n' 'segment playout' 'pattern idle {' 'diagram {' 'O *' '}' 'weight 0' '}' >idle.pat
    katachi compile shy.pat -o shy.kdb &>/dev/null
    katachi compile idle.pat -o idle.kdb &>/dev/null
    owners() { katachi judge position.txt --json "$@" | jq -c .ownership; }
    same "$(owners --db idle.kdb --db "$STANDARD")" "$(owners)"
    same "$(owners --db "$STANDARD" --db shy.kdb)" "$(owners --db shy.kdb --db "$STANDARD")"
    same "$(katachi judge position.txt --json --db "$STANDARD" --db shy.kdb | jq -c .dead)" '[]'
    differs "$(katachi judge position.txt --json | jq -c .dead)" '[]'
    # The tree search still looks at such moves.
    move_with --db "$STANDARD" --db shy.kdb --playouts 100 --top 100 >/dev/null
    same "$(jq '.candidates[] | select(.move == "D6").prior > 0.02' out)" true
}

test_the_judge_and_the_engine_agree_on_the_lead() {
    local game judged stated
    for game in 'SZ[13]HA[4]KM[0.5]AB[dd][jd][dj][jj]PL[W]' 'SZ[9]KM[7.5]AB[cc][gg][cg];W[ee];B[gc]'; do
        judged=$(katachi judge - --json <<<"(;$game)" | jq .score)
        stated=$(katachi explain - --playouts 1500 --threads 1 --seed 1 --json <<<"(;$game)" | jq '.candidates[0].lead')
        # Each is an estimate from playouts, which varies by about a tenth with the seed.
        same "$(jq -n "$judged > 15 and ($judged + $stated | fabs) < $judged / 4")" true
    done
}

test_try_says_where_a_pattern_changes_the_move() {
    local seed
    for seed in c d e f g; do echo "(;SZ[9];B[${seed}c];W[${seed}g];B[ee];W[ce];B[ge])"; done >games.sgf
    printf '%s\n' 'pattern one-one {' 'diagram {' '+---' '| * .' '| . .' '}' 'play * value 95' '}' >bad.pat
    exits 0 katachi try bad.pat games.sgf --playouts 0 --json
    same "$(jq -c '[.games, .positions, (.changes | length), ([.changes[].cause] | unique)]' out)" '[5,10,10,["one-one"]]'
    same "$(jq -c '.changes[0] | [.move_number, .played, (.new | test("^[AJ][19]$"))]' out)" '[0,"C7",true]'
    exits 0 katachi try bad.pat games.sgf --playouts 0 --positions 2
    has out "because of one-one"
    has out "2 positions where it matches: the engine's move changes in 2"
    sed -i 's/value 95/value 0/' bad.pat
    exits 0 katachi try bad.pat games.sgf --playouts 30 --positions 3 --json
    same "$(jq -c '[.changes, .verdict]' out)" '[[],"same"]'
    printf '%s\n' 'pattern pair {' 'diagram {' 'X X' '}' '}' >fact.pat
    exits 1 katachi try fact.pat games.sgf
    has err "no pattern with a move"
    exits 1 katachi try bad.pat missing.sgf
    exits 2 katachi try "$STANDARD" games.sgf
}

test_try_has_the_reader_judge_a_change() {
    local game
    for game in 1 2 3 4 5 6; do
        echo "(;SZ[9]GN[$game]AB[cb][db][bc][ec][cd][fg]AW[cc][dc][gd][ee][cg]PL[B];B[hh])"
    done >games.sgf
    printf '%s\n' 'pattern take {' 'diagram {' 'Oa *' '}' 'where atari(a)' 'play * value 95 captures a' '}' >take.pat
    printf '%s\n' 'pattern idle {' 'diagram {' 'X X *' 'O O X' '}' 'play * value 80' '}' >idle.pat
    katachi compile idle.pat -o idle.kdb &>/dev/null
    exits 0 katachi try take.pat games.sgf --db idle.kdb --playouts 0 --json
    same "$(jq -c '[.verdict, (.changes[0] | .old, .new, .reader)]' out)" '["better","E8","D6","better"]'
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

test_the_models_chances_add_up_to_one_when_a_move_is_urgent() {
    echo '(;SZ[9];B[ee];W[ed];B[cc];W[de];B[gg];W[fe])' >atari.sgf
    exits 0 katachi explain atari.sgf --playouts 0 --json
    has out "and playouts favour it"
    same "$(jq '[.. | strings | capture("model gives it (?<n>[0-9.]+)%").n | tonumber] | add | . > 90 and . < 101' out)" true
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
