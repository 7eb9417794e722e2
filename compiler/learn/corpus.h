/* Games to learn from or to measure on, in memory: main lines only, two bytes a move. */
#ifndef COMPILER_LEARN_CORPUS_H
#define COMPILER_LEARN_CORPUS_H

#include "runtime/base/arena.h"
#include "runtime/base/error.h"
#include "runtime/base/parallel.h"
#include "runtime/board/board.h"

/* A move, or a stone that is set up or cleared. */
typedef struct {
    uint16_t point : 10;
    uint16_t color : 2;
    uint16_t is_move : 4;
} GameStep;

typedef struct {
    BoardSize size;
    uint64_t hash; /* of the size and the steps */
    const GameStep *steps;
    size_t step_count;
} CorpusGame;

typedef struct {
    const CorpusGame *items;
    size_t count;
} GameSpan;

/* A zeroed Corpus is empty. */
typedef struct {
    VECTOR(CorpusGame) games;
    Arena arena;
} Corpus;

typedef struct {
    const char *const *paths; /* files, folders, archives and game databases */
    size_t path_count;
    int size; /* takes only square boards of this size; 0 takes all */
    int threads;
    const Warnings *warnings;
    const Progress *progress;
    const char *encoding; /* of the records, if the user named one */
} CorpusSource;

/* Leaves out records with no move, and fails if none is left. Call corpus_free whatever it gives.
 */
bool corpus_load(Corpus *corpus, const CorpusSource *source, Error *error);
/* Drops repeated games, and puts the rest in an order that depends on the seed alone. */
void corpus_shuffle(Corpus *corpus, uint64_t seed);
void corpus_free(Corpus *corpus);

static inline GameSpan corpus_games(const Corpus *corpus)
{
    return (GameSpan){corpus->games.items, corpus->games.count};
}

/* The same for the same games in any order. */
uint64_t games_digest(GameSpan games);

/* Called before each move that is legal and not a pass. False stops the replay. */
typedef bool MoveVisitor(void *context, Board *board, Move move);

/* False if the visitor gave false, or memory ran out. */
bool corpus_replay(const CorpusGame *game, MoveVisitor *visit, void *context);
/* A new board on which the game has been played, or NULL when memory runs out. */
Board *corpus_last_position(const CorpusGame *game);

#endif
