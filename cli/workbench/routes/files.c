/* The folder, and reading and saving its files. */
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "cli/workbench/index.h"
#include "cli/workbench/views.h"
#include "dsl/syntax.h"
#include "runtime/base/encoding.h"

enum { MOST_LISTED_FILES = 100000 };

static json_t *json_names(const Paths *paths)
{
    json_t *list = json_array();
    for (size_t i = 0; i < MIN(paths->count, (size_t)MOST_LISTED_FILES); i++)
        json_array_append_new(list, json_text(paths->items[i]));
    return list;
}

static json_t *json_index(const Workbench *workspace)
{
    const char *path = workspace_index(workspace);
    Games *games = path ? games_open(path, NULL) : NULL;
    if (!games)
        return json_null();
    IndexState state = index_state(workspace, games);
    json_t *index =
        json_pack("{so sI sb sb}", "file", json_text(path), "games", (json_int_t)games->game_count,
                  "follows", state != INDEX_FOREIGN, "stale", state == INDEX_STALE);
    games_close(games);
    return index;
}

json_t *route_folder(RouteRequest *request)
{
    const Workbench *workspace = request->workspace;
    const Folder *folder = &workspace->folder;
    return json_pack("{so so so so so so si sO}", "folder", json_text(folder->root), "records",
                     json_names(&folder->files[FILE_RECORD]), "archives",
                     json_names(&folder->files[FILE_ARCHIVE]), "patterns",
                     json_names(&folder->files[FILE_PATTERNS]), "in_use",
                     json_names(&workspace->compiled.sound), "index", json_index(workspace),
                     "edition", workspace->edition, "diagnostics", workspace->compiled.diagnostics);
}

json_t *route_file_read(RouteRequest *request)
{
    const char *name = request_file(request, FILE_PATTERNS);
    Buffer content = {0};
    json_t *answer = NULL;
    if (name && file_read(name, LARGEST_FILE, &content, &request->error)) {
        json_t *version = json_version(buffer_bytes(&content));
        content.failed |= !encoding_to_utf8(&content, NULL, name, NULL);
        unify_line_ends(&content);
        if (strlen(buffer_text(&content)) == content.size)
            answer = json_pack("{so sO}", "text", json_from_buffer(&content), "version", version);
        else
            error_format(&request->error, "%s: it is not a text file", name);
        json_decref(version);
    }
    buffer_free(&content);
    return answer;
}

/* Null if there is no such file, and NULL if it cannot be read. */
static json_t *version_on_disk(const char *name, Error *error)
{
    if (access(name, F_OK) != 0)
        return json_null();
    Buffer content = {0};
    json_t *version = file_read(name, LARGEST_RECORD_FILE, &content, error)
                          ? json_version(buffer_bytes(&content))
                          : NULL;
    buffer_free(&content);
    return version;
}

/* `file`, if it is a name that may be saved under. */
static const char *request_target(RouteRequest *request)
{
    /* While it is written, the new file has a longer name beside the old. */
    enum { LONGEST_FILE_NAME = NAME_MAX - 16 };
    bool is_record = path_ends_with(field_text(request, "file", ""), ".sgf");
    const char *name = request_file(request, is_record ? FILE_RECORD : FILE_PATTERNS);
    if (!name)
        return NULL;
    const char *slash = strrchr(name, '/');
    if (strlen(slash ? slash + 1 : name) > LONGEST_FILE_NAME)
        return REFUSE(request, "the name is longer than the limit of %d bytes", LONGEST_FILE_NAME);
    if (keeps_its_kind(name, &request->error))
        return name;
    request->status = HTTP_FORBIDDEN;
    return NULL;
}

json_t *route_file_check(RouteRequest *request)
{
    const char *name = request_target(request);
    json_t *version = name ? version_on_disk(name, &request->error) : NULL;
    if (!version)
        return NULL;
    Replacement trial;
    bool writable = replacement_begin(&trial, name, &request->error);
    replacement_abandon(&trial);
    return json_pack("{so so}", "version", version, "problem",
                     json_text(writable ? NULL : request->error.message));
}

json_t *route_file_save(RouteRequest *request)
{
    const char *name = request_target(request);
    const char *text = name ? request_text(request, "text") : NULL;
    json_t *found = text ? version_on_disk(name, &request->error) : NULL;
    if (!found)
        return NULL;
    Bytes content = {(const uint8_t *)text, strlen(text)};
    json_t *version = json_version(content);
    const json_t *expected = json_object_get(request->body, "version");
    bool is_saved = json_equal(found, version);
    if (!is_saved && !json_is_null(found) && !json_equal(found, expected)) {
        json_decref(version);
        request->status = HTTP_CONFLICT;
        error_format(&request->error, "%s %s", name,
                     json_is_string(expected) ? "has changed on disk since it was opened"
                                              : "already exists");
        return json_pack("{so so}", "error", json_text(request->error.message), "version", found);
    }
    json_decref(found);
    if (is_saved || file_write(name, content, &request->error))
        return json_pack("{so}", "version", version);
    json_decref(version);
    return NULL;
}
