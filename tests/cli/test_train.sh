#!/usr/bin/env bash
# katachi train, and the commands that use its networks.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# Three games of one move, a net.
games() { printf '(;SZ[9]AB[cc][dc][bd][be]AW[cd][gg][ah][%s];B[de])' ia ib ic >games.sgf; }

ownership() { katachi train ownership --size 4 --games 6 "$@"; }

test_a_seed_repeats_the_training_and_the_file_names_its_command() {
    ownership -o one >out
    has out 'On 1 new game,'
    ownership -o two --threads 1 >out
    cmp one/ownership.pat two/ownership.pat
    has one/ownership.pat '# Learned by: katachi train ownership --size 4 --games 6 -o THIS-FOLDER'
    ownership -o two --seed 2 >out
    differs "$(sed 1d one/ownership.pat)" "$(sed 1d two/ownership.pat)"
}

test_a_trained_network_compiles_and_takes_the_place_of_the_standard_one() {
    games
    ownership -o learned --compress >out
    katachi compile learned -o mine.kdb &>out
    local standard mine
    standard=$(katachi train ownership games.sgf --check --json)
    mine=$(katachi train ownership games.sgf --check --json --db mine.kdb)
    same "$(jq -c '[.games, .positions]' <<<"$mine")" '[3,3]'
    differs "$(jq .network.error <<<"$mine")" "$(jq .network.error <<<"$standard")"
}

test_the_readers_network_learns_and_a_seed_repeats_it() {
    games
    katachi train reading games.sgf --fights 10 -o learned --json >out
    same "$(jq -c '[.games, .played.moves, .read.moves > 0]' out)" '[1,1,true]'
    # Its older name gives the same weights.
    katachi train pruning games.sgf --fights 10 -o again >out
    same "$(sed 1d learned/reading.pat | cksum)" "$(sed 1d again/pruning.pat | cksum)"
    katachi compile learned -o mine.kdb &>out
    echo '(;SZ[9]AB[cc][dc][bd][be]AW[cd][gg][ah])' >net.sgf
    same "$(katachi solve net.sgf --capture C6 --prune --db mine.kdb --json | jq -r .move)" D5
    printf 'loadsgf net.sgf\nattack C6\n' | katachi gtp --prune >out
    has out '= 1 D5'
}

test_mined_guides_compile() {
    games
    katachi train guides games.sgf --fights 150 -o learned --json >out
    same "$(jq '.guides > 0' out)" true
    katachi compile learned -o mine.kdb &>/dev/null
    same "$(katachi list --db mine.kdb --segment guides --json | wc -l)" "$(jq .guides out)"
}

test_the_check_shows_that_a_bad_guide_costs_visits() {
    games
    printf '%s\n' 'segment guides' 'pattern any {' 'tags capture, connect, life' 'diagram {' '. *' '}' 'play * value 100' '}' >any.pat
    katachi compile any.pat -o any.kdb &>/dev/null
    katachi train guides games.sgf --fights 10 --check --json --db any.kdb >out
    same "$(jq -c '[.fights, .guided_visits > .visits]' out)" '[10,true]'
}

test_a_hasty_search_seeks_no_proof() {
    cat >five.txt <<'END'
+-------------+
| . X . X . X |
| X X X X X X |
| O O O O X X |
| . . O O X X |
| . . . O X X |
+-------------+
END
    verdict() { katachi solve five.txt --kill A3 --nodes 100000 --json "$@" | jq -c '[.result, .proved]'; }
    same "$(verdict)" '["works",true]'
    same "$(verdict --prune)" '["works",false]'
}

test_the_forecast_gives_a_lone_stone_to_the_side_around_it() {
    cat >walls.txt <<'END'
+---------------+
| . . X . O . . |
| . . X . O . . |
| O X X . O . . |
| . . X . O . . |
| . X X . O O . |
| . . X . O . . |
| . . X . O . . |
+---------------+
END
    katachi judge walls.txt --forecast --json >out
    same "$(jq -c '.forecast | [.[2][0] > 50, .[5][0] > 50, .[1][6] < -50]' out)" '[true,true,true]'
    katachi judge walls.txt --forecast >out
    has out "The network's forecast"
}

test_a_signal_stops_it_and_keeps_the_old_file() {
    ownership -o learned >out
    cp learned/ownership.pat old
    # The signal is blocked and waiting before the program starts, so that it cannot come too soon.
    # shellcheck disable=SC2016 # for the inner shell
    exits 1 env --block-signal=TERM sh -c 'kill -TERM $$; exec "$0" train ownership -o learned' "$KATACHI"
    has err stopped
    cmp old learned/ownership.pat
    same "$(ls -A learned)" ownership.pat
}

test_mistakes_are_named() {
    games
    exits 2 katachi train games.sgf -o learned
    has err 'guides, reading or ownership'
    exits 2 katachi train pruning -o learned
    exits 2 katachi train ownership
    exits 2 katachi train ownership games.sgf -o learned
    printf '(;SZ[9];B[cc])(;SZ[9];B[dd])' >quiet.sgf
    exits 1 katachi train pruning quiet.sgf -o learned
    has err 'quiet.sgf: the games hold no fight'
    exits 1 katachi train pruning games.sgf --games 1 -o learned
    has err 'at least 2 different games'
    echo '# mine' >learned/ownership.pat
    exits 1 ownership -o learned
    has err "ownership.pat: 'katachi train' did not write this file"
}

test_a_network_of_the_wrong_size_is_refused() {
    printf '%s\n' 'segment ownership' 'weights "mixing" 1 2 3' >short.pat
    katachi compile short.pat -o short.kdb &>out
    exits 1 katachi train ownership --check --db short.kdb
    has err 'gives "mixing" 3 weights, where the network has 544'
    printf '%s\n' 'segment reading' 'weights "goal-turn-threats" 1 2 3' >short.pat
    katachi compile short.pat -o short.kdb &>out
    exits 1 katachi gtp --db short.kdb </dev/null
    has err '"goal-turn-threats" of the segment reading have 3 numbers'
}

test_the_weights_of_the_older_pruning_network_still_compile() {
    printf '%s\n' 'segment pruning' 'weights "mixing" 1 2 3' >old.pat
    exits 0 katachi compile old.pat -o old.kdb
    exits 0 katachi gtp --prune --db old.kdb </dev/null
}

run_tests
