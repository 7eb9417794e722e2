/* katachi.h: the version, and databases. */
#include "runtime/api/results.h"
#include "runtime/db/library.h"
#include "runtime/db/standard.h"

const char *katachi_version(void)
{
    return KATACHI_VERSION;
}

KatachiDatabase *katachi_database_open(const char *path, KatachiError *error)
{
    Error cause = {"the standard database is not installed"};
    char *standard = standard_database_path();
    Library *library =
        path || standard ? library_open_snapshot(&path, path != NULL, standard, &cause) : NULL;
    free(standard);
    if (!library)
        export_error(error, &cause);
    return (KatachiDatabase *)library;
}

void katachi_database_close(KatachiDatabase *database)
{
    library_close((Library *)database);
}
