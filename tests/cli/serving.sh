#!/usr/bin/env bash
# What the tests of the workbench's routes source. Each test starts a server of its own.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

NET='(;SZ[9]AB[de][df][eg][fg]AW[ef][dg][cg]PL[B])'

run_as=()

serve() {
    mkdir -p folder
    [[ -p address ]] || mkfifo address
    "${run_as[@]}" "$KATACHI" serve folder --port 0 --threads 1 "$@" >address 2>log &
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
