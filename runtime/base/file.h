/* Reading a file whole, and replacing one so that a failure or a kill leaves the old one whole. */
#ifndef RUNTIME_BASE_FILE_H
#define RUNTIME_BASE_FILE_H

#include "runtime/base/buffer.h"
#include "runtime/base/vector.h"

/* Adds the file to `content`; "-" is standard input. Refuses more than `limit` bytes. */
bool file_read(const char *path, size_t limit, Buffer *content, Error *error);

/* What messages call the file. */
const char *file_display_name(const char *path);

/* These two give false, with errno set, on failure. */
bool descriptor_write(int descriptor, Bytes bytes);
/* Writes the whole of one open file to another. */
bool descriptor_copy(int from, int to);

/* A path that opens the same file as the descriptor, even if the file has no name. */
typedef struct {
    char text[32];
} DescriptorPath;

DescriptorPath descriptor_path(int descriptor);

/* A new file beside its target. It has no name until it is committed and takes the target's place,
 * so nothing is left behind however the program ends. A zeroed Replacement has ended. */
typedef struct {
    char *target; /* with symbolic links followed */
    int descriptor;
} Replacement;

/* Refuses a target that is read-only, or is not an ordinary file. */
bool replacement_begin(Replacement *replacement, const char *target, Error *error);
bool replacement_write(Replacement *replacement, Bytes bytes, Error *error);
/* Syncs and renames. Like replacement_abandon, it ends the replacement whatever happens. */
bool replacement_commit(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);

/* A whole replacement in one call. A target such as /dev/stdout is written to directly. */
bool file_write(const char *path, Bytes bytes, Error *error);

typedef VECTOR(char *) Paths;

/* Adds `path` if it is a file. If it is a folder, adds every file below it that `wanted` accepts
 * (NULL accepts all), in byte order of their names, leaving out hidden ones. */
bool paths_collect(Paths *paths, const char *path, bool (*wanted)(const char *path), Error *error);
void paths_free(Paths *paths);

/* Whether the path exists and, with links followed, is in or is the folder whose real path is
 * given. */
bool path_lies_within(const char *path, const char *real_folder);

/* Whether the path ends in `ending` (".sgf"), in either case. */
bool path_ends_with(const char *path, const char *ending);

#endif
