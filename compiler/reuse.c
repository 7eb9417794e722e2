#include "compiler/reuse.h"

#include <string.h>

/* The Makefile gives a checksum of the compiler's source, so that a changed compiler reuses
 * nothing. */
#ifndef COMPILER_CHECKSUM
#define COMPILER_CHECKSUM KATACHI_VERSION
#endif

static uint64_t add_text(uint64_t digest, const char *text)
{
    return hash_bytes(text, strlen(text), digest);
}

uint64_t segment_digest(const Build *build, const SegmentBuild *segment)
{
    uint64_t digest = add_text(0, COMPILER_CHECKSUM);
    if (build->options->encoding)
        digest = add_text(digest, build->options->encoding);
    bool uses_conditions = false;
    for (size_t i = 0; i < segment->files.count; i++) {
        const SourceFile *file = segment->files.items[i];
        digest = add_text(digest + file->hash, file->stored_name);
        uses_conditions |= file->syntax.has_conditions;
    }
    /* A sum, so that the order in which the files were named does not matter. */
    for (size_t i = 0; uses_conditions && i < build->conditions.count; i++) {
        Span span = build->conditions.items[i]->span;
        digest += hash_bytes(span.source->text + span.start, span.end - span.start, 0);
    }
    return digest;
}

bool segment_reuse(Build *build, const SegmentBuild *segment)
{
    size_t before = build->compilation->images.count;
    for (size_t i = 0; build->previous && i < database_segment_count(build->previous); i++) {
        const SegmentInfo *info = database_segment(build->previous, i);
        if (strcmp(info->name, segment->rules->name) != 0)
            continue;
        SegmentImage image = {(SegmentKind)info->kind, segment->rules->name, info->digest, {0}};
        if (info->digest != segment->digest ||
            !database_read(build->previous, info, &image.content, NULL) ||
            !VECTOR_PUSH(&build->compilation->images, image)) {
            build->compilation->images.count = before;
            return false;
        }
    }
    return build->compilation->images.count > before;
}
