/* From the database's playout patterns to the weights that playouts draw by. */
#include <string.h>

#include "runtime/board/eye_rules.h"
#include "runtime/playout/playout.h"

/* The patterns tell what professionals play, who cut and dive in only when they have read it out.
 * Played blindly, such moves decide groups by luck, so playouts lean to the solid ones. */
static const struct {
    float atari, connection, cut, lone_cut, lone_and_cramped, on_the_edge, out_of_contact;
    float into_own_liberty, into_own_eye_space;
} PRUDENCE = {
    .atari = 3,
    .connection = 3,
    .cut = 0.4F,
    .lone_cut = 0.25F,
    .lone_and_cramped = 0.4F,
    .on_the_edge = 0.6F,
    .out_of_contact = 2,
    .into_own_liberty = 0.3F,
    .into_own_eye_space = 0.5F,
};

/* The stones of a colour beside the middle, counting those that a corner joins as one. */
static int separate_sides(uint32_t cells, Color color)
{
    static const uint32_t BENDS[4] = {1 << 0 | 1 << 2 | 1 << 6, 1 << 4 | 1 << 2 | 1 << 8,
                                      1 << 10 | 1 << 6 | 1 << 12, 1 << 14 | 1 << 8 | 1 << 12};
    int count = shape_sides(cells, color);
    for (int i = 0; i < 4; i++)
        count -= (shape_cells(cells, color) & BENDS[i]) == BENDS[i];
    return count;
}

/* For Black, where nothing is in atari. */
static float prudence(uint32_t cells)
{
    int own = separate_sides(cells, BLACK), room = shape_sides(cells, EMPTY);
    bool contact = shape_sides(cells, WHITE) > 0;
    float factor = shape_cells(cells, OFF_BOARD) ? PRUDENCE.on_the_edge : 1;
    if (!shape_cells(cells, WHITE))
        factor *= PRUDENCE.out_of_contact;
    if (separate_sides(cells, WHITE) > 1)
        factor *= own ? PRUDENCE.cut : PRUDENCE.lone_cut;
    if (own > 1 && (room || contact))
        factor *= PRUDENCE.connection;
    if (own == 1 && room == 0 && contact)
        factor *= PRUDENCE.into_own_liberty;
    if (own == 1 && room == 1 && !contact)
        factor *= PRUDENCE.into_own_eye_space;
    if (own == 0 && (room == 1 || room == 2))
        factor *= PRUDENCE.lone_and_cramped;
    return factor;
}

/* Only what weighs nothing goes on doing so. */
static uint32_t scaled(uint16_t weight, float factor)
{
    return weight ? (uint32_t)MIN(MAX(weight * factor, 1), UINT16_MAX) : 0;
}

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

void shape_weights_fill(ShapeWeights *table, const uint16_t *for_black)
{
    memset(table, 0, sizeof *table);
    for (uint32_t cells = 0; cells < 1 << PLAYOUT_ATARI_SHIFT; cells++) {
        uint32_t swapped = playout_swap_sides(cells);
        float factor = prudence(cells);
        bool open = shape_cells(cells, EMPTY) & SHAPE_SIDES;
        for (uint32_t ataris = 0; ataris < 16; ataris++) {
            uint32_t high = ataris << PLAYOUT_ATARI_SHIFT;
            uint32_t weight = scaled(for_black[high | cells], ataris ? PRUDENCE.atari : factor);
            if (!open && !black_may_play(cells, ataris))
                continue;
            table->weights[high | cells] |= weight;
            table->weights[high | swapped] |= weight << 16;
        }
    }
}

ShapeWeights *shape_weights_load(Library *library, Error *error)
{
    ShapeWeights *table = malloc(sizeof *table);
    uint16_t *for_black = malloc(PLAYOUT_INDEXES * sizeof *for_black);
    bool loaded =
        table && for_black ? playout_table_load(library, for_black, error) : FAIL_MEMORY(error);
    if (loaded)
        shape_weights_fill(table, for_black);
    else
        free(table);
    free(for_black);
    return loaded ? table : NULL;
}
