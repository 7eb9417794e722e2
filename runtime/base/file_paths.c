/* Listing the files below a folder, and questions about paths. */
#include "runtime/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* The folders that a walk is inside, so that a link back to one of them is not followed. */
typedef struct Ancestor {
    const struct Ancestor *parent;
    dev_t device;
    ino_t inode;
} Ancestor;

typedef struct {
    Paths *paths;
    bool (*wanted)(const char *path);
    Error *error;
} FolderWalk;

static bool add_path(const FolderWalk *walk, const char *path)
{
    char *copy = strdup(path);
    if (copy && VECTOR_PUSH(walk->paths, copy))
        return true;
    free(copy);
    return FAIL_MEMORY(walk->error);
}

static bool add_if_wanted(const FolderWalk *walk, const char *path)
{
    return (walk->wanted && !walk->wanted(path)) || add_path(walk, path);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool walk_path(const FolderWalk *walk, const char *path, const Ancestor *parent);

static bool walk_folder(const FolderWalk *walk, const char *path, const Ancestor *self)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, by_name);
    if (count < 0)
        return FAIL(walk->error, "%s: cannot list it: %s", path, strerror(errno));
    bool ok = true;
    Buffer child = {0};
    for (int i = 0; i < count; i++) {
        buffer_truncate(&child, 0);
        buffer_printf(&child, "%s%s%s", path, path_ends_with(path, "/") ? "" : "/",
                      entries[i]->d_name);
        ok = ok && (child.failed                   ? FAIL_MEMORY(walk->error)
                    : entries[i]->d_type == DT_REG ? add_if_wanted(walk, child.data)
                                                   : walk_path(walk, child.data, self));
        free(entries[i]);
    }
    buffer_free(&child);
    free(entries);
    return ok;
}

static bool walk_path(const FolderWalk *walk, const char *path, const Ancestor *parent)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && !parent)
        return FAIL(walk->error, "%s: cannot open it: %s", path, strerror(errno));
    if (exists && S_ISDIR(status.st_mode)) {
        for (const Ancestor *above = parent; above; above = above->parent)
            if (above->device == status.st_dev && above->inode == status.st_ino)
                return true;
        return walk_folder(walk, path, &(Ancestor){parent, status.st_dev, status.st_ino});
    }
    if (!parent)
        return add_path(walk, path);
    return (exists && !S_ISREG(status.st_mode)) || add_if_wanted(walk, path);
}

bool paths_collect(Paths *paths, const char *path, bool (*wanted)(const char *path), Error *error)
{
    FolderWalk walk = {paths, wanted, error};
    return strcmp(path, "-") == 0 ? add_path(&walk, path) : walk_path(&walk, path, NULL);
}

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    VECTOR_FREE(paths);
}

bool path_ends_with(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && strcasecmp(path + length - wanted, ending) == 0;
}

bool path_lies_within(const char *path, const char *real_folder)
{
    char *real = realpath(path, NULL);
    size_t length = strcmp(real_folder, "/") == 0 ? 0 : strlen(real_folder);
    bool within =
        real && strncmp(real, real_folder, length) == 0 && (!real[length] || real[length] == '/');
    free(real);
    return within;
}
