/* The indexed collection of games: making it, searching it, and fetching a game. */
#include <string.h>

#include "cli/views/games/search.h"
#include "cli/views/games/usage.h"
#include "cli/workbench/draft.h"
#include "cli/workbench/index.h"
#include "cli/workbench/views.h"
#include "compiler/narrowing.h"
#include "runtime/db/games/members.h"
#include "runtime/db/standard.h"

enum { USUAL_TOP = 20, MOST_LISTED = 2000 };

json_t *route_games_index(RouteRequest *request)
{
    IndexReport report;
    return index_build(request, field_flag(request, "afresh"), &report)
               ? json_pack("{sI sI sI}", "games", (json_int_t)report.games, "added",
                           (json_int_t)report.added, "bad_records", (json_int_t)report.bad_records)
               : NULL;
}

/* As `katachi search` gives it, with each listed game's number. */
static json_t *search(RouteRequest *request, Query *query, size_t top)
{
    Games *games = index_open_current(request);
    GamesFound found = {0};
    GameHits listed = {0};
    json_t *answer = NULL;
    query->filter.without_duplicates = true;
    query->progress = &request->reporter;
    if (games && games_search(games, query, request_threads(request), &found, &request->error) &&
        games_list_hits(games, query, found.games.items, MIN(top, found.games.count), &listed,
                        &request->error))
        answer = search_json(&(SearchView){games, query, &found, &listed});
    const json_t *list = json_object_get(answer, "list");
    for (size_t i = 0; i < MIN(json_array_size(list), found.games.count); i++)
        json_object_set_new(json_array_get(list, i), "number", json_integer(found.games.items[i]));
    VECTOR_FREE(&listed);
    games_found_free(&found);
    games_close(games);
    return answer;
}

static size_t games_to_list(const RouteRequest *request)
{
    return (size_t)field_number(request, "top", USUAL_TOP, 0, MOST_LISTED);
}

json_t *route_games_region(RouteRequest *request)
{
    const Board *board = request_position(request);
    Point from = board ? request_place(request, "from") : NO_POINT;
    Point to = from ? request_place(request, "to") : NO_POINT;
    Query query = query_new();
    json_t *answer = to && query_add_region(&query, board, from, to, &request->error)
                         ? search(request, &query, games_to_list(request))
                         : NULL;
    query_free(&query);
    return answer;
}

/* With `played`, where the pattern's move came next, whatever followed it. */
static json_t *search_pattern(Draft *draft, bool played, size_t top)
{
    RouteRequest *request = draft->request;
    Query query = query_new();
    query.predicates = &draft->analyst->predicates;
    bool ok = query_add_pattern(&query, draft->listed.table, draft->listed.pattern, played,
                                &request->error);
    for (QueryPicture *added = query.pictures; added < query.pictures + query.picture_count;
         added++) {
        added->move_count = MIN(added->move_count, 1);
        if (!field_flag(request, "condition"))
            added->table = NULL;
    }
    json_t *answer = ok ? search(request, &query, top) : NULL;
    query_free(&query);
    return answer;
}

static json_t *weigh_pattern(Draft *draft)
{
    if (!draft_compile(draft))
        return NULL;
    size_t top = games_to_list(draft->request);
    bool has_move = draft->listed.pattern->flags & PATTERN_HAS_MOVE;
    json_t *arose = search_pattern(draft, false, has_move ? 0 : top);
    return json_pack("{so so}", "arose", arose, "played",
                     arose && has_move ? search_pattern(draft, true, top) : json_null());
}

json_t *route_games_pattern(RouteRequest *request)
{
    return with_draft(request, weigh_pattern);
}

static bool has_the_name(const void *name, const PatternTable *table, const Pattern *pattern)
{
    return strcmp(table_text(table, pattern->name), name) == 0;
}

static void describe_samples(json_t *list, const UsageExamples *samples, const Games *games)
{
    for (int i = 0; i < samples->count; i++) {
        size_t number = samples->items[i].file_number;
        if (number < games->game_count)
            json_object_update_new(json_array_get(list, (size_t)i),
                                   json_indexed_game(games, number));
    }
}

static json_t *count_usage(Draft *draft, const Games *games, UsageCount *counting)
{
    if (!usage_count_games(counting, (const char *[]){games->path}, 1, &draft->request->error))
        return NULL;
    const PatternUsage *usage = &counting->patterns.items[0];
    json_t *answer = json_usage(counting, usage);
    describe_samples(json_object_get(answer, "taken_samples"), &usage->taken, games);
    describe_samples(json_object_get(answer, "ignored_samples"), &usage->ignored, games);
    json_object_update_new(answer,
                           json_pack("{sI sI}", "searched", (json_int_t)counting->walk.games,
                                     "indexed", (json_int_t)games->game_count));
    return answer;
}

/* The steps of `katachi stats`, on the index. */
static json_t *weigh_as_stats_does(Draft *draft)
{
    RouteRequest *request = draft->request;
    if (!draft_compile(draft))
        return NULL;
    const char *name = table_text(draft->listed.table, draft->listed.pattern->name);
    if (!(draft->listed.pattern->flags & PATTERN_ENABLED))
        return REFUSE(request, "'%s' is disabled, so it never arises", name);
    UsageCount counting = {
        .options = {(const char *const[]){draft->segment, NULL}, .wanted = has_the_name,
                    .context = name},
        .samples = MOST_SAMPLES,
        .walk = {.threads = request_threads(request),
                 .most_files = (size_t)field_number(request, "limit", 0, 0, UINT32_MAX),
                 .progress = &request->reporter,
                 .container = &GAME_DATABASES},
    };
    char *standard = standard_database_path();
    counting.library =
        library_narrowed(draft->analyst->library, &counting.options, standard, &request->error);
    free(standard);
    Games *games = counting.library ? index_open_current(request) : NULL;
    json_t *answer = games ? count_usage(draft, games, &counting) : NULL;
    usage_count_free(&counting);
    games_close(games);
    library_close(counting.library);
    return answer;
}

json_t *route_games_usage(RouteRequest *request)
{
    return with_draft(request, weigh_as_stats_does);
}

json_t *route_games_record(RouteRequest *request)
{
    Games *games = index_open(request);
    double number = field_number(request, "number", -1, -1, UINT32_MAX);
    if (games && (number < 0 || number >= (double)games->game_count))
        error_format(&request->error, "the index has no such game");
    else if (games)
        request->record = games_record(games, (size_t)number, &request->error);
    games_close(games);
    if (!request->record)
        return NULL;
    const RecordNode *node = request->record->root;
    for (int left = (int)field_number(request, "move_number", 0, 0, MOST_RECORD_PARTS);
         left && node->child; left -= node->move.color != EMPTY)
        node = node->child;
    record_place_handicap(request->record);
    return json_record(request->record, node);
}
