/* Handouts, each one page of HTML. The positions come first, and the answers begin a new sheet. */
#ifndef CLI_LESSONS_PAGES_H
#define CLI_LESSONS_PAGES_H

#include "runtime/problems/exercise.h"
#include "runtime/review/lessons.h"

typedef struct {
    const char *title;
    const Lessons *lessons;
    size_t top; /* how many positions to set: of the game, or of each fault */
    bool refereed;
} Handout;

void write_review_page(const Handout *handout, const Review *review, const Record *record,
                       Buffer *out);
void write_habits_page(const Handout *handout, size_t games, Buffer *out);

/* Writes a problem set to a file, or to standard output for NULL or "-": as a page if the file is
 * named like one, and otherwise as an SGF collection. */
bool save_problems(const Exercises *exercises, const char *title, const char *path, Error *error);

#endif
