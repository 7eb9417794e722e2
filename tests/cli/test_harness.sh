#!/usr/bin/env bash
# The helpers of lib.sh fail where a careless test would pass.
# shellcheck source=tests/cli/lib.sh disable=SC2016 # the bodies are for another shell
source "$(dirname "$0")/lib.sh"

# try STATUS BODY: a test with this body, of a program that prints its first argument and exits with its second.
try() {
    printf '%s\n' '#!/bin/sh' 'echo "$1"; exit "$2"' >program
    chmod +x program
    printf '%s\n' "source '$ROOT/tests/cli/lib.sh'" "test_it() { $2; true; }" run_tests >inner.sh
    exits "$1" env KATACHI="$PWD/program" bash inner.sh
}

test_sound_tests_pass() {
    try 0 'same "$(katachi D4 0)" D4; differs "$(katachi D4 0)" A9; nothing "$(katachi "" 0)"'
    try 0 'exits 1 katachi D4 1; lacks out A9'
}

test_a_failure_is_seen_where_the_shell_drops_it() {
    try 1 'same "$(katachi D4 1)" D4'
    try 1 'cat <(katachi D4 1)'
    try 1 '! katachi D4 99'
    try 1 'if katachi D4 139 | grep -q A9; then false; fi'
}

test_nothing_is_not_taken_for_an_answer() {
    try 1 'same "$(katachi "" 0)" "$(katachi "" 0)"'
    try 1 'differs "$(katachi "" 0)" A9'
    try 1 'differs "$(katachi null 0)" A9'
    try 1 'lacks no-such-file A9'
}

run_tests
