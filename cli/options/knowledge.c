#include "cli/options/knowledge.h"

#include "runtime/db/standard.h"

Library *open_knowledge(const Arguments *arguments, Error *error)
{
    const char *paths[MOST_DATABASES + 1];
    size_t count = 0;
    while (count < COUNT_OF(paths) && (paths[count] = option_nth(arguments, "db", (int)count)))
        count++;
    char *standard = standard_database_path();
    if (!standard && count == 0) {
        error_format(error, "the standard database, standard.kdb, is not beside the program; "
                            "run 'make', or name a database with --db");
        return NULL;
    }
    Library *library = (arguments->command->runs_long ? library_open_snapshot : library_open)(
        paths, count, standard, error);
    free(standard);
    return library;
}

Library *open_compiled(const SegmentImage *images, size_t count, Error *error)
{
    char *standard = standard_database_path();
    Library *library = library_from_images(images, count, standard, error);
    free(standard);
    return library;
}
