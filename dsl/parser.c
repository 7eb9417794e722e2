#include "dsl/parser.h"

#include <string.h>

void parser_give_up(Parser *parser)
{
    longjmp(parser->out_of_memory, 1);
}

void *parser_allocate(Parser *parser, size_t size)
{
    void *memory = arena_alloc(parser->arena, 1, size);
    if (!memory)
        parser_give_up(parser);
    return memory;
}

const char *parser_keep(Parser *parser, const char *text, size_t length)
{
    return memcpy(parser_allocate(parser, length + 1), text, length);
}
