#include "runtime/db/links.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/base/vector.h"

typedef struct {
    PatternTable *table;
    Pattern *pattern;
} NamedPattern;

typedef struct {
    VECTOR(NamedPattern) in_force;
    Map names; /* their indexes */
    Arena *arena;
} Linker;

const char *bytes_take_text(Bytes *rest)
{
    const uint8_t *text = rest->data;
    const uint8_t *end = rest->size ? memchr(text, '\0', rest->size) : NULL;
    if (!end)
        return NULL;
    *rest = (Bytes){end + 1, rest->size - (size_t)(end + 1 - text)};
    return (const char *)text;
}

static uint64_t name_key(const char *name)
{
    return hash_bytes(name, strlen(name), 0);
}

static bool claim_names(Linker *linker, PatternTable *table)
{
    if (!table->pattern_count)
        return true;
    Pattern *copies =
        arena_copy(linker->arena, table->patterns, table->pattern_count * sizeof(Pattern));
    if (!copies)
        return false;
    table->patterns = copies;
    for (Pattern *pattern = copies; pattern < copies + table->pattern_count; pattern++) {
        uint32_t fresh = (uint32_t)linker->in_force.count;
        const uint32_t *index =
            map_put(&linker->names, name_key(table_text(table, pattern->name)), fresh);
        if (!index ||
            (*index == fresh && !VECTOR_PUSH(&linker->in_force, (NamedPattern){table, pattern})))
            return false;
        pattern->flags |= *index == fresh ? 0 : PATTERN_REPLACED;
    }
    return true;
}

static const NamedPattern *in_force(const Linker *linker, const char *name)
{
    const uint32_t *index = map_find(&linker->names, name_key(name));
    return index && linker->in_force.items ? &linker->in_force.items[*index] : NULL;
}

static bool link_pair(Linker *linker, const PatternTable *table, const char *winner_name,
                      const char *loser_name)
{
    const NamedPattern *winner = in_force(linker, winner_name);
    const NamedPattern *loser = in_force(linker, loser_name);
    if (!winner || winner->table != table || !(winner->pattern->flags & PATTERN_ENABLED) ||
        !loser || loser->table == table)
        return true;
    ForeignOverride *link = ARENA_NEW(linker->arena, ForeignOverride, 1);
    if (!link)
        return false;
    *link = (ForeignOverride){loser->table->foreign, loser->pattern, winner->pattern, table};
    loser->table->foreign = link;
    loser->pattern->flags |= PATTERN_OVERRIDDEN;
    return true;
}

static bool link_overrides(Linker *linker, const PatternTable *table, Bytes foreign)
{
    for (size_t i = 0; i < table->pattern_count; i++) {
        const Pattern *winner = &table->patterns[i];
        for (size_t j = 0; j < list_count(table, winner->overrides); j++) {
            const Pattern *loser = &table->patterns[list_item(table, winner->overrides, j)];
            if (!link_pair(linker, table, table_text(table, winner->name),
                           table_text(table, loser->name)))
                return false;
        }
    }
    for (const char *winner, *loser;
         (winner = bytes_take_text(&foreign)) && (loser = bytes_take_text(&foreign));)
        if (!link_pair(linker, table, winner, loser))
            return false;
    return true;
}

bool tables_link(const LinkedTable *tables, size_t count, Arena *arena)
{
    Linker linker = {.arena = arena};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = claim_names(&linker, tables[i].table);
    for (size_t i = 0; ok && i < count; i++)
        ok = link_overrides(&linker, tables[i].table, tables[i].overrides);
    VECTOR_FREE(&linker.in_force);
    map_free(&linker.names);
    return ok;
}
