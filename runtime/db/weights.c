#include "runtime/db/weights.h"

#include <math.h>
#include <string.h>

static bool open_table(WeightTable *table, Bytes content)
{
    const WeightsHeader *header = (const WeightsHeader *)content.data;
    if (content.size <= sizeof *header || content.data[content.size - 1] != 0)
        return false;
    uint64_t numbers = sizeof *header + (uint64_t)header->entry_count * sizeof(WeightsEntry);
    uint64_t keys = numbers + (uint64_t)header->number_count * sizeof(float);
    if (keys >= content.size)
        return false;
    *table =
        (WeightTable){(const WeightsEntry *)(header + 1), (const float *)&content.data[numbers],
                      (const char *)&content.data[keys], header->entry_count};
    bool sound = true;
    for (size_t i = 0; i < table->count; i++)
        sound &=
            table->entries[i].key < content.size - keys && table->entries[i].count > 0 &&
            (uint64_t)table->entries[i].first + table->entries[i].count <= header->number_count;
    uint32_t in_range = 0;
    for (size_t i = 0; i < header->number_count; i++)
        in_range += fabsf(table->numbers[i]) <= LARGEST_WEIGHT;
    return sound && in_range == header->number_count;
}

bool library_weights(Library *library, const char *name, LibraryScope scope, WeightTables *tables,
                     Error *error)
{
    Segments segments;
    if (!library_segments(library, SEGMENT_WEIGHTS, name, scope, &segments, error))
        return false;
    tables->count = segments.count;
    for (size_t i = 0; i < segments.count; i++)
        if (!open_table(&tables->items[i], segments.items[i].content))
            return database_damaged(segments.items[i].database, segments.items[i].info, error);
    return true;
}

Numbers weights_find(const WeightTables *tables, const char *key)
{
    for (const WeightTable *table = tables->items; table < tables->items + tables->count; table++) {
        for (size_t low = 0, high = table->count; low < high;) {
            size_t middle = (low + high) / 2;
            const WeightsEntry *entry = &table->entries[middle];
            int order = strcmp(key, table->keys + entry->key);
            if (order == 0)
                return (Numbers){table->numbers + entry->first, entry->count};
            if (order < 0)
                high = middle;
            else
                low = middle + 1;
        }
    }
    return (Numbers){0};
}

/* Set by hand. The model gives a move from a thousandth of the odds up, which is a range of 7: so
 * 70 brings any move level with its favourite, and 95 puts it far ahead. */
float value_weight(int value)
{
    float share = (float)value / 100;
    return share * (6.25F + 10 * share * share * fabsf(share));
}

float pattern_own_weight(const Pattern *pattern)
{
    if (pattern->flags & PATTERN_HAS_WEIGHT)
        return fminf(fmaxf(pattern->weight, -LARGEST_WEIGHT), LARGEST_WEIGHT);
    return value_weight(pattern_signed_value(pattern));
}
