/* A tree of corner sequences, or of whole-board openings, grown from a game database. */
#ifndef COMPILER_GAMES_BOOK_H
#define COMPILER_GAMES_BOOK_H

#include "runtime/games/search.h"

enum { DEEPEST_BOOK = 60 };

typedef struct {
    bool whole_board;
    int depth;          /* moves in a line, up to DEEPEST_BOOK */
    size_t least_games; /* a rarer move is left out */
    GameFilter filter;  /* its board_size must be set */
} BookOptions;

/* Corners lie at the top right, with Black moving first. Mirror images are one line. */
typedef struct BookNode {
    struct BookNode *child, *sibling; /* the commonest first */
    Move move;                        /* a pass is tenuki */
    size_t count;                     /* a game counts once for each corner */
    size_t wins, losses;              /* of the side that played it */
} BookNode;

typedef struct {
    BookOptions options;
    BookNode root; /* the empty board; its count is of the games that were used */
    size_t moves, lines;
    Arena arena;
} Book;

/* Call book_free whatever this gives. */
bool book_grow(Book *book, const Games *games, const BookOptions *options, Error *error);
void book_free(Book *book);

/* One `joseki` for each first move, named `name` and that move. */
void book_write_source(const Book *book, const char *name, Buffer *out);
void book_write_sgf(const Book *book, Buffer *out);

#endif
