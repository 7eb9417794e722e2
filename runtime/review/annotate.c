/* A review, written into its record. */
#include "runtime/review/review.h"

#include "runtime/record/edit.h"

enum { MOST_NAMES_IN_A_COMMENT = 4 };

/* SGF has two degrees of a bad move. */
static const float VERY_BAD_COST = 15;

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

/* Gives the first node. The line shares no node with the record, so it never lengthens the game. */
static RecordNode *add_line(Record *record, RecordNode *parent, const Variation *line, Color first)
{
    RecordNode *head = NULL;
    for (int i = 0; i < line->length; i++) {
        parent = record_add_node(record, parent, variation_move(line, first, i));
        head = i ? head : parent;
    }
    return head;
}

static void add_mistake(Record *record, const ReviewedMove *move)
{
    const Mistake *mistake = move->mistake;
    RecordNode *node = move->node;
    Buffer reason = {0};
    mistake_describe(mistake, record->size, &reason);
    record->failed |= reason.failed;
    record_comment(record, node, "A mistake of about %.0f points. %s The triangle, %s, is better.",
                   (double)mistake->cost, buffer_text(&reason),
                   vertex(record->size, mistake->better).text);
    buffer_free(&reason);
    /* SGF allows a move only one of these. */
    if (!node_text(node, "TE") && !node_text(node, "DO") && !node_text(node, "IT"))
        record_set(record, node, "BM", "%d", mistake->cost >= VERY_BAD_COST ? 2 : 1);
    record_set_mark(record, node, mistake->better, MARK_TRIANGLE);
    if (node->parent) {
        RecordNode *better = add_line(record, node->parent, &mistake->line, move->move.color);
        record_comment(record, better, "Better than move %d.", move->number);
        if (mistake->match.pattern && mistake->match.pattern->kind == KIND_PLAY)
            comment_on(record, better, "", &mistake->match, true);
    }
    if (!mistake->sequel.length || (!node->child && !node->parent))
        return;
    /* After the game's last move, the sequel would read as part of the game. */
    RecordNode *from = node->child ? node : record_add_node(record, node->parent, move->move);
    record_comment(record, add_line(record, from, &mistake->sequel, opponent(move->move.color)),
                   "What %s can do after move %d.", color_name(opponent(move->move.color)),
                   move->number);
}

void review_annotate(const Review *review, Record *record)
{
    for (size_t i = 0; i < review->count; i++) {
        const ReviewedMove *move = &review->items[i];
        if (move->mistake)
            add_mistake(record, move);
        /* What a move is for in general would only excuse a mistake. */
        for (size_t n = 0; n < MIN(move->names.count, (size_t)MOST_NAMES_IN_A_COMMENT); n++)
            comment_on(record, move->node, n ? "Also: " : "", &move->names.items[n],
                       n == 0 && !move->mistake);
    }
}
