/* Whatever `import` prints must compile. */

#include "compiler/compile.h"
#include "compiler/import/import.h"
#include "compiler/sources.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    Buffer out = {0};
    Diagnostics diagnostics = {0};
    ImportSummary summary;
    buffer_add(&text, data, size);
    if (source_decode(&text, "fuzz.db", NULL, &diagnostics) &&
        import_gnugo(&(ImportOptions){"fuzz.db", buffer_text(&text), size % 2}, &out, &summary,
                     NULL, NULL)) {
        SourceText source = {"fuzz.pat", buffer_text(&out)};
        Compilation compilation;
        if (!compile(&(CompileOptions){.texts = &source, .text_count = 1, .check_only = true},
                     &compilation))
            abort();
        compilation_free(&compilation);
    }
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    buffer_free(&out);
    return 0;
}
