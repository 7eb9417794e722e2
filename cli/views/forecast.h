/* The ownership network's view of a position, for people and as JSON. */
#ifndef CLI_VIEWS_FORECAST_H
#define CLI_VIEWS_FORECAST_H

#include "cli/views/json.h"
#include "runtime/board/board.h"
#include "runtime/db/library.h"

typedef struct {
    float owners[GRID_POINTS]; /* from -1, surely White's, to 1, surely Black's */
    float lead;                /* their sum */
} OwnerForecast;

/* By the library's network. The board is played on and left as it was. */
bool forecast_position(OwnerForecast *forecast, Library *library, Board *board, Error *error);

void print_forecast(const OwnerForecast *forecast, const Board *board);
json_t *json_forecast(const OwnerForecast *forecast, BoardSize size);

#endif
