#include "runtime/base/map.h"

#include <stdlib.h>
#include <xxhash.h>

#include "runtime/base/huge_pages.h"
#include "runtime/base/random.h"

static MapSlot *slot_for(const Map *map, uint64_t key)
{
    size_t last = map->capacity - 1;
    size_t index = (size_t)scramble(key) & last;
    while (map->slots[index].used && map->slots[index].key != key)
        index = (index + 1) & last;
    return &map->slots[index];
}

static bool grow(Map *map)
{
    Map grown = {.count = map->count, .capacity = map->capacity ? 2 * map->capacity : 16};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    prefer_huge_pages(grown.slots);
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].used)
            *slot_for(&grown, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = grown;
    return true;
}

uint32_t *map_find(const Map *map, uint64_t key)
{
    MapSlot *slot = map->count ? slot_for(map, key) : NULL;
    return slot && slot->used ? &slot->value : NULL;
}

uint32_t *map_put(Map *map, uint64_t key, uint32_t value)
{
    if (4 * map->count >= 3 * map->capacity && !grow(map))
        return NULL;
    MapSlot *slot = slot_for(map, key);
    if (!slot->used) {
        *slot = (MapSlot){.key = key, .value = value, .used = true};
        map->count++;
    }
    return &slot->value;
}

void map_free(Map *map)
{
    free(map->slots);
    *map = (Map){0};
}

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}
