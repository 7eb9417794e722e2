/* A position on a site. It cannot take a move back: copy it first.
 *
 * Each side has a number of ko threats elsewhere, and spends one to take a ko back at once. A block
 * that reaches an exit of its colour becomes part of the safe stones beyond.
 *
 * Whoever has to capture a bent four in the corner has no threats left: its owner chose the moment,
 * and removed them first. */
#ifndef RUNTIME_READER_SITE_LOCAL_BOARD_H
#define RUNTIME_READER_SITE_LOCAL_BOARD_H

#include "runtime/reader/site/site.h"

/* Liberties are counted up to MANY_LIBERTIES, and a safe block has one more. */
enum { MANY_LIBERTIES = 4, ENDLESS_LIBERTIES };

typedef struct {
    const Site *site;
    Spots stones[3]; /* the EMPTY, BLACK and WHITE spots */
    Spots safe;      /* stones of both colours */
    Spots taken;     /* where a stone has been captured, and not at once come back by ko */
    Spots changed;   /* by the last move: stones put down or taken off */
    Spots pressed;   /* and the liberties of blocks whose count that changed */
    uint64_t hash;   /* of the stones */
    Color to_move;
    Spot ko, last;
    uint8_t passes;     /* in a row; two end the fight */
    uint8_t threats[3]; /* still to be spent by BLACK and WHITE */
    uint8_t disarmed;   /* the colour that has captured a bent four, or EMPTY */
    uint8_t colors[SPOT_NAMES];
    Spot blocks[SPOT_NAMES]; /* a stone of the block, or its BEYOND name; others name themselves */
    uint8_t counts[SPOT_NAMES]; /* of liberties, at the name of a block */
    struct {
        Spots stones, liberties;
    } members[MAX_SPOTS]; /* likewise */
} LocalBoard;

void local_start(LocalBoard *local, const Site *site, const Board *board, Color to_move);
void local_copy(LocalBoard *to, const LocalBoard *from);

/* What a move on an empty spot would do. */
typedef struct {
    int liberties;  /* of its block afterwards; 0 for suicide. After a capture, at least so many */
    Spots block;    /* the stone and the blocks that it joins, unless they are safe */
    Spots captured; /* opposing stones */
    bool rescues;   /* it joins a block in atari */
    bool ataris;    /* it takes the last liberty but one of an opposing block */
} Effect;

static inline int local_liberties(const LocalBoard *local, Spot spot)
{
    return local->counts[local->blocks[spot]];
}

static inline Effect local_effect(const LocalBoard *local, Color color, Spot spot)
{
    const Site *site = local->site;
    Effect effect = {.block = spot_bit(spot)};
    Spots liberties = site->adjacent[spot] & local->stones[EMPTY];
    bool safe = spots_have(site->exits[color], spot);
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[site->sides[spot][i]];
        int count = local->counts[block];
        if (local->colors[block] == color) {
            safe |= count == ENDLESS_LIBERTIES;
            effect.rescues |= count == 1;
            if (count != ENDLESS_LIBERTIES) {
                liberties |= local->members[block].liberties;
                effect.block |= local->members[block].stones;
            }
        } else if (count == 1) {
            effect.captured |= local->members[block].stones;
        } else {
            effect.ataris |= count == 2;
        }
    }
    liberties = (liberties & ~spot_bit(spot)) | (effect.captured & site->adjacent[spot]);
    effect.liberties = safe ? ENDLESS_LIBERTIES : spots_count_to(liberties, MANY_LIBERTIES);
    return effect;
}

/* Whether the ko rule keeps the side to move from a spot. */
static inline Spots local_banned(const LocalBoard *local)
{
    bool has_threat = local->threats[local->to_move] && local->disarmed != local->to_move;
    return local->ko != NO_SPOT && !has_threat ? spot_bit(local->ko) : 0;
}

bool local_is_legal(const LocalBoard *local, Spot move);
/* Plays a legal move, or PASS_SPOT, for the side to move. */
void local_play(LocalBoard *local, Spot move);

/* Differs wherever the future does: stones, turn, ko, threats, passes, and which of the `watched`
 * stones have been captured. */
uint64_t local_key(const LocalBoard *local, Spots watched);

#endif
