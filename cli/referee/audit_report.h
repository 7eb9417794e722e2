/* An audit as text and as JSON. */
#ifndef CLI_REFEREE_AUDIT_REPORT_H
#define CLI_REFEREE_AUDIT_REPORT_H

#include "cli/referee/audit.h"
#include "cli/views/json.h"

void print_audit(const Audit *audit, bool with_worst);
json_t *json_audit(const Audit *audit, const PatternAudit *pattern);

#endif
