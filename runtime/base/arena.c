#include "runtime/base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/base/common.h"
#include "runtime/base/huge_pages.h"

enum { FIRST_CHUNK = 4096, LARGEST_CHUNK = 16 << 20, ALIGNMENT = _Alignof(max_align_t) };

struct ArenaChunk {
    struct ArenaChunk *previous;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
};

static bool add_chunk(Arena *arena, size_t needed)
{
    size_t usual = arena->chunk ? MIN(2 * arena->chunk->size, (size_t)LARGEST_CHUNK) : FIRST_CHUNK;
    size_t size = MAX(usual, needed);
    struct ArenaChunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        return false;
    prefer_huge_pages(chunk);
    chunk->previous = arena->chunk;
    chunk->size = size;
    *arena = (Arena){.chunk = chunk};
    return true;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 4 / size)
        return NULL;
    size_t needed = round_up(count * size, ALIGNMENT);
    if ((!arena->chunk || arena->chunk->size - arena->used < needed) && !add_chunk(arena, needed))
        return NULL;
    void *memory = arena->chunk->bytes + arena->used;
    arena->used += needed;
    return memset(memory, 0, needed);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    void *copy = arena_alloc(arena, size, 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

void arena_free(Arena *arena)
{
    while (arena->chunk) {
        struct ArenaChunk *previous = arena->chunk->previous;
        free(arena->chunk);
        arena->chunk = previous;
    }
    arena->used = 0;
}
