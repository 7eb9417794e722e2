#include "runtime/review/suspects.h"

#include <math.h>

/* The weights here and in weighing.c were chosen against KataGo's verdicts on amateurs' games
 * (docs/internals/review.md). They are in points. */

enum { MOVES_A_SUSPECT = 4, FEWEST_SUSPECTS = 6, MOST_ABOUT_ONE_POINT = 3 };
/* Somebody plays near a big point within so many moves. */
enum { SOON = 7 };

static const float LEAST_SUSPICION = 3, SMALLEST_PRIOR = 0.002F, UNLIKELY = 0.02F;
static const float ODDS_WEIGHT = 0.3F, ANSWERED = -1, LEFT_ALONE = -5, LATE = -2;
/* Of the board's area, in moves: when playouts begin to mislead, and when they do so most. */
static const float LATE_FROM = 0.44F, LATEST = 0.58F;
static const float STONE_COST = 2, JOSEKI_COST = 2;

static Point later_point(const Review *review, size_t index)
{
    return index < review->count ? review->items[index].move.point : NO_POINT;
}

/* What the players did next: an answer to the move shows that it was sente, and a point that both
 * leave alone is seldom as big as playouts think. */
static float hindsight(const Review *review, size_t index, Point rival, BoardSize size)
{
    Point reply = later_point(review, index + 1);
    int to_played = lines_apart(reply, review->items[index].move.point);
    bool was_answered = to_played <= 2 && lines_apart(reply, rival) > to_played + 1;
    bool was_left = index + SOON < review->count;
    for (size_t i = index + 1; i <= index + SOON; i++)
        was_left &= lines_apart(later_point(review, i), rival) > 1;
    float stage = (float)index / (float)(size.width * size.height);
    float lateness = fminf(fmaxf((stage - LATE_FROM) / (LATEST - LATE_FROM), 0), 1);
    return ANSWERED * (float)was_answered + LEFT_ALONE * (float)was_left + LATE * lateness;
}

/* A forcing move first loses nothing, if its player then takes the point. */
static bool was_only_delayed(const Review *review, size_t index, Point point)
{
    return later_point(review, index + 2) == point &&
           review->items[index + 2].move.color == review->items[index].move.color;
}

static bool runs_on(const Inquiry *inquiry, size_t index)
{
    const Review *review = inquiry->review;
    return index + 2 < review->count && inquiry->glances[index].runs_in_ladder &&
           inquiry->glances[index + 2].runs_in_ladder &&
           lines_apart(later_point(review, index), later_point(review, index + 2)) <= 1;
}

/* One more stone may be a sacrifice. Whoever runs on has misread, and loses all that he adds. */
static float ladder_cost(const Inquiry *inquiry, size_t index)
{
    if (!runs_on(inquiry, index) || (index >= 2 && runs_on(inquiry, index - 2)))
        return 0;
    size_t last = index;
    while (runs_on(inquiry, last))
        last += 2;
    size_t stones = (last - index) / 2 + 1;
    return STONE_COST * (float)stones;
}

static Suspect suspect_of(const Inquiry *inquiry, const Board *board, size_t index, int kind)
{
    const Review *review = inquiry->review;
    const Glance *glance = &inquiry->glances[index];
    Rival rival = glance->rivals[kind];
    Move played = review->items[index].move;
    float odds = logf((rival.prior + SMALLEST_PRIOR) / (glance->played_prior + SMALLEST_PRIOR));
    float later = hindsight(review, index, rival.point, board->size);
    Suspect suspect = {
        index, .is_unlikely = rival.prior < UNLIKELY, .mistake = {played, .better = rival.point},
        .evidence = ODDS_WEIGHT * odds + later,
        .sure_cost = kind == RIVAL_OF_BOOK ? JOSEKI_COST : ladder_cost(inquiry, index)};
    /* The first search stands for its own choice, and says less about another. */
    float gain = estimated_cost(board, &suspect.mistake, &glance[1].outcome, &glance->outcome);
    int signs =
        (set_has(&glance->urgent[played.color], rival.point) || rival.point == glance->tesuji) +
        (later_point(review, index + 1) == rival.point);
    suspect.score = (kind == RIVAL_OF_SEARCH ? 0.7F * gain : 0.3F * gain - 1) + odds +
                    1.5F * (float)signs + later / 2;
    return suspect;
}

int suspect_compare(const void *left, const void *right)
{
    const Suspect *a = left, *b = right;
    const int orders[] = {COMPARE(b->sure_cost > 0, a->sure_cost > 0), COMPARE(b->score, a->score),
                          COMPARE(a->index, b->index)};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return COMPARE(a->mistake.better, b->mistake.better);
}

/* One big point may stay open for many moves, and must not use up the list. */
static void keep_the_most_suspect(Suspects *suspects, size_t most)
{
    VECTOR_SORT(suspects, suspect_compare);
    uint8_t times[WHITE + 1][GRID_POINTS] = {0};
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count && kept < most; i++) {
        const Mistake *mistake = &suspects->items[i].mistake;
        uint8_t *seen = &times[mistake->played.color][mistake->better];
        if (*seen < MOST_ABOUT_ONE_POINT) {
            ++*seen;
            suspects->items[kept++] = suspects->items[i];
        }
    }
    suspects->count = kept;
}

bool list_suspects(const Inquiry *inquiry, Suspects *suspects)
{
    const Review *review = inquiry->review;
    size_t covered = 0;
    for (size_t i = 0; i < review->count; i++) {
        covered += inquiry_covers(inquiry, i);
        const Board *board =
            examiner_board(inquiry->reviewer->examiners, inquiry->request->record, i);
        if (!board)
            return false;
        for (int kind = 0; kind < RIVAL_KINDS; kind++) {
            Point rival = inquiry->glances[i].rivals[kind].point;
            if (!rival || was_only_delayed(review, i, rival))
                continue;
            Suspect suspect = suspect_of(inquiry, board, i, kind);
            if ((suspect.score >= LEAST_SUSPICION || suspect.sure_cost > 0) &&
                !VECTOR_PUSH(suspects, suspect))
                return false;
        }
    }
    keep_the_most_suspect(suspects, MAX(covered / MOVES_A_SUSPECT, (size_t)FEWEST_SUSPECTS));
    return true;
}
