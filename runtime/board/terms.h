/* Komi, handicap and the rule set: what decides a result besides the stones. */
#ifndef RUNTIME_BOARD_TERMS_H
#define RUNTIME_BOARD_TERMS_H

#include <stdbool.h>

typedef enum {
    COUNT_AREA,      /* stones and the points that they surround */
    COUNT_TERRITORY, /* surrounded points and prisoners, and nothing inside a seki */
} Counting;

/* Under area counting, White gets a point for each handicap stone, for each but one, or for none.
 */
typedef enum { COMPENSATE_ALL, COMPENSATE_ALL_BUT_ONE, COMPENSATE_NONE } Compensation;

enum { MOST_KOMI = 1000 };

typedef struct {
    Counting counting;
    double komi;
    int handicap;
    Compensation compensation;
} Terms;

/* All that White is given. */
double terms_compensation(const Terms *terms);

/* Sets the way of counting and the compensation from a rule set's name, as records and servers
 * spell it. False, with the terms left alone, if it is not known. */
bool terms_take_rules(Terms *terms, const char *name);
/* "Chinese", "Japanese", "AGA" or "NZ", as SGF has them. */
const char *terms_rules_name(const Terms *terms);

#endif
