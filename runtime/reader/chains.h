/* A chain is a set of blocks joined by links that quick reading cannot cut. Each link is read
 * alone, so a move that threatens two of them may still split a chain. */
#ifndef RUNTIME_READER_CHAINS_H
#define RUNTIME_READER_CHAINS_H

#include "runtime/reader/reader.h"

/* The stones of the chain that holds `stone`. */
PointSet chain_stones(Reader *reader, Board *board, Point stone);

#endif
