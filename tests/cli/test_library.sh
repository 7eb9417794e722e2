#!/usr/bin/env bash
# The standard library keeps the rules of docs/reference/standard-library.md.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

LIBRARY=("$ROOT"/patterns/{conditions.pat,opening,moves,shapes,tesuji,life,endgame})

list_library() {
    exits 0 katachi compile --strict "${LIBRARY[@]}" -o library.kdb
    katachi list --db library.kdb --json >listing
}

# The names of the listed patterns for which the jq test is true.
names_where() { jq -r "select($1) | .name" listing | sort; }

names_with_a_condition() {
    find "${LIBRARY[@]}" -name '*.pat' -exec \
        awk '$1 == "pattern" { name = $2 } $1 == "where" { print name }' {} + | sort -u
}

test_the_families_are_the_whole_standard_library() {
    list_library
    same "$(katachi list --json | jq -r .name | sort)" "$(names_where true)"
}

test_it_has_300_patterns_and_80_tesuji() {
    list_library
    (($(names_where .enabled | wc -l) >= 300)) || fail "fewer than 300 patterns"
    (($(names_where '.enabled and (.tags | index("tesuji"))' | wc -l) >= 80)) ||
        fail "fewer than 80 tesuji"
}

test_each_pattern_has_a_title_a_reason_and_an_example() {
    list_library
    nothing "$(names_where '(.title // "") == "" or (.reason // "") == "" or .examples == 0')"
}

test_each_tesuji_has_a_condition_and_each_condition_a_counterexample() {
    list_library
    names_with_a_condition >conditional
    nothing "$(names_where '.tags | index("tesuji")' | comm -23 - conditional)"
    nothing "$(names_where '.counterexamples > 0' | comm -13 - conditional)"
}

test_bad_shape_is_what_is_avoided() {
    list_library
    same "$(names_where '.tags | index("bad-shape")')" "$(names_where '.kind == "avoid"')"
}

test_examples_pass_and_counterexamples_try_the_condition() {
    katachi test "${LIBRARY[@]}" --json >results ||
        fail "$(jq -r 'select(.passed | not) | "\(.file):\(.source_line): \(.pattern): \(.outcome)"' results)"
    # A counterexample that the diagram does not even fit says nothing about the condition.
    jq -r 'select(.counterexample and (.verdict | startswith("condition"))) | .pattern' results |
        sort -u >tried
    nothing "$(names_with_a_condition | comm -23 - tried)"
}

test_each_file_compiles_alone_and_is_formatted() {
    local file
    while read -r file; do
        exits 0 katachi compile --check "$file"
    done < <(find "${LIBRARY[@]}" -name '*.pat' ! -name conditions.pat)
    exits 0 katachi fmt --check "${LIBRARY[@]}"
}

test_a_joseki_is_named_move_by_move() {
    echo '(;SZ[19];B[qd];W[od];B[oc];W[nc];B[pc];W[nd];B[qf];W[jc])' >joseki.sgf
    exits 0 katachi review joseki.sgf
    local name
    for name in three-four-point high-approach attach-under-high-approach hane \
        draw-back-after-attaching guard-the-cut one-space-extension extension-from-two-stones; do
        has out "($name)"
    done
}

test_a_capture_outranks_every_shape() {
    cat >position <<'END'
. X . . . .
X O . . O .
. X . . . .
END
    katachi match position --color B --json >matches
    katachi list --json >listing
    same "$(jq -rs --slurpfile all listing '
        ($all | map({(.name): .value}) | add) as $value
        | map(select(.kind == "play")) | max_by($value[.pattern]) | .pattern' matches)" \
        capture-before-it-runs
}

test_any_file_can_build_on_the_standard_library() {
    local standard named
    standard=$(dirname "$KATACHI")/standard.kdb
    named=$(grep -ohP '^condition \K[a-z-]+(?= =)' "$ROOT/patterns/conditions.pat" | head -n 1)
    echo '(;SZ[9]AB[de][df][eg][fg]AW[ef][dg][cg]PL[B])' >net.sgf
    echo "pattern mine { diagram { * } where $named or true overrides net }" >mine.pat
    echo 'pattern net { diagram { X * } disabled }' >off.pat
    nets() { katachi match net.sgf --json --name net "$@" | jq -s length; }
    differs "$(nets)" 0
    for name in mine off; do
        katachi compile "$name.pat" -o "$name.kdb" >/dev/null
        same "$(nets --db "$standard" --db "$name.kdb" 2>err)" 0
        same "$(nets --db "$name.kdb" --db "$standard" 2>err)" 0
    done
    has err "replaces 1 pattern of another: net"
    exits 0 katachi why net net.sgf --at F5 --db mine.kdb --db "$standard"
    has out "mine"
    same "$(katachi list --db mine.kdb --json | jq -r .name)" mine
    exits 1 katachi compile --standard mine.pat -o alone.kdb
    has err "there is no pattern named 'net'"
}

first_names() { katachi review - --names --json | jq -r '.names[0]' | xargs; }

test_what_a_move_does_names_it_first() {
    echo '(;SZ[9]AB[cd][dd][bc][ec][bb][ca]AW[cc][dc][eb][da];B[db];W[cb];B[db])' >snapback.sgf
    first_names <snapback.sgf | grep -qE 'capture[a-z-]*$' || fail "taking back is not a capture"
    echo '(;SZ[13]AB[ee]AW[de][ed][ff];W[fe];B[ef];W[eg];B[df];W[cf])' >ladder.sgf
    same "$(first_names <ladder.sgf)" "ladder run-in-a-ladder ladder run-in-a-ladder ladder"
    same "$(katachi review ladder.sgf --json | jq 'select(.color == "W").missed' | sort -u)" null
}

# moves_where DIAGRAM CONDITION: Black's moves in the position on standard input.
moves_where() {
    printf 'pattern p {\n diagram {\n%b\n }\n where %s\n}\n' "$1" "$2" >p.pat
    katachi compile p.pat -o p.kdb >/dev/null
    katachi match - --db p.kdb --color B --json | jq -r .at | sort -u | xargs
}

test_a_key_move_works_is_needed_and_has_no_plain_rival() {
    local corner='(;SZ[9]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di]'
    same "$(moves_where 'Oa *' 'key-to-life(*, a)' <<<"$corner)")" B1
    nothing "$(moves_where 'Oa *' 'key-to-life(*, a)' <<<"${corner}[ci])")"
    nothing "$(moves_where 'Oa *' 'key-to-life(*, a)' <<<"${corner}[bi])")"
    nothing "$(moves_where 'Oa *' 'key-to-ko(*, a)' <<<"$corner)")"
    same "$(moves_where 'Xa *' 'key-to-life(*, a)' <<<"$(sed 's/AB/Aw/; s/AW/AB/; s/Aw/AW/' <<<"$corner"))")" B1
    # Only one atari drives the stone to the edge. Where either ladder works, neither is the key.
    same "$(moves_where 'Oa *' 'key-to-capture(*, a)' <<<'(;SZ[9]AB[bh][cg]AW[ch][eg][fh])')" D2
    nothing "$(moves_where 'Oa *' 'key-to-capture(*, a)' <<<'(;SZ[9]AB[de][ed][fd][df]AW[ee])')"
}

test_a_race_can_be_asked_with_either_side_to_move() {
    local even='(;SZ[9]AB[ch][dh][eg][fg][gg][gh][gi][hh]AW[eh][fh][dg][cg][bg][bh][bi][ah]'
    nothing "$(moves_where 'Xb Oa\n* ?' 'libs(b) == 2 and holds-race(b, a)' <<<"$even)")"
    same "$(moves_where 'Xb Oa\n* ?' 'libs(b) == 2 and wins-race(b, a)' <<<"$even)")" D1
    same "$(moves_where 'Xb Oa\n* ?' 'libs(b) == 2 and holds-race(b, a)' <<<"${even}AB[fi])")" D1
}

test_a_pattern_can_answer_another() {
    local jump='(;SZ[9]AB[ed][ef]AW[cc]'
    same "$(moves_where 'X * X' 'answers(peep)' <<<"$jump;W[de])")" E5
    nothing "$(moves_where 'X * X' 'answers(peep)' <<<"$jump;W[ce])")"
    nothing "$(moves_where 'X * X' 'answers(peep)' <<<"${jump}[de])")"
    nothing "$(moves_where 'X * X' 'answers(p)' <<<"$jump;W[de])")"
    echo 'pattern p { diagram { X * } where answers(peeep) }' >p.pat
    exits 1 katachi compile --check p.pat
    has err "did you mean 'peep'?"
    echo 'pattern p { diagram { X * } where answers(3) }' >p.pat
    exits 1 katachi compile --check p.pat
    has err "the name of a pattern is needed here"
}

test_two_moves_in_a_row_get_a_warning() {
    warnings() {
        printf 'pattern p {\n diagram {\n Xb Oa * c\n }\n where %s\n}\n' "$1" >p.pat
        katachi compile --check p.pat 2>&1 | grep -c 'two-moves' || true
    }
    local asked
    for asked in 'after(*) wins-race(b, a)' 'after(*) capture(block(a))' 'after(*) after(c) atari(a)' \
        'after(*, c) escape(a)' 'after(*) live(*)' 'after(*) safe(c)' 'after(*) key-to-life(c, a)'; do
        same "$asked $(warnings "$asked")" "$asked 1"
    done
    for asked in 'after(*, tenuki) capture(a)' 'after(*) holds-race(b, a)' 'after(*) doomed(a)' 'after(*) safe(*)' \
        'after(*, c) capture(a)' 'capture(a) and after(*) safe(c, O)'; do
        same "$asked $(warnings "$asked")" "$asked 0"
    done
}

run_tests
