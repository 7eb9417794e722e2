#include "runtime/record/formats/diagram_row.h"

#include <ctype.h>
#include <string.h>

#include "runtime/base/utf8.h"
#include "runtime/record/position.h"

static const char DIGITS[] = "0123456789";

/* No replacement is longer than the character that it replaces. */
static const struct {
    const char *characters, *plain;
} LOOK_ALIKES[] = {
    {"\t\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "},
    {"\u200b\u200e\ufeff", ""},
    {"‐‑–—−─━", "-"},
    {"│┃¦", "|"},
    {"┌┐└┘", "+"},
    {"·・。┼", "."},
    {"…", "..."},
    {"●×", "X"},
    {"○◯", "O"},
};

/* The length of the terminal's colour code that stands here, or 0. */
static size_t color_code_length(const char *text)
{
    size_t length = strncmp(text, "\033[", 2) == 0 ? 2 + strspn(text + 2, "0123456789;") : 0;
    return length && text[length] == 'm' ? length + 1 : 0;
}

void line_make_plain(char *line)
{
    enum { WIDE_FIRST = 0xff01, WIDE_LAST = 0xff5e };
    char *to = line;
    for (const char *from = line; *from;) {
        if (color_code_length(from)) {
            from += color_code_length(from);
            continue;
        }
        uint32_t code = 0;
        char character[5] = {0};
        size_t length = utf8_decode(from, strnlen(from, 4), &code);
        memcpy(character, from, MAX(length, 1U));
        from += MAX(length, 1U);
        const char *plain = character;
        for (size_t i = 0; i < COUNT_OF(LOOK_ALIKES) && length; i++)
            if (strstr(LOOK_ALIKES[i].characters, character))
                plain = LOOK_ALIKES[i].plain;
        if (code >= WIDE_FIRST && code <= WIDE_LAST)
            *to++ = (char)('!' + code - WIDE_FIRST);
        else if (to > line || *plain != ' ')
            to = mempcpy(to, plain, strlen(plain));
    }
    while (to > line && to[-1] == ' ')
        to--;
    *to = '\0';
}

bool line_is_edge(const char *line)
{
    return !line[strspn(line, "-+| _")] && (strchr(line, '-') || !line[strspn(line, "+")]) && *line;
}

bool line_is_columns(const char *line, bool dollars, Columns *columns)
{
    enum { LEAST_FROM_A = 2, LEAST_CAPITALS = 3, LEAST_SMALL_LETTERS = 5 };
    int count = 0;
    char previous = 0;
    for (const char *at = line; *at; at++) {
        char letter = (char)toupper((unsigned char)*at);
        if (letter == ' ')
            continue;
        if (!isupper((unsigned char)letter) ||
            (previous && letter != previous + 1 && !(previous == 'H' && letter == 'J')))
            return false;
        previous = letter;
        count++;
    }
    if (count < (*line == 'A'                    ? LEAST_FROM_A
                 : isupper((unsigned char)*line) ? LEAST_CAPITALS
                                                 : LEAST_SMALL_LETTERS))
        return false;
    /* A `$$` diagram gets its coordinates from the heading, and `W X Y` or `a b c d e` is a row. */
    if (dollars && row_parse(&(Row){0}, line, (RowStyle){.dollars = true}, NULL))
        return false;
    int first = toupper((unsigned char)*line) - 'A';
    *columns = (Columns){first - (first > 'I' - 'A'), count};
    return true;
}

bool line_is_prose(const char *line, RowStyle style)
{
    const char *after_number = line + strspn(line, "0123456789 _");
    if (*after_number == '|')
        return false;
    /* Programs print remarks to the right of a board with coordinates. */
    size_t length = style.columns.count && after_number > line
                        ? strnlen(line, 2 * (size_t)style.columns.count + 3)
                        : strlen(line);
    int points = 0;
    int others = 0;
    bool word = false;
    for (size_t i = 0; i < length; i++) {
        unsigned char character = (unsigned char)line[i];
        bool in_word = i && isalpha(character) && isalpha((unsigned char)line[i - 1]) &&
                       !strchr("XOxo", line[i - 1]);
        bool point = strchr(".,XOxo|*?+", character) && !(in_word && islower(character));
        bool continues_character = (character & 0xc0) == 0x80;
        points += point;
        others += !point && character != ' ' && !isdigit(character) && !continues_character;
        word |= in_word || (!point && !strchr(" _()#@", character) && !isalnum(character));
    }
    return word && others > points;
}

static bool read_symbol(char symbol, bool dollars, DrawnCell *cell)
{
    static const char *const marked[] = {[EMPTY] = ".CSTM", [BLACK] = "XB#YZ", [WHITE] = "OW@QP"};
    for (Color color = EMPTY; color <= WHITE; color++) {
        const char *found = strchr(marked[color], symbol);
        if (found) {
            cell->color = (uint8_t)color;
            cell->mark = (uint8_t)(found - marked[color]);
            return true;
        }
    }
    if (symbol == '?' || (!dollars && (symbol == 'x' || symbol == 'o')))
        cell->wildcard = symbol;
    else if (symbol == '*' || islower((unsigned char)symbol))
        cell->label = symbol;
    else if (isdigit((unsigned char)symbol))
        cell->number = (int16_t)(symbol == '0' ? 10 : symbol - '0');
    else
        return symbol == ',' || symbol == '+';
    return true;
}

/* `12`, `O3`, `Xa` or `O*`, if the word here is one of them: gives its length, else 0. */
static size_t read_long_cell(const char *word, DrawnCell *cell)
{
    enum { MOST_DIGITS = 3 };
    size_t length = strcspn(word, " |()");
    size_t stone = strchr("XO", *word) != NULL;
    size_t digits = strspn(word + stone, DIGITS);
    if (length < 2)
        return 0;
    if (digits <= MOST_DIGITS && stone + digits == length) {
        cell->color = *word == 'X' ? BLACK : *word == 'O' ? WHITE : EMPTY;
        cell->number = (int16_t)strtol(word + stone, NULL, 10);
        return length;
    }
    if (length > 2 || !strchr("XOxo?", *word) || !(islower((uint8_t)word[1]) || word[1] == '*'))
        return 0;
    read_symbol(*word, false, cell);
    cell->label = word[1];
    return length;
}

static size_t read_cell(const char *line, const char *at, RowStyle style, DrawnCell *cell)
{
    bool begins_word = at == line || strchr(" |)", at[-1]);
    if (at[0] == '(' && (at[1] == 'X' || at[1] == 'O') && at[2] == ')') {
        *cell = (DrawnCell){.color = at[1] == 'X' ? BLACK : WHITE, .number = MOST_DIAGRAM_MOVES};
        return 3;
    }
    size_t length = style.spaced && begins_word ? read_long_cell(at, cell) : 0;
    return length ? length : read_symbol(*at, style.dollars, cell);
}

static const char *read_margin(Row *row, const char *at, RowStyle style)
{
    size_t digits = strspn(at, DIGITS);
    const char *after = at + digits + strspn(at + digits, " ");
    /* In `1 |` the number is a cell, and the bar is the right edge. */
    if (digits && digits <= 2 && (style.columns.count || (*after == '|' && after[1]))) {
        row->coordinate = (int)strtol(at, NULL, 10);
        at = after;
    }
    at += strspn(at, " _");
    row->left = *at == '|';
    return at + row->left;
}

bool line_is_spaced(const char *line, RowStyle style)
{
    Row row = {0};
    line = read_margin(&row, line, style);
    line += strspn(line, " ");
    const char *after = line + strcspn(line, " |");
    after += strspn(after, " ");
    return *after && *after != '|' && !(style.columns.count && !after[strspn(after, DIGITS)]);
}

bool row_parse(Row *row, const char *line, RowStyle style, Error *error)
{
    *row = (Row){0};
    const char *at = read_margin(row, line, style);
    while (*(at += strspn(at, " _")) && *at != '|') {
        if (row->coordinate && row->count == style.columns.count && row->count)
            return true;
        if (row->count == MAX_BOARD_SIZE)
            return FAIL(error, "the row has more than %d points", MAX_BOARD_SIZE);
        size_t length = read_cell(line, at, style, &row->cells[row->count++]);
        if (!length) {
            uint32_t code = 0;
            int bytes = (int)utf8_decode(at, strnlen(at, 4), &code);
            return FAIL(error,
                        "'%.*s' is no point of a diagram: X is Black, O is White and . is "
                        "empty",
                        bytes, at);
        }
        at += length;
    }
    row->right = *at == '|';
    if (row->right && strpbrk(at, ".,XO") && !row->coordinate)
        return FAIL(error, "the row goes on past its edge '|'");
    return true;
}
