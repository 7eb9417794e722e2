/* From the database's playout patterns to the weights that playouts draw by. */
#include <string.h>

#include "runtime/board/eye_rules.h"
#include "runtime/playout/playout.h"

/* `ataris` has a bit for each side, as in a shape. */
static bool black_may_play(uint32_t cells, uint32_t ataris)
{
    static const int SIDE_SHIFTS[4] = {2, 6, 8, 12};
    bool breathes = false, enclosed = true;
    for (int side = 0; side < 4; side++) {
        Color there = cells >> SIDE_SHIFTS[side] & 3;
        bool atari = ataris >> side & 1;
        breathes |= there == EMPTY || there == (atari ? WHITE : BLACK);
        enclosed &= there == OFF_BOARD || (there == BLACK && !atari);
    }
    int opposing = __builtin_popcount(shape_cells(cells, WHITE) & SHAPE_CORNERS);
    return breathes && (!enclosed || diagonals_spoil_eye(opposing, shape_cells(cells, OFF_BOARD)));
}

bool playout_may_play(const QuickBoard *board, Point point)
{
    uint32_t shape = board->points[point].shape;
    return quick_weight(board, point) ||
           black_may_play(board->to_move == BLACK ? shape & 0xffff : playout_swap_sides(shape),
                          shape >> PLAYOUT_ATARI_SHIFT);
}

void playout_policy_fill(PlayoutPolicy *policy, const uint16_t *for_black,
                         const float odds[PLAYOUT_ODDS])
{
    memset(policy, 0, sizeof *policy);
    memcpy(policy->odds, odds, sizeof policy->odds);
    for (int i = 0; i < NEAR_POINTS; i++)
        policy->near_factors[i] = (uint32_t)lroundf(odds[ODDS_BESIDE + i / 4]);
    for (uint32_t cells = 0; cells < 1 << PLAYOUT_ATARI_SHIFT; cells++) {
        uint32_t swapped = playout_swap_sides(cells);
        bool open = shape_cells(cells, EMPTY) & SHAPE_SIDES;
        for (uint32_t ataris = 0; ataris < 16; ataris++) {
            uint32_t high = ataris << PLAYOUT_ATARI_SHIFT;
            if (!open && !black_may_play(cells, ataris))
                continue;
            policy->weights[high | cells] |= for_black[high | cells];
            policy->weights[high | swapped] |= (uint32_t)for_black[high | cells] << 16;
        }
    }
}

PlayoutPolicy *playout_policy_load(Library *library, Error *error)
{
    PlayoutPolicy *policy = malloc(sizeof *policy);
    uint16_t *for_black = malloc(PLAYOUT_INDEXES * sizeof *for_black);
    float odds[PLAYOUT_ODDS];
    bool loaded = ((policy && for_black) || FAIL_MEMORY(error)) &&
                  playout_table_load(library, for_black, error) &&
                  playout_odds_load(library, odds, error);
    if (loaded)
        playout_policy_fill(policy, for_black, odds);
    else
        free(policy);
    free(for_black);
    return loaded ? policy : NULL;
}
