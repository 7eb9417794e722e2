/* One fight being read, which can be taken up again with more budget.
 *
 * A ko is told from a clean result by reading up to three games: the starter's opponent has the ko
 * threats, nobody has any, or the starter has them. Whoever wins one wins those kinder to him, so
 * most answers need only one. */
#ifndef RUNTIME_READER_READING_H
#define RUNTIME_READER_READING_H

#include "runtime/reader/framing.h"
#include "runtime/reader/reader_state.h"

typedef enum { THREATS_OTHER, THREATS_NONE, THREATS_OWN, THREAT_SETTINGS } ThreatSetting;

/* Results and chances are the starter's. */
typedef struct {
    Reader *reader;
    Board *board;
    const FightRules *rules;
    Color starter;
    Point first; /* the first move, if that is given */
    Outlook outlooks[THREAT_SETTINGS];
    uint64_t spent[THREAT_SETTINGS]; /* visits */
    PointSet seen;
    Color hoping;     /* as in Steering */
    uint8_t hopeless; /* as in Answer */
} Reading;

/* Whether a reading is given up for `hoping`, by the bits of an Answer's `hopeless`. */
static inline bool has_lost_hope(uint8_t hopeless, Color hoping)
{
    return hoping && hopeless >> hoping & 1;
}

/* Readings share the reader's tree until it is cleared. The rules must stay as long. */
Reading reading_of(Reader *reader, Board *board, const FightRules *rules, Color starter,
                   Point first);

/* What is left of a budget. */
typedef struct {
    uint64_t visits;
    double deadline; /* on the wall clock, or 0 */
    uint64_t spent;
} Allowance;

/* `usual_nodes` stands in for a zeroed budget. */
Allowance allowance_of(Budget budget, uint64_t usual_nodes);
/* A share of what is left, to be paid for by allowance_charge. */
Allowance allowance_share(const Allowance *allowance, double share);
void allowance_charge(Allowance *allowance, uint64_t visits);
bool allowance_is_spent(const Allowance *allowance);

/* Reads on until the result has this certainty, and then is true; or until the allowance is spent.
 */
bool reading_advance(Reading *reading, Allowance *allowance, float certainty);
/* The same, on at most a share of what is left. */
bool reading_advance_by_share(Reading *reading, Allowance *allowance, double share,
                              float certainty);

/* Only looks at the position, as if the opponent had the threats. */
void reading_glance(Reading *reading, Allowance *allowance);
/* Takes in what a reading of the same fight, with a given first move, has found. */
void reading_hear_of(Reading *reading, const Reading *trial);

Result reading_guess(const Reading *reading);
/* That of the guess; 0 if it has none. */
float reading_certainty(const Reading *reading);
/* The search's own estimate of the chance that the guess is wrong. */
float reading_doubt(const Reading *reading);
/* The starter's chance, in which a ko counts as about half. */
float reading_chance(const Reading *reading);
uint64_t reading_visits(const Reading *reading);
/* The game that shows the guess: the hardest that the starter wins, or else the kindest. */
ThreatSetting reading_setting(const Reading *reading);
/* Whether the guess rests on nothing that was left out or judged by eye. */
bool reading_is_proved(const Reading *reading);

/* Opens one of the games at its start, before any given first move. End it with local_game_end. */
Game reading_open(const Reading *reading, LocalGame *local, ThreatSetting setting);

#endif
