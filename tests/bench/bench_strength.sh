#!/usr/bin/env bash
# The engine against GNU Go and against itself. The defaults take half an hour and give wide
# intervals. Set GAMES (9x9), LARGE_GAMES (19x19), SELF_GAMES and PARTS for more or less.
set -euo pipefail

: "${GAMES:=20}" "${LARGE_GAMES:=2}" "${SELF_GAMES:=60}" "${PARTS:=parts playouts gnugo simple}"
if [[ -z ${STRENGTH:-} ]]; then
    echo "skipped: takes half an hour; run make bench BENCH=strength STRENGTH=1"
    exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
engine="$KATACHI gtp --threads 1 --seed \$GAME"

# match TITLE FIRST SECOND OPTION...
match() {
    "$KATACHI" tournament "${@:2}" -o "$(mktemp -d -p "$work")" --json 2>/dev/null |
        jq -r --arg title "$1" '"\($title): \(.wins) of \(.games), \(.interval | map(100 * . | round) |
            "\(.[0])% to \(.[1])%"), \(.forfeits) forfeits"'
}

parts() {
    local written whole="$engine --playouts 0" options=(--opening 2 --games "$SELF_GAMES")
    mapfile -t written < <(find patterns -mindepth 1 -maxdepth 1 ! -name generated)
    "$KATACHI" compile "${written[@]}" joseki -o "$work/written.kdb" &>/dev/null
    echo "9x9, --playouts 0: the whole engine against itself without"
    match "  the written patterns" "$whole" "$whole --no-written" "${options[@]}"
    match "  the mined patterns" "$whole" "$whole --db $work/written.kdb" "${options[@]}"
    match "  the reader" "$whole" "$whole --no-reading" "${options[@]}"
}

playouts() {
    match "9x9, 1,000 playouts against 250" "$engine --playouts 1000" "$engine --playouts 250" --games "$SELF_GAMES"
}

gnugo() {
    local referee="/usr/games/gnugo --mode gtp --chinese-rules"
    local rival=("$referee --level 10" --referee "$referee")
    echo "Against GNU Go at level 10"
    match "  9x9, --playouts 0" "$engine --playouts 0" "${rival[@]}" --games "$GAMES"
    match "  9x9, 1 s a move" "$engine --time 1" "${rival[@]}" --games "$GAMES"
    match "  19x19, 2 s a move" "$engine --time 2" "${rival[@]}" --games "$LARGE_GAMES" --size 19
}

simple() {
    local gobble="$engine --player gobble --playouts 1000" few=(--opening 2 --games "$GAMES")
    echo "9x9, the simple players; Gobble plays 1,000 games for a move"
    match "  Gobble against random play" "$gobble" "$engine --player gobble --playouts 0" "${few[@]}"
    match "  the engine, 1,000 playouts, against Gobble" "$engine --playouts 1000" "$gobble" "${few[@]}"
    match "  the engine, --playouts 0, against Gobble" "$engine --playouts 0" "$gobble" "${few[@]}"
    match "  ownership against Gobble" ownership "$gobble" "${few[@]}"
    match "  ownership against influence" ownership influence --opening 2 --games "$SELF_GAMES"
    match "  ownership against the engine, --playouts 0" ownership "$engine --playouts 0" --opening 2 --games "$SELF_GAMES"
}

for part in $PARTS; do
    case $part in
    parts) parts ;;
    playouts) playouts ;;
    gnugo) gnugo ;;
    simple) simple ;;
    *) echo "PARTS may name parts, playouts, gnugo and simple" >&2 && exit 2 ;;
    esac
done
