/* The indexed collection of games: making it, searching it, and fetching a game. */
#include "cli/views/search.h"
#include "cli/workbench/draft.h"
#include "cli/workbench/jobs.h"
#include "compiler/games/index.h"

#define USUAL_INDEX "games.db"

enum { USUAL_TOP = 20, MOST_LISTED = 2000 };

static int thread_count(const RouteRequest *request)
{
    return (int)option_integer(request->workspace->arguments, "threads", core_count());
}

static Games *open_index(RouteRequest *request)
{
    const char *path = workspace_index(request->workspace);
    return path ? games_open(path, &request->error)
                : REFUSE(request, "there is no index of games: make one, or give one with --games");
}

json_t *route_games_index(RouteRequest *request)
{
    Folder *folder = &request->workspace->folder;
    folder_scan(folder);
    const char *known = workspace_index(request->workspace);
    const char *output = known ? known : USUAL_INDEX;
    if (request->workspace->games)
        return REFUSE(request, "the index given with --games is only read");
    if (!folder_allows(folder, output, &request->error))
        return NULL;
    VECTOR(const char *) paths = {0};
    bool ok = true;
    static const FileKind kinds[] = {FILE_RECORD, FILE_ARCHIVE};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (size_t i = 0; ok && i < folder->files[kinds[kind]].count; i++)
            ok = VECTOR_PUSH(&paths, folder->files[kinds[kind]].items[i]);
    IndexReport report;
    IndexRequest indexing = {paths.items, paths.count, output, thread_count(request),
                             .progress = &request->reporter};
    ok = ok && (paths.count || FAIL(&request->error, "the folder holds no games")) &&
         games_index(&indexing, &report, &request->error);
    VECTOR_FREE(&paths);
    return ok ? json_pack("{sI sI sI}", "games", (json_int_t)report.games, "added",
                          (json_int_t)report.added, "bad_records", (json_int_t)report.bad_records)
              : NULL;
}

/* As `katachi search` gives it, with each listed game's number. */
static json_t *search(RouteRequest *request, Query *query, size_t top)
{
    Games *games = open_index(request);
    GamesFound found = {0};
    GameHits listed = {0};
    json_t *answer = NULL;
    query->filter.without_duplicates = true;
    query->progress = &request->reporter;
    if (games && games_search(games, query, thread_count(request), &found, &request->error) &&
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

static json_t *fetch_record(RouteRequest *request)
{
    Games *games = open_index(request);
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
    return json_record(request->record, node);
}

json_t *route_games_record(RouteRequest *request)
{
    return run_isolated(request, fetch_record);
}
