#include "runtime/db/library.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

#include "runtime/base/random.h"
#include "runtime/db/links.h"
#include "runtime/db/pattern_automaton.h"

typedef struct OpenSet {
    struct OpenSet *next;
    const SegmentInfo *info;
    PatternSet set;
    bool has_automaton;
} OpenSet;

struct Library {
    Database *named[MOST_DATABASES];
    size_t count;
    StoreAccess access;
    char *standard_path;  /* NULL if there is none, or if it is the named one */
    pthread_mutex_t lock; /* for what follows */
    Database *standard;
    OpenSet *open_sets;
    bool is_linked; /* the tables of LIBRARY_SEGMENT */
    Arena links;
};

static Library *library_new(const char *standard, Error *error)
{
    Library *library = calloc(1, sizeof *library);
    if (library && (!standard || (library->standard_path = strdup(standard)))) {
        pthread_mutex_init(&library->lock, NULL);
        return library;
    }
    free(library);
    error_format(error, "out of memory");
    return NULL;
}

static bool add_database(Library *library, Database *database)
{
    if (database)
        library->named[library->count++] = database;
    else
        library_close(library);
    return database != NULL;
}

static Database *find_open(const Library *library, const char *path)
{
    for (size_t i = 0; i < library->count; i++)
        if (database_is_at(library->named[i], path))
            return library->named[i];
    return NULL;
}

static Library *open_files(const char *const *paths, size_t count, const char *standard,
                           StoreAccess access, Error *error)
{
    if (count == 0 && standard)
        return open_files(&standard, 1, NULL, access, error);
    if (count == 0 || count > MOST_DATABASES) {
        error_format(error, "from 1 to %d databases can be used together, not %zu", MOST_DATABASES,
                     count);
        return NULL;
    }
    Library *library = library_new(standard, error);
    if (!library)
        return NULL;
    library->access = access;
    for (size_t i = 0; i < count; i++)
        if (!find_open(library, paths[i]) &&
            !add_database(library, database_open(paths[i], access, error)))
            return NULL;
    /* Later it may be gone. If it cannot be opened, whatever needs it will say why. */
    if (access == STORE_SNAPSHOT && standard) {
        Database *named = find_open(library, standard);
        library->standard = named ? database_share(named) : database_open(standard, access, NULL);
    }
    return library;
}

Library *library_open(const char *const *paths, size_t count, const char *standard, Error *error)
{
    return open_files(paths, count, standard, STORE_MAPPED, error);
}

Library *library_open_snapshot(const char *const *paths, size_t count, const char *standard,
                               Error *error)
{
    return open_files(paths, count, standard, STORE_SNAPSHOT, error);
}

Library *library_share(Library *other, Error *error)
{
    Library *library = library_new(other->standard_path, error);
    if (!library)
        return NULL;
    library->access = other->access;
    for (; library->count < other->count; library->count++)
        library->named[library->count] = database_share(other->named[library->count]);
    pthread_mutex_lock(&other->lock);
    library->standard = database_share(other->standard);
    pthread_mutex_unlock(&other->lock);
    return library;
}

Library *library_from_images(const SegmentImage *images, size_t count, const char *standard,
                             Error *error)
{
    Library *library = library_new(standard, error);
    return library &&
                   add_database(library, database_from_images("the sources", images, count, error))
               ? library
               : NULL;
}

bool library_add_images(Library *library, const SegmentImage *images, size_t count, Error *error)
{
    if (library->count == MOST_DATABASES)
        return FAIL(error, "at most %d databases can be used together", MOST_DATABASES);
    Database *database = database_from_images("the sources", images, count, error);
    if (!database)
        return false;
    memmove(library->named + 1, library->named, library->count++ * sizeof *library->named);
    library->named[0] = database;
    return true;
}

Library *library_reopen(const Library *library, Error *error)
{
    const char *paths[MOST_DATABASES];
    for (size_t i = 0; i < library->count; i++)
        paths[i] = database_path(library->named[i]);
    return open_files(paths, library->count, library->standard_path, library->access, error);
}

void library_close(Library *library)
{
    if (!library)
        return;
    while (library->open_sets) {
        OpenSet *next = library->open_sets->next;
        free(library->open_sets);
        library->open_sets = next;
    }
    for (size_t i = 0; i < library->count; i++)
        database_close(library->named[i]);
    database_close(library->standard);
    arena_free(&library->links);
    pthread_mutex_destroy(&library->lock);
    free(library->standard_path);
    free(library);
}

bool library_was_replaced(Library *library)
{
    pthread_mutex_lock(&library->lock);
    bool replaced = library->standard && database_was_replaced(library->standard);
    pthread_mutex_unlock(&library->lock);
    for (size_t i = 0; i < library->count; i++)
        replaced |= database_was_replaced(library->named[i]);
    return replaced;
}

static uint64_t add_to_stamp(uint64_t stamp, const char *path)
{
    struct stat file;
    if (!path || stat(path, &file) != 0)
        return scramble(stamp + 1);
    const int64_t facts[] = {(int64_t)file.st_ino, file.st_size, file.st_ctim.tv_sec,
                             file.st_ctim.tv_nsec};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        stamp = scramble(stamp + (uint64_t)facts[i]);
    return stamp;
}

uint64_t library_files_stamp(const Library *library)
{
    uint64_t stamp = add_to_stamp(0, library->standard_path);
    for (size_t i = 0; i < library->count; i++)
        stamp = add_to_stamp(stamp, database_path(library->named[i]));
    return stamp;
}

static bool add_segment(Segments *segments, Database *database, SegmentKind kind, const char *name,
                        Error *error)
{
    const SegmentInfo *info = database_find(database, kind, name);
    if (!info)
        return true;
    Segment *segment = &segments->items[segments->count++];
    *segment = (Segment){.database = database, .info = info};
    return database_read(database, info, &segment->content, error);
}

static Database *standard_of(Library *library, Error *error)
{
    pthread_mutex_lock(&library->lock);
    if (!library->standard && library->standard_path)
        library->standard = database_open(library->standard_path, library->access, error);
    Database *standard = library->standard;
    pthread_mutex_unlock(&library->lock);
    return standard;
}

bool library_segments(Library *library, SegmentKind kind, const char *name, LibraryScope scope,
                      Segments *segments, Error *error)
{
    segments->count = 0;
    for (size_t i = 0; scope != SCOPE_STANDARD && i < library->count; i++)
        if (!add_segment(segments, library->named[i], kind, name, error))
            return false;
    if (segments->count || scope == SCOPE_NAMED || !library->standard_path)
        return true;
    Database *standard = standard_of(library, error);
    return standard && add_segment(segments, standard, kind, name, error);
}

static bool open_automaton(const Segment *segment, PatternSet *set, Error *error)
{
    const SegmentInfo *info =
        database_find(segment->database, SEGMENT_AUTOMATON, segment->info->name);
    if (!info)
        return database_damaged(segment->database, segment->info, error);
    Bytes content;
    return database_read(segment->database, info, &content, error) &&
           (pattern_automaton_open(&set->automaton, &set->table, content) ||
            database_damaged(segment->database, info, error));
}

static OpenSet *table_of(Library *library, const Segment *segment, Error *error)
{
    for (OpenSet *open = library->open_sets; open; open = open->next)
        if (open->info == segment->info)
            return open;
    OpenSet *open = calloc(1, sizeof *open);
    if (!(open || FAIL_MEMORY(error)) ||
        !(pattern_table_open(&open->set.table, segment->content) ||
          database_damaged(segment->database, segment->info, error))) {
        free(open);
        return NULL;
    }
    open->info = segment->info;
    open->next = library->open_sets;
    library->open_sets = open;
    return open;
}

static PatternSet *set_of(Library *library, const Segment *segment, Error *error)
{
    OpenSet *open = table_of(library, segment, error);
    if (!open || (!open->has_automaton && !open_automaton(segment, &open->set, error)))
        return NULL;
    open->has_automaton = true;
    return &open->set;
}

static const PatternTable *first_table(Library *library, const Segments *segments)
{
    pthread_mutex_lock(&library->lock);
    const OpenSet *open = segments->count ? table_of(library, &segments->items[0], NULL) : NULL;
    pthread_mutex_unlock(&library->lock);
    return open ? &open->set.table : NULL;
}

const PatternTable *library_first_table(Library *library, const char *name)
{
    Segments segments;
    return library_segments(library, SEGMENT_PATTERNS, name, SCOPE_NAMED, &segments, NULL)
               ? first_table(library, &segments)
               : NULL;
}

const PatternTable *library_standard_table(Library *library, const char *name)
{
    Segments segments = {0};
    Database *standard = standard_of(library, NULL);
    return standard && add_segment(&segments, standard, SEGMENT_PATTERNS, name, NULL)
               ? first_table(library, &segments)
               : NULL;
}

/* The standard patterns give way to all others, wherever their database was named. */
static bool link_sets(Library *library, const Segments *segments, Error *error)
{
    LinkedTable tables[MOST_DATABASES] = {0};
    size_t front = 0, back = segments->count;
    for (size_t i = 0; i < segments->count; i++) {
        Database *database = segments->items[i].database;
        bool is_standard = database_find(database, SEGMENT_SOURCES, SOURCES_SEGMENT) != NULL;
        LinkedTable *linked = &tables[is_standard ? --back : front++];
        const SegmentInfo *info = database_find(database, SEGMENT_OVERRIDES, LIBRARY_SEGMENT);
        PatternSet *set = set_of(library, &segments->items[i], error);
        if (!set || (info && !database_read(database, info, &linked->overrides, error)))
            return false;
        linked->table = &set->table;
    }
    library->is_linked = tables_link(tables, segments->count, &library->links);
    return library->is_linked || FAIL_MEMORY(error);
}

bool library_patterns(Library *library, const char *name, LibraryScope scope, PatternSets *sets,
                      Error *error)
{
    Segments segments;
    sets->count = 0;
    bool ok = library_segments(library, SEGMENT_PATTERNS, name, scope, &segments, error);
    pthread_mutex_lock(&library->lock);
    if (ok && segments.count > 1 && !library->is_linked && strcmp(name, LIBRARY_SEGMENT) == 0)
        ok = link_sets(library, &segments, error);
    for (size_t i = 0; ok && i < segments.count; i++) {
        sets->items[i] = set_of(library, &segments.items[i], error);
        ok = sets->items[i] != NULL;
        sets->count += ok;
    }
    pthread_mutex_unlock(&library->lock);
    return ok;
}
