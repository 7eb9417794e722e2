#include "runtime/record/position.h"

#include <inttypes.h>
#include <string.h>

#include "runtime/base/utf8.h"

static void add_label(Markup *markup, BoardSize size, Point point, const char *text)
{
    if (!size_holds(size, point_x(point), point_y(point)))
        return;
    size_t length = utf8_valid_length(text, strnlen(text, LABEL_SIZE - 1));
    memcpy(markup->labels[point], text, length);
    markup->labels[point][length] = '\0';
}

void node_markup(const RecordNode *node, BoardSize size, Markup *markup)
{
    memset(markup, 0, sizeof *markup);
    for (Mark mark = MARK_CIRCLE; mark <= MARK_CROSS; mark++) {
        PointSet points;
        node_points(node, MARK_PROPERTIES[mark], size, &points);
        FOR_EACH_IN_SET (point, &points)
            markup->marks[point] = (uint8_t)mark;
    }
    char old_label[] = "a"; /* FF[3] lists the points to be lettered in order */
    for (const Property *property = node->properties; property; property = property->next) {
        const char *text = property->value;
        Point point = sgf_point_parse(&text);
        if (strcmp(property->name, "LB") == 0 && *text == ':') {
            add_label(markup, size, point, text + 1);
        } else if (strcmp(property->name, "L") == 0 && old_label[0] <= 'z') {
            add_label(markup, size, point, old_label);
            old_label[0]++;
        }
    }
}

Point markup_find(const Markup *markup, const char *label)
{
    for (Point point = 0; point < GRID_POINTS; point++)
        if (strcmp(markup->labels[point], label) == 0)
            return point;
    return NO_POINT;
}

/* Before FF[4], the two points of a VW were the corners of a rectangle. */
static void fill_between_corners(PointSet *shown)
{
    Point from = set_next(shown, NO_POINT);
    Point to = set_next(shown, from);
    for (int y = point_y(from); y <= point_y(to); y++)
        for (int x = MIN(point_x(from), point_x(to)); x <= MAX(point_x(from), point_x(to)); x++)
            set_add(shown, point_at(x, y));
}

PointSet node_view(const RecordNode *node, BoardSize size)
{
    while (node->parent && !node_text(node, "VW"))
        node = node->parent;
    PointSet shown;
    node_points(node, "VW", size, &shown);
    if (set_count(&shown) == 2)
        fill_between_corners(&shown);
    return shown;
}

static bool reach_move(Replay *replay, int64_t moves, Error *error)
{
    if (!replay_until(replay, moves == LAST_MOVE ? INT64_MAX : moves, error))
        return false;
    int played = replay->board->state.move_number;
    return played >= moves || FAIL(error, "%s: there is no move %" PRId64 ": it has %d move%s",
                                   replay->record->name, moves, played, plural((size_t)played));
}

bool position_from_record(Position *position, Record *record, int64_t moves,
                          const Warnings *warnings, Error *error)
{
    *position = (Position){.record = record};
    if (!record || !replay_begin(&position->replay, record, warnings, error) ||
        !reach_move(&position->replay, moves, error)) {
        position_free(position);
        return false;
    }
    position->board = position->replay.board;
    position->info = record_info(record);
    position->shown = node_view(position->replay.node, record->size);
    if (set_is_empty(&position->shown))
        position->shown = set_of_board(record->size);
    node_markup(position->replay.node, record->size, &position->markup);
    return true;
}

bool position_load(Position *position, const char *path, int64_t moves, const Warnings *warnings,
                   Error *error)
{
    return position_from_record(position, record_load(path, warnings, error), moves, warnings,
                                error);
}

bool position_parse(Position *position, const char *text, const char *name, int64_t moves,
                    const Warnings *warnings, Error *error)
{
    Bytes content = {(const uint8_t *)text, strlen(text)};
    return position_from_record(position, record_parse(content, name, warnings, error), moves,
                                warnings, error);
}

void position_free(Position *position)
{
    replay_end(&position->replay);
    record_free(position->record);
    position->record = NULL;
    position->board = NULL;
}
