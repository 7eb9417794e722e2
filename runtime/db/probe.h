/* Linear probing, as every hash table that is stored in a database uses it. */
#ifndef RUNTIME_DB_PROBE_H
#define RUNTIME_DB_PROBE_H

#include "runtime/base/common.h"

/* Whether the slot at `index` is free, or holds the key. */
typedef bool ProbeEnds(const void *table, size_t index, uint64_t key);

/* The index of the key's slot, or of the free one where it would go. There must be a free one, and
 * the count is a power of two. `ends` is inlined with it. */
static inline size_t probe_slot(const void *table, size_t slot_count, uint64_t key, ProbeEnds *ends)
{
    size_t index = key & (slot_count - 1);
    while (!ends(table, index, key))
        index = (index + 1) & (slot_count - 1);
    return index;
}

#endif
