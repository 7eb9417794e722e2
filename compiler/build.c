#include "compiler/build.h"

#include <string.h>

bool build_emit(Build *build, const SegmentBuild *segment, SegmentKind kind, Buffer *content)
{
    SegmentImage image = {kind, segment->rules->name, segment->digest, buffer_bytes(content)};
    if (content->failed || !VECTOR_PUSH(&build->contents, *content)) {
        buffer_free(content);
        return diagnose_no_memory(build->diagnostics);
    }
    *content = (Buffer){0};
    return VECTOR_PUSH(&build->compilation->images, image) ||
           diagnose_no_memory(build->diagnostics);
}

Bytes build_image(const Build *build, const SegmentBuild *segment, SegmentKind kind)
{
    for (size_t i = 0; i < build->compilation->images.count; i++) {
        const SegmentImage *image = &build->compilation->images.items[i];
        if (image->kind == kind && strcmp(image->name, segment->rules->name) == 0)
            return image->content;
    }
    return (Bytes){0};
}

size_t enabled_diagram_count(const PatternTable *table)
{
    size_t count = table->diagram_count;
    while (count && !(diagram_pattern(table, (uint32_t)count - 1)->flags & PATTERN_ENABLED))
        count--;
    return count;
}

Span diagram_span(const SegmentBuild *segment, uint32_t diagram)
{
    const Pattern *pattern = diagram_pattern(&segment->table, diagram);
    const PatternSyntax *syntax = segment->patterns.items[pattern - segment->table.patterns];
    if (pattern->diagram_count == 1)
        return syntax->name.span;
    const DiagramSyntax *drawn = syntax->diagrams.first;
    for (uint32_t i = pattern->first_diagram; i < diagram; i++)
        drawn = drawn->next;
    return drawn->span;
}

void report_unknown_pattern(Build *build, const SegmentBuild *segment, const Name *name)
{
    diagnose_error(build->diagnostics, name->span, "there is no pattern named '%s'", name->text);
    Suggestion suggestion = {.typed = name->text};
    for (size_t i = 0; i < segment->patterns.count && build->diagnostics->last_was_kept; i++)
        suggestion_offer(&suggestion, segment->patterns.items[i]->name.text);
    for (size_t i = 0; i < build->standard.patterns.count; i++)
        suggestion_offer(&suggestion, build->standard.patterns.items[i]->name.text);
    if (suggestion.best)
        diagnose_hint(build->diagnostics, "did you mean '%s'?", suggestion.best);
    else
        diagnose_hint(build->diagnostics, "compile its file too, or include it");
}

bool build_knows_pattern(Build *build, const SegmentBuild *segment, const Name *name)
{
    if (map_find(&segment->pattern_names, hash_bytes(name->text, strlen(name->text), 0)))
        return true;
    build->uses_standard = true;
    if (standard_pattern(&build->standard, name->text))
        return true;
    report_unknown_pattern(build, segment, name);
    return false;
}
