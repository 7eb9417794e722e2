/* Decomposition search: against whole-board search on small boards, and its time on 19x19.
 * An argument gives another number of small endgames. */
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/exact/endgame/endgame.h"
#include "tests/support/endgames.h"

enum { SMALL_ENDGAMES = 1000, LARGE_ENDGAMES = 50, MOST_NODES = 2000000 };

static bool time_large_endgames(void)
{
    Random random = {19};
    double total = 0;
    double longest = 0;
    size_t regions = 0;
    int proved = 0;
    bool ok = true;
    for (int i = 0; i < LARGE_ENDGAMES && ok; i++) {
        Board *board = random_endgame((EndgameShape){{19, 19}, 60, 8}, &random);
        double start = cpu_seconds();
        Settled settled = settled_for_certain(board);
        Endgame endgame;
        ok = endgame_solve(&endgame, board, BLACK, &settled, 0, NULL);
        double seconds = cpu_seconds() - start;
        total += seconds;
        longest = MAX(longest, seconds);
        regions += endgame.regions.count;
        proved += endgame_is_proved(&endgame);
        endgame_free(&endgame);
        board_free(board);
    }
    printf("19x19, 60 open points in %.1f regions of up to 8: %d of %d proved, the rest bounded; "
           "%.3f s on average, %.3f s at most\n",
           (double)regions / LARGE_ENDGAMES, proved, LARGE_ENDGAMES, total / LARGE_ENDGAMES,
           longest);
    return ok;
}

int main(int count, char **words)
{
    bool ok = time_large_endgames();
    Random random = {1};
    EndgameTally tally = {0};
    long wanted = count > 1 ? strtol(words[1], NULL, 10) : SMALL_ENDGAMES;
    double start = cpu_seconds();
    while (tally.exact + tally.wrong < wanted)
        check_random_endgame(&random, MOST_NODES, &tally);
    printf("small endgames: %d the same score, %d within ko bounds, %d too hard for whole-board "
           "search, %d wrong; %.1f s\n",
           tally.exact, tally.bounded, tally.unchecked, tally.wrong, cpu_seconds() - start);
    return !ok || tally.wrong;
}
