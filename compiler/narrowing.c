#include "compiler/narrowing.h"

#include "compiler/automaton/build.h"

typedef struct {
    VECTOR(SegmentImage) images;
    VECTOR(Buffer) automata;
} Parts;

static bool copy_segment(Parts *parts, Library *library, SegmentKind kind, const char *name,
                         size_t which, Error *error)
{
    Segments segments;
    if (!library_segments(library, kind, name, SCOPE_NAMED, &segments, error))
        return false;
    return segments.count == 0 ||
           VECTOR_PUSH(&parts->images,
                       (SegmentImage){kind, name, 0, segments.items[which].content}) ||
           FAIL_MEMORY(error);
}

static bool rebuild_automaton(Parts *parts, const PatternSet *set, const char *name,
                              const FinderOptions *options, Error *error)
{
    size_t count = set->automaton.header->picture_count;
    PatternPicture *pictures = calloc(count + 1, sizeof *pictures);
    bool ok = (pictures && VECTOR_PUSH(&parts->automata, (Buffer){0})) || FAIL_MEMORY(error);
    for (uint32_t i = 0; ok && i < count; i++)
        if (finder_needs(options, &set->table, diagram_pattern(&set->table, i)))
            pictures[i] =
                (PatternPicture){diagram_picture(&set->table, i), set->table.diagrams[i].pattern};
    Buffer *content = ok ? &parts->automata.items[parts->automata.count - 1] : NULL;
    ok = ok && automaton_build(pictures, count, ANCHOR_ON_STONE, content, NULL, error) &&
         (VECTOR_PUSH(&parts->images,
                      (SegmentImage){SEGMENT_AUTOMATON, name, 0, buffer_bytes(content)}) ||
          FAIL_MEMORY(error));
    free(pictures);
    return ok;
}

static size_t first_needed_set(const PatternSets *sets, const FinderOptions *options)
{
    for (size_t set = 0; set < sets->count; set++) {
        const PatternTable *table = &sets->items[set]->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (finder_needs(options, table, &table->patterns[i]))
                return set;
    }
    return 0;
}

Library *library_narrowed(Library *library, const FinderOptions *options, const char *standard,
                          Error *error)
{
    Parts parts = {0};
    bool ok = copy_segment(&parts, library, SEGMENT_PATTERNS, GUIDES_SEGMENT, 0, error) &&
              copy_segment(&parts, library, SEGMENT_AUTOMATON, GUIDES_SEGMENT, 0, error);
    for (const char *const *name = options->segments; ok && *name; name++) {
        PatternSets sets;
        ok = library_patterns(library, *name, SCOPE_NAMED, &sets, error);
        size_t set = ok ? first_needed_set(&sets, options) : 0;
        ok = ok && copy_segment(&parts, library, SEGMENT_PATTERNS, *name, set, error) &&
             (sets.count == 0 || rebuild_automaton(&parts, sets.items[set], *name, options, error));
    }
    Library *narrowed =
        ok ? library_from_images(parts.images.items, parts.images.count, standard, error) : NULL;
    for (size_t i = 0; i < parts.automata.count; i++)
        buffer_free(&parts.automata.items[i]);
    VECTOR_FREE(&parts.automata);
    VECTOR_FREE(&parts.images);
    return narrowed;
}
