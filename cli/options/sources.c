#include "cli/options/sources.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/options/knowledge.h"
#include "cli/views/diagnostics.h"
#include "compiler/narrowing.h"
#include "runtime/base/file.h"
#include "runtime/db/standard.h"
#include "runtime/db/verify.h"
#include "runtime/record/load.h"

/* A pipe is not looked into, since it can be read only once. */
static bool holds_patterns(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || strcmp(path, "-") == 0)
        return false;
    RecordReader reader;
    bool found = record_reader_open(&reader, path, NULL, NULL, NULL) &&
                 reader.format == FORMAT_DIAGRAM && is_pattern_text(buffer_text(&reader.text));
    record_reader_close(&reader);
    return found;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_pattern_database(const char *path)
{
    return looks_like_database(path) || path_ends_with(path, ".kdb");
}

bool is_pattern_source(const char *path)
{
    return path_ends_with(path, ".pat") || path_ends_with(path, ".pat.xz") ||
           path_ends_with(path, ".pat.gz") || is_folder(path) || is_pattern_database(path) ||
           holds_patterns(path);
}

static bool compile_sources(OpenSources *sources, const CompileOptions *options, Error *error)
{
    bool ok = compile(options, &sources->compilation);
    print_diagnostics(&sources->compilation.diagnostics);
    if (!ok)
        return FAIL(error, "the patterns did not compile");
    sources->library =
        library_from_images(sources->compilation.images.items, sources->compilation.images.count,
                            options->previous, error);
    return sources->library != NULL;
}

bool sources_open(OpenSources *sources, const char *const *paths, size_t count, Error *error)
{
    *sources = (OpenSources){0};
    /* It supplies the reader's guides, and spares compiling what it already holds. */
    char *standard = standard_database_path();
    if (count == 1 && is_pattern_database(paths[0]))
        sources->library = library_open(paths, 1, standard, error);
    else
        compile_sources(sources, &(CompileOptions){paths, count, .previous = standard}, error);
    free(standard);
    return sources->library != NULL;
}

bool sources_try_joseki(OpenSources *sources, const Arguments *arguments, const char *name,
                        LineField form, Error *error)
{
    Library *lines = NULL;
    if (!joseki_lines_instead(sources->library, arguments, name, form, &lines, error))
        return false;
    if (lines) {
        sources->book = sources->library;
        sources->library = lines;
    }
    return true;
}

bool sources_choose(OpenSources *sources, const Arguments *arguments, const char *operand,
                    LineField form, ListedPatterns *patterns, Error *error)
{
    bool is_source = operand && (strcmp(operand, "-") == 0 || is_pattern_source(operand));
    if (is_source)
        sources_open(sources, &operand, 1, error);
    else
        *sources = (OpenSources){.library = open_knowledge(arguments, error)};
    const char *name = is_source ? NULL : operand;
    return sources->library && sources_try_joseki(sources, arguments, name, form, error) &&
           selection_list(arguments, name, sources->library, patterns, error);
}

bool sources_narrow(OpenSources *sources, const FinderOptions *options, Error *error)
{
    char *standard = standard_database_path();
    Library *narrowed = library_narrowed(sources->library, options, standard, error);
    free(standard);
    library_close(sources->library);
    sources->library = narrowed;
    return narrowed != NULL;
}

void sources_close(OpenSources *sources)
{
    library_close(sources->library);
    library_close(sources->book);
    compilation_free(&sources->compilation);
}
