#!/usr/bin/env bash
# The joseki statement, SGF dictionaries, and the joseki command.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# known GAME [OPTION...]: the continuations by book.kdb, each as colour, point and kind.
known() {
    katachi joseki - --db book.kdb --json "${@:2}" <<<"$1" |
        jq -rs 'map("\(.color) \(.move) \(.kind)") | join(", ")'
}

explain() { exits 0 katachi joseki - --db book.kdb "${@:2}" <<<"$1"; }

invasion() {
    cat >book.pat <<'END'
joseki star-point-invasion {
  title "The invasion"
  diagram {
    ------------+
    . . . . . . |
    . . . . . . |
    . . 2 1 . . |
    . . X 3 . . |
    . . . 4 5 . |
    . . . 6 . . |
    . . . . . . |
  }
  first O
  continue {
    ------------+
    . . . . . . |
    . . . . . . |
    . . X O . . |
    . . X O . . |
    . . . X O . |
    . . . X 1 . |
    . . . 2 . . |
  }
  result O 1 "Settled."
  variation at 4 "replaces move 4" {
    ------------+
    . . . . . . |
    . . . . . . |
    . . 2 1 . . |
    . . X 3 . . |
    . . 4 . . . |
    . . . . 5 . |
  }
  mistake at 5 "Too slow." {
    $$W
    $$ ------------+
    $$ . . . . . . |
    $$ . . . . . . |
    $$ . . X O . . |
    $$ . . X O 1 . |
    $$ . . . X . . |
  }
}
END
    exits 0 katachi compile book.pat -o book.kdb --strict
}

test_lines_are_found_in_any_corner_for_either_colour() {
    invasion
    same "$(known '(;B[pd];W[qc];B[pc];W[qd])')" "B Q15 joseki, B R15 joseki"
    same "$(known '(;B[jj];W[dp];B[cq];W[cp];B[dq];W[eq])')" "B E2 joseki, B D2 mistake"
    same "$(known '(;W[dd];B[cc])')" "W C16 joseki, W D17 joseki"
    same "$(known '(;B[pd];W[qc];B[pc];W[qd];B[qe];W[re];B[qf];W[rf])')" "B R13 joseki"
    same "$(known '(;SZ[9];B[fd];W[gc];B[fc])')" "W G6 joseki"
    same "$(known '(;SZ[13:9];B[df];W[cg];B[dg])')" "W C4 joseki"
}

test_tenuki_other_stones_and_diagrams_change_nothing() {
    invasion
    same "$(known '(;B[pd];W[jd];B[pj];W[qc];B[dj];W[jj];B[pc];W[jp])' --corner top-right)" "W R16 joseki"
    same "$(known $'------+\n. . . . |\n. . . . |\nX O . . |\nX . . . |')" "W R16 joseki"
}

test_a_near_stone_spoils_a_line() {
    invasion
    local game='(;B[pd];W[qc];B[pc];W[qd];B[qe];W[re];B[qf];W[rf])'
    nothing "$(known "(;AW[pf];B[pd];W[qc];B[pc])")"
    explain '(;AW[pf];B[pd];W[qc];B[pc])'
    has out 'The stone at Q14 spoils the line "The invasion".'
    nothing "$(known "(;AW[qi]${game:1}")"
    same "$(known '(;AW[qh];B[pd];W[qc];B[pc];W[qd])' --color B)" "B Q15 joseki, B R15 joseki"
    explain '(;AW[qh];B[pd];W[qc];B[pc];W[qd])'
    has out "The stone at R12 spoils this line at its move 5, R13."
    echo '(;B[pd];W[qf];B[qj])' >book.sgf
    katachi compile book.sgf -o book.kdb >/dev/null
    nothing "$(known '(;AW[qk];B[pd];W[qf])' --corner top-right)"
    explain '(;AW[qk];B[pd];W[qf])' --corner top-right --json --all
    same "$(jq -r '.move + " " + .spoiled_by' out)" "R10 R9"
}

test_the_first_departure_and_the_first_mistake_are_named() {
    invasion
    explain '(;B[pd];W[dp];B[dd];W[qc];B[pc];W[qd];B[re];W[qe];B[cj])'
    has out "Move 7, Black S15, left the book; the book has Q15, R15."
    explain '(;B[dp];AB[pd];W[qc];B[pc];W[qd];B[qe];W[rd];B[jj];W[re])' --review --corner top-right
    same "$(jq -c '[.in_book, .mistake.move_number, .mistake.comment, .left_book.move, .line_had_ended]' out)" \
        '[false,6,"Too slow.","S15",true]'
}

test_values_are_backed_up_and_branches_sorted() {
    cat >book.pat <<'END'
joseki values {
  moves Q16, R14
  variation { moves O17 variation { moves S16 result X 5 } variation { moves R17 result O 2 } }
  mistake { moves S16 result X 9 }
  variation { moves R12 count 7, R17 result X 1 }
  playable { moves O16 result }
}
joseki again { moves D4, F3, H3 is joseki }
END
    katachi compile book.pat -o book.kdb >/dev/null
    explain '(;B[pd];W[qf])' --json --corner top-right
    same "$(jq -sc 'map([.move, .value, .games])' out)" '[["R12",1,7],["O16",0,0],["O17",-2,0],["S16",0,0]]'
}

test_a_move_may_need_a_ladder() {
    cp "$(dirname "$KATACHI")/standard.kdb" book.kdb
    local line=';B[pe];W[pc];B[oc];W[ob];B[od];W[nc])'
    known "(;$line" --corner top-right --color B >out
    has out "B Q18 joseki"
    known "(;AW[dp][cp][do]$line" --corner top-right --color B >out
    has out "B Q18 mistake"
    explain "(;AB[pp][qp][po];W[de];B[dc];W[ec];B[eb];W[ed];B[fc])" --corner top-left
    has out "Its condition, laddered(5), fails here."
}

test_a_dictionary_keeps_its_marks_labels_passes_and_set_up() {
    cat >book.sgf <<'END'
(;C[Root];B[pd];W[qf]C[A is usual.]LB[nc:A]
 (;B[nc]TE[1]N[Usual];W[rd]GW[1])
 (;B[re]BM[2]C[Bad.])
 (;B[pf]DO[])
 (;B[]C[Elsewhere.];W[nc])
 (;AB[pj]C[With help.];B[qe]))
END
    exits 0 katachi compile book.sgf -o book.kdb --strict
    local wanted="B pass joseki, B Q14 playable, B O17 joseki, B S15 mistake, W O17 joseki"
    same "$(known '(;B[pd];W[qf])' --corner top-right)" "$wanted"
    same "$(known '(;B[pd];W[dp];B[pj];W[qf])' --corner top-right --color B | cut -d, -f1)" "B R15 joseki"
    explain '(;B[dp];W[fq])' --corner bottom-left
    has out "A is usual."
    has out "A C6   joseki, -2"
    exits 0 katachi joseki - --db book.kdb -o saved.sgf <<<'(;)'
    for kept in 'LB[nc:A]' 'AB[pj]' 'With help.' 'N[Usual]' 'V[-2.0]' Root; do has saved.sgf "$kept"; done
    exits 0 katachi compile saved.sgf -o book.kdb --strict
    same "$(known '(;B[pd];W[qf])' --corner top-right)" "$wanted"
    explain '(;B[dp];W[fq])' -o - --depth 1
    has out 'AB[dp]AW[fq]'
    has out ';B[cn]'
    lacks out ';W[dr]'
    exits 1 katachi joseki - --db book.kdb --corner top-left -o - <<<'(;B[aa])'
}

test_an_illegal_move_costs_an_imported_tree_only_its_branch() {
    echo '(;B[pd](;W[qf];B[pd];W[nc])(;W[zz])(;W[qc]))' >book.sgf
    exits 0 katachi compile book.sgf -o book.kdb
    has err "book.sgf: move 3 of the line Q16 R14 Q16: Black's move is illegal"
    has err "book.sgf: move 2 of the line Q16 ?"
    same "$(known '(;B[pd])' --corner top-right)" "W R14 joseki, W O17 joseki, W R17 joseki"
    { printf '('; for _ in {1..600}; do printf ';B[];W[]'; done; echo ')'; } >long.sgf
    exits 0 katachi compile long.sgf -o book.kdb
    has err "longer than the limit of 1000"
    echo 'no game here' >bad.sgf
    exits 1 katachi compile bad.sgf -o book.kdb
    has err bad.sgf
}

test_transpositions_meet_and_contradictions_are_warned_of() {
    echo 'joseki a { moves Q16, R14, O17, S16, R17 }' >a.pat
    echo '(;W[cn];B[bp];W[dq]BM[1];B[aa])(;W[cn];B[fq];W[dp];B[dr];W[cq]BM[1])' >b.sgf
    exits 0 katachi compile a.pat b.sgf -o book.kdb
    has err "this move is a mistake here, but joseki at a.pat:1 [contradiction]"
    same "$(known '(;B[pd];W[qf];B[nc];W[rd])' --corner top-right)" "B R17 mistake"
    exits 0 katachi compile a.pat b.sgf -o book.kdb --strict --allow contradiction
    echo 'joseki b { moves Q16 result X 1 } joseki c { first O moves D4 result X 1 }' >a.pat
    exits 1 katachi compile a.pat --check --strict
    has err "this result favours one side here"
}

test_an_empty_corner_takes_one_line() {
    echo 'joseki a { moves Q16 }' >book.pat
    katachi compile book.pat -o book.kdb >/dev/null
    explain '(;)' --corner top-left
    same "$(cat out)" "Top left: empty. The book begins at D16."
    explain '(;SZ[9];B[ee])' --corner top-left
    same "$(cat out)" "Top left: empty. Other stones are too near for the book's first moves."
}

test_shared_moves_take_the_title_of_the_family() {
    echo 'joseki a { title "Star: low" moves Q16, R14 } joseki b { title "Star: high" moves Q16, Q14 }' >book.pat
    katachi compile book.pat -o book.kdb >/dev/null
    explain '(;B[pd])' --corner top-right
    same "$(head -n 1 out)" "Top right: Star"
    explain '(;B[pd];W[pf])' --corner top-right
    same "$(head -n 1 out)" "Top right: Star: high"
}

test_openings_need_the_whole_board() {
    echo 'joseki a { whole-board moves Q16, D4, Q3 } joseki b { board 9 moves E5, C3 }' >book.pat
    katachi compile book.pat -o book.kdb >/dev/null
    same "$(known '(;B[dp];W[pd])' --color B)" "B D17 joseki, B R4 joseki"
    nothing "$(known '(;B[pd];W[jj])')"
    same "$(known '(;SZ[9];B[ee])')" "W C7 joseki, W G7 joseki, W C3 joseki, W G3 joseki"
    nothing "$(known '(;B[oe])')"
}

# refused PARTS MESSAGE
refused() {
    printf 'joseki wrong {\n%s\n}\n' "$1" >wrong.pat
    exits 1 katachi compile wrong.pat --check
    has err "$2"
    same "$(grep -c 'error:' err)" 1
}

test_mistakes_in_a_joseki_are_reported_once_with_their_place() {
    local corner=$'diagram {\n---+\n1 2 |\n. 3 |\n}'
    refused 'moves Q16, R14, Q16' "wrong.pat:2:17: error: move 3, X at Q16, is illegal"
    refused 'moves I5' "'I5' is no point of the 19x19 board"
    refused $'diagram {\n---+\n2 1 |\n. . |\n3 tenuki\n4 at 2\n}' "wrong.pat:7:1: error: move 4, O at S19, is illegal"
    refused $'diagram {\n1 2\n}' "must show a corner"
    refused $'diagram {\n---+\n1 ? |\n}' "cannot hold a wildcard"
    refused $'diagram {\n---+\n1 3 |\n}' "move 2 is missing"
    refused "$corner"$'\ncontinue {\n---+\nO . |\n4 X |\n}' "has O in row 1, column 1 (S19), but the line so far has X"
    refused "$corner variation at 9 { moves Q16 }" "this line has no move 9"
    refused "$corner variation at 2 { }" "this has no move of its own"
    refused "$corner move 1 is good" "'good' is no kind of move"
    refused "$corner move 1 where ladder(a)" "no point is labelled 'a'"
    refused "$corner move 1 where ladder(2) before 9" "'before 9' needs a move 8"
    refused "$corner move 1 otherwise trick" "but no 'where'"
    refused "$corner"$'\nvaration at 2 {\nmoves Q16\n}' "did you mean 'variation'?"
    refused "$corner"$'\nmistak {\n---+\nX O |\n4 X |\n}' "did you mean 'mistake'?"
    refused '' "no diagram and no moves"
}

test_the_words_of_joseki_stay_free_elsewhere() {
    cat >both.pat <<'END'
condition first(move) = libs(move) > 1
pattern mistake { tags joseki, trick diagram { Xa * } where first(a) }
joseki move { moves Q16 }
END
    exits 0 katachi compile both.pat -o book.kdb
    has out "1 pattern, 4 orientations"
    has out "2 joseki positions"
}

test_lines_work_in_the_commands_for_patterns() {
    cat >mine.pat <<'END'
joseki invasion {
  title "The \"3-3\" invasion"
  moves Q16, R17, Q17, R16 where libs(*) > 9 otherwise playable, R15
  mistake at 3 "Too far." { moves tenuki, Q17, tenuki, R16 }
  trick at 3 { moves R16, Q17 }
}
END
    katachi compile mine.pat -o mine.kdb >/dev/null
    same "$(katachi list --db mine.kdb --json | jq -c '[.name, .tags[-1]]' | xargs)" \
        "[invasion,joseki] [invasion-line-2,playable] [invasion-line-3,trick]"
    same "$(katachi list --db mine.kdb --segment joseki --tag trick --json | jq -r .title)" 'The "3-3" invasion'
    exits 0 katachi draw mine.pat --name invasion-line-2 --format diagram
    has out "2 tenuki"

    mkdir games
    echo '(;B[dd];W[cc];B[dc];W[cd];B[ce];W[pp])' >games/whole.sgf
    echo '(;B[pp];W[qq];B[qp];W[pq];B[dd])' >games/other.sgf
    why() { katachi why invasion games/whole.sgf --db mine.kdb --json "$@" | jq -c '[.verdict, .at, .book.kind]'; }
    same "$(why --move 3)" '["fires","C16","playable"]'
    same "$(why --move 3 --at C12)" '["wrong-shape","C12",null]'
    echo '(;AB[dd][gd]AW[cc])' >crowded.sgf
    exits 0 katachi why mine.pat crowded.sgf --name invasion --at D17
    has out "the stone at G16 is too near"

    same "$(katachi stats mine.pat games --name '*-3' --json | jq -c '[.arose, .at_once]')" "[6,4]"
    katachi index games -o games.db >/dev/null
    same "$(katachi search games.db mine.pat --name invasion --json | jq .games)" 1
}

test_the_dictionary_is_clean_and_large() {
    exits 0 katachi compile "$ROOT/joseki" --check --strict
    exits 0 katachi fmt --check "$ROOT/joseki"
    (($(grep -rh '^ *result' "$ROOT/joseki" | wc -l) >= 150))
}

test_real_dictionaries_compile() {
    needs_shared
    tar -xf "$SHARED/data/joseki.tar.xz"
    exits 0 katachi compile joseki -o book.kdb
    lacks err bad-record
    known '(;B[dd];W[cf];B[fc])' --corner top-left >out
    has out "W B16 joseki"
}

run_tests
