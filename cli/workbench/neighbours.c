#include "cli/workbench/neighbours.h"

#include <string.h>

#include "cli/workbench/request.h"
#include "compiler/sources.h"
#include "dsl/joseki_syntax.h"

static bool is_same_file(const char *one, const char *other)
{
    char *first = realpath(one, NULL);
    char *second = realpath(other, NULL);
    bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static bool parse(Neighbour *neighbour, Arena *arena)
{
    Buffer content = {0};
    Diagnostics ignored = {0};
    Source *source = ARENA_NEW(arena, Source, 1);
    bool ok = source && file_read(neighbour->name, LARGEST_FILE, &content, NULL) &&
              source_decode(&content, neighbour->name, NULL, &ignored);
    if (ok)
        *source = (Source){neighbour->name, arena_text(arena, buffer_text(&content), content.size),
                           content.size};
    ok = ok && source->text;
    if (ok)
        neighbour->syntax = syntax_parse(source, arena, &ignored);
    diagnostics_free(&ignored);
    buffer_free(&content);
    return ok;
}

Neighbours neighbours_parse(const Workbench *workspace, const char *file, Arena *arena)
{
    const Paths *files = &workspace->folder.files[FILE_PATTERNS];
    const Paths *sound = &workspace->compiled.sound;
    Neighbours neighbours = {0};
    for (size_t i = 0; i < files->count; i++) {
        Neighbour neighbour = {.name = files->items[i]};
        for (size_t j = 0; j < sound->count; j++)
            neighbour.in_use |= strcmp(sound->items[j], neighbour.name) == 0;
        if (folder_allows(&workspace->folder, neighbour.name, NULL) &&
            !is_same_file(neighbour.name, file) && parse(&neighbour, arena) &&
            !VECTOR_PUSH(&neighbours, neighbour))
            break;
    }
    return neighbours;
}

static bool has_error_at(const Diagnostics *diagnostics, Span span)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *found = &diagnostics->list.items[i];
        if (found->severity == SEVERITY_ERROR && found->line == (int)span.line && found->path &&
            strcmp(found->path, span.source->path) == 0)
            return true;
    }
    return false;
}

static void compare(const Name *own, const Name *other, const char *thing, Diagnostics *diagnostics)
{
    if (!own->text || !other->text || !*own->text || strcmp(own->text, other->text) != 0 ||
        has_error_at(diagnostics, own->span))
        return;
    diagnose_error(diagnostics, own->span, "another %s is named '%s' too", thing, own->text);
    diagnose_hint(diagnostics, "it is at %s:%u; rename one of them", other->span.source->path,
                  other->span.line);
}

static const char *segment_of(const FileSyntax *file)
{
    return file->segment ? file->segment->text : LIBRARY_SEGMENT;
}

void neighbours_report_namesakes(const Neighbours *neighbours, const FileSyntax *file,
                                 Diagnostics *diagnostics)
{
    for (size_t i = 0; i < neighbours->count; i++) {
        const FileSyntax *theirs = &neighbours->items[i].syntax;
        if (strcmp(segment_of(file), segment_of(theirs)) == 0)
            FOR_EACH_NODE (PatternSyntax, own, file->patterns)
                FOR_EACH_NODE (PatternSyntax, other, theirs->patterns)
                    compare(&own->name, &other->name, "pattern", diagnostics);
        FOR_EACH_NODE (ConditionSyntax, own, file->conditions)
            FOR_EACH_NODE (ConditionSyntax, other, theirs->conditions)
                compare(&own->name, &other->name, "condition", diagnostics);
        FOR_EACH_NODE (LineSyntax, own, file->joseki)
            FOR_EACH_NODE (LineSyntax, other, theirs->joseki)
                compare(&own->name, &other->name, "joseki", diagnostics);
    }
}
