#include "runtime/joseki/review.h"

/* One move of the game, with what the book knew on either side of it. */
typedef struct {
    JosekiLookup before, after;
    Move move;
    int number;
    BoardSize size;
} ReviewStep;

static bool match_holds(const JosekiMatch *match, Point point, BoardSize size)
{
    PointSet area = joseki_match_area(match, size);
    return set_has(&area, point);
}

static JosekiReviewMove review_move(const ReviewStep *step, Corner corner, const char *comment)
{
    JosekiReviewMove reviewed = {step->number, step->move, comment, .book_count = 0};
    for (size_t i = 0; i < step->before.moves.count && reviewed.book_count < MOST_BOOK_MOVES; i++) {
        const JosekiMove *known = &step->before.moves.items[i];
        if (known->corner == corner && joseki_recommends(known, step->move.color))
            reviewed.book[reviewed.book_count++] = known->move.point;
    }
    return reviewed;
}

static const JosekiMove *find_known(const ReviewStep *step, Corner corner)
{
    for (size_t i = 0; i < step->before.moves.count; i++) {
        const JosekiMove *known = &step->before.moves.items[i];
        if (known->corner == corner && known->move.color == step->move.color &&
            known->move.point == step->move.point)
            return known;
    }
    return NULL;
}

const char *joseki_match_comment(const JosekiMatch *match)
{
    for (Color color = BLACK; color <= WHITE; color++) {
        const JosekiPlace *place = &match->places[color];
        if (place->node && place->graph->texts[place->node->comment])
            return place->graph->texts + place->node->comment;
    }
    return "";
}

bool joseki_match_has_ended(const JosekiMatch *match)
{
    bool goes_on = false;
    for (Color color = BLACK; color <= WHITE; color++) {
        const JosekiNode *node = match->places[color].node;
        if (node && node->is_settled)
            return true;
        goes_on |= node && node->edges.count;
    }
    return !goes_on;
}

/* A move elsewhere leaves the corner's match as it was. */
static void review_step(CornerReview *review, const ReviewStep *step, Corner corner)
{
    const JosekiMatch *was = joseki_corner_match(&step->before, corner);
    const JosekiMatch *is = joseki_corner_match(&step->after, corner);
    if (!was || step->move.point == PASS)
        return;
    const JosekiMove *known = find_known(step, corner);
    if (known) {
        review->latest = review_move(step, corner, known->from.graph->texts + known->edge->comment);
        review->latest.kind = known->kind;
        if (!joseki_kind_is_good(known->kind) && review->mistake_count < MOST_CORNER_MISTAKES)
            review->mistakes[review->mistake_count++] = review->latest;
    }
    if (!review->departure.number &&
        !(is && (is->stones >= was->stones || match_holds(is, step->move.point, step->size)))) {
        review->departure = review_move(step, corner, "");
        review->was_crowded = known != NULL;
        review->had_ended = !known && joseki_match_has_ended(was);
    }
}

static bool review_moves(CornerReview *reviews, const JosekiBook *book, const Board *game,
                         Board *board, const Predicates *predicates)
{
    ReviewStep step = {.size = board->size};
    while (board_undo(board))
        continue;
    bool ok = joseki_lookup(&step.after, book, board, predicates);
    for (size_t i = 0; ok && i < game->turns.count; i++) {
        JosekiLookup spare = step.before;
        step.before = step.after;
        step.after = spare;
        step.move = game->turns.items[i].move;
        step.number = board->state.move_number + 1;
        ok = board_force(board, step.move.color, step.move.point) &&
             joseki_lookup(&step.after, book, board, predicates);
        for (Corner corner = 0; ok && corner < CORNERS; corner++)
            review_step(&reviews[corner], &step, corner);
    }
    joseki_lookup_free(&step.before);
    joseki_lookup_free(&step.after);
    return ok;
}

static const char *match_title(const JosekiMatch *match)
{
    const JosekiPlace *place = &match->places[match->places[BLACK].node ? BLACK : WHITE];
    return place->graph->texts + place->node->title;
}

/* Takes each stone off in turn, and keeps the one that leaves the largest match. Between equals it
 * blames the move that left the book. */
static bool find_spoilers(CornerReview *reviews, const JosekiBook *book, Board *board)
{
    JosekiLookup lookup = {0};
    int most_stones[CORNERS] = {0};
    bool ok = joseki_lookup_matches(&lookup, book, board);
    for (Corner corner = 0; ok && corner < CORNERS; corner++)
        most_stones[corner] = joseki_corner_match(&lookup, corner) ? MAX_BOARD_AREA : 0;
    FOR_EACH_POINT (point, board->size) {
        Color color = board_at(board, point);
        if (!ok || color == EMPTY)
            continue;
        board_set(board, point, EMPTY);
        ok = joseki_lookup_matches(&lookup, book, board);
        board_set(board, point, color);
        for (Corner corner = 0; ok && corner < CORNERS; corner++) {
            const JosekiMatch *match = joseki_corner_match(&lookup, corner);
            CornerReview *review = &reviews[corner];
            if (match && match->stones > 0 &&
                match->stones + (point == review->departure.move.point) > most_stones[corner]) {
                most_stones[corner] = match->stones + (point == review->departure.move.point);
                review->spoiler = point;
                review->spoiled_title = match_title(match);
            }
        }
    }
    joseki_lookup_free(&lookup);
    return ok;
}

bool joseki_review(CornerReview reviews[CORNERS], const JosekiBook *book, const Board *board,
                   const Predicates *predicates)
{
    for (Corner corner = 0; corner < CORNERS; corner++)
        reviews[corner] = (CornerReview){.spoiled_title = ""};
    Board *scratch = board_clone(board);
    bool ok = scratch && review_moves(reviews, book, board, scratch, predicates) &&
              find_spoilers(reviews, book, scratch);
    board_free(scratch);
    return ok;
}

/* The best good move that fits the board, or NULL. An author's tenuki is a side line, but where
 * players mostly leave the corner, the line is over. */
static const JosekiEdge *best_edge(const JosekiPlace *place)
{
    FOR_EACH_JOSEKI_EDGE (edge, place)
        if ((edge->step == STEP_MOVE ||
             (edge->step == STEP_TENUKI && !(edge->flags & JOSEKI_JUDGED))) &&
            joseki_kind_is_good(edge->kind) && !(edge->flags & JOSEKI_WHOLE_BOARD) &&
            joseki_edge_point(place, edge))
            return edge->step == STEP_MOVE ? edge : NULL;
    return NULL;
}

MainLine joseki_main_line(const JosekiLookup *lookup, const JosekiMove *known, const Board *board)
{
    PointSet others = joseki_other_stones(&lookup->matches.items[known->match], board);
    MainLine line = {0};
    JosekiPlace place = known->from;
    for (const JosekiEdge *edge = known->edge; edge && line.count < LONGEST_MAIN_LINE;) {
        Point point = joseki_edge_point(&place, edge);
        if (!line.spoiler && point != PASS) {
            line.spoiler = stone_within(&others, point, REACH_CONTACT);
            line.spoiled_at = line.count;
        }
        line.moves[line.count++] = (Move){place.to_move, point};
        place = joseki_follow(&place, edge);
        line.end = place.node;
        edge = place.node->is_settled ? NULL : best_edge(&place);
    }
    return line;
}
