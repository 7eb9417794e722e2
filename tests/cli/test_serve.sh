#!/usr/bin/env bash
# The workbench's routes and guards, through curl. Each test starts a server of its own.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

NET='(;SZ[9]AB[de][df][eg][fg]AW[ef][dg][cg]PL[B])'

serve() {
    mkdir -p folder
    mkfifo address
    "$KATACHI" serve folder --port 0 --threads 1 "$@" >address 2>log &
    server=$!
    trap 'kill "$server"' EXIT
    read -r url <address || fail "$(cat log)"
}

# The exit status also carries the sanitizers' findings.
stop() {
    trap - EXIT
    kill "$server"
    wait "$server" || fail "the server ended with status $?: $(cat log)"
}

# fetch STATUS PATH CURL-OPTION...: the answer, without any progress, goes to the file out.
fetch() {
    local wanted=$1 path=$2
    shift 2
    same "$(curl -s --noproxy '*' --path-as-is -o all -w '%{http_code}' "$@" "$url$path")" "$wanted"
    grep -v '^{"progress"' all >out
}

# post STATUS ROUTE BODY: the body is written for jq, where `.` is the last answer and `$net` a game.
post() {
    [[ -s out ]] || echo null >out
    jq --arg net "$NET" "$3" out >body
    fetch "$1" "api/$2" -H 'Content-Type: application/json' --data-binary @body
}

field() { same "$(jq -r "$1" out)" "$2"; }

test_it_answers_only_its_own_page() {
    serve
    [[ $url == http://127.0.0.1:*/ ]]
    fetch 200 "" -D headers
    has out "<title>Katachi"
    has headers "default-src 'self'"
    fetch 404 ../../Makefile
    fetch 403 "" -H "Host: elsewhere.example:${url##*:}"
    local json=(-H 'Content-Type: application/json')
    fetch 403 api/folder "${json[@]}" -d '{}' -H 'Origin: http://elsewhere.example'
    fetch 403 api/folder "${json[@]}" -d '{}' -H 'Origin: null'
    fetch 200 api/folder "${json[@]}" -d '{}' -H "Origin: ${url%/}"
    fetch 405 api/folder
    fetch 415 api/folder -d '{}'
    fetch 400 api/folder "${json[@]}" -d '[1'
    head -c 17000000 /dev/zero >large
    fetch 413 api/folder "${json[@]}" --data-binary @large
    fetch 413 api/folder "${json[@]}" --data-binary @large -H 'Transfer-Encoding: chunked'
    local port=${url##*:}
    exits 1 katachi serve folder --port "${port%/}"
    has err "choose another with --port"
    stop
}

test_it_keeps_to_its_folder() {
    mkdir folder outside
    echo 'a secret' | tee outside/secret.pat >outside/secret.sgf
    ln -s ../outside folder/door
    ln -s ../outside/secret.pat folder/link.pat
    ln -s ../outside/new.pat folder/dangling.pat
    serve
    post 200 folder '{}'
    field '.patterns + .records | length' 0
    for name in ../outside/secret.pat "$PWD/outside/secret.pat" door/secret.pat door/new.pat link.pat dangling.pat; do
        post 403 file/read "{file: \"$name\"}"
        post 403 file/save "{file: \"$name\", text: \"\"}"
        post 200 pattern/check "{sgf: \$net, file: \"a.pat\", source: \"include \\\"$name\\\"\"}"
        has out "no such file inside"
    done
    post 403 record/open '{file: "door/secret.sgf"}'
    post 400 file/save '{file: "run.sh", text: ""}'
    same "$(cat outside/*)" $'a secret\na secret'
    same "$(echo outside/*)" "outside/secret.pat outside/secret.sgf"
    stop
}

# shellcheck disable=SC2016 # the dollars are jq's
test_a_changed_file_is_not_overwritten_unasked() {
    serve
    post 200 file/save '{file: "a.sgf", text: $net}'
    post 200 file/save '{file: "a.sgf", text: "(;C[second])", version}'
    echo '(;C[theirs])' >folder/a.sgf
    post 409 file/save '{file: "a.sgf", text: $net, version}'
    post 409 file/save '{file: "a.sgf", text: $net}'
    has folder/a.sgf theirs
    post 200 file/save '{file: "a.sgf", text: $net, version}'
    same "$(cat folder/*)" "$NET"
    stop
}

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

# shellcheck disable=SC2016 # the dollars are jq's
test_a_click_on_a_cell_keeps_comments_and_other_patterns() {
    mkdir folder
    echo 'condition weak(p) = libs(p) == 2' >folder/words.pat
    serve
    local source='# Mine\npattern one {\n  diagram {\n    # The corner\n    X . .\n    X Oa .\n  }\n  where weak(a)\n}\n'
    post 200 pattern/cut "{sgf: \$net, source: \"$source\", from: \"A1\", to: \"B2\"}"
    post 200 pattern/cell '{source, line: 3, x: 2, y: 0, tool: "*"}'
    post 200 pattern/example '. + {sgf: $net, file: "a.pat", point: "F5"}'
    jq -r .source out >folder/a.pat
    has folder/a.pat '    # The corner'
    has folder/a.pat 'pattern my-pattern {'
    post 200 pattern/check '. + {sgf: $net, file: "a.pat"}'
    field '[.examples[].outcome, (.matches[] | select(.at == "F5").pattern)] | join(" ")' "passed one"
    post 200 folder '{}'
    post 200 matches '{sgf: $net}'
    field '[.matches[] | select(.at == "F5").pattern] | contains(["one", "net"])' true
    stop
}

# shellcheck disable=SC2016 # the dollars are jq's
test_every_route_is_documented_and_stands_bad_fields() {
    serve
    local route routes
    routes=$(grep -oP '^(ROUTE|JOB)\("\K[^"]+' "$ROOT/cli/workbench/routes.def")
    for route in $routes; do
        has "$ROOT/docs/reference/routes.md" "\`$route\`"
        [[ $route == folder || $route == library ]] && continue
        for body in '{}' '{"sgf": "(;)", "node": 7, "source": 1, "file": [], "number": 1e99}'; do
            curl -s --noproxy '*' -H 'Content-Type: application/json' -d "$body" "${url}api/$route" >out
            has out '{"error":'
        done
    done
    for route in predict joseki library record/tree; do post 200 "$route" '{sgf: $net}'; done
    stop
}

# shellcheck disable=SC2016 # the dollars are jq's
test_long_work_reports_blocks_nothing_and_ends_with_its_client() {
    serve
    mkfifo stream
    curl -sN --noproxy '*' -H 'Content-Type: application/json' -d '{"sgf": "(;SZ[19];B[jj])", "time": 600}' \
        "${url}api/explain" >stream &
    local client=$! line job
    exec 3<stream
    read -r line <&3
    [[ $line == '{"progress"'* ]]
    job=$(pgrep -P "$server")
    post 200 record/position '{sgf: $net}'
    kill "$client"
    timeout 120 tail --pid="$job" -s 0.05 -f /dev/null
    stop
}

test_it_outlives_databases_that_are_written_into() {
    echo 'pattern first { diagram { X * } play * value 9 }' >first.pat
    echo 'pattern second { diagram { O * } play * value 9 }' >second.pat
    echo "$NET" >net.sgf
    katachi compile first.pat -o live.kdb >/dev/null
    katachi compile second.pat -o second.kdb >/dev/null
    katachi index net.sgf -o games.db >/dev/null
    serve --db live.kdb --games games.db
    post 200 games/record '{number: 0}'
    truncate -s 0 live.kdb games.db
    post 400 games/record '{number: 0}'
    has out "games.db: the file is empty"
    echo 'pattern own { diagram { X X * } }' >folder/own.pat
    post 200 folder '{}'
    has log "going on with the database as it was"
    post 200 library '{}'
    has out '"first"'
    has out '"own"'
    cp second.kdb live.kdb
    post 200 folder '{}'
    post 200 library '{}'
    has out '"second"'
    stop
}

run_tests
