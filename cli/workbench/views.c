#include "cli/workbench/views.h"

#include <inttypes.h>

#include "cli/views/match.h"
#include "runtime/base/map.h"
#include "runtime/study/last_move.h"

json_t *json_version(Bytes content)
{
    return json_sprintf("%016" PRIx64, hash_bytes(content.data, content.size, 0));
}

json_t *json_drawing(const Drawing *drawing, const char *title)
{
    Buffer svg = {0};
    write_svg(drawing, title, false, &svg);
    return json_from_buffer(&svg);
}

json_t *json_heading(const Record *record)
{
    GameInfo info = record_info(record);
    return json_pack("{so so so}", "black_player", json_text(info.players[BLACK]), "white_player",
                     json_text(info.players[WHITE]), "date", json_text(info.date));
}

json_t *json_indexed_game(const Games *games, size_t number)
{
    static const char *const fields[GAME_TEXTS] = {
        [TEXT_NAME] = "file",   [TEXT_BLACK] = "black_player", [TEXT_WHITE] = "white_player",
        [TEXT_EVENT] = "event", [TEXT_DATE] = "date",          [TEXT_RESULT] = "result"};
    StoredGame game = games_game(games, number);
    json_t *object = json_pack("{sI}", "number", (json_int_t)number);
    for (size_t i = 0; i < GAME_TEXTS; i++)
        json_object_set_new(object, fields[i], json_text(*game.texts[i] ? game.texts[i] : NULL));
    return object;
}

static json_t *json_list(const Matches *matches, BoardSize size, const Listing *listing)
{
    json_t *list = json_array();
    for (size_t i = 0; list && i < matches->count; i++)
        json_array_append_new(list, json_match(&matches->items[i], size, listing));
    return list;
}

static bool find_by_value(Finder *finder, Board *board, Matches *matches)
{
    bool ok = finder_find(finder, board, NULL, matches);
    matches_collapse(matches, board->size);
    VECTOR_SORT(matches, match_compare_by_value);
    return ok;
}

json_t *json_matches(Finder *finder, Board *board)
{
    Matches matches = {0};
    json_t *list =
        find_by_value(finder, board, &matches) ? json_list(&matches, board->size, NULL) : NULL;
    VECTOR_FREE(&matches);
    return list;
}

static json_t *json_lead(const Listing *listing, const LastMove *last, const Board *board)
{
    Color color = board->state.to_move;
    const ListedMove *moves = listing->moves[color];
    json_t *good = json_array();
    json_t *bad = json_array();
    for (int i = 0; i < MIN(listing->count[color], USUAL_LISTED); i++)
        json_array_append_new(
            good, json_match(moves[listing->order[color][i]].name, board->size, listing));
    const Match *warnings[MOST_WARNINGS];
    int count = listing_warnings(listing, color, USUAL_LISTED, warnings);
    for (int i = 0; i < count; i++)
        json_array_append_new(bad, json_match(warnings[i], board->size, listing));
    return json_pack("{so so so so so}", "moves", good, "bad", bad, "last_move",
                     last->names.count ? json_match(last->names.items, board->size, NULL)
                                       : json_null(),
                     "made", json_list(&last->made, board->size, listing), "threats",
                     json_list(&last->threats, board->size, listing));
}

json_t *json_listing(Finder *finder, Ranker *ranker, Board *board)
{
    Matches matches = {0};
    Listing listing;
    LastMove last = {0};
    bool ok = find_by_value(finder, board, &matches) &&
              listing_make(&listing, ranker, board, &matches) &&
              last_move_study(&last, finder, board, &matches);
    json_t *answer =
        ok ? json_pack("{so so}", "matches", json_list(&matches, board->size, &listing), "lead",
                       json_lead(&listing, &last, board))
           : NULL;
    last_move_free(&last);
    VECTOR_FREE(&matches);
    return answer;
}
