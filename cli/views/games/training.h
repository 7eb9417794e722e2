/* What `katachi train` reports of a network, for people and as JSON. */
#ifndef CLI_VIEWS_TRAINING_H
#define CLI_VIEWS_TRAINING_H

#include "cli/views/json.h"
#include "compiler/learn/fights/guide_mining.h"
#include "compiler/learn/fights/policy_check.h"
#include "compiler/learn/ownership/ownership_check.h"

void print_policy_check(const PolicyCheck *check);
json_t *json_policy_check(const PolicyCheck *check);

void print_guide_check(const GuideCheck *check);
json_t *json_guide_check(const GuideCheck *check);

void print_ownership_check(const OwnershipCheck *check, bool recorded);
json_t *json_ownership_check(const OwnershipCheck *check);

#endif
