#!/usr/bin/env bash
# The workbench's server, files and guards, through curl.
# shellcheck source=tests/cli/serving.sh
source "$(dirname "$0")/serving.sh"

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
    post 200 file/save '{file: "a.sgf", text: $net, version: "that of before the first click"}'
    same "$(cat folder/*)" "$NET"
    stop
}

# shellcheck disable=SC2016 # the dollars are jq's
test_every_route_is_documented_and_stands_bad_fields() {
    serve
    local route routes
    routes=$(grep -oP '^ROUTE\("\K[^"]+' "$ROOT/cli/workbench/routes.def")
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
    job=$(pgrep -n -P "$server")
    post 200 record/position '{sgf: $net}'
    kill "$client"
    timeout 120 tail --pid="$job" -s 0.05 -f /dev/null
    stop
}

# ask ROUTE BODY FILE: in the background, with the client's process in $!.
ask() { curl -sN --noproxy '*' -H 'Content-Type: application/json' -d "$2" "${url}api/$1" >"$3" & }

# Waits until the server has so many processes at work.
await_jobs() { timeout 120 bash -c "until [[ \$(pgrep -c -P $server) == $1 ]]; do sleep 0.05; done"; }

# Stopped, a job stands for work of any length.
test_slow_matches_block_nothing_and_end_with_their_clients() {
    mkdir folder
    printf 'pattern slow-%s { diagram { Oa %s * } where after(*) deeply(dead(a)) }\n' 1 '' 2 '?' 3 '? ?' 4 '? ? ?' >folder/slow.pat
    serve
    local clients=() client game
    game=$(jq -Rs '{sgf: ., node: 32}' "$ROOT/cli/workbench/page/sample.sgf")
    for client in 1 2 3; do
        ask matches "$game" "answer$client"
        clients+=($!)
        await_jobs "$client"
        kill -STOP "$(pgrep -n -P "$server")"
    done
    post 200 record/position '{sgf: "(;)"}'
    post 200 file/save '{file: "quick.pat", text: ""}'
    kill "${clients[@]}"
    await_jobs 0
    stop
}

test_a_job_that_dies_ends_with_an_error() {
    serve
    mkfifo stream
    ask explain '{"sgf": "(;SZ[19];B[jj])", "time": 600}' stream
    exec 3<stream
    read -r <&3
    kill -KILL "$(pgrep -n -P "$server")"
    same "$(tail -n 1 <&3 | jq -r .error)" "the work stopped without an answer"
    stop
}

test_pipes_links_and_bad_names_are_refused() {
    mkdir folder
    mkfifo folder/pipe.pat
    echo 'include "pipe.pat"' >folder/piped.pat
    echo notes | tee folder/game.gib >folder/notes.txt
    ln -s notes.txt folder/notes.sgf
    ln -s game.gib folder/game.sgf
    ln -s piped.pat folder/patterns.sgf
    serve
    post 200 folder '{}'
    has out "pipe.pat: it is not an ordinary file"
    for name in notes game patterns; do
        post 200 file/check '{file: "other.sgf"}'
        post 403 file/save "{file: \"$name.sgf\", text: \"(;)\"}"
        has out "a link to a file of another kind"
    done
    same "$(cat folder/game.gib folder/notes.txt)" $'notes\nnotes'
    for name in .hidden.pat ../up.pat nowhere/a.pat; do post 403 file/check "{file: \"$name\"}"; done
    post 400 file/check '{file: ("a" * 250 + ".pat")}'
    stop
}

test_an_ordinary_user_cannot_save_over_a_read_only_file() {
    mkdir folder
    echo '(;C[kept])' >folder/a.sgf
    chmod 444 folder/a.sgf
    if ((EUID == 0)); then
        run_as=(setpriv --reuid=65534 --regid=65534 --clear-groups)
        chown -R 65534 .
        "${run_as[@]}" test -x "$KATACHI" || skip "no ordinary user may run this build"
    fi
    serve
    post 200 file/check '{file: "a.sgf"}'
    field .problem "a.sgf: it is read-only, so it was left as it is"
    post 400 file/save '{file: "a.sgf", text: "(;)", version}'
    has out "read-only"
    post 200 file/save '{file: "b.sgf", text: "(;)"}'
    same "$(cat folder/*)" $'(;C[kept])\n(;)'
    stop
}

test_a_large_record_leaves_the_server_small() {
    skip_if_sanitized "memory is measured"
    serve
    jq -n '{sgf: ("(" + ";B[];W[]" * 1000000 + ")")}' >large
    fetch 200 api/record/tree -H 'Content-Type: application/json' --data-binary @large
    has <(tail -c 100 out) '{"parent":1999998,"color":"W","move":"pass","commented":false}]}'
    (($(awk '/VmHWM/ { print $2 }' "/proc/$server/status") < 256 * 1024))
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
