/* A decision in a Go player's words. The texts hold what authors wrote, so escape them. */
#ifndef RUNTIME_ENGINE_EXPLAIN_H
#define RUNTIME_ENGINE_EXPLAIN_H

#include "runtime/base/buffer.h"
#include "runtime/engine/engine.h"

/* "captures C3", or "net (tesuji.pat:12): The stone cannot get out." */
void explain_proposal(const Proposal *proposal, Buffer *text);
/* One line: the move, what chose it, and the pattern or else the purpose behind it. */
void explain_decision(const Decision *decision, Buffer *text);

/* "search", "knowledge", "always", "finish" or "pass". */
const char *grounds_name(ChosenBy chosen_by);
/* "achieved", "undecided" or "failed"; NULL if no check was made. */
const char *check_name(ProposalCheck check);

#endif
