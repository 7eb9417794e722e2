/* Translates a GNU Go constraint, which is an expression of C, into a condition. */
#ifndef COMPILER_IMPORT_CONSTRAINT_H
#define COMPILER_IMPORT_CONSTRAINT_H

#include "runtime/base/buffer.h"

/* What a label of GNU Go's has become. */
typedef struct {
    char name;  /* 0 if the diagram has no such label */
    char owner; /* our X or O, if only that side's stone can stand there; else 0 */
    bool used;
    bool may_be_ko; /* the diagram does not rule out that it is the empty point of a ko */
} ImportedLabel;

enum { IMPORTED_LABELS = 128 }; /* by GNU Go's character */

/* Adds the condition to `out`, or says in `why` what has no equal in our language. */
bool constraint_translate(const char *constraint, ImportedLabel labels[IMPORTED_LABELS],
                          Buffer *out, Error *why);

#endif
