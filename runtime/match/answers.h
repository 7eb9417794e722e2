/* The word `answers`: whether the opponent's last move was that of a named pattern. */
#ifndef RUNTIME_MATCH_ANSWERS_H
#define RUNTIME_MATCH_ANSWERS_H

#include "runtime/base/map.h"
#include "runtime/db/library.h"
#include "runtime/match/condition.h"
#include "runtime/match/match.h"

typedef struct {
    Library *library;
    const Predicates *predicates;
    Map known;     /* from a pattern's key to its place in `named` */
    Matches named; /* only the table and the pattern, which is NULL if there is none */
    int depth;
} Answerer;

/* The answerer, zeroed, must outlive the use of the predicates. */
void answerer_add_word(Answerer *answerer, Library *library, Predicates *predicates);
void answerer_free(Answerer *answerer);

#endif
