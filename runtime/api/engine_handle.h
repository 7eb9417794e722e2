/* The inside of a KatachiEngine: an Engine, and the answers that its caller may still be reading.
 */
#ifndef RUNTIME_API_ENGINE_HANDLE_H
#define RUNTIME_API_ENGINE_HANDLE_H

#include "runtime/api/results.h"
#include "runtime/base/arena.h"
#include "runtime/engine/engine.h"
#include "runtime/joseki/lookup.h"

struct KatachiEngine {
    Engine *engine;
    JosekiBook book;
    JosekiLookup lookup;
    Terms terms;
    Arena answer; /* all of the last one */
    bool failed;  /* memory ran out while it was put together */
};

/* Drops the last answer, and gives zeroed room for the next, or NULL. */
void *answer_begin(KatachiEngine *engine, size_t size);
/* These two set `failed` and give NULL when memory runs out. */
void *answer_items(KatachiEngine *engine, size_t count, size_t size);
const char *answer_text(KatachiEngine *engine, const char *text);
/* The same for a buffer's text, which it frees. */
const char *answer_take_text(KatachiEngine *engine, Buffer *text);
/* Gives the answer, or NULL and an error if it is not whole. */
const void *answer_end(KatachiEngine *engine, const void *answer, KatachiError *error);

#endif
