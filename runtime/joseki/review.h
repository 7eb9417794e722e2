/* Reviewing a corner of a game against the joseki book: where it left the book, and what was
 * better. */
#ifndef RUNTIME_JOSEKI_REVIEW_H
#define RUNTIME_JOSEKI_REVIEW_H

#include "runtime/joseki/lookup.h"

enum { MOST_BOOK_MOVES = 6, MOST_CORNER_MISTAKES = 16 };

/* A move of the game. It has the number 0 if there is none. */
typedef struct {
    int number;
    Move move;
    const char *comment;         /* the book's, or "" */
    Point book[MOST_BOOK_MOVES]; /* the best good moves that its side had there */
    size_t book_count;
    JosekiKind kind; /* if the book knows it */
} JosekiReviewMove;

typedef struct {
    JosekiReviewMove departure; /* the first move after which the book does not apply */
    bool had_ended;             /* it was played after the end of a line */
    bool was_crowded;           /* the book knows it, but other stones are too near what it made */
    JosekiReviewMove mistakes[MOST_CORNER_MISTAKES]; /* what the book calls a mistake or a trick */
    size_t mistake_count;
    JosekiReviewMove latest; /* the last move here that the book knows */
    /* Where the corner is out of the book: the stone without which it would be in, or NO_POINT,
     * and the title of that line, or "". */
    Point spoiler;
    const char *spoiled_title;
} CornerReview;

/* Goes through the moves that the board can undo. False when memory runs out. */
bool joseki_review(CornerReview reviews[CORNERS], const JosekiBook *book, const Board *board,
                   const Predicates *predicates);

/* Whether the line is over in this position, and what the book says of the position, or "". */
bool joseki_match_has_ended(const JosekiMatch *match);
const char *joseki_match_comment(const JosekiMatch *match);

/* The best line that begins with a known move, as far as it is settled. */
enum { LONGEST_MAIN_LINE = 40 };

typedef struct {
    Move moves[LONGEST_MAIN_LINE];
    size_t count;
    const JosekiNode *end;
    Point spoiler;     /* another stone that stands on or touches one of its moves, or NO_POINT */
    size_t spoiled_at; /* the index of that move */
} MainLine;

MainLine joseki_main_line(const JosekiLookup *lookup, const JosekiMove *known, const Board *board);

#endif
