/* The transposition table of whole-board search, safe against graph history interaction.
 *
 * Under superko a proof depends on the way to its position, in two ways. It may need a position to
 * have been seen, because that forbids a defence: such a proof is not kept. And it needs the
 * positions that the prover moves into to be new. So all those are marked, each proof notes the
 * fewest stones that the prover has in any of its own, and it is used again only if no earlier
 * position of the line is marked and has that many. The kernel's table cannot ask this. */
#ifndef RUNTIME_EXACT_PROOFS_H
#define RUNTIME_EXACT_PROOFS_H

#include "runtime/exact/line.h"

enum { NO_STONES_NEEDED = UINT8_MAX };

typedef struct {
    int8_t lead;    /* that the side can make sure of */
    uint8_t fewest; /* of its stones, after any move of its own in the proof */
    /* The same for its invincible stones, after the moves that clear a safe area. Those are never
     * played out, and so not marked. */
    uint8_t fewest_safe;
} ProvedBound;

typedef enum { GUESS_NONE, GUESS_AT_LEAST, GUESS_AT_MOST, GUESS_EXACT } GuessKind;

typedef struct {
    uint64_t key;
    ProvedBound sure[2];
    int16_t guess; /* proves nothing, so it may be believed on any line */
    int8_t target; /* that the guess was made for */
    uint8_t kind, depth;
    uint8_t move; /* in the stored mirror image */
    uint8_t work; /* the logarithm of the nodes spent; 0 marks a free slot */
} ProofEntry;

typedef struct {
    ProofEntry *memos;
    size_t buckets;
    uint8_t *marks; /* a bit for each side, by a position's shape */
    size_t mark_count;
} Proofs;

/* False when memory runs out. Call proofs_free either way. */
bool proofs_init(Proofs *proofs, size_t bytes);
void proofs_free(Proofs *proofs);

const ProofEntry *proofs_find(const Proofs *proofs, uint64_t key);
/* The key's memo, which if it is new takes the place of one that was cheap to find. */
ProofEntry *proofs_put(Proofs *proofs, uint64_t key, uint64_t nodes);

/* Notes that a proof of this side's moves into the line's present position. */
void proofs_mark(Proofs *proofs, const SmallLine *line, int side);
/* Whether no move of the proof can be a repetition after this line. */
bool proofs_hold(const Proofs *proofs, const SmallLine *line, int side, ProvedBound guarantee);

#endif
