#include "cli/options/joseki_lines.h"

#include <fnmatch.h>
#include <string.h>

#include "cli/options/knowledge.h"
#include "cli/options/selection.h"
#include "compiler/compile.h"
#include "runtime/base/map.h"

/* False at the end, or where the segment is cut short. */
static bool next_line(Bytes *rest, const char *fields[LINE_FIELDS])
{
    for (int i = 0; i < LINE_FIELDS; i++) {
        const uint8_t *end = rest->size ? memchr(rest->data, '\0', rest->size) : NULL;
        if (!end)
            return false;
        fields[i] = (const char *)rest->data;
        *rest = (Bytes){end + 1, rest->size - (size_t)(end + 1 - rest->data)};
    }
    return true;
}

static bool is_chosen(const Arguments *arguments, const char *name, const char *const *fields)
{
    bool named = !option_given(arguments, "name"), tagged = !option_given(arguments, "tag");
    const char *text = NULL;
    for (int i = 0; (text = option_nth(arguments, "name", i)); i++)
        named |= fnmatch(text, fields[LINE_NAME], 0) == 0;
    for (int i = 0; (text = option_nth(arguments, "tag", i)); i++)
        tagged |= strcmp(text, "joseki") == 0 || strcmp(text, fields[LINE_KIND]) == 0;
    return named && tagged && (!name || fnmatch(name, fields[LINE_NAME], 0) == 0);
}

/* Of two lines with one name, the first is kept. */
static void gather(const Segments *segments, const Arguments *arguments, const char *name,
                   LineField form, Buffer *source)
{
    Map seen = {0};
    uint32_t count = 0;
    const char *fields[LINE_FIELDS];
    for (size_t i = 0; i < segments->count; i++) {
        for (Bytes rest = segments->items[i].content; next_line(&rest, fields); count++) {
            const char *own = fields[LINE_NAME];
            const uint32_t *first = map_put(&seen, hash_bytes(own, strlen(own), 0), count);
            source->failed |= !first;
            if (first && *first == count && is_chosen(arguments, name, fields))
                buffer_add_text(source, fields[form]);
        }
    }
    map_free(&seen);
}

static Library *compile_lines(const char *source, Error *error)
{
    SourceText text = {"joseki", source};
    Compilation compilation;
    Library *lines = NULL;
    if (compile(&(CompileOptions){.texts = &text, .text_count = 1, .silenced = ~0U}, &compilation))
        lines = open_compiled(compilation.images.items, compilation.images.count, error);
    else
        error_format(error, "these lines of joseki cannot be made into patterns; choose fewer "
                            "with --name");
    compilation_free(&compilation);
    return lines;
}

bool joseki_lines_open(Library *library, const Arguments *arguments, const char *name,
                       LineField form, Library **lines, Error *error)
{
    *lines = NULL;
    Segments segments;
    if (!library_segments(library, SEGMENT_JOSEKI_LINES, JOSEKI_SEGMENT, SCOPE_NAMED, &segments,
                          error))
        return false;
    Buffer source = {0};
    gather(&segments, arguments, name, form, &source);
    bool ok = (!source.failed || FAIL_MEMORY(error)) &&
              (!source.size || (*lines = compile_lines(source.data, error)));
    buffer_free(&source);
    return ok;
}

bool joseki_lines_instead(Library *library, const Arguments *arguments, const char *name,
                          LineField form, Library **lines, Error *error)
{
    *lines = NULL;
    PatternSets sets;
    if (!library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, error))
        return false;
    for (size_t set = 0; set < sets.count; set++) {
        const PatternTable *table = &sets.items[set]->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (selection_holds(arguments, table, &table->patterns[i]) &&
                (!name || fnmatch(name, table_text(table, table->patterns[i].name), 0) == 0))
                return true;
    }
    return joseki_lines_open(library, arguments, name, form, lines, error);
}
