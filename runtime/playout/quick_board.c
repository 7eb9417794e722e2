#include "runtime/playout/quick_board.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/base/self_check.h"
#include "runtime/board/blocks.h"

/* The empty points whose atari bits a move may have changed. A captured stone adds itself and at
 * most four liberties of its neighbours. */
typedef struct {
    int count;
    uint16_t points[5 * MAX_BOARD_AREA + 8];
} StalePoints;

static inline uint64_t as_liberty(Point point)
{
    return 1 | (uint64_t)point << LIBERTY_SUM_SHIFT |
           (uint64_t)(point * point) << LIBERTY_SQUARES_SHIFT;
}

static inline uint64_t widen(uint32_t weights)
{
    return (weights & 0xffff) | (uint64_t)(weights >> 16) << 32;
}

static inline void set_weights(QuickBoard *board, Point point, uint32_t weights)
{
    uint64_t change = widen(weights) - widen(quick_weights(board, point));
    board->padded_weights[point + STRIDE] = weights;
    board->row_weights[(unsigned)point / STRIDE] += change;
    board->total_weight += change;
}

void quick_board_set_weights(QuickBoard *board, Point point, uint32_t weights)
{
    set_weights(board, point, weights);
}

static inline void refresh(QuickBoard *board, Point point)
{
    uint32_t shape = board->points[point].shape & 0xffff;
    FOR_EACH_NEIGHBOUR (next, point)
        shape |= (uint32_t)(quick_liberties(board, next) == 1) << (PLAYOUT_ATARI_SHIFT + next_side);
    board->points[point].shape = shape;
    set_weights(board, point, board->table->weights[shape]);
}

/* Puts a stone down or takes it off, as far as colours, shapes and weights go. */
static inline void toggle(QuickBoard *board, Point point, Color color)
{
    const uint32_t *table = board->table->weights;
    board->colors[point] ^= (uint8_t)color;
    set_weights(board, point, 0);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        board->points[point + PLAYOUT_STEPS[i]].shape ^= (uint32_t)color << 2 * (7 - i);
    FOR_EACH_CELL (next, point, shape_cells(board->points[point].shape, EMPTY))
        set_weights(board, next, table[board->points[next].shape]);
}

static inline bool touches(const QuickBoard *board, Point point, Block block)
{
    const uint16_t *at = &board->blocks[point];
    return (at[-STRIDE] == block) | (at[-1] == block) | (at[1] == block) | (at[STRIDE] == block);
}

/* The blocks around a point, each once, with NO_POINT in the other places. */
static inline void blocks_around(const QuickBoard *board, Point point, Block around[4])
{
    const uint16_t *at = &board->blocks[point];
    Block up = at[-STRIDE], left = at[-1], right = at[1], down = at[STRIDE];
    around[0] = up;
    around[1] = left & -(left != up);
    around[2] = right & -((right != up) & (right != left));
    around[3] = down & -((down != up) & (down != left) & (down != right));
}

static inline void absorb(QuickBoard *board, Block block, Point stone)
{
    QuickPoint *head = &board->points[block];
    uint64_t gained = 0;
    FOR_EACH_CELL (next, stone, quick_sides(board, stone, EMPTY))
        gained += as_liberty(next) & -(uint64_t)!touches(board, next, block);
    head->liberties += gained;
    head->stones++;
    board->blocks[stone] = (uint16_t)block;
    board->points[stone].next = head->next;
    head->next = (uint16_t)stone;
}

static Block merge(QuickBoard *board, Block one, Block other)
{
    bool keep_first = board->points[one].stones >= board->points[other].stones;
    Block kept = keep_first ? one : other;
    Point stone = keep_first ? other : one;
    for (int left = board->points[stone].stones; left; left--) {
        Point following = board->points[stone].next;
        absorb(board, kept, stone);
        stone = following;
    }
    return kept;
}

static inline void note_atari(const QuickBoard *board, Block block, StalePoints *stale)
{
    stale->points[stale->count] = (uint16_t)quick_liberty_sum(board, block);
    stale->count += quick_liberties(board, block) == 1;
}

static int remove_block(QuickBoard *board, Block block, StalePoints *stale)
{
    Color color = board->colors[block];
    int count = board->points[block].stones;
    Point stone = block;
    for (int left = count; left; left--, stone = board->points[stone].next) {
        board->blocks[stone] = NO_POINT;
        toggle(board, stone, color);
        stale->points[stale->count++] = (uint16_t)stone;
        Block around[4];
        blocks_around(board, stone, around);
        for (int i = 0; i < 4; i++) {
            Block freed = around[i] & -(around[i] != block);
            note_atari(board, freed, stale);
            board->points[freed].liberties += as_liberty(stone) & -(uint64_t)(freed != NO_POINT);
        }
    }
    return count;
}

/* Gives the block that the stone becomes part of. `friends` has a bit for each of `around`. */
static inline Block join(QuickBoard *board, Point point, const Block around[4], unsigned friends)
{
    if (!friends) {
        uint64_t liberties = 0;
        FOR_EACH_NEIGHBOUR (next, point)
            liberties += as_liberty(next) & -(uint64_t)(board->colors[next] == EMPTY);
        board->points[point].liberties = liberties;
        board->points[point].stones = 1;
        board->blocks[point] = board->points[point].next = (uint16_t)point;
        return point;
    }
    Block block = around[__builtin_ctz(friends)];
    absorb(board, block, point);
    while (friends &= friends - 1)
        block = merge(board, block, around[__builtin_ctz(friends)]);
    return block;
}

void quick_board_play(QuickBoard *board, Point point)
{
    Color color = board->to_move;
    board->to_move = opponent(color);
    board->last_move = point;
    board->ko = NO_POINT;
    if (point == PASS)
        return;
    Block around[4];
    blocks_around(board, point, around);
    toggle(board, point, color);
    StalePoints stale;
    stale.count = 0;
    unsigned friends = 0, prey = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Block block = around[i];
        uint64_t left = board->points[block].liberties -=
            as_liberty(point) & -(uint64_t)(block != NO_POINT);
        bool enemy = board->colors[block] == opponent(color);
        friends |= (unsigned)(board->colors[block] == color) << i;
        prey |= (unsigned)(enemy & (left == 0)) << i;
        note_atari(board, block & -(int)enemy, &stale);
    }
    Block block = join(board, point, around, friends);
    int captured = 0;
    Point last_prey = NO_POINT;
    for (; prey; prey &= prey - 1)
        captured += remove_block(board, last_prey = around[__builtin_ctz(prey)], &stale);
    note_atari(board, block, &stale);
    if (captured == 1 && !friends && quick_liberties(board, block) == 1)
        board->ko = last_prey;
    for (int i = 0; i < stale.count; i++)
        refresh(board, stale.points[i]);
    SELF_CHECK_SAMPLED(hash_bytes(board->row_weights, sizeof board->row_weights, (uint64_t)point),
                       2048, quick_board_fault(board));
}

int quick_move_liberties(const QuickBoard *board, Color color, Point point, Point liberties[2])
{
    uint32_t empty = quick_sides(board, point, EMPTY);
    uint32_t but_two = empty & (empty - 1);
    if (but_two & (but_two - 1))
        return 3;
    int count = 0;
    FOR_EACH_CELL (next, point, empty)
        liberties[count++] = next;
    FOR_EACH_CELL (next, point, quick_sides(board, point, color)) {
        int brought = quick_liberties(board, next) - 1;
        Point other = quick_liberty_sum(board, next) - point;
        if (brought == 0 ||
            (brought == 1 && count > 0 && (liberties[0] == other || liberties[count - 1] == other)))
            continue;
        if (brought > 1 || count == 2)
            return 3;
        liberties[count++] = other;
    }
    return count;
}

static void load_stone(QuickBoard *quick, const Board *board, Point stone)
{
    quick->blocks[stone] = (uint16_t)block_at(board, stone);
    quick->points[stone].next = (uint16_t)board->links[stone].next;
    if (block_at(board, stone) != stone)
        return;
    quick->points[stone].stones = (uint16_t)block_size(board, stone);
    PointSet liberties = block_liberty_set(board, stone);
    FOR_EACH_IN_SET (liberty, &liberties)
        quick->points[stone].liberties += as_liberty(liberty);
}

void quick_board_load(QuickBoard *quick, const Board *board, const PlayoutPolicy *table)
{
    memset(quick, 0, sizeof *quick);
    quick->table = table;
    quick->size = board->size;
    quick->to_move = board->state.to_move;
    quick->ko = board->state.ko;
    Move last = board_last_move(board, 0);
    quick->last_move = last.color == opponent(quick->to_move) ? last.point : NO_POINT;
    memcpy(quick->colors, board->colors, sizeof quick->colors);
    FOR_EACH_POINT (point, board->size) {
        quick->points[point].shape = playout_cells(board->colors, point);
        if (is_stone(board_at(board, point)))
            load_stone(quick, board, point);
    }
    FOR_EACH_IN_SET (point, &board->points[EMPTY])
        refresh(quick, point);
}

void quick_board_copy(QuickBoard *to, const QuickBoard *from)
{
    size_t used = (size_t)(from->size.height + 2) * STRIDE;
    memcpy(to, from, offsetof(QuickBoard, blocks));
    memcpy(to->blocks, from->blocks, used * sizeof *to->blocks);
    memcpy(to->padded_weights + STRIDE, from->padded_weights + STRIDE, used * sizeof(uint32_t));
    memcpy(to->points, from->points, used * sizeof *to->points);
}

static const char *difference(const QuickBoard *quick, const QuickBoard *fresh)
{
    FOR_EACH_POINT (point, quick->size) {
        const QuickPoint *block = &quick->points[quick->blocks[point]];
        const QuickPoint *recounted = &fresh->points[fresh->blocks[point]];
        if (block->liberties != recounted->liberties || block->stones != recounted->stones)
            return "a playout's block has the wrong liberties or size";
        if (quick->colors[point] == EMPTY &&
            quick->points[point].shape != fresh->points[point].shape)
            return "a playout's 3x3 shape is wrong";
        if (quick_weights(quick, point) != quick_weights(fresh, point))
            return "a playout's weight is wrong";
    }
    if (quick->total_weight != fresh->total_weight ||
        memcmp(quick->row_weights, fresh->row_weights, sizeof quick->row_weights) != 0)
        return "a playout's sums of weights are wrong";
    return NULL;
}

const char *quick_board_fault(const QuickBoard *quick)
{
    Board *board = board_new(quick->size);
    QuickBoard *fresh = malloc(sizeof *fresh);
    const char *fault = NULL;
    if (board && fresh) {
        FOR_EACH_POINT (point, quick->size)
            board_set(board, point, (Color)quick->colors[point]);
        quick_board_load(fresh, board, quick->table);
        fault = difference(quick, fresh);
    }
    free(fresh);
    board_free(board);
    return fault;
}
