/* GNU Go's helper functions that our words can stand for. */
#ifndef COMPILER_IMPORT_HELPERS_H
#define COMPILER_IMPORT_HELPERS_H

#include "runtime/base/common.h"

typedef enum {
    FORM_TRUTH,
    FORM_NUMBER,
    FORM_SOMEWHERE,    /* true of any one of its arguments */
    FORM_PLAYS,        /* its first arguments are moves, from `side`; the rest go to the text */
    FORM_PLAYS_NUMBER, /* the same, for a number */
} HelperForm;

/* In the text, 1 and 2 after a `$` are its arguments. `$o` and `$e` are the owner and the enemy of
 * the last one. */
typedef struct {
    const char *name;
    const char *text;
    HelperForm form;
    int arguments;
    char side;
} Helper;

/* Its text, which is longer for some if the last argument may be the empty point of a ko. */
const char *helper_text(const Helper *helper, bool may_be_ko);

/* NULL if we have nothing like it. */
const Helper *helper_find(const char *name, size_t length);

#endif
