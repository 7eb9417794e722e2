#!/usr/bin/env bash
# What users give a command by mistake, or expect of it because another command takes it.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

set_up() {
    mkdir games
    echo '(;PB[Crane];B[pd];W[qd];B[qc])' >games/one.sgf
    echo '(;SZ[9];B[cc];W[cd];B[gg])' >games/two
    echo 'Games of the club' >games/README
    printf 'pattern hane {\n  tags contact\n  diagram {\n    . *\n    X O\n  }\n}\n' >hane.pat
    katachi compile hane.pat -o hane.kdb >/dev/null
    katachi index games -o games.db >/dev/null
}

stones() { katachi show - --json | jq -c '[.width, .height, .black, .white]'; }

test_output_never_replaces_the_input_or_a_database() {
    set_up
    cp hane.pat hane.txt
    cat games/one.sgf games/two >both.txt
    ln -s both.txt link.txt
    sha256sum games.db hane.kdb both.txt hane.txt >sums
    for target in games.db hane.kdb; do
        for command in "show both.txt" "review both.txt --db hane.kdb" "draw both.txt" \
            "joseki games/one.sgf --move 1" "book games.db" "search games.db hane.pat" play; do
            read -ra words <<<"$command"
            exits 1 katachi "${words[@]}" -o "$target"
            has err "$target: it is "
            has err "so it was left as it is"
        done
    done
    exits 1 katachi review both.txt -o link.txt
    exits 1 katachi show both.txt --move 1 -o both.txt
    exits 1 katachi compile hane.txt -o hane.txt
    exits 1 katachi compile hane.pat -o games.db
    has err "games.db: it is a game database"
    sha256sum --quiet -c sums
    exits 0 katachi compile hane.pat -o hane.kdb
}

test_a_game_is_saved_over_nothing_but_itself() {
    set_up
    play() { katachi play --db hane.kdb --playouts 0 "$@"; }
    echo '(;SZ[7];B[dd]C[My notes.];W[cc])' >notes.sgf
    echo D4 | play --size 7 -o mine.sgf >out
    sha256sum notes.sgf mine.sgf games.db >sums
    exits 1 play notes.sgf -o notes.sgf <<<pass
    has err "notes.sgf: it is what the command reads"
    exits 1 play mine.sgf --move 0 -o mine.sgf <<<pass
    exits 0 play --size 7 <<<"save games.db"
    has err "games.db: it is a database"
    exits 0 katachi gtp --db hane.kdb <<<"printsgf games.db"
    has out "? games.db: it is a database"
    sha256sum --quiet -c sums
    exits 0 play mine.sgf -o mine.sgf <<<pass
    same "$(katachi show mine.sgf --json | jq .move_number)" 4
}

test_a_dash_is_standard_output_and_never_a_file() {
    set_up
    exits 2 katachi compile hane.pat -o -
    exits 2 katachi index games -o -
    exits 2 katachi play -o -
    exits 0 katachi search games.db hane.pat --black Crane -o -
    same "$(stones <out)" '[19,19,["R17","Q16"],["R16"]]'
    [[ ! -e - ]] || fail "a file named - was made"
    exits 2 katachi draw hane.pat -o hane.png
}

test_a_pattern_file_is_not_a_position() {
    set_up
    printf 'pattern hane\n{\n  diagram\n  {\n    X O\n  }\n}\n' >braces.txt
    for file in hane.pat braces.txt; do
        exits 1 katachi match "$file"
        has err "$file: it is a pattern file, not a position"
    done
    exits 1 katachi stats games/one.sgf games
    has err "no pattern to count"
    printf 'diagram 3\nX O\n' >titled.txt
    same "$(katachi search games.db titled.txt --json | jq .games)" 2
}

test_a_database_is_not_decoded_as_text() {
    set_up
    for command in show import fmt; do
        exits 1 katachi "$command" hane.kdb
        lacks err "meant nothing"
    done
}

test_match_and_stats_take_the_games_that_index_takes() {
    set_up
    exits 0 katachi match games --db hane.kdb --count --json
    same "$(jq -r .file out | xargs)" "games/one.sgf games/two"
    mkdir none
    exits 1 katachi match none
    has err "none: there is no game record in it"
    counts() { katachi stats hane.pat "$@" --json | jq -c '[.arose, .games, .at_once, [.taken_samples[].game]]'; }
    same "$(counts games.db)" "$(counts games)"
    same "$(counts games.db | jq -c '.[1:]')" '[2,1,["games/one.sgf"]]'
    same "$(counts games.db --limit 1 | jq '.[1]')" 1
    head -c 20000 games.db >cut.db
    exits 1 katachi stats hane.pat cut.db
    has err "cut short"
}

test_list_selects_as_match_does() {
    set_up
    same "$(katachi list --db hane.kdb --name 'ha*' --json | jq -c '[.name, .title]')" '["hane",""]'
    same "$(katachi match games/two --db hane.kdb --json | jq .title | uniq)" '""'
    exits 1 katachi list --db hane.kdb --tag contacts
    has err "no pattern has the tag 'contacts'"
}

test_rows_of_letters_are_not_taken_for_words_or_coordinates() {
    same "$(printf '$$\n$$ BBW.\n$$ .X..\n$$ CSTQ\n' | stones)" \
        "$(printf 'XXO.\n.X..\n...O\n' | stones)"
    same "$(printf '$$\n$$ W X Y\n$$ . . O\n' | stones)" "$(printf 'OXX\n..O\n' | stones)"
    same "$(printf '$$\n$$ a b c d e\n$$ . . O . .\n$$ ---\n' | katachi show - | grep -c 'a b c d e')" 1
    same "$(printf '$$ joseki\n$$ X O . . . .\n' | stones)" "$(echo 'X O . . . .' | stones)"
    same "$(echo '(;SZ[2];B[aa])' | katachi show - | stones)" '[2,2,["A2"],[]]'
}

test_patterns_are_known_by_their_content() {
    set_up
    cp hane.pat hane.txt
    katachi why hane.pat games/one.sgf --move 2 >wanted
    katachi why hane.txt games/one.sgf --move 2 | cmp - wanted
    katachi why - games/one.sgf --move 2 <hane.pat | cmp - wanted
    same "$(katachi draw hane.txt)" "$(katachi draw hane.pat)"
    same "$(katachi search games.db hane.kdb --json)" "$(katachi search games.db hane.pat --json)"
}

test_search_passes_over_no_option() {
    set_up
    cat games/one.sgf games/two >both.sgf
    same "$(katachi search games.db both.sgf --game 2 --json | jq -r '.list[].file')" games/two
    exits 0 katachi search games.db both.sgf
    has err "several games"
    exits 1 katachi search games.db hane.pat --region A1:C3
    has err "are for a position"
    exits 1 katachi search games.db games/two --played
    has err "are for patterns"
    exits 2 katachi search games.db hane.pat --from-move 9 --to-move 3
}

test_a_comment_does_not_make_a_record_an_archive() {
    printf '(;SZ[9]C[%247smustard];B[ee])' '' >game.sgf # "ustar" is where a tar file has it
    same "$(katachi show game.sgf | grep -c '(X)')" 1
    for format in gnu ustar; do
        tar --format=$format -cf games.tar game.sgf
        exits 1 katachi show games.tar
        has err 'or an archive'
        katachi index games.tar -o $format.db
        katachi verify $format.db
    done
}

test_an_archive_is_not_a_position() {
    set_up
    gzip -k games/one.sgf
    tar -cf games.tar games/two
    for file in games/one.sgf.gz games.tar; do
        exits 1 katachi show "$file"
        same "$(cat err)" "katachi: error: $file: it is compressed or an archive, not one record; unpack it first"
    done
}

test_a_figure_keeps_stones_that_are_set_up_between_its_moves() {
    echo '(;SZ[5];B[aa];AW[ee];W[bb])' >lesson.sgf
    exits 0 katachi draw lesson.sgf --from 1 --format diagram
    same "$(sed '1,/^$/d' out | stones)" '[5,5,["A5"],["B4","E1"]]'
    exits 1 katachi draw lesson.sgf --from 1
    has err "stones are set up after move 1"
}

test_a_known_move_that_runs_into_other_stones_leaves_the_book() {
    echo 'joseki approach { moves C17, F17, D15 }' >approach.pat
    katachi compile approach.pat -o approach.kdb >/dev/null
    echo '(;B[ic];W[cc];B[fc];W[de])' >crowded.sgf
    exits 0 katachi joseki crowded.sgf --db approach.kdb --corner top-left --review
    same "$(jq -c '[.in_book, .left_book.move_number, .line_had_ended]' out)" '[false,3,false]'
    exits 0 katachi joseki crowded.sgf --db approach.kdb --corner top-left
    has out "Move 3, Black F17, is in the book, but left it"
}

test_a_binary_file_that_holds_brackets_is_no_record() {
    printf 'JPEG\0\0\0\0(;B[aa])' >photo
    exits 1 katachi show photo
    has err "photo: it is not a text file"
    mkdir wide
    echo '(;SZ[3];B[aa])' | iconv -t UTF-32 >wide/game
    same "$(stones <wide/game)" '[3,3,["A3"],[]]'
    same "$(katachi index wide -o wide.db --json | jq .games)" 1
}

test_one_kind_of_database_is_not_taken_for_the_other() {
    set_up
    exits 1 katachi list --db games.db
    has err "games.db: it is a game database, not a pattern database"
    exits 1 katachi book hane.kdb
    has err "hane.kdb: it is a pattern database, not a game database"
}

test_a_cut_database_is_called_so_whatever_its_name() {
    set_up
    head -c 20000 hane.kdb >cut.db
    for command in "test cut.db" "stats cut.db games" "why cut.db games/two" "draw cut.db" \
        "search games.db cut.db"; do
        read -ra words <<<"$command"
        exits 1 katachi "${words[@]}"
        has err "cut.db: the database is cut short"
    done
}

test_a_joseki_tree_is_known_by_its_content() {
    echo '(;B[pd];W[qc])' >tree.sgf
    { echo 'From the club:' && cat tree.sgf; } | iconv -t UTF-16 >tree.mgt
    katachi compile tree.sgf -o clean.kdb >/dev/null
    katachi compile tree.mgt -o mail.kdb >/dev/null
    exits 0 katachi joseki tree.sgf --move 1 --db mail.kdb --json
    has out '"move":"R17"'
    same "$(cat out)" "$(katachi joseki tree.sgf --move 1 --db clean.kdb --json)"
}

test_a_read_only_file_is_not_replaced() {
    echo 'pattern jump { diagram { X . * } }' >jump.pat
    echo '(;SZ[9];B[cc])' | tee game.sgf >kept.sgf
    katachi compile jump.pat -o kept.kdb >/dev/null
    katachi index game.sgf -o kept.db >/dev/null
    chmod a-w kept.* jump.pat
    sha256sum kept.* jump.pat >sums
    for command in "compile jump.pat -o kept.kdb" "index kept.sgf -o kept.db" "show game.sgf -o kept.sgf" "fmt jump.pat"; do
        read -ra words <<<"$command"
        exits 1 katachi "${words[@]}"
        has err "it is read-only, so it was left as it is"
    done
    sha256sum --quiet -c sums
}

test_an_interrupted_write_leaves_nothing_behind() {
    mkdir work
    mkfifo slow.sgf
    "$KATACHI" index slow.sgf -o work/games.db &
    # This opens once the index, having begun its file, asks for its input.
    exec 3>slow.sgf
    kill "$!"
    wait "$!" || true
    same "$(ls -A work)" games.db-lock
}

run_tests
