/* The folder, and reading and saving its files. */
#include <string.h>
#include <unistd.h>

#include "cli/workbench/jobs.h"
#include "cli/workbench/views.h"
#include "dsl/syntax.h"
#include "runtime/base/encoding.h"
#include "runtime/db/games/games.h"

enum { MOST_LISTED_FILES = 100000 };

static json_t *json_names(const Paths *paths)
{
    json_t *list = json_array();
    for (size_t i = 0; i < MIN(paths->count, (size_t)MOST_LISTED_FILES); i++)
        json_array_append_new(list, json_text(paths->items[i]));
    return list;
}

static json_t *describe_index(RouteRequest *request)
{
    const char *path = workspace_index(request->workspace);
    Games *games = games_open(path, &request->error);
    json_t *index = games ? json_pack("{so sI}", "file", json_text(path), "games",
                                      (json_int_t)games->game_count)
                          : NULL;
    games_close(games);
    return index;
}

static json_t *json_index(RouteRequest *request)
{
    json_t *index =
        workspace_index(request->workspace) ? run_isolated(request, describe_index) : NULL;
    return index ? index : json_null();
}

json_t *route_folder(RouteRequest *request)
{
    Workbench *workspace = request->workspace;
    const Folder *folder = &workspace->folder;
    if (!workspace_refresh(workspace, &request->error))
        return NULL;
    return json_pack("{so so so so so si sO}", "folder", json_text(folder->root), "records",
                     json_names(&folder->files[FILE_RECORD]), "archives",
                     json_names(&folder->files[FILE_ARCHIVE]), "patterns",
                     json_names(&folder->files[FILE_PATTERNS]), "index", json_index(request),
                     "edition", workspace->edition, "diagnostics", workspace->diagnostics);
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

json_t *route_file_save(RouteRequest *request)
{
    bool is_record = path_ends_with(field_text(request, "file", ""), ".sgf");
    const char *name = request_file(request, is_record ? FILE_RECORD : FILE_PATTERNS);
    const char *text = name ? request_text(request, "text") : NULL;
    json_t *found = text ? version_on_disk(name, &request->error) : NULL;
    if (!found)
        return NULL;
    const json_t *expected = json_object_get(request->body, "version");
    if (!json_is_null(found) && !json_equal(found, expected)) {
        request->status = HTTP_CONFLICT;
        error_format(&request->error, "%s %s", name,
                     json_is_string(expected) ? "has changed on disk since it was opened"
                                              : "already exists");
        return json_pack("{so so}", "error", json_text(request->error.message), "version", found);
    }
    json_decref(found);
    Bytes content = {(const uint8_t *)text, strlen(text)};
    if (!file_write(name, content, &request->error) ||
        !workspace_refresh(request->workspace, &request->error))
        return NULL;
    return json_pack("{so}", "version", json_version(content));
}
