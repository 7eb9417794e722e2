#include "compiler/derive/generalise.h"

/* How X wins a filling: a bit for each move that does, and one for waiting. */
enum { BY_WAITING = MOST_FREE_POINTS };

typedef struct {
    const Layout *layout;
    uint32_t *ways;
} Wins;

static uint32_t ways_to_win(const Retrograde *analysis, uint32_t number)
{
    uint8_t verdict = analysis->verdicts[number];
    if (verdict & IMPOSSIBLE)
        return UINT32_MAX;
    if (!verdict)
        return 0;
    Filling filling = layout_filling(analysis->layout, number);
    uint32_t ways = verdict & WON_WAITING ? place_bit(BY_WAITING) : 0;
    for (Places left = layout_empty(analysis->layout, filling); left; left &= left - 1)
        ways |= retrograde_move_wins(analysis, filling, __builtin_ctz(left)) ? left & -left : 0;
    return ways;
}

static bool wins_all(const Wins *wins, const FillingSet *family, int way)
{
    FamilyWalk walk = family_walk(wins->layout, family);
    while (wins->ways[walk.number] >> way & 1)
        if (!family_step(&walk))
            return true;
    return false;
}

static void try_widening(const Wins *wins, FillingSet *family, int way, int point, uint8_t accepts)
{
    FillingSet added = *family;
    added.accepts[point] = accepts & (uint8_t)~family->accepts[point];
    if (point != way && added.accepts[point] && !(family->accepts[point] & ~accepts) &&
        wins_all(wins, &added, way))
        family->accepts[point] = accepts;
}

/* Gives the number of fillings in the family that it ends with. */
static uint32_t widen(const Wins *wins, FillingSet *family, int way)
{
    static const uint8_t WILDCARDS[] = {ACCEPT_ON_BOARD, ACCEPT_EMPTY | ACCEPT_OTHER,
                                        ACCEPT_EMPTY | ACCEPT_OWN};
    for (size_t i = 0; i < COUNT_OF(WILDCARDS); i++)
        for (int point = 0; point < wins->layout->count; point++)
            try_widening(wins, family, way, point, WILDCARDS[i]);
    uint32_t size = 1;
    for (int point = 0; point < wins->layout->count; point++)
        size *= (uint32_t)__builtin_popcount(family->accepts[point]);
    return size;
}

/* The largest family that one of these ways of winning gives a filling. */
static int widest_family(const Wins *wins, uint32_t number, uint32_t ways, FillingSet *widest)
{
    FillingSet exact = {0};
    for (int point = 0; point < wins->layout->count; point++, number /= 3)
        exact.accepts[point] = (uint8_t)(1U << number % 3);
    uint32_t largest = 0;
    int best = 0;
    for (; ways; ways &= ways - 1) {
        FillingSet family = exact;
        uint32_t size = widen(wins, &family, __builtin_ctz(ways));
        if (size > largest) {
            largest = size;
            *widest = family;
            best = __builtin_ctz(ways);
        }
    }
    return best;
}

static Places points_accepting(const Layout *layout, const FillingSet *family, unsigned accepts)
{
    Places points = 0;
    for (int point = 0; point < layout->count; point++)
        points |= family->accepts[point] == accepts ? place_bit(point) : 0;
    return points;
}

/* In a rectangle all of a block's stones get its label. A `?` is left blank only where it is as
 * good as outside, so that a liberty there may be counted as an outside one; the others are
 * labelled `c`.
 */
static void draw_family(const Cover *cover, const FillingSet *family, int move, Rule *rule)
{
    const Layout *layout = &cover->layout;
    Filling stones = {layout->fixed.own | points_accepting(layout, family, ACCEPT_OWN),
                      layout->fixed.other | points_accepting(layout, family, ACCEPT_OTHER)};
    Places any = points_accepting(layout, family, ACCEPT_ON_BOARD);
    Places a = cover->is_space ? 0 : layout_block(layout, stones, BLOCK_A);
    Places b = cover->is_space ? 0 : layout_block(layout, stones, BLOCK_B);
    Places inside = cover->is_space ? any
                    : rule->layer   ? any & ~layout_flood(layout, place_bit(BEYOND), any)
                                    : 0;
    for (int point = 0; point < layout->count; point++) {
        uint8_t label = point == move         ? LABEL_MOVE
                        : a >> point & 1      ? 'a'
                        : b >> point & 1      ? 'b'
                        : inside >> point & 1 ? 'c'
                                              : 0;
        *drawing_cell(&rule->drawing, layout->cells[point]) = (Cell){family->accepts[point], label};
    }
}

static bool add_rules(const Wins *wins, Cover *cover, Rule rule, RuleList *rules)
{
    uint32_t allowed = rule.needs_move ? wins->layout->free : place_bit(BY_WAITING);
    for (uint32_t number = (uint32_t)cover->fillings; number--;) {
        uint32_t ways = wins->ways[number] & allowed;
        if (!ways || !cover_lacks(cover, number, rule.needs_move))
            continue;
        FillingSet family = {0};
        int way = widest_family(wins, number, ways, &family);
        draw_family(cover, &family, way, &rule);
        if (!VECTOR_PUSH(rules, rule))
            return false;
        cover_count(cover, &rule, rule.layer, true);
    }
    return true;
}

bool generalise(const Retrograde *analysis, Cover *cover, uint32_t region, RuleList *rules)
{
    Wins wins = {analysis->layout, calloc(analysis->fillings, sizeof *wins.ways)};
    if (!wins.ways)
        return false;
    for (uint32_t number = 0; number < analysis->fillings; number++)
        wins.ways[number] = ways_to_win(analysis, number);
    int layer = analysis->claim == CLAIM_ONE_EYE ? 0 : analysis->liberties;
    Rule rule = {cover->region, analysis->claim, .layer = (uint8_t)layer, .region = region,
                 .liberties = {(uint8_t)cover_liberties(cover, BLOCK_A, layer),
                               (uint8_t)cover_liberties(cover, BLOCK_B, layer)}};
    bool ok = add_rules(&wins, cover, rule, rules);
    rule.needs_move = true;
    ok = ok && add_rules(&wins, cover, rule, rules);
    free(wins.ways);
    return ok;
}

void drop_if_subsumed(Cover *cover, Rule *rule)
{
    cover_count(cover, rule, rule->layer, false);
    FillingSet family = cover_family(cover, rule);
    FamilyWalk walk = family_walk(&cover->layout, &family);
    do
        rule->dropped = !cover_lacks(cover, walk.number, rule->needs_move);
    while (rule->dropped && family_step(&walk));
    if (!rule->dropped)
        cover_count(cover, rule, rule->layer, true);
}
