#include "runtime/reader/site/stake.h"

enum { SPARED_PERCENT = 60 };

void stake_add_life(Stake *stake, Spots stones, Color owner)
{
    int index = stake->count++;
    stake->lives[index].stones = stones;
    stake->lives[index].fatal = spots_count(stones) * SPARED_PERCENT / 100 + 1;
    stake->lives[index].owner = owner;
    stake->stones |= stones;
}

Color stake_winner(const Stake *stake, Spots lost, Spots secure)
{
    if (!((lost | secure) & stake->stones))
        return EMPTY;
    unsigned best =
        0; /* the groups that die if all goes well for the side, and if all goes badly */
    unsigned worst = 0;
    for (int i = 0; i < stake->count; i++) {
        Spots stones = stake->lives[i].stones;
        bool dead = spots_count(stones & lost) >= stake->lives[i].fatal;
        bool in_doubt = spots_count(stones & (lost | ~secure)) >= stake->lives[i].fatal;
        bool own = stake->lives[i].owner == stake->side;
        best |= (unsigned)(own ? dead : in_doubt) << i;
        worst |= (unsigned)(own ? in_doubt : dead) << i;
    }
    return stake->met[worst] ? stake->side : stake->met[best] ? EMPTY : opponent(stake->side);
}
