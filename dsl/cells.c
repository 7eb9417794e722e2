#include "dsl/cells.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t ACCEPTS[128] = {
    ['X'] = CELL_X,
    ['O'] = CELL_O,
    ['x'] = CELL_X | CELL_EMPTY,
    ['o'] = CELL_O | CELL_EMPTY,
    ['?'] = CELL_ON_BOARD,
    ['~'] = CELL_ON_BOARD | CELL_OFF,
};

static bool is_lower(char character)
{
    return character >= 'a' && character <= 'z';
}

static bool is_label(char character)
{
    return is_lower(character) && character != 'x' && character != 'o';
}

static CellSyntax numbered(int number)
{
    return number >= 1 && number <= HIGHEST_MOVE_NUMBER
               ? (CellSyntax){CELL_EMPTY, (uint8_t)(NUMBERED + number)}
               : (CellSyntax){0};
}

static CellSyntax parse_empty_point(const char *word, size_t length)
{
    if (length == 1 && (*word == '.' || *word == ','))
        return (CellSyntax){CELL_EMPTY, 0};
    if (length == 1 && (*word == '*' || is_label(*word)))
        return (CellSyntax){CELL_EMPTY, (uint8_t)*word};
    int number = 0;
    for (size_t i = 0; i < length; i++) {
        if (word[i] < '0' || word[i] > '9' || number > HIGHEST_MOVE_NUMBER)
            return (CellSyntax){0};
        number = 10 * number + word[i] - '0';
    }
    return numbered(number);
}

CellSyntax cell_parse(const char *word, size_t length)
{
    CellSyntax cell = {ACCEPTS[*word & 0x7f], 0};
    if (!cell.accepts)
        return parse_empty_point(word, length);
    for (size_t i = 1; i < length; i++) {
        if (word[i] == '~' && !(cell.accepts & CELL_OFF))
            cell.accepts |= CELL_OFF;
        else if (is_label(word[i]) && !cell.label)
            cell.label = (uint8_t)word[i];
        else
            return (CellSyntax){0};
    }
    return cell;
}

CellSyntax cell_parse_pasted(char character, int first_number)
{
    /* Circle, square, triangle and cross: on black stones, on white ones, and on empty points. */
    static const char MARKED[] = "B#YZW@QPCSTM";
    static const uint8_t UNDER[] = {CELL_X, CELL_O, CELL_EMPTY};
    const char *marked = strchr(MARKED, character);
    if (marked && character)
        return (CellSyntax){UNDER[(marked - MARKED) / 4],
                            (uint8_t)(MARKED_CIRCLE + (marked - MARKED) % 4)};
    if (is_lower(character))
        return (CellSyntax){CELL_EMPTY, (uint8_t)character};
    if (character >= '0' && character <= '9')
        return numbered(first_number + (character == '0' ? 9 : character - '1'));
    return cell_parse(&character, 1);
}

const char *cell_hint(const char *word, size_t length)
{
    bool is_number = strspn(word, "0123456789") >= length;
    if (length == 1 && *word == '0')
        return "that is a zero: the opponent's stone is the letter O";
    if (is_number)
        return "moves are numbered from 1 to 127";
    if (length == 1 && *word == '+')
        return "a star point is drawn as ','";
    if (length == 1 && (*word == 'B' || *word == 'W'))
        return "the side that the pattern speaks for is X, and its opponent O";
    if (length == 2 && ACCEPTS[*word & 0x7f] && (word[1] == 'x' || word[1] == 'o'))
        return "x and o are cells, so they cannot be labels; and blanks separate cells";
    if (length == 2 && strchr(".,*", *word) && is_label(word[1]))
        return "a letter alone is an empty point with a label, and '*' is its own label";
    if (length > 1)
        return "blanks separate cells, and a label is one lower-case letter, as in Oa";
    return "cells are X, O, '.', x, o, '?', '*', '~', a label such as a or Oa, or a move's number";
}

char ascii_twin(uint32_t character)
{
    enum { FULL_WIDTH_SHIFT = 0xfee0 };
    static const struct {
        uint32_t first, last;
        char twin;
    } TWINS[] = {
        {'\t', '\f', ' '},     {0xa0, 0xa0, ' '},     {0x2000, 0x200b, ' '}, {0x202f, 0x202f, ' '},
        {0x3000, 0x3000, ' '}, {0xfeff, 0xfeff, ' '}, {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'},
        {0x2500, 0x2501, '-'}, {0x2502, 0x2503, '|'}, {0x250c, 0x251b, '+'}, {0xb7, 0xb7, '.'},
        {0x30fb, 0x30fb, '.'},
    };
    if (character >= '!' + FULL_WIDTH_SHIFT && character <= '~' + FULL_WIDTH_SHIFT)
        return (char)(character - FULL_WIDTH_SHIFT);
    for (size_t i = 0; i < COUNT_OF(TWINS); i++)
        if (character >= TWINS[i].first && character <= TWINS[i].last)
            return TWINS[i].twin;
    return 0;
}

uint8_t label_parse(const char *word)
{
    static const char *const MARKS[] = {"circle", "square", "triangle", "cross"};
    if (word[0] >= '0' && word[0] <= '9') {
        char *end = NULL;
        long number = strtol(word, &end, 10);
        return !*end && number >= 1 && number <= HIGHEST_MOVE_NUMBER ? (uint8_t)(NUMBERED + number)
                                                                     : 0;
    }
    if (word[0] && !word[1])
        return word[0] == '*' || (word[0] >= 'a' && word[0] <= 'z') ? (uint8_t)word[0] : 0;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++)
        if (strcmp(word, MARKS[i]) == 0)
            return (uint8_t)(MARKED_CIRCLE + i);
    return 0;
}
