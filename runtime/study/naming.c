#include "runtime/study/naming.h"

enum { STONE_WORTH = 4, EDGE_WORTH = 3, CONDITION_WORTH = 4, EMPTY_WORTH = 1 };
enum { TESUJI_URGENCY = 54 };

bool is_tesuji(const Match *match)
{
    return match->pattern->kind == KIND_PLAY &&
           pattern_has_tag(match->table, match->pattern, "tesuji");
}

static int specificity(const Match *match)
{
    Picture picture = diagram_picture(match->table, match->diagram);
    int total = EDGE_WORTH * __builtin_popcount(picture.edges) +
                (match->pattern->condition ? CONDITION_WORTH : 0);
    for (int i = 0; i < picture.width * picture.height; i++) {
        unsigned accepts = picture.cells[i].accepts & ACCEPT_ON_BOARD;
        if (accepts != ACCEPT_ON_BOARD)
            total += accepts & ACCEPT_EMPTY ? EMPTY_WORTH : STONE_WORTH;
    }
    return total;
}

/* A tesuji outranks every name but those of the moves that take stones or save them from atari. */
static int precedence(const Match *match)
{
    int urgency = match->pattern->urgency;
    return 2 * (is_tesuji(match) ? MAX(urgency, TESUJI_URGENCY) : urgency) + is_tesuji(match);
}

int match_compare_as_names(const void *left, const void *right)
{
    const Match *a = left;
    const Match *b = right;
    int order = COMPARE(precedence(b), precedence(a));
    if (!order)
        order = COMPARE(b->pattern->urgency, a->pattern->urgency);
    if (!order)
        order = COMPARE(specificity(b), specificity(a));
    return order ? order : match_compare_by_value(a, b);
}

bool name_move(Finder *finder, Board *board, Move move, Matches *names)
{
    names->count = 0;
    if (move.point == PASS || move.point == NO_POINT)
        return true;
    if (!finder_find(finder, board, &(MatchFilter){.color = move.color, .at = move.point}, names))
        return false;
    VECTOR_SORT(names, match_compare_as_names);
    size_t kept = 0;
    for (size_t i = 0; i < names->count; i++) {
        size_t first = 0;
        while (first < kept && names->items[first].pattern != names->items[i].pattern)
            first++;
        if (first == kept)
            names->items[kept++] = names->items[i];
    }
    names->count = kept;
    return true;
}
