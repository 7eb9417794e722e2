/* Matches printed on standard output, for scripts and for people. */
#ifndef CLI_VIEWS_MATCH_H
#define CLI_VIEWS_MATCH_H

#include "cli/views/board.h"
#include "cli/views/json.h"
#include "runtime/match/match.h"

/* A line a match. `fields` begins each object: `"move_number":12`. */
void print_matches_json(const Matches *matches, BoardSize size, const char *fields);
/* The same object alone. NULL without memory. */
json_t *json_match(const Match *match, BoardSize size);

/* A short line a match, each beginning with `prefix`. */
void print_match_lines(const Matches *matches, BoardSize size, const char *prefix);

/* The board with letters on it, then what the letters mean: for each colour its moves, the moves to
 * avoid and the facts, the `top` best of each, or all with 0. It collapses the matches. */
void print_match_page(Matches *matches, BoardView *view, Color to_move, size_t top);

/* Title, Japanese name and the name to ask for it by: "Net, geta (net)". */
void print_pattern_title(const PatternTable *table, const Pattern *pattern);

/* What `katachi list` says of a pattern. */
json_t *json_pattern(const PatternTable *table, const Pattern *pattern);

#endif
