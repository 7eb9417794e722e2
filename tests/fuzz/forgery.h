/* Databases are fuzzed by editing a sample and then putting its checksums right, so that only the
 * checks of its structure stand between the edits and the commands that use it.
 * An input is a byte that picks the command, then edits of five bytes each. */
#ifndef TESTS_FUZZ_FORGERY_H
#define TESTS_FUZZ_FORGERY_H

#include "cli/command.h"
#include "runtime/db/database.h"
#include "runtime/db/games/format.h"

typedef struct {
    const Command *command;
    const char *words;
} Use;

typedef struct {
    const char *name; /* of the sample, in the scratch folder */
    const StoreKind *kind;
    size_t row_size; /* of its directory */
    /* Gives the key of a row's value, and its size and checksum by their addresses in the row. */
    SegmentKey (*describe)(void *row, uint64_t **size, uint64_t **checksum);
    /* Lists the parts of a row's value that edits aim at, and gives how many. NULL for the whole.
     */
    size_t (*split)(const void *row, Extent parts[SECTION_COUNT]);
    const Use *uses;
    size_t use_count;
} Forgery;

void forgery_try(const Forgery *forgery, Bytes input);

#endif
