/* The syntax tree of a `joseki` statement (docs/reference/joseki.md). */
#ifndef DSL_JOSEKI_SYNTAX_H
#define DSL_JOSEKI_SYNTAX_H

#include "dsl/syntax.h"

/* Kinds have the numbers that runtime/db stores. */
enum { MOVE_IS_JOSEKI, MOVE_IS_PLAYABLE, MOVE_IS_TRICK, MOVE_IS_MISTAKE };

/* What is not given is NULL or NOT_GIVEN. */
typedef struct {
    const char *comment;
    int kind, otherwise, count, before;
    Exprs conditions;
} NotesSyntax;

typedef enum {
    LINE_DIAGRAM,
    LINE_MOVE,          /* by its coordinates, with notes */
    LINE_NOTES,         /* on the move with that number */
    LINE_NOTES_ON_NEXT, /* from the head of a variation or of `continue` */
    LINE_RESULT,
    LINE_BRANCH, /* in place of the move with that number, if one is given */
} LinePartKind;

typedef struct LinePart {
    struct LinePart *next;
    LinePartKind kind;
    Span span;
    int number;
    NotesSyntax notes;
    const DiagramSyntax *diagram;
    const char *vertex;
    double points; /* a result's, for X */
    struct LineSyntax *branch;
} LinePart;

/* A joseki, or a variation of one. */
typedef struct LineSyntax {
    struct LineSyntax *next, *parent;
    Name name; /* a variation has only a span */
    const char *title, *first;
    int board;
    bool whole_board;
    bool broken; /* a syntax error may have cost it a part */
    LIST_OF(LinePart) parts;
} LineSyntax;

#endif
