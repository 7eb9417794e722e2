/* Errors and points in the form that the functions of katachi.h return.
 * A KatachiDatabase is a Library and a KatachiBoard a Board, under names that hide their fields. */
#ifndef RUNTIME_API_RESULTS_H
#define RUNTIME_API_RESULTS_H

#include <stdio.h>

#include "runtime/base/buffer.h"
#include "runtime/board/point_set.h"
#include "runtime/katachi.h"

#define NO_MEMORY ((Error){"out of memory"})

/* Gives false. */
static inline bool export_error(KatachiError *to, const Error *error)
{
    if (to)
        snprintf(to->message, sizeof to->message, "%s", error->message);
    return false;
}

static inline bool check_color(KatachiColor color, KatachiError *error)
{
    return is_stone((Color)color) ||
           export_error(error, &(Error){"the colour is neither KATACHI_BLACK nor KATACHI_WHITE"});
}

/* Room for every point of a board, with blanks between. */
typedef struct {
    char text[MAX_BOARD_AREA * sizeof "Z25"];
} PointsText;

/* Each replaces the text and gives it. A line may have MAX_BOARD_AREA / 2 moves. */
const char *points_text(PointsText *out, BoardSize size, const PointSet *points);
const char *line_text(PointsText *out, BoardSize size, const Point *line, int length);

#endif
