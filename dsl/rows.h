/* The lines between a diagram's braces, as people type them: rows, edges, captions, coordinates
 * and pasted `$$` lines. diagram.h makes a rectangle of them. */
#ifndef DSL_ROWS_H
#define DSL_ROWS_H

#include "dsl/syntax.h"

/* A cell or a `|`, and where it stands in its row's line. */
typedef struct {
    CellSyntax cell;
    bool is_bar;
    uint32_t start, end;
} RowItem;

typedef struct {
    Span span;
    size_t first, count; /* among the items */
} RowSyntax;

/* A line in plain ASCII, one byte a character, with where each began in the source. */
typedef struct {
    Span span;
    VECTOR(char) text; /* ends in a NUL; a character with no ASCII twin is FOREIGN_CHARACTER */
    VECTOR(uint32_t) offsets;
} PlainLine;

enum { FOREIGN_CHARACTER = 0x7f, LONGEST_ROW = 1000 };

/* Blanks are made single, and none leads. Of an edge or a comment longer than any row, the start is
 * enough. False when memory runs out. */
bool plain_line_read(PlainLine *line, Span span);
void plain_line_free(PlainLine *line);

/* A zeroed RowCollector is ready for rows_begin. */
typedef struct {
    Diagnostics *diagnostics;
    VECTOR(RowSyntax) rows;
    VECTOR(RowItem) items;
    VECTOR(LabelSyntax) captions;
    PlainLine line;
    unsigned edges;
    int lettered_columns; /* how many a line of coordinates names */
    Span letters;         /* that line */
    int first_number;     /* what the digit 1 stands for in a `$$` block */
    char first;
    bool pasted;
    bool broken;
} RowCollector;

void rows_begin(RowCollector *rows, Diagnostics *diagnostics);
void rows_add(RowCollector *rows, Span line);
void rows_free(RowCollector *rows);

/* Reports an error, with a hint unless that is NULL, and marks the diagram broken. */
#define ROWS_ERROR(rows, span, hint, ...)                                                          \
    (diagnose_error((rows)->diagnostics, (span), __VA_ARGS__), rows_break((rows), (hint)))
void rows_break(RowCollector *rows, const char *hint);

#endif
