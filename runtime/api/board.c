/* katachi.h: boards. */
#include "runtime/api/results.h"
#include "runtime/record/position.h"

KatachiBoard *katachi_board_new(int width, int height, KatachiError *error)
{
    Error cause = NO_MEMORY;
    BoardSize size = {width, height};
    Board *board = board_new(size);
    if (!size_is_valid(size))
        error_format(&cause, "a board has %d to %d lines each way, not %dx%d", MIN_BOARD_SIZE,
                     MAX_BOARD_SIZE, width, height);
    if (!board)
        export_error(error, &cause);
    return (KatachiBoard *)board;
}

KatachiBoard *katachi_board_load(const char *path, int moves, KatachiError *error)
{
    Error cause = NO_MEMORY;
    Position position;
    Board *board = NULL;
    if (position_load(&position, path, moves < 0 ? LAST_MOVE : moves, NULL, &cause)) {
        board = board_clone(position.board);
        position_free(&position);
    }
    if (!board)
        export_error(error, &cause);
    return (KatachiBoard *)board;
}

void katachi_board_free(KatachiBoard *board)
{
    board_free((Board *)board);
}

bool katachi_board_play(KatachiBoard *board, KatachiColor color, const char *point,
                        KatachiError *error)
{
    Board *own = (Board *)board;
    if (!check_color(color, error))
        return false;
    Legality legality = board_play(own, (Color)color, vertex_parse(own->size, point));
    if (legality == MOVE_LEGAL)
        return true;
    Error cause;
    error_format(&cause, "%s cannot play %s: %s", color_name((Color)color), point,
                 legality_text(legality));
    return export_error(error, &cause);
}

bool katachi_board_undo(KatachiBoard *board)
{
    return board_undo((Board *)board);
}

KatachiColor katachi_board_to_move(const KatachiBoard *board)
{
    return (KatachiColor)((const Board *)board)->state.to_move;
}

int katachi_board_at(const KatachiBoard *board, const char *point)
{
    const Board *own = (const Board *)board;
    Point place = vertex_parse(own->size, point);
    return place == NO_POINT || place == PASS ? -1 : (int)board_at(own, place);
}
