/* Finds, reads and parses the source files of a compile. */
#ifndef COMPILER_SOURCES_H
#define COMPILER_SOURCES_H

#include "compiler/build.h"

enum { LARGEST_SOURCE = 256 << 20, DEEPEST_INCLUDE = 32, MOST_SOURCES = 100000 };

/* The files, folders and texts of the options, and all that they include, each once. */
void sources_load(Build *build);
/* Parses the whole of a compressed file. */
void source_unpack(Build *build, SourceFile *file);
/* Gives the files their stored names, and sorts them by those. */
void sources_name(SourceFiles *files);

/* Makes a file's bytes into what a Source holds. Warns of bytes that mean nothing. */
bool source_decode(Buffer *content, const char *path, const char *encoding,
                   Diagnostics *diagnostics);

#endif
