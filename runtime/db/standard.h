/* The paths of the standard database and of Katachi's other private files. */
#ifndef RUNTIME_DB_STANDARD_H
#define RUNTIME_DB_STANDARD_H

/* The path of such a file, for the caller to free; NULL, with errno set, if it is missing. They lie
 * beside the program or the shared library, with symbolic links followed, installed or not. */
char *installed_path(const char *name);

static inline char *standard_database_path(void)
{
    return installed_path("standard.kdb");
}

#endif
