/* What `katachi train` reports of a network, for people and as JSON. */
#ifndef CLI_VIEWS_TRAINING_H
#define CLI_VIEWS_TRAINING_H

#include "cli/views/json.h"
#include "compiler/learn/ownership/ownership_check.h"
#include "compiler/learn/pruning/pruning_fit.h"

void print_pruning_check(const Network *network, const CaptureLessons *lessons);
json_t *json_pruning_check(const Network *network, const CaptureLessons *lessons);

void print_ownership_check(const OwnershipCheck *check, bool recorded);
json_t *json_ownership_check(const OwnershipCheck *check);

#endif
