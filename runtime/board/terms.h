/* Komi, handicap and the way of counting: what decides a result besides the stones. */
#ifndef RUNTIME_BOARD_TERMS_H
#define RUNTIME_BOARD_TERMS_H

typedef enum {
    COUNT_AREA,      /* Chinese: stones and the points that they surround */
    COUNT_TERRITORY, /* Japanese: surrounded points and prisoners, and nothing inside a seki */
} Counting;

enum { MOST_KOMI = 1000 };

typedef struct {
    Counting counting;
    double komi;
    int handicap; /* under area counting White gets a point for each of these stones */
} Terms;

/* All that White is given. */
static inline double terms_compensation(const Terms *terms)
{
    return terms->komi + (terms->counting == COUNT_AREA ? terms->handicap : 0);
}

#endif
