/* All that the search knows of a game: two players who take turns (a pass is a move like any
 * other), and five calls. Every score is for the player who is to move. */
#ifndef RUNTIME_SEARCH_GAME_H
#define RUNTIME_SEARCH_GAME_H

#include "runtime/base/common.h"

enum {
    NO_MOVE = 0,       /* a game numbers its moves from 1 ... */
    MOVE_CODES = 1024, /* ... to one less than this */
    MOST_CHOICES = 640,
    MOST_PLIES = 250,
    ANY_DEPTH = INT16_MAX,
    SCORE_WIN = 1 << 20, /* no score is higher, and none is below its negative */
};

/* What a result rests on. A win inherits the caveats of the winning move alone, and a loss those
 * of every move and of the list. A result with no caveat is a proof. */
enum {
    CAVEAT_PRUNED = 1,  /* moves were left out, or an ending was judged by rule of thumb */
    CAVEAT_HORIZON = 2, /* alpha-beta ran out of depth */
    CAVEAT_GAME = 4,    /* this bit and the five above it mean whatever the game likes */
};

/* Handed to the game zeroed. */
typedef struct {
    bool over;
    /* An estimate of -SCORE_WIN says that the mover cannot stand still at the horizon. */
    int score; /* final or estimated. Proof search takes above 0 as a win, and all else as a loss */
    int move;  /* optional: how a game that is over by inspection is won */
    unsigned caveats;
    /* Optional, for alpha-beta: a pass to try first, at half the depth. If even that is good
     * enough, the opponent's last move threatened nothing soon, and the position is not searched.
     */
    int idle_move;
    /* Optional, for proof search: about how many positions it takes to show a win, and a loss. */
    uint32_t to_win, to_lose;
    /* Optional, for best-first search: the visits after which `reconsider` is worth its cost. */
    uint8_t reconsider_at;
} Assessment;

typedef struct {
    int16_t move;
    int16_t priority; /* higher is tried sooner */
    uint16_t doubt;   /* proof search: `to_win` by this move until it is looked at; 0 counts as 1 */
    uint8_t depth;    /* alpha-beta: the depth that the move uses up, most often 1 */
    bool noisy;       /* alpha-beta: still tried when the depth is used up */
} Choice;

/* Handed to the game empty. A player with no legal move loses. */
typedef struct {
    /* The depth that is left, or ANY_DEPTH. A game that saves time by not listing moves that are
     * deeper sets CAVEAT_HORIZON. */
    int depth;
    int count;
    unsigned caveats;
    bool depends_on_path; /* the way here, which the key does not tell, has ruled out a move */
    Choice items[MOST_CHOICES];
} Choices;

typedef struct {
    void *state;
    /* Tells apart all positions whose futures differ: the side to move and ko belong in it. */
    uint64_t (*key)(void *state);
    void (*assess)(void *state, Assessment *assessment);
    /* In any order. Only called straight after `assess`, on a position that is not over. */
    void (*list_moves)(void *state, Choices *choices);
    /* False if the move is illegal, and then nothing has changed. */
    bool (*play)(void *state, int move);
    void (*undo)(void *state);
    /* What a line that returns to an earlier key is worth to the player who starts the search. */
    int repetition_score;
    /* Optional, for learning: alpha-beta has found this move good enough here, in so many nodes. */
    void (*note_success)(void *state, int move, uint32_t nodes);
    /* Optional, for best-first search: may change the priorities of the moves that it listed here,
     * which are now the logarithms of their priors. Called once, when the mover is not winning. */
    void (*reconsider)(void *state, Choices *choices);
} Game;

#endif
