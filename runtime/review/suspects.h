/* The moves that a first look makes worth a closer one. */
#ifndef RUNTIME_REVIEW_SUSPECTS_H
#define RUNTIME_REVIEW_SUSPECTS_H

#include "runtime/review/examiner.h"

typedef struct {
    size_t index;
    bool is_unlikely; /* a professional would hardly play the better move */
    Mistake mistake;  /* has its two moves */
    /* In points: what the move model and the rest of the game say for or against it. */
    float evidence;
    /* If not 0, it is a mistake whatever playouts make of it, and costs at least this. */
    float sure_cost;
    float score; /* how far it is to be believed, at the stage that it has reached */
} Suspect;

typedef VECTOR(Suspect) Suspects;

/* The most suspect first. False when memory runs out. */
bool list_suspects(const Inquiry *inquiry, Suspects *suspects);

/* For qsort: the sure ones, then the highest score first. */
int suspect_compare(const void *left, const void *right);

#endif
