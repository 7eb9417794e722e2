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
