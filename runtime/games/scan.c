#include "runtime/games/scan.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    MOST_LANES = MOST_SYMMETRIES,
    LARGEST_AREA = 100,
    UNREACHABLE = 128, /* a count that the cells of LARGEST_AREA cannot bring to 0 */
};

/* A lane for each symmetry. */
typedef uint8_t Counts __attribute__((vector_size(MOST_LANES)));

/* One place of a rectangle on the board. */
typedef struct {
    Counts mismatches;
    uint16_t showing; /* lanes with no mismatch */
    uint16_t waiting; /* lanes whose hit waits for its continuation */
    int since;        /* the move of those hits */
} Window;

typedef struct {
    const SymmetryPlace *lanes[MOST_LANES];
} WindowPlaces;

/* The symmetries of one picture that have one width. */
typedef struct {
    int width, height;
    int across; /* windows in a row, those that hang over the edge included */
    size_t windows;
    Counts changes[2][2][LARGEST_AREA]; /* [removal][White][cell, from the last] */
    int steps[LARGEST_AREA]; /* from the first window that covers a point to the others */
    Window *start, *now;
    WindowPlaces *places;
} Frame;

struct GameScan {
    BoardSize size;
    Arena arena;
    VECTOR(Frame *) frames;
};

static inline unsigned zero_lanes(Counts counts)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8((__m128i)(counts == 0));
#else
    unsigned lanes = 0;
    for (int lane = 0; lane < MOST_LANES; lane++)
        lanes |= (unsigned)(counts[lane] == 0) << lane;
    return lanes;
#endif
}

static bool share_a_frame(const Symmetry *a, const Symmetry *b)
{
    return a->source == b->source && a->turned.width == b->turned.width;
}

static bool begins_a_frame(const Symmetries *symmetries, const Symmetry *symmetry)
{
    for (const Symmetry *earlier = symmetries->items; earlier < symmetry; earlier++)
        if (share_a_frame(earlier, symmetry))
            return false;
    return true;
}

size_t scan_cost(const Symmetries *symmetries)
{
    size_t cost = 0;
    for (const Symmetry *symmetry = symmetries->items; symmetry < VECTOR_END(symmetries);
         symmetry++) {
        int area = symmetry->turned.width * symmetry->turned.height;
        if (area > LARGEST_AREA || symmetry->source->table || symmetry->source->move_count)
            return 0;
        cost += begins_a_frame(symmetries, symmetry) ? (size_t)area : 0;
    }
    return cost;
}

static int lane_of(const Symmetry *symmetry)
{
    return (symmetry->color == WHITE ? ORIENTATIONS : 0) + symmetry->orientation;
}

static void add_changes(Frame *frame, const Symmetry *symmetry)
{
    int area = frame->width * frame->height;
    for (int i = 0; i < area; i++) {
        frame->steps[i] = i / frame->width * frame->across + i % frame->width;
        for (Color color = BLACK; color <= WHITE; color++) {
            int change = mismatch_on_adding(symmetry->cells[area - 1 - i], color);
            frame->changes[0][color == WHITE][i][lane_of(symmetry)] = (uint8_t)change;
            frame->changes[1][color == WHITE][i][lane_of(symmetry)] = (uint8_t)-change;
        }
    }
}

static bool add_frame(GameScan *scan, const Symmetry *first, const Symmetries *symmetries,
                      const SymmetryPlaces *places)
{
    Frame *frame = ARENA_NEW(&scan->arena, Frame, 1);
    if (!frame || !VECTOR_PUSH(&scan->frames, frame))
        return false;
    frame->width = first->turned.width;
    frame->height = first->turned.height;
    frame->across = scan->size.width + frame->width - 1;
    frame->windows =
        (size_t)frame->across * ((size_t)scan->size.height + (size_t)frame->height - 1);
    frame->start = ARENA_NEW(&scan->arena, Window, frame->windows);
    frame->now = ARENA_NEW(&scan->arena, Window, frame->windows);
    frame->places = ARENA_NEW(&scan->arena, WindowPlaces, frame->windows);
    if (!frame->start || !frame->now || !frame->places)
        return false;
    for (const Symmetry *symmetry = first; symmetry < VECTOR_END(symmetries); symmetry++)
        if (share_a_frame(first, symmetry))
            add_changes(frame, symmetry);
    for (size_t i = 0; i < frame->windows; i++)
        memset(&frame->start[i].mismatches, UNREACHABLE, sizeof(Counts));
    for (const SymmetryPlace *place = places->items; place < VECTOR_END(places); place++) {
        if (!share_a_frame(first, place->symmetry))
            continue;
        int index = (place->corner.y + frame->height - 1) * frame->across + place->corner.x +
                    frame->width - 1;
        Window *window = &frame->start[index];
        frame->places[index].lanes[lane_of(place->symmetry)] = place;
        window->mismatches[lane_of(place->symmetry)] = (uint8_t)place->stones;
        window->showing = window->waiting = (uint16_t)zero_lanes(window->mismatches);
    }
    return true;
}

GameScan *scan_new(const Symmetries *symmetries, const SymmetryPlaces *places, BoardSize size)
{
    GameScan *scan = calloc(1, sizeof *scan);
    if (!scan)
        return NULL;
    scan->size = size;
    for (const Symmetry *symmetry = symmetries->items; symmetry < VECTOR_END(symmetries);
         symmetry++) {
        if (begins_a_frame(symmetries, symmetry) &&
            !add_frame(scan, symmetry, symmetries, places)) {
            scan_free(scan);
            return NULL;
        }
    }
    return scan;
}

void scan_free(GameScan *scan)
{
    if (!scan)
        return;
    arena_free(&scan->arena);
    VECTOR_FREE(&scan->frames);
    free(scan);
}

/* A window whose hits have got their continuation. */
typedef struct {
    uint16_t window, lanes;
    LocalHit hit;
} Answer;

/* Answers are noted without a branch, and turned into hits a batch at a time. */
enum { ANSWER_BATCH = 256 };

typedef struct {
    Frame *frame;
    BoardSize size;
    PlaceHits *hits;
    size_t count;
    Answer answers[ANSWER_BATCH + LARGEST_AREA];
} Pass;

static bool flush_answers(Pass *pass)
{
    PlaceHits *hits = pass->hits;
    if (!VECTOR_RESERVE(hits, pass->count * MOST_LANES))
        return false;
    PlaceHit *added = VECTOR_END(hits);
    for (const Answer *answer = pass->answers; answer < pass->answers + pass->count; answer++) {
        for (unsigned lanes = answer->lanes; lanes; lanes &= lanes - 1) {
            /* Damaged events can bring the count of a lane that has no place to 0. */
            *added = (PlaceHit){pass->frame->places[answer->window].lanes[__builtin_ctz(lanes)],
                                answer->hit};
            added += added->place != NULL;
        }
    }
    hits->count = (size_t)(added - hits->items);
    pass->count = 0;
    return true;
}

static inline void look(Window *window, int move_number)
{
    unsigned showing = zero_lanes(window->mismatches);
    window->waiting =
        (uint16_t)((window->waiting & showing) | (showing & ~(unsigned)window->showing));
    window->showing = (uint16_t)showing;
    window->since = move_number;
}

typedef enum { APPLY = 1, ANSWER = 2, LOOK = 4 } Duty;

/* Goes over the windows that cover the event's point. */
static inline __attribute__((always_inline)) void touch(Pass *pass, LocalEvent local,
                                                        unsigned duties)
{
    const Frame *frame = pass->frame;
    GameEvent event = local.event;
    if (!size_holds(pass->size, event_x(event), event_y(event)))
        return;
    int first = event_y(event) * frame->across + event_x(event);
    const Counts *changes =
        frame->changes[(event & EVENT_REMOVAL) != 0][(event & EVENT_WHITE) != 0];
    Answer *answer = pass->answers + pass->count;
    Window *windows = frame->now;
    for (int i = 0, area = frame->width * frame->height; i < area; i++) {
        int index = first + frame->steps[i];
        Window window = windows[index];
        if (duties & ANSWER) {
            *answer = (Answer){(uint16_t)index, window.waiting, {window.since, local}};
            answer += window.waiting != 0;
            window.waiting = 0;
        }
        if (duties & APPLY)
            window.mismatches += changes[i];
        if (duties & LOOK)
            look(&window, local.move_number);
        windows[index] = window;
    }
    pass->count = (size_t)(answer - pass->answers);
}

/* A move with its captures, or the opening set-up: only the position after all of it counts. */
static bool scan_group(Pass *pass, const GameEvent *events, size_t count, int move_number)
{
    for (size_t i = 0; i < count; i++) {
        if (move_number)
            touch(pass, (LocalEvent){move_number, events[i]}, ANSWER | APPLY);
        else
            touch(pass, (LocalEvent){move_number, events[i]}, APPLY);
        if (pass->count >= ANSWER_BATCH && !flush_answers(pass))
            return false;
    }
    for (size_t i = 0; i < count; i++)
        touch(pass, (LocalEvent){move_number, events[i]}, LOOK);
    return true;
}

static bool scan_frame(Pass *pass, GameEvents events)
{
    const Frame *frame = pass->frame;
    memcpy(frame->now, frame->start, frame->windows * sizeof(Window));
    int move_number = 0;
    for (size_t at = 0, end = 0; at < events.count; at = end) {
        for (end = at + 1; end < events.count && !(events.items[end] & EVENT_MOVE);)
            end++;
        move_number += (events.items[at] & EVENT_MOVE) != 0;
        if (end == at + 1 && move_number)
            touch(pass, (LocalEvent){move_number, events.items[at]}, ANSWER | APPLY | LOOK);
        else if (!scan_group(pass, events.items + at, end - at, move_number))
            return false;
        if (pass->count >= ANSWER_BATCH && !flush_answers(pass))
            return false;
    }
    for (size_t i = 0; i < frame->windows; i++) {
        const Window *window = &frame->now[i];
        pass->answers[pass->count] =
            (Answer){(uint16_t)i, window->waiting, {.move_number = window->since}};
        pass->count += window->waiting != 0;
        if (pass->count >= ANSWER_BATCH && !flush_answers(pass))
            return false;
    }
    return flush_answers(pass);
}

bool scan_game(GameScan *scan, GameEvents events, PlaceHits *hits)
{
    Pass pass;
    pass.size = scan->size;
    pass.hits = hits;
    pass.count = 0;
    for (size_t i = 0; i < scan->frames.count; i++) {
        pass.frame = scan->frames.items[i];
        if (!scan_frame(&pass, events))
            return false;
    }
    return true;
}
