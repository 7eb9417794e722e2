/* A game record's whole tree as joseki (docs/reference/joseki.md). */
#ifndef COMPILER_JOSEKI_IMPORT_H
#define COMPILER_JOSEKI_IMPORT_H

#include "compiler/joseki/builder.h"

/* A branch that cannot be played is left out, with a warning. */
void joseki_import(JosekiBuilder *builder, const Record *record);

/* A `report` for Warnings, whose context is the builder. */
void builder_warn_of_record(void *builder, const char *message);

#endif
