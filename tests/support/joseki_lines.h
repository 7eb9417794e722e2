/* The annotated lines of the standard book, for the checks against games and against KataGo. */
#ifndef TESTS_SUPPORT_JOSEKI_LINES_H
#define TESTS_SUPPORT_JOSEKI_LINES_H

#include "runtime/joseki/review.h"

/* Moves from the empty top right corner of a 19x19 board, Black first. */
typedef struct {
    Move moves[LONGEST_MAIN_LINE];
    const JosekiEdge *edges[LONGEST_MAIN_LINE];
    size_t count;
    JosekiPlace end;
} BookLine;

typedef struct {
    Library *library;
    JosekiBook book;
    /* Every path of moves that have a verdict, with all its beginnings. Where lines transpose, they
     * are joined in every way. */
    VECTOR(BookLine) lines;
} BookLines;

/* Of $BUILD/standard.kdb. Whatever fails here ends the program. */
BookLines *book_lines_new(void);
void book_lines_free(BookLines *all);

void book_line_print(const BookLine *line);

#endif
