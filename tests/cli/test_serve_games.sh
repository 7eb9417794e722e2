#!/usr/bin/env bash
# The workbench's routes for records, games against the engine, joseki and the index.
# shellcheck disable=SC2016,SC2119 # the dollars are jq's, and serve needs no arguments
# shellcheck source=tests/cli/serving.sh
source "$(dirname "$0")/serving.sh"

test_edits_keep_the_rest_of_a_record() {
    serve
    post 200 record/open '{text: "(;SZ[9]XY[kept]AB[aa:bb]LB[cc:x][dd:y](;W[ee])(;W[ff]))"}'
    post 200 record/edit '.games[0] + {action: "stone", point: "A9", color: "W"}'
    post 200 record/edit '. + {action: "mark", point: "C7", mark: "TR"}'
    post 200 record/edit '. + {action: "promote", node: 2}'
    field .node 1
    post 200 record/edit '. + {action: "turn"}'
    post 200 record/edit '. + {action: "delete", node: 3}'
    field '.sgf | gsub("\n"; "")' '(;FF[4]GM[1]CA[UTF-8]SZ[9]XY[kept]LB[dd:y]AB[ba][ab][bb]AW[aa]TR[cc];W[ff];PL[W])'
    post 200 record/position '. + {node: 2}'
    field '[.white[], .to_move, .marks[]] | join(" ")' "A9 F4 W"
    stop
}

test_what_stands_around_a_game_is_given_back() {
    serve
    post 200 record/open '{text: "Dear Ann,\n(;B[aa])\nand\n(;SZ[99])(;B[bb])\nYours"}'
    field '.around | tojson' '["Dear Ann,\n","and\n(;SZ[99])","Yours"]'
    field '[.whole, (.games | length)] | tojson' '[false,2]'
    stop
}

test_a_position_has_all_its_markup_and_its_warning() {
    serve
    post 200 record/open '{text: "(;SZ[9];B[aa]MN[41];W[aa]N[Oops]LB[cc:long label]AR[aa:cc]LN[bb:bc][bb:zz])"}'
    field '[.whole, (.warnings[0] | test("move 2, White A9"))] | tojson' '[true,true]'
    cp out opened
    post 200 record/tree '.games[0]'
    field '.nodes[1].number' 41
    cp opened out
    post 200 record/position '.games[0] + {node: 2}'
    field '[.name, .labels.C7, .arrows, .lines, .illegal] | tojson' \
        '["Oops","long label",[["A9","C7"]],[["B8","B7"]],"the point is occupied"]'
    post 200 record/open '{text: "$$ +------\n$$ | X . .\n$$ | . . O\n$$ {AR 1:1 C18} {LN 1:2 2:2}\n$$ {AR 1:1 9:9}"}'
    post 200 record/position '.games[0]'
    field '[.arrows, .lines] | tojson' '[[["A19","C18"]],[["A18","B18"]]]'
    stop
}

test_handicap_stones_are_real_and_outlast_an_edit() {
    serve
    post 200 record/open '{text: "(;SZ[9]HA[2])"}'
    has out 'AB[gc][cg]'
    post 200 record/edit '{sgf: "(;SZ[9]HA[2])", action: "stone", point: "A1", color: "W"}'
    post 200 record/position .
    field '[.black[], .white[], .to_move] | join(" ")' "G7 C3 A1 W"
    post 200 record/open '{text: "(;SZ[9]HA[2];B[aa];B[bb])"}'
    lacks out 'AB['
    stop
}

test_a_game_is_begun_counted_and_finished() {
    serve
    post 200 record/edit '{sgf: "(;SZ[5]PB[Old]RE[W+R]AB[ca:ce][ee]AW[da:de][aa](;B[](;W[];B[ab])(;W[ab]))(;B[bb]))",
        node: 2, action: "begin", black_player: "Ann ]", komi: 0.5}'
    field '.sgf | gsub("\n"; "")' '(;FF[4]GM[1]CA[UTF-8]SZ[5]AB[ca:ce][ee]AW[da:de][aa]PB[Ann \]]KM[0.5]RU[Chinese];B[];W[])'
    cp out game
    post 200 score '. + {dead: ["A5"], toggle: "E1"}'
    field '[.result, .black_points, .white_points, .dead[]] | join(" ")' "B+4.5 15 10 A5 E1"
    post 200 record/edit "$(cat game) + {action: \"finish\", result, white_territory}"
    has out 'RE[B+4.5]'
    has out 'TW[ea]'
    post 400 record/edit '. + {action: "info", komi: "much"}'
    stop
}

test_a_joseki_is_written_from_the_board_and_reviewed() {
    serve
    local line='(;SZ[19];B[mc];W[dp];B[qg]C[A \"wide\"\nstep];W[ra]'
    post 200 pattern/joseki "{sgf: \"$line)\", node: 4, source: \"\", kind: \"mistake\"}"
    post 200 pattern/joseki ". + {sgf: \"$line;B[sa])\", node: 5, kind: \"trick\", title: \"Mine\", result: \"All is lost.\"}"
    has <(jq -r .source out) 'moves N17, tenuki, R13 "A \"wide\" step", S19, T19 is trick'
    post 200 file/save '{file: "mine.pat", text: .source}'
    post 200 joseki "{sgf: \"$line)\", node: 3}"
    field '.corners[] | select(.corner == "top-right").latest.comment' 'A "wide" step'
    post 200 joseki "{sgf: \"$line;B[sa])\", node: 5}"
    field '.corners[] | select(.corner == "top-right") | [.mistakes[].kind, .has_ended, .comment] | join(" ")' \
        "mistake trick true All is lost."
    stop
}

test_the_index_follows_the_folder() {
    mkdir folder
    echo '(;SZ[9]PB[Ann Lee]DT[1999-05-01];B[cc];W[gg])' >folder/a.sgf
    echo '(;SZ[9]PB[Bo];B[cc];W[ff])(;SZ[9]PW[Ann Lee]DT[2004];B[cc];W[ee])' >folder/b.sgf
    serve
    local corner='{sgf: "(;SZ[9];B[cc])", node: 1, from: "A9", to: "C7"}'
    post 200 games/index '{}'
    post 200 record/find '{words: "ann 2004"}'
    field '[.games[] | .file, .index] | join(" ")' "b.sgf 1"
    echo '(;SZ[9];B[cc];W[gg];B[gc])' >folder/a.sgf
    post 200 folder '{}'
    field .index.stale true
    post 200 games/index '{}'
    field '[.games, .added] | join(" ")' "3 1"
    rm folder/b.sgf
    post 200 games/region "$corner"
    field .games 1
    stop
}

test_an_index_from_elsewhere_keeps_its_games() {
    mkdir folder
    echo '(;SZ[9]PB[Far];B[cc])' >far.sgf
    echo '(;SZ[9];B[dd])' >folder/near.sgf
    katachi index far.sgf -o folder/games.db >/dev/null
    serve
    post 200 games/index '{}'
    field .games 2
    post 200 record/find '{words: "far"}'
    field '.games[0].number' 0
    post 200 games/index '{afresh: true}'
    field .games 1
    stop
}

run_tests
