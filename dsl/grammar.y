/* The grammar of pattern files (docs/reference/language.md). The actions are in actions.c. */

%require "3.6"
%expect 0
%define api.pure full
%define api.prefix {dsl_}
%define api.token.prefix {TOKEN_}
%define api.value.type {TokenValue}
%define api.location.type {Span}
%define parse.error custom
%locations
%param {void *scanner}
%parse-param {Parser *parser}

%code requires {
#include "dsl/parser.h"

typedef union {
    const char *text;
    double number;
    int whole;
    Names names;
    Expr *expr;
    Exprs exprs;
    DiagramSyntax *diagram;
    KnowledgeSyntax *knowledge;
} TokenValue;
}

%code {
#include <string.h>

#include "dsl/actions.h"
#include "dsl/joseki_actions.h"
#include "dsl/scanner.yy.h"
#include "dsl/syntax_errors.h"
#include "dsl/weights.h"

#define YYMALLOC(size) parser_allocate(parser, (size))
#define YYFREE(block) ((void)(block))
#define YYMAXDEPTH 2000
#define YYLLOC_DEFAULT(whole, parts, count) \
    ((whole) = YYRHSLOC(parts, (count) ? 1 : 0), (whole).end = YYRHSLOC(parts, count).end)

/* With custom messages, bison calls this only when its stack is full. */
static void yyerror(const Span *span, void *scanner, Parser *parser, const char *message)
{
    (void)scanner;
    (void)message;
    diagnose_error(parser->diagnostics, *span, "this is nested too deeply, past the limit");
}
}

%token END 0 "the end of the file"
%token PATTERN CONDITION INCLUDE SEGMENT
%token WEIGHTS
%token DIAGRAM TITLE JAPANESE TAGS OVERRIDES ALLOW DISABLED COUNT PLAYED WEIGHT WHERE
%token PLAY AVOID ALWAYS NEVER FACT EXAMPLE COUNTEREXAMPLE
%token JOSEKI CONTINUE VARIATION PLAYABLE MISTAKE TRICK MOVES MOVE RESULT BOARD WHOLE_BOARD
%token FIRST AT BEFORE IS OTHERWISE
%token VALUE URGENCY BECAUSE THEN TENUKI
%token AND OR NOT AFTER EQUAL NOT_EQUAL LESS_EQUAL GREATER_EQUAL
%token ROW STRAY
%token <text> NAME "a name" LABEL "a label" SIDE "X or O" TEXT "a text in quotes"
%token <number> NUMBER "a number"

%type <text> text optional_text
%type <number> number
%type <whole> branch_kind branch_place move_number
%type <names> names parameters parameter_list parameter
%type <expr> expr point move where
%type <exprs> exprs moves points
%type <diagram> drawing
%type <knowledge> knowledge

%left OR
%left AND
%precedence NOT
%nonassoc EQUAL NOT_EQUAL '<' LESS_EQUAL '>' GREATER_EQUAL
%left '+' '-'
%left '*' '/'
%precedence NEGATIVE

%%

file
    : %empty
    | file statement                  { parser->has_statements = true; yyerrok; }
    | file error
    ;

statement
    : pattern_head parts '}'
    | joseki_head line_parts '}'
    | weights
    | SEGMENT NAME                    { set_segment(parser, $2, @2); }
    | INCLUDE text                    { append_name(parser, &parser->file.includes, $2, @2); }
    | CONDITION NAME parameters '=' expr   { add_condition(parser, $2, @2, $3, $5); }
    | CONDITION NAME error            { add_condition(parser, $2, @2, (Names){0}, NULL); }
    ;

weights
    : WEIGHTS TEXT number             { begin_weights(parser, $2, @2); add_to_weights(parser, $3, @3); }
    | weights number                  { add_to_weights(parser, $2, @2); }
    ;

pattern_head
    : PATTERN NAME '{'                { begin_pattern(parser, $2, @2); }
    | PATTERN error '{'               { begin_pattern(parser, "", @1); }
    ;

parts
    : %empty
    | parts part                      { yyerrok; }
    | parts error                     { break_pattern(parser, @2); }
    | parts error position            { break_pattern(parser, @2); }
    ;

part
    : DIAGRAM drawing                 { LIST_APPEND(parser->pattern->diagrams, $2); }
    | TITLE text                      { set_text(parser, &parser->pattern->title, $2, @1); }
    | JAPANESE text                   { set_text(parser, &parser->pattern->japanese, $2, @1); }
    | TAGS names                      { join_names(&parser->pattern->tags, $2); }
    | OVERRIDES names                 { join_names(&parser->pattern->overrides, $2); }
    | ALLOW names                     { join_names(&parser->pattern->allowed, $2); }
    | DISABLED optional_text          { parser->pattern->disabled = true; }
    | COUNT number                    { set_whole(parser, &parser->pattern->count, $2, INT32_MAX, @1, @2); }
    | PLAYED number                   { set_whole(parser, &parser->pattern->played, $2, INT32_MAX, @1, @2); }
    | WEIGHT number                   { set_weight(parser, $2, @1, @2); }
    | where                           { LIST_APPEND(parser->pattern->conditions, $1); }
    | knowledge                       { set_knowledge(parser, $1, @1); }
    | EXAMPLE optional_text position   { add_example(parser, false, $2, @1, @3); }
    | COUNTEREXAMPLE optional_text position { add_example(parser, true, $2, @1, @3); }
    ;

joseki_head
    : JOSEKI NAME '{'                 { begin_joseki(parser, $2, @2); }
    | JOSEKI error '{'                { begin_joseki(parser, "", @1); }
    ;

line_parts
    : %empty
    | line_parts line_part            { yyerrok; }
    | line_parts error                { parser->joseki->broken = true; }
    | line_parts error line_body      { parser->joseki->broken = true; }
    ;

line_part
    : DIAGRAM drawing                 { add_diagram(parser, $2); }
    | TITLE text                      { set_text(parser, &parser->joseki->title, $2, @1); }
    | FIRST SIDE                      { set_text(parser, &parser->joseki->first, $2, @1); }
    | BOARD NUMBER                    { set_board(parser, $2, @1, @2); }
    | WHOLE_BOARD                     { parser->joseki->whole_board = true; }
    | MOVES line_moves
    | noted_move notes
    | RESULT optional_text            { add_result(parser, "", 0, $2, @1); }
    | RESULT SIDE NUMBER optional_text     { add_result(parser, $2, $3, $4, @1); }
    | continue_head line_body
    | branch_head line_body           { parser->joseki = parser->joseki->parent; }
    | branch_head error               { parser->joseki->broken = true; parser->joseki = parser->joseki->parent; }
    ;

continue_head
    : CONTINUE optional_text          { add_line_part(parser, LINE_NOTES_ON_NEXT, @1)->notes.comment = $2; }
    ;

branch_head
    : branch_kind branch_place optional_text   { begin_branch(parser, $1, $2, $3, @1); }
    ;

branch_kind
    : VARIATION                       { $$ = NOT_GIVEN; }
    | PLAYABLE                        { $$ = MOVE_IS_PLAYABLE; }
    | MISTAKE                         { $$ = MOVE_IS_MISTAKE; }
    | TRICK                           { $$ = MOVE_IS_TRICK; }
    ;

branch_place
    : %empty                          { $$ = NOT_GIVEN; }
    | AT move_number                  { $$ = $2; }
    ;

move_number
    : NUMBER                          { $$ = move_number(parser, $1, @1); }
    ;

line_body
    : '{' line_parts '}'
    | '{' some_rows '}'               { add_diagram(parser, end_diagram(parser, @$)); }
    ;

some_rows
    : ROW                             { rows_add(&parser->rows, @1); }
    | some_rows ROW                   { rows_add(&parser->rows, @2); }
    ;

line_moves
    : vertex notes
    | line_moves vertex notes
    | line_moves ',' vertex notes
    ;

vertex
    : NAME                            { add_line_part(parser, LINE_MOVE, @1)->vertex = $1; }
    | TENUKI                          { add_line_part(parser, LINE_MOVE, @1)->vertex = "pass"; }
    ;

noted_move
    : MOVE move_number                { add_line_part(parser, LINE_NOTES, @$)->number = $2; }
    ;

notes
    : %empty
    | notes TEXT                      { add_comment(parser, $2, @2); }
    | notes IS NAME                   { set_kind(parser, &last_notes(parser)->kind, $3, @2, @3); }
    | notes OTHERWISE NAME            { set_kind(parser, &last_notes(parser)->otherwise, $3, @2, @3); }
    | notes COUNT NUMBER              { set_whole(parser, &last_notes(parser)->count, $3, INT32_MAX, @2, @3); }
    | notes BEFORE move_number        { last_notes(parser)->before = $3; }
    | notes where                     { LIST_APPEND(last_notes(parser)->conditions, $2); }
    ;

where
    : WHERE expr                      { $$ = $2; parser->file.has_conditions = true; }
    ;

drawing
    : '{' rows '}'                    { $$ = end_diagram(parser, @$); }
    ;

rows
    : %empty
    | rows ROW                        { rows_add(&parser->rows, @2); }
    ;

position
    : '{' lines '}'
    ;

lines : %empty | lines ROW ;

knowledge
    : PLAY point                      { $$ = new_knowledge(parser, VERB_PLAY, false, $2); }
    | AVOID point                     { $$ = new_knowledge(parser, VERB_AVOID, false, $2); }
    | ALWAYS optional_play point      { $$ = new_knowledge(parser, VERB_PLAY, true, $3); }
    | NEVER optional_play point       { $$ = new_knowledge(parser, VERB_AVOID, true, $3); }
    | FACT                            { $$ = new_knowledge(parser, VERB_FACT, false, NULL); }
    | knowledge VALUE number          { $$ = $1; set_whole(parser, &$$->value, $3, 100, @2, @3); }
    | knowledge URGENCY number        { $$ = $1; set_whole(parser, &$$->urgency, $3, 100, @2, @3); }
    | knowledge BECAUSE text          { $$ = $1; set_text(parser, &$$->reason, $3, @2); }
    | knowledge THEN moves            { $$ = $1; set_follow_up(parser, $$, $3, @2); }
    | knowledge NAME                  { $$ = $1; LIST_APPEND($$->purposes, new_call(parser, $2, (Exprs){0}, @2)); }
    | knowledge NAME points           { $$ = $1; LIST_APPEND($$->purposes, new_call(parser, $2, $3, @2)); }
    ;

optional_play : %empty | PLAY ;

point
    : LABEL                           { $$ = new_call(parser, $1, (Exprs){0}, @1); }
    | '*'                             { $$ = new_call(parser, "*", (Exprs){0}, @1); }
    | NUMBER                          { $$ = new_number(parser, $1, @1); }
    ;

points
    : point                           { $$ = (Exprs){$1, $1}; }
    | points point                    { $$ = $1; LIST_APPEND($$, $2); }
    | points ',' point                { $$ = $1; LIST_APPEND($$, $3); }
    ;

moves
    : move                            { $$ = (Exprs){$1, $1}; }
    | moves ',' move                  { $$ = $1; LIST_APPEND($$, $3); }
    ;

move
    : point                           { $$ = new_move(parser, "", $1, @$); }
    | NAME                            { $$ = new_move(parser, "", new_call(parser, $1, (Exprs){0}, @1), @$); }
    | TENUKI                          { $$ = new_move(parser, "", NULL, @$); }
    | SIDE point                      { $$ = new_move(parser, $1, $2, @$); }
    | SIDE NAME                       { $$ = new_move(parser, $1, new_call(parser, $2, (Exprs){0}, @2), @$); }
    | SIDE TENUKI                     { $$ = new_move(parser, $1, NULL, @$); }
    ;

expr
    : point
    | SIDE                            { $$ = new_call(parser, $1, (Exprs){0}, @$); }
    | NAME                            { $$ = new_call(parser, $1, (Exprs){0}, @$); }
    | NAME '(' ')'                    { $$ = new_call(parser, $1, (Exprs){0}, @$); }
    | NAME '(' exprs ')'              { $$ = new_call(parser, $1, $3, @$); }
    | '[' exprs ']'                   { $$ = new_expr(parser, EXPR_LIST, $2, @$); }
    | '(' expr ')'                    { $$ = $2; }
    | '-' expr %prec NEGATIVE         { $$ = new_binary(parser, EXPR_SUBTRACT, new_number(parser, 0, @1), $2, @$); }
    | NOT expr                        { $$ = new_expr(parser, EXPR_NOT, (Exprs){$2, $2}, @$); }
    | AFTER '(' moves ')' expr %prec NOT   { LIST_APPEND($3, $5); $$ = new_expr(parser, EXPR_AFTER, $3, @$); }
    | expr OR expr                    { $$ = new_binary(parser, EXPR_OR, $1, $3, @$); }
    | expr AND expr                   { $$ = new_binary(parser, EXPR_AND, $1, $3, @$); }
    | expr EQUAL expr                 { $$ = new_binary(parser, EXPR_EQUAL, $1, $3, @$); }
    | expr NOT_EQUAL expr             { $$ = new_binary(parser, EXPR_NOT_EQUAL, $1, $3, @$); }
    | expr '<' expr                   { $$ = new_binary(parser, EXPR_LESS, $1, $3, @$); }
    | expr LESS_EQUAL expr            { $$ = new_binary(parser, EXPR_LESS_EQUAL, $1, $3, @$); }
    | expr '>' expr                   { $$ = new_binary(parser, EXPR_GREATER, $1, $3, @$); }
    | expr GREATER_EQUAL expr         { $$ = new_binary(parser, EXPR_GREATER_EQUAL, $1, $3, @$); }
    | expr '+' expr                   { $$ = new_binary(parser, EXPR_ADD, $1, $3, @$); }
    | expr '-' expr                   { $$ = new_binary(parser, EXPR_SUBTRACT, $1, $3, @$); }
    | expr '*' expr                   { $$ = new_binary(parser, EXPR_MULTIPLY, $1, $3, @$); }
    | expr '/' expr                   { $$ = new_binary(parser, EXPR_DIVIDE, $1, $3, @$); }
    ;

exprs
    : expr                            { $$ = (Exprs){$1, $1}; }
    | exprs ',' expr                  { $$ = $1; LIST_APPEND($$, $3); }
    ;

parameters
    : %empty                          { $$ = (Names){0}; }
    | '(' ')'                         { $$ = (Names){0}; }
    | '(' parameter_list ')'          { $$ = $2; }
    ;

parameter_list
    : parameter
    | parameter_list ',' parameter    { $$ = $1; join_names(&$$, $3); }
    ;

parameter
    : NAME                            { $$ = (Names){0}; append_name(parser, &$$, $1, @1); }
    | LABEL                           { $$ = (Names){0}; append_name(parser, &$$, $1, @1); }
    ;

names
    : NAME                            { $$ = (Names){0}; append_name(parser, &$$, $1, @1); }
    | names ',' NAME                  { $$ = $1; append_name(parser, &$$, $3, @3); }
    ;

number
    : NUMBER
    | '-' NUMBER                      { $$ = -$2; }
    | '+' NUMBER                      { $$ = $2; }
    ;

text
    : TEXT                            { $$ = join_texts(parser, "", $1, @$); }
    | text TEXT                       { $$ = join_texts(parser, $1, $2, @$); }
    ;

optional_text
    : %empty                          { $$ = ""; }
    | text
    ;

%%

static int yyreport_syntax_error(const yypcontext_t *context, void *scanner, Parser *parser)
{
    (void)scanner;
    yysymbol_kind_t kinds[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);
    Expected expected = {.only = count == 1 ? yysymbol_name(kinds[0]) : NULL};
    for (int i = 0; i < count; i++) {
        expected.statement |= kinds[i] == YYSYMBOL_PATTERN;
        expected.part |= kinds[i] == YYSYMBOL_TITLE;
        expected.condition |= kinds[i] == YYSYMBOL_NOT;
        expected.point |= kinds[i] == YYSYMBOL_LABEL;
        expected.number |= kinds[i] == YYSYMBOL_NUMBER;
        expected.closer = *yysymbol_name(kinds[i]) == '\'' && strchr(")]{=", yysymbol_name(kinds[i])[1])
                              ? yysymbol_name(kinds[i]) : expected.closer;
    }
    report_syntax_error(parser, &expected);
    return 0;
}
