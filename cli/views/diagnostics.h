/* The compiler's errors and warnings, for every command that reads pattern files. */
#ifndef CLI_VIEWS_DIAGNOSTICS_H
#define CLI_VIEWS_DIAGNOSTICS_H

#include "cli/views/json.h"
#include "dsl/diagnostics.h"

/* On standard error, with a count after them if there are several. */
void print_diagnostics(const Diagnostics *diagnostics);

json_t *json_diagnostic(const Diagnostic *diagnostic);

#endif
