/* The reader of format version 1, which Katachi 0.1.0 wrote.
 *
 * In place of a trailer, such a file has a preamble at a fixed offset, which gives the place of
 * every value. So it is read without LMDB, and opens whichever file format the installed LMDB has.
 */
#ifndef RUNTIME_DB_VERSION_1_H
#define RUNTIME_DB_VERSION_1_H

#include "runtime/db/store/store.h"

enum { PREAMBLE_OFFSET = 256 };

/* Each finds the directory, whose rows are those of today's. False if the file is not as written.
 */
bool version_1_pattern_directory(Bytes file, Bytes *directory);
bool version_1_games_directory(Bytes file, Bytes *directory);

#endif
