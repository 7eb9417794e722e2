#!/usr/bin/env bash
# katachi learn and predict, on games whose players have a habit that can be learned.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# games FIRST COUNT [SIZE]: Black plays on scattered points, and White always attaches.
games() {
    awk -v first="$1" -v count="$2" -v size="${3:-9}" '
    function draw(bound) { state = (state * 75 + 74) % 65537; return state % bound }
    function play(color, x, y) { printf ";%s[%c%c]", color, 97 + x, 97 + y }
    BEGIN {
        for (game = first; game < first + count; game++) {
            state = 97 * game + 1
            split("", taken)
            printf "(;SZ[%d]", size
            for (turn = 0; turn < 8; turn++) {
                x = 1 + 3 * draw(3); y = 1 + 3 * draw(3)
                if (taken[x, y]++) continue
                play("B", x, y)
                side = draw(4)
                play("W", x + (side == 0) - (side == 1), y + (side == 2) - (side == 3))
            }
            print ")"
        }
    }'
}

set_up() {
    games 1 120 >games.sgf
    cat >mine.pat <<'END'
pattern attach {
  diagram {
    O *
  }
  avoid * value 20
}
pattern first-line {
  diagram {
    *
    -
  }
  play * value 40
}
END
    katachi compile mine.pat -o mine.kdb >/dev/null 2>&1
}

learn() { katachi learn --db mine.kdb "$@"; }
weight_of() { awk -v name="\"$2\"" '$2 == name { print $3 }' "$1/written.pat"; }
holds() { [[ $(jq -n "$1") == true ]] || fail "not true: $1"; }

test_what_is_learned_compiles_and_predicts() {
    set_up
    exits 0 learn games.sgf --compress --json -o out.d
    same "$(jq -c '[.games + .duplicates + .validation.games, .written_weights]' out)" '[120,2]'
    same "$(cd out.d && echo * .c*)" 'model.pat.xz playout.pat.xz shapes.pat.xz written.pat .c*'
    xz -dc out.d/shapes.pat.xz >shapes.txt
    has shapes.txt '# Learned by: katachi learn games.sgf --db mine.kdb --compress'
    has shapes.txt 'pattern shape-1 {'
    has shapes.txt '  played '
    exits 0 katachi compile mine.pat out.d -o new.kdb

    games 500 30 >unseen.sgf
    exits 0 katachi predict unseen.sgf --db new.kdb --against mine.kdb --json
    same "$(jq -r .phase out | xargs)" 'opening middle endgame all'
    same "$(jq -c 'select(.phase == "all") | [.games, .verdict, .gain.top5.low > 0, .top5 > 0.7]' out)" \
        '[30,"better",true,true]'
    exits 0 katachi predict unseen.sgf --db mine.kdb --against new.kdb
    has out 'The change hurt.'
    exits 0 katachi predict unseen.sgf --db new.kdb --against new.kdb
    has out 'The change made no difference'

    echo '(;SZ[9];B[ee];W[ef])' >one.sgf
    exits 0 katachi predict one.sgf --move 1 --top 4 --db new.kdb --json
    same "$(jq -r .move out | sort | xargs)" 'D5 E4 E6 F5'
    same "$(jq -r 'select(.played) | .move' out)" E4
    same "$(jq -c 'select(.rank == 1) | [.reasons[] | select(.kind == "pattern") | .name]' out)" '["attach"]'
    exits 0 katachi match one.sgf --db new.kdb
    lacks out shape-
}

test_a_refit_corrects_the_authors_values_and_nothing_else() {
    set_up
    # A model that knows only, and too faintly, that contact with the last move is likely.
    awk 'BEGIN { print "segment model\nweights \"last-move\""
                 for (i = 0; i < 144; i++) print i % 24 == 2 ? 1.5 : 0 }' >faint.pat
    katachi compile mine.pat faint.pat -o mine.kdb >/dev/null 2>&1
    exits 0 learn games.sgf --refit -o out.d
    same "$(ls out.d)" written.pat
    holds "$(weight_of out.d attach) > 0.5 and $(weight_of out.d first-line) < 0.6"
}

test_a_refit_weighs_patterns_that_read_and_leaves_an_unseen_value_alone() {
    set_up
    cat >>mine.pat <<'END'
pattern safe-attachment {
  diagram {
    O * .
  }
  where safe(*)
  play * value 10
}
pattern wall {
  diagram {
    X X X X X *
  }
  where safe(*)
  play * value 75
}
END
    katachi compile mine.pat -o mine.kdb >/dev/null 2>&1
    echo '(;SZ[9]AB[ae][be][ce][de][ee]PL[B])' >wall.sgf
    wall_weight() { katachi explain wall.sgf --db "$1" --playouts 0 --json | jq '.candidates[].reasons[] | select(.pattern == "wall").weight'; }
    exits 0 learn games.sgf --refit -o out.d
    same "$(grep -A1 'Never seen' out.d/written.pat | grep -c '"wall" 7.85 75')" 1
    differs "$(weight_of out.d safe-attachment)" 0.63
    holds "$(weight_of out.d safe-attachment) != null"
    katachi compile mine.pat out.d -o new.kdb >/dev/null 2>&1
    holds "$(wall_weight mine.kdb) - $(wall_weight new.kdb) | fabs < 0.01"
}

test_threads_and_shards_change_nothing_but_the_seed_does() {
    set_up
    exits 0 learn games.sgf --threads 1 -o plain
    for part in 1 2 3; do exits 0 learn games.sgf --shard $part/3 -o $part.shard; done
    exits 0 learn games.sgf 3.shard 1.shard 2.shard --threads 3 -o merged
    diff -r plain merged
    exits 0 learn games.sgf --seed 2 -o seeded
    exits 1 cmp <(tail -n +2 plain/model.pat) <(tail -n +2 seeded/model.pat)

    exits 1 learn games.sgf 1.shard 3.shard -o bad
    has err 'shard 2/3 is missing'
    exits 1 learn games.sgf 1.shard 1.shard -o bad
    has err '1.shard: shard 1/3 is given twice'
    exits 1 learn games.sgf ./*.shard --seed 2 -o bad
    has err '1.shard: the shard is of other games'
    head -c 300 1.shard >cut.shard
    exits 1 learn games.sgf cut.shard -o bad
    has err 'cut.shard: the shard is cut short or damaged'
    exits 2 learn games.sgf --shard 4/3 -o 4.shard
}

test_a_game_database_or_an_archive_stands_for_its_games() {
    set_up
    katachi index games.sgf -o indexed >/dev/null
    tar czf packed games.sgf
    same "$(learn indexed --shapes 50 --json -o one)" "$(learn games.sgf --shapes 50 --json -o two)"
    cmp <(tail -n +2 one/shapes.pat) <(tail -n +2 two/shapes.pat)
    katachi predict games.sgf --all-moves --db mine.kdb >wanted
    has wanted "120 games"
    same "$(katachi predict indexed --db mine.kdb)" "$(cat wanted)"
    same "$(katachi predict packed --db mine.kdb)" "$(cat wanted)"
}

test_a_killed_run_resumes_to_the_same_result() {
    set_up
    exits 0 learn games.sgf -o whole
    "$KATACHI" learn --db mine.kdb games.sgf --checkpoint 0 -o killed >/dev/null 2>&1 &
    until [[ -e killed/.checkpoint ]] || ! kill -0 $! 2>/dev/null; do sleep 0.005; done
    kill -9 $!
    wait $! 2>/dev/null || true
    mkdir other
    cp killed/.checkpoint other
    exits 0 learn games.sgf -o killed
    has err 'resuming after game'
    for file in whole/*; do cmp "$file" "killed/${file#*/}"; done
    [[ ! -e killed/.checkpoint ]] || fail "the checkpoint is left over"

    exits 0 learn games.sgf --games 20 -o other
    has err 'the checkpoint is of other games, patterns or options; starting afresh'
}

test_unsuitable_games_get_a_clear_message() {
    set_up
    mkdir empty
    exits 1 learn empty -o out.d
    has err 'empty: no games found'
    exits 1 katachi predict empty
    has err 'empty: no games found'
    games 1 5 >few.sgf
    cp few.sgf again.sgf
    exits 1 learn few.sgf again.sgf -o out.d
    has err 'too few games to learn from: found 5 different games, and at least 20 are needed'
    exits 1 learn games.sgf --size 19 -o out.d
    has err 'no game is on a 19x19 board'
    [[ ! -e out.d ]] || fail "a failed run left a folder"

    games 1 3 13 >large.sgf
    exits 0 learn games.sgf large.sgf --shard 1/1 -o all.shard
    has err 'mixed board sizes (3 on 13x13, '
    exits 0 learn games.sgf large.sgf --size 9 --shard 1/1 -o all.shard
    lacks err mixed
}

test_learning_spares_an_authors_own_files() {
    set_up
    cp mine.pat shapes.pat
    exits 1 learn games.sgf -o .
    has err "shapes.pat: 'katachi learn' did not write this file"
    cmp mine.pat shapes.pat
    exits 1 learn games.sgf -o mine.pat
    has err 'mine.pat: this is not a folder'
}

# refuses TEXT MESSAGE
refuses() {
    printf '%b\n' "$1" >bad.pat
    exits 1 katachi compile bad.pat -o bad.kdb
    has err "$2"
}

test_bad_weights_and_playout_patterns_are_refused() {
    refuses 'weights "hane" 1' "bad.pat:1:9: error: 'weights' needs a file that begins with"
    refuses 'segment weights\nweights "hane" 1\nweights "hane" 2' "'hane' is given weights twice"
    refuses 'segment weights\nweights "hane" 1 2 3' "'hane' takes one or two weights, and has 3"
    refuses 'segment playout\nweights "hane" 1' "playouts have no odds named 'hane'"
    refuses 'segment playout\nweights "escape" 1 2' "'escape' takes one weight, and has 2"
    refuses 'segment weights\nweights "hane" 1e9' 'a weight must lie between -1000 and 1000'
    refuses 'segment playout\npattern far {\ndiagram {\nX . *\n}\n}' 'does not fit the lookup table'
    refuses 'segment playout\npattern libs {\ndiagram {\nXa *\n}\nwhere libs(a) == 2\n}' 'bad.pat:2:9'
    printf 'segment model\nweights "place" 1 2\n' >short.pat
    exits 0 katachi compile short.pat -o short.kdb
    echo '(;SZ[9])' >one.sgf
    exits 1 katachi predict one.sgf --db short.kdb
    has err 'weights "place" are 2 numbers'
}

test_predict_and_gtp_agree_on_the_standard_model() {
    echo '(;SZ[19];B[pd];W[dp];B[pp];W[dd];B[cc];W[dc];B[cd])' >game.sgf
    exits 0 katachi predict game.sgf
    has out 'White to play'
    has out 'a mined shape, played'
    exits 0 katachi predict game.sgf --json
    jq -r .move out | head -n 2 >best
    has best D15
    same "$(printf 'loadsgf game.sgf\nkatachi-rank w\n' | katachi gtp | sed -n '3s/= //p')" \
        "$(jq -r .move out | xargs)"
    exits 2 katachi predict game.sgf --all-moves --move 3
}

run_tests
