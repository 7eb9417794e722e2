#!/usr/bin/env bash
# `katachi solve`, and the GTP commands for life and death.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

solve() { katachi solve --nodes 20000 "$@"; }

bulky_five() {
    cat <<'END' >five.txt
| . . . . . .
| X X X X X .
| O O O O X .
| . . O O X .
| . . . O X .
+------------
END
}

# The same shape, with a wrong solution.
problem_file() {
    echo '(;SZ[19]AB[ap:ep][eq:es]AW[aq:dq][cr][dr][ds](;B[ar];W[bs]C[Correct]))' >five.sgf
}

test_it_works_out_what_is_at_stake() {
    bulky_five
    exits 0 solve five.txt
    has out 'Black can kill the marked stones: play B1.'
    has out 'X1'
    has out 'fails: White answers at B1.'
    exits 0 solve five.txt --color W --json
    has out '"move":"B1","result":"works","line":["B1"'
    has out '"goal":"live"'
}

test_the_solution_in_the_file_is_ignored() {
    problem_file
    exits 0 solve - --json <five.sgf
    has out '"move":"B1","result":"works"'
    exits 0 solve five.sgf --move 2 --kill A3 --json
    has out '"result":"fails"'
}

test_the_tree_is_a_record_that_reads_back() {
    bulky_five
    exits 0 solve five.txt -o tree.sgf
    has tree.sgf 'B[bs]C[Correct.]'
    has tree.sgf 'fails: White answers'
    exits 0 katachi show tree.sgf --move 0 --json
    nothing "$(cat err)"
    exits 0 solve five.txt -o -
    cmp out tree.sgf
    exits 1 solve five.txt -o five.txt
    has five.txt '| O O O O X .'
    exits 1 solve five.txt -o no/such/folder.sgf
    has err 'no/such/folder.sgf'
}

test_steering() {
    bulky_five
    exits 0 solve five.txt --kill A3 --forbid B1 --json
    lacks out '"move":"B1"'
    lacks out '"result":"works"'
    exits 0 solve five.txt --kill A3 --try C1
    has out 'C1 fails: White answers at B1.'
    exits 0 solve five.txt --kill A3 --region A1:C2 --json
    has out '"move":"B1","result":"works"'
}

test_a_second_move_is_said_to_work_only_for_a_goal_that_was_named() {
    printf '%s\n' '| . . . . . . .' '| X X X X X X .' '| O O O O O X .' '| . . . . O X .' \
        '| . . . . . X .' '+--------------' >roomy.txt
    same "$(solve roomy.txt --color W --live A3 --try D1 --json | jq -r .result)" works
    same "$(solve roomy.txt --color W --try D1 --json | jq -r '.goal + " " + .result')" "live unknown"
}

test_capture_and_connection() {
    printf '%s\n' '. . . . .' '. X . . .' '. X O . .' '. . X X .' '-----------' >net.txt
    exits 0 solve net.txt --capture K2 --json
    has out '"result":"works"'
    has out '"goal":"capture"'
    printf '%s\n' '| . . . . .' '| . . O . .' '| . X . X .' '| . . O . .' '+----------' >link.txt
    exits 0 solve link.txt --connect B2,D2
    has out 'Black can connect the marked stones: play C2.'
}

test_it_says_why() {
    bulky_five
    exits 0 solve five.txt --json
    has out '"reason":"B1 is a nakade'
    echo '(;SZ[9]AB[cc][dc][bd][be]AW[cd][gg][ah])' >net.sgf
    exits 0 solve net.sgf --capture C6
    has out 'This is a net'
    echo '(;SZ[19]AB[dc][cd][ce]AW[dd][pp])' >ladder.sgf
    exits 0 solve ladder.sgf --capture D16 --forbid E15
    has out 'The ladder is broken by the stone at Q4.'
    echo '(;SZ[9]AB[dg:gg][dh][gh][gi]AW[bh][bi:di][eh][fh])' >snapback.sgf
    exits 0 solve snapback.sgf --capture E2
    has out 'E1 is a snapback'
}

test_a_guess_is_not_called_a_result() {
    printf '%s\n' '| . X X X X .' '| . O O O X .' '| . . . O X .' '| . . . . . .' '+-----------' >l.txt
    exits 0 katachi solve l.txt --nodes 1 --json
    has out '"result":"unknown"'
    has out '"proved":false'
}

test_an_empty_board_has_nothing_at_stake() {
    echo '(;SZ[9])' >empty.sgf
    exits 0 solve empty.sgf --json
    has out '"move":null,"result":"unknown","line":[]'
}

test_bad_goals_are_refused() {
    bulky_five
    exits 1 solve five.txt --kill A1
    has err 'five.txt: there is no stone at A1'
    exits 1 solve five.txt --kill Z99
    has err "--kill: 'Z99' is not a point of the 19x19 board"
    exits 1 solve five.txt --connect A4
    has err 'it takes two stones'
    exits 1 solve five.txt --connect A4,A3
    has err 'different colours'
    exits 1 solve five.txt --kill A3 --live A3
    has err 'one side'
    exits 1 solve five.txt --try A3
    has err 'there is a stone at A3'
}

test_gtp() {
    problem_file
    printf '%s\n' 'loadsgf five.sgf 1' 'owl_attack A3' 'owl_defend A3' 'dragon_status A3' \
        'unconditional_status A3' 'owl_attack A1' 'analyze_semeai A3 B3' 'play W B1' 'play W A2' \
        'unconditional_status A1' 'unconditional_status A3' >commands
    exits 0 katachi gtp <commands
    same "$(grep -c '^= 1 B1' out)" 2
    has out '= critical B1 B1'
    has out '= undecided'
    has out '? the two stones must be of different colours'
    has out '= white_territory'
    has out '= alive'
}

test_a_deep_condition_knows_the_l_group_and_the_door_group() {
    cat >groups.pat <<'END'
pattern l {
  diagram {
    | . X X X X
    | . Oa O O X
    | . . . O X
    | . . . . .
    +----------
  }
  where deeply(dead(a))
  fact dead a
  example {
    | . . . . . .
    | . X X X X .
    | . O O O X .
    | . . . O X .
    | . . . . . .
    +-----------
  }
}
pattern door {
  diagram {
    X Oa O O O X
    X O . . O X
    . . . . . .
    -----------
  }
  where deeply(dead(a))
  fact dead a
  example {
    X X X X X X X X
    . X O O O O X .
    . X O . . O X .
    . . . . . . . .
    ---------------
  }
}
END
    exits 0 katachi test groups.pat
    has out 'The reader confirmed 2 claims'
}

run_tests
