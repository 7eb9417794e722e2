/* A library as one page of HTML, with no scripts and nothing to fetch. */
#ifndef CLI_DRAW_CATALOGUE_H
#define CLI_DRAW_CATALOGUE_H

#include "cli/options/selection.h"
#include "runtime/base/buffer.h"

/* Students are shown no conditions, values, tags, or names of patterns and files. */
typedef enum { FOR_AUTHORS, FOR_STUDENTS } CatalogueForm;

/* Chapters, then an index. `title` may be NULL. */
void write_catalogue(const ListedPatterns *patterns, CatalogueForm form, const char *title,
                     Buffer *out);

#endif
