#include "compiler/compile.h"
#include "compiler/emit/database_writer.h"
#include "runtime/api/results.h"

static bool first_error(const Diagnostics *diagnostics, Error *error)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *found = &diagnostics->list.items[i];
        if (found->severity == SEVERITY_ERROR)
            return found->path ? FAIL(error, "%s:%d:%d: %s", found->path, found->line,
                                      found->column, found->message)
                               : FAIL(error, "%s", found->message);
    }
    return FAIL_MEMORY(error);
}

bool katachi_compile(const char *const *sources, size_t count, const char *output,
                     KatachiError *error)
{
    Error cause;
    if (!database_may_replace(output, sources, count, &cause))
        return export_error(error, &cause);
    Compilation compilation;
    bool ok = compile(&(CompileOptions){sources, count, .previous = output}, &compilation)
                  ? database_write(output, compilation.images.items, compilation.images.count, NULL,
                                   &cause)
                  : first_error(&compilation.diagnostics, &cause);
    compilation_free(&compilation);
    return ok || export_error(error, &cause);
}
