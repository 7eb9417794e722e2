#include "runtime/board/board.h"

#include <string.h>

#include "runtime/board/recount.h"

static inline void check_board(const Board *board)
{
    SELF_CHECK_SAMPLED(board->state.hash + board->turns.count, 512, board_fault(board));
}

Board *board_new(BoardSize size)
{
    Board *board = size_is_valid(size) ? calloc(1, sizeof *board) : NULL;
    if (board)
        board_reset(board, size);
    return board;
}

Board *board_clone(const Board *board)
{
    Board *clone = calloc(1, sizeof *clone);
    if (clone && board_copy(clone, board))
        return clone;
    board_free(clone);
    return NULL;
}

bool board_copy(Board *to, const Board *from)
{
    to->turns.count = to->trail.count = 0;
    if (!VECTOR_RESERVE(&to->turns, from->turns.count) ||
        !VECTOR_RESERVE(&to->trail, from->trail.count))
        return false;
    memcpy(to, from, offsetof(Board, turns));
    if (from->turns.count) {
        memcpy(to->turns.items, from->turns.items, from->turns.count * sizeof(Turn));
        memcpy(to->trail.items, from->trail.items, from->trail.count * sizeof(TrailEntry));
    }
    to->turns.count = from->turns.count;
    to->trail.count = from->trail.count;
    return true;
}

void board_reset(Board *board, BoardSize size)
{
    board->size = size;
    board->state = (BoardState){.to_move = BLACK};
    board->turns.count = board->trail.count = 0;
    memset(board->links, 0, sizeof board->links);
    memset(board->points, 0, sizeof board->points);
    board->points[EMPTY] = set_of_board(size);
    memset(board->colors, OFF_BOARD, sizeof board->colors);
    for (int y = 0; y < size.height; y++)
        memset(&board->colors[point_at(0, y)], EMPTY, (size_t)size.width);
}

void board_free(Board *board)
{
    if (!board)
        return;
    VECTOR_FREE(&board->turns);
    VECTOR_FREE(&board->trail);
    free(board);
}

static void paint(Board *board, Point point, Color color)
{
    set_remove(&board->points[board->colors[point]], point);
    set_add(&board->points[color], point);
    board->colors[point] = (uint8_t)color;
}

static void count_liberty(BlockLink *head, Point liberty, int change)
{
    head->liberties = (int16_t)(head->liberties + change);
    head->liberty_xor = (int16_t)(head->liberty_xor ^ liberty);
}

/* Works out from the colours alone the block that holds `first`. */
static void rebuild_block(Board *board, Point first)
{
    PointSet seen = {0};
    Point waiting[MAX_BOARD_AREA];
    int count = 0;
    BlockLink *head = &board->links[first];
    *head = (BlockLink){.block = (int16_t)first, .next = (int16_t)first};
    set_add(&seen, waiting[count++] = first);
    while (count) {
        Point stone = waiting[--count];
        head->stones++;
        FOR_EACH_NEIGHBOUR (next, stone) {
            if (set_has(&seen, next))
                continue;
            set_add(&seen, next);
            if (board_at(board, next) == EMPTY) {
                count_liberty(head, next, 1);
            } else if (board_at(board, next) == board_at(board, first)) {
                board->links[next] = (BlockLink){.block = (int16_t)first, .next = head->next};
                head->next = (int16_t)(waiting[count++] = next);
            }
        }
    }
}

void board_set(Board *board, Point point, Color color)
{
    Color old = board_at(board, point);
    if (old == OFF_BOARD || old == color)
        return;
    board->turns.count = board->trail.count = 0;
    board->state.ko = NO_POINT;
    board->state.hash ^= (old ? zobrist(old, point) : 0) ^ (color ? zobrist(color, point) : 0);
    paint(board, point, color);
    board->links[point] = (BlockLink){0};
    if (color != EMPTY)
        rebuild_block(board, point);
    FOR_EACH_NEIGHBOUR (next, point)
        if (is_stone(board_at(board, next)) && board_at(board, next) != color)
            rebuild_block(board, next);
    check_board(board);
}

void board_set_points(Board *board, const PointSet *points, Color color)
{
    PointSet stale = {0};
    FOR_EACH_IN_SET (point, points) {
        Color old = board_at(board, point);
        if (old == color)
            continue;
        board->turns.count = board->trail.count = 0;
        board->state.ko = NO_POINT;
        board->state.hash ^= (old ? zobrist(old, point) : 0) ^ (color ? zobrist(color, point) : 0);
        paint(board, point, color);
        board->links[point] = (BlockLink){0};
        set_add(&stale, point);
        FOR_EACH_NEIGHBOUR (next, point)
            set_add(&stale, next);
    }
    for (Point first = NO_POINT; (first = set_next(&stale, first));) {
        if (!is_stone(board_at(board, first)))
            continue;
        rebuild_block(board, first);
        for (Point stone = board->links[first].next; stone != first;
             stone = board->links[stone].next)
            set_remove(&stale, stone);
    }
}

void board_set_to_move(Board *board, Color color)
{
    if (color != board->state.to_move)
        board->state.ko = NO_POINT;
    board->state.to_move = color;
}

bool board_place_handicap(Board *board, int count)
{
    Point points[MAX_FIXED_HANDICAP];
    if (!handicap_points(board->size, count, points))
        return false;
    for (int i = 0; i < count; i++)
        board_set(board, points[i], BLACK);
    board_set_to_move(board, WHITE);
    return true;
}

/* Gives a point's link for changing, after noting on the trail what it was. */
static BlockLink *edit(Board *board, Point point)
{
    board->trail.items[board->trail.count++] =
        (TrailEntry){(int16_t)point, board->colors[point], board->links[point]};
    return &board->links[point];
}

/* Whether `next` is the first neighbour of `point` that belongs to its block. */
static bool first_of_its_block(const Board *board, Point point, Point next)
{
    Block block = block_at(board, next);
    return !((next > point - STRIDE && block_at(board, point - STRIDE) == block) |
             (next > point - 1 && block_at(board, point - 1) == block) |
             (next > point + 1 && block_at(board, point + 1) == block));
}

/* Makes a stone part of a block, which gains the liberties that it did not have. */
static void absorb(Board *board, Block block, Point stone)
{
    BlockLink *head = &board->links[block];
    FOR_EACH_NEIGHBOUR (next, stone)
        if (board_at(board, next) == EMPTY && !touches_block(board, next, block))
            count_liberty(head, next, 1);
    *edit(board, stone) = (BlockLink){.block = (int16_t)block, .next = head->next};
    head->next = (int16_t)stone;
    head->stones++;
}

static void merge(Board *board, Block block, Block other)
{
    Point stone = other;
    for (int left = board->links[other].stones; left; left--) {
        Point next = board->links[stone].next;
        absorb(board, block, stone);
        stone = next;
    }
}

static int remove_block(Board *board, Block block)
{
    Color color = board_at(board, block);
    int count = board->links[block].stones;
    Point stone = block;
    for (int left = count; left; left--) {
        Point following = board->links[stone].next;
        *edit(board, stone) = (BlockLink){0};
        paint(board, stone, EMPTY);
        board->state.hash ^= zobrist(color, stone);
        FOR_EACH_NEIGHBOUR (next, stone)
            if (board_at(board, next) == opponent(color) && first_of_its_block(board, stone, next))
                count_liberty(edit(board, block_at(board, next)), stone, 1);
        stone = following;
    }
    board->state.captures[opponent(color)] += count;
    return count;
}

/* Puts the stone down and joins it to its friends, the largest of which keeps its name. */
static void place(Board *board, Color color, Point point)
{
    Block largest = NO_POINT;
    FOR_EACH_NEIGHBOUR (next, point) {
        Block block = block_at(board, next);
        if (!block || !first_of_its_block(board, point, next))
            continue;
        count_liberty(edit(board, block), point, -1);
        if (board_at(board, next) == color && block_size(board, block) > block_size(board, largest))
            largest = block;
    }
    BlockLink *link = edit(board, point);
    paint(board, point, color);
    board->state.hash ^= zobrist(color, point);
    if (!largest) {
        *link = (BlockLink){.block = (int16_t)point, .next = (int16_t)point, .stones = 1};
        FOR_EACH_NEIGHBOUR (next, point)
            if (board_at(board, next) == EMPTY)
                count_liberty(link, next, 1);
        return;
    }
    absorb(board, largest, point);
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) == color && block_at(board, next) != largest)
            merge(board, largest, block_at(board, next));
}

static void capture_around(Board *board, Color color, Point point)
{
    int captured = 0;
    Point last = NO_POINT;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (board_at(board, next) == opponent(color) && block_liberties(board, next) == 0) {
            captured += remove_block(board, block_at(board, next));
            last = next;
        }
    }
    if (block_liberties(board, point) == 0)
        remove_block(board, block_at(board, point));
    else if (captured == 1 && block_size(board, point) == 1 && block_liberties(board, point) == 1)
        board->state.ko = last;
}

bool board_force(Board *board, Color color, Point point)
{
    /* A stone that is joined and then removed leaves two entries, and one for each neighbour. */
    enum { MOST_ENTRIES_A_MOVE = 6 * MAX_BOARD_AREA + 8 };
    if (!VECTOR_RESERVE(&board->trail, MOST_ENTRIES_A_MOVE) ||
        !VECTOR_PUSH(&board->turns, (Turn){{color, point}, board->state, board->trail.count}))
        return false;
    board->state.ko = NO_POINT;
    board->state.to_move = opponent(color);
    board->state.move_number++;
    if (point != PASS) {
        place(board, color, point);
        capture_around(board, color, point);
    }
    check_board(board);
    return true;
}

Legality board_play(Board *board, Color color, Point point)
{
    Legality legality = board_check(board, color, point);
    if (legality != MOVE_LEGAL)
        return legality;
    return board_force(board, color, point) ? MOVE_LEGAL : MOVE_NO_MEMORY;
}

bool board_undo(Board *board)
{
    if (board->turns.count == 0)
        return false;
    const Turn *turn = &board->turns.items[--board->turns.count];
    for (size_t i = board->trail.count; i > turn->trail_start; i--) {
        const TrailEntry *entry = &board->trail.items[i - 1];
        board->links[entry->point] = entry->link;
        if (board->colors[entry->point] != entry->color)
            paint(board, entry->point, (Color)entry->color);
    }
    board->trail.count = turn->trail_start;
    board->state = turn->before;
    check_board(board);
    return true;
}
