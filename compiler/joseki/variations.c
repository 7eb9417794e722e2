#include "compiler/joseki/variations.h"

#include <string.h>

#include "compiler/joseki/conditions.h"
#include "compiler/joseki/diagrams.h"
#include "compiler/joseki/line_patterns.h"

_Static_assert((int)MOVE_IS_PLAYABLE == (int)JOSEKI_PLAYABLE &&
                   (int)MOVE_IS_TRICK == (int)JOSEKI_TRICK &&
                   (int)MOVE_IS_MISTAKE == (int)JOSEKI_MISTAKE,
               "the syntax tree numbers kinds as the database does");

/* A part, and how many moves the line had after it. */
typedef struct {
    const LinePart *part;
    size_t moves;
} LineStage;

typedef VECTOR(LineStage) Stages;

static void compile_line(WrittenLine *line, const LineSyntax *syntax, JosekiCursor start);

static bool add_vertex(WrittenLine *line, const LinePart *part)
{
    BoardSize size = line->board->size;
    Point point = vertex_parse(size, part->vertex);
    if (point)
        return line_add_move(line, point, part->span);
    diagnose_error(line->build->diagnostics, part->span, "'%s' is no point of the %dx%d board",
                   part->vertex, size.width, size.height);
    diagnose_hint(line->build->diagnostics,
                  "a move is 'tenuki' or a point such as D4; there is no column I");
    return false;
}

/* The first pass plays the moves, because a note may speak of those that come after it. */
static bool gather_moves(WrittenLine *line, const LineSyntax *syntax, Stages *stages)
{
    if (syntax->first)
        line->next_color = *syntax->first == 'X' ? BLACK : WHITE;
    FOR_EACH_NODE (LinePart, part, syntax->parts) {
        if ((part->kind == LINE_DIAGRAM && !diagram_continue(line, part->diagram)) ||
            (part->kind == LINE_MOVE && !add_vertex(line, part)))
            return false;
        if (!VECTOR_PUSH(stages, (LineStage){part, line->moves.count}))
            return diagnose_no_memory(line->build->diagnostics);
    }
    return true;
}

static int find_or_report(const WrittenLine *line, LineStage stage)
{
    int index = line_find(line, stage.part->number, stage.moves);
    if (index == NO_MOVE)
        diagnose_error(line->build->diagnostics, stage.part->span, "this line has no move %d",
                       stage.part->number);
    return index;
}

static bool merge_number(int *field, int given)
{
    bool is_free = *field == NOT_GIVEN || given == NOT_GIVEN;
    *field = MAX(*field, given);
    return is_free;
}

static void merge_notes(WrittenLine *line, LineMove *move, LineStage stage)
{
    const NotesSyntax *given = &stage.part->notes;
    NotesSyntax *notes = &move->notes;
    bool has_comment = given->comment && *given->comment;
    if (!merge_number(&notes->kind, given->kind) || !merge_number(&notes->count, given->count) ||
        !merge_number(&notes->otherwise, given->otherwise) ||
        !merge_number(&notes->before, given->before) || (notes->comment && has_comment) ||
        (notes->conditions.first && given->conditions.first))
        diagnose_error(line->build->diagnostics, stage.part->span,
                       "move %d already has a note of this sort", move->number);
    if (has_comment)
        notes->comment = given->comment;
    if (given->conditions.first) {
        notes->conditions = given->conditions;
        move->horizon = stage.moves;
    }
}

/* The moves from `own` on are this line's, and the rest its parent's. */
static void attach_notes(WrittenLine *line, LineStage stage, size_t own)
{
    const LinePart *part = stage.part;
    int index = part->kind == LINE_NOTES ? find_or_report(line, stage)
                                         : (int)stage.moves - (part->kind == LINE_MOVE);
    if (index == NO_MOVE)
        return;
    if ((size_t)index == line->moves.count)
        diagnose_error(line->build->diagnostics, part->span, "this has no move of its own");
    else if ((size_t)index < own)
        diagnose_error(line->build->diagnostics, part->span,
                       "move %d comes before this variation: put the note where it is played",
                       part->number);
    else
        merge_notes(line, &line->moves.items[index], stage);
}

/* Not inlined, so that the marks are not on the stack of every nested variation. */
__attribute__((noinline)) static void add_to_graph(WrittenLine *line, size_t index,
                                                   JosekiCursor *cursor)
{
    LineMove *move = &line->moves.items[index];
    const NotesSyntax *given = &move->notes;
    bool after_other_kind = index > 0 && move[-1].off_joseki;
    MoveNotes notes = {
        .origin = {.span = move->span},
        .kind = after_other_kind ? JOSEKI_PLAYABLE : JOSEKI_SOUND,
        .verdict = given->count == NOT_GIVEN ? KIND_IMPLIED : KIND_UNSTATED,
        .title = line->title,
        .comment = given->comment,
        .count = (uint32_t)MAX(given->count, 0),
        .flags = line->whole_board ? JOSEKI_WHOLE_BOARD : 0,
    };
    if (given->kind != NOT_GIVEN) {
        notes.kind = (JosekiKind)given->kind;
        notes.verdict = KIND_STATED;
    }
    BoardMark marks[MOST_CONDITION_MARKS];
    line_condition(line, index, &notes, marks);
    move->off_joseki = notes.kind != JOSEKI_SOUND;
    move->before = *cursor;
    builder_play(line->builder, cursor, line->board, move->move, &notes);
}

static JosekiCursor cursor_before(const WrittenLine *line, size_t index, JosekiCursor end)
{
    return index < line->moves.count ? line->moves.items[index].before : end;
}

static void add_branch(WrittenLine *line, LineStage stage, JosekiCursor end)
{
    int found = stage.part->number == NOT_GIVEN ? (int)stage.moves : find_or_report(line, stage);
    if (found == NO_MOVE)
        return;
    size_t index = (size_t)found;
    WrittenLine branch = *line;
    memset(&branch.moves, 0, sizeof branch.moves);
    if (!VECTOR_RESERVE(&branch.moves, index + 1)) {
        diagnose_no_memory(line->build->diagnostics);
        return;
    }
    for (; branch.moves.count < index; branch.moves.count++)
        branch.moves.items[branch.moves.count] = line->moves.items[branch.moves.count];
    if (index < line->moves.count) {
        branch.next_number = line->moves.items[index].number;
        branch.next_color = line->moves.items[index].move.color;
    }
    line_seek(line, index);
    compile_line(&branch, stage.part->branch, cursor_before(line, index, end));
    line_seek(line, index);
    VECTOR_FREE(&branch.moves);
}

static void add_ending(WrittenLine *line, LineStage stage, JosekiCursor end)
{
    JosekiCursor cursor = cursor_before(line, stage.moves, end);
    builder_comment(line->builder, cursor, stage.part->notes.comment);
    builder_settle(line->builder, cursor, (float)stage.part->points,
                   (Origin){.span = stage.part->span});
}

static void compile_line(WrittenLine *line, const LineSyntax *syntax, JosekiCursor start)
{
    size_t own = line->moves.count;
    Stages stages = {0};
    line->title = syntax->title ? syntax->title : line->title;
    line->whole_board |= syntax->whole_board;
    if (syntax->broken || line->build->diagnostics->out_of_memory ||
        !gather_moves(line, syntax, &stages)) {
        VECTOR_FREE(&stages);
        return;
    }
    for (size_t i = 0; i < stages.count; i++) {
        LinePartKind kind = stages.items[i].part->kind;
        if (kind == LINE_MOVE || kind == LINE_NOTES || kind == LINE_NOTES_ON_NEXT)
            attach_notes(line, stages.items[i], own);
    }
    line_seek(line, own);
    JosekiCursor end = start;
    for (size_t i = own; i < line->moves.count; i++)
        add_to_graph(line, i, &end);
    if (!line->build->diagnostics->errors && !line->segment->reused)
        line_add_patterns(line, own);
    for (size_t i = 0; i < stages.count; i++)
        if (stages.items[i].part->kind == LINE_RESULT)
            add_ending(line, stages.items[i], end);
        else if (stages.items[i].part->kind == LINE_BRANCH)
            add_branch(line, stages.items[i], end);
    line_seek(line, own);
    VECTOR_FREE(&stages);
}

/* The diagram that the joseki begins with, or NULL if it begins with coordinates or variations. */
static const DiagramSyntax *opening_diagram(const LineSyntax *joseki)
{
    FOR_EACH_NODE (LinePart, part, joseki->parts)
        if (part->kind == LINE_DIAGRAM || part->kind == LINE_MOVE)
            return part->diagram;
    return NULL;
}

void joseki_compile_line(Build *build, SegmentBuild *segment, JosekiBuilder *builder,
                         const LineSyntax *joseki)
{
    const DiagramSyntax *diagram = opening_diagram(joseki);
    int lines = joseki->board == NOT_GIVEN ? USUAL_BOARD_SIZE : joseki->board;
    BoardSize size = {lines, lines};
    if (diagram && joseki->board == NOT_GIVEN)
        size = diagram_board(diagram, size);
    Board *empty = board_new(size);
    WrittenLine line = {build,
                        segment,
                        builder,
                        board_new(size),
                        .next_number = 1,
                        .next_color = BLACK,
                        .name = joseki->name.text,
                        .named_lines = &(int){0}};
    if (!empty || !line.board) {
        diagnose_no_memory(build->diagnostics);
    } else if (!joseki->parts.first && !joseki->broken) {
        diagnose_error(build->diagnostics, joseki->name.span,
                       "this joseki has no diagram and no moves");
    } else if (!diagram || diagram_set_up(&line, diagram)) {
        JosekiCursor cursor = builder_start(builder, empty);
        if (joseki->first ? *joseki->first == 'O' : diagram && diagram->first == 'O')
            cursor.to_move = WHITE;
        builder_set_up(builder, &cursor, empty, line.board);
        compile_line(&line, joseki, cursor);
    }
    VECTOR_FREE(&line.moves);
    board_free(line.board);
    board_free(empty);
}
