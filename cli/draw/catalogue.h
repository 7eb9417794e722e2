/* A library as one page of HTML, with no scripts and nothing to fetch. */
#ifndef CLI_DRAW_CATALOGUE_H
#define CLI_DRAW_CATALOGUE_H

#include "cli/options/selection.h"
#include "runtime/base/buffer.h"

/* A chapter for each source file, then an index by name and one by tag. */
void write_catalogue(const ListedPatterns *patterns, Buffer *out);

#endif
