#!/usr/bin/env bash
# The workbench's routes for authors of patterns.
# shellcheck disable=SC2016,SC2119 # the dollars are jq's, and serve needs no arguments
# shellcheck source=tests/cli/serving.sh
source "$(dirname "$0")/serving.sh"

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

KO='(;SZ[19]AB[jj][ki][kk][lj][dd]AW[li][lk][mj];W[kj])'

# matches_in FILE: every match in a few positions of the sample game.
matches_in() {
    local node
    for node in 12 32; do
        jq -Rs "{sgf: ., node: $node}" "$ROOT/cli/workbench/page/sample.sgf" >out
        post 200 matches .
        jq -c '.matches[]' out
    done | sort >"$1"
}

# Alternate patterns are copied first, so that overrides cross between the two tables both ways.
test_copying_the_standard_patterns_changes_no_match() {
    skip_if_sanitized "the whole library is copied"
    serve
    matches_in standard
    post 200 library '{}'
    local half name requests
    jq -r '.patterns[].name' out >names
    for half in 0 1; do
        requests=()
        while read -r name; do
            requests+=(--next -s --noproxy '*' -H 'Content-Type: application/json'
                -d "{\"source\": \"\", \"pattern\": \"$name\"}" "${url}api/pattern/copy")
        done < <(awk "NR % 2 == $half" names)
        curl "${requests[@]:1}" | jq -er .source >"folder/copies-$half.pat"
        katachi compile --check "folder/copies-$half.pat" >/dev/null
        post 200 folder '{}'
        matches_in copied
        cmp standard copied
    done
    post 200 library '{}'
    field '[.patterns[] | select(.own and .replaces)] | length' "$(wc -l <names)"
    stop
}

test_the_figure_is_that_of_stats() {
    mkdir folder
    cp "$ROOT/cli/workbench/page/sample.sgf" folder/b.sgf
    echo '(;SZ[9];B[aa];W[ba];B[ee];W[ab])' >folder/a.sgf
    echo 'pattern near { diagram { Oa * } where libs(a) <= 3 play * }' >folder/a.pat
    serve
    post 200 games/index '{}'
    katachi stats folder/a.pat folder/games.db --json >expected
    local figures='[.arose, .at_once, .later, .games] | join(" ")'
    post 200 games/usage '{pattern: "near"}'
    field "$figures" "$(jq -r "$figures" expected)"
    field '[.taken_samples[] | select(.file == "a.sgf").move_number] | sort | join(" ")' "1 3"
    post 200 games/usage '{file: "b.pat", source: "pattern far { diagram { O * } where false }", limit: 1}'
    field '[.arose, .searched, .indexed] | join(" ")' "0 1 2"
    stop
}

test_an_example_keeps_the_ko_is_cropped_and_can_be_removed() {
    serve
    local source='pattern retake {\n  diagram {\n    * Oa\n  }\n  avoid *\n  # Last\n}\n'
    post 200 pattern/condition "{source: \"$source\", condition: \"ko(*) and last-move(a) and not legal(*)\"}"
    jq -r .source out >plain
    post 200 pattern/example ". + {file: \"a.pat\", sgf: \"$KO\", node: 1, point: \"M10\"}"
    cp out added
    has added 'O1 X*'
    (($(jq -r .source added | wc -l) < 18))
    post 200 pattern/check '. + {file: "a.pat", sgf: $net}'
    field '.examples[0].outcome' passed
    post 200 pattern/remove-example "$(cat added) + {example: 0}"
    field .source "$(cat plain)"
    stop
}

test_an_example_is_for_its_side_whoever_moved_last() {
    serve
    post 200 pattern/example '{file: "a.pat", source: "pattern on { diagram { Xa * } where last-move(a) }",
        sgf: "(;SZ[19];W[jj])", node: 1, point: "L10"}'
    jq -r .source out >a.pat
    has a.pat 'X1 *'
    katachi fmt a.pat >/dev/null
    katachi test a.pat >/dev/null
    stop
}

test_an_example_is_not_cropped_past_a_ladder_breaker() {
    serve
    local source='pattern chase { diagram { Oa * } where ladder(a) }'
    post 200 pattern/example "{file: \"a.pat\", source: \"$source\", counterexample: true, point: \"E16\",
        sgf: \"(;AB[dc][cd][ec][ce]AW[dd][pp][qp][pq][op][po])\"}"
    post 200 pattern/check '. + {file: "a.pat", sgf: $net}'
    field '[.examples[0] | .outcome, .verdict] | join(" ")' "passed condition-false"
    stop
}

test_one_bad_file_leaves_the_others_in_use() {
    mkdir folder
    echo 'pattern good { diagram { X * } }' | tee folder/a.pat >folder/twin.pat
    echo 'pattern bad {' >folder/bad.pat
    printf 'a\0b' >folder/binary.pat
    echo 'include "book.sgf"' >folder/book.pat
    echo '(;SZ[19];B[bb]C[Old words])' >folder/book.sgf
    serve
    post 200 folder '{}'
    field '.in_use | sort | join(" ")' "a.pat book.pat"
    post 200 matches '{sgf: $net}'
    has out '"good"'
    for pair in a:twin twin:a; do
        post 200 pattern/check "{sgf: \$net, file: \"${pair%:*}.pat\", source: \"$(cat folder/a.pat)\"}"
        field '.diagnostics[0].hint' "it is at ${pair#*:}.pat:1; rename one of them"
    done
    echo '(;SZ[19];B[bb]C[New words])' >folder/book.sgf
    post 200 folder '{}'
    post 200 joseki '{sgf: "(;)"}'
    has out "New words"
    stop
}

test_every_word_is_offered_with_a_meaning() {
    serve
    post 200 words '{source: "# Few.\n# Very few.\ncondition few(p) = libs(p) + 1"}'
    field '.named.few | [.meaning, .gives, .parameters[]] | join("|")' "Few. Very few.|number|p"
    field '[.named[] | select(.own | not)] | length > 0' true
    jq -r '.words[].name' out >names
    fetch 200 conditions.md
    while read -r name; do grep -qE "^\| [^|]*\`${name}[(\`]" out || fail "no row for $name"; done <names
    stop
}

run_tests
