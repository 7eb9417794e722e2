#!/usr/bin/env bash
# What every command test sources. A test is a function named test_*; the file ends with run_tests.
# Each test runs in an empty folder of its own, and stops at the first command that fails.
# $ROOT is the checkout, $KATACHI the program and $SHARED the optional folder of real data.

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
: "${KATACHI:=$ROOT/build/katachi}" "${SHARED:=$ROOT/../shared}"
SKIPPED=77
# A referee takes part only where a test names one.
unset KATAGO KATAGO_MODEL

# The shell drops the status of `$(...)` in an argument, of `<(...)`, and of whatever `!`, `if` or `||`
# looks at. So failures are also noted in a file, and a test that leaves a note has failed.
note_failure() { echo "$*" >>"${FAILURES:-/dev/stderr}"; }

# No test wants a crash or a sanitizer's finding, wherever it runs the program. 141 is a closed pipe.
katachi() {
    local status=0
    "$KATACHI" "$@" || status=$?
    ((status <= 2 || status == 141)) || note_failure "katachi $*: exit status $status"
    return "$status"
}

fail() {
    echo "$*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit "$SKIPPED"
}

# For a test that the sanitizers would distort, or slow down for nothing.
skip_if_sanitized() { ! grep -q __asan_init "$KATACHI" || skip "$1 on the plain build alone"; }

needs_shared() { [[ -d $SHARED/data ]] || skip "needs the real data in ../shared"; }

# stand_in_referee JSON: names tests/tools/katago-stand-in as the referee, with that as its network.
stand_in_referee() {
    echo "$1" >network.json
    export KATAGO=$ROOT/tests/tools/katago-stand-in KATAGO_MODEL=$PWD/network.json
}

# Names the real KataGo, where conda-forge's package is installed in $KATAGO_HOME.
needs_katago() {
    [[ -x ${KATAGO_HOME:-}/bin/katago ]] || skip "needs conda-forge's katago in \$KATAGO_HOME"
    KATAGO_MODEL=$(find "$KATAGO_HOME" -name 'g170-b6c96*.bin.gz' -print -quit)
    export KATAGO=$KATAGO_HOME/bin/katago KATAGO_MODEL
}

needs_node_modules() {
    command -v npm >/dev/null || skip "needs Node.js and npm"
    "$ROOT/tests/tools/node-modules" || skip "npm could not install what tests/package.json names"
}

# exits STATUS COMMAND...: runs it into the files out and err, and checks its exit status.
exits() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    ((status == wanted)) || fail "$*: exit status $status, not $wanted"$'\n'"$(cat out err)"
}

# has FILE TEXT, lacks FILE TEXT
has() { grep -qF -- "$2" "$1" || fail "no '$2' in $1:"$'\n'"$(head -n 60 "$1")"; }
lacks() {
    [[ -f $1 ]] || fail "there is no file $1"
    ! grep -qF -- "$2" "$1" || fail "'$2' in $1:"$'\n'"$(head -n 60 "$1")"
}

# same GOT WANTED. Two commands that both print nothing do not agree: that is for `nothing GOT`.
same() {
    [[ -n $2 ]] || fail "nothing to compare '$1' with"
    [[ $1 == "$2" ]] || fail "got:    $1"$'\n'"wanted: $2"
}
nothing() { [[ -z $1 ]] || fail "got: $1"$'\n'"wanted nothing"; }

# differs GOT UNWANTED: both are real values, as a crash or a missing JSON field gives none.
differs() {
    [[ -n $1 && -n $2 && $1 != null && $2 != null ]] || fail "cannot compare '$1' with '$2'"
    [[ $1 != "$2" ]] || fail "got what was not wanted: $1"
}

run_tests() {
    local name folder status failed=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        FAILURES=$(mktemp)
        (
            set -eE -o pipefail
            trap '(($? == 141 && BASH_SUBSHELL > 1)) || note_failure "failed at line $LINENO: $BASH_COMMAND"' ERR
            cd "$folder"
            "$name"
        )
        status=$?
        if [[ -s $FAILURES ]]; then
            cat "$FAILURES" >&2
            status=1
        fi
        rm -rf "$folder" "$FAILURES"
        case $status in
        0) echo "[       OK ] $name" ;;
        "$SKIPPED") echo "[  SKIPPED ] $name" ;;
        *) echo "[  FAILED  ] $name" && failed=1 ;;
        esac
    done
    return "$failed"
}
