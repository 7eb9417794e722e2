/* What the last move did: its names, what it made, and what it threatens. */
#ifndef RUNTIME_STUDY_LAST_MOVE_H
#define RUNTIME_STUDY_LAST_MOVE_H

#include "runtime/match/finder.h"

typedef struct {
    Move move; /* with no colour if there is nothing to tell */
    BoardSize size;
    PointSet reach; /* around its stone, and around the opposing blocks near that */
} LastMoveNews;

LastMoveNews last_move_news(const Board *board);
/* For a MatchFilter, with a LastMoveNews: whether a match may be the last move's doing. */
bool is_news(const void *context, const Match *match);

typedef struct {
    Matches names;   /* as from name_move */
    Matches made;    /* the facts that its stone is part of and that are new, each pattern once */
    Matches threats; /* the new moves that capture, kill or cut, the highest value first */
} LastMove;

/* `matches` are the finder's for this board, or at least the news. Call last_move_free whatever
 * this gives. */
bool last_move_study(LastMove *last, Finder *finder, const Board *board, const Matches *matches);
void last_move_free(LastMove *last);

#endif
