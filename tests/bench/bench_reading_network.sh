#!/usr/bin/env bash
# The reader's network and guides on games that they have not seen (GAMES of them, and FIGHTS drawn
# from them), and what --prune does on GNU Go's capture questions.
set -euo pipefail

if [[ -z $DATA ]]; then
    echo "skipped: needs the real data in ../shared"
    exit
fi
"$KATACHI" train reading "$DATA/games/test" --check --games "${GAMES:-100}" --threads 1 2>/dev/null
"$KATACHI" train guides "$DATA/games/test" --check --fights "${FIGHTS:-500}" 2>/dev/null
for option in "" --prune; do
    printf '%-9s' "${option:-plain}"
    "$SHARED/tools/regress" "$KATACHI gtp --threads 1 $option" "$DATA/regression/capture.tst"
done
