#!/usr/bin/env bash
# The compiler on large generated files: reading them, building them, and reusing them.
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

# Diamonds of radius 3, filled by a generator that is the same in every awk.
awk 'function next_random() { return (seed = seed * 48271 % 2147483647) / 2147483647 }
BEGIN {
    seed = 1
    print "segment mined"
    for (shape = 0; shape < 300000; shape++) {
        printf "pattern s%d {\n  diagram {\n", shape
        for (y = -3; y <= 3; y++) {
            row = "   "
            for (x = -3; x <= 3; x++) {
                steps = (x < 0 ? -x : x) + (y < 0 ? -y : y)
                r = next_random()
                row = row " " (steps == 0 ? "*" : steps > 3 ? "?" : r < 0.6 ? "." : r < 0.8 ? "X" : "O")
            }
            print row
        }
        printf "  }\n  count %d weight %.3f\n}\n", shape, r - 0.5
    }
}' | gzip -1 >mined.pat.gz
echo 'pattern no-diagram {}' >error.pat
echo 'pattern new { diagram { X * } }' >library.pat

# timed WHAT STATUS ARGUMENT...
timed() {
    local what=$1 wanted=$2 status=0
    shift 2
    /usr/bin/time -qo usage -f "  $what: %U s user, %S s system, %M kB" "$KATACHI" compile "$@" &>/dev/null || status=$?
    cat usage
    ((status == wanted))
}

echo "300,000 mined shapes"
timed "parsed and checked, up to an error elsewhere" 1 mined.pat.gz error.pat --check
timed "compiled" 0 mined.pat.gz -o db.kdb
timed "reused, beside a library that has changed" 0 mined.pat.gz library.pat -o db.kdb

# Distinct 4x4 squares with a move. A number is spelled in base 3, after multiplying to spread it.
awk 'BEGIN {
    split(". X O", cells)
    for (shape = 1; shape <= 1000000; shape++) {
        printf "pattern s%d {\n  diagram {\n", shape
        digits = shape * 8868113 % 3 ^ 15
        for (i = 0; i < 16; i++) {
            printf "%s%s%s", i % 4 ? " " : "    ", i == 5 ? "*" : cells[digits % 3 + 1], i % 4 == 3 ? "\n" : ""
            digits = i == 5 ? digits : int(digits / 3)
        }
        printf "  }\n  play * value %d\n}\n", shape % 100
    }
}' >million.pat
echo "1,000,000 small patterns"
timed "compiled" 0 million.pat -o million.kdb
