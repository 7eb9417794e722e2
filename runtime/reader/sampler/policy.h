/* How likely each move is, learned afresh for each fight from the games that are played out in it.
 *
 * A move's weight is a first impression (captures, ataris, self-ataris) times factors that start at
 * 1: for its spot, for the stones around it, and for the moves that it answers. After each game the
 * factors follow the policy gradient, so a vital point found in one line is tried in all. */
#ifndef RUNTIME_READER_SAMPLER_POLICY_H
#define RUNTIME_READER_SAMPLER_POLICY_H

#include "runtime/base/random.h"
#include "runtime/reader/site/local_board.h"

enum { SHAPE_FACTORS = 4, HASHED_FACTORS = 1 << 16, MEMOS = 1 << 15, LONGEST_GAME = 300 };

typedef struct {
    uint32_t check;
    float weight;
} Memo;

typedef struct {
    Memo memos[MEMOS];
    const uint16_t *strengths; /* the playout patterns' table, or NULL */
    /* Optional: whether running here ends in a ladder, which the site is too small to see. */
    bool (*is_laddered)(void *context, const LocalBoard *local, Color color, Spot spot);
    void *context;
    float shapes[HASHED_FACTORS];
    float sequels[HASHED_FACTORS + SPOT_NAMES]; /* by the last two moves */
    float replies[2][SPOT_NAMES][SPOT_NAMES];   /* by the last one */
} Policy;

/* Forgets all that was learned. */
void policy_reset(Policy *policy, const Site *site);

typedef struct {
    float weight; /* 0 for a move that is illegal or fills an eye */
    bool is_hot;
    uint16_t factors[SHAPE_FACTORS];
} Impression;

/* One decision, as the factors of the move played and of another drawn at random. */
typedef struct {
    float *played[SHAPE_FACTORS + 2], *drawn[SHAPE_FACTORS + 2];
    float expected; /* by Black */
    Color color;
} Lesson;

/* A game in progress. Impressions are kept until a move nearby makes them stale. */
typedef struct {
    Policy *policy;
    LocalBoard local;
    Spot before_last;
    Spots forbidden[3];
    Spots stale[3];
    Impression impressions[2][SPOT_NAMES];
    bool hurried;
    Spots hot; /* kept only when hurried */
    int length, lesson_count;
    Lesson lessons[LONGEST_GAME];
} Trial;

/* The legal moves but those that fill an eye, with PASS_SPOT last. */
typedef struct {
    int count;
    float total;
    Spot moves[MAX_SPOTS + 1];
    float weights[MAX_SPOTS + 1];
} Odds;

void trial_start(Trial *trial, Policy *policy, const LocalBoard *local);
/* From here on the cold fringe is not even weighed. */
void trial_hurry(Trial *trial);
void trial_weigh(Trial *trial, Odds *odds);
Spot odds_draw(const Odds *odds, Random *random);
/* Notes that of two moves just weighed the first will be played. Black had `expected` so much of
 * the other. */
void trial_compare(Trial *trial, Spot move, Spot other, float expected);
void trial_advance(Trial *trial, Spot move);
/* Teaches the policy that the game gave Black this reward. */
void trial_learn(const Trial *trial, float reward);

/* Makes the moves just weighed so many times as likely, wherever their shapes recur. */
void trial_take_advice(Trial *trial, const float factors[SPOT_NAMES]);

/* Whether a move just weighed lies in the core, or beside a block that is short of liberties. */
static inline bool trial_is_hot(const Trial *trial, Spot move)
{
    return trial->impressions[trial->local.to_move - BLACK][move].is_hot;
}

#endif
