#include "cli/workbench/index.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/base/map.h"

#define USUAL_INDEX "games.db"
#define NOTE_FILE ".katachi-index"

enum { STAMP_DIGITS = 16 };

/* The stamp of the index's content, then that of the games that it was made from. */
typedef struct {
    char text[2 * STAMP_DIGITS + 3];
} IndexNote;

static bool is_ordinary_file(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static uint64_t games_stamp(const Folder *folder)
{
    return files_stamp(&folder->files[FILE_RECORD]) + files_stamp(&folder->files[FILE_ARCHIVE]);
}

static IndexNote note_of(const Games *games, uint64_t made_from)
{
    uint64_t content = 0;
    for (size_t i = 0; i < games->block_count; i++)
        content = hash_bytes(&games->blocks[i].info->checksum, sizeof(uint64_t), content);
    IndexNote note;
    snprintf(note.text, sizeof note.text, "%016" PRIx64 " %016" PRIx64 "\n", content, made_from);
    return note;
}

IndexState index_state(const Workbench *workspace, const Games *games)
{
    Buffer noted = {0};
    IndexState state = INDEX_FOREIGN;
    if (!workspace->games && is_ordinary_file(NOTE_FILE) &&
        file_read(NOTE_FILE, sizeof(IndexNote), &noted, NULL)) {
        IndexNote now = note_of(games, games_stamp(&workspace->folder));
        if (strncmp(buffer_text(&noted), now.text, STAMP_DIGITS) == 0)
            state = strcmp(buffer_text(&noted), now.text) == 0 ? INDEX_CURRENT : INDEX_STALE;
    }
    buffer_free(&noted);
    return state;
}

static bool write_note(const char *index, uint64_t made_from, Error *error)
{
    Games *games = games_open(index, error);
    if (!games)
        return false;
    IndexNote note = note_of(games, made_from);
    games_close(games);
    if (!is_ordinary_file(NOTE_FILE))
        unlink(NOTE_FILE);
    return file_write(NOTE_FILE, (Bytes){(const uint8_t *)note.text, strlen(note.text)}, error);
}

static bool is_own(const Workbench *workspace, const char *path)
{
    Games *games = games_open(path, NULL);
    bool own = games && index_state(workspace, games) != INDEX_FOREIGN;
    games_close(games);
    return own;
}

bool index_build(RouteRequest *request, bool afresh, IndexReport *report)
{
    Workbench *workspace = request->workspace;
    Folder *folder = &workspace->folder;
    Error *error = &request->error;
    if (workspace->games)
        return FAIL(error, "the index given with --games is only read");
    folder_scan(folder);
    const char *known = workspace_index(workspace);
    const char *output = known ? known : USUAL_INDEX;
    if (!folder_allows(folder, output, error) || !keeps_its_kind(output, error))
        return false;
    bool was_own = known && is_own(workspace, known);
    afresh |= was_own || !known;
    uint64_t made_from = games_stamp(folder);
    VECTOR(const char *) paths = {0};
    bool ok = true;
    static const FileKind kinds[] = {FILE_RECORD, FILE_ARCHIVE};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (size_t i = 0; ok && i < folder->files[kinds[kind]].count; i++)
            ok = VECTOR_PUSH(&paths, folder->files[kinds[kind]].items[i]);
    if (ok && !paths.count && was_own)
        unlink(output);
    IndexRequest indexing = {paths.items,
                             paths.count,
                             output,
                             request_threads(request),
                             .progress = &request->reporter,
                             .afresh = afresh};
    ok = ok && (paths.count || FAIL(error, "the folder holds no games")) &&
         games_index(&indexing, report, error) && (!afresh || write_note(output, made_from, error));
    VECTOR_FREE(&paths);
    return ok;
}

Games *index_open(RouteRequest *request)
{
    const char *path = workspace_index(request->workspace);
    return path ? games_open(path, &request->error)
                : REFUSE(request, "there is no index of games: make one, or give one with --games");
}

Games *index_open_current(RouteRequest *request)
{
    if (!request->workspace->games)
        folder_scan(&request->workspace->folder);
    Games *games = index_open(request);
    if (!games || index_state(request->workspace, games) != INDEX_STALE)
        return games;
    games_close(games);
    return index_build(request, true, &(IndexReport){0}) ? index_open(request) : NULL;
}
