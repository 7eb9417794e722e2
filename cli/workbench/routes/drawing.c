/* Changing a pattern's source from the board. Each route gives the new source, in which all other
 * text is as it was, and a line of the pattern. */
#include <ctype.h>
#include <string.h>

#include "cli/workbench/draft.h"
#include "compiler/edit/cutting.h"
#include "compiler/emit/picture_text.h"
#include "runtime/study/diagnosis.h"

/* Replaces the bytes from `start` to `end`, and frees `text`. */
static json_t *splice(const Draft *draft, size_t start, size_t end, Buffer *text, size_t line)
{
    Buffer source = {.failed = text->failed};
    buffer_add(&source, draft->source.text, start);
    buffer_add_text(&source, buffer_text(text));
    buffer_add_text(&source, draft->source.text + end);
    buffer_free(text);
    return json_pack("{so sI}", "source", json_from_buffer(&source), "line", (json_int_t)line);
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
    const Source *source = &draft->source;
    Buffer text = {0};
    if (source->size)
        buffer_add_text(&text, source->text[source->size - 1] == '\n' ? "\n" : "\n\n");
    size_t line = 1 + text.size;
    for (size_t i = 0; i < source->size; i++)
        line += source->text[i] == '\n';
    cut_pattern(board, &cutting, &text);
    return splice(draft, source->size, source->size, &text, line);
}

json_t *route_pattern_cut(RouteRequest *request)
{
    return with_draft(request, cut);
}

/* Of a diagram's lines, only comments and captions hold a `#` or a word. */
static bool is_row(const char *line, size_t length)
{
    static const char *const words[] = {"#", " at ", "tenuki", "first "};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (memmem(line, length, words[i], strlen(words[i])))
            return false;
    return true;
}

static void write_diagram(const DiagramSyntax *diagram, const Picture *picture, Buffer *text)
{
    enum { ROW_INDENT = 4 };
    const char *source = diagram->span.source->text;
    const char *end = source + diagram->span.end - 1;
    bool drawn = false;
    buffer_add_text(text, "{\n");
    for (const char *line = source + diagram->span.start + 1; line < end;) {
        line += strspn(line, " \t\r\n");
        size_t length = MIN(strcspn(line, "\n"), (size_t)(end - line));
        if (!is_row(line, length)) {
            buffer_printf(text, "%*s%.*s\n", ROW_INDENT, "", (int)length, line);
        } else if (!drawn) {
            picture_write(picture, ROW_INDENT, text);
            drawn = true;
        }
        line += length;
    }
    buffer_add_text(text, "  }");
}

static char free_letter(const Cell *cells, int count)
{
    for (const char *letter = "abcdefghijklmnpqrstuvwyz"; *letter; letter++) {
        int at = 0;
        while (at < count && cells[at].label != (uint8_t)*letter)
            at++;
        if (at == count)
            return *letter;
    }
    return 0;
}

/* A tool is the sign of a cell, `*` for the move, or `a` to put a label on or take it off. */
static bool apply_tool(const char *tool, Cell *cells, int count, Cell *cell)
{
    static const char signs[] = " .XxOo ?"; /* by what they accept */
    const char *sign = strlen(tool) == 1 && *tool != ' ' ? strchr(signs, *tool) : NULL;
    if (sign) {
        cell->accepts = (uint8_t)(sign - signs);
        if (!islower(cell->label) && cell->accepts != ACCEPT_EMPTY)
            cell->label = 0;
    } else if (strcmp(tool, "~") == 0) {
        if (cell->accepts != ACCEPT_EMPTY)
            cell->accepts ^= ACCEPT_OFF;
        else
            *cell = (Cell){.accepts = ACCEPT_ANYTHING};
    } else if (strcmp(tool, "a") == 0) {
        cell->label = cell->label ? 0 : (uint8_t)free_letter(cells, count);
    } else if (strcmp(tool, "*") == 0) {
        for (int i = 0; i < count; i++)
            cells[i].label = cells[i].label == LABEL_MOVE ? 0 : cells[i].label;
        *cell = (Cell){ACCEPT_EMPTY, LABEL_MOVE};
    } else {
        return false;
    }
    return true;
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
    if (!diagram || diagram->broken || draft->source.text[diagram->span.end - 1] != '}')
        return REFUSE(request, "there is no sound diagram here to change");
    if (diagram->pasted)
        return REFUSE(request, "a pasted $$ diagram can be changed only in its text");
    int x = (int)field_number(request, "x", -1, -1, MAX_BOARD_SIZE);
    int y = (int)field_number(request, "y", -1, -1, MAX_BOARD_SIZE);
    if (!size_holds((BoardSize){diagram->width, diagram->height}, x, y))
        return REFUSE(request, "the diagram has no such cell");
    Cell cells[MAX_BOARD_AREA] = {0};
    int count = diagram->width * diagram->height;
    for (int i = 0; i < count; i++)
        cells[i] = (Cell){diagram->cells[i].accepts, diagram->cells[i].label};
    const char *tool = field_text(request, "tool", "");
    if (!apply_tool(tool, cells, count, &cells[y * diagram->width + x]))
        return REFUSE(request, "a tool is one of X O . x o ? ~ * a");
    Buffer text = {0};
    write_diagram(diagram, &(Picture){diagram->width, diagram->height, diagram->edges, cells},
                  &text);
    if (*tool == '*' && !pattern->knowledge && !pattern->broken)
        buffer_add_text(&text, "\n  play * value 50");
    return splice(draft, diagram->span.start, diagram->span.end, &text, pattern->name.span.line);
}

json_t *route_pattern_cell(RouteRequest *request)
{
    return with_draft(request, change_cell);
}

/* Where the brace stands that closes the pattern, in a source without errors. */
static size_t closing_brace(const Draft *draft)
{
    int depth = 0;
    for (size_t i = 0; i < draft->tokens.count; i++) {
        const SeenToken *seen = &draft->tokens.items[i];
        if (seen->span.start < draft->syntax->name.span.start)
            continue;
        depth += seen->token == '{';
        if (seen->token == '}' && --depth == 0)
            return seen->span.start;
    }
    return draft->source.size;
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
    size_t end = closing_brace(draft);
    Buffer text = {0};
    if (draft->source.text[end - 1] != '\n')
        buffer_add_char(&text, '\n');
    cut_example(board, &cutting, field_flag(request, "counterexample"), &text);
    return splice(draft, end, end, &text, draft->syntax->name.span.line);
}

json_t *route_pattern_example(RouteRequest *request)
{
    return with_draft(request, add_example);
}
