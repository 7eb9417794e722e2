/* A Go board that keeps its blocks, liberties and hash up to date, and can take moves back.
 * A board belongs to one thread. Read its fields freely; change them only through these calls. */
#ifndef RUNTIME_BOARD_BOARD_H
#define RUNTIME_BOARD_BOARD_H

#include "runtime/base/random.h"
#include "runtime/base/vector.h"
#include "runtime/board/point_set.h"

typedef enum { KO_SIMPLE, KO_POSITIONAL, KO_SITUATIONAL } KoRule;

/* Zeroed rules are simple ko and no suicide. */
typedef struct {
    KoRule ko;
    bool suicide; /* of several stones; a lone stone's suicide is never legal */
} Rules;

typedef enum {
    MOVE_LEGAL,
    MOVE_OFF_BOARD,
    MOVE_OCCUPIED,
    MOVE_SUICIDE,
    MOVE_KO,
    MOVE_SUPERKO,
    MOVE_NO_MEMORY,
} Legality;

/* A block is named by one of its stones. A move that joins blocks may rename them. */
typedef Point Block;

typedef struct {
    int16_t block;       /* NO_POINT where there is no stone */
    int16_t next;        /* the block's stones form a ring */
    int16_t stones;      /* these three hold only at the stone that names the block */
    int16_t liberties;   /* exact */
    int16_t liberty_xor; /* of all the liberties, so that the last one is known at once */
    int16_t unused;
} BlockLink;

/* What a move changes besides the stones. */
typedef struct {
    uint64_t hash;   /* Zobrist, of the stones alone */
    Point ko;        /* where `to_move` may not take back, or NO_POINT */
    Color to_move;   /* the opponent of whoever moved last */
    int move_number; /* moves so far, passes included */
    int captures[3]; /* stones taken by BLACK and by WHITE */
} BoardState;

typedef struct {
    Move move;
    BoardState before;
    size_t trail_start;
} Turn;

typedef struct {
    int16_t point;
    int16_t color;
    BlockLink link;
} TrailEntry;

typedef struct {
    BoardSize size;
    Rules rules; /* may be changed at any time */
    BoardState state;
    uint8_t colors[GRID_POINTS];
    BlockLink links[GRID_POINTS];
    PointSet points[3]; /* the EMPTY, BLACK and WHITE ones */
    VECTOR(Turn) turns; /* the moves that can be undone */
    VECTOR(TrailEntry) trail;
} Board;

/* An empty board with Black to play. NULL if the size is not valid or memory runs out. */
Board *board_new(BoardSize size);
Board *board_clone(const Board *board);
/* Makes `to` the same as `from`, history included. False when memory runs out. */
bool board_copy(Board *to, const Board *from);
/* Empties the board and gives it a valid size. The rules stay. */
void board_reset(Board *board, BoardSize size);
void board_free(Board *board);

/* Puts a stone on a point, or clears it with EMPTY, capturing nothing: a block may be left with no
 * liberty. Earlier moves can no longer be undone, and superko forgets them. */
void board_set(Board *board, Point point, Color color);
/* The same for points of the board, at the cost of one: each block is worked out only once. */
void board_set_points(Board *board, const PointSet *points, Color color);
/* Changes whose turn it is. A different side to move lifts the ko. */
void board_set_to_move(Board *board, Color color);
/* The fixed handicap on an empty board, with White to play. False if the board has no such. */
bool board_place_handicap(Board *board, int count);

/* Either colour may move at any time, and PASS is always legal. */
Legality board_check(const Board *board, Color color, Point point);
/* Plays the move if it is legal. */
Legality board_play(Board *board, Color color, Point point);
/* Plays on an empty point, or passes, whatever the rules say: a ko is taken back, and a suicide
 * takes its own stones off. False only when memory runs out, and then nothing has changed. */
bool board_force(Board *board, Color color, Point point);
/* False if there is no move to take back. */
bool board_undo(Board *board);

/* "the point is occupied", and so on. */
const char *legality_text(Legality legality);

static inline uint64_t zobrist(Color color, Point point)
{
    return scramble((uint64_t)(4 * point + (int)color) * 0x9e3779b97f4a7c15U);
}

static inline Color board_at(const Board *board, Point point)
{
    return (Color)board->colors[point];
}

/* The move played `back` moves before the last, or {EMPTY, NO_POINT}. */
static inline Move board_last_move(const Board *board, size_t back)
{
    size_t count = board->turns.count;
    return back < count ? board->turns.items[count - 1 - back].move : (Move){EMPTY, NO_POINT};
}

/* NO_POINT where there is no stone. */
static inline Block block_at(const Board *board, Point point)
{
    return board->links[point].block;
}

/* These take any stone of the block, and give 0 where there is none. */
static inline int block_liberties(const Board *board, Point stone)
{
    return board->links[block_at(board, stone)].liberties;
}

static inline int block_size(const Board *board, Point stone)
{
    return board->links[block_at(board, stone)].stones;
}

/* The liberty of a block in atari. */
static inline Point block_last_liberty(const Board *board, Point stone)
{
    return board->links[block_at(board, stone)].liberty_xor;
}

static inline bool touches_block(const Board *board, Point point, Block block)
{
    return (block_at(board, point - STRIDE) == block) | (block_at(board, point - 1) == block) |
           (block_at(board, point + 1) == block) | (block_at(board, point + STRIDE) == block);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_STONE(stone, board, first)                                                        \
    for (Point stone = (first), stone##_first = stone; stone;                                      \
         stone = (board)->links[stone].next == stone##_first ? NO_POINT                            \
                                                             : (board)->links[stone].next)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
