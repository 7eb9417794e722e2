/* libkatachi: compile Go patterns, match them on a board, look up joseki, read fights and play.
 *
 * Caveats
 * - A KatachiDatabase never changes and may be shared between threads. A KatachiBoard, a
 *   KatachiMatcher and a KatachiEngine each belong to one thread at a time. Reading recurses, so
 *   give such a thread a stack of 8 MB.
 * - A database must outlive its matchers and engines. It is a copy of its file, in memory, so
 *   nothing that is done to the file later can disturb it.
 * - No call prints, exits or aborts. One that fails gives false or NULL and fills in `error`, which
 *   may be NULL, with one line that names the file, the place and the cause.
 * - Every _close and _free accepts NULL.
 * - Texts are UTF-8. A point is a GTP vertex such as "Q16", or "pass".
 *
 * Build with `pkg-config --cflags --libs katachi`. */
#ifndef KATACHI_H
#define KATACHI_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef struct {
    char message[1024];
} KatachiError;

typedef enum { KATACHI_BLACK = 1, KATACHI_WHITE = 2 } KatachiColor;

/* Such as "0.1.0". */
const char *katachi_version(void);

/* Compiles pattern files and folders into the database `output`, which is replaced whole or not at
 * all. On failure `error` holds the first of the compiler's errors. It never replaces a source,
 * a read-only file, or a file with content that is neither a pattern database nor named .kdb. */
bool katachi_compile(const char *const *sources, size_t count, const char *output,
                     KatachiError *error);

typedef struct KatachiDatabase KatachiDatabase;

/* With NULL for `path`, the standard database. A cut, altered, foreign or newer file is refused,
 * here or when a matcher or an engine is made. */
KatachiDatabase *katachi_database_open(const char *path, KatachiError *error);
void katachi_database_close(KatachiDatabase *database);

typedef struct KatachiBoard KatachiBoard;

/* An empty board, from 2 to 25 lines each way, with simple ko and no suicide. */
KatachiBoard *katachi_board_new(int width, int height, KatachiError *error);
/* The position of a game record or diagram after `moves` moves, or with -1 at its end. */
KatachiBoard *katachi_board_load(const char *path, int moves, KatachiError *error);
void katachi_board_free(KatachiBoard *board);
/* An illegal move fails, and changes nothing. Either colour may play at any time. */
bool katachi_board_play(KatachiBoard *board, KatachiColor color, const char *point,
                        KatachiError *error);
/* False if there is no move to take back. */
bool katachi_board_undo(KatachiBoard *board);
KatachiColor katachi_board_to_move(const KatachiBoard *board);
/* The KatachiColor of the stone there, 0 if the point is empty, or -1 if there is no such point. */
int katachi_board_at(const KatachiBoard *board, const char *point);

typedef struct KatachiMatcher KatachiMatcher;

KatachiMatcher *katachi_matcher_new(KatachiDatabase *database, KatachiError *error);
void katachi_matcher_free(KatachiMatcher *matcher);

/* Catches up with a board. It looks again only where the board differs from last time, whether by
 * play, capture or undo. Conditions read on the board, and leave it as it was. */
bool katachi_matcher_update(KatachiMatcher *matcher, KatachiBoard *board, KatachiError *error);

/* As of the last update: every match, and those that it added and removed. */
typedef enum { KATACHI_CURRENT, KATACHI_APPEARED, KATACHI_VANISHED } KatachiList;

/* One placement of a pattern for one colour. Later versions may add fields at the end. */
typedef struct {
    const char *pattern; /* its name */
    const char *title;   /* its name, if it has no title */
    const char *reason;  /* "" if it gives none */
    const char *kind;    /* "play", "avoid" or "fact" */
    const char *at;      /* its move, or NULL */
    const char *points;  /* its cells but wildcards, with blanks between */
    KatachiColor color;
    int value;
} KatachiMatch;

/* NULL past the end of the list. The match belongs to the matcher, until its next call. */
const KatachiMatch *katachi_matcher_get(KatachiMatcher *matcher, KatachiList list, size_t index);
size_t katachi_matcher_count(const KatachiMatcher *matcher, KatachiList list);

/* An engine answers questions about any board, and leaves the board as it was. An answer, with all
 * its texts, belongs to the engine until its next question. A list ends with NULL. Later versions
 * may add fields at the end of each structure. */
typedef struct KatachiEngine KatachiEngine;

/* With 0 threads it searches on every core. With one thread, the same seed and no limit of seconds,
 * the same calls give the same answers. */
KatachiEngine *katachi_engine_new(KatachiDatabase *database, int threads, unsigned long seed,
                                  KatachiError *error);
void katachi_engine_free(KatachiEngine *engine);

typedef enum { KATACHI_AREA, KATACHI_TERRITORY } KatachiScoring;

/* Until this is called, it counts area with a komi of 7.5. The caller places the handicap stones.
 */
bool katachi_engine_set_rules(KatachiEngine *engine, KatachiScoring scoring, double komi,
                              int handicap, KatachiError *error);

typedef struct {
    const char *move;            /* "pass" is tenuki */
    const char *corner;          /* "top-left", and so on */
    const char *kind;            /* "joseki", "playable", "trick" or "mistake", on this board */
    const char *title, *comment; /* either may be "" */
    unsigned long games;         /* in which it was played, or 0 */
} KatachiJosekiMove;

/* The book's moves for a colour in all four corners; of one position's, the best come first. */
const KatachiJosekiMove *const *katachi_engine_joseki(KatachiEngine *engine, KatachiBoard *board,
                                                      KatachiColor color, KatachiError *error);

typedef struct {
    const char *move;
    double probability;   /* that a professional would play it */
    const char *patterns; /* the names of those that speak for it, with blanks between */
} KatachiRankedMove;

/* The `most` likeliest legal moves, the best first, by the learned model and with no search. */
const KatachiRankedMove *const *katachi_engine_rank(KatachiEngine *engine, KatachiBoard *board,
                                                    KatachiColor color, size_t most,
                                                    KatachiError *error);

typedef enum {
    KATACHI_WHAT_IS_AT_STAKE, /* the reader works out the goal, and needs no points */
    KATACHI_CAPTURE,          /* these two are about blocks */
    KATACHI_SAVE,
    KATACHI_KILL, /* these two about groups */
    KATACHI_LIVE,
    KATACHI_CONNECT, /* and these two about two or more stones of one colour */
    KATACHI_CUT,
} KatachiGoal;

typedef enum { KATACHI_UNKNOWN, KATACHI_FAILS, KATACHI_KO, KATACHI_WORKS } KatachiResult;

typedef struct {
    KatachiResult result; /* for the side that starts, whether it wants the goal or opposes it */
    bool proved;          /* no move of the losing side was left out */
    const char *move;   /* the best or the most stubborn; NULL if there is none or none is needed */
    const char *line;   /* the main line, from that move, with blanks between */
    const char *stones; /* that the goal is about */
    const char *verdict; /* one sentence for people */
} KatachiReading;

/* Reads a goal for the stones at `points`, such as "C3" or "C3 F3", as `katachi solve` does.
 * With 0 seconds, it stops after a fixed amount of work. */
const KatachiReading *katachi_engine_read(KatachiEngine *engine, KatachiBoard *board,
                                          KatachiColor starter, KatachiGoal goal,
                                          const char *points, double seconds, KatachiError *error);

typedef struct {
    const char *move;           /* it may pass, and never resigns */
    const char *summary;        /* one line for people: the move and its main reason */
    const char *const *reasons; /* the patterns and purposes behind it, the weightiest first */
    const char *line;           /* the moves that the search expects, with blanks between */
    int visits;                 /* of the search to this move */
    double win_rate, lead;      /* for the mover, from 0 to 1 and in points; NAN without visits */
} KatachiChoice;

/* Chooses a move, and does not play it. The search ends with the first of its limits. -1 playouts
 * or 0 seconds is no limit, but one is needed. With 0 playouts, knowledge alone chooses. */
const KatachiChoice *katachi_engine_choose(KatachiEngine *engine, const KatachiBoard *board,
                                           KatachiColor color, int playouts, double seconds,
                                           KatachiError *error);

/* Counts a finished game, with dead stones removed. `lead` is Black's, after komi. */
bool katachi_engine_score(KatachiEngine *engine, const KatachiBoard *board, double *lead,
                          KatachiError *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
