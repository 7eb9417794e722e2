#include "runtime/study/usage.h"

#include <string.h>

#include "runtime/engine/analyst.h"
#include "runtime/record/formats/sgf.h"
#include "runtime/record/replay.h"
#include "runtime/study/naming.h"
#include "runtime/study/occasions.h"

/* A game's result is a GameReport, its occasions, its name and, if occasions are kept, its SGF.
 * In a count of names, each named move is an occasion. */
typedef struct {
    BoardSize size;
    size_t moves, occasions, file_number;
    uint64_t lot;
} GameReport;

typedef struct {
    UsageCount *counting;
    Analyst *analysts[MOST_THREADS];
    Map rows;           /* from a pattern's address to its place in the count */
    size_t *last_games; /* by row: the last game in which it arose */
} UsageWorker;

static bool watch_name(Occasions *occasions, Finder *finder, Board *board, Move next)
{
    int now = board->state.move_number;
    return name_move(finder, board, next, &occasions->found) &&
           (occasions->found.count == 0 ||
            VECTOR_PUSH(&occasions->list, (Occasion){occasions->found.items[0], now, now}));
}

static bool turn_counts(const UsageCount *counting, const Board *board)
{
    int moves = board->state.move_number;
    return (!counting->color || counting->color == board->state.to_move) &&
           moves >= counting->first_move && (!counting->moves_end || moves < counting->moves_end);
}

static bool visit_game(void *context, const GameVisit *game, Error *error)
{
    UsageWorker *worker = context;
    const UsageCount *counting = worker->counting;
    if (!filter_accepts_record(&counting->filter, game->record))
        return true;
    Analyst **analyst = &worker->analysts[game->thread];
    if (!*analyst && !(*analyst = analyst_new(counting->library, &counting->options, 0, error)))
        return false;
    GameReport report = {.size = game->record->size,
                         .file_number = game->file_number,
                         .lot = (uint64_t)game->file_number << 24 | (uint64_t)game->game_number};
    Occasions occasions = {0};
    Replay replay;
    bool ok = replay_begin(&replay, game->record, NULL, error);
    while (ok && replay.next) {
        Move next = replay_next(&replay);
        bool counts = turn_counts(counting, replay.board);
        report.moves += counts && next.point != PASS;
        ok = (!counts ||
              (counting->names ? watch_name : occasions_watch)(&occasions, (*analyst)->finder,
                                                               replay.board, next) ||
              FAIL_MEMORY(error)) &&
             replay_step(&replay, error);
    }
    replay_end(&replay);
    report.occasions = occasions.list.count;
    buffer_add(game->result, &report, sizeof report);
    buffer_add(game->result, occasions.list.items, occasions.list.count * sizeof(Occasion));
    buffer_add(game->result, game->record->name, strlen(game->record->name) + 1);
    if (counting->keep && occasions.list.count)
        sgf_write(game->record, game->result);
    buffer_add_char(game->result, '\0');
    occasions_free(&occasions);
    return ok && (!game->result->failed || FAIL_MEMORY(error));
}

static bool offer_sample(UsageCount *counting, UsageExamples *samples, UsageExample sample)
{
    int most = MIN(counting->samples, (int)MOST_SAMPLES);
    int place = samples->count;
    while (place > 0 && samples->items[place - 1].lot > sample.lot)
        place--;
    if (place >= most)
        return true;
    samples->count = MIN(samples->count + 1, most);
    memmove(&samples->items[place + 1], &samples->items[place],
            (size_t)(samples->count - 1 - place) * sizeof sample);
    sample.game = arena_text(&counting->arena, sample.game, strlen(sample.game));
    samples->items[place] = sample;
    return sample.game != NULL;
}

/* Keeps the occasions with the lowest lots. `copied` is the last that was kept of this game, whose
 * texts the others share. */
static bool offer_to_keep(UsageCount *counting, PatternUsage *usage, KeptOccasion offer,
                          KeptOccasion *copied)
{
    size_t place = usage->kept.count;
    while (place > 0 && usage->kept.items[place - 1].place.lot > offer.place.lot)
        place--;
    if (place >= counting->keep)
        return true;
    const char *name = offer.place.game, *sgf = name + strlen(name) + 1;
    offer.place.game =
        copied->sgf ? copied->place.game : arena_text(&counting->arena, name, strlen(name));
    offer.sgf = copied->sgf ? copied->sgf : arena_text(&counting->arena, sgf, strlen(sgf));
    if (!offer.place.game || !offer.sgf ||
        (usage->kept.count < counting->keep && !VECTOR_PUSH(&usage->kept, offer)))
        return false;
    memmove(&usage->kept.items[place + 1], &usage->kept.items[place],
            (usage->kept.count - 1 - place) * sizeof offer);
    usage->kept.items[place] = *copied = offer;
    return true;
}

static void count_occasion(UsageWorker *worker, size_t row, const Occasion *occasion)
{
    PatternUsage *usage = &worker->counting->patterns.items[row];
    if (worker->counting->names) {
        usage->named++;
        return;
    }
    usage->arose++;
    usage->at_once += occasion->taken == occasion->arose;
    usage->later += occasion->taken > occasion->arose;
    usage->games += worker->last_games[row] != worker->counting->games;
    worker->last_games[row] = worker->counting->games;
}

static bool collect_game(void *context, Bytes result, Error *error)
{
    UsageWorker *worker = context;
    UsageCount *counting = worker->counting;
    const GameReport *report = (const GameReport *)result.data;
    const Occasion *occasions = (const Occasion *)(report + 1);
    counting->moves += report->moves;
    worker->counting->games++;
    KeptOccasion copied = {0};
    for (size_t i = 0; i < report->occasions; i++) {
        const Occasion *occasion = &occasions[i];
        const uint32_t *row = map_find(&worker->rows, (uintptr_t)occasion->match.pattern);
        count_occasion(worker, *row, occasion);
        bool taken = occasion->taken != NOT_TAKEN;
        UsageExample sample = {(const char *)(occasions + report->occasions),
                               report->size,
                               taken ? occasion->taken : occasion->arose,
                               {occasion->match.placement.color, occasion->match.at},
                               scramble(scramble(report->lot + 1) + i),
                               report->file_number};
        PatternUsage *usage = &counting->patterns.items[*row];
        KeptOccasion offer = {sample, occasion->match, taken, NULL};
        offer.place.move_number = occasion->arose;
        if (!offer_sample(counting, taken ? &usage->taken : &usage->ignored, sample) ||
            (occasion->match.at && !offer_to_keep(counting, usage, offer, &copied)))
            return FAIL_MEMORY(error);
    }
    return true;
}

static bool add_row(void *context, const PatternTable *table, const Pattern *pattern)
{
    UsageWorker *worker = context;
    UsageCount *counting = worker->counting;
    return !(pattern->flags & PATTERN_ENABLED) ||
           (map_put(&worker->rows, (uintptr_t)pattern, (uint32_t)counting->patterns.count) &&
            VECTOR_PUSH(&counting->patterns, (PatternUsage){.table = table, .pattern = pattern}));
}

static bool list_patterns(UsageWorker *worker, Error *error)
{
    UsageCount *counting = worker->counting;
    worker->analysts[0] = analyst_new(counting->library, &counting->options, 0, error);
    return worker->analysts[0] &&
           ((finder_each_pattern(worker->analysts[0]->finder, add_row, worker) &&
             (worker->last_games = calloc(counting->patterns.count + 1, sizeof(size_t)))) ||
            FAIL_MEMORY(error)) &&
           (counting->patterns.count ||
            FAIL(error, "the source has no pattern to count; it comes first, then the games"));
}

bool usage_count_games(UsageCount *counting, const char *const *paths, size_t path_count,
                       Error *error)
{
    UsageWorker worker = {.counting = counting};
    counting->walk.visit = visit_game;
    counting->walk.collect = collect_game;
    counting->walk.context = &worker;
    bool ok =
        list_patterns(&worker, error) && collection_walk(&counting->walk, paths, path_count, error);
    counting->walk.context = NULL;
    for (size_t i = 0; i < MOST_THREADS; i++)
        analyst_free(worker.analysts[i]);
    map_free(&worker.rows);
    free(worker.last_games);
    return ok;
}

void usage_count_free(UsageCount *counting)
{
    for (size_t i = 0; i < counting->patterns.count; i++)
        VECTOR_FREE(&counting->patterns.items[i].kept);
    VECTOR_FREE(&counting->patterns);
    arena_free(&counting->arena);
}
