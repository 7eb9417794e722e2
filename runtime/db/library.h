/* The databases that are in use together: those that the user names, or else the standard one.
 * A segment is checked when it is first asked for. Threads may share a library. */
#ifndef RUNTIME_DB_LIBRARY_H
#define RUNTIME_DB_LIBRARY_H

#include "runtime/db/automaton.h"
#include "runtime/db/database.h"
#include "runtime/db/patterns.h"

enum { MOST_DATABASES = 32 };

typedef struct Library Library;

/* With no paths, it opens `standard`. Otherwise `standard`, which may then be NULL, is opened only
 * to supply what the others lack (see LibraryScope). */
Library *library_open(const char *const *paths, size_t count, const char *standard, Error *error);
/* The same for a program that runs long: nothing done to the files later can disturb it. */
Library *library_open_snapshot(const char *const *paths, size_t count, const char *standard,
                               Error *error);
/* A second library of the same open databases, to add images to. Either may be closed first. */
Library *library_share(Library *other, Error *error);
/* As library_open, for segments just compiled, which are copied. */
Library *library_from_images(const SegmentImage *images, size_t count, const char *standard,
                             Error *error);
/* Puts segments just compiled before the databases of a library that is not yet in use. It can no
 * longer be reopened. */
bool library_add_images(Library *library, const SegmentImage *images, size_t count, Error *error);
/* Opens the same files afresh. */
Library *library_reopen(const Library *library, Error *error);
void library_close(Library *library);

/* Whether one of its files has been compiled again since it was opened. */
bool library_was_replaced(Library *library);
/* A number that changes whenever one of the files now at its paths does. */
uint64_t library_files_stamp(const Library *library);

typedef enum {
    SCOPE_NAMED,       /* what is listed, matched and played */
    SCOPE_OR_STANDARD, /* the standard database's, if no named one has the segment: guides, say */
    SCOPE_STANDARD,    /* only that of the standard database behind the named ones */
} LibraryScope;

typedef struct {
    Database *database;
    const SegmentInfo *info;
    Bytes content;
} Segment;

typedef struct {
    Segment items[MOST_DATABASES];
    size_t count;
} Segments;

/* Each database's segment of that kind and name, in the order of the databases. There may be none.
 * Whatever a library hands out lives until it is closed. */
bool library_segments(Library *library, SegmentKind kind, const char *name, LibraryScope scope,
                      Segments *segments, Error *error);

/* A segment's patterns with the automaton that finds them. */
typedef struct {
    PatternTable table;
    Automaton automaton;
} PatternSet;

typedef struct {
    const PatternSet *items[MOST_DATABASES];
    size_t count;
} PatternSets;

/* `name` is LIBRARY_SEGMENT or one of its fellows. The former's tables are linked (links.h). */
bool library_patterns(Library *library, const char *name, LibraryScope scope, PatternSets *sets,
                      Error *error);
/* The first database's patterns of that segment, not linked, without the cost of opening their
 * automaton. NULL if there are none, or they are damaged. */
const PatternTable *library_first_table(Library *library, const char *name);
/* The same of the standard database that stands behind the named ones. */
const PatternTable *library_standard_table(Library *library, const char *name);

#endif
