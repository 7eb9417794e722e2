#include "runtime/match/candidates.h"

#include "runtime/base/map.h"
#include "runtime/match/firing.h"

enum { FIRST_BUCKETS = 1024 };

/* How many of a pattern's `overrides` are in force. */
static size_t loser_count(const PatternTable *table, size_t pattern)
{
    const Pattern *winner = &table->patterns[pattern];
    return winner->flags & PATTERN_REPLACED ? 0 : list_count(table, winner->overrides);
}

static uint32_t loser_of(const PatternTable *table, size_t pattern, size_t index)
{
    return list_item(table, table->patterns[pattern].overrides, index);
}

/* Turns the lists of `overrides` round, by a counting sort. */
static bool list_winners(Candidates *candidates)
{
    const PatternTable *table = &candidates->set->table;
    uint32_t *first = candidates->first_winner;
    for (size_t i = 0; i < table->pattern_count; i++)
        for (size_t j = 0; j < loser_count(table, i); j++)
            first[loser_of(table, i, j)]++;
    for (size_t i = 0; i < table->pattern_count; i++)
        first[i + 1] += first[i];
    candidates->winners = calloc((size_t)first[table->pattern_count] + 1, sizeof(uint32_t));
    if (!candidates->winners)
        return false;
    for (uint32_t i = 0; i < table->pattern_count; i++) {
        candidates->is_needed[i] = candidates->wanted[i];
        for (size_t j = 0; j < loser_count(table, i); j++) {
            candidates->winners[--first[loser_of(table, i, j)]] = i;
            candidates->is_needed[i] |= candidates->wanted[loser_of(table, i, j)];
        }
    }
    return true;
}

Candidates *candidates_new(const PatternSet *set, const bool *wanted, uint32_t source)
{
    Candidates *candidates = malloc(sizeof *candidates);
    if (!candidates)
        return NULL;
    *candidates = (Candidates){
        .set = set,
        .wanted = wanted,
        .source = source,
        .is_needed = calloc(set->table.pattern_count + 1, sizeof(bool)),
        .first_winner = calloc(set->table.pattern_count + 1, sizeof(uint32_t)),
        .matcher = matcher_new(&set->automaton),
        .buckets = calloc(FIRST_BUCKETS, sizeof(uint32_t)),
        .bucket_count = FIRST_BUCKETS,
    };
    if (candidates->is_needed && candidates->first_winner && candidates->matcher &&
        candidates->buckets && list_winners(candidates))
        return candidates;
    candidates_free(candidates);
    return NULL;
}

void candidates_free(Candidates *candidates)
{
    if (!candidates)
        return;
    free(candidates->is_needed);
    free(candidates->first_winner);
    free(candidates->winners);
    matcher_free(candidates->matcher);
    VECTOR_FREE(&candidates->states);
    VECTOR_FREE(&candidates->details);
    VECTOR_FREE(&candidates->unsettled);
    VECTOR_FREE(&candidates->unreported);
    free(candidates->buckets);
    free(candidates);
}

static void mark(Marks *marks, uint32_t index)
{
    marks->items[index / 64] |= (uint64_t)1 << index % 64;
}

/* Clears the first mark in or after `*word`, and gives its index. False if there is none. */
static inline bool take_mark(Marks *marks, size_t *word, uint32_t *index)
{
    for (; *word < marks->count; ++*word) {
        uint64_t bits = marks->items[*word];
        if (bits) {
            marks->items[*word] = bits & (bits - 1);
            *index = (uint32_t)(*word * 64) + (uint32_t)__builtin_ctzll(bits);
            return true;
        }
    }
    return false;
}

static void set_found(Candidates *candidates, uint32_t index, bool is_found)
{
    CandidateState *state = &candidates->states.items[index];
    if (state->is_found == is_found)
        return;
    state->is_found = is_found;
    candidates->found_count = is_found ? candidates->found_count + 1 : candidates->found_count - 1;
    mark(&candidates->unreported, index);
}

static uint32_t pattern_of(const Candidates *candidates, Hit hit)
{
    return candidates->set->table.diagrams[hit_picture(hit)].pattern;
}

static uint32_t *bucket_of(const Candidates *candidates, uint32_t pattern, uint64_t place)
{
    uint64_t key = (place + ((uint64_t)pattern << 16)) * 0x9e3779b97f4a7c15U;
    return &candidates->buckets[key >> 32 & (candidates->bucket_count - 1)];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_IN_BUCKET(index, candidates, pattern, place)                                      \
    for (uint32_t index = *bucket_of(candidates, pattern, place); index--;                         \
         index = (candidates)->details.items[index].next)
/* NOLINTEND(bugprone-macro-parentheses) */

static uint32_t *own_bucket(const Candidates *candidates, const Candidate *candidate)
{
    return bucket_of(candidates, pattern_of(candidates, candidate->hit), candidate->place);
}

static void link_in(Candidates *candidates, uint32_t *list, uint32_t index)
{
    candidates->details.items[index].next = *list;
    *list = index + 1;
}

static void release(Candidates *candidates, uint32_t index)
{
    Candidate *candidate = &candidates->details.items[index];
    uint32_t *link = own_bucket(candidates, candidate);
    while (*link != index + 1)
        link = &candidates->details.items[*link - 1].next;
    *link = candidate->next;
    candidates->states.items[index] = (CandidateState){0};
    link_in(candidates, &candidates->first_free, index);
}

static bool add_free_place(Candidates *candidates)
{
    if (!VECTOR_RESERVE(&candidates->states, 1) || !VECTOR_RESERVE(&candidates->details, 1))
        return false;
    uint32_t count = (uint32_t)candidates->states.count;
    if ((candidates->unsettled.count <= count / 64 && !VECTOR_PUSH(&candidates->unsettled, 0)) ||
        (candidates->unreported.count <= count / 64 && !VECTOR_PUSH(&candidates->unreported, 0)))
        return false;
    if (2 * (size_t)count >= candidates->bucket_count) {
        size_t grown = MAX(4 * candidates->bucket_count, (size_t)FIRST_BUCKETS);
        uint32_t *buckets = calloc(grown, sizeof *buckets);
        if (!buckets)
            return false;
        free(candidates->buckets);
        candidates->buckets = buckets;
        candidates->bucket_count = grown;
        for (uint32_t i = 0; i < count; i++)
            link_in(candidates, own_bucket(candidates, &candidates->details.items[i]), i);
    }
    candidates->states.items[count] = (CandidateState){0};
    candidates->states.count = candidates->details.count = count + 1;
    link_in(candidates, &candidates->first_free, count);
    return true;
}

/* Those that a candidate may override must be ruled on again. */
static void unsettle_losers(Candidates *candidates, const Candidate *winner)
{
    const PatternTable *table = &candidates->set->table;
    uint32_t pattern = pattern_of(candidates, winner->hit);
    for (size_t i = 0; i < loser_count(table, pattern); i++) {
        FOR_EACH_IN_BUCKET (index, candidates, loser_of(table, pattern, i), winner->place) {
            candidates->states.items[index].is_ruled = false;
            mark(&candidates->unsettled, index);
        }
    }
}

/* For one that fits. */
static void forget_answer(Candidates *candidates, uint32_t index)
{
    CandidateState *state = &candidates->states.items[index];
    const Candidate *candidate = &candidates->details.items[index];
    *state = (CandidateState){
        .fits = true,
        .is_open = candidates->wanted[pattern_of(candidates, candidate->hit)],
        .is_found = state->is_found,
        .is_reported = state->is_reported,
    };
    mark(&candidates->unsettled, index);
    unsettle_losers(candidates, candidate);
}

static void withdraw(Candidates *candidates, uint32_t index)
{
    CandidateState *state = &candidates->states.items[index];
    set_found(candidates, index, false);
    if (state->holds)
        unsettle_losers(candidates, &candidates->details.items[index]);
    if (state->is_reported)
        *state = (CandidateState){.is_reported = true};
    else
        release(candidates, index);
}

static uint64_t place_of(const Match *match, BoardSize size)
{
    if (match->at)
        return (uint64_t)match->at << 2 | match->placement.color;
    PointSet points = match_points(match, size, 0);
    return hash_bytes(&points, sizeof points, match->placement.color);
}

/* Takes in that a hit now fits, or no longer does. */
static bool note_hit(Candidates *candidates, Hit hit, bool fits)
{
    const PatternTable *table = &candidates->set->table;
    uint32_t pattern = pattern_of(candidates, hit);
    if (!candidates->is_needed[pattern])
        return true;
    Match match = {table, &table->patterns[pattern], candidates->source, hit_picture(hit),
                   .placement = hit_placement(&candidates->set->automaton, hit)};
    match.at = diagram_move(table, match.diagram, match.placement, candidates->seen.size);
    uint64_t place = place_of(&match, candidates->seen.size);
    FOR_EACH_IN_BUCKET (index, candidates, pattern, place) {
        const Candidate *known = &candidates->details.items[index];
        if (known->hit.shape == hit.shape && known->hit.anchor == hit.anchor &&
            known->hit.color == hit.color && known->place == place) {
            (fits ? forget_answer : withdraw)(candidates, index);
            return true;
        }
    }
    if (!fits)
        return true;
    if (!candidates->first_free && !add_free_place(candidates))
        return false;
    uint32_t index = candidates->first_free - 1;
    Candidate *candidate = &candidates->details.items[index];
    candidates->first_free = candidate->next;
    candidate->match = match;
    candidate->hit = hit;
    candidate->place = place;
    link_in(candidates, bucket_of(candidates, pattern, place), index);
    forget_answer(candidates, index);
    return true;
}

static bool note_hits(Candidates *candidates, const Hits *hits, bool fit)
{
    for (size_t i = 0; i < hits->count; i++)
        if (!note_hit(candidates, hits->items[i], fit))
            return false;
    return true;
}

static bool start_afresh(Candidates *candidates)
{
    for (uint32_t i = 0; i < candidates->states.count; i++)
        if (candidates->states.items[i].fits)
            withdraw(candidates, i);
    Hits hits = {0};
    bool ok = matcher_hits(candidates->matcher, &hits) && note_hits(candidates, &hits, true);
    VECTOR_FREE(&hits);
    return ok;
}

static inline uint64_t band(const PointSet *points, int first, int last)
{
    uint32_t columns = 0;
#pragma GCC unroll 16
    for (int row = first; row <= last; row++)
        columns |= points->rows[row];
    return columns;
}

static Outline outline_of(const PointSet *points)
{
    return (Outline){band(points, 0, 5) << 32 | band(points, 6, 10),
                     band(points, 11, 14) << 32 | band(points, 15, SET_ROWS - 1)};
}

/* A batch at a time, so that the look at the outlines needs no branch. */
static void forget_disturbed(Candidates *candidates, const PointSet *disturbed)
{
    enum { BATCH = 256 };
    Outline outline = outline_of(disturbed);
    const CandidateState *states = candidates->states.items;
    uint32_t total = (uint32_t)candidates->states.count;
    uint32_t near[BATCH] = {0};
    for (uint32_t first = 0; first < total; first += BATCH) {
        size_t count = 0;
        for (uint32_t i = first, end = MIN(first + BATCH, total); i < end; i++) {
            near[count] = i;
            count += ((states[i].depends.upper & outline.upper) |
                      (states[i].depends.lower & outline.lower)) != 0;
        }
        for (size_t i = 0; i < count; i++)
            if (sets_meet(&candidates->details.items[near[i]].depends, disturbed))
                forget_answer(candidates, near[i]);
    }
}

bool candidates_follow(Candidates *candidates, const Board *board)
{
    bool goes_on = candidates->is_in_step && candidates->seen.size.width == board->size.width &&
                   candidates->seen.size.height == board->size.height;
    PointSet disturbed = points_disturbed(&candidates->seen, board);
    const HitChanges *changes = matcher_follow(candidates->matcher, board);
    candidates->is_in_step =
        changes && (goes_on ? note_hits(candidates, &changes->vanished, false) &&
                                  note_hits(candidates, &changes->appeared, true)
                            : start_afresh(candidates));
    forget_disturbed(candidates, &disturbed);
    return candidates->is_in_step;
}

bool candidates_count_hits(Candidates *candidates, const Board *board, size_t *count)
{
    candidates->is_in_step = false;
    if (!matcher_follow(candidates->matcher, board))
        return false;
    *count += matcher_count(candidates->matcher);
    return true;
}

static bool holds(Candidates *candidates, uint32_t index, const ConditionContext *context)
{
    CandidateState *state = &candidates->states.items[index];
    if (state->is_asked)
        return state->holds;
    Candidate *candidate = &candidates->details.items[index];
    const Match *match = &candidate->match;
    state->is_asked = state->holds = true;
    if (match->pattern->condition) {
        state->holds = condition_track(match->table, match->diagram, match->placement, context,
                                       &candidate->depends) == TRUTH_TRUE;
        state->depends = outline_of(&candidate->depends);
    }
    state->is_open &= state->holds;
    return state->holds;
}

static bool is_overridden(Candidates *candidates, const Candidate *loser,
                          const ConditionContext *context)
{
    const uint32_t *range = &candidates->first_winner[pattern_of(candidates, loser->hit)];
    for (uint32_t i = range[0]; i < range[1]; i++) {
        uint32_t winner = candidates->winners[i];
        FOR_EACH_IN_BUCKET (index, candidates, winner, loser->place) {
            const Candidate *rival = &candidates->details.items[index];
            if (candidates->states.items[index].fits &&
                pattern_of(candidates, rival->hit) == winner &&
                matches_coincide(&rival->match, &loser->match, candidates->seen.size) &&
                holds(candidates, index, context))
                return true;
        }
    }
    return false;
}

static bool fires(Candidates *candidates, uint32_t index, const ConditionContext *context)
{
    if (!holds(candidates, index, context))
        return false;
    CandidateState *state = &candidates->states.items[index];
    const Candidate *candidate = &candidates->details.items[index];
    if (!(candidate->match.pattern->flags & PATTERN_OVERRIDDEN))
        return true;
    if (!state->is_ruled)
        state->is_overridden = is_overridden(candidates, candidate, context);
    state->is_ruled = true;
    return !state->is_overridden && !foreign_overrider(&candidate->match, context);
}

void candidates_search(Candidates *candidates, const ConditionContext *context, CandidateTest *test,
                       const void *argument)
{
    /* Overrides from another table are not kept, so then none stays settled. */
    if (test || !candidates->found_all || candidates->set->table.foreign)
        for (uint32_t i = 0; i < candidates->states.count; i++)
            if (candidates->states.items[i].is_open)
                mark(&candidates->unsettled, i);
    candidates->found_all = !test;
    uint32_t index = 0;
    for (size_t word = 0; take_mark(&candidates->unsettled, &word, &index);) {
        const Match *match = &candidates->details.items[index].match;
        set_found(candidates, index,
                  candidates->states.items[index].is_open &&
                      (!test || test(argument, match, candidates->seen.size)) &&
                      fires(candidates, index, context));
    }
}

void candidates_list(const Candidates *candidates, Matches *matches)
{
    for (uint32_t i = 0; i < candidates->states.count; i++)
        if (candidates->states.items[i].is_found)
            matches->items[matches->count++] = candidates->details.items[i].match;
}

void candidates_report(Candidates *candidates, Matches *appeared, Matches *vanished)
{
    uint32_t i = 0;
    for (size_t word = 0; take_mark(&candidates->unreported, &word, &i);) {
        CandidateState *state = &candidates->states.items[i];
        if (state->is_found == state->is_reported)
            continue;
        Matches *list = state->is_found ? appeared : vanished;
        list->items[list->count++] = candidates->details.items[i].match;
        state->is_reported = state->is_found;
        if (!state->fits)
            release(candidates, i);
    }
}
