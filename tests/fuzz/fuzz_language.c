/* Any text compiles or is refused with a message. What parses can be formatted, and formatting
 * changes neither the tables nor, a second time, the text. */
#include <string.h>

#include "compiler/compile.h"
#include "compiler/sources.h"
#include "dsl/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool compiles(const char *text, DumpStage stage, Compilation *compilation)
{
    SourceText source = {"fuzz.pat", text};
    bool ok =
        compile(&(CompileOptions){.texts = &source, .text_count = 1, .dump = stage}, compilation);
    if (!ok && !compilation->diagnostics.list.count)
        abort();
    return ok;
}

static bool format(const Buffer *text, Buffer *out)
{
    Diagnostics diagnostics = {0};
    bool ok =
        source_format(&(Source){"fuzz.pat", buffer_text(text), text->size}, out, &diagnostics);
    diagnostics_free(&diagnostics);
    return ok;
}

static void check_formatting(const Buffer *text, bool compiled, const Buffer *orientations)
{
    Buffer once = {0};
    Buffer twice = {0};
    Compilation again = {0};
    if (format(text, &once) &&
        (!format(&once, &twice) || strcmp(buffer_text(&once), buffer_text(&twice)) != 0 ||
         (compiled && (!compiles(buffer_text(&once), DUMP_ORIENTATIONS, &again) ||
                       strcmp(buffer_text(&again.dump), buffer_text(orientations)) != 0))))
        abort();
    compilation_free(&again);
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    Diagnostics diagnostics = {0};
    buffer_add(&text, data, size);
    if (source_decode(&text, "fuzz.pat", NULL, &diagnostics)) {
        Compilation compilation;
        bool compiled = compiles(buffer_text(&text), DUMP_ORIENTATIONS, &compilation);
        check_formatting(&text, compiled, &compilation.dump);
        compilation_free(&compilation);
    }
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    return 0;
}
