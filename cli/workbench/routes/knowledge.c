/* What the library holds, and what it says of a position at a glance. */
#include "cli/views/joseki.h"
#include "cli/views/match.h"
#include "cli/workbench/views.h"

enum { PREDICTED_MOVES = 8 };

json_t *route_matches(RouteRequest *request)
{
    Board *board = request_position(request);
    Ranker *ranker = board ? workspace_ranker(request->workspace, &request->error) : NULL;
    return ranker ? json_listing(request->workspace->analyst->finder, ranker, board) : NULL;
}

json_t *route_predict(RouteRequest *request)
{
    Board *board = request_position(request);
    Ranker *ranker = board ? workspace_ranker(request->workspace, &request->error) : NULL;
    const Ranking *ranking = ranker ? ranker_rank(ranker, board, board->state.to_move) : NULL;
    if (!ranking)
        return NULL;
    int best[PREDICTED_MOVES];
    int count = ranking_best(ranking, PREDICTED_MOVES, best);
    json_t *moves = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(
            moves, json_pack("{so sf}", "move", json_point(board->size, ranking->points[best[i]]),
                             "probability", (double)ranking->probabilities[best[i]]));
    return json_pack("{so}", "moves", moves);
}

static json_t *json_study(const JosekiStudy *study)
{
    json_t *corners = json_array();
    json_t *moves = json_array();
    for (Corner corner = 0; corner < CORNERS; corner++)
        json_array_append_new(corners, joseki_review_json(study, corner));
    for (size_t i = 0; i < study->lookup.moves.count; i++)
        json_array_append_new(moves, joseki_move_json(study, &study->lookup.moves.items[i]));
    return json_pack("{so so}", "corners", corners, "moves", moves);
}

json_t *route_joseki(RouteRequest *request)
{
    Analyst *analyst = request->workspace->analyst;
    Board *board = request_position(request);
    JosekiBook book;
    if (!board || !joseki_book_open(&book, analyst->library, &request->error))
        return NULL;
    JosekiStudy study = {.board = board};
    json_t *answer = joseki_lookup(&study.lookup, &book, board, &analyst->predicates) &&
                             joseki_review(study.reviews, &book, board, &analyst->predicates)
                         ? json_study(&study)
                         : NULL;
    joseki_lookup_free(&study.lookup);
    return answer;
}

typedef struct {
    const PatternTable *own;
    const PatternSets *sets;
    json_t *list;
} Catalogue;

static bool replaces_another(const Catalogue *catalogue, const PatternTable *table,
                             const Pattern *pattern)
{
    for (size_t i = 0; table == catalogue->own && i < catalogue->sets->count; i++) {
        const PatternTable *other = &catalogue->sets->items[i]->table;
        if (other != table && table_find(other, table_text(table, pattern->name)))
            return true;
    }
    return false;
}

static bool add_entry(void *context, const PatternTable *table, const Pattern *pattern)
{
    const Catalogue *catalogue = context;
    json_t *diagrams = json_array();
    for (uint32_t i = 0; i < pattern->diagram_count; i++) {
        Drawing drawing;
        drawing_of_pattern(&drawing, table, pattern, pattern->first_diagram + i);
        json_array_append_new(diagrams, json_drawing(&drawing, pattern_title(table, pattern)));
    }
    const char *condition =
        pattern->condition ? table_text(table, table->code[pattern->condition].text) : NULL;
    json_t *entry = json_pattern(table, pattern);
    json_object_update_new(entry,
                           json_pack("{sb sb so so}", "own", table == catalogue->own, "replaces",
                                     replaces_another(catalogue, table, pattern), "condition",
                                     json_text(condition), "diagrams", diagrams));
    return json_array_append_new(catalogue->list, entry) == 0;
}

json_t *route_library(RouteRequest *request)
{
    const Workbench *workspace = request->workspace;
    PatternSets sets;
    if (!library_patterns(workspace->library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, &request->error))
        return NULL;
    Catalogue catalogue = {workspace->own, &sets, json_array()};
    bool ok = finder_each_pattern(workspace->analyst->finder, add_entry, &catalogue);
    return json_pack("{so so}", "patterns", catalogue.list, "edition",
                     ok ? json_integer(workspace->edition) : NULL);
}
