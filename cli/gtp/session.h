/* A GTP session: the state that is kept between commands. */
#ifndef CLI_GTP_SESSION_H
#define CLI_GTP_SESSION_H

#include "cli/gtp/lines.h"
#include "cli/options/player.h"
#include "runtime/base/buffer.h"
#include "runtime/engine/time_control.h"

typedef struct {
    Board *board; /* a command may read on it, and leaves it as it found it */
    Terms terms;
    Player player;
    /* These two are the player's, and change when a database is compiled again. */
    Library *library;
    Reader *reader;
    double seconds; /* --time, or 0 if that was not given */
    GameClock clocks[3];
    bool verbose, may_resign, for_lizzie, ponders;
    uint64_t moved_to;  /* the hash of the position after the engine's last move, or 0 */
    Buffer last_choice; /* why the engine's last move was chosen */
    Lines input;
    bool quitting;
} Session;

/* From the options of `katachi gtp`. NULL on failure. */
Session *session_new(const Arguments *arguments, Error *error);
void session_free(Session *session);

/* Changes over to a database that has been compiled again. */
void session_refresh(Session *session);
/* An empty board, and full clocks. */
void session_new_game(Session *session, BoardSize size);
/* With the handicap that the first moves show. Some clients send a handicap as moves of Black, and
 * others send any set-up as a handicap, followed by White's stones as moves. */
Terms session_terms(const Session *session);
/* The question for a move now, within the player's limits and that colour's clock. */
MoveRequest session_question(const Session *session, Color color);

#endif
