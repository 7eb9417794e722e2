/* Checking the whole of a database of either kind. */
#ifndef RUNTIME_DB_VERIFY_H
#define RUNTIME_DB_VERIFY_H

#include "runtime/base/common.h"
#include "runtime/base/error.h"

typedef struct {
    bool holds_games;
    size_t count; /* of games, or of segments */
} Verified;

/* Where several parts are damaged, the last is the error and the others are warnings. */
bool verify_database(const char *path, Verified *found, const Warnings *warnings, Error *error);

/* Whether the file is a database of either kind, sound or not. */
bool looks_like_database(const char *path);

#endif
