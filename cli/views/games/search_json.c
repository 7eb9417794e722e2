#include <stdio.h>

#include "cli/views/games/search.h"

static json_t *json_count(size_t count)
{
    return json_integer((json_int_t)count);
}

static json_t *with_tally(json_t *object, const Tally *tally)
{
    json_t *years = json_object();
    for (size_t i = 0; i < tally->years.count; i++) {
        char year[16];
        snprintf(year, sizeof year, "%d", tally->years.items[i].year);
        json_object_set_new(years, year, json_count(tally->years.items[i].count));
    }
    double rate = tally_win_rate(tally);
    json_object_set_new(object, "wins", json_count(tally->wins));
    json_object_set_new(object, "losses", json_count(tally->losses));
    json_object_set_new(object, "win_rate", rate < 0 ? json_null() : json_real(rate));
    json_object_set_new(object, "years", years);
    return object;
}

static json_t *continuation_json(const Query *query, const Continuation *continuation)
{
    const QueryPicture *picture = &query->pictures[continuation->picture];
    QueryMove move = continuation->move;
    return with_tally(
        json_pack("{so so si si si so so}", "color", json_color(move.own ? BLACK : WHITE), "move",
                  json_point(picture->board, query_point(picture, move.cell)), "diagram",
                  continuation->picture + 1, "column", move.cell.x + 1, "row", move.cell.y + 1,
                  "count", json_count(continuation->tally.count), "after_tenuki",
                  json_count(continuation->after_tenuki)),
        &continuation->tally);
}

static json_t *hit_json(const Query *query, BoardSize size, const GameHit *hit)
{
    PointSet points =
        picture_points(&query->pictures[hit->picture].picture, hit->placement, size, 0);
    json_t *next = !hit->next.color ? json_null()
                                    : json_pack("{so so si}", "color", json_color(hit->next.color),
                                                "move", json_point(size, hit->next.point),
                                                "move_number", hit->next_number);
    return json_pack("{si so si so so}", "move_number", hit->move_number, "color",
                     json_color(hit->placement.color), "diagram", hit->picture + 1, "points",
                     json_points(size, &points), "next", next);
}

static json_t *list_json(const SearchView *view)
{
    json_t *list = json_array();
    for (size_t i = 0; i < view->listed->count;) {
        uint32_t number = view->listed->items[i].game;
        StoredGame game = games_game(view->games, number);
        json_t *hits = json_array();
        for (; i < view->listed->count && view->listed->items[i].game == number; i++)
            json_array_append_new(hits, hit_json(view->query, game.size, &view->listed->items[i]));
        json_array_append_new(list, json_pack("{so so so so so so sb so}", "file",
                                              json_text(game.texts[TEXT_NAME]), "black_player",
                                              json_text(game.texts[TEXT_BLACK]), "white_player",
                                              json_text(game.texts[TEXT_WHITE]), "event",
                                              json_text(game.texts[TEXT_EVENT]), "date",
                                              json_text(game.texts[TEXT_DATE]), "result",
                                              json_text(game.texts[TEXT_RESULT]), "duplicate",
                                              game.entry.flags & GAME_IS_DUPLICATE, "hits", hits));
    }
    return list;
}

json_t *search_json(const SearchView *view)
{
    const GamesFound *result = view->result;
    json_t *continuations = json_array();
    for (size_t i = 0; i < result->continuations.count; i++)
        json_array_append_new(continuations,
                              continuation_json(view->query, &result->continuations.items[i]));
    return with_tally(json_pack("{so so so so so so}", "games", json_count(result->games.count),
                                "hits", json_count(result->hits.count), "searched",
                                json_count(result->searched), "continuations", continuations,
                                "no_continuation", json_count(result->unanswered), "list",
                                list_json(view)),
                      &result->hits);
}
