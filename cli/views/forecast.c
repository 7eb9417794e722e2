#include "cli/views/forecast.h"

#include <math.h>

#include "cli/views/board.h"
#include "runtime/judge/ownership.h"
#include "runtime/judge/playout_stats.h"

bool forecast_position(OwnerForecast *forecast, Library *library, Board *board, Error *error)
{
    Network *network = network_load(library, OWNERSHIP_SHAPE, error);
    Sketch *sketch = calloc(1, sizeof *sketch);
    bool done = network && (sketch || FAIL_MEMORY(error));
    if (done) {
        float sign = (float)color_sign(board->state.to_move);
        forecast->lead = sign * ownership_estimate(network, sketch, board, forecast->owners);
        FOR_EACH_POINT (point, board->size)
            forecast->owners[point] *= sign;
    }
    free(network);
    free(sketch);
    return done;
}

void print_forecast(const OwnerForecast *forecast, const Board *board)
{
    const float likely = 0.5F; /* three times in four */
    BoardView view;
    board_view_begin(&view, board);
    view.last_move = NO_POINT;
    FOR_EACH_POINT (point, board->size) {
        float owner = view.heat[point] = forecast->owners[point];
        Color color = owner > 0 ? BLACK : WHITE;
        if (board_at(board, point) == opponent(color))
            board_view_label(&view, point, "d");
        else if (board_at(board, point) == EMPTY && fabsf(owner) >= likely)
            board_view_label(&view, point, color == BLACK ? "b" : "w");
    }
    puts("\nThe network's forecast: likely Black's (b), likely White's (w), likelier to die (d)");
    board_view_print(&view, stdout);
    printf("It expects %s to lead by %.1f in area, before komi.\n",
           color_name(forecast->lead < 0 ? WHITE : BLACK), fabsf(forecast->lead));
}

json_t *json_forecast(const OwnerForecast *forecast, BoardSize size)
{
    json_t *rows = json_array();
    for (int y = 0; y < size.height; y++) {
        json_t *row = json_array();
        for (int x = 0; x < size.width; x++)
            json_array_append_new(row,
                                  json_integer(lroundf(100 * forecast->owners[point_at(x, y)])));
        json_array_append_new(rows, row);
    }
    return rows;
}
