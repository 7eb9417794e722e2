/* Runs the scanner and the grammar over one file. */
#include <string.h>

#include "dsl/parser.h"
#include "dsl/scanner.yy.h"

/* flex wants two NULs after the text. */
enum { SCANNER_PADDING = 2 };

static bool run(Parser *parser)
{
    if (setjmp(parser->out_of_memory))
        return false;
    yyscan_t scanner = NULL;
    dsl_lex_init_extra(parser, &scanner);
    memcpy(parser->buffer, parser->source->text, parser->source->size);
    dsl__scan_buffer(parser->buffer, parser->source->size + SCANNER_PADDING, scanner);
    dsl_parse(scanner, parser);
    return true;
}

FileSyntax parser_run(const Source *source, Arena *arena, Diagnostics *diagnostics,
                      SeenTokens *tokens)
{
    Parser parser = {
        .source = source, .arena = arena, .diagnostics = diagnostics, .line = 1, .tokens = tokens};
    parser.buffer = calloc(source->size + SCANNER_PADDING, 1);
    if (!parser.buffer || !run(&parser)) {
        diagnose_no_memory(diagnostics);
        parser.file = (FileSyntax){0};
    }
    free(parser.buffer);
    rows_free(&parser.rows);
    return parser.file;
}

FileSyntax syntax_parse(const Source *source, Arena *arena, Diagnostics *diagnostics)
{
    return parser_run(source, arena, diagnostics, NULL);
}

void unify_line_ends(Buffer *text)
{
    if (!text->size || !memchr(text->data, '\r', text->size))
        return;
    size_t size = 0;
    for (size_t i = 0; i < text->size; i++) {
        if (text->data[i] != '\r')
            text->data[size++] = text->data[i];
        else if (text->data[i + 1] != '\n')
            text->data[size++] = '\n';
    }
    buffer_truncate(text, size);
}
