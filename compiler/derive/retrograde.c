#include "compiler/derive/retrograde.h"

#include <stdlib.h>
#include <string.h>

/* A filling's facts. Liberties are counted up to two. */
enum {
    A_LIBERTIES = 3,
    B_SHIFT = 2,
    JOINED = 16,    /* `a` and `b` are one block */
    SHUT_OUT = 32,  /* `a` touches nothing but the block `b` */
    ESCAPED = 64,   /* `a` is O's, and has reached what lies beyond */
    UNSETTLED = 128 /* impossible, or stands for another filling: no move leads to it */
};

enum { REPORT_EVERY = 1 << 16 };

typedef enum { OPEN, X_WINS, O_WINS } SpaceOutcome;

size_t retrograde_memory(size_t fillings, int points)
{
    /* A third of the points are empty, on average. */
    size_t moves = 2 * fillings * (size_t)points / 3;
    return fillings * (2 + 2 * (2 + 2 * sizeof(uint32_t))) + moves * sizeof(uint32_t);
}

static unsigned count_to_two(Places places)
{
    return (unsigned)(places != 0) + (unsigned)((places & (places - 1)) != 0);
}

static uint8_t facts_of(const Layout *layout, Filling filling)
{
    Filling settled = filling;
    if (!layout_settle(layout, &settled) || settled.own != filling.own)
        return UNSETTLED;
    Places a = layout_block(layout, filling, BLOCK_A);
    Places b = layout_block(layout, filling, BLOCK_B);
    return (uint8_t)(count_to_two(layout_liberties(layout, filling, a)) |
                     count_to_two(layout_liberties(layout, filling, b)) << B_SHIFT |
                     (a == b ? JOINED : 0U) | (a & place_bit(BEYOND) ? ESCAPED : 0U) |
                     (layout_around(layout, a) & layout->free & ~(a | b) ? 0U : SHUT_OUT));
}

/* Without `sources`, counts the moves to each position. With them, files each move under the
 * position that it leads to, from the end of that one's share. */
static void note_moves(Retrograde *analysis, uint32_t number)
{
    const Layout *layout = analysis->layout;
    Filling filling = layout_filling(layout, number);
    if (!analysis->sources)
        analysis->facts[number] = facts_of(layout, filling);
    for (uint32_t own = 0; own < 2 && analysis->facts[number] != UNSETTLED; own++) {
        uint8_t count = 1;
        for (Places left = layout_empty(layout, filling); left; left &= left - 1) {
            Filling next = filling;
            if (!layout_play(layout, &next, __builtin_ctz(left), own))
                continue;
            uint32_t *start = &analysis->starts[2 * layout_number(layout, next) + !own];
            if (analysis->sources)
                analysis->sources[--*start] = 2 * number + own;
            else
                ++*start;
            count++;
        }
        analysis->moves[2 * number + own] = count;
    }
}

static bool note_all_moves(Retrograde *analysis, Error *error)
{
    for (uint32_t number = 0; number < analysis->fillings; number++) {
        if (number % REPORT_EVERY == REPORT_EVERY - 1 &&
            !progress_report(analysis->progress, "", number, analysis->fillings))
            return FAIL(error, "stopped");
        note_moves(analysis, number);
    }
    return true;
}

bool retrograde_begin(Retrograde *analysis, const Layout *layout, const Progress *progress,
                      Error *error)
{
    size_t fillings = layout_fillings(layout);
    size_t positions = 2 * fillings;
    *analysis = (Retrograde){layout,
                             progress,
                             fillings,
                             .verdicts = calloc(fillings, 1),
                             .facts = calloc(fillings, 1),
                             .moves = calloc(positions, 1),
                             .open = calloc(positions, 1),
                             .starts = calloc(positions + 1, sizeof(uint32_t)),
                             .queue = calloc(positions, sizeof(uint32_t))};
    if (!analysis->verdicts || !analysis->facts || !analysis->moves || !analysis->open ||
        !analysis->starts || !analysis->queue)
        return FAIL_MEMORY(error);
    if (!note_all_moves(analysis, error))
        return false;
    for (size_t position = 0; position < positions; position++)
        analysis->starts[position + 1] += analysis->starts[position];
    analysis->sources = malloc(((size_t)analysis->starts[positions] + 1) * sizeof(uint32_t));
    return analysis->sources ? note_all_moves(analysis, error) : FAIL_MEMORY(error);
}

void retrograde_free(Retrograde *analysis)
{
    free(analysis->verdicts);
    free(analysis->facts);
    free(analysis->moves);
    free(analysis->open);
    free(analysis->starts);
    free(analysis->sources);
    free(analysis->queue);
    *analysis = (Retrograde){0};
}

static int liberties_of(const Retrograde *analysis, unsigned facts, int block)
{
    const Layout *layout = analysis->layout;
    bool has_more = analysis->claim == CLAIM_ONE_EYE || layout->adjacent[block] & place_bit(BEYOND);
    return (int)((block == BLOCK_A ? facts : facts >> B_SHIFT) & A_LIBERTIES) +
           (has_more ? analysis->liberties : 0);
}

/* Whether the only liberty of O's lone stone `a` is the mouth of a ko. */
static bool is_held_by_ko(const Layout *layout, Filling filling)
{
    Places stone = place_bit(BLOCK_A);
    Places mouth = layout_liberties(layout, filling, stone);
    return mouth && layout_block(layout, filling, BLOCK_A) == stone &&
           !(layout_around(layout, mouth) & ~filling.other);
}

static SpaceOutcome outcome_of(const Retrograde *analysis, uint32_t position)
{
    unsigned facts = analysis->facts[position / 2];
    int x_moves = position & 1;
    int a = liberties_of(analysis, facts, BLOCK_A);
    int b = liberties_of(analysis, facts, BLOCK_B);
    switch (analysis->claim) {
    case CLAIM_EYE:
        return !x_moves && !a ? O_WINS : OPEN;
    case CLAIM_LIFE:
        return a <= !x_moves ? O_WINS : OPEN;
    case CLAIM_NO_EYE:
        return facts & SHUT_OUT ? X_WINS : OPEN;
    case CLAIM_ONE_EYE:
        return a <= x_moves ? X_WINS : OPEN;
    case CLAIM_CONNECT:
        if (facts & JOINED)
            return MAX(a, b) <= !x_moves ? O_WINS : MAX(a, b) > 1 ? X_WINS : OPEN;
        return MIN(a, b) <= !x_moves ? O_WINS : OPEN;
    default:
        if (facts & ESCAPED)
            return O_WINS;
        if (!a && !x_moves)
            return X_WINS;
        if (b <= !x_moves)
            return O_WINS;
        return a <= x_moves && !is_held_by_ko(analysis->layout,
                                              layout_filling(analysis->layout, position / 2))
                   ? X_WINS
                   : OPEN;
    }
}

static uint8_t verdict_bit(uint32_t position)
{
    return position & 1 ? WON_MOVING : WON_WAITING;
}

/* With a liberty beyond, there is one more move: to fill it, which leads to the verdicts so far. */
static SpaceOutcome outcome_by_filling(const Retrograde *analysis, uint32_t position)
{
    bool x_fills = analysis->claim == CLAIM_ONE_EYE;
    if (!analysis->liberties || (position & 1) != x_fills)
        return OPEN;
    bool x_wins = analysis->verdicts[position / 2] & verdict_bit(position ^ 1);
    return x_wins != x_fills ? OPEN : x_wins ? X_WINS : O_WINS;
}

static bool x_must_progress(Claim claim)
{
    return claim != CLAIM_EYE && claim != CLAIM_LIFE;
}

/* The side that must progress needs one move that wins, and the other must have none that holds. */
static size_t queue_endings(Retrograde *analysis)
{
    bool x_seeks = x_must_progress(analysis->claim);
    size_t count = 0;
    for (uint32_t position = 0; position < 2 * analysis->fillings; position++) {
        uint8_t *open = &analysis->open[position];
        *open = UINT8_MAX;
        if (analysis->facts[position / 2] == UNSETTLED)
            continue;
        SpaceOutcome outcome = outcome_of(analysis, position);
        outcome = outcome ? outcome : outcome_by_filling(analysis, position);
        if (!outcome) {
            *open = (position & 1) == x_seeks ? 1 : analysis->moves[position];
        } else if ((outcome == X_WINS) == x_seeks) {
            *open = 0;
            analysis->queue[count++] = position;
        }
    }
    return count;
}

static void step_back(Retrograde *analysis, uint32_t source, size_t *count)
{
    uint8_t *open = &analysis->open[source];
    if (*open && *open != UINT8_MAX && !--*open)
        analysis->queue[(*count)++] = source;
}

static uint8_t verdict_of(const Retrograde *analysis, uint32_t number)
{
    if (analysis->facts[number] == UNSETTLED) {
        Filling filling = layout_filling(analysis->layout, number);
        if (!layout_settle(analysis->layout, &filling))
            return IMPOSSIBLE;
        number = layout_number(analysis->layout, filling);
    }
    bool x_seeks = x_must_progress(analysis->claim);
    return (uint8_t)((!analysis->open[2 * number] == x_seeks ? WON_WAITING : 0) |
                     (!analysis->open[2 * number + 1] == x_seeks ? WON_MOVING : 0));
}

/* With `narrow`, X wins only where it did before. True if some verdict has changed. */
static bool solve(Retrograde *analysis, bool narrow)
{
    size_t count = queue_endings(analysis);
    for (size_t done = 0; done < count; done++) {
        uint32_t position = analysis->queue[done];
        step_back(analysis, position ^ 1, &count); /* a pass */
        for (uint32_t i = analysis->starts[position]; i < analysis->starts[position + 1]; i++)
            step_back(analysis, analysis->sources[i], &count);
    }
    bool changed = false;
    for (uint32_t number = 0; number < analysis->fillings; number++) {
        uint8_t before = analysis->verdicts[number];
        analysis->verdicts[number] = verdict_of(analysis, number) & (narrow ? before : UINT8_MAX);
        changed |= analysis->verdicts[number] != before;
    }
    return changed;
}

void retrograde_solve(Retrograde *analysis, Claim claim)
{
    analysis->claim = claim;
    analysis->liberties = 0;
    solve(analysis, false);
    /* Once one more liberty changes nothing, no number of them does. */
    for (bool changed = claim == CLAIM_ONE_EYE; changed;) {
        analysis->liberties++;
        changed = solve(analysis, true) || analysis->liberties < 2;
    }
}

void retrograde_add_liberty(Retrograde *analysis)
{
    analysis->liberties++;
    solve(analysis, false);
}

bool retrograde_move_wins(const Retrograde *analysis, Filling filling, int point)
{
    const Layout *layout = analysis->layout;
    layout_settle(layout, &filling);
    uint32_t position = 2 * layout_number(layout, filling) + 1;
    SpaceOutcome outcome = outcome_of(analysis, position);
    if (outcome == O_WINS)
        return false;
    if (outcome == X_WINS && analysis->claim == CLAIM_CAPTURE)
        return layout_around(layout, layout_block(layout, filling, BLOCK_A)) & place_bit(point);
    return layout_play(layout, &filling, point, true) &&
           analysis->verdicts[layout_number(layout, filling)] & WON_WAITING;
}
