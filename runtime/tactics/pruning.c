#include "runtime/tactics/pruning.h"

/* What a point near a move holds. Each kind of stone goes by its liberties: 1, 2, 3, or more. */
enum {
    CELL_EMPTY,
    CELL_LIBERTY, /* of the prey */
    CELL_EDGE,
    CELL_PREY,
    CELL_FRIEND, /* of the prey */
    CELL_HUNTER = CELL_FRIEND + 4,
    CELL_GUARD = CELL_HUNTER + 4, /* a hunter's stone whose block touches the prey */
    CELL_KINDS = CELL_GUARD + 4,
};

enum { FARTHEST = 4, GRADES = 6 };

/* What is the same for all the moves of a position. */
typedef struct {
    const Board *board;
    Block prey;
    PointSet beside; /* the prey's liberties, and the blocks that touch it */
    int weakest_guard, weak_guards, best_score;
    int room; /* the prey's liberties and the empty points beside them */
} Hunt;

static Hunt look_at_hunt(const Shortlist *shortlist, const Board *board)
{
    Hunt hunt = {board, shortlist->prey, .weakest_guard = GRID_POINTS, .best_score = INT16_MIN};
    FOR_EACH_STONE (stone, board, hunt.prey) {
        FOR_EACH_NEIGHBOUR (next, stone) {
            Block block = block_at(board, next);
            if (block && block != hunt.prey && !set_has(&hunt.beside, block)) {
                hunt.weakest_guard = MIN(hunt.weakest_guard, block_liberties(board, block));
                hunt.weak_guards += block_liberties(board, block) <= 2;
            }
            set_add(&hunt.beside, block ? block : next);
        }
    }
    PointSet room = hunt.beside;
    set_intersect(&room, &board->points[EMPTY]);
    room = set_dilate(&room, &board->points[EMPTY]);
    hunt.room = set_count(&room);
    for (int i = 0; i < shortlist->count; i++)
        hunt.best_score = MAX(hunt.best_score, shortlist->items[i].score);
    return hunt;
}

static inline int cell_at(const Hunt *hunt, Point point)
{
    const Board *board = hunt->board;
    Block block = block_at(board, point);
    if (!block)
        return board_at(board, point) == OFF_BOARD ? CELL_EDGE : set_has(&hunt->beside, point);
    if (block == hunt->prey)
        return CELL_PREY;
    int kind = board_at(board, block) == board_at(board, hunt->prey) ? CELL_FRIEND
               : set_has(&hunt->beside, block)                       ? CELL_GUARD
                                                                     : CELL_HUNTER;
    return kind + MIN(MAX(board->links[block].liberties, 1), 4) - 1;
}

/* The way from a move to the prey's nearest stone, and to all its stones together. */
typedef struct {
    Offset nearest, all;
} Heading;

static Heading heading_from(const Hunt *hunt, Point move)
{
    Heading heading = {{0, 0}, {0, 0}};
    int least = INT32_MAX;
    FOR_EACH_STONE (stone, hunt->board, hunt->prey) {
        Offset way = {point_x(stone) - point_x(move), point_y(stone) - point_y(move)};
        /* The place breaks ties, so that the order of a block's stones does not matter. */
        int distance = (way.x * way.x + way.y * way.y) * GRID_POINTS + stone;
        heading.all = (Offset){heading.all.x + way.x, heading.all.y + way.y};
        if (distance < least) {
            least = distance;
            heading.nearest = way;
        }
    }
    return heading;
}

/* The twelve points around the move, turned so that the prey lies ahead and to one side. */
static inline void wire_cells(OneHot *one_hot, const Hunt *hunt, Point move)
{
    Heading heading = heading_from(hunt, move);
    int x = heading.nearest.x, y = heading.nearest.y;
    int across = (x ? x : heading.all.x) < 0 ? -1 : 1;
    int down = (y ? y : heading.all.y) < 0 ? -STRIDE : STRIDE;
    bool level = abs(x) != abs(y) ? abs(x) > abs(y) : abs(heading.all.x) >= abs(heading.all.y);
    int ahead = level ? across : down, aside = level ? down : across;
    int far = MIN(MAX(abs(x), abs(y)), FARTHEST), near = MIN(MIN(abs(x), abs(y)), FARTHEST);
    enum { PLACES = (FARTHEST + 1) * (FARTHEST + 2) / 2 };
    one_hot_add(one_hot, far * (far + 1) / 2 + near, PLACES);
    const int steps[5] = {ahead, aside, -ahead, -aside, ahead};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int beside = cell_at(hunt, move + steps[i]);
        int jump = beside == CELL_EDGE ? CELL_EDGE : cell_at(hunt, move + 2 * steps[i]);
        one_hot_add(one_hot, beside, CELL_KINDS);
        one_hot_add(one_hot, jump, CELL_KINDS);
        one_hot_add(one_hot, cell_at(hunt, move + steps[i] + steps[i + 1]), CELL_KINDS);
    }
}

int pruning_describe(const Shortlist *shortlist, const Board *board, MoveInputs *moves)
{
    Hunt hunt = look_at_hunt(shortlist, board);
    int liberties = grade(block_liberties(board, hunt.prey), GRADES);
    OneHot one_hot = {0};
    for (int i = 0; i < shortlist->count; i++) {
        const Prospect *prospect = &shortlist->items[i];
        int traits[TRAIT_KINDS];
        for (int kind = 0; kind < TRAIT_KINDS; kind++)
            traits[kind] = prospect->traits[kind];
        one_hot = (OneHot){.next = moves[i].on};
        one_hot_add_unordered(&one_hot, traits, TRAIT_KINDS, TRAIT_COUNT);
        wire_cells(&one_hot, &hunt, prospect->point);
        one_hot_add(&one_hot, liberties * GRADES + grade(hunt.weakest_guard, GRADES),
                    GRADES * GRADES);
        one_hot_add(&one_hot,
                    grade(block_size(board, hunt.prey), GRADES) * 3 + MIN(hunt.weak_guards, 2),
                    GRADES * 3);
        one_hot_add(&one_hot, liberties * 8 + grade(hunt.room, 8), GRADES * 8);
        one_hot_add(&one_hot, grade(prospect->bonus, 10), 10);
        one_hot_add(&one_hot, grade((hunt.best_score - prospect->score) / 4, 10), 10);
    }
    return one_hot.inputs;
}

int score_of_output(float output)
{
    const float most = 100; /* bits, so that no weights can overflow a priority */
    return (int)((MIN(MAX(output, -most), most) + most) * SCORE_A_BIT + 0.5F) -
           (int)most * SCORE_A_BIT;
}

bool shortlist_prune(Shortlist *shortlist, const Network *network, const Board *board,
                     bool may_drop)
{
    MoveInputs moves[MAX_BOARD_AREA];
    NetworkTrace trace;
    int count = shortlist->count, best = INT16_MIN;
    pruning_describe(shortlist, board, moves);
    for (int i = 0; i < count; i++) {
        shortlist->items[i].score += score_of_output(network_output(network, moves[i].on, &trace));
        best = MAX(best, shortlist->items[i].score);
    }
    shortlist->count = 0;
    for (int i = 0; i < count; i++)
        if (!may_drop || best - shortlist->items[i].score <= PRUNING_MARGIN)
            shortlist->items[shortlist->count++] = shortlist->items[i];
    return shortlist->count < count;
}
