#include "cli/workbench/folder.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/base/map.h"
#include "runtime/db/games/games.h"

static const struct {
    const char *ending;
    FileKind kind;
} ENDINGS[] = {
    {".sgf", FILE_RECORD},      {".gib", FILE_RECORD},     {".ngf", FILE_RECORD},
    {".ugf", FILE_RECORD},      {".ugi", FILE_RECORD},     {".mgt", FILE_RECORD},
    {".pat", FILE_PATTERNS},    {".zip", FILE_ARCHIVE},    {".tar", FILE_ARCHIVE},
    {".tgz", FILE_ARCHIVE},     {".tar.gz", FILE_ARCHIVE}, {".tar.xz", FILE_ARCHIVE},
    {".tar.bz2", FILE_ARCHIVE}, {".db", FILE_INDEX},
};

FileKind file_kind(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (path_ends_with(name, ENDINGS[i].ending))
            return ENDINGS[i].kind;
    return FILE_KINDS;
}

bool folder_open(Folder *folder, const char *path, Error *error)
{
    *folder = (Folder){.root = realpath(path, NULL)};
    return (folder->root && chdir(folder->root) == 0) ||
           FAIL(error, "%s: cannot work in this folder: %s", path, strerror(errno));
}

static void forget_files(Folder *folder)
{
    for (FileKind kind = 0; kind < FILE_KINDS; kind++)
        paths_free(&folder->files[kind]);
}

void folder_close(Folder *folder)
{
    forget_files(folder);
    free(folder->root);
}

static bool parent_lies_within(const Folder *folder, const char *name)
{
    const char *slash = strrchr(name, '/');
    char *parent = slash ? strndup(name, (size_t)(slash - name)) : strdup(".");
    bool within = parent && path_lies_within(parent, folder->root);
    free(parent);
    return within;
}

bool folder_allows(const Folder *folder, const char *name, Error *error)
{
    if (!*name || *name == '/' || *name == '.' || strstr(name, "/."))
        return FAIL(error, "%s: name a file inside the workbench's folder, and not a hidden one",
                    name);
    struct stat status;
    if (lstat(name, &status) != 0)
        return parent_lies_within(folder, name) ||
               FAIL(error, "%s: there is no such place inside the workbench's folder", name);
    if (!path_lies_within(name, folder->root))
        return FAIL(error, "%s: it leads out of the workbench's folder", name);
    return (stat(name, &status) == 0 && S_ISREG(status.st_mode)) ||
           FAIL(error, "%s: it is not an ordinary file", name);
}

bool keeps_its_kind(const char *name, Error *error)
{
    char *real = realpath(name, NULL);
    const char *ending = strrchr(name, '.');
    bool same = !real || !ending || path_ends_with(real, ending) ||
                FAIL(error, "%s: it is a link to a file of another kind", name);
    free(real);
    return same;
}

uint64_t files_stamp(const Paths *paths)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = paths->items[i];
        struct stat status;
        if (stat(name, &status) != 0)
            status = (struct stat){0};
        int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                           status.st_ctim.tv_nsec};
        stamp += hash_bytes(facts, sizeof facts, hash_bytes(name, strlen(name), 0));
    }
    return stamp;
}

static void note_file(Folder *folder, const char *name, bool is_plain)
{
    FileKind kind = file_kind(name);
    if (kind == FILE_KINDS || (!is_plain && !folder_allows(folder, name, NULL)) ||
        (kind == FILE_INDEX && !is_games_file(name)))
        return;
    char *copy = strdup(name);
    if (!copy || !VECTOR_PUSH(&folder->files[kind], copy))
        free(copy);
}

/* `name` is empty or ends in a slash. `left` counts down the entries that may yet be looked at. */
static void scan(Folder *folder, Buffer *name, int depth, size_t *left)
{
    DIR *listing = opendir(name->size ? name->data : ".");
    size_t length = name->size;
    for (const struct dirent *entry; listing && *left && (entry = readdir(listing)); --*left) {
        if (entry->d_name[0] == '.')
            continue;
        buffer_truncate(name, length);
        buffer_add_text(name, entry->d_name);
        struct stat status;
        bool is_folder = entry->d_type == DT_DIR ||
                         (entry->d_type == DT_UNKNOWN && lstat(buffer_text(name), &status) == 0 &&
                          S_ISDIR(status.st_mode));
        if (!is_folder) {
            note_file(folder, buffer_text(name), entry->d_type == DT_REG);
        } else if (depth < DEEPEST_FOLDER) {
            buffer_add_char(name, '/');
            scan(folder, name, depth + 1, left);
            *left += !*left; /* the loop counts this entry next */
        }
    }
    if (listing)
        closedir(listing);
}

static int by_name(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

void folder_scan(Folder *folder)
{
    forget_files(folder);
    Buffer name = {0};
    scan(folder, &name, 0, &(size_t){MOST_FOLDER_ENTRIES});
    buffer_free(&name);
    for (FileKind kind = 0; kind < FILE_KINDS; kind++)
        VECTOR_SORT(&folder->files[kind], by_name);
}
