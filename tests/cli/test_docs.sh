#!/usr/bin/env bash
# The manual's examples, run as tests. Each page runs in an empty folder of its own.
#   ```pat            must compile
#   ```KIND file=NAME is also written to NAME, for the blocks after it
#   ```console        its `$ ` lines are run, and must print the lines under them; a last `...` skips on
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

mapfile -t pages < <(find "$ROOT/README.md" "$ROOT/docs" -name '*.md' | sort)

# The lines of the file `wanted` must be those of `got`, but for trailing blanks.
outputs_agree() {
    local pattern="" line rest got
    while IFS= read -r line; do
        rest=$'\n'
        [[ $line == ... || $line == *' ...' ]] && line=${line%...} rest="*"
        pattern+=${line//[^[:alnum:] ]/\\&}$rest
    done < <(sed 's/ *$//' "$1")
    got=$(awk '{ sub(/ +$/, ""); print }' "$2" && echo .)
    # shellcheck disable=SC2053 # it is a pattern
    [[ ${got%.} == $pattern ]]
}

run_command() {
    [[ -n $command ]] || return 0
    local status=0
    PATH=$(dirname "$KATACHI"):$PATH ROOT=$ROOT bash -c "$command" >.got 2>&1 </dev/null || status=$?
    # A command that is shown with no output must succeed.
    if ! outputs_agree .wanted .got || ((status > 2)) || { ((status)) && ! grep -qv '^\.\.\.$' .wanted; }; then
        fail "$page: \$ $command (exit status $status)"$'\n'"$(diff .wanted .got)"
    fi
    command=
}

run_console_block() {
    local command="" line
    while IFS= read -r line; do
        if [[ $line == '$ '* ]]; then
            run_command
            command=${line#\$ }
            : >.wanted
        elif [[ $command == *\\ ]]; then
            command+=$'\n'$line
        else
            printf '%s\n' "$line" >>.wanted
        fi
    done <.block
    run_command
}

end_block() {
    local name=.example.pat
    if [[ $fence == *file=* ]]; then
        name=${fence#*file=}
        mkdir -p "$(dirname "$name")"
    fi
    cp .block "$name"
    case ${fence%% *} in
    pat) katachi compile "$name" --check 2>.got || fail "$page:$number: $(cat .got)" ;;
    console) run_console_block ;;
    esac
}

run_page() {
    local page=$1 line fence="" inside=0 number=0
    while IFS= read -r line; do
        number=$((number + 1))
        if [[ $line != '```'* ]]; then
            ((inside == 0)) || printf '%s\n' "$line" >>.block
        elif ((inside)); then
            inside=0
            end_block
        else
            inside=1 fence=${line#'```'}
            : >.block
        fi
    done <"$page"
}

test_a_wrong_example_fails() {
    local fence='```'
    printf '%s\n' "${fence}console" '$ seq 4' 1 ... 4 "$fence" >right.md
    printf '%s\n' "${fence}console" '$ seq 4' 1 ... 3 "$fence" >wrong.md
    printf '%s\n' "${fence}pat" 'pattern {' "$fence" >broken.md
    (run_page right.md)
    if (run_page wrong.md) 2>err || (run_page broken.md) 2>err; then
        fail "a wrong example passed"
    fi
}

anchors() { sed -n 's/^#\+ //p' "$1" | tr -cd '[:alnum:] \n-' | tr '[:upper:] ' '[:lower:]-'; }

# leads_somewhere FOLDER PATH[#ANCHOR]
leads_somewhere() {
    local target=$1/${2%#*}
    [[ -e $target ]] && { [[ $2 != *'#'* ]] || grep -qx -- "${2#*#}" <(anchors "$target"); }
}

test_a_wrong_link_fails() {
    echo '## The first line' >page.md
    leads_somewhere . page.md#the-first-line
    if leads_somewhere . page.md#the-first || leads_somewhere . other.md; then
        fail "a wrong link passed"
    fi
}

test_links_between_pages_lead_somewhere() {
    local page link
    for page in "${pages[@]}"; do
        for link in $(grep -oP '\]\(\K(?!https?:)[^)]+' "$page" || true); do
            [[ $link != '#'* ]] || link=${page##*/}$link
            leads_somewhere "${page%/*}" "$link" || fail "$page: there is no $link"
        done
    done
}

test_the_index_links_to_every_page() {
    local page
    for page in "${pages[@]}"; do
        [[ $page == */README.md ]] || has "$ROOT/docs/README.md" "](${page#"$ROOT"/docs/})"
    done
}

test_pages_named_in_the_source_exist() {
    local file path
    grep -roIP --exclude-dir=node_modules '\bdocs/[\w/-]+\.(md|png)(#[\w-]+)?' \
        "$ROOT"/{Makefile,.ci,.gitattributes,cli,compiler,dsl,joseki,patterns,runtime,tests} >named
    while IFS=: read -r file path; do
        leads_somewhere "$ROOT" "$path" || fail "$file: there is no $path"
    done <named
}

test_source_files_named_in_the_manual_exist() {
    local page path
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    grep -oP '`\K(cli|compiler|dsl|joseki|patterns|runtime|tests)/[\w./-]*(?=`)' "${pages[@]}" >named
    while IFS=: read -r page path; do
        leads_somewhere "$ROOT" "$path" || fail "$page: there is no $path"
    done <named
}

for page in "${pages[@]}"; do
    name=${page#"$ROOT"/}
    name=${name%.md}
    eval "test_page_${name//[^[:alnum:]]/_}() { run_page $(printf %q "$page"); }"
done

run_tests
