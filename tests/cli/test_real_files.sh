#!/usr/bin/env bash
# Files as people have them: damaged archives, old encodings, problem books and stray control codes.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

make_games() {
    local name
    for name in a b c d; do
        echo "(;SZ[9]GN[game-$name]C[$(seq -s ' ' 200)];B[$name$name])" >"$name.sgf"
    done
}

# spoil FILE OFFSET: a negative one counts from the end.
spoil() {
    printf '\377\377\377\377' |
        dd of="$1" bs=1 seek="$(($2 < 0 ? $(stat -c %s "$1") + $2 : $2))" conv=notrunc status=none
}

first_offset() { grep -abo -- "$2" "$1" | sed -n '1s/:.*//p'; }

# indexes ARCHIVE ADDED NAMED
indexes() {
    rm -f games.db
    exits 0 katachi index "$1" -o games.db --json
    same "$(jq -c '[.added, .bad_records]' out)" "[$2,$3]"
}

test_a_bad_member_costs_only_itself() {
    make_games
    zip -q -0 stored.zip {a,b,c,d}.sgf
    spoil stored.zip "$(first_offset stored.zip game-b)"
    indexes stored.zip 3 1
    has err "stored.zip/b.sgf: cannot unpack it"

    zip -qX deflated.zip {a,b,c,d}.sgf
    spoil deflated.zip "$(($(first_offset deflated.zip b.sgf) + 5))"
    indexes deflated.zip 3 1
    has err "deflated.zip/b.sgf: cannot unpack it"

    zip -q -P secret locked.zip a.sgf
    zip -q locked.zip {b,c,d}.sgf
    indexes locked.zip 3 1
    has err "locked.zip/a.sgf: cannot unpack it: it is encrypted"

    tar -cf headless.tar {a,b,c,d}.sgf
    spoil headless.tar "$(first_offset headless.tar b.sgf)"
    indexes headless.tar 3 1

    gzip -c a.sgf | head -c 60 >cut.sgf.gz
    tar -cf outer.tar cut.sgf.gz deflated.zip b.sgf
    indexes outer.tar 4 2
}

test_the_end_of_an_archive_is_never_lost_in_silence() {
    make_games
    tar -cf - {a,b,c,d}.sgf | head -c 3800 >cut.tar
    indexes cut.tar 2 2
    has err "skipped the rest of cut.tar"
}

test_gzip_data_is_checked() {
    make_games
    tar -czf games.tgz {a,b,c,d}.sgf
    gzip -k a.sgf b.sgf
    cat a.sgf.gz b.sgf.gz >two.gz
    indexes two.gz 2 0
    echo 'pattern jump { diagram { X . * } }' | gzip >jump.pat.gz
    for file in games.tgz two.gz jump.pat.gz; do spoil "$file" -8; done
    for file in games.tgz two.gz; do
        exits 1 katachi index "$file" -o new.db
        has err "$file: its compressed data is damaged"
    done
    exits 1 katachi index - -o new.db <two.gz
    exits 1 katachi compile jump.pat.gz --check
    has err "its compressed data is damaged"
}

test_the_encoding_can_be_named() {
    echo '(;CA[GB2312]PB[依田];B[aa])' | iconv -t EUC-JP >game.sgf
    same "$(katachi show game.sgf --encoding euc-jp --json | jq -r .black_player)" 依田
    exits 0 katachi index game.sgf --encoding EUC-JP -o games.db
    exits 0 katachi search games.db game.sgf --region A19:B18 --encoding EUC-JP
    has out 依田
    echo 'pattern jump { title "跳" diagram { X . * } }' | iconv -t BIG5 >jump.pat
    exits 0 katachi compile jump.pat -o jump.kdb
    has err "which is a guess"
    exits 0 katachi compile jump.pat -o jump.kdb --encoding big5
    same "$(katachi list --db jump.kdb --json | jq -r .title)" 跳
    exits 2 katachi show game.sgf --encoding klingon
}

test_a_book_is_read_problem_by_problem() {
    cat >book.sgf <<'END'
(;SZ[9]GN[A book] (;C[Preface])
  (;C[Chapter 1] (;AB[aa]AW[bb];W[cc]) (;N[2];AB[dd]C[White to live](;C[note]AB[ee])(;AB[ff])))
  (;AB[gg]))
(;SZ[9];B[hh])
END
    stones() { katachi show book.sgf --json "$@" | jq -r '.black | join(" ")'; }
    same "$(stones 2>err)" A9
    has err "it holds 3 problems"
    same "$(stones --game 2), $(stones --game 3), $(stones --game 4)" "D6 E5, G3, H2"
    exits 1 katachi show book.sgf --game 5
    has err "it has 4"
    exits 0 katachi show book.sgf --game 3 -o -
    lacks out "AB[aa]"
    echo '(;SZ[9](;B[aa])(;AB[bb])(;AB[cc]))' >game.sgf
    exits 1 katachi show game.sgf --game 2
}

test_solve_keeps_to_the_view() {
    local stones='AB[ab][bb][cb][db][da][ag][bg][cg][dg][eg][eh][ei]AW[ac][bc][cc][dc][ec][eb][ea][ah][bh][ch][dh][di]'
    move() { echo "(;SZ[9]$stones$1)" | katachi solve - --json --nodes 20000 | jq -r .move; }
    same "$(move 'VW[aa:fd]') $(move 'VW[af:fi]') $(move 'VW[af][fi]')" "B9 B1 B1"
}

test_control_codes_stay_text() {
    printf '(;PB[a\302\233b\177]C[\033\\]0;title\007\n\342\200\256]AB[aa];B[bb])' >game.sgf
    printf 'pattern jump { title "\302\233" diagram { X . * } }' >jump.pat
    katachi index game.sgf -o games.db >/dev/null
    katachi compile jump.pat -o jump.kdb >/dev/null
    {
        katachi show game.sgf -o -
        katachi review game.sgf --db jump.kdb -o -
        katachi search games.db game.sgf --region A19:B18 -o -
        katachi search games.db game.sgf --region A19:B18 --json
        katachi match game.sgf --db jump.kdb --json
        katachi show game.sgf --json | tee json
    } >out
    same "$(LC_ALL=C grep -cP '[\x00-\x08\x0b-\x1f\x7f]|\xc2\x9b|\xe2\x80\xae' out || true)" 0
    has out "0;title"
    same "$(jq -r .black_player json)" "$(printf 'a\302\233b\177')"
    katachi show game.sgf -o copy.sgf
    has copy.sgf $'\007'
}

run_tests
