/* What the grammar's rules for joseki do. They add to the parser's `joseki`, the line being read.
 */
#ifndef DSL_JOSEKI_ACTIONS_H
#define DSL_JOSEKI_ACTIONS_H

#include "dsl/joseki_syntax.h"
#include "dsl/parser.h"

void begin_joseki(Parser *parser, const char *name, Span span);
/* `kind` and `number` may be NOT_GIVEN. */
void begin_branch(Parser *parser, int kind, int number, const char *comment, Span span);
LinePart *add_line_part(Parser *parser, LinePartKind kind, Span span);
void add_diagram(Parser *parser, const DiagramSyntax *diagram);
/* `side` is "X", "O", or "" for an even result. */
void add_result(Parser *parser, const char *side, double points, const char *comment, Span span);
void set_board(Parser *parser, double size, Span keyword, Span span);

/* The notes of the line's last part. */
NotesSyntax *last_notes(Parser *parser);
void add_comment(Parser *parser, const char *text, Span span);
void set_kind(Parser *parser, int *field, const char *name, Span keyword, Span span);
/* NOT_GIVEN after an error. */
int move_number(Parser *parser, double number, Span span);

#endif
