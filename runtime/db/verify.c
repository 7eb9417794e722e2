#include "runtime/db/verify.h"

#include "runtime/db/database.h"
#include "runtime/db/games/games.h"

typedef struct {
    const Warnings *warnings;
    Error *error;
    bool sound;
} Findings;

bool looks_like_database(const char *path)
{
    return store_kind_at(path) != NULL;
}

static void note_damage(Findings *findings, const Error *damage)
{
    if (!findings->sound)
        warnings_add(findings->warnings, "%s", findings->error->message);
    *findings->error = *damage;
    findings->sound = false;
}

static void verify_games(const char *path, Verified *found, Findings *findings)
{
    Games *games = games_open(path, findings->error);
    findings->sound = games;
    for (size_t i = 0; games && i < games->block_count; i++) {
        Error damage;
        if (!games_check_block(games, &games->blocks[i], &damage))
            note_damage(findings, &damage);
    }
    found->count = games ? games->game_count : 0;
    games_close(games);
}

static void verify_patterns(const char *path, Verified *found, Findings *findings)
{
    Database *database = database_open(path, STORE_MAPPED, findings->error);
    findings->sound = database;
    found->count = database ? database_segment_count(database) : 0;
    for (size_t i = 0; i < found->count; i++) {
        Error damage;
        Bytes content;
        if (!database_read(database, database_segment(database, i), &content, &damage))
            note_damage(findings, &damage);
    }
    database_close(database);
}

bool verify_database(const char *path, Verified *found, const Warnings *warnings, Error *error)
{
    Findings findings = {warnings, error, true};
    found->holds_games = is_games_file(path);
    (found->holds_games ? verify_games : verify_patterns)(path, found, &findings);
    return findings.sound;
}
