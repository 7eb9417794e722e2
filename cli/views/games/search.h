/* The result of a search of games, for people and as JSON. */
#ifndef CLI_VIEWS_SEARCH_H
#define CLI_VIEWS_SEARCH_H

#include "cli/views/json.h"
#include "runtime/games/search.h"

typedef struct {
    const Games *games;
    const Query *query;
    const GamesFound *result;
    const GameHits *listed; /* the hits of the games to list */
} SearchView;

json_t *search_json(const SearchView *view);
void search_print(const SearchView *view);

#endif
