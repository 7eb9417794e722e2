#include "cli/views/diagnostics.h"

#include "cli/output.h"

void print_diagnostics(const Diagnostics *diagnostics)
{
    Buffer text = {0};
    diagnostics_format(diagnostics, wants_color(stderr), &text);
    fputs(text.failed ? "error: out of memory\n" : buffer_text(&text), stderr);
    buffer_free(&text);
    if (diagnostics->errors + diagnostics->warnings < 2)
        return;
    if (diagnostics->errors)
        fprintf(stderr, "%zu error%s%s", diagnostics->errors, plural(diagnostics->errors),
                diagnostics->warnings ? ", " : "\n");
    if (diagnostics->warnings)
        fprintf(stderr, "%zu warning%s\n", diagnostics->warnings, plural(diagnostics->warnings));
}

json_t *json_diagnostic(const Diagnostic *diagnostic)
{
    return json_pack("{s:s, s:o, s:o, s:i, s:i, s:i, s:o, s:o}", "severity",
                     diagnostic->severity == SEVERITY_ERROR ? "error" : "warning", "name",
                     json_text(diagnostic->name), "file", json_text(diagnostic->path), "line",
                     diagnostic->line, "column", diagnostic->column, "length", diagnostic->length,
                     "message", json_text(diagnostic->message), "hint",
                     json_text(diagnostic->hint));
}
