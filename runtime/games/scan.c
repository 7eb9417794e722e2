#include "runtime/games/scan.h"

#include <string.h>

#include "runtime/network/lanes.h"

enum {
    MOST_LANES = MOST_SYMMETRIES,
    LARGEST_AREA = 63,
    /* A lane of a window holds twice its number of mismatches, and SEEN if it must not be counted:
     * the picture showed before the last change too. So a hit that awaits its continuation is 0. */
    SEEN = 1,
    UNREACHABLE = 128,  /* which the cells of LARGEST_AREA cannot bring to 0 */
    MOVERS = WHITE + 1, /* who continues a hit; EMPTY for nobody */
};

/* A lane for each symmetry. */
typedef uint8_t Counts __attribute__((vector_size(MOST_LANES)));

/* The symmetries of one picture that have one width. A window is one place of their rectangle. */
typedef struct {
    const Symmetry *lanes[MOST_LANES];
    int area;
    int across; /* windows in a row, those that hang over the edge included */
    size_t windows;
    Counts changes[2][2][LARGEST_AREA]; /* [removal][White][cell, from the last] */
    int steps[LARGEST_AREA]; /* from the first window that covers a point to the others */
    Counts wanted[MOVERS];   /* all ones in the lanes whose hits count, if he continues them */
    Counts *start, *now;
    uint64_t *changed_at; /* on the clock, which goes on from game to game */
    uint64_t clock;
    /* Hits by [mover][cell, from the last][after a tenuki]: the latest few, and all that are not
     * handed over. */
    Counts recent[MOVERS][LARGEST_AREA][2];
    uint32_t totals[MOVERS][LARGEST_AREA][2][MOST_LANES];
} Frame;

struct GameScan {
    const Query *query;
    const Symmetries *symmetries;
    BoardSize size;
    Arena arena;
    VECTOR(Frame *) frames;
};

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

static void add_lane(Frame *frame, const Query *query, const Symmetry *symmetry)
{
    int lane = lane_of(symmetry), width = symmetry->turned.width;
    frame->lanes[lane] = symmetry;
    for (Color mover = EMPTY; mover <= WHITE; mover++)
        frame->wanted[mover][lane] =
            query_wants_next(query, symmetry->color, mover) ? UINT8_MAX : 0;
    for (int i = 0; i < frame->area; i++) {
        frame->steps[i] = i / width * frame->across + i % width;
        for (Color color = BLACK; color <= WHITE; color++) {
            int change = 2 * mismatch_on_adding(symmetry->cells[frame->area - 1 - i], color);
            frame->changes[0][color == WHITE][i][lane] = (uint8_t)change;
            frame->changes[1][color == WHITE][i][lane] = (uint8_t)-change;
        }
    }
}

static bool add_frame(GameScan *scan, const Symmetry *first, const SymmetryPlaces *places)
{
    Frame *frame = ARENA_NEW(&scan->arena, Frame, 1);
    if (!frame || !VECTOR_PUSH(&scan->frames, frame))
        return false;
    int width = first->turned.width, height = first->turned.height;
    frame->area = width * height;
    frame->across = scan->size.width + width - 1;
    frame->windows = (size_t)frame->across * ((size_t)scan->size.height + (size_t)height - 1);
    frame->start = ARENA_NEW(&scan->arena, Counts, frame->windows);
    frame->now = ARENA_NEW(&scan->arena, Counts, frame->windows);
    frame->changed_at = ARENA_NEW(&scan->arena, uint64_t, frame->windows);
    if (!frame->start || !frame->now || !frame->changed_at)
        return false;
    for (const Symmetry *symmetry = first; symmetry < VECTOR_END(scan->symmetries); symmetry++)
        if (share_a_frame(first, symmetry))
            add_lane(frame, scan->query, symmetry);
    memset(frame->start, UNREACHABLE, frame->windows * sizeof(Counts));
    for (const SymmetryPlace *place = places->items; place < VECTOR_END(places); place++) {
        int window = (place->corner.y + height - 1) * frame->across + place->corner.x + width - 1;
        if (share_a_frame(first, place->symmetry))
            frame->start[window][lane_of(place->symmetry)] =
                (uint8_t)(2 * place->stones + (query_wants_move(scan->query, 0) ? 0 : SEEN));
    }
    memcpy(frame->now, frame->start, frame->windows * sizeof(Counts));
    return true;
}

GameScan *scan_new(const Query *query, const Symmetries *symmetries, const SymmetryPlaces *places,
                   BoardSize size)
{
    GameScan *scan = calloc(1, sizeof *scan);
    if (!scan)
        return NULL;
    *scan = (GameScan){query, symmetries, .size = size};
    for (const Symmetry *symmetry = symmetries->items; symmetry < VECTOR_END(symmetries);
         symmetry++) {
        if (begins_a_frame(symmetries, symmetry) && !add_frame(scan, symmetry, places)) {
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

/* One frame's way through one game. */
typedef struct {
    Frame *frame;
    BoardSize size;
    uint64_t at_once; /* a hit in a window that has changed since then is continued at once */
    uint8_t unwanted; /* SEEN if the hits of this move do not count */
    int room;         /* how many more can be added to a count of `recent` */
    Counts any;
} Pass;

static inline __attribute__((always_inline)) void add_up_recent(Pass *pass)
{
    Frame *frame = pass->frame;
    for (Color mover = EMPTY; mover <= WHITE; mover++) {
        for (int i = 0; i < 2 * frame->area; i++) {
            Counts counts = frame->recent[mover][i / 2][i % 2] & frame->wanted[mover];
            uint8_t lanes[MOST_LANES];
            memcpy(lanes, &counts, sizeof lanes);
            uint32_t *totals = frame->totals[mover][i / 2][i % 2];
            for (int lane = 0; lane < MOST_LANES; lane++)
                totals[lane] += lanes[lane];
            frame->recent[mover][i / 2][i % 2] = (Counts){0};
            pass->any |= counts;
        }
    }
    pass->room = UINT8_MAX;
}

typedef enum { COUNT = 1, APPLY = 2 } Duty;

/* Goes over the windows that cover the event's point. */
static inline __attribute__((always_inline)) void touch(Pass *pass, GameEvent event,
                                                        unsigned duties)
{
    Frame *frame = pass->frame;
    if (!size_holds(pass->size, event_x(event), event_y(event)))
        return;
    if (duties & COUNT && pass->room-- == 0) {
        add_up_recent(pass);
        pass->room--;
    }
    int first = event_y(event) * frame->across + event_x(event);
    const Counts *changes =
        frame->changes[(event & EVENT_REMOVAL) != 0][(event & EVENT_WHITE) != 0];
    Counts(*recent)[2] = frame->recent[event_mover(event)];
    Counts *windows = frame->now + first, unwanted = (Counts){0} + pass->unwanted;
    uint64_t *changed_at = frame->changed_at + first, at_once = pass->at_once, clock = frame->clock;
    /* These are read first. A load may have to wait for the address of every store before it. */
    uint64_t after_tenuki = 0;
#pragma GCC unroll 3
    for (int i = duties & COUNT ? frame->area - 1 : -1; i >= 0; i--) {
        after_tenuki = 2 * after_tenuki + (changed_at[frame->steps[i]] < at_once);
        changed_at[frame->steps[i]] = clock;
    }
#pragma GCC unroll 3
    for (int i = 0, area = frame->area; i < area; i++, after_tenuki /= 2) {
        int step = frame->steps[i];
        Counts window = windows[step];
        if (duties & COUNT) {
            recent[i][after_tenuki % 2] -= (Counts)(window == 0);
            window &= (uint8_t)~SEEN;
            window = (window - (Counts)(window == 0)) | unwanted;
        }
        windows[step] = duties & APPLY ? window + changes[i] : window;
    }
}

/* Counts the hits that were never continued, and makes ready for the next game. */
static inline __attribute__((always_inline)) void end_game(Pass *pass)
{
    Frame *frame = pass->frame;
    const Counts *start = frame->start;
    Counts *now = frame->now;
    for (size_t window = 0; window < frame->windows;) {
        Counts left = {0};
#pragma GCC unroll 4
        for (size_t end = MIN(window + UINT8_MAX, frame->windows); window < end; window++) {
            left -= (Counts)(now[window] == 0);
            now[window] = start[window];
        }
        left &= frame->wanted[EMPTY];
        pass->any |= left;
        for (int lane = 0; lane < MOST_LANES; lane++)
            frame->totals[EMPTY][0][0][lane] += left[lane];
    }
    add_up_recent(pass);
}

/* Of a move with its captures, or of the opening set-up, only the position after all counts. */
VECTORISED static bool scan_frame(const GameScan *scan, Frame *frame, GameEvents events)
{
    Pass pass = {frame, scan->size, .room = UINT8_MAX};
    int move_number = 0;
    for (size_t at = 0, end = 0; at < events.count; at = end) {
        for (end = at + 1; end < events.count && !(events.items[end] & EVENT_MOVE);)
            end++;
        move_number += (events.items[at] & EVENT_MOVE) != 0;
        pass.at_once = move_number > 1 ? frame->clock : 0;
        pass.unwanted = query_wants_move(scan->query, move_number) ? 0 : SEEN;
        frame->clock++;
        if (end == at + 1 && move_number) {
            touch(&pass, events.items[at], COUNT | APPLY);
            continue;
        }
        for (size_t i = at; move_number && i < end; i++)
            touch(&pass, events.items[i], COUNT);
        for (size_t i = at; i < end; i++)
            touch(&pass, events.items[i], APPLY);
    }
    end_game(&pass);
    uint8_t any = 0;
    for (int lane = 0; lane < MOST_LANES; lane++)
        any |= pass.any[lane];
    return any != 0;
}

static void hand_over(Frame *frame, Color winner, Outcomes *outcomes)
{
    for (int lane = 0; lane < MOST_LANES; lane++) {
        for (Color mover = EMPTY; frame->lanes[lane] && mover <= WHITE; mover++) {
            for (int i = 0; i < 2 * frame->area; i++) {
                uint32_t *total = &frame->totals[mover][i / 2][i % 2][lane];
                HitKind kind = {frame->lanes[lane], mover, frame->area - 1 - i / 2, i % 2};
                if (*total)
                    outcomes_add(outcomes, kind, winner, *total);
                *total = 0;
            }
        }
    }
}

static int by_number(const void *left, const void *right)
{
    return COMPARE(*(const uint32_t *)left, *(const uint32_t *)right);
}

/* Games with one year and winner are taken together, and their totals handed over once. */
bool scan_block(GameScan *scan, const GameBlock *block, const uint8_t *wanted, OutcomeTable *table,
                uint8_t *has_hit)
{
    uint32_t order[BLOCK_GAMES];
    size_t count = 0;
    for (uint32_t game = 0; game < block->game_count; game++) {
        const GameEntry *entry = block_entry(block, game);
        order[count] = (year_of(entry) * 4 + entry->winner % 4U) * BLOCK_GAMES + game;
        count += wanted[game] != 0;
    }
    qsort(order, count, sizeof *order, by_number);
    for (size_t at = 0; at < count; at++) {
        size_t game = order[at] % BLOCK_GAMES;
        for (size_t i = 0; i < scan->frames.count; i++)
            has_hit[game] |= scan_frame(scan, scan->frames.items[i], block_events(block, game));
        if (at + 1 < count && order[at + 1] / BLOCK_GAMES == order[at] / BLOCK_GAMES)
            continue;
        const GameEntry *entry = block_entry(block, game);
        Outcomes *outcomes = outcomes_of_year(table, scan->symmetries, entry);
        if (!outcomes)
            return false;
        for (size_t i = 0; i < scan->frames.count; i++)
            hand_over(scan->frames.items[i], (Color)entry->winner, outcomes);
    }
    return true;
}
