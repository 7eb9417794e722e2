#!/usr/bin/env bash
# Gobble, and the two players that look one move ahead.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

PLAYERS=(gobble ownership influence)

# gtp PLAYER COMMAND...: the replies, on one line.
gtp() {
    printf '%s\n' "${@:2}" | katachi gtp --player "$1" --playouts 300 --seed 1 --memory 8 | sed -n 's/^= *//p' | xargs
}

test_each_takes_the_stones_that_decide_the_game() {
    cat >race.txt <<'END'
+-----------+
| . X O . X |
| X X O X O |
| . X O X O |
| X X O X O |
| . X O X . |
+-----------+
END
    for player in "${PLAYERS[@]}"; do
        katachi explain race.txt --player "$player" --playouts 300 --seed 1 --json >out
        [[ $(jq -r .move out) == @(D5|E1) ]] || fail "$player: $(jq -r .summary out)"
        same "$(jq -r .grounds out)" simple
    done
}

test_none_fills_its_own_eye_unless_it_is_told_to() {
    printf '%s\n' '+-------+' '| . X X |' '| X X X |' '| X X . |' '+-------+' >eyes.txt
    for player in "${PLAYERS[@]}"; do
        same "$(gtp "$player" 'loadsgf eyes.txt' 'genmove b' 'genmove w' 'restricted_genmove b A3 B2')" \
            'black pass pass A3'
    done
}

test_a_seed_repeats_gobble() {
    local moves=('boardsize 5' 'genmove b' 'genmove w' 'genmove b' 'genmove w')
    same "$(gtp gobble "${moves[@]}")" "$(gtp gobble "${moves[@]}")"
}

test_gobble_beats_random_play_in_a_tournament() {
    katachi tournament gobble "$KATACHI gtp --player gobble --playouts 0 --memory 8 --seed \$GAME" \
        --playouts 200 --size 5 --komi 0.5 --games 4 --json -o games >out 2>err
    same "$(jq -c '[.first, .wins, .forfeits]' out)" '["gobble",4,0]'
}

test_an_analysis_with_no_limit_ends() {
    for player in "${PLAYERS[@]}"; do
        [[ $(gtp "$player" 'boardsize 3' 'lz-analyze b 10' name) == Katachi ]]
    done
}

run_tests
