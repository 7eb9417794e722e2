#!/usr/bin/env bash
# compile, list, fmt and import. UPDATE=1 rewrites the expected files in tests/golden.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

GOLDEN=$ROOT/tests/golden

golden() {
    [[ -z ${UPDATE:-} ]] || cp "$1" "$GOLDEN/$2"
    diff -u "$GOLDEN/$2" "$1" >&2
}

# pattern NAME ROW [PARTS]
pattern() { printf 'pattern %s {\n  diagram { %s }\n  %s\n}\n' "$1" "$2" "${3:-}"; }

test_one_run_reports_every_error() {
    cp "$GOLDEN/errors.pat" .
    exits 1 katachi compile errors.pat -o errors.kdb
    golden err errors.expected
    [[ ! -e errors.kdb ]]
}

test_warnings() {
    cp "$GOLDEN/warnings.pat" .
    exits 0 katachi compile warnings.pat -o w.kdb
    golden err warnings.expected
    exits 0 katachi compile warnings.pat -o w.kdb
    golden err warnings.expected
    exits 0 katachi compile warnings.pat --check --allow shadowed
    lacks err '[shadowed]'
    has err '[duplicate]'
    exits 1 katachi compile warnings.pat --check --strict --json
    has out '"name":"never-matches"'
    exits 0 katachi compile warnings.pat --check --strict --allow all
    exits 2 katachi compile warnings.pat --check --allow nothing
}

test_a_huge_diagram_is_warned_of() {
    local row='. x . o . . X . . o . . x . . O . . .' i
    { pattern small 'X * O' && pattern huge "$(for i in {1..18}; do echo "$row"; done && echo "* ${row#. }")"; } >a.pat
    exits 0 katachi compile a.pat --check
    has err "'huge' takes"
    lacks err "'small'"
}

test_dumps() {
    local stage
    for stage in syntax tables orientations; do
        exits 0 katachi compile "$GOLDEN/stages.pat" --dump "$stage"
        golden out "stages.$stage"
    done
    exits 0 katachi compile "$GOLDEN/stages.pat" --dump automaton
    same "$(grep -o 'net/[0-7]' out | sort -u | wc -l)" 8
    lacks out put-aside
}

test_a_dump_shows_what_is_read_deeply() {
    printf 'pattern deep {\n diagram { Oa X X }\n where deeply(doomed(a))\n}\n' >deep.pat
    exits 0 katachi compile deep.pat --dump tables
    same "$(grep -A 3 '^  where' out | xargs)" "where deeply (shared part 1) word doomed label a"
}

test_summary_and_list() {
    exits 0 katachi compile "$GOLDEN/stages.pat" -o s.kdb
    has out 's.kdb: 4 patterns, 20 orientations, '
    exits 0 katachi list --db s.kdb --json
    golden out stages.list
    exits 0 katachi list --db s.kdb --tag tesuji
    same "$(cat out)" 'net        Net (geta) [tesuji, capture]'
    pattern a X "$(printf 'title "\033[2Jtitle"')" >escape.pat
    katachi compile escape.pat -o e.kdb >/dev/null
    exits 0 katachi list --db e.kdb
    lacks out $'\033'
}

test_the_same_sources_give_the_same_bytes() {
    mkdir -p 'my patterns/deep' elsewhere
    pattern b 'X *' >'my patterns/b.pat'
    pattern a 'O *' >'my patterns/deep/a.pat'
    katachi compile 'my patterns' -o 1.kdb
    katachi compile "$PWD/my patterns/deep/a.pat" './my patterns//b.pat' 'my patterns/' -o 2.kdb
    cp -r 'my patterns' elsewhere/copy
    (cd elsewhere/copy/deep && katachi compile .. -o ../../../3.kdb)
    cmp 1.kdb 2.kdb
    cmp 1.kdb 3.kdb
}

test_includes() {
    mkdir sub
    { echo 'include "sub/b.pat"' && pattern a 'Oa *' 'where weak-stone(a)'; } >a.pat
    echo 'include "../a.pat" include "c.pat"' >sub/b.pat
    echo 'condition weak-stone(p) = libs(p) < 3' >sub/c.pat
    ln -s sub/b.pat link.pat
    exits 0 katachi compile a.pat -o a.kdb
    has out '1 pattern,'
    exits 0 katachi compile link.pat -o link.kdb
    cmp a.kdb link.kdb
    local i
    for i in {0..40}; do echo "include \"$((i + 1)).pat\"" >"$i.pat"; done
    exits 1 katachi compile 0.pat --check
    has err 'nested deeper than the limit'
}

test_only_changed_segments_are_built() {
    mkdir src
    echo 'condition few(p) = libs(p) < 3' >src/conditions.pat
    pattern a 'X *' >src/library.pat
    { echo 'segment guides' && pattern a 'Oa *' 'tags capture where few(a)'; } >src/guides.pat
    { echo 'segment mined' && pattern m 'X . *' 'count 5'; } | gzip >src/mined.pat.gz
    katachi compile src -o db.kdb
    pattern b 'O . *' >>src/library.pat
    exits 0 katachi compile src -o db.kdb
    same "$(awk '/unchanged/ { print $1 }' out | xargs)" 'guides mined'
    sed -i 's/< 3/< 4/' src/conditions.pat
    exits 0 katachi compile src -o db.kdb
    same "$(awk '/unchanged/ { print $1 }' out | xargs)" 'mined'
    katachi compile src -o fresh.kdb
    cmp db.kdb fresh.kdb
    exits 0 katachi list --db db.kdb --segment mined
    same "$(cat out)" m
}

test_compressed_sources() {
    pattern a 'X Z' | xz >bad.pat.xz
    exits 1 katachi compile bad.pat.xz --check
    has err "bad.pat.xz:2:15: error: 'Z' is not a cell"
    seq 5000 | sed 's/.*/pattern p& { diagram { X * } }/' | xz | head -c 600 >cut.pat.xz
    exits 1 katachi compile cut.pat.xz --check
    has err 'cut.pat.xz: cannot decompress it'
}

test_files_however_saved() {
    pattern a 'X * O' 'title "ゲタで石を取る、基本の手筋です"' >clean.pat
    katachi compile clean.pat --dump tables | grep -v ' file ' >wanted
    local encoding
    for encoding in UTF-16 UTF-16BE SHIFT_JIS; do
        sed 's/$/\r/' clean.pat | iconv -t "$encoding" >saved.pat
        katachi compile saved.pat --dump tables | grep -v ' file ' | diff wanted -
    done
    katachi compile - --dump tables <clean.pat | grep -v ' file ' | diff wanted -
}

test_nothing_is_lost() {
    pattern a 'X *' >a.pat
    pattern b 'X Z' >b.pat
    katachi compile a.pat -o db.kdb
    cp db.kdb before.kdb
    exits 1 katachi compile a.pat b.pat -o db.kdb
    exits 1 katachi compile missing.pat -o db.kdb
    has err 'missing.pat: cannot open it'
    exits 1 katachi compile before.kdb -o db.kdb
    mkdir empty
    exits 1 katachi compile empty -o db.kdb
    cmp db.kdb before.kdb
    cp a.pat notes.txt
    exits 1 katachi compile notes.txt -o ./notes.txt
    exits 2 katachi compile notes.txt -o a.pat
    cmp a.pat notes.txt
    exits 2 katachi compile a.pat
    echo damaged >db.kdb
    exits 0 katachi compile a.pat -o db.kdb
    cmp db.kdb before.kdb
}

test_two_writers_and_a_reader_never_meet_half_a_database() {
    pattern a 'X *' >a.pat
    pattern b 'O *' >b.pat
    katachi compile a.pat -o a.kdb
    katachi compile b.pat -o b.kdb
    cp a.kdb db.kdb
    write_often() { for _ in {1..12}; do katachi compile "$1" -o db.kdb >/dev/null; done; }
    write_often a.pat &
    local first=$!
    write_often b.pat &
    for _ in {1..12}; do [[ $(katachi list --db db.kdb) == [ab] ]]; done
    wait "$first"
    wait $!
    cmp -s db.kdb a.kdb || cmp db.kdb b.kdb
    same "$(echo db.kdb*)" db.kdb
}

test_fmt() {
    cp "$GOLDEN/untidy.pat" "$GOLDEN/errors.pat" .
    exits 1 katachi fmt --check untidy.pat
    cmp untidy.pat "$GOLDEN/untidy.pat"
    katachi fmt - <untidy.pat >piped
    exits 1 katachi fmt .
    cmp errors.pat "$GOLDEN/errors.pat"
    golden untidy.pat untidy.expected
    cmp piped untidy.pat
    exits 0 katachi fmt --check untidy.pat
    pattern a 'X *' 'title "ゲタで石を取る"' | iconv -t SHIFT_JIS | tee guessed.pat >before
    exits 1 katachi fmt guessed.pat
    has err 'save it as UTF-8'
    cmp guessed.pat before
}

test_import() {
    cp "$GOLDEN/sample.db" .
    exits 0 katachi import sample.db
    cat err out >both
    golden both sample.expected
    mv out printed.pat
    exits 0 katachi import sample.db -o sample.pat
    cmp sample.pat printed.pat
    exits 1 katachi import sample.db -o sample.db
    katachi fmt --check sample.pat
    katachi compile sample.pat -o sample.kdb --strict
    same "$(katachi list --db sample.kdb --json | grep -c '"enabled":true')" 3
    exits 0 katachi import --classes sample.db
    has out 'where safe(*)'
    has out 'where not kill(a)'
    printf 'Pattern Ragged\nO*\nO\n:8,-\nPattern Good\nO*\n:8,-\n' >ragged.db
    exits 1 katachi import ragged.db
    has err 'ragged.db:3: this row does not line up'
    has out 'pattern Good'
    exits 1 katachi import sample.pat
    has err 'not a GNU Go pattern file'
}

# fires CLASSES CONSTRAINT POSITION: whether an imported pattern for the rows on standard input does.
fires() {
    local rows
    rows=$(cat)
    printf 'Pattern P\n%s\n:8,%s\n' "$rows" "$1" >p.db
    [[ -z $2 ]] || printf '%s\n;%s\n' "$rows" "$2" >>p.db
    katachi import --classes p.db -o p.pat 2>/dev/null
    katachi compile p.pat -o p.kdb >/dev/null
    [[ $(katachi match - --db p.kdb --color B --json <<<"$3") ]] && echo yes || echo no
}

test_import_gives_a_ko_gnu_gos_meaning() {
    local ko='(;SZ[7]AW[bg][cf][ba]AB[cg][df][eg];W[dg])' free='(;SZ[7]AW[bg][cf][dg]AB[df][eg])' position
    for position in "$ko" "$free"; do
        for constraint in 'safe_omove(*)' 'olib(*)==1' 'o_captures_something(*)'; do
            same "$(fires s "$constraint" "$position" <<<$'X*X\n---') $constraint" "yes $constraint"
            same "$(fires s "!($constraint)" "$position" <<<$'X*X\n---') $constraint" "no $constraint"
        done
        same "$(fires - '' "$position" <<<$'X*X\n---')" yes
    done
    same "$(fires s '!odefend_against(*,*) || xdefend_against(*,*) || safe_xmove(*)' "$free" <<<$'X*X\n---')" yes
    same "$(fires s 'legal_omove(*)' "$ko" <<<$'X*X\n---')" no
    same "$(fires s '!safe_omove(*)' '(;SZ[7]AW[bg][cf][dg])' <<<$'X*X\n---')" yes
}

test_import_class_x_excludes_only_living_groups() {
    local corner=$'|XXX\n|.*.\n+---'
    same "$(fires sx '' '(;SZ[9]AW[ah:dh][di]AB[ag:eg][eh][ei])' <<<"$corner")" yes
    same "$(fires sx '' '(;SZ[9]AW[ah:fh][di][fi]AB[ag:gg][gh][gi])' <<<"$corner")" no
}

test_the_real_shapes_compile() {
    needs_shared
    exits 0 katachi compile "$SHARED/data/gnugo-shapes.pat" "$SHARED/data/queries" -o g.kdb
    has out '2877 patterns'
}

run_tests
