#include "cli/views/games/usage.h"

static json_t *json_samples(const UsageExamples *samples)
{
    json_t *list = json_array();
    for (const UsageExample *sample = samples->items; sample < samples->items + samples->count;
         sample++)
        json_array_append_new(
            list, json_pack("{s:o, s:i, s:o, s:o}", "game", json_text(sample->game), "move_number",
                            sample->move_number, "color", json_color(sample->move.color), "at",
                            json_point(sample->size, sample->move.point)));
    return list;
}

json_t *json_usage(const UsageCount *counting, const PatternUsage *usage)
{
    json_t *object = json_pack("{s:o, s:s}", "pattern",
                               json_text(table_text(usage->table, usage->pattern->name)), "kind",
                               pattern_kind_name((PatternKind)usage->pattern->kind));
    json_object_update_new(
        object, counting->names
                    ? json_pack("{s:I, s:I}", "named", (json_int_t)usage->named, "moves",
                                (json_int_t)counting->moves)
                    : json_pack("{s:I, s:I, s:I, s:I, s:o, s:o}", "arose", (json_int_t)usage->arose,
                                "games", (json_int_t)usage->games, "at_once",
                                (json_int_t)usage->at_once, "later", (json_int_t)usage->later,
                                "taken_samples", json_samples(&usage->taken), "ignored_samples",
                                json_samples(&usage->ignored)));
    return object;
}
