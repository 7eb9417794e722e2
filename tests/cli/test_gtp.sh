#!/usr/bin/env bash
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# gtp OPTION...: the replies to standard input, without empty lines, into the file out.
gtp() {
    [[ -e small.kdb ]] || advise 90 "never" "where board-size == 2"
    katachi gtp --threads 1 --seed 1 --db small.kdb "$@" | sed '/^$/d; s/ $//' >out
}

# advise VALUE [WORD [CONDITION]]: compiles a library that speaks of the point below a lone stone.
advise() {
    cat >small.pat <<END
pattern dig-under {
  diagram {
    . X .
    . * .
    -----
  }
  ${3:-}
  $([[ ${2:-} ]] && echo "$2 *" || echo "play * value $1") because "It is a test."
}
END
    katachi compile small.pat -o small.kdb >/dev/null
}

test_the_protocol_is_forgiving_and_exact() {
    printf '1 protocol_version\r\n\n  # remark\n2\tna\001me # why\nknown_command genmove\n3 dance\n4\nplay b\nquit\nname\n' |
        katachi gtp >out
    same "$(cat out)" "$(printf '%s\n\n' '=1 2' '=2 Katachi' '= true' '?3 unknown command' '?4 unknown command' \
        '? syntax error: play takes COLOUR VERTEX' '= ')"
}

test_a_long_line_is_refused_and_the_next_is_read() {
    { printf '5 play b '; head -c 100000 /dev/zero | tr '\0' A; printf '\nname'; } | gtp
    same "$(cat out)" $'?5 a line may have at most 65536 bytes and 1024 words\n= Katachi'
}

test_a_bad_command_changes_nothing() {
    echo "not a record" >junk.sgf
    local bad=("boardsize 26" "boardsize x" "komi nan" "komi 1e9" "play b J9" "play red A1" "play w C3"
        "play w A1" "fixed_handicap 2" "set_free_handicap D4 D4" "loadsgf missing.sgf" "loadsgf junk.sgf"
        "loadsgf -" "genmove" "genmove x" "final_status_list odd" "time_settings 1 x 1" "kgs-rules tibetan"
        "kgs-time_settings byoyomi 1" "restricted_genmove b Z1" "lz-analyze b soon" "lz-analyze avoid b")
    printf '%s\n' "boardsize 5" "play b A2" "play B b1" "play black c3" "printsgf before.sgf" "${bad[@]}" \
        "printsgf after.sgf" | gtp
    same "$(grep -c '^?' out)" "${#bad[@]}"
    cmp before.sgf after.sgf
}

test_handicap_and_undo() {
    printf '%s\n' "boardsize 9" "fixed_handicap 2" "undo" "play w E5" "undo" "list_stones w" \
        "clear_board" "place_free_handicap 11" "clear_board" "set_free_handicap A1 B2" "list_stones b" | gtp
    same "$(sed -n '2,6p;11p' out)" $'= G7 C3\n? cannot undo\n=\n=\n=\n= B2 A1'
    same "$(sed -n 8p out | tr ' ' '\n' | sort -u | grep -c '[B-H][2-8]')" 11
}

test_loadsgf_stops_before_the_move_and_keeps_the_komi() {
    echo '(;SZ[7]KM[2.5];B[cc];W[ee];B[ce])' >game.sgf
    printf '%s\n' "loadsgf game.sgf 2" "list_stones b" "list_stones w" "get_komi" "loadsgf game.sgf 99" \
        "undo" "list_stones b" | gtp
    same "$(cat out)" $'= white\n= C5\n=\n= 2.5\n= white\n=\n= C5'
}

test_showboard_and_captures_follow_the_game() {
    printf '%s\n' 'boardsize 3' 'play w A1' 'play b A2' 'play b B1' 'captures b' 'captures w' showboard |
        katachi gtp >out
    same "$(grep '^= [0-9]' out | xargs)" "= 1 = 0"
    has out "2 | X . . |"
    has out "Black has captured 1, White 0. White to play."
}

test_analysis_keeps_to_the_moves_that_are_allowed() {
    analyse() { printf 'boardsize 5\nlz-genmove_analyze b 100 %s\n' "$1" | katachi gtp --playouts 20 --threads 1 --seed 1; }
    same "$(analyse 'allow b A2 1' | grep '^play')" "play A2"
    same "$(analyse 'allow b A2,B1 1 avoid b A2 1' | grep '^play')" "play B1"
    has <(analyse 'allow b Z9 1') "? syntax error: 'Z9' is not a point"
    has <(analyse 'avoid b A2') "? syntax error: avoid takes"
}

test_a_pattern_decides_the_move_and_is_named() {
    advise 90
    printf '%s\n' "boardsize 9" "play b E2" "play w E7" "genmove b" "katachi-why" | gtp --playouts 0
    has out "= E1"
    has out "dig-under (small.pat:1): It is a test."
}

test_always_and_never_bind_the_search() {
    advise 0 always
    printf '%s\n' "boardsize 9" "play b E2" "play w E7" "genmove b" | gtp --playouts 50
    has out "= E1"
    advise 0 never
    printf '%s\n' "boardsize 9" "play b E2" "play w E7" "restricted_genmove b E1 A9" | gtp --playouts 50
    has out "= A9"
}

test_a_recompiled_database_is_used_from_the_next_move() {
    local line
    advise 90
    coproc ENGINE { katachi gtp --db small.kdb --playouts 0 2>warnings; }
    ask() { echo "$1" >&"${ENGINE[1]}" && read -r line <&"${ENGINE[0]}" && read -r <&"${ENGINE[0]}"; }
    ask "boardsize 9" && ask "play b E2" && ask "reg_genmove b"
    same "$line" "= E1"
    echo "half a file" >broken && mv broken small.kdb
    ask "reg_genmove b"
    same "$line" "= E1"
    ask name
    same "$(grep -c "playing on with the database as it was" warnings)" 1
    echo "another half" >broken && mv broken small.kdb
    ask name
    same "$(grep -c "playing on with the database as it was" warnings)" 2
    advise 0 never
    ask "reg_genmove b"
    [[ $line == "= "[A-J][2-9] ]] || fail "$line"
    ask quit
}

test_the_engine_plays_on_when_its_database_is_written_into() {
    local line
    advise 0 never
    mv small.kdb never.kdb
    advise 90
    coproc ENGINE { katachi gtp --db small.kdb --playouts 0 2>warnings; }
    ask() { echo "$1" >&"${ENGINE[1]}" && read -r line <&"${ENGINE[0]}" && read -r <&"${ENGINE[0]}"; }
    ask "boardsize 9" && ask "play b E2"
    : >small.kdb
    ask "reg_genmove b"
    same "$line" "= E1"
    head -c 20000 never.kdb >small.kdb
    ask "reg_genmove b"
    same "$line" "= E1"
    has warnings "playing on with the database as it was"
    cp never.kdb small.kdb
    ask "reg_genmove b"
    [[ $line == "= "[A-J][2-9] ]] || fail "$line"
    ask quit
}

test_lizzie_gets_what_it_expects() {
    printf '%s\n' "1 version" "boardsize 2" "play b A1" "play b B2" "genmove w" "lz-genmove_analyze w" |
        gtp --lizzie --playouts 20 --no-resign
    [[ $(sed -n 1p out) =~ ^=1\ 0\.([0-9]+)\  ]]
    ((BASH_REMATCH[1] >= 15))
    has out "= pass"
    has out "play pass"
    gtp <<<version
    same "$(cat out)" "= $(katachi --version | cut -d' ' -f2)"
}

test_a_seed_and_a_playout_count_repeat_exactly() {
    printf '%s\n' "boardsize 7" "genmove "{b,w,b,w} "katachi-why" >commands
    gtp --playouts 200 <commands
    mv out first
    gtp --playouts 200 <commands
    cmp first out
    has out "after 200 playouts"
}

# Black has a dead stone inside White's side, and wins all the same.
finished_game() {
    echo '(;SZ[7:4]KM[0.5]AB[da:dd][ba][bb][ab][bc][cc][bd][ga]AW[ea:ed][fb][fc][gc][fd])' >end.sgf
    echo "loadsgf end.sgf"
}

test_the_score_the_dead_stones_and_the_pass_agree() {
    { finished_game; printf '%s\n' "final_score" "final_status_list dead" "reg_genmove "{b,w} \
        "kgs-genmove_cleanup w"; } >commands
    for playouts in 0 300; do
        gtp --playouts "$playouts" <commands
        same "$(sed -n 2,5p out)" $'= B+3.5\n= G4\n= PASS\n= PASS'
        [[ $(tail -n 1 out) == "= "@(F4|G3) ]] || fail "$(cat out)"
    done
    gtp --playouts 300 --rules japanese <commands
    same "$(sed -n 2,5p out)" $'= B+0.5\n= G4\n= PASS\n= PASS'
    gtp --time 0 <commands
    same "$(sed -n 2,3p out)" $'= B+3.5\n= G4'
}

# Only a ko is left: Black can take at D1, or White connect there.
test_neither_side_passes_while_the_last_ko_is_open() {
    echo '(;SZ[7:4]KM[0.5]AB[ba:bd][ab][ca:cc][da][db]AW[ea:ed][dc][cd][fb][gb][fc][fd])' >ko.sgf
    for playouts in 0 300; do
        printf '%s\n' "loadsgf ko.sgf" "reg_genmove "{b,w} | gtp --playouts "$playouts"
        same "$(sed -n 2,3p out)" $'= D1\n= D1'
    done
}

test_it_resigns_a_lost_game_unless_told_not_to() {
    printf '%s\n' "boardsize 5" "komi 60" "play b "{B1,B2,B3,B4,B5} "play w "{D2,D3,D4,C3} "genmove b" >commands
    gtp --playouts 3000 <commands
    same "$(tail -n 1 out)" "= resign"
    gtp --playouts 3000 --no-resign <commands
    lacks out resign
}

test_an_empty_clock_still_gives_a_legal_move() {
    printf '%s\n' "boardsize 9" "kgs-time_settings absolute 60" "time_left b -3 0" "genmove b" | gtp
    [[ $(tail -n 1 out) == "= "[A-J][1-9] ]] || fail "$(cat out)"
}

test_goguis_menu_draws_matches_groups_and_influence() {
    advise 90
    printf '%s\n' "gogui-analyze_commands" "boardsize 9" "play b E2" "play w E7" "katachi-matches" \
        "katachi-matches_at E1" "katachi-groups" "katachi-influence" "katachi-territory" "katachi-explain" |
        gtp --playouts 0
    has out "gfx/Groups/katachi-groups"
    has out "= E1 dig-under"
    has out "= Black: dig-under"
    has out "COLOR #00b000 E2"
    has out " E3 0."
    has out " E8 -0."
    lacks out "?"
}

test_pondering_grows_the_tree_for_the_next_move() {
    coproc engine { katachi gtp --ponder --verbose --playouts 1000 --threads 1 --seed 1 2>err; }
    ask() { echo "$1" >&"${engine[1]}" && read -r _ <&"${engine[0]}" && read -r _ <&"${engine[0]}"; }
    ask "boardsize 9"
    ask "komi 7"
    ask "genmove b"
    sleep 2
    ask "genmove w"
    ask quit
    has err "Pondered for"
    pondered=$(sed -n 's/^Pondered for \([0-9]*\) .*/\1/p' err | head -n 1)
    kept=$(sed -n 's/^White .* and \([0-9]*\) kept.*/\1/p' err)
    ((pondered > 0 && ${kept:-0} >= pondered)) || fail "the tree was not kept: $(cat err)"
}

run_tests
