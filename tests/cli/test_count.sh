#!/usr/bin/env bash
# The count: sekis and what only looks like one, rule sets, and handicaps as clients send them.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# The result, the dead stones and the stones in seki of a diagram on standard input.
count() { katachi judge - --json --komi 0 "$@" | jq -c '[.result, (.dead | length), (.seki | length)]'; }

test_a_neutral_point_that_needs_a_connection_first_is_no_seki() {
    same "$(count --rules japanese <<'END'
$$ +-------------------+
$$ | . X X . X . X . X |
$$ | O X O X X X X X X |
$$ | . O O O O O O O O |
$$ | O O . O . O . O O |
$$ +-------------------+
END
)" '["W+1",0,0]'
}

# Black cannot have both neutral points, and either of White's makes him connect on the left.
test_the_sides_take_turns_at_the_neutral_points() {
    same "$(count --rules japanese <<'END'
$$ +-------------------------+
$$ | . X . X . X . . X . X . |
$$ | X X X X X O O O X X X X |
$$ | O O O O O O O O O O O O |
$$ | O . O . O O O O O O O O |
$$ +-------------------------+
END
)" '["B+2",0,0]'
}

test_stones_that_cannot_be_taken_out_of_an_eye_make_a_seki() {
    same "$(count --rules japanese <<'END'
$$ +-----------------+
$$ | . O O O . X O . |
$$ | X X X X X X O O |
$$ | O O O O O O O . |
$$ +-----------------+
END
)" '["W+2",0,10]'
}

test_bent_four_in_the_corner_is_dead() {
    same "$(count --rules japanese <<'END'
$$ +-----------------+
$$ | O O . X O . O . |
$$ | O X X X O O O O |
$$ | . X O O O . O . |
$$ | X X O . O O O O |
$$ +-----------------+
END
)" '["W+21",7,0]'
}

test_a_lone_stone_that_cannot_live_in_a_large_corner_is_dead() {
    katachi judge - --json >out <<'END'
$$B
$$ +-----------------------+
$$ | . . . . X . . . . . . |
$$ | X X . X . X . . . . . |
$$ | X . X X X O X . O . . |
$$ | X . . X O O . X . . . |
$$ | O X X O X X X X . X . |
$$ | X O X O O O X O X . . |
$$ | X O O . . . O O O X . |
$$ | O . . O O . . O X . . |
$$ | O O O X X O . O X . . |
$$ | X X X X O O . O X X X |
$$ +-----------------------+
END
    same "$(jq -c '.dead | sort' out)" '["E7","F7","F8","J8"]'
}

# Playouts let the white stones on the right side live half the time. The players took them off.
test_a_group_that_only_seems_to_live_if_it_moves_first_is_no_seki() {
    katachi judge - --json >out <<'END'
$$W
$$ +---------------------------------------+
$$ | . . . . . O X X X . X O O . O X X . . |
$$ | . . . . . O O O X X . X O O . O X X . |
$$ | . . . O . . . O O X . . X X O O O X . |
$$ | . . . O . . . . O O X X . X X X O X . |
$$ | . . . . . . . . O X X . X O X O O O X |
$$ | . . . . . . . O X X . X O O O O X X . |
$$ | . . O O . . . O O O X X X X O . O X . |
$$ | . . O X O . X O X X X . O O . . O X . |
$$ | . O X X O O O X O O O O O X O O O X . |
$$ | . O . X O . X X . O X X O X X O X X . |
$$ | O O X X O O . X . X X O O . O X X O . |
$$ | O X X . X O . O X . . X O O O X X O . |
$$ | X . X . X O . O X . X X X X X O O O . |
$$ | . . X X . X X X X X O O X X . X X O . |
$$ | . . . . . X O O X O . O . O X . X O . |
$$ | . X O O X O . O O . O O . . X O O O . |
$$ | . . X . X O . . . . X O O O O X X O X |
$$ | . X X X X O . X O O O O X X X . X X O |
$$ | . X O O O O O O X X X X X . . . . . . |
$$ +---------------------------------------+
END
    same "$(jq -c '[.seki, (.dead | index("S8") != null)]' out)" '[[],true]'
}

# The reader guesses that the group at L5 dies, but cannot read that out. It lives.
test_a_guess_takes_no_group_off_while_the_game_goes_on() {
    katachi judge - --json >out <<'END'
$$W
$$ +---------------------------------------+
$$ | . . X . . . . . . . . . . . . O . . . |
$$ | . X O O . O O O O X X . X X O . O . . |
$$ | . X X O O X X . X O . . O X X O . . . |
$$ | . . . X X O . X X O . X X O O O X . . |
$$ | . X X . X O . . . O . . . . . . . . . |
$$ | . O X . . . O X X X . X . . O . . O O |
$$ | O . O . X . . . . X X O O O . O . O X |
$$ | . O O O X . O . X X X X X X O O O X X |
$$ | X . O X X O O O . X X O X X O O X X . |
$$ | . . O O X O X . O O X O O O X X . . . |
$$ | X O . O O X X O . O X X . . O X . . . |
$$ | . X O . O X X O . . . . O O X X . X . |
$$ | X . X X O X . X O O X X O . O X O X . |
$$ | . X . X X O X . . O X X X O O O . O X |
$$ | . X X . . O X . X X O X X O X O O O . |
$$ | O X O O . O X X X O O O O X X O . . O |
$$ | . O O . . O O X O O . O O X O X O O . |
$$ | . X . . . . O X O . X O X X . X X X . |
$$ | . . . . . . . X O . . O . . . . . . . |
$$ +---------------------------------------+
END
    same "$(jq -c '[(.dead | length > 0), (.dead | index("L5"))]' out)" '[true,null]'
}

# Black has 15 points of area and 10 of territory, and White 10 and 5.
record() { printf '(;SZ[5]RU[%s]HA[3]KM[0]AB[ca:ce]AW[da:de];W[];B[])' "$1" >game.sgf; }

test_each_rule_set_is_known_by_the_names_that_servers_use() {
    local rules
    for rules in Chinese:B+2 GOE:B+2 AGA:B+3 NZ:B+5 'New Zealand:B+5' JPN:B+5 korean:B+5 日本:B+5; do
        record "${rules%:*}"
        exits 0 katachi judge game.sgf --json
        same "$rules $(jq -r .result out)" "$rules ${rules#*:}"
        nothing "$(cat err)"
    done
    same "$(jq -c '[.rules, .rule_set]' out)" '["japanese","Japanese"]'
    same "$(katachi judge game.sgf --rules aga --json | jq -r .result)" B+3
}

test_unknown_rules_get_a_warning() {
    record Tibetan
    exits 0 katachi judge game.sgf --json
    has err "the rules 'Tibetan' are not known"
    same "$(jq -r .result out)" B+2
}

score() { printf '%s\n' 'boardsize 5' 'komi 0' "$@" final_score | katachi gtp | grep -o '[BW]+.*'; }

test_a_handicap_is_told_from_a_set_up_by_the_moves_that_follow() {
    local game=('play W D1' 'play B C4' 'play W D2' 'play B C5' 'play W D3' 'play B pass' 'play W D4' 'play B pass' 'play W D5')
    same "$(score 'set_free_handicap C1 C2 C3' "${game[@]}")" B+2
    same "$(score 'play B C'{1,2,3} "${game[@]}")" B+2
    same "$(score 'kgs-rules aga' 'play B C'{1,2,3} "${game[@]}")" B+3
    same "$(score 'set_free_handicap C1 C2 C3 C4 C5' 'play W D'{1..5})" B+5
}

run_tests
