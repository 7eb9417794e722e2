#include "runtime/games/sweep.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    MOST_LANES = MOST_VARIANTS,
    LARGEST_AREA = 100,
    UNREACHABLE = 128, /* a count that the cells of LARGEST_AREA cannot bring to 0 */
};

/* A lane for each variant. */
typedef uint8_t Counts __attribute__((vector_size(MOST_LANES)));

/* One place of a rectangle on the board. */
typedef struct {
    Counts mismatches;
    uint16_t showing; /* lanes with no mismatch */
    uint16_t waiting; /* lanes whose hit waits for its continuation */
    int since;        /* the move of those hits */
} Window;

typedef struct {
    const Site *lanes[MOST_LANES];
} WindowSites;

/* The variants of one picture that have one width. */
typedef struct {
    int width, height;
    int across; /* windows in a row, those that hang over the edge included */
    size_t windows;
    Counts changes[2][2][LARGEST_AREA]; /* [removal][White][cell, from the last] */
    int steps[LARGEST_AREA]; /* from the first window that covers a point to the others */
    Window *start, *now;
    WindowSites *sites;
} Frame;

struct Sweep {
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

static bool share_a_frame(const Variant *a, const Variant *b)
{
    return a->source == b->source && a->turned.width == b->turned.width;
}

static bool begins_a_frame(const Variants *variants, const Variant *variant)
{
    for (const Variant *earlier = variants->items; earlier < variant; earlier++)
        if (share_a_frame(earlier, variant))
            return false;
    return true;
}

size_t sweep_cost(const Variants *variants)
{
    size_t cost = 0;
    for (const Variant *variant = variants->items; variant < VECTOR_END(variants); variant++) {
        int area = variant->turned.width * variant->turned.height;
        if (area > LARGEST_AREA || variant->source->table || variant->source->move_count)
            return 0;
        cost += begins_a_frame(variants, variant) ? (size_t)area : 0;
    }
    return cost;
}

static int lane_of(const Variant *variant)
{
    return (variant->color == WHITE ? ORIENTATIONS : 0) + variant->orientation;
}

static void add_changes(Frame *frame, const Variant *variant)
{
    int area = frame->width * frame->height;
    for (int i = 0; i < area; i++) {
        frame->steps[i] = i / frame->width * frame->across + i % frame->width;
        for (Color color = BLACK; color <= WHITE; color++) {
            int change = mismatch_on_adding(variant->cells[area - 1 - i], color);
            frame->changes[0][color == WHITE][i][lane_of(variant)] = (uint8_t)change;
            frame->changes[1][color == WHITE][i][lane_of(variant)] = (uint8_t)-change;
        }
    }
}

static bool add_frame(Sweep *sweep, const Variant *first, const Variants *variants,
                      const Sites *sites)
{
    Frame *frame = ARENA_NEW(&sweep->arena, Frame, 1);
    if (!frame || !VECTOR_PUSH(&sweep->frames, frame))
        return false;
    frame->width = first->turned.width;
    frame->height = first->turned.height;
    frame->across = sweep->size.width + frame->width - 1;
    frame->windows =
        (size_t)frame->across * ((size_t)sweep->size.height + (size_t)frame->height - 1);
    frame->start = ARENA_NEW(&sweep->arena, Window, frame->windows);
    frame->now = ARENA_NEW(&sweep->arena, Window, frame->windows);
    frame->sites = ARENA_NEW(&sweep->arena, WindowSites, frame->windows);
    if (!frame->start || !frame->now || !frame->sites)
        return false;
    for (const Variant *variant = first; variant < VECTOR_END(variants); variant++)
        if (share_a_frame(first, variant))
            add_changes(frame, variant);
    for (size_t i = 0; i < frame->windows; i++)
        memset(&frame->start[i].mismatches, UNREACHABLE, sizeof(Counts));
    for (const Site *site = sites->items; site < VECTOR_END(sites); site++) {
        if (!share_a_frame(first, site->variant))
            continue;
        int index = (site->corner.y + frame->height - 1) * frame->across + site->corner.x +
                    frame->width - 1;
        Window *window = &frame->start[index];
        frame->sites[index].lanes[lane_of(site->variant)] = site;
        window->mismatches[lane_of(site->variant)] = (uint8_t)site->stones;
        window->showing = window->waiting = (uint16_t)zero_lanes(window->mismatches);
    }
    return true;
}

Sweep *sweep_new(const Variants *variants, const Sites *sites, BoardSize size)
{
    Sweep *sweep = calloc(1, sizeof *sweep);
    if (!sweep)
        return NULL;
    sweep->size = size;
    for (const Variant *variant = variants->items; variant < VECTOR_END(variants); variant++) {
        if (begins_a_frame(variants, variant) && !add_frame(sweep, variant, variants, sites)) {
            sweep_free(sweep);
            return NULL;
        }
    }
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    if (!sweep)
        return;
    arena_free(&sweep->arena);
    VECTOR_FREE(&sweep->frames);
    free(sweep);
}

/* A window whose hits have got their continuation. */
typedef struct {
    uint16_t window, lanes;
    SiteHit hit;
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
            /* Damaged events can bring the count of a lane that has no site to 0. */
            *added = (PlaceHit){pass->frame->sites[answer->window].lanes[__builtin_ctz(lanes)],
                                answer->hit};
            added += added->site != NULL;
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
static bool sweep_group(Pass *pass, const GameEvent *events, size_t count, int move_number)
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

static bool sweep_frame(Pass *pass, GameEvents events)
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
        else if (!sweep_group(pass, events.items + at, end - at, move_number))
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

bool sweep_game(Sweep *sweep, GameEvents events, PlaceHits *hits)
{
    Pass pass;
    pass.size = sweep->size;
    pass.hits = hits;
    pass.count = 0;
    for (size_t i = 0; i < sweep->frames.count; i++) {
        pass.frame = sweep->frames.items[i];
        if (!sweep_frame(&pass, events))
            return false;
    }
    return true;
}
