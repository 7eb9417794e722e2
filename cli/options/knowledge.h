/* The databases that a command uses: those of its OPTION_DB, or else the standard one. */
#ifndef CLI_OPTIONS_KNOWLEDGE_H
#define CLI_OPTIONS_KNOWLEDGE_H

#include "cli/command.h"
#include "runtime/db/library.h"

Library *open_knowledge(const Arguments *arguments, Error *error);

/* Segments just compiled, with the standard database behind them for the reader's guides. */
Library *open_compiled(const SegmentImage *images, size_t count, Error *error);

#endif
