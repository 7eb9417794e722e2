/* The one folder whose files the workbench may touch. Opening it makes it the working folder, so
 * that files go by the same short names on the page, on disk and in messages. */
#ifndef CLI_WORKBENCH_FOLDER_H
#define CLI_WORKBENCH_FOLDER_H

#include "runtime/base/file.h"

enum { DEEPEST_FOLDER = 8, MOST_FOLDER_ENTRIES = 500000 };

typedef enum { FILE_RECORD, FILE_PATTERNS, FILE_ARCHIVE, FILE_INDEX, FILE_KINDS } FileKind;

typedef struct {
    char *root; /* its real path */
    Paths files[FILE_KINDS];
} Folder;

bool folder_open(Folder *folder, const char *path, Error *error);
void folder_close(Folder *folder);

/* Lists the files afresh, leaving out hidden ones, links to folders, and links that lead outside.
 */
void folder_scan(Folder *folder);

/* A number that changes when one of the files does, or comes or goes. */
uint64_t files_stamp(const Paths *paths);

/* By its ending; FILE_KINDS if it is none of ours. */
FileKind file_kind(const char *name);

/* Whether the name is that of an ordinary file inside the folder, or of one that could be made
 * there, with links followed. */
bool folder_allows(const Folder *folder, const char *name, Error *error);

/* Whether the name, if it is a link, leads to a file with the same ending. */
bool keeps_its_kind(const char *name, Error *error);

#endif
