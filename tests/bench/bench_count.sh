#!/usr/bin/env bash
# The Japanese count of the counted games of games/test (or of FOLDER; every STEPth of them), against
# their recorded results. MISSES lists the games that are more than a point off.
set -euo pipefail

if [[ -z $DATA ]]; then
    echo "skipped: needs the real data in ../shared"
    exit
fi
counted='RE\[[BW]\+[0-9]+(\.5)?\]'
# A record of fewer moves stops before the end of its game.
grep -rlE "$counted" "${FOLDER:-$DATA/games/test}" | LC_ALL=C sort | awk -v step="${STEP:-1}" 'NR % step == 0' |
    while read -r game; do
        (($(grep -oE ';[BW]\[' "$game" | wc -l) >= 200)) || continue
        printf '%s %s %s\n' "$game" "$(grep -oE -m 1 "$counted" "$game" | tr -d 'RE[]')" \
            "$("$KATACHI" judge "$game" --rules japanese --json 2>/dev/null | jq .score)"
    done | awk -v misses="${MISSES:-}" '{
        error = $3 - substr($2, 3) * (substr($2, 1, 1) == "B" ? 1 : -1)
        size = error < 0 ? -error : error
        games++; near += size <= 1; far += size >= 8
        if (misses && size > 1) print $0, error
    } END { printf "%d games: %d within a point, %d eight or more points off\n", games, near, far }'
