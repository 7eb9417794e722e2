#include "cli/views/joseki.h"

static json_t *json_main_line(BoardSize size, const MainLine *line)
{
    json_t *moves = json_array();
    for (size_t i = 0; i < line->count; i++)
        json_array_append_new(moves, json_point(size, line->moves[i].point));
    return moves;
}

static json_t *json_condition(const JosekiMove *known)
{
    if (!known->edge->condition || known->spoiler)
        return json_null();
    return json_pack("{so so}", "text",
                     json_text(joseki_condition_text(known->from.graph, known->edge)), "holds",
                     known->condition == TRUTH_UNKNOWN
                         ? json_null()
                         : json_boolean(known->condition == TRUTH_TRUE));
}

json_t *joseki_move_json(const JosekiStudy *study, const JosekiMove *known)
{
    BoardSize size = study->board->size;
    const char *texts = known->from.graph->texts;
    const JosekiEdge *edge = known->edge;
    MainLine line = joseki_main_line(&study->lookup, known, study->board);
    return json_pack("{ss so so ss so so sI sf so so so so}", "corner", corner_name(known->corner),
                     "color", json_color(known->move.color), "move",
                     json_point(size, known->move.point), "kind", joseki_kind_name(known->kind),
                     "comment", json_text(texts + edge->comment), "title",
                     json_text(texts + edge->title), "games", (json_int_t)edge->count, "value",
                     (double)edge->value, "condition", json_condition(known), "line",
                     json_main_line(size, &line), "spoiled_by", json_point(size, known->spoiler),
                     "line_spoiled_by", json_point(size, line.spoiler));
}

void joseki_print_moves_json(const JosekiStudy *study, Corner corner)
{
    for (size_t i = 0; i < study->lookup.moves.count; i++) {
        const JosekiMove *known = &study->lookup.moves.items[i];
        if (known->corner != corner || known->move.color == opponent(study->color) ||
            (known->spoiler && !study->show_all))
            continue;
        json_print_line(joseki_move_json(study, known));
    }
}

static json_t *json_reviewed_move(BoardSize size, const JosekiReviewMove *move)
{
    if (!move->number)
        return json_null();
    json_t *book = json_array();
    for (size_t i = 0; i < move->book_count; i++)
        json_array_append_new(book, json_point(size, move->book[i]));
    return json_pack("{si so so so so}", "move_number", move->number, "color",
                     json_color(move->move.color), "move", json_point(size, move->move.point),
                     "comment", json_text(move->comment), "book", book);
}

static json_t *json_known_move(BoardSize size, const JosekiReviewMove *move)
{
    json_t *object = json_reviewed_move(size, move);
    if (move->number)
        json_object_set_new(object, "kind", json_string(joseki_kind_name(move->kind)));
    return object;
}

json_t *joseki_review_json(const JosekiStudy *study, Corner corner)
{
    BoardSize size = study->board->size;
    const CornerReview *review = &study->reviews[corner];
    const JosekiMatch *match = joseki_corner_match(&study->lookup, corner);
    json_t *mistakes = json_array();
    for (size_t i = 0; i < review->mistake_count; i++)
        json_array_append_new(mistakes, json_known_move(size, &review->mistakes[i]));
    return json_pack("{ss sb so sb so so so so sb so}", "corner", corner_name(corner), "in_book",
                     match != NULL, "left_book", json_reviewed_move(size, &review->departure),
                     "line_had_ended", review->had_ended, "mistake",
                     json_known_move(size, &review->mistakes[0]), "spoiled_by",
                     json_point(size, review->spoiler), "mistakes", mistakes, "latest",
                     json_known_move(size, &review->latest), "has_ended",
                     match && match->stones && joseki_match_has_ended(match), "comment",
                     json_text(match ? joseki_match_comment(match) : ""));
}
