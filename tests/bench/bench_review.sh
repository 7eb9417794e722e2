#!/usr/bin/env bash
# review on amateurs' and professionals' games, and the time for a set of problems. The weights were
# chosen on the set `amateur`, so the amateurs' games come from the regression suite. With KataGo in
# $KATAGO_HOME, it also judges each better move.
set -euo pipefail
[[ -n $DATA ]] || { echo "skipped: needs the real data in ../shared" && exit 0; }
: "${AMATEUR_GAMES:=1,99}" "${PROFESSIONAL_GAMES:=1,8}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
TIMEFORMAT='%R s, %U s of processor time'

moves_of() {
    grep -aoE ';\s*[BW]\[[a-s]{2}\]' "$1" | tr -d '; \t' || true
}

# Games of 150 moves or more on 19x19, with a kyu player, that begin like none in `amateur`.
other_amateur_games() {
    local game opening
    local -A seen
    for game in "$DATA"/amateur/*.sgf; do
        seen[.$(moves_of "$game" | sed -n 1,25p)]=1
    done
    grep -rlaE '[BW]R\[[0-9]+k' "$DATA/regression/games" | sort | while read -r game; do
        opening=.$(moves_of "$game" | sed -n 1,25p)
        if [[ ! ${seen[$opening]:-} ]] && (($(moves_of "$game" | wc -l) >= 150)) && grep -qa 'SZ\[19\]' "$game"; then
            seen[$opening]=1
            echo "$game"
        fi
    done
}

# review_all FIRST,LAST: of the files that are listed on the input. The mistakes go to $work/mistakes.
review_all() {
    sed -n "$1p" >"$work/games"
    time while read -r game; do
        "$KATACHI" review "$game" --no-katago --json 2>/dev/null |
            jq -c --arg game "$game" 'select(.mistake) | .game = $game'
    done <"$work/games" >"$work/mistakes"
    jq -sr --argjson games "$(wc -l <"$work/games")" '"\(length) mistakes in \($games) games, "
        + "\(map(select(.mistake.fault)) | length) with a reason"' "$work/mistakes"
}

# questions: for each mistake, the position after the move played and after the better one.
questions() {
    jq -r '[.game, .move_number, .move, .mistake.better] | @tsv' "$work/mistakes" |
        while IFS=$'\t' read -r game number played better; do
            "$KATACHI" review "$game" --names --json 2>/dev/null >"$work/moves"
            "$KATACHI" show "$game" --move 0 --json | jq -c --slurpfile moves "$work/moves" \
                --argjson n "$number" --arg played "$played" --arg better "$better" '
                ($played, $better) as $move | $moves[$n - 1].color as $color
                | {id: $color, rules: "japanese", komi: ((.komi // 0) * 2 | round / 2), maxVisits: 16,
                   boardXSize: .width, boardYSize: .height,
                   initialStones: [(.black[] | ["B", .]), (.white[] | ["W", .])],
                   moves: ([$moves[:$n - 1][] | [.color, .move]] + [[$color, $move]])}'
        done
}

judge() {
    local settings=numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1
    settings+=,nnMaxBatchSize=1,nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,nnRandSeed=1
    questions | jq -c '.id += "\(input_line_number)"' |
        "$KATAGO_HOME/bin/katago" analysis -config /dev/null \
            -model "$(find "$KATAGO_HOME" -name 'g170e-b10c128*.bin.gz' -print -quit)" \
            -override-config "$settings,logToStderr=false,reportAnalysisWinratesAs=BLACK" 2>/dev/null |
        jq -sr 'sort_by(.id[1:] | tonumber)
            | map(.rootInfo.scoreLead * (if .id[:1] == "B" then 1 else -1 end)) as $leads
            | [range(0; length; 2) | $leads[. + 1] - $leads[.]]
            | "By KataGo, \(map(select(. >= 2)) | length) better moves gain 2 points or more, "
            + "and \(map(select(. <= -2)) | length) lose 2 or more"'
}

echo "Amateurs:"
other_amateur_games | review_all "$AMATEUR_GAMES"
[[ ! -x ${KATAGO_HOME:-}/bin/katago ]] || judge
echo "Professionals:"
find "$DATA/games/test" -name '*.sgf' | sort | sed -n 0~130p | review_all "$PROFESSIONAL_GAMES"

"$KATACHI" index "$DATA/games/train" -o "$work/games.db" >/dev/null 2>&1
for name in net snapback; do
    time "$KATACHI" problems "$work/games.db" --name "$name" -o "$work/$name.sgf" 2>/dev/null | sed 's|.*/||'
done
