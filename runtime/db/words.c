#include "runtime/db/words.h"

#include <string.h>

#include "runtime/base/map.h"

static const Word WORDS[WORD_LIMIT] = {
#define WORD(id, constant, name, arguments, result, layer, cost)                                   \
    [id] = {name, arguments, WORD_##constant, TYPE_##result, LAYER_##layer, cost},
#include "runtime/db/words.def"
#undef WORD
};

const Word *word_by_id(unsigned id)
{
    return id < WORD_LIMIT && WORDS[id].name ? &WORDS[id] : NULL;
}

const Word *word_by_name(const char *name)
{
    for (size_t id = 0; id < WORD_LIMIT; id++)
        if (WORDS[id].name && strcmp(WORDS[id].name, name) == 0)
            return &WORDS[id];
    return NULL;
}

int pattern_name_key(const char *name)
{
    return (int)(hash_bytes(name, strlen(name), 0) & INT32_MAX);
}
