#include "compiler/games/events.h"

#include <string.h>

#include "runtime/db/games/format.h"

/* A few bytes of SGF can set a whole board up, again and again. */
enum { MOST_EVENTS = 100 * 1000 };
/* A longer game is left to the replay. */
enum { MOST_PLAIN_EVENTS = 4096 };

static void add_event(Buffer *out, GameEvent event)
{
    buffer_add(out, &event, sizeof event);
}

/* Adds what turns `stones` into the board's, and brings them up to date. */
static void add_changes(Buffer *out, PointSet stones[3], const Board *board)
{
    for (int adding = 0; adding <= 1; adding++) {
        for (Color color = BLACK; color <= WHITE; color++) {
            PointSet changed = adding ? board->points[color] : stones[color];
            set_subtract(&changed, adding ? &stones[color] : &board->points[color]);
            FOR_EACH_IN_SET (point, &changed)
                add_event(out, event_make(color, point, adding ? 0 : EVENT_REMOVAL));
        }
    }
    memcpy(stones, board->points, sizeof board->points);
}

bool events_by_replay(Replay *replay, Buffer *out, Error *error)
{
    const Board *board = replay->board;
    size_t end = out->size + MOST_EVENTS * sizeof(GameEvent);
    PointSet stones[3] = {0};
    add_changes(out, stones, board);
    while (replay->next) {
        if (out->size > end) {
            warnings_add(replay->warnings,
                         "%s: past the limit of %d stones played, set up or captured; only %d "
                         "moves can be searched",
                         replay->record->name, MOST_EVENTS, board->state.move_number);
            break;
        }
        Move move = replay_next(replay);
        int captured = board->state.captures[BLACK] + board->state.captures[WHITE];
        if (!replay_step(replay, error))
            return false;
        if (replay->legality == MOVE_OFF_BOARD || replay->legality == MOVE_OCCUPIED)
            move.point = PASS;
        add_event(out, event_make(move.color, move.point, EVENT_MOVE));
        if (move.point != PASS)
            set_add(&stones[move.color], move.point);
        if (replay->was_set_up ||
            captured != board->state.captures[BLACK] + board->state.captures[WHITE])
            add_changes(out, stones, board);
    }
    return true;
}

typedef struct {
    uint8_t colors[GRID_POINTS];
    uint8_t room[GRID_POINTS]; /* of a point on the board: its empty neighbours */
    Point lone_capture;        /* the one stone that the last move took, or NO_POINT */
    size_t count;
    GameEvent events[MOST_PLAIN_EVENTS + 1 + MAX_BOARD_AREA];
} PlainGame;

static inline void add_room(PlainGame *game, Point point, int change)
{
    FOR_EACH_NEIGHBOUR (next, point)
        game->room[next] = (uint8_t)(game->room[next] + change);
}

static void begin_plain_game(PlainGame *game, const Board *board)
{
    memcpy(game->colors, board->colors, sizeof game->colors);
    memset(game->room, 0, sizeof game->room);
    for (Point point = STRIDE; point < GRID_POINTS - STRIDE; point++)
        game->room[point] =
            (uint8_t)((game->colors[point - STRIDE] == EMPTY) + (game->colors[point - 1] == EMPTY) +
                      (game->colors[point + 1] == EMPTY) + (game->colors[point + STRIDE] == EMPTY));
    game->lone_capture = NO_POINT;
    game->count = 0;
}

/* For a stone with no room of its own. If its block has no liberty, adds the stones to `taken`. */
static bool is_surrounded(const PlainGame *game, Point start, PointSet *taken)
{
    int room = 0;
    FOR_EACH_NEIGHBOUR (next, start)
        room |= (game->colors[next] == game->colors[start]) * game->room[next];
    if (room)
        return false;
    PointSet seen = {0};
    Point stones[MAX_BOARD_AREA];
    int count = 0;
    set_add(&seen, stones[count++] = start);
    for (int i = 0; i < count; i++) {
        FOR_EACH_NEIGHBOUR (next, stones[i]) {
            if (game->colors[next] != game->colors[start] || set_has(&seen, next))
                continue;
            if (game->room[next])
                return false;
            set_add(&seen, stones[count++] = next);
        }
    }
    set_unite(taken, &seen);
    return true;
}

/* A bit for each side of the point on which a stone of that colour has no room. */
static inline unsigned cramped_sides(const PlainGame *game, Point point, Color color)
{
    unsigned sides = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Point next = point + NEIGHBOUR_STEPS[side];
        sides |= (unsigned)((game->colors[next] == color) & !game->room[next]) << side;
    }
    return sides;
}

/* False for a suicide, and for what may be a ko taken back at once. */
static bool place_stone(PlainGame *game, Move move)
{
    Color enemy = opponent(move.color);
    bool captures = false, retakes = move.point == game->lone_capture;
    game->colors[move.point] = (uint8_t)move.color;
    game->lone_capture = NO_POINT;
    add_room(game, move.point, -1);
    unsigned sides = cramped_sides(game, move.point, enemy);
    if (!sides && game->room[move.point])
        return true;
    PointSet taken = {0};
    for (; sides; sides &= sides - 1)
        captures |= is_surrounded(game, move.point + NEIGHBOUR_STEPS[__builtin_ctz(sides)], &taken);
    if (!captures)
        return game->room[move.point] || !is_surrounded(game, move.point, &taken);
    FOR_EACH_IN_SET (stone, &taken) {
        game->colors[stone] = EMPTY;
        add_room(game, stone, 1);
        game->events[game->count++] = event_make(enemy, stone, EVENT_REMOVAL);
    }
    game->lone_capture = set_count(&taken) == 1 ? set_next(&taken, NO_POINT) : NO_POINT;
    return !(retakes && game->lone_capture);
}

static bool sets_up(const RecordNode *node)
{
    for (Color color = EMPTY; node->properties && color <= WHITE; color++)
        if (node_text(node, SET_UP_NAMES[color]))
            return true;
    return false;
}

int events_of_plain_game(const Replay *replay, Buffer *out)
{
    PlainGame game;
    begin_plain_game(&game, replay->board);
    int moves = 0;
    for (const RecordNode *node = replay->next; node; node = node->child) {
        Move move = node->move;
        if (game.count >= MOST_PLAIN_EVENTS || (node != replay->next && sets_up(node)))
            return -1;
        if (!move.color)
            continue;
        moves++;
        game.events[game.count++] = event_make(move.color, move.point, EVENT_MOVE);
        if (move.point != PASS && ((unsigned)move.point >= GRID_POINTS ||
                                   game.colors[move.point] != EMPTY || !place_stone(&game, move)))
            return -1;
    }
    add_changes(out, (PointSet[3]){0}, replay->board);
    buffer_add(out, game.events, game.count * sizeof(GameEvent));
    return moves;
}
