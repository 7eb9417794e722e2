#include "runtime/exact/line.h"

#include "runtime/search/game.h"

static void toggle(const SmallLine *line, SmallPosition *position, int side, Bits stones)
{
    for (; stones; stones &= stones - 1) {
        const uint64_t *codes = line->codes[side][bits_first(stones)];
        for (int turn = 0; turn < ORIENTATIONS; turn++)
            position->hashes[turn] ^= codes[turn];
    }
}

static SmallPosition position_of(const SmallLine *line, const Board *board, Color starter)
{
    SmallPosition position = {small_stones_of(board, starter), .ko = NO_BIT};
    for (int side = 0; side < 2; side++)
        toggle(line, &position, side, position.stones.of[side]);
    return position;
}

void small_line_push(SmallLine *line, const SmallPosition *position)
{
    const SmallStones *stones = &position->stones;
    uint64_t shape = position->hashes[0];
    for (int turn = 1; turn < line->grid.symmetries; turn++)
        shape = MIN(shape, position->hashes[turn]);
    line->past.items[line->past.count++] =
        (PastPosition){position->hashes[0], shape, *stones,
                       .counts = {bits_count(stones->of[0]), bits_count(stones->of[1])}};
}

static bool recall_history(SmallLine *line, const Board *board, Color starter,
                           const SmallPosition *start)
{
    Board *earlier = board_clone(board);
    if (!earlier)
        return false;
    while (board_undo(earlier)) {
        SmallPosition position = position_of(line, earlier, starter);
        if (position.hashes[0] == start->hashes[0])
            continue;
        small_line_push(line, &position);
        for (int side = 0; side < 2; side++)
            line->past.items[line->past.count - 1].safe_counts[side] = bits_count(
                small_safe_area(&line->grid, &position.stones, side) & position.stones.of[side]);
    }
    board_free(earlier);
    return true;
}

static bool was_pass(Move move, Color color)
{
    return move.point == PASS && move.color == color;
}

bool small_line_begin(SmallLine *line, const Board *board, Color starter, SmallPosition *start)
{
    SmallGrid *grid = &line->grid;
    small_grid_init(grid, board->size);
    for (int side = 0; side < 2; side++)
        for (int bit = 0; bit < grid->area; bit++)
            for (int turn = 0; turn < grid->symmetries; turn++)
                line->codes[side][bit][turn] =
                    zobrist(side ? WHITE : BLACK, grid->image[turn][bit]);
    *start = position_of(line, board, starter);
    start->passed = was_pass(board_last_move(board, 0), opponent(starter)) &&
                    !was_pass(board_last_move(board, 1), starter);
    if (board->state.ko && board->state.to_move == starter)
        start->ko = small_bit(grid, board->state.ko);
    if (!VECTOR_RESERVE(&line->past, board->turns.count + MOST_PLIES + 2) ||
        !recall_history(line, board, starter, start))
        return false;
    small_line_push(line, start);
    return true;
}

bool small_line_step(const SmallLine *line, const SmallPosition *from, int move, SmallPosition *to)
{
    int side = from->side;
    *to = *from;
    to->side = !side;
    to->ko = NO_BIT;
    to->passed = move == SMALL_PASS;
    if (to->passed)
        return true;
    if (move == from->ko || !small_play(&line->grid, &to->stones, side, move))
        return false;
    Bits stone = (Bits)1 << move;
    Bits taken = from->stones.of[!side] & ~to->stones.of[!side];
    toggle(line, to, side, stone);
    toggle(line, to, !side, taken);
    if (taken && !(taken & (taken - 1)) &&
        !(bits_beside(&line->grid, stone) & ~from->stones.of[!side]))
        to->ko = bits_first(taken);
    return true;
}

int small_line_find(const SmallLine *line, const SmallPosition *position)
{
    for (int i = (int)line->past.count - 1; i >= 0; i--) {
        const PastPosition *seen = &line->past.items[i];
        if (seen->hash == position->hashes[0] && seen->stones.of[0] == position->stones.of[0] &&
            seen->stones.of[1] == position->stones.of[1])
            return i;
    }
    return NEVER_SEEN;
}

uint64_t small_line_key(const SmallLine *line, const SmallPosition *position, int *turn)
{
    *turn = 0;
    for (int other = 1; other < line->grid.symmetries; other++)
        if (position->hashes[other] < position->hashes[*turn])
            *turn = other;
    int state = 4 * line->grid.image[*turn][position->ko] + 2 * position->passed + position->side;
    return scramble(position->hashes[*turn] + (uint64_t)state);
}
