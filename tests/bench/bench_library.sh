#!/usr/bin/env bash
# The standard library on professional games: the moves that it names, and how often each tesuji is
# taken. TESUJI_GAMES says how many games of games/train to read for the second.
set -euo pipefail
[[ -n $DATA ]] || {
    echo "skipped: needs the games in ../shared"
    exit 0
}
patterns=$(realpath "$(dirname "$0")/../../patterns")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"$KATACHI" compile "$patterns"/{opening,moves,shapes,tesuji,life,endgame} -o library.kdb >/dev/null

# Every 80th game, or every LISTING_STEP-th.
find "$DATA/games/test" -name '*.sgf' | LC_ALL=C sort |
    awk -v step="${LISTING_STEP:-80}" 'NR % step == 0' >sample
mapfile -t sampled <sample

echo "Moves of a sample of games/test"
"$KATACHI" stats library.kdb "${sampled[@]}" --names --threads 1 --json 2>/dev/null | jq -rs '
    def percent(n): (10000 * n / .[0].moves | round) / 100;
    (map(.named) | add) as $named | max_by(.named) as $top
    | "  named: \(percent($named))% of \(.[0].moves)",
      "  the commonest name: \($top.pattern), \(percent($top.named))%"'

"$KATACHI" list --json | jq -s 'map(select(.kind == "avoid").name)' >avoided
while read -r game; do
    "$KATACHI" review "$game" --names --json 2>/dev/null >moves || continue
    { "$KATACHI" match "$game" --all-moves --move 149 --json 2>/dev/null || true; } |
        grep -F '"rank":1}' >firsts
    jq -c --slurpfile firsts firsts --slurpfile avoided avoided '. as $move | {
        bad: (.names - $avoided[0] != .names),
        middle: (.move_number >= 20 and .move_number <= 150),
        first: any($firsts[]; .move_number + 1 == $move.move_number and .color == $move.color
            and .at == $move.move)}' moves
done <sample | jq -rs '
    def share(f): "\((1000 * (map(select(f)) | length) / length | round) / 10)% of \(length)";
    "  called bad shape, in a sample: \(share(.bad))",
    "  listed first, from move 20 to 150: \(map(select(.middle)) | share(.first))"'

# The patterns were written and tuned with the first, third and further odd files of each book in view.
echo "Tesuji in every second problem of three books"
for book in tesuji-basic life-elementary tesuji-dictionary; do
    find "$DATA/books/$book" -name '*.sgf' | LC_ALL=C sort | awk 'NR % 2 == 0' | while read -r problem; do
        right=$(grep -oP ';B\[\K..' "$problem" | awk '{
            printf "\"%s%d\"\n", substr("ABCDEFGHJKLMNOPQRST", index("abcdefghijklmnopqrs", substr($0, 1, 1)), 1),
                20 - index("abcdefghijklmnopqrs", substr($0, 2, 1)) }' | paste -sd,)
        "$KATACHI" match "$problem" --move 0 --color B --tag tesuji --json |
            jq -sc --arg book "$book" --argjson right "[$right]" \
                'map(.at) | unique | {$book, offered: length, right: (length - (. - $right | length))}'
    done
done | jq -rs '
    def percent(part; whole): "\((1000 * part / whole | round) / 10)% of \(whole)";
    def precision: percent(map(.right) | add; map(.offered) | add);
    (group_by(.book)[] | "  \(.[0].book): at the right move in \(percent(map(select(.right > 0)) | length; length)); "
        + "moves that are right: \(precision)"),
    "  all three: moves that are right: \(precision)"'

# An even sample, since the folders are tournaments.
find "$DATA/games/train" -name '*.sgf' | LC_ALL=C sort >all
wanted=${TESUJI_GAMES:-150}
mapfile -t games < <(awk -v step=$((($(wc -l <all) + wanted - 1) / wanted)) 'NR % step == 0' all)

echo "Tesuji in ${#games[@]} games of games/train"
"$KATACHI" stats library.kdb "${games[@]}" --no-katago --tag tesuji --threads 1 --json 2>/dev/null |
    jq -r '[.pattern, .arose, .at_once, .later] | @tsv' | awk '{
        printf "  %-32s arose %5d  at once %5d  later %5d  %3.0f%%\n", $1, $2, $3, $4,
            $2 ? 100 * ($3 + $4) / $2 : 0
    }'

if [[ -n ${KATAGO_MODEL:-} ]]; then
    echo "Claims of tesuji in 12 games of games/test, judged by KataGo"
    "$KATACHI" stats library.kdb "${sampled[@]:0:12}" --tag tesuji --judge 3 --katago-visits 4 --json 2>/dev/null |
        jq -rs '"  arose: \(map(.arose) | add); played: \(map(.at_once + .later) | add)", (map(.judged) | "  hold: \(map(.holds) | add); unsure: \(map(.unsure) | add); fail: \(map(.fails) | add)")'
fi

echo "katachi match after move 100 of 100 of those games, process start included"
TIMEFORMAT='%3U %3S'
for game in "${games[@]:0:100}"; do
    if used=$({ time "$KATACHI" match "$game" --move 100 --json >/dev/null 2>&1; } 2>&1); then
        awk '{ print 1000 * ($1 + $2) }' <<<"$used"
    fi
done | sort -n | awk '{ ms[NR] = $1 } END {
    printf "  median %d ms, nine in ten within %d ms, longest %d ms\n",
        ms[int((NR + 1) / 2)], ms[int((9 * NR + 9) / 10)], ms[NR] }'
