/* Prints a GNU Go pattern file in our language (docs/guide/importing.md). */
#ifndef COMPILER_IMPORT_IMPORT_H
#define COMPILER_IMPORT_IMPORT_H

#include "runtime/base/buffer.h"

enum { LARGEST_IMPORT = 16 << 20 };

typedef struct {
    const char *name; /* of the file, for messages */
    const char *text; /* UTF-8 whose lines end in a line feed alone */
    bool classes;     /* make conditions of the class letters that patterns.db checks */
} ImportOptions;

typedef struct {
    size_t enabled, disabled;
    size_t malformed;       /* left out */
    size_t ignored_classes; /* enabled patterns whose class letters would have added a condition */
} ImportSummary;

/* What it adds to `out` always compiles. Each pattern that is disabled or left out gets a warning.
 * False if the file holds no pattern, or memory runs out. */
bool import_gnugo(const ImportOptions *options, Buffer *out, ImportSummary *summary,
                  const Warnings *warnings, Error *error);

#endif
