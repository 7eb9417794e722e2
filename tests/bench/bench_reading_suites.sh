#!/usr/bin/env bash
# The reading questions of GNU Go's regression suite (or those of SUITES), beside GNU Go itself.
# Each suite's games are sorted by name. Settings were chosen on the even ones, counting from 0.
set -euo pipefail

if [[ -z $DATA ]]; then
    echo "skipped: needs the real data in ../shared"
    exit
fi
halves=$(mktemp -d)
trap 'rm -rf "$halves"' EXIT
ln -s "$DATA/regression/games" "$halves/games"
for suite in ${SUITES:-capture connect life semeai unconditional}; do
    whole=$DATA/regression/$suite.tst
    awk '$1 == "loadsgf" { print $2 }' "$whole" | LC_ALL=C sort -u |
        awk -v out="$halves/$suite" 'NR == FNR { half[$1] = NR % 2 ? "even" : "odd"; next }
            $1 == "loadsgf" { file = out "-" half[$2] ".tst" }
            file { print >file }' - "$whole"
done
echo "Katachi"
"$SHARED/tools/regress" "$KATACHI gtp --threads 1" "$halves"/*.tst
if gnugo=$(PATH=$PATH:/usr/games command -v gnugo); then
    echo "GNU Go"
    "$SHARED/tools/regress" "$gnugo --mode gtp" "$halves"/*.tst
fi
