#!/usr/bin/env bash
# Completion and syntax colouring keep up with the program.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

complete_words() {
    COMP_WORDS=("$KATACHI" "$@") COMP_CWORD=$#
    _katachi
    echo "${COMPREPLY[*]}"
}

test_bash_completes_commands_options_and_choices() {
    # shellcheck source=cli/packaging/completion.bash
    source "$ROOT/cli/packaging/completion.bash"
    same "$(complete_words comp)" compile
    same "$(complete_words match --all-)" --all-moves
    same "$(complete_words draw --out)" --output
    same "$(complete_words gtp --rules j)" japanese
}

test_both_editors_know_every_keyword() {
    local keyword
    jq -r '.. | .match? // empty' "$ROOT/cli/packaging/vscode/katachi.tmLanguage.json" >vscode
    grep '^syntax keyword' "$ROOT/cli/packaging/vim/syntax/katachi.vim" >vim
    while read -r keyword; do
        grep -qE " $keyword( |$)" vim || fail "Vim does not colour '$keyword'"
        grep -qE "[(:|]${keyword}[|)]" vscode || fail "VS Code does not colour '$keyword'"
    done < <(sed -n 's/^KEYWORD("\([a-z-]*\)".*/\1/p' "$ROOT/dsl/keywords.def")
}

test_vim_tells_a_diagram_from_its_words() {
    command -v vim >/dev/null || skip "needs vim"
    printf 'pattern hane {\n  diagram {\n    X Oa *\n  }\n  where libs(a) == 2 # why\n}\n' >hane.pat
    vim -es -u NONE -N --cmd "set runtimepath+=$ROOT/cli/packaging/vim" --cmd 'filetype on' --cmd 'syntax on' \
        -c "call writefile(map([[1, 9], [3, 5], [3, 10], [5, 3], [5, 9], [5, 24]], {_, at -> synIDattr(synID(at[0], at[1], 1), 'name')}), 'groups')" -c q hane.pat
    same "$(xargs <groups)" "katachiName katachiOwn katachiMove katachiPart katachiWord katachiComment"
}

run_tests
