#include "runtime/reader/chains.h"

#include "runtime/board/blocks.h"
#include "runtime/reader/quick.h"

enum { MOST_NEIGHBOURS = 64, WEAK_LIBERTIES = 2 };

/* Friends that are worth reading: no more than two points away, by way of empty points and of
 * opposing stones that are short of liberties. */
static PointSet nearby_friends(const Board *board, Point stone)
{
    PointSet passable = board->points[EMPTY];
    PointSet near = block_stone_set(board, stone);
    Block neighbours[MOST_NEIGHBOURS];
    int count = block_list_neighbours(board, stone, neighbours, MOST_NEIGHBOURS);
    near = set_dilate(&near, &passable);
    near = set_dilate(&near, &passable);
    for (int i = 0; i < count; i++)
        if (block_liberties(board, neighbours[i]) <= WEAK_LIBERTIES)
            FOR_EACH_STONE (cutter, board, neighbours[i])
                set_add(&near, cutter);
    return set_dilate(&near, &board->points[board_at(board, stone)]);
}

static bool is_linked(Reader *reader, Board *board, Block a, Block b)
{
    Goal link = {.kind = GOAL_CONNECT, .a = MIN(a, b), .b = MAX(a, b)};
    return quick_read(reader, board, &link, opponent(board_at(board, a))).result == RESULT_WORKS;
}

PointSet chain_stones(Reader *reader, Board *board, Point stone)
{
    PointSet chain = block_stone_set(board, stone);
    Block blocks[MAX_BOARD_AREA] = {block_at(board, stone)};
    for (int next = 0, count = blocks[0] != NO_POINT; next < count; next++) {
        PointSet friends = nearby_friends(board, blocks[next]);
        FOR_EACH_IN_SET (friend, &friends) {
            if (set_has(&chain, friend))
                continue;
            PointSet stones = block_stone_set(board, friend);
            set_subtract(&friends, &stones);
            if (is_linked(reader, board, blocks[next], block_at(board, friend))) {
                set_unite(&chain, &stones);
                blocks[count++] = block_at(board, friend);
            }
        }
    }
    return chain;
}
