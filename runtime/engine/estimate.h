/* The count of a game that is still in progress. Counting sure points says little then, so its lead
 * is that of a short tree search, as the engine's own is. */
#ifndef RUNTIME_ENGINE_ESTIMATE_H
#define RUNTIME_ENGINE_ESTIMATE_H

#include "runtime/engine/engine_state.h"

/* For the engine's board. A count with few open points is left as it is. False when memory runs
 * out.
 */
bool estimate_open_game(Engine *engine, const Terms *terms, const PlayoutStats *stats,
                        Count *count);

#endif
