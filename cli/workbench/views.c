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
