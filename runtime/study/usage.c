#include "runtime/study/usage.h"

#include <string.h>

#include "runtime/engine/analyst.h"
#include "runtime/record/replay.h"
#include "runtime/study/naming.h"
#include "runtime/study/occasions.h"

/* A game's result is a GameReport, its occasions and its name. In a survey of names, each named
 * move is an occasion. */
typedef struct {
    BoardSize size;
    size_t moves, occasions;
    uint64_t lot;
} GameReport;

typedef struct {
    Survey *survey;
    Analyst *analysts[MOST_THREADS];
    Map rows;           /* from a pattern's address to its place in the survey */
    size_t *last_games; /* by row: the last game in which it arose */
    size_t games;
} Surveyor;

static bool watch_name(Occasions *occasions, Finder *finder, Board *board, Move next)
{
    int now = board->state.move_number;
    return name_move(finder, board, next, &occasions->found) &&
           (occasions->found.count == 0 ||
            VECTOR_PUSH(&occasions->list, (Occasion){occasions->found.items[0], now, now}));
}

static bool visit_game(void *context, const GameVisit *game, Error *error)
{
    Surveyor *surveyor = context;
    const Survey *survey = surveyor->survey;
    Analyst **analyst = &surveyor->analysts[game->thread];
    if (!*analyst && !(*analyst = analyst_new(survey->library, &survey->options, 0, error)))
        return false;
    GameReport report = {.size = game->record->size,
                         .lot = (uint64_t)game->file_number << 24 | (uint64_t)game->game_number};
    Occasions occasions = {0};
    Replay replay;
    bool ok = replay_begin(&replay, game->record, NULL, error);
    while (ok && replay.next) {
        Move next = replay_next(&replay);
        report.moves += next.point != PASS;
        ok = ((survey->names ? watch_name : occasions_watch)(&occasions, (*analyst)->finder,
                                                             replay.board, next) ||
              FAIL_MEMORY(error)) &&
             replay_step(&replay, error);
    }
    replay_end(&replay);
    report.occasions = occasions.list.count;
    buffer_add(game->result, &report, sizeof report);
    buffer_add(game->result, occasions.list.items, occasions.list.count * sizeof(Occasion));
    buffer_add(game->result, game->record->name, strlen(game->record->name) + 1);
    occasions_free(&occasions);
    return ok && (!game->result->failed || FAIL_MEMORY(error));
}

static bool offer_sample(Survey *survey, Samples *samples, Sample sample)
{
    int most = MIN(survey->samples, (int)MOST_SAMPLES);
    int place = samples->count;
    while (place > 0 && samples->items[place - 1].lot > sample.lot)
        place--;
    if (place >= most)
        return true;
    samples->count = MIN(samples->count + 1, most);
    memmove(&samples->items[place + 1], &samples->items[place],
            (size_t)(samples->count - 1 - place) * sizeof sample);
    sample.game = arena_text(&survey->arena, sample.game, strlen(sample.game));
    samples->items[place] = sample;
    return sample.game != NULL;
}

static void count_occasion(Surveyor *surveyor, size_t row, const Occasion *occasion)
{
    PatternUsage *usage = &surveyor->survey->patterns.items[row];
    if (surveyor->survey->names) {
        usage->named++;
        return;
    }
    usage->arose++;
    usage->at_once += occasion->taken == occasion->arose;
    usage->later += occasion->taken > occasion->arose;
    usage->games += surveyor->last_games[row] != surveyor->games;
    surveyor->last_games[row] = surveyor->games;
}

static bool collect_game(void *context, Bytes result, Error *error)
{
    Surveyor *surveyor = context;
    Survey *survey = surveyor->survey;
    const GameReport *report = (const GameReport *)result.data;
    const Occasion *occasions = (const Occasion *)(report + 1);
    survey->moves += report->moves;
    surveyor->games++;
    for (size_t i = 0; i < report->occasions; i++) {
        const Occasion *occasion = &occasions[i];
        const uint32_t *row = map_find(&surveyor->rows, (uintptr_t)occasion->match.pattern);
        count_occasion(surveyor, *row, occasion);
        bool taken = occasion->taken != NOT_TAKEN;
        Sample sample = {(const char *)(occasions + report->occasions),
                         report->size,
                         taken ? occasion->taken : occasion->arose,
                         {occasion->match.placement.color, occasion->match.at},
                         scramble(scramble(report->lot + 1) + i)};
        PatternUsage *usage = &survey->patterns.items[*row];
        if (!offer_sample(survey, taken ? &usage->taken : &usage->ignored, sample))
            return FAIL_MEMORY(error);
    }
    return true;
}

static bool add_row(void *context, const PatternTable *table, const Pattern *pattern)
{
    Surveyor *surveyor = context;
    Survey *survey = surveyor->survey;
    return !(pattern->flags & PATTERN_ENABLED) ||
           (map_put(&surveyor->rows, (uintptr_t)pattern, (uint32_t)survey->patterns.count) &&
            VECTOR_PUSH(&survey->patterns, (PatternUsage){.table = table, .pattern = pattern}));
}

static bool list_patterns(Surveyor *surveyor, Error *error)
{
    Survey *survey = surveyor->survey;
    surveyor->analysts[0] = analyst_new(survey->library, &survey->options, 0, error);
    return surveyor->analysts[0] &&
           ((finder_each_pattern(surveyor->analysts[0]->finder, add_row, surveyor) &&
             (surveyor->last_games = calloc(survey->patterns.count + 1, sizeof(size_t)))) ||
            FAIL_MEMORY(error)) &&
           (survey->patterns.count ||
            FAIL(error, "the source has no pattern to count; it comes first, then the games"));
}

bool survey_games(Survey *survey, const char *const *paths, size_t path_count, Error *error)
{
    Surveyor surveyor = {.survey = survey};
    survey->walk.visit = visit_game;
    survey->walk.collect = collect_game;
    survey->walk.context = &surveyor;
    bool ok =
        list_patterns(&surveyor, error) && collection_walk(&survey->walk, paths, path_count, error);
    survey->walk.context = NULL;
    for (size_t i = 0; i < MOST_THREADS; i++)
        analyst_free(surveyor.analysts[i]);
    map_free(&surveyor.rows);
    free(surveyor.last_games);
    return ok;
}

void survey_free(Survey *survey)
{
    VECTOR_FREE(&survey->patterns);
    arena_free(&survey->arena);
}
