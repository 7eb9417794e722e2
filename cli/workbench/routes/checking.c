/* What a pattern does: its errors, its examples, where it matches, and why it does not. */
#include "cli/views/diagnosis.h"
#include "cli/workbench/draft.h"
#include "cli/workbench/views.h"

static json_t *json_diagram(const DiagramSyntax *diagram)
{
    json_t *cells = json_array();
    for (int i = 0; !diagram->broken && i < diagram->width * diagram->height; i++)
        json_array_append_new(cells, json_pack("[is]", diagram->cells[i].accepts,
                                               label_name(diagram->cells[i].label).text));
    return json_pack("{si si si so}", "width", diagram->width, "height", diagram->height, "edges",
                     diagram->edges, "cells", cells);
}

/* From the syntax tree, so that the picture stays while another part of the source is wrong. */
static json_t *json_outline(const Draft *draft)
{
    json_t *patterns = json_array();
    json_t *diagrams = json_array();
    FOR_EACH_NODE (PatternSyntax, pattern, draft->file.patterns)
        json_array_append_new(
            patterns, json_pack("{so si sb}", "name", json_text(pattern->name.text), "line",
                                pattern->name.span.line, "current", pattern == draft->syntax));
    if (draft->syntax)
        FOR_EACH_NODE (DiagramSyntax, diagram, draft->syntax->diagrams)
            json_array_append_new(diagrams, json_diagram(diagram));
    return json_pack("{sb so so so}", "has_joseki", draft->file.joseki.first != NULL, "diagnostics",
                     json_diagnostics(&draft->compilation.diagnostics), "patterns", patterns,
                     "diagrams", diagrams);
}

static json_t *json_examples(const Draft *draft)
{
    const PatternTable *table = draft->listed.table;
    const Pattern *pattern = draft->listed.pattern;
    json_t *list = json_array();
    size_t count = list_count(table, pattern->examples);
    for (size_t i = 0; i < count; i++) {
        const Example *example = pattern_example(table, pattern, i);
        ExampleResult result;
        Drawing drawing;
        if (!drawing_of_example(&drawing, table, example) ||
            !example_run(table, pattern, example, &draft->analyst->predicates, &result, NULL))
            continue;
        json_t *entry = json_example(&result, example, table_text(table, pattern->file));
        json_object_set_new(entry, "text", json_text(table_text(table, example->text)));
        json_object_set_new(entry, "drawing", json_drawing(&drawing, "Example"));
        json_array_append_new(list, entry);
        example_result_free(&result);
        request_report(draft->request, "Running the examples", i + 1, count);
    }
    return list;
}

static json_t *check(Draft *draft)
{
    Board *board = request_position(draft->request);
    if (!board)
        return NULL;
    bool compiled = draft_compile(draft);
    if (!compiled && (!draft->source.text || draft->library))
        return NULL;
    json_t *answer = json_outline(draft);
    json_object_update_new(
        answer, json_pack("{sb sb so so}", "compiled", compiled, "conditional",
                          compiled && draft->listed.pattern->condition, "examples",
                          compiled ? json_examples(draft) : json_array(), "matches",
                          compiled ? json_matches(draft->analyst->finder, board) : json_array()));
    return answer;
}

json_t *route_pattern_check(RouteRequest *request)
{
    return with_draft(request, check);
}

static json_t *why(Draft *draft)
{
    RouteRequest *request = draft->request;
    Board *board = request_position(request);
    Point point = board ? request_place(request, "point") : NO_POINT;
    if (!point || !draft_compile(draft))
        return NULL;
    DiagnosisQuery question = {draft->listed.table, draft->listed.pattern, point,
                               color_parse(field_text(request, "color", ""))};
    Diagnosis diagnosis;
    diagnose(question, board, &draft->analyst->predicates, &diagnosis);
    json_t *answer = json_pack("{sb}", "matches", diagnosis.verdict == VERDICT_FIRES);
    json_add_diagnosis(answer, &diagnosis, board->size);
    diagnosis_free(&diagnosis);
    return answer;
}

json_t *route_pattern_why(RouteRequest *request)
{
    return with_draft(request, why);
}
