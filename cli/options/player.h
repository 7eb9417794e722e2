/* An engine as the command line sets it up: its databases, its limits and its rules. */
#ifndef CLI_OPTIONS_PLAYER_H
#define CLI_OPTIONS_PLAYER_H

#include "cli/command.h"
#include "runtime/engine/engine.h"
#include "runtime/record/game_info.h"

/* clang-format off */
#define OPTION_RULES \
    {"rules", OPTION_CHOICE, "chinese|japanese|korean|aga|new-zealand", .help = "how to count (default: a record's own, or chinese)"}
#define OPTION_KOMI \
    {"komi", OPTION_NUMBER, "POINTS", "White's komi (default: a record's own, or 7.5; 6.5 under Japanese rules)", \
     .least = -MOST_KOMI, .most = MOST_KOMI}
#define OPTION_SIZE \
    {"size", OPTION_INTEGER, "N", "the size of the board (default: 9)", .least = 2, .most = 25}
#define OPTION_HANDICAP \
    {"handicap", OPTION_INTEGER, "N", "Black's handicap stones; the default komi is then 0.5", .most = 9}
#define EFFORT_OPTIONS \
    {"time", OPTION_NUMBER, "SECONDS", "the most time for a move (default: 2)", .most = 1e6}, \
    {"playouts", OPTION_INTEGER, "N", "playouts a move; with 0, knowledge alone chooses", .most = 1e9}, \
    OPTION_THREADS
#define ENGINE_OPTIONS \
    EFFORT_OPTIONS, OPTION_SEED, OPTION_RULES, OPTION_DB, \
    {"memory", OPTION_INTEGER, "MB", "the most memory for search and reading (default: 384)", \
     .least = 1, .most = 1e6}, \
    {"player", OPTION_CHOICE, "engine|gobble|ownership|influence", \
     .help = "who chooses the moves (default: the whole engine)"}, \
    OPTION_PRUNE, \
    {"no-book", .help = "do not use the joseki book"}, \
    {"no-written", .help = "leave out the written patterns, to see what they add"}, \
    {"tune", OPTION_TEXT, "NAME=NUMBER", .help = "change one of the search's settings (may be repeated)"}, \
    {"no-reading", .help = "choose moves without the tactical reader, to see what it adds"}
/* clang-format on */

typedef struct {
    Library *library;
    Engine *engine;
    EngineOptions options;
    Tuning tuning;
    double seconds;   /* --time, or INFINITY */
    int playouts;     /* --playouts, or ANY_PLAYOUTS */
    uint64_t refused; /* the stamp of the last files that could not be used */
    bool prunes;
} Player;

/* The player that --player calls so; PLAYER_ENGINE for any other text. */
PlayerKind player_named(const char *name);

/* Obeys those of ENGINE_OPTIONS that the command has. Call player_close whatever this gives. */
bool player_open(Player *player, const Arguments *arguments, Error *error);
void player_close(Player *player);

/* If a database has been compiled again, changes over to it with a new engine, and gives true.
 * If the new file cannot be used, it warns once and plays on with the old. */
bool player_refresh(Player *player);

/* The question for one move. `allowance` is what a game clock allows, or INFINITY. */
MoveRequest player_question(const Player *player, const Board *board, Color color,
                            const Terms *terms, double allowance);

/* From --rules, --komi and --handicap, and where they are silent from the record, if not NULL. */
Terms terms_from(const Arguments *arguments, const GameInfo *record);

/* An empty board by --size, with the terms' handicap on it. */
Board *board_from(const Arguments *arguments, const Terms *terms, Error *error);

#endif
