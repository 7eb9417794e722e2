#include "dsl/format_rows.h"

#include <string.h>

#include "dsl/cells.h"

enum { LONGEST_CELL = 4 };

typedef enum { LINE_EMPTY, LINE_WORDS, LINE_EDGE, LINE_ROW, LINE_FOREIGN } LineKind;

typedef struct {
    LineKind kind;
    bool left, right; /* its bars */
    int count;
    char cells[LARGEST_DIAGRAM][LONGEST_CELL + 1];
} FormattedRow;

/* What all the rows have in common. */
typedef struct {
    bool left, right;
    int count;
    int widths[LARGEST_DIAGRAM];
} ColumnLayout;

size_t trimmed_length(const char *text, size_t length)
{
    while (length && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        length--;
    return length;
}

/* An example may also hold `(O)`, `O12` and `+`. */
static bool is_cell(const char *word, size_t length)
{
    bool is_stone = *word == 'X' || *word == 'O';
    return length <= LONGEST_CELL &&
           (cell_parse(word, length).accepts || (length == 1 && *word == '+') ||
            (length == 3 && *word == '(' && word[2] == ')') ||
            (is_stone && strspn(word + 1, "0123456789") == length - 1));
}

static bool add_cell(FormattedRow *line, const char *word, size_t length)
{
    if (line->count == LARGEST_DIAGRAM || line->right)
        return false;
    memcpy(line->cells[line->count++], word, length);
    return true;
}

static LineKind split_row(const char *text, FormattedRow *line)
{
    line->left = *text == '|';
    for (text += line->left; *(text += *text == ' ');) {
        size_t length = strcspn(text, " |");
        bool ok = true;
        if (!length)
            ok = (line->right = !line->right);
        else if (is_cell(text, length))
            ok = add_cell(line, text, length);
        else if (strspn(text, ".,XOxo?*") == length)
            for (size_t i = 0; i < length; i++)
                ok &= add_cell(line, text + i, 1);
        else
            ok = false;
        if (!ok)
            return LINE_FOREIGN;
        text += MAX(length, 1U);
    }
    return line->count ? LINE_ROW : LINE_FOREIGN;
}

/* A caption, or "White to play". */
static bool is_prose(const char *text)
{
    return strstr(text, " at ") || strstr(text, " to ") || strstr(text, "first") ||
           strstr(text, " tenuki") || strstr(text, " pass") || strstr(text, " elsewhere");
}

static FormattedRow read_line(PlainLine *plain, Span span, Buffer *out)
{
    FormattedRow line = {.kind = LINE_FOREIGN};
    if (!plain_line_read(plain, span)) {
        out->failed = true;
        return line;
    }
    const char *text = plain->text.items;
    if (!*text)
        line.kind = LINE_EMPTY;
    else if (*text == '#' || (*text != '$' && is_prose(text)))
        line.kind = LINE_WORDS;
    else if (!text[strspn(text, "-+| ")] && strchr(text, '-'))
        line.kind = LINE_EDGE;
    else
        line.kind = split_row(text, &line);
    return line;
}

/* False unless the rows make a rectangle. */
static bool measure(PlainLine *plain, const SeenToken *lines, size_t count, ColumnLayout *columns,
                    Buffer *out)
{
    for (size_t i = 0; i < count; i++) {
        FormattedRow line = read_line(plain, lines[i].span, out);
        if (line.kind == LINE_FOREIGN)
            return false;
        if (line.kind != LINE_ROW)
            continue;
        if (!columns->count)
            *columns = (ColumnLayout){line.left, line.right, line.count, {0}};
        if (line.left != columns->left || line.right != columns->right ||
            line.count != columns->count)
            return false;
        for (int x = 0; x < line.count; x++)
            columns->widths[x] = MAX(columns->widths[x], (int)strlen(line.cells[x]));
    }
    return columns->count > 0;
}

static void write_edge(const ColumnLayout *columns, Buffer *out)
{
    buffer_add_text(out, columns->left ? "+-" : "");
    for (int x = 0; x < columns->count; x++)
        buffer_add(out, "-----", (size_t)columns->widths[x] + (x > 0));
    buffer_add_text(out, columns->right ? "-+" : "");
}

static void write_row(const FormattedRow *line, const ColumnLayout *columns, Buffer *out)
{
    buffer_add_text(out, line->left ? "| " : "");
    for (int x = 0; x < line->count; x++) {
        bool ends_line = x == line->count - 1 && !line->right;
        buffer_printf(out, "%-*s", ends_line ? 0 : columns->widths[x] + 1, line->cells[x]);
    }
    buffer_add_text(out, line->right ? "|" : "");
}

static size_t indentation(Span span)
{
    size_t blanks = strspn(span.source->text + span.start, " \t");
    return blanks < span.end - span.start ? blanks : SIZE_MAX;
}

static void write_as_typed(Span span, size_t skipped, Buffer *out)
{
    const char *text = span.source->text + span.start + skipped;
    buffer_add(out, text, trimmed_length(text, span.end - span.start - skipped));
}

static void move_lines(const SeenToken *lines, size_t count, int indent, Buffer *out)
{
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t own = indentation(lines[i].span);
        least = MIN(least, own);
    }
    for (size_t i = 0; i < count; i++) {
        if (indentation(lines[i].span) == SIZE_MAX)
            continue;
        buffer_printf(out, "\n%*s", indent, "");
        write_as_typed(lines[i].span, least, out);
    }
}

void format_rows(const SeenToken *lines, size_t count, int indent, Buffer *out)
{
    PlainLine plain = {0};
    ColumnLayout columns = {0};
    bool aligned = measure(&plain, lines, count, &columns, out);
    if (!aligned)
        move_lines(lines, count, indent, out);
    for (size_t i = 0; aligned && i < count; i++) {
        FormattedRow line = read_line(&plain, lines[i].span, out);
        if (line.kind == LINE_EMPTY)
            continue;
        buffer_printf(out, "\n%*s", indent, "");
        if (line.kind == LINE_EDGE)
            write_edge(&columns, out);
        else if (line.kind == LINE_ROW)
            write_row(&line, &columns, out);
        else
            write_as_typed(lines[i].span, indentation(lines[i].span), out);
    }
    plain_line_free(&plain);
}
