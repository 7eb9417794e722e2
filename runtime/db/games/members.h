/* A game database as one more kind of archive, so that a walk over games can read it. */
#ifndef RUNTIME_DB_GAMES_MEMBERS_H
#define RUNTIME_DB_GAMES_MEMBERS_H

#include "runtime/record/collection.h"

/* Each game is a member, named after the file that it was indexed from. */
extern const Container GAME_DATABASES;
/* The same without the games that are flagged as duplicates. */
extern const Container DISTINCT_GAMES;

#endif
