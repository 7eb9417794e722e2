#include "compiler/joseki/line.h"

bool line_add_move(WrittenLine *line, Point point, Span span)
{
    Diagnostics *diagnostics = line->build->diagnostics;
    if (line->moves.count == LONGEST_JOSEKI) {
        diagnose_error(diagnostics, span, "this line is longer than the limit of %d moves",
                       LONGEST_JOSEKI);
        return false;
    }
    Legality legality = board_play(line->board, line->next_color, point);
    if (legality != MOVE_LEGAL) {
        diagnose_error(diagnostics, span, "move %d, %s at %s, is illegal: %s", line->next_number,
                       line->next_color == BLACK ? "X" : "O", vertex(line->board->size, point).text,
                       legality_text(legality));
        return false;
    }
    LineMove move = {{line->next_color, point}, line->next_number++, span, .horizon = 0};
    move.notes.kind = move.notes.otherwise = move.notes.count = move.notes.before = NOT_GIVEN;
    line->next_color = opponent(line->next_color);
    return VECTOR_PUSH(&line->moves, move) || diagnose_no_memory(diagnostics);
}

void line_seek(WrittenLine *line, size_t moves)
{
    while (line->board->turns.count > moves)
        board_undo(line->board);
    for (size_t i = line->board->turns.count; i < moves; i++)
        if (!board_force(line->board, line->moves.items[i].move.color,
                         line->moves.items[i].move.point))
            diagnose_no_memory(line->build->diagnostics);
}

int line_find(const WrittenLine *line, int number, size_t horizon)
{
    for (size_t i = horizon; i-- > 0;)
        if (line->moves.items[i].number == number)
            return (int)i;
    for (size_t i = horizon; i < line->moves.count; i++)
        if (line->moves.items[i].number == number)
            return (int)i;
    return NO_MOVE;
}
