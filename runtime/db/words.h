/* The catalogue of the words that conditions use. words.def lists them. */
#ifndef RUNTIME_DB_WORDS_H
#define RUNTIME_DB_WORDS_H

#include "runtime/base/common.h"

typedef enum { TYPE_TRUTH, TYPE_NUMBER, TYPE_POINTS, TYPE_SIDE } ValueType;

/* Who answers a word. A pattern that guides one layer may use only the words of those below. */
typedef enum { LAYER_BOARD, LAYER_TACTICS, LAYER_LIFE, LAYER_JUDGE } Layer;

typedef enum {
#define WORD(id, constant, name, arguments, result, layer, cost) WORD_##constant = (id),
#include "runtime/db/words.def"
#undef WORD
    WORD_LIMIT = 256
} WordId;

enum { MOST_WORD_ARGUMENTS = 3 };

typedef struct {
    const char *name;
    const char *arguments; /* a letter each: see words.def */
    WordId id;
    ValueType result;
    Layer layer;
    int cost;
} Word;

/* NULL if there is no such word. */
const Word *word_by_id(unsigned id);
const Word *word_by_name(const char *name);

/* The number by which a condition refers to a pattern, in whichever database that is. */
int pattern_name_key(const char *name);

static inline ValueType word_argument_type(const Word *word, int index)
{
    char letter = word->arguments[index];
    return letter == 'p' ? TYPE_POINTS : letter == 's' ? TYPE_SIDE : TYPE_NUMBER;
}

#endif
