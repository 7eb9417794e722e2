/* Training a Network by stochastic gradient descent: its first weights, and one step. */
#ifndef COMPILER_LEARN_BACKPROPAGATION_H
#define COMPILER_LEARN_BACKPROPAGATION_H

#include "runtime/base/random.h"
#include "runtime/network/network.h"

/* With small random weights, ready to learn. NULL when memory runs out. */
Network *network_at_random(NetworkShape shape, Random *random);

/* Adds to each weight `step` times the slope of the output against that weight. `trace` is what
 * network_output left for these inputs. */
void network_adjust(Network *network, const uint16_t *on, const NetworkTrace *trace, float step);

#endif
