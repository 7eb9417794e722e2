/* A position's ranked moves, each with its reasons. */
#ifndef CLI_VIEWS_RANKING_H
#define CLI_VIEWS_RANKING_H

#include "runtime/rank/ranker.h"

typedef struct {
    Board *board;
    Color color;
    Point played; /* in the record, or NO_POINT */
    int most;     /* moves to list */
    bool json;    /* a line a move, in place of a heat map and a list */
} RankingView;

bool ranking_view_print(const RankingView *view, const RankModel *model, Error *error);

#endif
