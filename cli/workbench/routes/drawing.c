/* Changing a pattern's source from the board. Each route gives the new source, in which all other
 * text is as it was, and a line of the pattern. */
#include <string.h>

#include "cli/workbench/draft.h"
#include "compiler/edit/source_edit.h"
#include "runtime/study/diagnosis.h"

static json_t *json_edited(const Draft *draft, SourceEdit edit)
{
    Buffer source = source_edit_apply(&draft->source, &edit);
    return json_pack("{so sI}", "source", json_from_buffer(&source), "line", (json_int_t)edit.line);
}

static bool name_is_taken(const Draft *draft, const char *name)
{
    FOR_EACH_NODE (PatternSyntax, pattern, draft->file.patterns)
        if (pattern->name.text && strcmp(pattern->name.text, name) == 0)
            return true;
    return workspace_pattern(draft->request->workspace, name).pattern != NULL;
}

static json_t *cut(Draft *draft)
{
    RouteRequest *request = draft->request;
    const Board *board = draft_parse(draft) ? request_position(request) : NULL;
    Point from = board ? request_place(request, "from") : NO_POINT;
    Point to = from ? request_place(request, "to") : NO_POINT;
    if (!to)
        return NULL;
    char name[32] = "my-pattern";
    for (int number = 2; name_is_taken(draft, name); number++)
        snprintf(name, sizeof name, "my-pattern-%d", number);
    Cutting cutting = {.name = name, .color = board->state.to_move};
    const RecordNode *next = request->node->child;
    FOR_EACH_POINT (point, board->size) {
        if ((point_x(point) - point_x(from)) * (point_x(point) - point_x(to)) > 0 ||
            (point_y(point) - point_y(from)) * (point_y(point) - point_y(to)) > 0)
            continue;
        set_add(&cutting.area, point);
        if (next && next->move.point == point && board_at(board, point) == EMPTY)
            cutting.move = point;
    }
    return json_edited(draft, edit_add_pattern(&draft->source, board, &cutting));
}

json_t *route_pattern_cut(RouteRequest *request)
{
    return with_draft(request, cut);
}

static json_t *change_cell(Draft *draft)
{
    RouteRequest *request = draft->request;
    if (!draft_parse(draft))
        return NULL;
    const PatternSyntax *pattern = draft->syntax;
    const DiagramSyntax *diagram = pattern ? pattern->diagrams.first : NULL;
    for (int left = (int)field_number(request, "diagram", 0, 0, INT16_MAX); diagram && left; left--)
        diagram = diagram->next;
    Offset at = {(int)field_number(request, "x", -1, -1, MAX_BOARD_SIZE),
                 (int)field_number(request, "y", -1, -1, MAX_BOARD_SIZE)};
    SourceEdit edit;
    const char *problem = edit_cell(pattern, diagram, at, field_text(request, "tool", ""), &edit);
    return problem ? REFUSE(request, "%s", problem) : json_edited(draft, edit);
}

json_t *route_pattern_cell(RouteRequest *request)
{
    return with_draft(request, change_cell);
}

static json_t *add_example(Draft *draft)
{
    RouteRequest *request = draft->request;
    Board *board = request_position(request);
    if (!board || !request_text(request, "source") || !draft_compile(draft))
        return NULL;
    if (!draft->syntax)
        return REFUSE(request, "an example is added to a source, not to a pattern by its name");
    DiagnosisQuery question = {draft->listed.table, draft->listed.pattern, NO_POINT, EMPTY};
    if (field_text(request, "point", NULL) && !(question.point = request_place(request, "point")))
        return NULL;
    Diagnosis diagnosis;
    diagnose(question, board, &draft->analyst->predicates, &diagnosis);
    Point move = diagnosis.nearest.at;
    Cutting cutting = {.color = diagnosis.nearest.placement.color, .move = move};
    diagnosis_free(&diagnosis);
    if (move && board_at(board, move) != EMPTY)
        return REFUSE(request, "there is a stone at %s: choose an empty point for the move",
                      vertex(board->size, move).text);
    return json_edited(draft, edit_add_example(draft->syntax, &draft->tokens, board, &cutting,
                                               field_flag(request, "counterexample")));
}

json_t *route_pattern_example(RouteRequest *request)
{
    return with_draft(request, add_example);
}
