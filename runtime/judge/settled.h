/* Which points an endgame may take as decided. In real games few walls are alive by Benson's test,
 * so the judge says which are safe. */
#ifndef RUNTIME_JUDGE_SETTLED_H
#define RUNTIME_JUDGE_SETTLED_H

#include "runtime/exact/endgame/endgame.h"
#include "runtime/judge/count.h"
#include "runtime/judge/judge.h"

/* Living blocks, and the count's territory, except around the open borders. */
Settled settled_by_judgement(const Board *board, const Judgement *judgement, const Count *count);

#endif
