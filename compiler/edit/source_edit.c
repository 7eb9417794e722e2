#include "compiler/edit/source_edit.h"

#include <ctype.h>
#include <string.h>

#include "compiler/emit/picture_text.h"

Buffer source_edit_apply(const Source *source, SourceEdit *edit)
{
    Buffer result = {.failed = edit->text.failed};
    buffer_add(&result, source->text, edit->start);
    buffer_add_text(&result, buffer_text(&edit->text));
    buffer_add_text(&result, source->text + edit->end);
    buffer_free(&edit->text);
    return result;
}

SourceEdit edit_append(const Source *source)
{
    SourceEdit edit = {.start = source->size, .end = source->size};
    if (source->size)
        buffer_add_text(&edit.text, source->text[source->size - 1] == '\n' ? "\n" : "\n\n");
    edit.line = 1 + edit.text.size;
    for (size_t i = 0; i < source->size; i++)
        edit.line += source->text[i] == '\n';
    return edit;
}

SourceEdit edit_add_pattern(const Source *source, const Board *board, const Cutting *cutting)
{
    SourceEdit edit = edit_append(source);
    cut_pattern(board, cutting, &edit.text);
    return edit;
}

static size_t closing_brace(const PatternSyntax *pattern, const SeenTokens *tokens)
{
    int depth = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        const SeenToken *seen = &tokens->items[i];
        if (seen->span.start < pattern->name.span.start)
            continue;
        depth += seen->token == '{';
        if (seen->token == '}' && --depth == 0)
            return seen->span.start;
    }
    return pattern->name.span.source->size;
}

static uint32_t start_of_line(const char *text, uint32_t at)
{
    while (at && text[at - 1] != '\n')
        at--;
    return at;
}

Span comment_above(Span span)
{
    const char *text = span.source->text;
    span.start = span.end = start_of_line(text, span.start);
    for (; span.start && text[start_of_line(text, span.start - 1)] == '#'; span.line--)
        span.start = start_of_line(text, span.start - 1);
    return span;
}

SourceEdit edit_add_copy(const Source *source, const PatternSyntax *pattern)
{
    Span name = pattern->name.span;
    Arena arena = {0};
    Diagnostics ignored = {0};
    SeenTokens tokens = {0};
    parser_run(name.source, &arena, &ignored, &tokens);
    Span comment = comment_above(name);
    SourceEdit edit = edit_append(source);
    edit.line += name.line - comment.line;
    edit.text.failed |= ignored.out_of_memory;
    buffer_printf(&edit.text, "%.*spattern %.*s}\n", (int)(comment.end - comment.start),
                  name.source->text + comment.start,
                  (int)(closing_brace(pattern, &tokens) - name.start),
                  name.source->text + name.start);
    VECTOR_FREE(&tokens);
    diagnostics_free(&ignored);
    arena_free(&arena);
    return edit;
}

SourceEdit edit_remove_example(const PatternSyntax *pattern, const ExampleSyntax *example)
{
    const char *text = example->span.source->text;
    size_t start = example->span.start;
    while (start && isspace((unsigned char)text[start - 1]))
        start--;
    /* A comment before it must keep the end of its line. */
    size_t end = example->position.end;
    SourceEdit edit = {start, end, .line = pattern->name.span.line};
    if (text[end] != '\n' && memchr(text + start, '\n', example->span.start - start))
        buffer_add_char(&edit.text, '\n');
    return edit;
}

SourceEdit edit_add_condition(const PatternSyntax *pattern, const SeenTokens *tokens,
                              const char *condition)
{
    const char *text = pattern->name.span.source->text;
    size_t at = pattern->diagrams.last->span.end;
    size_t line_end = at + strcspn(text + at, "\n");
    bool ends_line = true;
    for (size_t i = 0; i < tokens->count; i++)
        ends_line &= tokens->items[i].span.start < at || tokens->items[i].span.start >= line_end;
    at = ends_line ? line_end : at;
    SourceEdit edit = {at, at, .line = pattern->name.span.line};
    buffer_printf(&edit.text, "\n  where %s%s", condition, ends_line ? "" : "\n ");
    return edit;
}

SourceEdit edit_add_example(const PatternSyntax *pattern, const SeenTokens *tokens,
                            const Board *board, const Cutting *cutting, bool is_counterexample)
{
    size_t end = closing_brace(pattern, tokens);
    SourceEdit edit = {end, end, .line = pattern->name.span.line};
    if (pattern->name.span.source->text[end - 1] != '\n')
        buffer_add_char(&edit.text, '\n');
    cut_example(board, cutting, is_counterexample, &edit.text);
    return edit;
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

const char *edit_cell(const PatternSyntax *pattern, const DiagramSyntax *diagram, Offset at,
                      const char *tool, SourceEdit *edit)
{
    if (!diagram || diagram->broken || diagram->span.source->text[diagram->span.end - 1] != '}')
        return "there is no sound diagram here to change";
    if (diagram->pasted)
        return "a pasted $$ diagram can be changed only in its text";
    if (!size_holds((BoardSize){diagram->width, diagram->height}, at.x, at.y))
        return "the diagram has no such cell";
    Cell cells[MAX_BOARD_AREA] = {0};
    int count = diagram->width * diagram->height;
    for (int i = 0; i < count; i++)
        cells[i] = (Cell){diagram->cells[i].accepts, diagram->cells[i].label};
    if (!apply_tool(tool, cells, count, &cells[at.y * diagram->width + at.x]))
        return "a tool is one of X O . x o ? ~ * a";
    *edit = (SourceEdit){diagram->span.start, diagram->span.end, .line = pattern->name.span.line};
    write_diagram(diagram, &(Picture){diagram->width, diagram->height, diagram->edges, cells},
                  &edit->text);
    if (*tool == '*' && !pattern->knowledge && !pattern->broken)
        buffer_add_text(&edit->text, "\n  play * value 50");
    return NULL;
}
