#include "dsl/rows.h"

#include <string.h>

#include "dsl/cells.h"
#include "runtime/base/utf8.h"

void rows_begin(RowCollector *rows, Diagnostics *diagnostics)
{
    RowCollector fresh = {diagnostics, .line = rows->line, .first_number = 1};
    fresh.rows = rows->rows;
    fresh.items = rows->items;
    fresh.captions = rows->captions;
    fresh.rows.count = fresh.items.count = fresh.captions.count = 0;
    *rows = fresh;
}

void rows_free(RowCollector *rows)
{
    VECTOR_FREE(&rows->rows);
    VECTOR_FREE(&rows->items);
    VECTOR_FREE(&rows->captions);
    plain_line_free(&rows->line);
}

void plain_line_free(PlainLine *line)
{
    VECTOR_FREE(&line->text);
    VECTOR_FREE(&line->offsets);
}

void rows_break(RowCollector *rows, const char *hint)
{
    rows->broken = true;
    if (hint)
        diagnose_hint(rows->diagnostics, "%s", hint);
}

static void run_out_of_memory(RowCollector *rows)
{
    diagnose_no_memory(rows->diagnostics);
    rows->broken = true;
}

bool plain_line_read(PlainLine *line, Span span)
{
    line->span = span;
    line->text.count = line->offsets.count = 0;
    if (!VECTOR_RESERVE(&line->text, LONGEST_ROW + 1) ||
        !VECTOR_RESERVE(&line->offsets, LONGEST_ROW + 1))
        return false;
    const char *source = span.source->text;
    char *text = line->text.items;
    size_t count = 0;
    uint32_t at = span.start;
    while (at < span.end && count < LONGEST_ROW) {
        char plain = source[at];
        line->offsets.items[count] = at++;
        if (plain < ' ' || plain > '~') {
            uint32_t character = 0;
            size_t length = utf8_decode(source + at - 1, span.end - at + 1, &character);
            at += length ? (uint32_t)length - 1 : 0;
            plain = ascii_twin(character);
        }
        text[count] = (char)(plain ? plain : FOREIGN_CHARACTER);
        count += plain != ' ' || (count && text[count - 1] != ' ');
    }
    line->offsets.items[count] = at;
    text[count] = '\0';
    return true;
}

static Span span_of(const RowCollector *rows, const char *word, size_t length)
{
    const PlainLine *line = &rows->line;
    const uint32_t *offsets = line->offsets.items + (word - line->text.items);
    return (Span){line->span.source, offsets[0], offsets[length], line->span.line};
}

static const char *skip_blank(const char *text)
{
    return text + (*text == ' ');
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (text[length] && text[length] != ' ' && text[length] != '|' && text[length] != '#')
        length++;
    return length;
}

static bool read_edge(RowCollector *rows, const char *text)
{
    if (*text != '-' && *text != '+' && *text != '|')
        return false;
    size_t length = strspn(text, "-+| ");
    if ((text[length] && text[length] != '#') || strcspn(text, "-+") >= length)
        return false;
    unsigned edge = rows->rows.count ? DRAWN_BOTTOM : DRAWN_TOP;
    if (rows->edges & edge)
        ROWS_ERROR(rows, span_of(rows, text, length), "one line above the rows, and one below",
                   "this edge is drawn twice");
    rows->edges |= edge;
    return true;
}

/* A B C D, with or without I. */
static bool read_column_letters(RowCollector *rows, const char *text)
{
    Span span = span_of(rows, text, strlen(text));
    int count = 0;
    for (char last = 0; *text; last = *text, text = skip_blank(text + 1), count++)
        if (*text < 'A' || *text > 'Z' ||
            (last && *text != last + 1 && (last != 'H' || *text != 'J')))
            return false;
    if (count < 2)
        return false;
    rows->lettered_columns = count;
    rows->letters = span;
    return true;
}

typedef struct {
    const char *at;
    size_t length;
    char text[12];
} CaptionWord;

static CaptionWord next_caption_word(const char **cursor)
{
    CaptionWord word = {.at = *cursor + strspn(*cursor, " ,;.")};
    word.length = strcspn(word.at, " ,;.#");
    memcpy(word.text, word.at, MIN(word.length, sizeof word.text - 1));
    *cursor = word.at + word.length;
    return word;
}

static bool is_tenuki(const char *word)
{
    return strcmp(word, "tenuki") == 0 || strcmp(word, "pass") == 0 ||
           strcmp(word, "elsewhere") == 0;
}

/* `6 at 1`, `8 tenuki` or `first O`, from the word `move` on. */
static bool read_caption(RowCollector *rows, CaptionWord move, const char **cursor)
{
    CaptionWord verb = next_caption_word(cursor);
    if (strcmp(move.text, "first") == 0) {
        rows->first = verb.text[0];
        return verb.length == 1 && (rows->first == 'X' || rows->first == 'O');
    }
    LabelSyntax caption = {NULL, span_of(rows, move.at, move.length), label_parse(move.text), true,
                           0};
    if (strcmp(verb.text, "at") == 0)
        caption.at = label_parse(next_caption_word(cursor).text);
    if (caption.label <= NUMBERED || (!caption.at && !is_tenuki(verb.text)))
        return false;
    if (!VECTOR_PUSH(&rows->captions, caption))
        run_out_of_memory(rows);
    return true;
}

static bool read_captions(RowCollector *rows, const char *text)
{
    if (*text != 'f' && (*text < '0' || *text > '9'))
        return false;
    const char *cursor = text;
    CaptionWord first = next_caption_word(&cursor);
    CaptionWord second = next_caption_word(&cursor);
    if (strcmp(first.text, "first") != 0 && strcmp(second.text, "at") != 0 &&
        !is_tenuki(second.text))
        return false;
    cursor = text;
    for (CaptionWord move; (move = next_caption_word(&cursor)).length;) {
        if (!read_caption(rows, move, &cursor)) {
            ROWS_ERROR(rows, span_of(rows, move.at, move.length),
                       "captions read '6 at 1', '7 at a', '8 tenuki' or 'first O'",
                       "this caption cannot be read");
            break;
        }
    }
    return true;
}

static void add_item(RowCollector *rows, CellSyntax cell, const char *word, size_t length)
{
    Span span = span_of(rows, word, length);
    bool is_bar = *word == '|';
    if (!cell.accepts && !is_bar)
        ROWS_ERROR(rows, span, cell_hint(word, length), "'%.*s' is not a cell",
                   (int)MIN(span.end - span.start, 60), span.source->text + span.start);
    rows->items.items[rows->items.count++] = (RowItem){cell, is_bar, span.start, span.end};
}

/* Whether the row is one run of characters, bars and a coordinate aside. */
static bool is_one_run(const char *text)
{
    int runs = 0;
    for (size_t length; *text && *text != '#'; text += MAX(length, 1U)) {
        length = word_length(text);
        runs += strspn(text, "0123456789") < length;
    }
    return runs == 1;
}

/* A row typed without blanks: `.XO*`. */
static void split_run(RowCollector *rows, const char *run, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (i + 1 < length && cell_parse(run + i, 2).accepts && (run[i] < '0' || run[i] > '9'))
            ROWS_ERROR(rows, span_of(rows, run + i, 2), "put blanks between the cells of this row",
                       "without blanks, '%.2s' may be one cell or two", run + i);
        add_item(rows, cell_parse(run + i, 1), run + i, 1);
    }
}

static void read_cells(RowCollector *rows, const char *row)
{
    for (const char *text = row; *text;) {
        if (*text == '#') {
            ROWS_ERROR(rows, span_of(rows, text, 1),
                       "a comment in a diagram takes a line of its own; for a marked stone, use a "
                       "label such as Xa",
                       "'#' cannot follow a row's cells");
            return;
        }
        size_t length = *text == '|' ? 1 : word_length(text);
        CellSyntax cell = cell_parse(text, length);
        if (!cell.accepts && length > 1 && strspn(text, "0123456789") < length && is_one_run(row))
            split_run(rows, text, length);
        else
            add_item(rows, cell, text, length);
        text = skip_blank(text + length);
    }
}

static void read_pasted_cells(RowCollector *rows, const char *row)
{
    for (const char *text = row; *text; text = skip_blank(text + 1))
        if (*text != '_')
            add_item(rows, cell_parse_pasted(*text, rows->first_number), text, 1);
}

static void read_row(RowCollector *rows, const char *text, bool pasted)
{
    RowSyntax row = {span_of(rows, text, strlen(text)), rows->items.count, 0};
    if (rows->rows.count > LARGEST_DIAGRAM)
        return;
    if (rows->edges & DRAWN_BOTTOM) {
        ROWS_ERROR(rows, row.span, "an edge stands above all the rows, or below them all",
                   "this row lies beyond the edge of the board");
        rows->edges &= ~(unsigned)DRAWN_BOTTOM;
    }
    if (!VECTOR_RESERVE(&rows->items, LONGEST_ROW) || !VECTOR_RESERVE(&rows->rows, 1)) {
        run_out_of_memory(rows);
        return;
    }
    (pasted ? read_pasted_cells : read_cells)(rows, text);
    row.count = rows->items.count - row.first;
    if (row.count)
        rows->rows.items[rows->rows.count++] = row;
}

static bool has_prose(const char *text)
{
    for (; *text; text++)
        if (*text == FOREIGN_CHARACTER ||
            (*text >= 'A' && *text <= 'z' && text[1] >= 'a' && text[1] <= 'z' &&
             (text[2] >= 'a' || text[-1] == ' ') && text[2] != '|'))
            return true;
    return false;
}

/* `$$[B|W][c][size][mN] title` */
static bool read_pasted_header(RowCollector *rows, const char *text)
{
    const char *flags = text + (*text == 'B' || *text == 'W');
    flags += *flags == 'c';
    flags += strspn(flags, "0123456789");
    long number = 1;
    if (*flags == 'm') {
        char *end = NULL;
        number = strtol(flags + 1, &end, 10);
        flags = end;
    }
    rows->first = 'X';
    if (flags == text || (*flags && *flags != ' '))
        return has_prose(text);
    rows->first = *text == 'W' ? 'O' : 'X';
    rows->first_number = (int)MAX(1, MIN(number, HIGHEST_MOVE_NUMBER + 1));
    return true;
}

void rows_add(RowCollector *rows, Span line)
{
    if (!plain_line_read(&rows->line, line)) {
        run_out_of_memory(rows);
        return;
    }
    const char *text = rows->line.text.items;
    bool pasted = text[0] == '$' && text[1] == '$';
    if (pasted) {
        bool is_first = !rows->pasted;
        rows->pasted = true;
        if (is_first && read_pasted_header(rows, text + 2))
            return;
        text = skip_blank(text + 2);
    }
    bool is_remark = pasted ? *text == '[' || *text == '{' : *text == '#';
    if (!*text || is_remark || read_edge(rows, text) || read_captions(rows, text))
        return;
    if (pasted || !read_column_letters(rows, text))
        read_row(rows, text, pasted);
}
