#include "dsl/joseki_actions.h"

#include <math.h>
#include <string.h>

#include "dsl/actions.h"

enum { LARGEST_RESULT = 1000, HIGHEST_NUMBER = 9999, SMALLEST_BOARD = 2 };

static LineSyntax *new_line(Parser *parser, LineSyntax *parent, const char *name, Span span)
{
    LineSyntax *line = NEW_NODE(parser, LineSyntax);
    *line = (LineSyntax){.parent = parent, .name = {NULL, name, span}, .board = NOT_GIVEN};
    return line;
}

void begin_joseki(Parser *parser, const char *name, Span span)
{
    parser->joseki = LIST_APPEND(parser->file.joseki, new_line(parser, NULL, name, span));
    parser->joseki->broken = !*name;
}

LinePart *add_line_part(Parser *parser, LinePartKind kind, Span span)
{
    LinePart *part = NEW_NODE(parser, LinePart);
    *part = (LinePart){.kind = kind, .span = span, .number = NOT_GIVEN};
    part->notes.kind = part->notes.otherwise = part->notes.count = part->notes.before = NOT_GIVEN;
    return LIST_APPEND(parser->joseki->parts, part);
}

void add_diagram(Parser *parser, const DiagramSyntax *diagram)
{
    add_line_part(parser, LINE_DIAGRAM, diagram->span)->diagram = diagram;
}

void begin_branch(Parser *parser, int kind, int number, const char *comment, Span span)
{
    LinePart *part = add_line_part(parser, LINE_BRANCH, span);
    part->number = number;
    parser->joseki = part->branch = new_line(parser, parser->joseki, NULL, span);
    NotesSyntax *notes = &add_line_part(parser, LINE_NOTES_ON_NEXT, span)->notes;
    notes->kind = kind;
    notes->comment = comment;
}

void add_result(Parser *parser, const char *side, double points, const char *comment, Span span)
{
    LinePart *part = add_line_part(parser, LINE_RESULT, span);
    part->points = *side == 'O' ? -points : points;
    part->notes.comment = comment;
    if (points > LARGEST_RESULT)
        diagnose_error(parser->diagnostics, span, "a result is at most %d points", LARGEST_RESULT);
}

void set_board(Parser *parser, double size, Span keyword, Span span)
{
    if (parser->joseki->parent)
        diagnose_error(parser->diagnostics, keyword, "a variation is on the board of its joseki");
    else if (size < SMALLEST_BOARD || size > LARGEST_DIAGRAM)
        diagnose_error(parser->diagnostics, span, "a board has from %d to %d lines", SMALLEST_BOARD,
                       LARGEST_DIAGRAM);
    else
        set_whole(parser, &parser->joseki->board, size, LARGEST_DIAGRAM, keyword, span);
}

NotesSyntax *last_notes(Parser *parser)
{
    return &parser->joseki->parts.last->notes;
}

void add_comment(Parser *parser, const char *text, Span span)
{
    NotesSyntax *notes = last_notes(parser);
    span.start = parser->joseki->parts.last->span.start;
    notes->comment = join_texts(parser, notes->comment ? notes->comment : "", text, span);
}

void set_kind(Parser *parser, int *field, const char *name, Span keyword, Span span)
{
    static const char *const KINDS[] = {"joseki", "playable", "trick", "mistake"};
    for (int kind = MOVE_IS_JOSEKI; kind <= MOVE_IS_MISTAKE; kind++)
        if (strcmp(name, KINDS[kind]) == 0) {
            set_whole(parser, field, kind, MOVE_IS_MISTAKE, keyword, span);
            return;
        }
    diagnose_error(parser->diagnostics, span, "'%s' is no kind of move", name);
    diagnose_hint(parser->diagnostics, "the kinds are joseki, playable, mistake and trick");
}

int move_number(Parser *parser, double number, Span span)
{
    if (number >= 1 && number <= HIGHEST_NUMBER && number == floor(number))
        return (int)number;
    diagnose_error(parser->diagnostics, span, "this is not the number of a move");
    parser->joseki->broken = true;
    return NOT_GIVEN;
}
