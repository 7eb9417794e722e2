/* Files are gathered into batches. A batch is read on all threads, each file writing its results
 * and warnings to a log of its own, and then the logs are played back in order. */
#include "runtime/record/collection.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "runtime/base/encoding.h"
#include "runtime/base/file.h"
#include "runtime/record/archives.h"
#include "runtime/record/load.h"

enum {
    BATCH_FILES = 256,
    FIRST_BATCH_FILES = 16, /* batches grow, so that a slow walk that soon has enough ends soon */
    BATCH_BYTES = 16 << 20,
    PART_BYTES = 1 << 17, /* a longer file is shared out among the threads */
    LOG_ALIGNMENT = 8,
};

typedef enum { LOG_GAME, LOG_WARNING, LOG_BAD_RECORD, LOG_FAILURE } LogKind;

typedef struct {
    uint64_t kind, size;
} LogEntry;

/* A file, or some of its games. */
typedef struct {
    char *name; /* NULL if there is only the log */
    size_t file_number;
    bool named;     /* by the user, so it must be a record */
    bool in_memory; /* else it is still to be read from `name` */
    Buffer content;
    RecordReader part; /* if `has_more`: games of a text that the walker holds */
    Buffer log;
} WalkedFile;

typedef struct {
    CollectionWalk *walk;
    Error *error;
    WalkedFile batch[BATCH_FILES];
    size_t batch_count, batch_bytes, sources_added;
    size_t files_begun, files_expected; /* 0 are expected where archives make it unknown */
    bool failed;
} Walker;

static bool is_named_like_record(const char *path)
{
    static const char *const endings[] = {".sgf", ".gib", ".ngf", ".ugf", ".ugi", ".mgt", ".sgfs"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (path_ends_with(path, endings[i]))
            return true;
    return false;
}

bool is_record_file(const char *path)
{
    if (is_named_like_record(path))
        return true;
    RecordReader reader;
    bool found =
        record_reader_open(&reader, path, NULL, NULL, NULL) && reader.format != FORMAT_DIAGRAM;
    record_reader_close(&reader);
    return found;
}

/* Empty for a file that is named like a record, which saves opening each of those twice. */
static Bytes read_signature(const char *path, uint8_t signature[ARCHIVE_SIGNATURE_SIZE])
{
    Bytes start = {signature, 0};
    FILE *file = is_named_like_record(path) ? NULL : fopen(path, "rbe");
    if (file) {
        start.size = fread(signature, 1, ARCHIVE_SIGNATURE_SIZE, file);
        fclose(file);
    }
    return start;
}

bool is_collection(const char *path, const Container *container)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0)
        return false;
    uint8_t signature[ARCHIVE_SIGNATURE_SIZE];
    return S_ISREG(status.st_mode)
               ? container->recognises(path) || looks_like_archive(read_signature(path, signature))
               : S_ISDIR(status.st_mode);
}

static void log_bytes(WalkedFile *source, LogKind kind, const void *bytes, size_t size)
{
    buffer_add(&source->log, &(LogEntry){kind, size}, sizeof(LogEntry));
    buffer_add(&source->log, bytes, size);
    buffer_align(&source->log, LOG_ALIGNMENT);
}

static void log_message(WalkedFile *source, LogKind kind, const char *message)
{
    log_bytes(source, kind, message, strlen(message) + 1);
}

static void log_warning(void *source, const char *message)
{
    log_message(source, LOG_WARNING, message);
}

static bool visit_games(const CollectionWalk *walk, WalkedFile *source, RecordReader *reader,
                        GameVisit game)
{
    bool ok = true;
    while (ok && reader->has_more) {
        Error error;
        Record *record = record_reader_next(reader, &error);
        if (!record) {
            log_message(source, LOG_BAD_RECORD, error.message);
            continue;
        }
        game.record = record;
        game.game_number = reader->games_read;
        buffer_truncate(game.result, 0);
        ok = walk->visit(walk->context, &game, &error) &&
             (!game.result->failed || FAIL_MEMORY(&error));
        if (ok)
            log_bytes(source, LOG_GAME, game.result->data, game.result->size);
        else
            log_message(source, LOG_FAILURE, error.message);
        record_free(record);
    }
    return ok;
}

/* False if there is no game to read, which is then logged or does not matter. */
static bool open_source(WalkedFile *source, const char *encoding, const Warnings *warnings,
                        RecordReader *reader)
{
    Error error;
    *reader = source->part;
    source->part = (RecordReader){0};
    if (reader->has_more) {
        reader->warnings = warnings;
        return true;
    }
    bool opened = source->in_memory
                      ? record_reader_begin(reader, buffer_bytes(&source->content), source->name,
                                            encoding, warnings, &error)
                      : record_reader_open(reader, source->name, encoding, warnings, &error);
    buffer_free(&source->content);
    if (!opened)
        log_message(source, LOG_BAD_RECORD, error.message);
    if (!opened || reader->format != FORMAT_DIAGRAM || source->named ||
        is_named_like_record(source->name))
        return opened;
    buffer_truncate(&source->log, 0);
    return false;
}

static bool read_source(void *context, size_t index, int thread)
{
    Walker *walker = context;
    WalkedFile *source = &walker->batch[index];
    if (!source->name)
        return true;
    Buffer result = {0};
    Warnings warnings = {log_warning, source};
    RecordReader reader;
    bool ok = !open_source(source, walker->walk->encoding, &warnings, &reader) ||
              visit_games(walker->walk, source, &reader,
                          (GameVisit){NULL, source->file_number, 0, thread, &result, &warnings});
    record_reader_close(&reader);
    buffer_free(&result);
    return ok;
}

static bool play_back(CollectionWalk *walk, const Buffer *log, Error *error)
{
    if (log->failed)
        return FAIL_MEMORY(error);
    for (size_t at = 0; at < log->size;) {
        const LogEntry *entry = (const LogEntry *)(log->data + at);
        const char *content = (const char *)(entry + 1);
        at += sizeof *entry + round_up(entry->size, LOG_ALIGNMENT);
        walk->games += entry->kind == LOG_GAME;
        walk->bad_records += entry->kind == LOG_BAD_RECORD;
        if (entry->kind == LOG_FAILURE)
            return FAIL(error, "%s", content);
        if (entry->kind != LOG_GAME)
            warnings_add(walk->warnings, "%s%s", entry->kind == LOG_BAD_RECORD ? "skipped " : "",
                         content);
        else if (entry->size && walk->collect &&
                 !walk->collect(walk->context, (Bytes){(const uint8_t *)content, entry->size},
                                error))
            return false;
    }
    return true;
}

static void finish_batch(Walker *walker)
{
    CollectionWalk *walk = walker->walk;
    if (!walker->failed)
        parallel_run(walker->batch_count, walk->threads, read_source, walker);
    for (WalkedFile *source = walker->batch; source < walker->batch + walker->batch_count;
         source++) {
        walker->failed = walker->failed || !play_back(walk, &source->log, walker->error);
        free(source->name);
        buffer_free(&source->content);
        record_reader_close(&source->part);
        buffer_free(&source->log);
    }

    walker->batch_count = walker->batch_bytes = 0;
    if (!walker->failed && !progress_report(walk->progress, "Reading games", walker->files_begun,
                                            walker->files_expected))
        walker->failed = !FAIL(walker->error, "stopped after %zu games", walk->games);
}

static bool wants_more(const Walker *walker)
{
    size_t most = walker->walk->most_files;
    return !walker->failed && (!most || walker->files_begun < most);
}

static void add_source(Walker *walker, WalkedFile source, size_t size)
{
    walker->batch[walker->batch_count++] = source;
    walker->batch_bytes += size;
    walker->sources_added++;
    size_t most = MIN(FIRST_BATCH_FILES + walker->sources_added / 4, (size_t)BATCH_FILES);
    if (walker->batch_count >= most || walker->batch_bytes >= BATCH_BYTES)
        finish_batch(walker);
}

static WalkedFile new_source(const char *name, size_t file_number, bool named)
{
    WalkedFile source = {.name = strdup(name), .file_number = file_number, .named = named};
    source.log.failed = !source.name;
    return source;
}

/* Opens a long file here, so that its games can go to different threads and different batches. */
static void add_in_parts(Walker *walker, WalkedFile whole)
{
    RecordReader reader;
    char *name = whole.name;
    bool opened =
        open_source(&whole, walker->walk->encoding, &(Warnings){log_warning, &whole}, &reader);
    add_source(walker, (WalkedFile){.log = whole.log}, 0);
    while (opened && reader.has_more && !walker->failed) {
        WalkedFile source = new_source(name, whole.file_number, whole.named);
        source.part = reader;
        if (reader.format != FORMAT_SGF) {
            reader = (RecordReader){0};
            add_source(walker, source, 0);
            break;
        }
        source.part.text = (Buffer){0};

        reader.games_read += sgf_take_games(&reader.cursor, PART_BYTES, &source.part.cursor);
        reader.has_more = sgf_find_game(&reader.cursor);
        add_source(walker, source, (size_t)(source.part.cursor.end - source.part.cursor.at));
    }
    finish_batch(walker);
    record_reader_close(&reader);
    free(name);
}

/* Takes `content` over; NULL is a file still to be read. */
static void add_file(Walker *walker, const char *name, bool named, Buffer *content, size_t size)
{
    WalkedFile source = new_source(name, walker->files_begun++, named);
    if (content) {
        source.in_memory = true;
        source.content = *content;
        *content = (Buffer){0};
    }
    if (size > 2 * PART_BYTES && source.name)
        add_in_parts(walker, source);
    else
        add_source(walker, source, size);
}

static void add_bad_file(void *walker, const char *message)
{
    WalkedFile source = {0};
    log_message(&source, LOG_BAD_RECORD, message);
    add_source(walker, source, 0);
}

static bool add_member(void *context, const char *name, Buffer *content)
{
    if (is_named_like_record(name) || !is_binary(buffer_bytes(content)))
        add_file(context, name, false, content, content->size);
    return wants_more(context);
}

/* A container's records are UTF-8, whatever the user says of the other files. */
static bool add_stored_member(void *context, const char *name, Buffer *content)
{
    Buffer marked = {0};
    buffer_printf(&marked, "\xef\xbb\xbf%s", buffer_text(content));
    bool more = add_member(context, name, &marked);
    buffer_free(&marked);
    return more;
}

static void add_archive(Walker *walker, const char *path, const Bytes *content)
{
    walker->files_expected = 0;
    archive_members(path, content, add_member, walker, &(Warnings){add_bad_file, walker});
}

/* A pipe can be read only once. */
static void add_stream(Walker *walker, const char *path)
{
    Error error;
    Buffer content = {0};
    bool ok = file_read(path, LARGEST_RECORD_FILE, &content, &error);
    Bytes bytes = buffer_bytes(&content);
    if (!ok)
        add_bad_file(walker, error.message);
    else if (looks_like_archive(bytes))
        add_archive(walker, file_display_name(path), &bytes);
    else
        add_file(walker, file_display_name(path), true, &content, content.size);
    buffer_free(&content);
}

static void add_path(Walker *walker, const char *path, bool named)
{
    struct stat status = {0};
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode))) {
        add_stream(walker, path);
        return;
    }
    const Container *container = walker->walk->container;
    if (named && container && container->recognises(path)) {
        walker->files_expected = 0;
        if (!container->members(path, add_stored_member, walker, walker->error))
            walker->failed = true;
        return;
    }
    uint8_t signature[ARCHIVE_SIGNATURE_SIZE];
    Bytes start = read_signature(path, signature);
    if (looks_like_archive(start))
        add_archive(walker, path, NULL);
    else if (named || !is_binary(start))
        add_file(walker, path, named, NULL, (size_t)status.st_size);
}

bool collection_walk(CollectionWalk *walk, const char *const *paths, size_t path_count,
                     Error *error)
{
    Paths files = {0};
    VECTOR(bool) named = {0};
    Walker *walker = calloc(1, sizeof *walker);
    bool ok = walker || FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < path_count; i++) {
        ok = paths_collect(&files, paths[i], NULL, error);
        while (ok && named.count < files.count)
            ok = VECTOR_PUSH(&named, strcmp(files.items[named.count], paths[i]) == 0) ||
                 FAIL_MEMORY(error);
    }
    walk->games = walk->bad_records = 0;
    if (ok) {
        walker->walk = walk;
        walker->error = error;
        walker->files_expected =
            walk->most_files ? MIN(files.count, walk->most_files) : files.count;
        for (size_t i = 0; i < named.count && wants_more(walker); i++)
            add_path(walker, files.items[i], named.items[i]);
        finish_batch(walker);
        ok = !walker->failed;
    }
    free(walker);
    VECTOR_FREE(&named);
    paths_free(&files);
    return ok;
}
