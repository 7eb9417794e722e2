#include "runtime/board/blocks.h"

#include "runtime/board/eye_rules.h"

int block_list_liberties(const Board *board, Point stone, Point *liberties, int most)
{
    int wanted = MIN(most, block_liberties(board, stone));
    int count = 0;
    if (wanted == 0)
        return 0;
    /* All but the last are found by walking; the last is what remains of their XOR. */
    bool all = wanted == block_liberties(board, stone);
    Point remaining = block_last_liberty(board, stone);
    PointSet seen = {0};
    for (Point at = stone; count < wanted - all; at = board->links[at].next) {
        FOR_EACH_NEIGHBOUR (next, at) {
            if (board_at(board, next) == EMPTY && count < wanted - all && !set_has(&seen, next)) {
                set_add(&seen, next);
                remaining ^= liberties[count++] = next;
            }
        }
    }
    if (all)
        liberties[count++] = remaining;
    return count;
}

int block_list_neighbours(const Board *board, Point stone, Block *neighbours, int most)
{
    Color other = opponent(board_at(board, stone));
    PointSet seen = {0};
    int count = 0;
    FOR_EACH_STONE (at, board, stone) {
        FOR_EACH_NEIGHBOUR (next, at) {
            Block block = block_at(board, next);
            if (board_at(board, next) == other && count < most && !set_has(&seen, block))
                set_add(&seen, neighbours[count++] = block);
        }
    }
    return count;
}

PointSet block_stone_set(const Board *board, Point stone)
{
    PointSet set = {0};
    if (block_at(board, stone))
        FOR_EACH_STONE (at, board, stone)
            set_add(&set, at);
    return set;
}

PointSet block_liberty_set(const Board *board, Point stone)
{
    PointSet stones = block_stone_set(board, stone);
    return set_dilate(&stones, &board->points[EMPTY]);
}

/* The distinct blocks of a colour next to a point, each with at most `most_liberties`. */
static int blocks_around(const Board *board, Point point, Color color, int most_liberties,
                         Block blocks[4])
{
    int count = 0;
    blocks[0] = blocks[1] = blocks[2] = blocks[3] = NO_POINT;
    FOR_EACH_NEIGHBOUR (next, point) {
        Block block = block_at(board, next);
        if (board_at(board, next) == color && block_liberties(board, block) <= most_liberties &&
            block != blocks[0] && block != blocks[1] && block != blocks[2])
            blocks[count++] = block;
    }
    return count;
}

int move_captures(const Board *board, Color color, Point point)
{
    Block prey[4];
    int stones = 0;
    for (int i = blocks_around(board, point, opponent(color), 1, prey); i--;)
        stones += block_size(board, prey[i]);
    return stones;
}

/* How many points next to `stone` would be liberties after a move, and are not yet `seen`. */
static int new_liberties(const Board *board, Point stone, const Block prey[4], PointSet *seen)
{
    int count = 0;
    FOR_EACH_NEIGHBOUR (next, stone) {
        Block block = block_at(board, next);
        bool open =
            block ? block == prey[0] || block == prey[1] || block == prey[2] || block == prey[3]
                  : board_at(board, next) == EMPTY;
        if (open && !set_has(seen, next)) {
            set_add(seen, next);
            count++;
        }
    }
    return count;
}

int move_liberties(const Board *board, Color color, Point point, int enough)
{
    Block friends[4];
    int friend_count = blocks_around(board, point, color, MAX_BOARD_AREA, friends);
    for (int i = 0; i < friend_count; i++)
        if (block_liberties(board, friends[i]) > enough)
            return enough;
    Block prey[4];
    blocks_around(board, point, opponent(color), 1, prey);
    PointSet seen = {0};
    set_add(&seen, point);
    int count = new_liberties(board, point, prey, &seen);
    for (int i = 0; i < friend_count; i++) {
        FOR_EACH_STONE (stone, board, friends[i]) {
            if (count >= enough)
                return enough;
            count += new_liberties(board, stone, prey, &seen);
        }
    }
    return MIN(count, enough);
}

Point stone_of_largest_block(const Board *board, const PointSet *stones)
{
    Point largest = NO_POINT;
    FOR_EACH_IN_SET (stone, stones)
        if (block_size(board, stone) > block_size(board, largest))
            largest = stone;
    return largest;
}

bool point_is_eye(const Board *board, Color color, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) != color && board_at(board, next) != OFF_BOARD)
            return false;
    int opposing = 0;
    bool on_edge = false;
    for (int i = 0; i < 4; i++) {
        Color there = board_at(board, point + DIAGONAL_STEPS[i]);
        opposing += there == opponent(color);
        on_edge |= there == OFF_BOARD;
    }
    return !diagonals_spoil_eye(opposing, on_edge);
}
