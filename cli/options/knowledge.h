/* The databases that a command uses: those of its OPTION_DB, or else the standard one. */
#ifndef CLI_OPTIONS_KNOWLEDGE_H
#define CLI_OPTIONS_KNOWLEDGE_H

#include "cli/command.h"
#include "runtime/db/library.h"

Library *open_knowledge(const Arguments *arguments, Error *error);

/* With OPTION_DB, the standard database for its move model, which a named one seldom has.
 * Otherwise, or if there is none, `*model` is NULL. */
bool open_move_model(const Arguments *arguments, Library **model, Error *error);

/* Segments just compiled, with the standard database behind them for the reader's guides. */
Library *open_compiled(const SegmentImage *images, size_t count, Error *error);

#endif
