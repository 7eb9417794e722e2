#include "cli/views/ranking.h"

#include <math.h>

#include "cli/output.h"
#include "cli/views/board.h"
#include "cli/views/json.h"

/* People are shown the patterns of a move, and of its other reasons those that weigh this much. */
#define LEAST_SHOWN 0.5F
enum { LETTERS = 26 };

static const char *const KIND_NAMES[] = {[REASON_PATTERN] = "pattern",
                                         [REASON_JOSEKI] = "joseki",
                                         [REASON_SHAPE] = "shape",
                                         [REASON_FEATURE] = "feature",
                                         [REASON_SURROUNDINGS] = "surroundings"};

static void print_heat_map(const RankingView *view, const Ranking *ranking, const int *best,
                           int count)
{
    BoardView drawing;
    board_view_begin(&drawing, view->board);
    for (int i = 0; i < ranking->count; i++)
        drawing.heat[ranking->points[i]] =
            sqrtf(ranking->probabilities[i] / ranking->probabilities[best[0]]);
    for (int place = 0; place < MIN(count, LETTERS); place++)
        board_view_label(&drawing, ranking->points[best[place]], (char[]){(char)('a' + place), 0});
    board_view_print(&drawing, stdout);
    printf("\n%s to play%s\n", color_name(view->color),
           count ? "" : " has no legal move but a pass");
}

static void print_move(const RankingView *view, const Ranking *ranking, int index, int place,
                       const RankReasons *reasons)
{
    printf("\n%s%c  %-4s%5.1f%%%s%s\n", style(stdout, STYLE_BOLD),
           place < LETTERS ? 'a' + place : ' ',
           vertex(view->board->size, ranking->points[index]).text,
           100 * ranking->probabilities[index], style(stdout, STYLE_PLAIN),
           ranking->points[index] == view->played ? "  played in the game" : "");
    for (const RankReason *reason = reasons->items; reason < VECTOR_END(reasons); reason++) {
        bool is_named = reason->kind <= REASON_SHAPE;
        if (!is_named && fabsf(reason->weight) < LEAST_SHOWN)
            continue;
        printf("   %+7.2f  ", reason->weight);
        if (is_named)
            print_text(stdout, reason->name);
        printf("%s%s\n", is_named && *reason->text ? ", " : "", reason->text);
    }
}

static void print_json(const RankingView *view, const Ranking *ranking, int index, int place,
                       const RankReasons *reasons)
{
    json_t *list = json_array();
    for (const RankReason *reason = reasons->items; reason < VECTOR_END(reasons); reason++)
        json_array_append_new(list,
                              json_pack("{s:s, s:o, s:s, s:f}", "kind", KIND_NAMES[reason->kind],
                                        "name", json_text(reason->name), "text", reason->text,
                                        "weight", (double)reason->weight));
    json_print_line(json_pack("{s:i, s:o, s:o, s:f, s:b, s:o}", "rank", place + 1, "color",
                              json_color(view->color), "move",
                              json_point(view->board->size, ranking->points[index]), "probability",
                              (double)ranking->probabilities[index], "played",
                              ranking->points[index] == view->played, "reasons", list));
}

static void print_played(const RankingView *view, const Ranking *ranking)
{
    int index = ranking_find(ranking, view->played);
    if (index >= 0 && ranking_place(ranking, index) >= view->most)
        printf("\nThe game went on at %s, number %d with %.1f%%.\n",
               vertex(view->board->size, view->played).text, ranking_place(ranking, index) + 1,
               100 * ranking->probabilities[index]);
}

bool ranking_view_print(const RankingView *view, const RankModel *model, Error *error)
{
    Ranker *ranker = ranker_new(model, RANK_WHOLE);
    const Ranking *ranking = ranker ? ranker_rank(ranker, view->board, view->color) : NULL;
    RankReasons reasons = {0};
    int best[MAX_BOARD_AREA] = {0};
    bool ok = ranking != NULL;
    int count = ok ? ranking_best(ranking, MIN(view->most, MAX_BOARD_AREA), best) : 0;
    if (ok && !view->json)
        print_heat_map(view, ranking, best, count);
    for (int place = 0; ok && place < count; place++) {
        ok = ranker_explain(ranker, best[place], &reasons) && VECTOR_RESERVE(&reasons, 1);
        if (ok)
            (view->json ? print_json : print_move)(view, ranking, best[place], place, &reasons);
    }
    if (ok && !view->json)
        print_played(view, ranking);
    VECTOR_FREE(&reasons);
    ranker_free(ranker);
    return ok || FAIL_MEMORY(error);
}
