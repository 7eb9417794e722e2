#include "cli/options/knowledge.h"

#include "cli/output.h"
#include "runtime/db/standard.h"

static void announce_replacements(Library *library)
{
    enum { MOST_NAMED = 10 };
    PatternSets sets;
    Buffer names = {0};
    size_t count = 0;
    if (!library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, NULL))
        return;
    for (size_t set = 0; set < sets.count; set++) {
        const PatternTable *table = &sets.items[set]->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (table->patterns[i].flags & PATTERN_REPLACED && count++ < MOST_NAMED)
                buffer_printf(&names, "%s%s", names.size ? ", " : "",
                              table_text(table, table->patterns[i].name));
    }
    if (count)
        warnings_add(&STDERR_WARNINGS, "one database replaces %zu pattern%s of another: %s%s",
                     count, plural(count), buffer_text(&names), count > MOST_NAMED ? ", ..." : "");
    buffer_free(&names);
}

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
    if (library && count > 1)
        announce_replacements(library);
    return library;
}

bool open_move_model(const Arguments *arguments, Library **model, Error *error)
{
    char *standard = option_given(arguments, "db") ? standard_database_path() : NULL;
    *model = standard ? library_open(NULL, 0, standard, error) : NULL;
    bool ok = *model || !standard;
    free(standard);
    return ok;
}

Library *open_compiled(const SegmentImage *images, size_t count, Error *error)
{
    char *standard = standard_database_path();
    Library *library = library_from_images(images, count, standard, error);
    free(standard);
    return library;
}
