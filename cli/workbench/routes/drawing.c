/* Changing a pattern's source from the board. Each route gives the new source, in which all other
 * text is as it was, and a line of the pattern. */
#include <string.h>

#include "cli/workbench/draft.h"
#include "compiler/edit/cropping.h"
#include "compiler/edit/joseki_text.h"
#include "compiler/edit/source_edit.h"
#include "compiler/standard_sources.h"
#include "dsl/joseki_syntax.h"

static json_t *json_edited(const Draft *draft, SourceEdit edit)
{
    Buffer source = source_edit_apply(&draft->source, &edit);
    return json_pack("{so sI}", "source", json_from_buffer(&source), "line", (json_int_t)edit.line);
}

static const Name *find_name(const FileSyntax *file, const char *name)
{
    FOR_EACH_NODE (PatternSyntax, pattern, file->patterns)
        if (pattern->name.text && strcmp(pattern->name.text, name) == 0)
            return &pattern->name;
    FOR_EACH_NODE (LineSyntax, joseki, file->joseki)
        if (joseki->name.text && strcmp(joseki->name.text, name) == 0)
            return &joseki->name;
    return NULL;
}

static bool name_is_taken(const Draft *draft, const char *name)
{
    for (size_t i = 0; i < draft->neighbours.count; i++)
        if (find_name(&draft->neighbours.items[i].syntax, name))
            return true;
    return find_name(&draft->file, name) ||
           workspace_pattern(draft->request->workspace, name).pattern;
}

typedef struct {
    char text[32];
} FreshName;

static FreshName fresh_name(const Draft *draft, const char *stem)
{
    FreshName name;
    snprintf(name.text, sizeof name.text, "%s", stem);
    for (int number = 2; name_is_taken(draft, name.text); number++)
        snprintf(name.text, sizeof name.text, "%s-%d", stem, number);
    return name;
}

static json_t *cut(Draft *draft)
{
    RouteRequest *request = draft->request;
    const Board *board = draft_parse_all(draft) ? request_position(request) : NULL;
    Point from = board ? request_place(request, "from") : NO_POINT;
    Point to = from ? request_place(request, "to") : NO_POINT;
    if (!to)
        return NULL;
    FreshName name = fresh_name(draft, "my-pattern");
    Cutting cutting = {.name = name.text, .color = board->state.to_move};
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

static json_t *copy(Draft *draft)
{
    RouteRequest *request = draft->request;
    const char *name = draft_parse(draft) ? request_text(request, "pattern") : NULL;
    if (!name)
        return NULL;
    const Name *known = find_name(&draft->file, name);
    if (known)
        return json_edited(draft, (SourceEdit){.line = known->span.line});
    StandardSources standard = {0};
    const PatternSyntax *pattern = standard_pattern(&standard, name);
    json_t *answer =
        pattern
            ? json_edited(draft, edit_add_copy(&draft->source, pattern))
            : REFUSE(request, "'%s' is not a standard pattern, so its source is not at hand", name);
    standard_sources_free(&standard);
    return answer;
}

json_t *route_pattern_copy(RouteRequest *request)
{
    return with_draft(request, copy);
}

static json_t *add_condition(Draft *draft)
{
    RouteRequest *request = draft->request;
    const char *condition = draft_parse(draft) ? request_text(request, "condition") : NULL;
    if (!condition)
        return NULL;
    return draft->syntax && draft->syntax->diagrams.first
               ? json_edited(draft, edit_add_condition(draft->syntax, &draft->tokens, condition))
               : REFUSE(request, "there is no pattern with a diagram here");
}

json_t *route_pattern_condition(RouteRequest *request)
{
    return with_draft(request, add_condition);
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
    bool is_counterexample = field_flag(request, "counterexample");
    Cutting cutting =
        field_flag(request, "whole_board")
            ? (Cutting){.color = diagnosis.nearest.placement.color, .move = move}
            : crop_example(board, &diagnosis, is_counterexample, &draft->analyst->predicates);
    diagnosis_free(&diagnosis);
    if (move && board_at(board, move) != EMPTY)
        return REFUSE(request, "there is a stone at %s: choose an empty point for the move",
                      vertex(board->size, move).text);
    return json_edited(
        draft, edit_add_example(draft->syntax, &draft->tokens, board, &cutting, is_counterexample));
}

json_t *route_pattern_example(RouteRequest *request)
{
    return with_draft(request, add_example);
}

static json_t *remove_example(Draft *draft)
{
    RouteRequest *request = draft->request;
    if (!draft_parse(draft))
        return NULL;
    const ExampleSyntax *example = draft->syntax ? draft->syntax->examples.first : NULL;
    int index = (int)field_number(request, "example", -1, -1, INT32_MAX);
    for (int left = index; example && left > 0; left--)
        example = example->next;
    return example && index >= 0 ? json_edited(draft, edit_remove_example(draft->syntax, example))
                                 : REFUSE(request, "the pattern has no such example");
}

json_t *route_pattern_remove_example(RouteRequest *request)
{
    return with_draft(request, remove_example);
}

static json_t *write_joseki(Draft *draft)
{
    static const JosekiKind kinds[] = {JOSEKI_PLAYABLE, JOSEKI_TRICK, JOSEKI_MISTAKE};
    RouteRequest *request = draft->request;
    if (!draft_parse_all(draft) || !request_record(request))
        return NULL;
    FreshName name = fresh_name(draft, "my-joseki");
    JosekiHeading heading = {name.text, field_text(request, "title", ""),
                             field_text(request, "result", ""), JOSEKI_SOUND};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(field_text(request, "kind", ""), joseki_kind_name(kinds[i])) == 0)
            heading.kind = kinds[i];
    SourceEdit edit = edit_append(&draft->source);
    const char *problem = joseki_write(request->record, request->node, &heading, &edit.text);
    if (!problem)
        return json_edited(draft, edit);
    buffer_free(&edit.text);
    return REFUSE(request, "%s", problem);
}

json_t *route_pattern_joseki(RouteRequest *request)
{
    return with_draft(request, write_joseki);
}
