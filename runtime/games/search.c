#include "runtime/games/search.h"

#include <string.h>

#include "runtime/base/parallel.h"
#include "runtime/games/conditions.h"
#include "runtime/games/outcomes.h"
#include "runtime/games/prefilter.h"
#include "runtime/games/scan.h"

typedef struct {
    Candidate candidate;
    uint32_t place;
} PlacedCandidate;

typedef struct {
    HitVerifier verifier;
    ConditionAsker asker;
    VECTOR(PlacedCandidate) by_game[LANES];
    BoardSize size; /* that `places` are for */
    SymmetryPlaces places;
    GameScan *scan; /* for those places, once it is needed */
    PlaceHits hits; /* of the game in hand */
    size_t searched;
} Worker;

typedef struct {
    const Games *games;
    const Query *query;
    Symmetries symmetries;
    uint8_t *has_hit;  /* by game */
    GameHits *listing; /* if set, hits are listed here and not counted */
    bool stopped;      /* by the query's progress */
    Worker workers[MOST_THREADS];
    OutcomeTable outcomes[MOST_THREADS];
} Searching;

/* Places that lie together read the same rows of the planes, which are then still in the cache. */
static int by_place(const void *first, const void *second)
{
    const SymmetryPlace *a = first;
    const SymmetryPlace *b = second;
    return a->corner.y != b->corner.y ? COMPARE(a->corner.y, b->corner.y)
                                      : COMPARE(a->corner.x, b->corner.x);
}

static bool find_places(Worker *worker, const Symmetries *symmetries, BoardSize size)
{
    if (memcmp(&worker->size, &size, sizeof size) == 0)
        return true;
    worker->size = size;
    worker->places.count = 0;
    scan_free(worker->scan);
    worker->scan = NULL;
    for (size_t i = 0; i < symmetries->count; i++)
        if (!symmetry_places(&symmetries->items[i], size, &worker->places))
            return false;
    VECTOR_SORT(&worker->places, by_place);
    return true;
}

static bool list_hit(GameHits *hits, const GameBlock *block, size_t game,
                     const SymmetryPlace *place, LocalHit found)
{
    GameEvent next = found.next.event;
    GameHit hit = {(uint32_t)(block->first_game + game),
                   found.move_number,
                   place->symmetry->picture,
                   placement_of(place),
                   {EMPTY, NO_POINT},
                   0};
    if (next & EVENT_MOVE) {
        hit.next = (Move){event_color(next), event_point(next, block->size)};
        hit.next_number = found.next.move_number;
    }
    return VECTOR_PUSH(hits, hit);
}

static bool is_wanted_hit(const Query *query, const SymmetryPlace *place, LocalHit hit)
{
    return query_wants_move(query, hit.move_number) &&
           query_wants_next(query, place->symmetry->color, event_mover(hit.next.event));
}

static HitKind kind_of(const PlaceHit *found)
{
    LocalEvent next = found->hit.next;
    return (HitKind){found->place->symmetry, event_mover(next.event),
                     place_cell(found->place, event_x(next.event), event_y(next.event)),
                     next.move_number > found->hit.move_number + 1};
}

/* Lists or counts the worker's hits, which are of one game. */
static bool take_hits(Searching *search, int thread, const GameBlock *block, size_t game)
{
    PlaceHits *hits = &search->workers[thread].hits;
    if (!hits->count)
        return true;
    const GameEntry *entry = block_entry(block, game);
    Outcomes *outcomes = outcomes_of_year(&search->outcomes[thread], &search->symmetries, entry);
    bool ok = outcomes;
    bool any = false;
    for (const PlaceHit *found = hits->items; ok && found < VECTOR_END(hits); found++) {
        if (!is_wanted_hit(search->query, found->place, found->hit))
            continue;
        any = true;
        if (search->listing)
            ok = list_hit(search->listing, block, game, found->place, found->hit);
        else
            outcomes_add(outcomes, kind_of(found), (Color)entry->winner, 1);
    }
    search->has_hit[block->first_game + game] |= any;
    hits->count = 0;
    return ok;
}

static bool prefilter_and_follow(Searching *search, int thread, const GameBlock *block,
                                 const SymmetryPlace *place, const uint8_t *wanted)
{
    enum { FETCHED_AHEAD = 8 };
    Worker *worker = &search->workers[thread];
    Candidate candidates[BLOCK_GAMES];
    size_t count = prefilter_block(block, place, wanted, 0, block->game_count, candidates);
    for (size_t i = 0; i < count; i++) {
        Candidate candidate = candidates[i];
        if (i + FETCHED_AHEAD < count) {
            const GameEvent *coming = block_events(block, candidates[i + FETCHED_AHEAD].game).items;
            __builtin_prefetch(coming);
            __builtin_prefetch(coming + 2 * EVENT_PADDING);
        }
        if (!verify_place(&worker->verifier, place, block_events(block, candidate.game),
                          candidate.deadline, &worker->hits) ||
            !take_hits(search, thread, block, candidate.game))
            return false;
    }
    return true;
}

static bool scan_games(Searching *search, int thread, const GameBlock *block, const uint8_t *wanted)
{
    Worker *worker = &search->workers[thread];
    if (!worker->scan)
        worker->scan = scan_new(search->query, &search->symmetries, &worker->places, block->size);
    return worker->scan && scan_block(worker->scan, block, wanted, &search->outcomes[thread],
                                      search->has_hit + block->first_game);
}

/* Judges by how many candidates the block's first games give. */
static bool prefers_scan(const Searching *search, const SymmetryPlaces *places,
                         const GameBlock *block)
{
    enum { VERIFY_COST = 100 }; /* verifying one candidate, in a scan's changes of a count */
    size_t cost = search->listing ? 0 : scan_cost(&search->symmetries);
    if (!cost || search->query->method != METHOD_FASTEST)
        return cost && search->query->method == METHOD_SCAN;
    size_t sample = MIN(block->game_count, (size_t)LANES);
    uint8_t wanted[LANES] = {0};
    memset(wanted, NEVER, sample);
    size_t candidates = 0;
    size_t events = 0;
    Candidate unused[BLOCK_GAMES];
    for (size_t i = 0; i < places->count; i++)
        candidates += prefilter_block(block, &places->items[i], wanted, 0, sample, unused);
    for (size_t game = 0; game < sample; game++)
        events += block_events(block, game).count;
    return VERIFY_COST * candidates > cost * events;
}

/* `part` is how much of the block is done. False if the search is to stop. */
static bool report_progress(Searching *search, int thread, const GameBlock *block, double part)
{
    if (thread || search->listing)
        return true;
    size_t done = block->first_game + (size_t)(part * (double)block->game_count);
    search->stopped =
        !progress_report(search->query->progress, "Searching", done, search->games->game_count);
    return !search->stopped;
}

/* Of the LANES games from `first` on. */
static bool sort_candidates(Worker *worker, const GameBlock *block, size_t first,
                            const uint8_t *wanted)
{
    for (int lane = 0; lane < LANES; lane++)
        worker->by_game[lane].count = 0;
    for (uint32_t i = 0; i < worker->places.count; i++) {
        Candidate candidates[BLOCK_GAMES];
        size_t count = prefilter_block(block, &worker->places.items[i], wanted, first,
                                       first + LANES, candidates);
        for (const Candidate *one = candidates; one < candidates + count; one++)
            if (!VECTOR_PUSH(&worker->by_game[one->game - first], (PlacedCandidate){*one, i}))
                return false;
    }
    return true;
}

/* Game by game, so that each is replayed once, and what was read in it serves all its places. */
static bool search_with_conditions(Searching *search, int thread, const GameBlock *block,
                                   const uint8_t *wanted)
{
    Worker *worker = &search->workers[thread];
    bool ok = true;
    for (size_t first = 0; ok && first < block->game_count; first += LANES) {
        if (!memchr(wanted + first, NEVER, LANES))
            continue;
        ok = sort_candidates(worker, block, first, wanted);
        for (size_t game = first; ok && game < MIN(first + LANES, block->game_count); game++) {
            GameEvents events = block_events(block, game);
            for (size_t i = 0; ok && i < worker->by_game[game - first].count; i++) {
                PlacedCandidate one = worker->by_game[game - first].items[i];
                ok = verify_place(&worker->verifier, &worker->places.items[one.place], events,
                                  one.candidate.deadline, &worker->hits);
            }
            ok = ok &&
                 ask_conditions(&worker->asker, &worker->verifier, events, block->size,
                                &worker->hits) &&
                 take_hits(search, thread, block, game) &&
                 report_progress(search, thread, block, (double)game / (double)block->game_count);
        }
    }
    return ok;
}

static bool search_wanted(Searching *search, int thread, const GameBlock *block,
                          const uint8_t *wanted)
{
    Worker *worker = &search->workers[thread];
    worker->verifier.query = search->query;
    if (!find_places(worker, &search->symmetries, block->size))
        return false;
    if (query_has_conditions(search->query))
        return search_with_conditions(search, thread, block, wanted);
    if (prefers_scan(search, &worker->places, block))
        return scan_games(search, thread, block, wanted) &&
               report_progress(search, thread, block, 1);
    for (size_t i = 0; i < worker->places.count; i++)
        if (!prefilter_and_follow(search, thread, block, &worker->places.items[i], wanted) ||
            !report_progress(search, thread, block, (double)i / (double)worker->places.count))
            return false;
    return true;
}

static bool search_block(void *context, size_t index, int thread)
{
    Searching *search = context;
    const GameBlock *block = &search->games->blocks[index];
    uint8_t wanted[BLOCK_GAMES] = {0};
    size_t wanted_count = 0;
    for (size_t i = 0; i < block->game_count; i++) {
        wanted[i] = filter_accepts(&search->query->filter, block, i) ? NEVER : 0;
        wanted_count += wanted[i] != 0;
    }
    search->workers[thread].searched += wanted_count;
    return !wanted_count || search_wanted(search, thread, block, wanted);
}

static void search_free(Searching *search)
{
    if (!search)
        return;
    for (int i = 0; i < MOST_THREADS; i++) {
        hit_verifier_free(&search->workers[i].verifier);
        condition_asker_free(&search->workers[i].asker);
        for (int lane = 0; lane < LANES; lane++)
            VECTOR_FREE(&search->workers[i].by_game[lane]);
        VECTOR_FREE(&search->workers[i].places);
        VECTOR_FREE(&search->workers[i].hits);
        scan_free(search->workers[i].scan);
        outcome_table_free(&search->outcomes[i]);
    }
    free(search->symmetries.items);
    free(search->has_hit);
    free(search);
}

static Searching *search_new(const Games *games, const Query *query, GameHits *listing)
{
    Searching *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->games = games;
    search->query = query;
    search->listing = listing;
    search->has_hit = calloc(games->game_count + 1, 1);
    if (search->has_hit && symmetries_of(query, &search->symmetries))
        return search;
    search_free(search);
    return NULL;
}

bool games_search(const Games *games, const Query *query, int threads, GamesFound *result,
                  Error *error)
{
    *result = (GamesFound){0};
    Searching *search = search_new(games, query, NULL);
    bool ok = search &&
              parallel_run(games->block_count, query_has_conditions(query) ? 1 : threads,
                           search_block, search) &&
              outcomes_report(search->outcomes, (size_t)MAX(1, MIN(threads, MOST_THREADS)), query,
                              result);
    for (size_t i = 0; ok && i < games->game_count; i++)
        ok = !search->has_hit[i] || VECTOR_PUSH(&result->games, (uint32_t)i);
    for (int i = 0; ok && i < MOST_THREADS; i++)
        result->searched += search->workers[i].searched;
    if (!ok)
        error_format(error, search && search->stopped ? "the search was stopped" : "out of memory");
    search_free(search);
    return ok;
}

void games_found_free(GamesFound *result)
{
    for (size_t i = 0; i < result->continuations.count; i++)
        VECTOR_FREE(&result->continuations.items[i].tally.years);
    VECTOR_FREE(&result->continuations);
    VECTOR_FREE(&result->hits.years);
    VECTOR_FREE(&result->games);
}

static int in_order_of_play(const void *first, const void *second)
{
    const GameHit *a = first;
    const GameHit *b = second;
    int order =
        a->game != b->game ? COMPARE(a->game, b->game) : COMPARE(a->move_number, b->move_number);
    order = order ? order : COMPARE(a->picture, b->picture);
    return order ? order : memcmp(&a->placement, &b->placement, sizeof a->placement);
}

bool games_list_hits(const Games *games, const Query *query, const uint32_t *numbers, size_t count,
                     GameHits *hits, Error *error)
{
    Searching *search = search_new(games, query, hits);
    bool ok = search;
    for (size_t i = 0; ok && i < count;) {
        const GameBlock *block = games_block_of(games, numbers[i]);
        uint8_t wanted[BLOCK_GAMES] = {0};
        do
            wanted[numbers[i++] - block->first_game] = NEVER;
        while (i < count && numbers[i] - block->first_game < block->game_count);
        ok = search_wanted(search, 0, block, wanted);
    }
    VECTOR_SORT(hits, in_order_of_play);
    search_free(search);
    return ok || FAIL_MEMORY(error);
}
