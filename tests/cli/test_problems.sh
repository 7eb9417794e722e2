#!/usr/bin/env bash
# Problem sets, from patterns and from mistakes.
# shellcheck source=tests/cli/fights.sh
source "$(dirname "$0")/fights.sh"

# A cutting stone at K10 that L11 nets. K13 and N10 break both ladders, and the corners do not matter.
NET='AB[ii][ij][jk][kk][cq][pd]AW[jj][ik][jg][mj][qq][cc]'

make_games() {
    mkdir games
    cat >net.pat <<'END'
pattern net {
  title "Net"
  tags capture
  diagram {
    X .  *
    X Oa .
    ? X  X
  }
  play * captures a because "No way out."
}
pattern wall { diagram { X X X } }
END
    katachi compile net.pat -o net.kdb >/dev/null
    echo "(;PB[Anna]PW[Ben]$NET;B[ki])" >games/played.sgf
    # The same with the colours swapped, which is a repeat.
    sed 's/AB/Aw/; s/AW/AB/; s/Aw/AW/; s/;B/;W/' games/played.sgf >games/swapped.sgf
    # The shape is there, but the netting stones are short of liberties.
    echo '(;AB[ii][ij][jk][kk]AW[jj][ik][jl][kl][lk][hi][hj][ih];B[ki])' >games/fails.sgf
    echo 'this is no record' >games/broken.sgf
}

test_a_problem_is_confirmed_cropped_and_not_repeated() {
    make_games
    exits 0 katachi problems games --db net.kdb --name net -o set.sgf --json
    has err "skipped games/broken.sgf"
    has err "only 1 of the 20 problems were found, in 3 games"
    same "$(jq -c '[.game, .color, .stones, .right[0][0], (.right[0] | length > 2), (.wrong | length > 0)]' out)" \
        '["Anna – Ben","B",["K10"],"L11",true,true]'
    exits 0 katachi show set.sgf --move 0 --json
    same "$(jq -c '.black + .white | [contains(["J10", "K10"]), any(. == "C3" or . == "R3")]' out)" '[true,false]'
    has set.sgf "Correct. RIGHT"
    has set.sgf "Wrong."
    same "$(katachi solve set.sgf --json --nodes 30000 | jq -c '[.goal, .stones, .result]')" '["capture",["K10"],"works"]'
}

test_a_chance_that_was_not_taken_serves_too() {
    make_games
    echo "(;$NET;B[aa])" >passed-by.sgf
    katachi index passed-by.sgf -o games.db >/dev/null
    same "$(katachi problems games.db --db net.kdb --tag capture --count 1 --json | jq -r '.right[0][0]')" L11
}

test_having_nothing_to_set_is_said_plainly() {
    make_games
    exits 1 katachi problems games/fails.sgf --db net.kdb --name net -o set.sgf
    has err "in 1 game, no position was found"
    [[ ! -e set.sgf ]] || fail "an empty set was written"
    exits 1 katachi problems games --db net.kdb --name net --player Dora
    has err "none fits --player 'Dora'"
    exits 1 katachi problems games --db net.kdb --name wall
    has err "no chosen pattern has a move to play"
    exits 1 katachi problems games --db net.kdb --name nett
    has err nett
    exits 2 katachi problems games
}

test_a_players_mistake_becomes_a_problem() {
    corner_game '' ';B[aa];W[ba]' >game.sgf
    exits 0 katachi review game.sgf --problems set.sgf
    tr -d '\n' <set.sgf >flat
    has flat "Black to play and kill the marked group."
    has flat "(;B[aa]BM[1];W[ba]C[Wrong.This first move was played in the game.])"
    same "$(katachi solve set.sgf --json --nodes 20000 | jq -r .move)" B7
    corner_game '' ';B[ba]' >right.sgf
    exits 1 katachi review right.sgf --problems none.sgf
    has err "none.sgf: it was not written"
}

test_a_goal_that_makes_no_sense_is_an_error() {
    corner_game 'KG[tickle A1]' '' >odd.sgf
    exits 1 katachi solve odd.sgf
    has err "odd.sgf: KG[tickle A1] is not a goal"
    corner_game 'KG[kill Z9]' '' >odd.sgf
    exits 1 katachi solve odd.sgf
    has err "'Z9' is not a point"
}

run_tests
