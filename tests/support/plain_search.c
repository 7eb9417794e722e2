#include "tests/support/plain_search.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/record/replay.h"

static bool shows_somewhere(const Board *board, const Picture *picture)
{
    int reach = MAX(picture->width, picture->height);
    for (int turn = 0; turn < 2 * ORIENTATIONS; turn++)
        for (int y = -reach; y < board->size.height + reach; y++)
            for (int x = -reach; x < board->size.width + reach; x++)
                if (picture_fits(picture, (Placement){{x, y}, turn / 2, turn % 2 ? WHITE : BLACK},
                                 board))
                    return true;
    return false;
}

bool plain_game_shows(const Record *record, const Picture *picture)
{
    Replay replay;
    if (!replay_begin(&replay, record, NULL, NULL))
        abort();
    bool shows = shows_somewhere(replay.board, picture);
    while (!shows && replay.next && replay_step(&replay, NULL))
        shows = shows_somewhere(replay.board, picture);
    replay_end(&replay);
    return shows;
}

typedef struct {
    Board *board;
    Move move; /* that led to it */
} FilmFrame;

typedef VECTOR(FilmFrame) Film;

typedef struct {
    const Film *film;
    const QueryPicture *source;
    Placement placement;
    BoardSize size;
} FilmPlace;

static Point point_of(const FilmPlace *place, Offset cell)
{
    return placement_point(place->placement, place->size, cell.x, cell.y);
}

/* The next frame in which a move is played or a stone changes inside the picture; `*played` is the
 * cell of that move, or has an x of -1. */
static size_t next_change(const FilmPlace *place, size_t at, Offset *played)
{
    const Picture *picture = &place->source->picture;
    bool changed = false;
    *played = (Offset){-1, 0};
    while (!changed && ++at < place->film->count) {
        const FilmFrame *frame = &place->film->items[at];
        for (int i = 0; i < picture->width * picture->height; i++) {
            Offset cell = {i % picture->width, i / picture->width};
            Point point = point_of(place, cell);
            if (point == frame->move.point)
                *played = cell;
            changed |= point == frame->move.point ||
                       board_at(frame->board, point) != board_at(frame[-1].board, point);
        }
    }
    return at;
}

/* The frame in which the sequence ends if it starts right after frame `at`, or 0. */
static size_t sequence_end(const FilmPlace *place, size_t at)
{
    size_t start = at;
    for (int step = 0; step < place->source->move_count;) {
        QueryMove wanted = place->source->moves[step];
        Offset played;
        at = next_change(place, at, &played);
        if (played.x < 0 || (!step && at != start + 1))
            return 0;
        bool own = place->film->items[at].move.color == place->placement.color;
        unsigned accepts = picture_cell(&place->source->picture, played.x, played.y).accepts;
        if (played.x == wanted.cell.x && played.y == wanted.cell.y && own == wanted.own)
            step++;
        else if (!step || (accepts & ACCEPT_ON_BOARD) != ACCEPT_ON_BOARD)
            return 0;
    }
    return at;
}

/* The pictures that the tests give a condition have no symmetry. */
static bool place_holds(const FilmPlace *place, Board *board)
{
    const QueryPicture *source = place->source;
    return !source->table ||
           condition_evaluate(source->table, source->diagram, place->placement,
                              &(ConditionContext){board, NULL, NULL}) == TRUTH_TRUE;
}

static void add_hits_at(const FilmPlace *place, GameHits *hits)
{
    bool counted = false;
    for (size_t at = 0; at < place->film->count; at++) {
        bool shows =
            picture_fits(&place->source->picture, place->placement, place->film->items[at].board);
        size_t end = shows && place->source->move_count ? sequence_end(place, at) : at;
        bool is_hit = shows && (place->source->move_count ? end != 0 : !counted) &&
                      place_holds(place, place->film->items[at].board);
        if (is_hit) {
            Offset played;
            size_t next = next_change(place, end, &played);
            GameHit hit = {.move_number = (int)end};
            if (played.x >= 0) {
                hit.next = place->film->items[next].move;
                hit.next_number = (int)next;
            }
            if (!VECTOR_PUSH(hits, hit))
                abort();
        }
        counted = shows && (counted || is_hit);
    }
}

/* The same for two ways to turn and colour a picture that ask the same of the board. */
static uint64_t appearance(const QueryPicture *source, int orientation, Color color)
{
    Cell cells[MAX_BOARD_AREA];
    Picture turned = picture_orient(&source->picture, orientation, cells);
    for (int i = 0; i < turned.width * turned.height; i++) {
        unsigned accepts = 0;
        for (Color there = EMPTY; there <= OFF_BOARD; there++)
            accepts |= cells[i].accepts & accept_bit(there, color) ? 1U << there : 0;
        cells[i] = (Cell){(uint8_t)accepts, 0};
    }
    uint64_t hash = picture_hash(&turned, false);
    for (int i = 0; i < source->move_count; i++) {
        QueryMove move = source->moves[i];
        BoardSize size = {source->picture.width, source->picture.height};
        Move played = {move.own ? color : opponent(color),
                       point_orient(size, point_at(move.cell.x, move.cell.y), orientation)};
        hash = hash_bytes(&played, sizeof played, hash);
    }
    return hash;
}

static Film film_of(const Record *record)
{
    Film film = {0};
    Replay replay;
    Move move = {EMPTY, PASS};
    for (bool ok = replay_begin(&replay, record, NULL, NULL);; ok = replay_step(&replay, NULL)) {
        bool lost = replay.legality == MOVE_OCCUPIED || replay.legality == MOVE_OFF_BOARD;
        if (!ok || !VECTOR_PUSH(&film, (FilmFrame){board_clone(replay.board),
                                                   {move.color, lost ? PASS : move.point}}))
            abort();
        if (!replay.next)
            break;
        move = replay_next(&replay);
    }
    replay_end(&replay);
    return film;
}

void plain_game_hits(const Record *record, const Query *query, GameHits *hits)
{
    Film film = film_of(record);
    const QueryPicture *source = &query->pictures[0];
    int reach = MAX(source->picture.width, source->picture.height);
    Map seen = {0};
    for (int turn = 0; turn < 2 * ORIENTATIONS; turn++) {
        Color color = turn % 2 ? WHITE : BLACK;
        uint64_t key = appearance(source, turn / 2, color);
        if ((query->color && query->color != color) || map_find(&seen, key) ||
            !map_put(&seen, key, 0))
            continue;
        for (int y = -reach; y < record->size.height + reach; y++)
            for (int x = -reach; x < record->size.width + reach; x++)
                add_hits_at(&(FilmPlace){&film, source, {{x, y}, turn / 2, color}, record->size},
                            hits);
    }
    map_free(&seen);
    for (size_t i = 0; i < film.count; i++)
        board_free(film.items[i].board);
    VECTOR_FREE(&film);
}
