#include "compiler/standard_sources.h"

#include <string.h>

#include "runtime/db/links.h"
#include "runtime/db/standard.h"

void standard_sources_add(Buffer *content, const char *name, const Source *source)
{
    buffer_add(content, name, strlen(name) + 1);
    buffer_add(content, source->text, source->size + 1);
}

static bool parse_file(StandardSources *sources, const char *name, const char *text)
{
    Source *source = ARENA_NEW(&sources->arena, Source, 1);
    if (!source)
        return false;
    *source = (Source){name, text, strlen(text)};
    Diagnostics ignored = {0};
    FileSyntax file = syntax_parse(source, &sources->arena, &ignored);
    bool ok = ignored.errors == 0;
    diagnostics_free(&ignored);
    FOR_EACH_NODE (PatternSyntax, pattern, file.patterns)
        ok = ok && VECTOR_PUSH(&sources->patterns, pattern);
    FOR_EACH_NODE (ConditionSyntax, condition, file.conditions)
        ok = ok && VECTOR_PUSH(&sources->conditions, condition);
    return ok;
}

void standard_sources_read(StandardSources *sources)
{
    char *path = sources->was_read ? NULL : standard_database_path();
    Database *database = path ? database_open(path, STORE_MAPPED, NULL) : NULL;
    const SegmentInfo *info =
        database ? database_find(database, SEGMENT_SOURCES, SOURCES_SEGMENT) : NULL;
    Bytes rest;
    sources->was_read = true;
    if (info && database_read(database, info, &rest, NULL) &&
        (rest.data = arena_copy(&sources->arena, rest.data, rest.size)))
        for (const char *name, *text;
             (name = bytes_take_text(&rest)) && (text = bytes_take_text(&rest));)
            if (!parse_file(sources, name, text))
                break;
    database_close(database);
    free(path);
}

const ConditionSyntax *standard_condition(StandardSources *sources, const char *name)
{
    standard_sources_read(sources);
    for (size_t i = 0; i < sources->conditions.count; i++)
        if (strcmp(sources->conditions.items[i]->name.text, name) == 0)
            return sources->conditions.items[i];
    return NULL;
}

const PatternSyntax *standard_pattern(StandardSources *sources, const char *name)
{
    standard_sources_read(sources);
    for (size_t i = 0; i < sources->patterns.count; i++)
        if (strcmp(sources->patterns.items[i]->name.text, name) == 0)
            return sources->patterns.items[i];
    return NULL;
}

void standard_sources_free(StandardSources *sources)
{
    VECTOR_FREE(&sources->patterns);
    VECTOR_FREE(&sources->conditions);
    arena_free(&sources->arena);
}
