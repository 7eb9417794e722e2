/* The compiler as one call: sources in, segments and diagnostics out (docs/reference/compiler.md).
 *
 *     Compilation compilation;
 *     if (compile(&(CompileOptions){.paths = paths, .path_count = count}, &compilation))
 *         library = library_from_images(compilation.images.items, compilation.images.count, ...);
 *     diagnostics_format(&compilation.diagnostics, false, &messages);
 *     compilation_free(&compilation);
 */
#ifndef COMPILER_COMPILE_H
#define COMPILER_COMPILE_H

#include "dsl/diagnostics.h"
#include "runtime/base/file.h"
#include "runtime/db/database.h"

/* A source that is in memory. It may not include files, unless `texts_are_files`. */
typedef struct {
    const char *name;
    const char *text;
} SourceText;

typedef enum {
    DUMP_NOTHING,
    DUMP_SYNTAX,
    DUMP_TABLES,
    DUMP_ORIENTATIONS,
    DUMP_AUTOMATON
} DumpStage;

typedef struct {
    const char *const *paths; /* files and folders */
    size_t path_count;
    const SourceText *texts;
    size_t text_count;
    const char *previous; /* a database whose unchanged segments may be reused, or NULL */
    unsigned silenced;    /* 1 << WarningKind, for each that is not to be given */
    bool strict;          /* a warning fails the compile */
    bool check_only;      /* emit no images */
    bool is_standard;     /* it borrows nothing from the standard database, and keeps its sources */
    DumpStage dump;
    bool texts_are_files; /* each takes the place of the file that it names */
    const char *within;   /* if set, the real path of a folder outside which nothing is read */
    const char *encoding; /* of the sources, if the user named one */
} CompileOptions;

typedef struct {
    const char *name;
    size_t patterns, orientations, states;
    size_t positions; /* of joseki */
    size_t size;      /* in bytes */
    bool reused;
} SegmentSummary;

typedef struct {
    Diagnostics diagnostics; /* sorted */
    VECTOR(SegmentImage) images;
    VECTOR(SegmentSummary) summaries;
    Paths consulted; /* every file and folder that was read, or was looked for in vain */
    Buffer dump;
    struct Build *build; /* private: it owns the images' contents */
} Compilation;

/* False if there was an error. Free the compilation in either case. */
bool compile(const CompileOptions *options, Compilation *compilation);
void compilation_free(Compilation *compilation);

/* The path, as the user spelt it, of the file that a segment's tables call `file`. */
const char *compilation_path(const Compilation *compilation, const char *segment, const char *file);

#endif
