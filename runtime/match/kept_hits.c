#include "runtime/match/kept_hits.h"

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
static bool list_winners(KeptHits *memory)
{
    const PatternTable *table = &memory->set->table;
    uint32_t *first = memory->first_winner;
    for (size_t i = 0; i < table->pattern_count; i++)
        for (size_t j = 0; j < loser_count(table, i); j++)
            first[loser_of(table, i, j)]++;
    for (size_t i = 0; i < table->pattern_count; i++)
        first[i + 1] += first[i];
    memory->winners = calloc((size_t)first[table->pattern_count] + 1, sizeof(uint32_t));
    if (!memory->winners)
        return false;
    for (uint32_t i = 0; i < table->pattern_count; i++) {
        memory->is_needed[i] = memory->wanted[i];
        for (size_t j = 0; j < loser_count(table, i); j++) {
            memory->winners[--first[loser_of(table, i, j)]] = i;
            memory->is_needed[i] |= memory->wanted[loser_of(table, i, j)];
        }
    }
    return true;
}

KeptHits *kept_hits_new(const PatternSet *set, const bool *wanted, uint32_t source)
{
    KeptHits *memory = malloc(sizeof *memory);
    if (!memory)
        return NULL;
    *memory = (KeptHits){
        .set = set,
        .wanted = wanted,
        .source = source,
        .is_needed = calloc(set->table.pattern_count + 1, sizeof(bool)),
        .first_winner = calloc(set->table.pattern_count + 1, sizeof(uint32_t)),
        .shared = calloc(1, sizeof(SharedAnswers)),
        .matcher = matcher_new(&set->automaton),
        .buckets = calloc(FIRST_BUCKETS, sizeof(uint32_t)),
        .bucket_count = FIRST_BUCKETS,
    };
    if (memory->is_needed && memory->first_winner && memory->shared && memory->matcher &&
        memory->buckets && list_winners(memory))
        return memory;
    kept_hits_free(memory);
    return NULL;
}

void kept_hits_free(KeptHits *memory)
{
    if (!memory)
        return;
    free(memory->is_needed);
    free(memory->first_winner);
    free(memory->winners);
    free(memory->shared);
    matcher_free(memory->matcher);
    VECTOR_FREE(&memory->states);
    VECTOR_FREE(&memory->details);
    VECTOR_FREE(&memory->grounds);
    VECTOR_FREE(&memory->unsettled);
    VECTOR_FREE(&memory->unreported);
    free(memory->buckets);
    free(memory);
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

static void set_found(KeptHits *memory, uint32_t index, bool is_found)
{
    KeptHitState *state = &memory->states.items[index];
    if (state->is_found == is_found)
        return;
    state->is_found = is_found;
    memory->found_count = is_found ? memory->found_count + 1 : memory->found_count - 1;
    mark(&memory->unreported, index);
}

static uint32_t pattern_of(const KeptHits *memory, Hit hit)
{
    return memory->set->table.diagrams[hit_picture(hit)].pattern;
}

static uint32_t *bucket_of(const KeptHits *memory, uint32_t pattern, uint64_t place)
{
    uint64_t key = (place + ((uint64_t)pattern << 16)) * 0x9e3779b97f4a7c15U;
    return &memory->buckets[key >> 32 & (memory->bucket_count - 1)];
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_IN_BUCKET(index, memory, pattern, place)                                          \
    for (uint32_t index = *bucket_of(memory, pattern, place); index--;                             \
         index = (memory)->details.items[index].next)
/* NOLINTEND(bugprone-macro-parentheses) */

static uint32_t *own_bucket(const KeptHits *memory, const KeptHit *kept)
{
    return bucket_of(memory, pattern_of(memory, kept->hit), kept->place);
}

static void link_in(KeptHits *memory, uint32_t *list, uint32_t index)
{
    memory->details.items[index].next = *list;
    *list = index + 1;
}

static void release(KeptHits *memory, uint32_t index)
{
    KeptHit *kept = &memory->details.items[index];
    uint32_t *link = own_bucket(memory, kept);
    while (*link != index + 1)
        link = &memory->details.items[*link - 1].next;
    *link = kept->next;
    memory->states.items[index] = (KeptHitState){0};
    link_in(memory, &memory->first_free, index);
}

static bool add_free_place(KeptHits *memory)
{
    if (!VECTOR_RESERVE(&memory->states, 1) || !VECTOR_RESERVE(&memory->details, 1) ||
        !VECTOR_RESERVE(&memory->grounds, 1))
        return false;
    uint32_t count = (uint32_t)memory->states.count;
    if ((memory->unsettled.count <= count / 64 && !VECTOR_PUSH(&memory->unsettled, 0)) ||
        (memory->unreported.count <= count / 64 && !VECTOR_PUSH(&memory->unreported, 0)))
        return false;
    if (2 * (size_t)count >= memory->bucket_count) {
        size_t grown = MAX(4 * memory->bucket_count, (size_t)FIRST_BUCKETS);
        uint32_t *buckets = calloc(grown, sizeof *buckets);
        if (!buckets)
            return false;
        free(memory->buckets);
        memory->buckets = buckets;
        memory->bucket_count = grown;
        for (uint32_t i = 0; i < count; i++)
            link_in(memory, own_bucket(memory, &memory->details.items[i]), i);
    }
    memory->states.items[count] = (KeptHitState){0};
    memory->states.count = memory->details.count = memory->grounds.count = count + 1;
    link_in(memory, &memory->first_free, count);
    return true;
}

/* Those that a kept hit may override must be ruled on again. */
static void unsettle_losers(KeptHits *memory, const KeptHit *winner)
{
    const PatternTable *table = &memory->set->table;
    uint32_t pattern = pattern_of(memory, winner->hit);
    for (size_t i = 0; i < loser_count(table, pattern); i++) {
        FOR_EACH_IN_BUCKET (index, memory, loser_of(table, pattern, i), winner->place) {
            memory->states.items[index].is_ruled = false;
            mark(&memory->unsettled, index);
        }
    }
}

/* For one that fits. */
static void forget_answer(KeptHits *memory, uint32_t index)
{
    KeptHitState *state = &memory->states.items[index];
    const KeptHit *kept = &memory->details.items[index];
    *state = (KeptHitState){
        .fits = true,
        .has_grounds = state->has_grounds,
        .is_open = memory->wanted[pattern_of(memory, kept->hit)],
        .is_found = state->is_found,
        .is_reported = state->is_reported,
    };
    mark(&memory->unsettled, index);
    unsettle_losers(memory, kept);
}

static void withdraw(KeptHits *memory, uint32_t index)
{
    KeptHitState *state = &memory->states.items[index];
    set_found(memory, index, false);
    if (state->holds)
        unsettle_losers(memory, &memory->details.items[index]);
    if (state->is_reported)
        *state = (KeptHitState){.is_reported = true};
    else
        release(memory, index);
}

static uint64_t place_of(const Match *match, BoardSize size)
{
    if (match->at)
        return (uint64_t)match->at << 2 | match->placement.color;
    PointSet points = match_points(match, size, 0);
    return hash_bytes(&points, sizeof points, match->placement.color);
}

/* Takes in that a hit now fits, or no longer does. */
static bool note_hit(KeptHits *memory, Hit hit, bool fits)
{
    const PatternTable *table = &memory->set->table;
    uint32_t pattern = pattern_of(memory, hit);
    if (!memory->is_needed[pattern])
        return true;
    Match match = {table, &table->patterns[pattern], memory->source, hit_picture(hit),
                   .placement = hit_placement(&memory->set->automaton, hit)};
    match.at = diagram_move(table, match.diagram, match.placement, memory->seen.size);
    uint64_t place = place_of(&match, memory->seen.size);
    FOR_EACH_IN_BUCKET (index, memory, pattern, place) {
        const KeptHit *known = &memory->details.items[index];
        if (known->hit.shape == hit.shape && known->hit.anchor == hit.anchor &&
            known->hit.color == hit.color && known->place == place) {
            (fits ? forget_answer : withdraw)(memory, index);
            return true;
        }
    }
    if (!fits)
        return true;
    if (!memory->first_free && !add_free_place(memory))
        return false;
    uint32_t index = memory->first_free - 1;
    KeptHit *kept = &memory->details.items[index];
    memory->first_free = kept->next;
    kept->match = match;
    kept->hit = hit;
    kept->place = place;
    link_in(memory, bucket_of(memory, pattern, place), index);
    forget_answer(memory, index);
    return true;
}

static bool note_hits(KeptHits *memory, const Hits *hits, bool fit)
{
    for (size_t i = 0; i < hits->count; i++)
        if (!note_hit(memory, hits->items[i], fit))
            return false;
    return true;
}

static bool start_afresh(KeptHits *memory)
{
    for (uint32_t i = 0; i < memory->states.count; i++)
        if (memory->states.items[i].fits)
            withdraw(memory, i);
    Hits hits = {0};
    bool ok = matcher_hits(memory->matcher, &hits) && note_hits(memory, &hits, true);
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
static void forget_disturbed(KeptHits *memory, const PointSet *disturbed)
{
    enum { BATCH = 256 };
    Outline outline = outline_of(disturbed);
    const KeptHitState *states = memory->states.items;
    uint32_t total = (uint32_t)memory->states.count;
    uint32_t near[BATCH] = {0};
    for (uint32_t first = 0; first < total; first += BATCH) {
        size_t count = 0;
        for (uint32_t i = first, end = MIN(first + BATCH, total); i < end; i++) {
            near[count] = i;
            count += ((states[i].depends.upper & outline.upper) |
                      (states[i].depends.lower & outline.lower)) != 0;
        }
        for (size_t i = 0; i < count; i++)
            if (sets_meet(&memory->grounds.items[near[i]].depends, disturbed))
                forget_answer(memory, near[i]);
    }
}

bool kept_hits_follow(KeptHits *memory, const Board *board)
{
    bool goes_on = memory->is_in_step && memory->seen.size.width == board->size.width &&
                   memory->seen.size.height == board->size.height;
    memory->shared->position++;
    PointSet disturbed = points_disturbed(&memory->seen, board);
    const HitChanges *changes = matcher_follow(memory->matcher, board);
    memory->is_in_step = changes && (goes_on ? note_hits(memory, &changes->vanished, false) &&
                                                   note_hits(memory, &changes->appeared, true)
                                             : start_afresh(memory));
    forget_disturbed(memory, &disturbed);
    return memory->is_in_step;
}

bool kept_hits_count_hits(KeptHits *memory, const Board *board, size_t *count)
{
    memory->is_in_step = false;
    if (!matcher_follow(memory->matcher, board))
        return false;
    *count += matcher_count(memory->matcher);
    return true;
}

/* The point whose liberties make the match's condition false, if its liberty test finds one. */
static Point refusing_point(const Match *match, const Board *board)
{
    LibertyTest test = match->table->diagrams[match->diagram].liberty_test;
    Point point =
        test.refused ? placement_point(match->placement, board->size, test.x, test.y) : NO_POINT;
    return point && test.refused >> MIN(block_liberties(board, point), MANY_LIBERTIES) & 1
               ? point
               : NO_POINT;
}

static bool holds(KeptHits *memory, uint32_t index, const ConditionContext *context)
{
    KeptHitState *state = &memory->states.items[index];
    if (state->is_asked)
        return state->holds;
    const Match *match = &memory->details.items[index].match;
    state->is_asked = state->holds = true;
    if (match->pattern->condition) {
        Point refusing = refusing_point(match, context->board);
        Grounds *grounds = &memory->grounds.items[index];
        if (refusing || !state->has_grounds)
            *grounds = (Grounds){0};
        if (refusing)
            set_add(&grounds->depends, refusing);
        state->has_grounds = true;
        state->holds = !refusing && condition_holds(match->table, match->diagram, match->placement,
                                                    context, memory->shared, grounds);
        state->depends = outline_of(&grounds->depends);
    }
    state->is_open &= state->holds;
    return state->holds;
}

static bool is_overridden(KeptHits *memory, const KeptHit *loser, const ConditionContext *context)
{
    const uint32_t *range = &memory->first_winner[pattern_of(memory, loser->hit)];
    for (uint32_t i = range[0]; i < range[1]; i++) {
        uint32_t winner = memory->winners[i];
        FOR_EACH_IN_BUCKET (index, memory, winner, loser->place) {
            const KeptHit *rival = &memory->details.items[index];
            if (memory->states.items[index].fits && pattern_of(memory, rival->hit) == winner &&
                matches_coincide(&rival->match, &loser->match, memory->seen.size) &&
                holds(memory, index, context))
                return true;
        }
    }
    return false;
}

static bool fires(KeptHits *memory, uint32_t index, const ConditionContext *context)
{
    if (!holds(memory, index, context))
        return false;
    KeptHitState *state = &memory->states.items[index];
    const KeptHit *kept = &memory->details.items[index];
    if (!(kept->match.pattern->flags & PATTERN_OVERRIDDEN))
        return true;
    if (!state->is_ruled)
        state->is_overridden = is_overridden(memory, kept, context);
    state->is_ruled = true;
    return !state->is_overridden && !foreign_overrider(&kept->match, context);
}

void kept_hits_search(KeptHits *memory, const ConditionContext *context, KeptHitTest *test,
                      const void *argument)
{
    /* Overrides from another table are not kept, so then none stays settled. */
    if (test || !memory->found_all || memory->set->table.foreign)
        for (uint32_t i = 0; i < memory->states.count; i++)
            if (memory->states.items[i].is_open)
                mark(&memory->unsettled, i);
    memory->found_all = !test;
    uint32_t index = 0;
    for (size_t word = 0; take_mark(&memory->unsettled, &word, &index);) {
        const Match *match = &memory->details.items[index].match;
        set_found(memory, index,
                  memory->states.items[index].is_open &&
                      (!test || test(argument, match, memory->seen.size)) &&
                      fires(memory, index, context));
    }
}

void kept_hits_list(const KeptHits *memory, Matches *matches)
{
    for (uint32_t i = 0; i < memory->states.count; i++)
        if (memory->states.items[i].is_found)
            matches->items[matches->count++] = memory->details.items[i].match;
}

void kept_hits_report(KeptHits *memory, Matches *appeared, Matches *vanished)
{
    uint32_t i = 0;
    for (size_t word = 0; take_mark(&memory->unreported, &word, &i);) {
        KeptHitState *state = &memory->states.items[i];
        if (state->is_found == state->is_reported)
            continue;
        Matches *list = state->is_found ? appeared : vanished;
        list->items[list->count++] = memory->details.items[i].match;
        state->is_reported = state->is_found;
        if (!state->fits)
            release(memory, i);
    }
}
