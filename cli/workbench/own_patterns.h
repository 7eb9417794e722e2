/* The folder's own pattern files, compiled together. A file that has an error is left out, so that
 * the others stay in use. A job compiles them, and hands the result to the server in a file. */
#ifndef CLI_WORKBENCH_OWN_PATTERNS_H
#define CLI_WORKBENCH_OWN_PATTERNS_H

#include "cli/views/json.h"
#include "cli/workbench/folder.h"
#include "compiler/compile.h"

typedef struct {
    double began;              /* by wall_seconds, to tell the later of two compiles */
    uint64_t files, consulted; /* files_stamp of the pattern files, and of all that was read */
} CompileStamps;

/* Zeroed, it is empty. */
typedef struct {
    CompileStamps stamps;
    json_t *diagnostics;
    Paths sound;     /* the files that are in use */
    Paths consulted; /* includes too */
    VECTOR(SegmentImage) images;
    Buffer content; /* it holds the images */
} OwnPatterns;

bool own_patterns_compile(const Folder *folder, int descriptor);
/* Call own_patterns_free whatever this gives. */
bool own_patterns_read(OwnPatterns *own, int descriptor, Error *error);
void own_patterns_free(OwnPatterns *own);

/* Whether the files, as the folder was last scanned, differ from those that were compiled. */
bool own_patterns_are_stale(const OwnPatterns *own, const Folder *folder);

json_t *json_diagnostics(const Diagnostics *diagnostics);

#endif
