#include "runtime/study/review.h"

#include "runtime/record/replay.h"
#include "runtime/study/naming.h"
#include "runtime/study/occasions.h"

enum { MOST_NAMES_IN_A_COMMENT = 4, LONGEST_VARIATION = 40 };

static int best_value(const Matches *names)
{
    int best = 0;
    for (size_t i = 0; i < names->count; i++)
        if (names->items[i].pattern->kind == KIND_PLAY)
            best = MAX(best, names->items[i].pattern->value);
    return best;
}

/* Whether the player ever came to play that point, for whatever reason. */
static bool was_played(const Review *review, size_t from, const Match *match)
{
    for (size_t i = from; i < review->count; i++)
        if (review->items[i].move.point == match->at)
            return review->items[i].move.color == match->placement.color;
    return false;
}

/* Two tesuji at one place are two ways to one end, so whoever played one has missed nothing. */
static bool played_another_there(const Matches *names, const Match *match, BoardSize size)
{
    PointSet place = match_points(match, size, 0);
    for (const Match *name = names->items; name < VECTOR_END(names); name++) {
        PointSet points = match_points(name, size, 0);
        if (is_tesuji(name) && sets_meet(&points, &place))
            return true;
    }
    return false;
}

static void find_missed(Review *review, const Occasions *occasions, BoardSize size)
{
    PointSet told[3] = {0};
    for (size_t i = 0; i < occasions->list.count; i++) {
        const Match *match = &occasions->list.items[i].match;
        size_t turn = (size_t)occasions->list.items[i].arose;
        ReviewedMove *move = &review->items[turn];
        PointSet *told_of_player = &told[match->placement.color];
        int to_beat = move->missed.pattern ? move->missed.pattern->value : best_value(&move->names);
        bool same_move = move->missed.pattern && move->missed.at == match->at;
        if (is_tesuji(match) && match->pattern->value > to_beat &&
            (same_move || !set_has(told_of_player, match->at)) &&
            !was_played(review, turn, match) && !played_another_there(&move->names, match, size)) {
            move->missed = *match;
            set_add(told_of_player, match->at);
        }
    }
}

static size_t count_moves(const Record *record)
{
    size_t count = 0;
    for (const RecordNode *node = record->root; node; node = node->child)
        count += node->move.color != EMPTY;
    return count;
}

static bool review_move(Review *review, Occasions *occasions, Finder *finder, const Replay *replay)
{
    Move next = replay_next(replay);
    ReviewedMove move = {.number = replay->board->state.move_number + 1,
                         .move = next,
                         .node = (RecordNode *)replay->next};
    return VECTOR_PUSH(review, move) &&
           name_move(finder, replay->board, next, &review->items[review->count - 1].names) &&
           occasions_watch(occasions, finder, replay->board, next);
}

bool review_game(Review *review, Finder *finder, Record *record, const Warnings *warnings,
                 const Progress *progress, Error *error)
{
    *review = (Review){0};
    size_t total = count_moves(record);
    Occasions occasions = {0};
    Replay replay;
    bool ok = replay_begin(&replay, record, warnings, error);
    while (ok && replay.next)
        ok = (progress_report(progress, "reviewing", review->count, total) ||
              FAIL(error, "the review was stopped")) &&
             (review_move(review, &occasions, finder, &replay) || FAIL_MEMORY(error)) &&
             replay_step(&replay, error);
    if (ok && review->count)
        find_missed(review, &occasions, record->size);
    replay_end(&replay);
    occasions_free(&occasions);
    return ok;
}

void review_free(Review *review)
{
    for (size_t i = 0; i < review->count; i++)
        VECTOR_FREE(&review->items[i].names);
    VECTOR_FREE(review);
}

static void comment_on(Record *record, RecordNode *node, const char *opening, const Match *match,
                       bool with_reason)
{
    const Pattern *pattern = match->pattern;
    const char *title = pattern_title(match->table, pattern);
    const char *reason = table_text(match->table, with_reason ? pattern->reason : 0);
    record_comment(record, node, "%s%s%s%s%s%s%s", opening, title, pattern->japanese ? " (" : "",
                   table_text(match->table, pattern->japanese), pattern->japanese ? ")" : "",
                   *reason ? ": " : "", reason);
}

static void add_variation(Record *record, const ReviewedMove *move)
{
    const Match *missed = &move->missed;
    comment_on(record, move->node, "Missed, at the triangle: ", missed, true);
    record_add_point(record, move->node, "TR", missed->at);
    if (!move->node->parent)
        return;
    RecordNode *node =
        record_play(record, move->node->parent, (Move){move->move.color, missed->at});
    comment_on(record, node, "", missed, true);
    Move line[LONGEST_VARIATION];
    int count = match_follow_up(missed, record->size, line, LONGEST_VARIATION);
    for (int i = 0; i < count; i++)
        node = record_play(record, node, line[i]);
}

void review_annotate(const Review *review, Record *record)
{
    for (size_t i = 0; i < review->count; i++) {
        const ReviewedMove *move = &review->items[i];
        for (size_t n = 0; n < MIN(move->names.count, (size_t)MOST_NAMES_IN_A_COMMENT); n++)
            comment_on(record, move->node, n ? "Also: " : "", &move->names.items[n], n == 0);
        if (move->missed.pattern)
            add_variation(record, move);
    }
}
