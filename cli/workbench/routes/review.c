/* A game's mistakes. */
#include "cli/lessons/review_json.h"
#include "cli/options/knowledge.h"
#include "cli/options/player.h"
#include "cli/workbench/request.h"

static json_t *json_review(const Review *review, Record *record)
{
    json_t *moves = json_array();
    for (const ReviewedMove *move = review->items; move < VECTOR_END(review); move++)
        if (move->mistake)
            json_array_append_new(moves, json_reviewed_move(move, record->size));
    review_annotate(review, record);
    return json_pack("{so so}", "moves", moves, "reviewed", json_record(record, record->root));
}

json_t *route_review(RouteRequest *request)
{
    const Workbench *workspace = request->workspace;
    ReviewOptions options = {workspace->library, .threads = request_threads(request)};
    if (!request_record(request) ||
        !open_move_model(workspace->arguments, &options.model, &request->error))
        return NULL;
    GameInfo info = record_info(request->record);
    ReviewRequest wanted = {request->record, terms_from(workspace->arguments, &info),
                            color_parse(field_text(request, "color", "")),
                            .progress = &request->reporter};
    Reviewer *reviewer = reviewer_new(&options, &request->error);
    Review review = {0};
    json_t *answer = reviewer && review_game(reviewer, &wanted, &review, &request->error)
                         ? json_review(&review, request->record)
                         : NULL;
    review_free(&review);
    reviewer_free(reviewer);
    library_close(options.model);
    return answer;
}
