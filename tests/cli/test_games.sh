#!/usr/bin/env bash
# index, search, book and verify.
# shellcheck disable=SC2016 # the dollars begin diagrams
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# The 3-3 invasion three times: as drawn below, mirrored, and with the colours swapped.
make_games() {
    mkdir games
    echo '(;PB[Crane]PW[Heron]DT[1990-05-01]EV[Spring Cup]RE[B+R];B[pd];W[qc];B[pc];W[qd];B[pe])' >games/a.sgf
    echo '(;PB[Heron]PW[Stork]DT[2001]RE[W+R];B[dp];W[cq];B[cp];W[jj];B[dq])' >games/b.sgf
    echo '(;PB[Stork]PW[Crane]DT[2001-12-31]RE[W+1.5];B[jj];W[dd];B[cc];W[cd];B[dc])' >games/c.sgf
    echo '(;SZ[9];B[ee];W[ef];B[ff];W[fe])' >games/d.sgf
    printf '%s\n' '----------+' '. . . . . |' '. . . . . |' '. . O . . |' '. X . . . |' '. . . . . |' >invasion.txt
}

# many_games COUNT: different games in one file.
many_games() {
    awk -v count="$1" 'function c(n) { return sprintf("%c", 97 + n % 19) }
        BEGIN { for (i = 0; i < count; i++)
            printf "(;GN[%d];B[pd];W[qc];B[%s%s];W[%ss])\n", i, c(i), c(9 + int(i / 19) % 9), c(int(i / 171)) }'
}

indexed() { make_games && katachi index games -o games.db >/dev/null; }
found() { katachi search games.db --json "$@" | jq .games; }

test_search_finds_all_orientations_and_counts_what_followed() {
    indexed
    exits 0 katachi search games.db invasion.txt --json
    same "$(jq -c '[.games, .hits, .searched, .wins, .losses]' out)" '[3,3,4,2,1]'
    same "$(jq -c '.continuations[] | [.color, .move, .count, .wins, .after_tenuki, .years]' out)" \
        '["B","Q17",3,2,0,{"1990":1,"2001":2}]'
    same "$(jq -c '.list[2] | [.file, .hits[0].move_number, .hits[0].color, .hits[0].next.move]' out)" \
        '["games/c.sgf",3,"W","C16"]'
    exits 0 katachi search games.db invasion.txt -o found.sgf
    has out "3 hits in 3 of 4 games. X won 67%."
    has out "17  . a O . . |"
    has out "Crane - Heron, 1990-05-01, B+R: move 2"
    same "$(katachi show found.sgf --game 3 --json | jq -r .black_player)" Stork
    tr -d '\n' <found.sgf >flat
    has flat ";W[qc]SQ[qc][pd]HO[1]C[Found here, at the squares.];B[pc]"
    same "$(grep -o 'HO\[1\]' flat | wc -l)" 3
}

test_filters() {
    indexed
    same "$(found invasion.txt --color B)" 2
    same "$(found invasion.txt --player crane)" 2
    same "$(found invasion.txt --white crane)" 1
    same "$(found invasion.txt --event spring)" 1
    same "$(found invasion.txt --since 1990-06)" 2
    same "$(found invasion.txt --until 1990)" 1
    same "$(found invasion.txt --until 2001-12)" 3
    same "$(found invasion.txt --from-move 3)" 1
    same "$(found invasion.txt --to-move 2)" 2
    same "$(found invasion.txt --next X)" 3
    same "$(found invasion.txt --next O)" 0
    same "$(found invasion.txt --size 9)" 0
    exits 2 katachi search games.db invasion.txt --since 1990-13
}

test_every_kind_of_query() {
    indexed
    same "$(printf '%s\n' '$$W' '$$ ----------+' '$$ . . . . . |' '$$ ? ? ? ? ? |' '$$ . 2 1 . . |' '$$ . X 3 . . |' | found -)" 2
    same "$(found games/a.sgf --move 4 --region O14:T19)" 2
    same "$(found games/b.sgf --move 2)" 2
    same "$(printf 'X O\nO X' | found -)" 1
    cat >block.pat <<'END'
pattern block {
  diagram {
    * O
    X .
  }
  play *
}
pattern crowded {
  diagram {
    X Oa
  }
  where libs(a) == 2
}
END
    same "$(found block.pat --name 'bl*')" 3
    same "$(found block.pat --pattern block)" 3
    same "$(found block.pat --pattern block --played --to-move 3)" 2
    same "$(found block.pat --pattern crowded)" 2
    same "$(found block.pat --pattern crowded --shape-only)" 4
    katachi compile block.pat -o block.kdb >/dev/null
    same "$(found --db block.kdb --pattern crowded)" 2
    exits 1 katachi search games.db block.pat --pattern none
    exits 1 katachi search games.db games/a.sgf --region A1:Z9
    exits 1 katachi search block.kdb invasion.txt
    has err "a pattern database, not a game database"
}

test_index_adds_flags_duplicates_and_lists_bad_records() {
    indexed
    echo '(;PB[Copy];B[dp];W[cq];B[dq];W[cp];B[do])' >games/turned.sgf
    echo '(;C[cut' >games/cut.sgf
    echo '(;B[aa];W[aa])' >games/illegal
    echo 'Notes on these games.' >games/README
    exits 0 katachi index "$PWD/games" -o games.db --json
    same "$(jq -c '[.games, .added, .duplicates, .already_indexed, .bad_records, .with_illegal_moves]' out)" '[6,2,1,4,1,1]'
    has err "cut.sgf:1: the record is cut short"
    has err "illegal: move 2, White A19"
    lacks err README
    same "$(found invasion.txt) $(found invasion.txt --no-duplicates)" "4 3"
    exits 1 katachi index games -o invasion.txt
    has invasion.txt '. X . . . |'
    exits 1 katachi index games/README -o new.db
    [[ ! -e new.db ]]
}

test_archives_read_like_folders() {
    make_games
    cp games/a.sgf games/._a.sgf
    mv games/b.sgf games/本因坊.sgf
    gzip games/c.sgf
    tar -czf games.tgz games
    zip -qr games.zip games
    tar -cJf nested.tar.xz games.zip
    for archive in games.tgz games.zip nested.tar.xz; do
        rm -f games.db
        exits 0 katachi index "$archive" -o games.db
        exits 0 katachi search games.db invasion.txt
        has out "3 hits in 3 of 4 games"
        has out "games/本因坊.sgf"
    done
    head -c 200 games.tgz >cut.tgz
    exits 0 katachi index cut.tgz - -o games.db <games.tgz
    has err "cannot unpack it"
    tar -cf deeper.tar nested.tar.xz
    tar -cf deepest.tar deeper.tar
    exits 1 katachi index deepest.tar -o games.db
    has err "nested deeper than the limit"
    truncate -s 1G huge.sgf
    tar -cSf huge.tar huge.sgf
    exits 1 katachi index huge.tar -o games.db
    has err "larger than the limit of 256 MB"
}

test_a_long_file_is_shared_out_and_keeps_its_numbers() {
    { many_games 9000 && echo '(;C[\])(;]SZ[52])' && printf '(;PB[Last];B[aa];W[aa]\n?)'; } >long.sgf
    exits 0 katachi index long.sgf -o games.db --threads 3 --json
    same "$(jq -c '[.games, .bad_records]' out)" '[9001,1]'
    has err "skipped long.sgf (game 9001): SZ[52]"
    has err "long.sgf (game 9002):9003: text that is no property"
    katachi index long.sgf -o alone.db --threads 1 >/dev/null 2>&1
    cmp games.db alone.db
}

test_limits_of_one_game_and_of_a_diagram() {
    { printf '(;' && printf ';AB[aa:si];W[];AE[aa:si];W[]%.0s' {1..400} && printf ')'; } >endless.sgf
    exits 0 katachi index endless.sgf -o games.db
    has err "past the limit of 100000 stones"
    head -c 1100000 /dev/zero | tr '\0' '\n' >long.txt
    exits 1 katachi search games.db long.txt
    has err "limit of 1 MB"
}

test_parts_built_by_gnu_parallel_merge_into_the_whole() {
    command -v parallel >/dev/null || skip "needs GNU parallel"
    many_games 4500 | split -l 1500 --additional-suffix=.sgf - some-
    HOME=$PWD parallel "$KATACHI" index {} -o 'part-{#}.db' ::: some-*.sgf >/dev/null 2>&1
    katachi index part-*.db -o merged.db >/dev/null
    katachi index some-*.sgf -o whole.db --threads 3 >/dev/null
    cmp merged.db whole.db
    exits 0 katachi index merged.db -o whole.db
    has out "4500 already there"
}

test_a_kill_a_full_disk_or_a_second_writer_loses_nothing() {
    indexed
    cp games.db before.db
    many_games 5000 >many.sgf
    for ((round = 0; round < ${KILLS:-8}; round++)); do
        "$KATACHI" index many.sgf -o games.db >/dev/null 2>&1 &
        sleep "0.$(printf %03d $((RANDOM % 90)))"
        kill -KILL $! 2>/dev/null || true
        wait $! 2>/dev/null || true
        katachi verify games.db >out
        grep -Eq ' (4|5004) games' out || fail "$(cat out)"
        cp before.db games.db
    done
    (trap '' XFSZ && ulimit -f 600 && exits 1 katachi index many.sgf -o games.db)
    has err "games.db: cannot write it"
    cmp games.db before.db
    echo '(;B[aa])' >one.sgf
    katachi index many.sgf -o games.db >/dev/null 2>&1 &
    katachi index one.sgf -o games.db >/dev/null 2>&1
    wait $!
    exits 0 katachi verify games.db
    has out "5005 games"
    same "$(echo games.db*)" "games.db games.db-lock"
}

large_database() {
    many_games 4200 >many.sgf
    katachi index many.sgf -o games.db >/dev/null
    cp games.db before.db
}

test_additions_to_a_large_database_read_like_one_index() {
    make_games
    large_database
    katachi index games/[ab].sgf -o games.db >/dev/null
    exits 0 katachi index games -o games.db --json
    same "$(jq -c '[.games, .added, .already_indexed]' out)" '[4204,2,2]'
    cmp -n "$(stat -c %s before.db)" before.db games.db
    katachi index many.sgf games -o whole.db >/dev/null
    same "$(katachi search games.db invasion.txt -o - | cksum)" "$(katachi search whole.db invasion.txt -o - | cksum)"
    same "$(found invasion.txt --player Crane)" 2
    size=$(stat -c %s games.db)
    for back in 1 30 50 70 400 2000; do
        head -c "-$back" games.db >damaged.db
        exits 1 katachi verify damaged.db
        has err "cut short"
        cp games.db damaged.db
        printf '\125' | dd of=damaged.db bs=1 seek=$((size - back)) conv=notrunc status=none
        exits 1 katachi verify damaged.db
    done
    # A second name keeps what it had, and the new file is packed again.
    ln games.db backup.db
    katachi index games -o games.db >/dev/null
    same "$(stat -c %s backup.db)" "$size"
    cmp games.db whole.db
}

test_an_addition_that_is_cut_off_leaves_the_database_as_it_was() {
    large_database
    cp many.sgf more.sgf
    limit=$(($(stat -c %s games.db) / 1024 + 50))
    (trap '' XFSZ && ulimit -f "$limit" && exits 1 katachi index more.sgf -o games.db)
    has err "games.db: cannot write it"
    cmp games.db before.db
    # A kill just before the last write leaves the file without its last postscript.
    katachi index more.sgf -o games.db >/dev/null
    truncate -s -128 games.db
    exits 0 katachi verify games.db
    has out "4200 games"
    katachi index more.sgf -o games.db >/dev/null
    exits 0 katachi verify games.db
    has out "8400 games"
}

test_a_search_goes_on_while_its_database_is_replaced() {
    indexed
    many_games 10 >more.sgf
    mkfifo query
    # The database is opened before the query, and opening a pipe waits for its reader.
    katachi search games.db query --json >out &
    exec 3>query
    katachi index more.sgf -o games.db >/dev/null
    cat invasion.txt >&3
    exec 3>&-
    wait $!
    same "$(jq -c '[.games, .searched]' out)" '[3,4]'
    same "$(found invasion.txt)" 13
}

test_an_archive_that_expands_too_far_is_read_no_further() {
    make_games
    mkdir padding
    truncate -s 4M padding/{1..70}
    echo | tee -a padding/* >/dev/null
    tar -cSzf bomb.tgz games/a.sgf padding games/b.sgf
    exits 0 katachi index bomb.tgz -o games.db --json
    has err "the archive expands more than the limit of 200 times"
    same "$(jq -c '[.games, .bad_records]' out)" '[1,1]'
}

test_verify_finds_damage_in_either_kind() {
    indexed
    echo 'pattern stone { diagram { X . } }' | sed 's/X \./\n&\n/' >stone.pat
    katachi compile stone.pat -o patterns.kdb >/dev/null
    exits 0 katachi verify games.db patterns.kdb
    has out "games.db: a sound game database of 4 games"
    has out "patterns.kdb: a sound pattern database"
    for file in games.db patterns.kdb; do
        head -c -1 "$file" >short
        exits 1 katachi verify short
        has err "cut short"
        printf '\125' | dd of="$file" bs=1 seek="$(grep -abo -m1 -E 'Crane|stone' "$file" | sed -n '1s/:.*//p')" conv=notrunc status=none
        exits 1 katachi verify "$file"
        has err "damaged"
    done
    exits 1 katachi index games -o games.db
    has err "damaged"
}

test_a_database_of_format_version_1_still_opens() {
    make_games
    xz -dc "$ROOT/tests/fixtures/games-v1.db.xz" >games.db
    exits 0 katachi verify games.db
    same "$(found invasion.txt)" 3
    cp games.db upgraded.db
    exits 0 katachi index games -o upgraded.db
    has out "4 already there"
    same "$(katachi search upgraded.db invasion.txt -o -)" "$(katachi search games.db invasion.txt -o -)"
    printf '\3' | dd of=games.db bs=1 seek=276 conv=notrunc status=none
    exits 1 katachi search games.db invasion.txt
    has err "format version 3, which is newer"
}

test_a_stored_database_with_additions_still_opens() {
    xz -dc "$ROOT/tests/fixtures/added-to-v2.db.xz" >games.db
    exits 0 katachi verify games.db
    has out "of 7 games"
}

test_book_joins_mirror_images_and_colours() {
    indexed
    exits 0 katachi book games.db --min-games 2
    has out "joseki book-q16 {"
    has out "moves Q16 count 3, R17 count 3, R16 count 3, Q17 count 2"
    exits 0 katachi book games.db --min-games 1 -o corners.sgf
    has corners.sgf ';B[pd]C[3 games'
    has corners.sgf '(;W[]C[1 game'
    exits 0 katachi book games.db --whole-board --size 9 --min-games 1 --depth 2
    has out "moves E5 count 1, F5 count 1"
    has out "board 9"
    mv out opening.pat
    katachi book games.db --min-games 1 -o corners.pat >/dev/null
    exits 0 katachi compile opening.pat corners.pat corners.sgf -o book.kdb
}

test_a_label_that_breaks_the_symmetry_does_not_double_a_hit() {
    echo '(;SZ[9];B[ce];W[de];B[ge];W[fe])' >one.sgf
    katachi index one.sgf -o one.kgdb >/dev/null 2>&1
    hits() {
        printf 'pattern p {\n diagram {\n Xa O * O X\n }\n where %s\n}\n' "$1" >p.pat
        katachi search one.kgdb p.pat --json | jq .hits
    }
    same "$(hits 'libs(a) == 3')" 1
    same "$(hits 'not last-move(near(a, 1))')" 1
    same "$(hits 'last-move(near(a, 1))')" 1
    same "$(hits 'libs(a) == 2')" 0
}

run_tests
