/* One line of a diagram: what kind it is, and its cells. Private to the diagram reader. */
#ifndef RUNTIME_RECORD_FORMATS_DIAGRAM_ROW_H
#define RUNTIME_RECORD_FORMATS_DIAGRAM_ROW_H

#include "runtime/record/formats/diagram.h"
#include "runtime/record/lines.h"

/* The letters above or below a board. */
typedef struct {
    int first, count; /* a count of 0: there are none */
} Columns;

typedef struct {
    bool dollars; /* a `$$` diagram, whose every character is a cell */
    bool spaced;  /* a bare one with blanks between cells, so that `Oa` and `12` are one cell */
    Columns columns;
} RowStyle;

typedef struct {
    DrawnCell cells[MAX_BOARD_SIZE];
    int count;
    bool left, right;
    int coordinate; /* the number beside the row, or 0 */
} Row;

/* Replaces the look-alikes of word processors and East Asian keyboards with ASCII, drops a
 * terminal's colour codes, and trims. */
void line_make_plain(char *line);
bool line_is_edge(const char *line);
bool line_is_columns(const char *line, bool dollars, Columns *columns);
bool line_is_prose(const char *line, RowStyle style);
/* Whether blanks stand between the row's cells. */
bool line_is_spaced(const char *line, RowStyle style);

/* The error names the cause alone. */
bool row_parse(Row *row, const char *line, RowStyle style, Error *error);

#endif
