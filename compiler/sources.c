#include "compiler/sources.h"

#include <archive.h>
#include <string.h>
#include <sys/stat.h>

#include "dsl/joseki_syntax.h"
#include "runtime/base/encoding.h"
#include "runtime/base/file.h"
#include "runtime/base/gzip.h"
#include "runtime/db/joseki_graph.h"
#include "runtime/record/load.h"

/* A compressed file's `segment` statement must lie within this many bytes. */
enum { HEAD_SIZE = 1 << 16 };

static bool is_compressed(const char *path)
{
    return path_ends_with(path, ".xz") || path_ends_with(path, ".gz");
}

/* What is taken from a folder. */
static bool is_source(const char *path)
{
    return path_ends_with(path, ".pat") || path_ends_with(path, ".pat.xz") ||
           path_ends_with(path, ".pat.gz") || path_ends_with(path, ".sgf");
}

static void warn_of_encoding(void *diagnostics, const char *message)
{
    diagnose_warning(diagnostics, "encoding", NO_SPAN, "%s", message);
}

bool source_decode(Buffer *content, const char *path, const char *encoding,
                   Diagnostics *diagnostics)
{
    if (content->failed ||
        !encoding_to_utf8(content, encoding, path, &(Warnings){warn_of_encoding, diagnostics}))
        return diagnose_no_memory(diagnostics);
    unify_line_ends(content);
    if (!memchr(buffer_text(content), '\0', content->size))
        return true;
    diagnose_error(diagnostics, NO_SPAN, "%s: it is not a text file", path);
    return false;
}

/* Stops once it has more than `wanted` bytes. */
static bool decompress(const SourceFile *file, size_t wanted, Buffer *out, Error *error)
{
    struct archive *archive = archive_read_new();
    if (!archive)
        return FAIL_MEMORY(error);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_format_raw(archive);
    archive_read_support_format_empty(archive);
    struct archive_entry *entry = NULL;
    la_ssize_t got =
        archive_read_open_memory(archive, buffer_text(&file->content), file->content.size);
    got = got == ARCHIVE_OK ? archive_read_next_header(archive, &entry) : ARCHIVE_FATAL;
    for (bool more = got == ARCHIVE_OK; more;) {
        char block[HEAD_SIZE];
        got = archive_read_data(archive, block, sizeof block);
        buffer_add(out, block, (size_t)MAX(got, 0));
        more = got > 0 && out->size <= wanted && !out->failed;
    }
    const char *why = archive_error_string(archive);
    bool ok = got >= 0 || FAIL(error, "%s: cannot decompress it: %s", file->source.path,
                               why ? why : "it is cut short");
    archive_read_free(archive);
    return ok;
}

static void parse(Build *build, SourceFile *file)
{
    if (!source_decode(&file->content, file->source.path, build->options->encoding,
                       build->diagnostics))
        return;
    file->source.text = buffer_text(&file->content);
    file->source.size = file->content.size;
    file->syntax = syntax_parse(&file->source, &file->tree, build->diagnostics);
}

/* Finds out which segment a compressed file is for. Its errors wait until it is unpacked. */
static void parse_head(Build *build, SourceFile *file)
{
    Buffer head = {0};
    Diagnostics ignored = {0};
    Error error;
    if (!decompress(file, 0, &head, &error)) {
        diagnose_error(build->diagnostics, NO_SPAN, "%s", error.message);
        file->compressed = false;
    }
    /* A character that is cut in two would make the head look like another encoding. */
    const char *last_line = memrchr(buffer_text(&head), '\n', head.size);
    buffer_truncate(&head, last_line ? (size_t)(last_line - head.data) : head.size);
    if (source_decode(&head, file->source.path, build->options->encoding, &ignored)) {
        file->source.text = arena_text(&build->arena, buffer_text(&head), head.size);
        file->source.size = head.size;
    }
    if (file->source.text)
        file->syntax.segment = syntax_parse(&file->source, &build->arena, &ignored).segment;
    diagnostics_free(&ignored);
    buffer_free(&head);
}

void source_unpack(Build *build, SourceFile *file)
{
    Buffer text = {0};
    Error error;
    Bytes packed = buffer_bytes(&file->content);
    bool ok = gzip_check(file->source.path, &packed, LARGEST_SOURCE, &error) &&
              decompress(file, LARGEST_SOURCE, &text, &error) &&
              (text.size <= LARGEST_SOURCE ||
               FAIL(&error, "%s: it expands to more than the limit of %d MB", file->source.path,
                    LARGEST_SOURCE >> 20));
    buffer_free(&file->content);
    file->content = text;
    if (!ok) {
        diagnose_error(build->diagnostics, NO_SPAN, "%s", error.message);
        return;
    }
    const Name *segment = file->syntax.segment;
    parse(build, file);
    const FileSyntax *syntax = &file->syntax;
    if (syntax->segment && !segment)
        diagnose_error(build->diagnostics, syntax->segment->span,
                       "in a compressed file, 'segment' must stand in the first %d bytes",
                       HEAD_SIZE);
    if (syntax->joseki.first && !(segment && strcmp(segment->text, JOSEKI_SEGMENT) == 0))
        diagnose_error(build->diagnostics, syntax->joseki.first->name.span,
                       "a compressed file of joseki must begin with 'segment joseki'");
    if (syntax->includes.first || syntax->conditions.first)
        diagnose_error(build->diagnostics,
                       syntax->includes.first ? syntax->includes.first->span
                                              : syntax->conditions.first->name.span,
                       "a compressed file cannot include files or name conditions");
}

/* Where the name does not tell, the content decides. */
static bool holds_record(const SourceFile *file)
{
    const char *path = file->source.path;
    if (is_source(path))
        return path_ends_with(path, ".sgf") || strncmp(buffer_text(&file->content), "(;", 2) == 0;
    RecordReader reader;
    bool found =
        record_reader_begin(&reader, buffer_bytes(&file->content), path, NULL, NULL, NULL) &&
        reader.format != FORMAT_DIAGRAM && !is_pattern_text(buffer_text(&reader.text));
    record_reader_close(&reader);
    return found;
}

/* A game record waits for the joseki's turn. */
static void first_reading(Build *build, SourceFile *file)
{
    file->is_record = holds_record(file);
    if (!file->is_record)
        (file->compressed ? parse_head : parse)(build, file);
}

/* NULL if the file is already among the sources. */
static SourceFile *add_file(Build *build, const char *path, const char *real_path)
{
    uint32_t index = (uint32_t)build->files.count;
    const uint32_t *known =
        map_put(&build->file_paths, hash_bytes(real_path, strlen(real_path), 0), index);
    if (known && *known != index)
        return NULL;
    SourceFile *file = ARENA_NEW(&build->arena, SourceFile, 1);
    if (!known || !file || !(file->source.path = arena_text(&build->arena, path, strlen(path))) ||
        !(file->real_path = arena_text(&build->arena, real_path, strlen(real_path))) ||
        !VECTOR_PUSH(&build->files, file)) {
        diagnose_no_memory(build->diagnostics);
        return NULL;
    }
    return file;
}

static bool is_the_output(const Build *build, const char *real_path)
{
    char *output = build->options->previous ? realpath(build->options->previous, NULL) : NULL;
    bool same = output && strcmp(output, real_path) == 0;
    free(output);
    return same;
}

static void note_consulted(Build *build, const char *path)
{
    char *copy = strdup(path);
    if (!copy || !VECTOR_PUSH(&build->compilation->consulted, copy)) {
        free(copy);
        diagnose_no_memory(build->diagnostics);
    }
}

/* A pipe may be named on the command line, but one that is included might never end. */
static bool may_include(const char *path, Error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(error, "%s: it is not an ordinary file", path);
}

static bool may_read(const Build *build, const char *path, Error *error)
{
    const char *folder = build->options->within;
    return !folder || path_lies_within(path, folder) ||
           FAIL(error, "%s: there is no such file inside %s", path, folder);
}

static bool load_file(Build *build, const char *path, int depth, Error *error)
{
    note_consulted(build, path);
    if (!may_read(build, path, error) || (depth && !may_include(path, error)))
        return false;
    if (build->files.count == MOST_SOURCES)
        return FAIL(error, "there are more files than the limit of %d", MOST_SOURCES);
    /* A pipe has no real path. */
    char *real_path = strcmp(path, "-") == 0 ? NULL : realpath(path, NULL);
    SourceFile *file = add_file(build, file_display_name(path), real_path ? real_path : path);
    free(real_path);
    if (!file)
        return true;
    if (is_the_output(build, file->real_path))
        return FAIL(error, "%s: it is a source, so the database cannot be written over it", path);
    if (!file_read(path, LARGEST_SOURCE, &file->content, error))
        return false;
    file->hash = hash_bytes(buffer_text(&file->content), file->content.size, 0);
    file->include_depth = depth;
    file->compressed = is_compressed(path);
    first_reading(build, file);
    return true;
}

/* `from` is the `include` that asks for it, if any. */
static void load_path(Build *build, const char *path, int depth, Span from)
{
    Paths paths = {0};
    Error error;
    note_consulted(build, path);
    if (!may_read(build, path, &error) || !paths_collect(&paths, path, is_source, &error))
        diagnose_error(build->diagnostics, from, "%s", error.message);
    else if (!paths.count)
        diagnose_error(build->diagnostics, from, "%s: this folder holds no pattern files", path);
    for (size_t i = 0; i < paths.count; i++)
        if (!load_file(build, paths.items[i], depth, &error))
            diagnose_error(build->diagnostics, from, "%s", error.message);
    paths_free(&paths);
}

/* As the user spelt it, unless the file was named through a link from another folder. */
static void add_folder_of(Buffer *path, const SourceFile *file)
{
    struct stat status;
    bool is_link = lstat(file->source.path, &status) == 0 && S_ISLNK(status.st_mode);
    const char *name = is_link ? file->real_path : file->source.path;
    const char *slash = strrchr(name, '/');
    buffer_add(path, name, slash ? (size_t)(slash + 1 - name) : 0);
}

static void load_include(Build *build, const SourceFile *file, const Name *include)
{
    if (file->in_memory) {
        diagnose_error(build->diagnostics, include->span, "only a file can include another");
        return;
    }
    if (file->include_depth == DEEPEST_INCLUDE) {
        diagnose_error(build->diagnostics, include->span,
                       "includes are nested deeper than the limit of %d", DEEPEST_INCLUDE);
        return;
    }
    Buffer path = {0};
    if (include->text[0] != '/')
        add_folder_of(&path, file);
    buffer_add_text(&path, include->text);
    if (path.failed)
        diagnose_no_memory(build->diagnostics);
    else if (!include->text[0])
        diagnose_error(build->diagnostics, include->span, "this names no file");
    else
        load_path(build, strcmp(path.data, "-") == 0 ? "./-" : path.data, file->include_depth + 1,
                  include->span);
    buffer_free(&path);
}

static void load_text(Build *build, const SourceText *text)
{
    bool is_file = build->options->texts_are_files;
    char *real_path = is_file ? realpath(text->name, NULL) : NULL;
    SourceFile *file = add_file(build, text->name, real_path ? real_path : text->name);
    free(real_path);
    if (!file)
        return;
    file->in_memory = !is_file;
    size_t size = strnlen(text->text, LARGEST_SOURCE + 1);
    if (size > LARGEST_SOURCE) {
        diagnose_error(build->diagnostics, NO_SPAN, "%s: it is larger than the limit of %d MB",
                       text->name, LARGEST_SOURCE >> 20);
        return;
    }
    buffer_add(&file->content, text->text, size);
    file->hash = hash_bytes(text->text, size, 0);
    first_reading(build, file);
}

void sources_load(Build *build)
{
    const CompileOptions *options = build->options;
    for (size_t i = 0; i < options->text_count; i++)
        load_text(build, &options->texts[i]);
    for (size_t i = 0; i < options->path_count; i++)
        load_path(build, options->paths[i], 0, NO_SPAN);
    for (size_t i = 0; i < build->files.count; i++)
        FOR_EACH_NODE (Name, include, build->files.items[i]->syntax.includes)
            load_include(build, build->files.items[i], include);
}

static int compare_stored_names(const void *a, const void *b)
{
    return strcmp((*(SourceFile *const *)a)->stored_name, (*(SourceFile *const *)b)->stored_name);
}

void sources_name(SourceFiles *files)
{
    const char *first = NULL;
    size_t shared = 0; /* the length of the folder that holds them all, with its slash */
    for (size_t i = 0; i < files->count; i++) {
        const char *path = files->items[i]->real_path;
        if (path[0] != '/')
            continue;
        size_t most = first ? shared : SIZE_MAX;
        first = first ? first : path;
        for (size_t at = 0; at < most && path[at] && path[at] == first[at]; at++)
            if (path[at] == '/')
                shared = at + 1;
    }
    for (size_t i = 0; i < files->count; i++) {
        SourceFile *file = files->items[i];
        file->stored_name = file->real_path + (file->real_path[0] == '/' ? shared : 0);
    }
    VECTOR_SORT(files, compare_stored_names);
}
