/* An arena allocator: memory is handed out in pieces and freed at once. A zeroed Arena is empty. */
#ifndef RUNTIME_BASE_ARENA_H
#define RUNTIME_BASE_ARENA_H

#include <stddef.h>

typedef struct {
    struct ArenaChunk *chunk;
    size_t used;
} Arena;

/* Each gives NULL when memory runs out. Fresh memory is zeroed. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* A copy of `length` bytes with a NUL after them. */
char *arena_text(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))

#endif
