/* Matches printed on standard output, for scripts and for people. */
#ifndef CLI_VIEWS_MATCH_H
#define CLI_VIEWS_MATCH_H

#include "cli/views/board.h"
#include "cli/views/json.h"
#include "runtime/study/listing.h"

/* A line a match. `fields` begins each object: `"move_number":12`.
 * Without a `listing`, no match has a rank. */
void print_matches_json(const Matches *matches, BoardSize size, const Listing *listing,
                        const char *fields);
/* The same object alone. NULL without memory. */
json_t *json_match(const Match *match, BoardSize size, const Listing *listing);

/* A short line a match, each beginning with `prefix`. */
void print_match_lines(const Matches *matches, BoardSize size, const char *prefix);

/* The board with letters on it, then what the letters mean: for each colour its moves, the moves to
 * avoid and the facts, the `top` best of each, or all with 0. The matches are collapsed, and in
 * the order of their values. */
void print_match_page(const Matches *matches, const Listing *listing, BoardView *view,
                      Color to_move, size_t top);

/* The letters that tie rows to points of the board. Zeroed, it has given none. */
typedef struct {
    char at[GRID_POINTS];
    size_t used;
} MoveLetters;

/* Gives the point the next letter, unless it has one or none is left. */
void letter_move(MoveLetters *letters, BoardView *view, Point point);
/* Its letter, move, value and title, and beneath them its reason. */
void print_move_row(const Match *match, const MoveLetters *letters, BoardSize size);

/* Title, Japanese name and the name to ask for it by: "Net, geta (net)". */
void print_pattern_title(const PatternTable *table, const Pattern *pattern);

/* What `katachi list` says of a pattern. */
json_t *json_pattern(const PatternTable *table, const Pattern *pattern);

#endif
