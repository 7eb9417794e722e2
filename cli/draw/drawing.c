#include "cli/draw/drawing.h"

#include <stdio.h>
#include <string.h>

static uint8_t accepts_of(Color color)
{
    return (uint8_t)accept_bit(color, BLACK);
}

/* Gives a stone the first letter that is not in use, so that a note can speak of it. */
static void give_letter(Drawing *drawing, DrawnPoint *drawn)
{
    bool used[128] = {['x'] = true, ['o'] = true};
    for (int y = 0; y < drawing->height; y++)
        for (int x = 0; x < drawing->width; x++)
            used[drawing->points[y][x].label[0] & 127] = true;
    for (int letter = 'a'; letter <= 'z' && !drawn->label[0]; letter++)
        if (!used[letter])
            drawn->label[0] = (char)letter;
}

static void add_note(Drawing *drawing, int number, const char *where, const char *place)
{
    size_t length = strlen(drawing->notes);
    char note[32];
    int size = snprintf(note, sizeof note, "%s%d %s%s", length ? ", " : "", number, where, place);
    if (length + (size_t)size < NOTES_SIZE)
        memcpy(drawing->notes + length, note, (size_t)size + 1);
}

void drawing_add_move(Drawing *drawing, Move at, int number)
{
    if (!drawing->first_number) {
        drawing->first_number = number;
        drawing->first = at.color;
    }
    int x = point_x(at.point) - drawing->origin.x;
    int y = point_y(at.point) - drawing->origin.y;
    if (!size_holds((BoardSize){drawing->width, drawing->height}, x, y)) {
        add_note(drawing, number, at.point == PASS && drawing->board.width ? "pass" : "tenuki", "");
        return;
    }
    DrawnPoint *drawn = &drawing->points[y][x];
    if (drawn->number) {
        char earlier[12];
        snprintf(earlier, sizeof earlier, "%d", drawn->number);
        add_note(drawing, number, "at ", earlier);
    } else if (drawn->accepts & ACCEPT_EMPTY) {
        drawn->accepts = accepts_of(at.color);
        drawn->number = number;
    } else {
        give_letter(drawing, drawn);
        add_note(drawing, number, "at ", drawn->label);
    }
}

static void draw_picture(Drawing *drawing, Picture picture)
{
    *drawing = (Drawing){picture.width, picture.height, picture.edges, .first = BLACK};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            Cell cell = picture_cell(&picture, x, y);
            DrawnPoint *drawn = &drawing->points[y][x];
            drawn->accepts = cell.accepts;
            if (cell.label == LABEL_MOVE)
                drawn->is_move = true;
            else if (cell.label >= LABEL_CIRCLE && cell.label <= LABEL_CROSS)
                drawn->mark = (uint8_t)(MARK_CIRCLE + cell.label - LABEL_CIRCLE);
            else if (cell.label && cell.label < LABEL_NUMBER)
                drawn->label[0] = (char)cell.label;
        }
    }
}

static Color color_of_side(uint8_t side)
{
    return side == SIDE_OWN ? BLACK : WHITE;
}

void drawing_of_pattern(Drawing *drawing, const PatternTable *table, const Pattern *pattern,
                        uint32_t diagram)
{
    Picture picture = diagram_picture(table, diagram);
    draw_picture(drawing, picture);
    size_t count = list_count(table, pattern->follow_up);
    Offset move = {0, 0};
    if (count == 0 || !picture_find(&picture, LABEL_MOVE, &move))
        return;
    drawing_add_move(drawing, (Move){BLACK, point_at(move.x, move.y)}, 1);
    for (size_t i = 0; i < count; i++) {
        SequenceMove next = sequence_move(table, pattern->follow_up, i);
        Offset cell = move; /* a move at 1 has no cell of its own */
        picture_find(&picture, next.label, &cell);
        drawing_add_move(
            drawing, (Move){color_of_side(next.side), next.label ? point_at(cell.x, cell.y) : PASS},
            (int)i + 2);
    }
}

void drawing_of_board(Drawing *drawing, BoardSize size, const uint8_t colors[GRID_POINTS],
                      const Markup *markup, const PointSet *shown)
{
    Offset low;
    Offset high;
    set_bounds(shown, &low, &high);
    *drawing = (Drawing){high.x - low.x + 1,  high.y - low.y + 1, edges_touched(size, low, high),
                         .coordinates = true, .board = size,      .origin = low,
                         .first = BLACK};
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            Point point = point_at(x, y);
            DrawnPoint *drawn = &drawing->points[y - low.y][x - low.x];
            drawn->accepts = accepts_of((Color)colors[point]);
            drawn->mark = markup->marks[point];
            drawn->star_point = is_star_point(size, point);
            drawn->is_move = strcmp(markup->labels[point], "*") == 0;
            if (!drawn->is_move)
                memcpy(drawn->label, markup->labels[point], LABEL_SIZE);
        }
    }
}

static bool forum_has_room(const Drawing *drawing, Color color, int number)
{
    int place = number - drawing->first_number;
    return !drawing->first_number ||
           (place < FORUM_MOVES && (color == drawing->first) == (place % 2 == 0));
}

void drawing_fit_forum(Drawing *drawing)
{
    for (int number = drawing->first_number, later = number; later; number = later) {
        later = 0;
        for (int i = 0; i < drawing->width * drawing->height; i++) {
            DrawnPoint *drawn = &drawing->points[i / drawing->width][i % drawing->width];
            Color color = drawn->accepts == ACCEPT_OWN ? BLACK : WHITE;
            if (drawn->number > number && (!later || drawn->number < later))
                later = drawn->number;
            if (drawn->number != number || forum_has_room(drawing, color, number))
                continue;
            drawn->number = 0;
            drawn->accepts = ACCEPT_EMPTY;
            give_letter(drawing, drawn);
            bool in_turn = (color == drawing->first) == ((number - drawing->first_number) % 2 == 0);
            add_note(drawing, number,
                     in_turn          ? "at "
                     : color == BLACK ? "by Black at "
                                      : "by White at ",
                     drawn->label);
        }
    }
}

bool drawing_of_moves(Drawing *drawing, const Position *position, Replay *replay, bool for_forum,
                      Error *error)
{
    int last = position->board->state.move_number;
    const Board *board = replay->board;
    drawing_of_board(drawing, board->size, board->colors, &position->markup, &position->shown);
    drawing->first = board->state.to_move;
    for (int number = board->state.move_number + 1; number <= last; number++) {
        if (for_forum && !forum_has_room(drawing, replay_next(replay).color, number))
            break;
        drawing_add_move(drawing, replay_next(replay), number);
        if (!replay_step(replay, error))
            return false;
        if (replay->was_set_up && number < last)
            return for_forum ||
                   FAIL(error,
                        "%s: stones are set up after move %d, which one figure cannot show; "
                        "draw up to that move, or from the next",
                        position->record->name, number);
    }
    return true;
}

bool drawing_of_example(Drawing *drawing, const PatternTable *table, const Example *example)
{
    Position position;
    if (!position_parse(&position, table_text(table, example->text), "example", LAST_MOVE, NULL,
                        NULL))
        return false;
    PointSet whole = set_of_board(position.board->size);
    position.shown = set_dilate(&position.shown, &whole);
    Replay replay;
    bool ok = replay_begin(&replay, position.record, NULL, NULL) &&
              drawing_of_moves(drawing, &position, &replay, false, NULL);
    replay_end(&replay);
    drawing->coordinates = false;
    position_free(&position);
    return ok;
}
