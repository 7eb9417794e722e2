/* What the book knows of a corner, for people and as JSON. */
#ifndef CLI_VIEWS_JOSEKI_H
#define CLI_VIEWS_JOSEKI_H

#include "cli/views/json.h"
#include "runtime/joseki/review.h"

typedef struct {
    const Board *board;
    JosekiLookup lookup;
    CornerReview reviews[CORNERS];
    Color color;   /* whose moves are shown, or EMPTY for both */
    bool show_all; /* spoiled moves in JSON; every counted move for people */
} JosekiStudy;

void joseki_print_corner(const JosekiStudy *study, Corner corner);
json_t *joseki_move_json(const JosekiStudy *study, const JosekiMove *known);
/* A line for each continuation. */
void joseki_print_moves_json(const JosekiStudy *study, Corner corner);
json_t *joseki_review_json(const JosekiStudy *study, Corner corner);

/* What the book makes of a move on this board: its kind, a stone that spoils it, and its condition.
 */
void joseki_print_verdict(const JosekiLookup *lookup, const Board *board, Move move);
json_t *joseki_verdict_json(const JosekiLookup *lookup, const Board *board, Move move);

#endif
