#!/usr/bin/env bash
# Below the limits, time and memory at a large size and at ten times that. Past them, the refusal.
# Every command runs with its heap held to 1 GiB.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
echo 'pattern stone { diagram { X * } }' >small.pat
"$KATACHI" compile small.pat -o small.kdb >/dev/null

# measure ARGUMENT...: sets seconds, megabytes and status. Messages are left in the file err.
measure() {
    status=0
    (ulimit -d 1048576 && exec /usr/bin/time -qo usage -f '%U %S %M' "$KATACHI" "$@") >out 2>err || status=$?
    read -r seconds megabytes < <(awk '{ printf "%.2f %.0f\n", $1 + $2, $3 / 1024 }' usage)
}

repeat() { awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i }'; }

nested_variations() {
    { echo '(;' && repeat "$1" '(;B[]C[%d](;W[aa])' && repeat "$1" ')' && echo ')'; } >input
    measure show input -o -
}
patterns() {
    awk -v count="$1" 'BEGIN {
        for (i = 0; i < count; i++) {
            printf "pattern p%d { diagram {\n", i
            n = (i * 7919 + 1) % 14348907
            for (cell = 0; cell < 15; cell++) {
                printf "%s%s", substr(".XO", 1 + n % 3, 1), cell % 4 == 3 ? "\n" : " "
                n = int(n / 3)
            }
            print "*\n} where line(*) > 1 play * }"
        } }' >input.pat
    measure compile input.pat --allow all -o "$1.kdb"
}
one_shape() {
    awk -v count="$1" 'BEGIN { for (i = 0; i < count; i++)
        printf "pattern p%d { diagram { Oa * } where libs(a) + move-number == %d play * value %d }\n", i, i + 1, i % 100 }' >input.pat
    measure compile input.pat -o "shape$1.kdb"
}
override_chain() {
    awk -v count="$1" 'BEGIN { for (i = 0; i < count; i++)
        printf "pattern p%d { diagram { O * } %s }\n", i, i ? "overrides p" i - 1 : "" }' >input.pat
    "$KATACHI" compile input.pat --allow all -o "chain$1.kdb" >/dev/null
    echo '(;SZ[9];B[cc];W[ee];B[gg])' >input
    measure match input --db "chain$1.kdb"
}
drawn_ko() {
    { echo '(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb]' && repeat $(($1 / 6)) ';B[cb]C[%d];W[];B[];W[bb];B[];W[]' && echo ')'; } >input
    measure draw ./input --from-move 1 --format diagram
}
archived_games() {
    repeat "$1" '(;GN[%d];B[pd];W[dp];B[pp];W[dd])\n' | gzip -1 >input.gz
    measure index input.gz --threads 1 -o "$1.db"
}
gtp_commands() {
    repeat "$1" '%d play b E5\nundo\n' >input
    measure gtp --db small.kdb <input
}

grows() {
    local row
    "$1" "$2"
    ((status == 0)) || { cat err && exit 1; }
    row=$(printf '%-18s %9d %6s s %4s MB' "$1" "$2" "$seconds" "$megabytes")
    "$1" "$(($2 * 10))"
    ((status == 0)) || { cat err && exit 1; }
    printf '%s    ten times: %6s s %4s MB\n' "$row" "$seconds" "$megabytes"
}

refused() {
    grep -qh 'limit\|at most\|too large' err out || { cat err && exit 1; }
    printf '%-40s refused in %5s s, %4s MB\n' "$1" "$seconds" "$megabytes"
}

grows nested_variations 50000
grows patterns 10000
grows one_shape 900
grows override_chain 2000
grows drawn_ko 2000
grows archived_games 20000
grows gtp_commands 20000

measure show /dev/zero
refused "an endless record"
measure compile /dev/zero --check
refused "an endless pattern file"
nested_variations 2000000
refused "too many nodes"
{ echo 'pattern p { diagram { X * } where ' && repeat 1000000 '(' && echo '}'; } >input.pat
measure compile input.pat --check
refused "a million brackets"
awk 'BEGIN { print "condition c0 = true"; for (i = 1; i < 60; i++) printf "condition c%d = c%d and c%d\n", i, i - 1, i - 1 }
     END { print "pattern p { diagram { X * } where c59 }" }' </dev/null >input.pat
measure compile input.pat --check
refused "a condition that doubles 60 times"
head -c 300M /dev/zero | tr '\0' a | gzip -1 >input.pat.gz
measure compile input.pat.gz --check
refused "a compressed source of 300 MB"
measure gtp --db small.kdb < <(gzip -dc input.pat.gz)
refused "a GTP line of 300 MB"
mkdir members && truncate -s 200M members/{1..50}.sgf && echo | tee -a members/* >/dev/null
tar -cSzf input.tgz members
measure index input.tgz -o bomb.db
refused "an archive that expands to 10 GB"
