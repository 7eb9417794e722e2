/* How players treat a pattern, as `stats --json` gives it. */
#ifndef CLI_VIEWS_USAGE_H
#define CLI_VIEWS_USAGE_H

#include "cli/views/json.h"
#include "runtime/study/usage.h"

json_t *json_usage(const UsageCount *counting, const PatternUsage *usage);

#endif
