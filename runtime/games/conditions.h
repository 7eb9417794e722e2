/* Asks the conditions of all the showings of one game, in one replay of it. An answer is kept until
 * something that it depends on changes, as in the finder. */
#ifndef RUNTIME_GAMES_CONDITIONS_H
#define RUNTIME_GAMES_CONDITIONS_H

#include "runtime/games/verify_hits.h"

typedef struct {
    HitSpan *showing;
    PointSet depends; /* of its last answer, which was not true */
} OpenShowing;

/* One thread's working memory. A zeroed one is ready. */
typedef struct {
    Board *board;
    VECTOR(HitSpan *) coming; /* by their first move */
    VECTOR(OpenShowing) open;
} ConditionAsker;

/* Adds the hits among the verifier's showings, and drops those. False when memory runs out. */
bool ask_conditions(ConditionAsker *asker, HitVerifier *verifier, GameEvents events, BoardSize size,
                    PlaceHits *hits);
void condition_asker_free(ConditionAsker *asker);

#endif
