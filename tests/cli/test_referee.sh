#!/usr/bin/env bash
# stats --judge: by the reader, by a stand-in for KataGo, and by KataGo where it is installed.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# The pattern claims that any atari captures. Of its four ataris, only D2 in the first game does.
setup() {
    cat >atari.pat <<'END'
pattern atari {
  diagram {
    ? X  ?
    X Oa *
    ? .  ?
  }
  play * captures a
}
END
    mkdir games
    echo '(;SZ[9]KM[5.5]AB[bh][cg]AW[ch];B[ee];W[ge];B[dh])' >games/sound.sgf
    echo '(;SZ[9]RU[Chinese]AB[de][ed]AW[ee][eg][fg][gg][ge][gd];B[cc];W[ai];B[cb])' >games/unsound.sgf
}

judged() { katachi stats atari.pat "${GAMES:-games}" --json "${@:2}" | jq -c ".judged | $1"; }

test_the_reader_judges_without_a_referee() {
    setup
    same "$(judged .)" null
    same "$(judged '[.by, .count, .holds, .fails, .mean_loss]' --judge 9)" '["reader",4,1,3,null]'
    same "$(judged '[.worst[] | .game, .failed_claim] | unique' --judge 9)" '["captures","games/sound.sgf","games/unsound.sgf"]'
    same "$(judged .count --judge 3)" 3
    exits 2 katachi stats atari.pat games --judge 3 --names
}

test_the_worst_can_be_pasted_in_as_counterexamples() {
    setup
    exits 0 katachi stats atari.pat games --judge 9
    { sed '$d' atari.pat && sed -n '/^  #/,$p' out && echo '}'; } >tested.pat
    exits 1 katachi test tested.pat --json
    same "$(jq -r .outcome out | xargs)" "fires fires fires"
    sed -i 's/^  play/  where after(*) doomed(a)\n&/' tested.pat
    exits 0 katachi test tested.pat
}

test_the_referee_gives_the_loss_and_the_claims() {
    setup
    GAMES=games/sound.sgf
    stand_in_referee '{"best": "C1", "costs": {"D2": 5, "C1": 1}, "ownership": -1, "log": "asked"}'
    same "$(judged '[.by, .count, .fails, .mean_loss, .worst[0].at, .worst[0].loss, .worst[0].better]')" \
        '["katago",2,2,2,"D2",4,"C1"]'
    same "$(jq -sc '.[0] | [.komi, .rules, .maxVisits, .initialPlayer, (.initialStones | length)]' asked)" \
        '[5.5,"japanese",16,"B",3]'
    same "$(judged . --no-katago)" null
}

test_a_referee_in_trouble_gets_a_clear_message() {
    setup
    exits 1 katachi stats atari.pat games --katago katago
    has err "the referee needs a network"
    exits 1 katachi stats atari.pat games --katago-model nowhere.gz
    has err "nowhere.gz: cannot read KataGo's network"
    exits 1 katachi stats atari.pat games --katago ./absent --katago-model atari.pat
    has err "the referee is missing: cannot run ./absent"
    stand_in_referee '{"fault": "die", "from": 2}'
    exits 1 katachi stats atari.pat games
    has err "ended with exit status 3; it last said: out of graphics memory"
    stand_in_referee '{"fault": "hang"}'
    exits 1 katachi stats atari.pat games --katago-timeout 0.2
    has err "gave no answer in 0.2 seconds"
    stand_in_referee '{"fault": "babble"}'
    exits 1 katachi stats atari.pat games
    has err "not in KataGo's analysis protocol"
    stand_in_referee '{"fault": "refuse"}'
    same "$(judged .count --judge 1 2>err)" 0
    has err "the referee refuses the position: Illegal move"
}

test_katago_itself() {
    needs_katago
    setup
    GAMES=games/unsound.sgf
    same "$(judged '[.count, .fails, .mean_loss > 0]' --katago-visits 8)" '[2,2,true]'
}

run_tests
