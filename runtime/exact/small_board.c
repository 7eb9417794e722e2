#include "runtime/exact/small_board.h"

#include "runtime/life/eyes.h"

int small_bit(const SmallGrid *grid, Point point)
{
    return point_y(point) * grid->size.width + point_x(point);
}

Point small_point(const SmallGrid *grid, int bit)
{
    if (bit >= SMALL_PASS)
        return bit == SMALL_PASS ? PASS : NO_POINT;
    return point_at(bit % grid->size.width, bit / grid->size.width);
}

void small_grid_init(SmallGrid *grid, BoardSize size)
{
    *grid = (SmallGrid){size, size.width * size.height,
                        .symmetries = size.width == size.height ? ORIENTATIONS : ORIENTATIONS / 2};
    FOR_EACH_POINT (point, size) {
        Bits bit = (Bits)1 << small_bit(grid, point);
        grid->all |= bit;
        grid->has_west |= point_x(point) > 0 ? bit : 0;
        grid->has_east |= point_x(point) + 1 < size.width ? bit : 0;
        grid->rim |= point_line(size, point) == 1 ? bit : 0;
    }
    for (int turn = 0; turn < grid->symmetries; turn++) {
        for (int bit = 0; bit <= NO_BIT; bit++) {
            int image = bit < grid->area
                            ? small_bit(grid, point_orient(size, small_point(grid, bit), turn))
                            : bit;
            grid->image[turn][bit] = (uint8_t)image;
            grid->source[turn][image] = (uint8_t)bit;
        }
    }
}

SmallStones small_stones_of(const Board *board, Color starter)
{
    SmallStones stones = {0};
    Bits bit = 1;
    FOR_EACH_POINT (point, board->size) {
        if (board_at(board, point) != EMPTY)
            stones.of[board_at(board, point) != starter] |= bit;
        bit <<= 1;
    }
    return stones;
}

static Bits flood(const SmallGrid *grid, Bits seeds, Bits within)
{
    for (Bits more; (more = bits_beside(grid, seeds) & within & ~seeds);)
        seeds |= more;
    return seeds;
}

/* The stones whose blocks have no liberty. */
static Bits breathless(const SmallGrid *grid, Bits stones, Bits empty)
{
    return stones & ~flood(grid, bits_beside(grid, empty) & stones, stones);
}

bool small_play(const SmallGrid *grid, SmallStones *stones, int side, int bit)
{
    Bits stone = (Bits)1 << bit;
    Bits around = bits_beside(grid, stone);
    stones->of[side] |= stone;
    if (around & stones->of[!side])
        stones->of[!side] &= ~breathless(grid, stones->of[!side], small_empty(grid, stones));
    Bits empty = small_empty(grid, stones);
    return around & empty || !breathless(grid, stones->of[side], empty);
}

int small_lead(const SmallGrid *grid, const SmallStones *stones, int side)
{
    Bits empty = small_empty(grid, stones);
    return bits_count(flood(grid, stones->of[side], empty)) -
           bits_count(flood(grid, stones->of[!side], empty));
}

/* Strikes out the blocks with fewer than two vital regions, and gives the rest. */
static Bits with_two_eyes(const SmallGrid *grid, Bits stones, const Bits *regions, int count)
{
    Bits kept = 0;
    for (Bits left = stones; left;) {
        Bits block = flood(grid, left & -left, left);
        Bits far = ~bits_beside(grid, block);
        int vital = 0;
        for (int i = 0; i < count; i++)
            vital += !(regions[i] & far);
        kept |= vital >= EYES_TO_LIVE ? block : 0;
        left &= ~block;
    }
    return kept;
}

Bits small_safe_area(const SmallGrid *grid, const SmallStones *stones, int side)
{
    Bits own = stones->of[side];
    Bits rest = grid->all & ~own;
    Bits regions[MOST_SMALL_POINTS];
    int count = 0;
    for (Bits left = rest & ~flood(grid, rest & ~bits_beside(grid, own), rest); left; count++) {
        regions[count] = flood(grid, left & -left, left);
        left &= ~regions[count];
    }
    while (count >= EYES_TO_LIVE) {
        Bits alive = with_two_eyes(grid, own, regions, count);
        Bits area = alive;
        Bits by_the_weak = bits_beside(grid, own & ~alive);
        int before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            if (!(regions[i] & by_the_weak)) {
                area |= regions[i];
                regions[count++] = regions[i];
            }
        }
        if (count == before)
            return area;
    }
    return 0;
}

/* Stones, liberties and safe points are good, and stones on the edge less so. */
int small_estimate(const SmallGrid *grid, const SmallStones *stones, int mover, const Bits safe[2])
{
    enum { GUESS_A_POINT = 4 }; /* this and the weights below were set by hand */
    Bits empty = small_empty(grid, stones);
    int worth[2];
    for (int side = 0; side < 2; side++) {
        Bits own = (stones->of[side] | safe[side]) & ~safe[!side];
        Bits liberties = bits_beside(grid, own) & empty & ~own;
        worth[side] = GUESS_A_POINT * bits_count(own) + 3 * bits_count(liberties) -
                      2 * bits_count(own & grid->rim & ~safe[side]);
    }
    return worth[mover] - worth[!mover];
}
