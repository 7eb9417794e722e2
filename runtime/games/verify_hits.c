#include "runtime/games/verify_hits.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { EVENTS_AT_ONCE = EVENT_PADDING };

/* A bit for each of EVENTS_AT_ONCE events. */
typedef struct {
    unsigned inside, moves;
} EventBits;

#ifdef __SSE2__
static inline __m128i lanes_inside(__m128i events, const SymmetryPlace *place)
{
    __m128i from = _mm_set1_epi16((short)(place->from.y << EVENT_Y_SHIFT | place->from.x));
    __m128i to = _mm_set1_epi16((short)(place->to.y << EVENT_Y_SHIFT | place->to.x));
    __m128i places = _mm_and_si128(events, _mm_set1_epi16(EVENT_PLACE));
    return _mm_cmpeq_epi16(places, _mm_min_epu8(_mm_max_epu8(places, from), to));
}

static inline EventBits classify(const GameEvent *events, const SymmetryPlace *place)
{
    __m128i low = _mm_loadu_si128((const __m128i *)events);
    __m128i high = _mm_loadu_si128((const __m128i *)events + 1);
    __m128i inside = _mm_packs_epi16(lanes_inside(low, place), lanes_inside(high, place));
    /* EVENT_MOVE is the sign bit, which packing keeps. */
    return (EventBits){(unsigned)_mm_movemask_epi8(inside),
                       (unsigned)_mm_movemask_epi8(_mm_packs_epi16(low, high))};
}
#else
static inline EventBits classify(const GameEvent *events, const SymmetryPlace *place)
{
    EventBits bits = {0};
    for (int i = 0; i < EVENTS_AT_ONCE; i++) {
        int x = event_x(events[i]);
        int y = event_y(events[i]);
        bool inside =
            x >= place->from.x && x <= place->to.x && y >= place->from.y && y <= place->to.y;
        bits.inside |= (unsigned)inside << i;
        bits.moves |= (unsigned)((events[i] & EVENT_MOVE) != 0) << i;
    }
    return bits;
}
#endif

/* The builtin is a library call on processors that may lack the instruction. */
static inline int count_bits(unsigned bits)
{
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0f0f;
    return (int)((bits + (bits >> 8)) & 0x1f);
}

/* Gives the end of the list, which holds an event of 0 at the move after the last that was read. */
static LocalEvent *gather_local(LocalEvent *local, SymmetryPlace place, GameEvents events,
                                int deadline)
{
    int moves = 0;
    for (size_t at = 0; at < events.count && moves <= deadline; at += EVENTS_AT_ONCE) {
        EventBits bits = classify(events.items + at, &place);
        unsigned valid = (1U << MIN(events.count - at, (size_t)EVENTS_AT_ONCE)) - 1;
        for (unsigned inside = bits.inside & valid; inside; inside &= inside - 1) {
            int number = moves + count_bits(bits.moves & (inside ^ (inside - 1)));
            *local = (LocalEvent){number, events.items[at + (size_t)__builtin_ctz(inside)]};
            local += number <= deadline;
        }
        moves += count_bits(bits.moves & valid);
    }
    *local = (LocalEvent){MIN(moves, deadline) + 1, 0};
    return local;
}

typedef struct {
    HitVerifier *verifier;
    const SymmetryPlace *place;
    PlaceHits *hits;
    size_t showing; /* where the parts of the present one begin */
    bool failed;
} HitWalk;

static int cell_of(const SymmetryPlace *place, GameEvent event)
{
    return place_cell(place, event_x(event), event_y(event));
}

static int mismatch_change(const SymmetryPlace *place, GameEvent event)
{
    int on_adding =
        mismatch_on_adding(place->symmetry->cells[cell_of(place, event)], event_color(event));
    return event & EVENT_REMOVAL ? -on_adding : on_adding;
}

static void add_hit(HitWalk *walk, LocalHit hit, int first, int last)
{
    PlaceHit found = {walk->place, hit};
    walk->failed |=
        walk->place->symmetry->source->table
            ? !VECTOR_PUSH(&walk->verifier->showings,
                           (HitSpan){found, first, last, (uint32_t)walk->showing, false})
            : !VECTOR_PUSH(walk->hits, found);
}

static void follow_sequence(HitWalk *walk, const LocalEvent *next, const LocalEvent *end)
{
    const Symmetry *symmetry = walk->place->symmetry;
    int before = next->move_number - 1;
    int move_number = before;
    for (int step = 0; step < symmetry->source->move_count;) {
        if (!(next->event & EVENT_MOVE))
            return;
        int cell = cell_of(walk->place, next->event);
        if (cell == symmetry->sequence[step].point &&
            event_color(next->event) == symmetry->sequence[step].color)
            step++;
        else if (!step || (symmetry->cells[cell].accepts & ACCEPT_ON_BOARD) != ACCEPT_ON_BOARD)
            return;
        for (move_number = next->move_number; next < end && next->move_number == move_number;)
            next++;
    }
    walk->showing = walk->verifier->showings.count;
    add_hit(walk, (LocalHit){move_number, *next}, before, before);
}

/* The picture shows from `move_number` until the event `next`. True if that is sure to be a hit. */
static bool find_hit(HitWalk *walk, int move_number, const LocalEvent *next)
{
    int last = MIN(next->move_number - 1, walk->verifier->query->last_move);
    if (move_number > last)
        return false;
    add_hit(walk, (LocalHit){move_number, *next}, move_number, last);
    return !walk->place->symmetry->source->table;
}

bool verify_place(HitVerifier *verifier, const SymmetryPlace *place, GameEvents events,
                  int deadline, PlaceHits *hits)
{
    if (!VECTOR_RESERVE(&verifier->local, events.count + 1))
        return false;
    const LocalEvent *next = verifier->local.items;
    const LocalEvent *end = gather_local(verifier->local.items, *place, events,
                                         deadline == NEVER ? INT32_MAX - 1 : deadline);
    HitWalk walk = {verifier, place, hits, verifier->showings.count, false};
    int mismatches = place->stones;
    bool counted = false;
    for (int move_number = 0;; move_number = next->move_number) {
        for (; next < end && next->move_number == move_number; next++)
            mismatches += mismatch_change(place, next->event);
        if (mismatches) {
            counted = false;
            walk.showing = verifier->showings.count;
        } else if (place->symmetry->source->move_count) {
            follow_sequence(&walk, next, end);
        } else if (!counted) {
            counted = find_hit(&walk, move_number, next);
        }
        if (next == end)
            return !walk.failed;
    }
}

void hit_verifier_free(HitVerifier *verifier)
{
    VECTOR_FREE(&verifier->local);
    VECTOR_FREE(&verifier->showings);
}
