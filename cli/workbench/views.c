#include "cli/workbench/views.h"

#include <inttypes.h>

#include "cli/views/match.h"
#include "runtime/base/map.h"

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

json_t *json_matches(Finder *finder, Board *board)
{
    Matches matches = {0};
    json_t *list = finder_find(finder, board, NULL, &matches) ? json_array() : NULL;
    matches_collapse(&matches, board->size);
    VECTOR_SORT(&matches, match_compare_by_value);
    for (size_t i = 0; list && i < matches.count; i++)
        json_array_append_new(list, json_match(&matches.items[i], board->size));
    VECTOR_FREE(&matches);
    return list;
}
