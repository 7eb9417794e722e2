#include "compiler/joseki/import.h"

#include <stdio.h>
#include <string.h>

#include "dsl/tokens.h"
#include "runtime/record/position.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { MOST_LABELS = 100, LARGEST_VALUE = 1000 };

/* In points, for "good for Black" and "good for White". Emphasis doubles it. */
static const float GOOD_POSITION = 2;

typedef struct {
    JosekiBuilder *builder;
    const Record *record;
    BoardMark labels[MOST_LABELS];
} JosekiImporter;

typedef struct {
    Board *board;
    JosekiCursor cursor;
    const char *title;
    int depth;
} ImportedLine;

/* A property, or the tag that some dictionaries put first in the comment. */
static const struct {
    const char *property, *tag;
    JosekiKind kind;
} MOVE_MARKS[] = {
    {NULL, "<trick>", JOSEKI_TRICK},   {"BM", "<bad>", JOSEKI_MISTAKE},
    {NULL, "<don't>", JOSEKI_MISTAKE}, {"DO", "<avoid>", JOSEKI_PLAYABLE},
    {"IT", NULL, JOSEKI_PLAYABLE},     {"TE", NULL, JOSEKI_SOUND},
};

static bool begins_with(const char *text, const char *start)
{
    return text && start && strncmp(text, start, strlen(start)) == 0;
}

/* A comment such as "120 games" gives the move's count. */
static uint32_t games_in(const char *comment)
{
    char *end = NULL;
    unsigned long count = comment && *comment != '-' ? strtoul(comment, &end, 10) : 0;
    return begins_with(end, " game") ? (uint32_t)MIN(count, (unsigned long)INT32_MAX) : 0;
}

static MoveNotes read_notes(const JosekiImporter *importer, const RecordNode *node,
                            const char *title)
{
    const char *comment = node_text(node, "C");
    MoveNotes notes = {.origin = {.record = importer->record, .node = node},
                       .title = title,
                       .comment = comment,
                       .count = games_in(comment)};
    notes.verdict = notes.count ? KIND_UNSTATED : KIND_IMPLIED;
    for (size_t i = 0; i < COUNT_OF(MOVE_MARKS) && notes.verdict != KIND_STATED; i++)
        if (begins_with(comment, MOVE_MARKS[i].tag) ||
            (MOVE_MARKS[i].property && node_text(node, MOVE_MARKS[i].property))) {
            notes.kind = MOVE_MARKS[i].kind;
            notes.verdict = KIND_STATED;
        }
    return notes;
}

static bool read_result(const RecordNode *node, float *for_black)
{
    const char *value = node_text(node, "V");
    const char *good_for_black = node_text(node, "GB");
    const char *good = good_for_black ? good_for_black : node_text(node, "GW");
    if (value) {
        char digits[16] = "";
        sscanf(value, "%*[-+ ]%15[0-9.]", digits);
        sscanf(value, "%15[0-9.]", digits);
        float points = (float)MIN(token_number(digits), LARGEST_VALUE);
        *for_black = strchr(value, '-') ? -points : points;
    } else if (good) {
        *for_black = (good_for_black ? GOOD_POSITION : -GOOD_POSITION) * (*good == '2' ? 2.F : 1.F);
    }
    return value || good || node_text(node, "DM");
}

/* Not inlined, so that the markup is not on the stack for every move of a line. */
__attribute__((noinline)) static void read_labels(JosekiImporter *importer, const RecordNode *node,
                                                  JosekiCursor cursor)
{
    if (!node_text(node, "LB") && !node_text(node, "L"))
        return;
    BoardSize size = importer->record->size;
    Markup markup;
    node_markup(node, size, &markup);
    size_t count = 0;
    FOR_EACH_POINT (point, size)
        if (*markup.labels[point] && count < MOST_LABELS)
            importer->labels[count++] =
                (BoardMark){JOSEKI_MARK_TEXT, point,
                            table_add_text(importer->builder->writer, markup.labels[point])};
    builder_label(importer->builder, cursor, size, importer->labels, count);
}

void builder_warn_of_record(void *builder, const char *message)
{
    builder_warn(builder, WARNING_BAD_RECORD, (Origin){0}, message);
}

static void drop_branch(const JosekiImporter *importer, const RecordNode *node, const char *why)
{
    char message[200];
    snprintf(message, sizeof message, "%s; this branch is left out", why);
    builder_warn(importer->builder, WARNING_BAD_RECORD,
                 (Origin){.record = importer->record, .node = node}, message);
}

static bool play(JosekiImporter *importer, const RecordNode *node, ImportedLine *line)
{
    MoveNotes notes = read_notes(importer, node, line->title);
    Legality legality =
        builder_play(importer->builder, &line->cursor, line->board, node->move, &notes);
    if (legality != MOVE_LEGAL && legality != MOVE_NO_MEMORY) {
        char why[100];
        snprintf(why, sizeof why, "%s's move is illegal: %s", color_name(node->move.color),
                 legality_text(legality));
        drop_branch(importer, node, why);
    }
    return legality == MOVE_LEGAL;
}

static void describe_position(JosekiImporter *importer, const RecordNode *node, JosekiCursor cursor)
{
    float for_black = 0;
    if (!node->move.color)
        builder_comment(importer->builder, cursor, node_text(node, "C"));
    if (read_result(node, &for_black))
        builder_settle(importer->builder, cursor, for_black,
                       (Origin){.record = importer->record, .node = node});
    read_labels(importer, node, cursor);
}

/* Set-up cannot be undone, so the line goes on with a board of its own. NULL if there is none. */
static Board *set_up(JosekiImporter *importer, const RecordNode *node, ImportedLine *line)
{
    if (!node_text(node, "AB") && !node_text(node, "AW") && !node_text(node, "AE"))
        return NULL;
    Board *board = board_clone(line->board);
    if (!board) {
        diagnose_no_memory(importer->builder->diagnostics);
        return NULL;
    }
    node_set_up(importer->record, node, board,
                &(Warnings){builder_warn_of_record, importer->builder});
    builder_set_up(importer->builder, &line->cursor, line->board, board);
    line->board = board;
    return board;
}

static void import_node(JosekiImporter *importer, const RecordNode *node, ImportedLine line)
{
    if (line.depth++ > LONGEST_JOSEKI) {
        char why[100];
        snprintf(why, sizeof why, "the line is longer than the limit of %d nodes", LONGEST_JOSEKI);
        drop_branch(importer, node, why);
        return;
    }
    Board *own_board = set_up(importer, node, &line);
    if (node_text(node, "N"))
        line.title = node_text(node, "N");
    if (!importer->builder->diagnostics->out_of_memory &&
        (!node->move.color || play(importer, node, &line))) {
        describe_position(importer, node, line.cursor);
        for (const RecordNode *child = node->child; child; child = child->sibling)
            import_node(importer, child, line);
        if (node->move.color)
            board_undo(line.board);
    }
    board_free(own_board);
}

void joseki_import(JosekiBuilder *builder, const Record *record)
{
    JosekiImporter importer = {builder, record, .labels = {{0}}};
    Board *board = board_new(record->size);
    if (board)
        import_node(&importer, record->root,
                    (ImportedLine){board, builder_start(builder, board), NULL, 0});
    else
        diagnose_no_memory(builder->diagnostics);
    board_free(board);
}
