#!/usr/bin/env bash
# The pruning network on games that it has not seen (GAMES of them), and on GNU Go's capture questions.
set -euo pipefail

if [[ -z $DATA ]]; then
    echo "skipped: needs the real data in ../shared"
    exit
fi
"$KATACHI" train pruning "$DATA/games/test" --check --games "${GAMES:-100}" --threads 1 2>/dev/null
for option in "" --prune; do
    printf '%-9s' "${option:-plain}"
    "$SHARED/tools/regress" "$KATACHI gtp --threads 1 $option" "$DATA/regression/capture.tst"
done
