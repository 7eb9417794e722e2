/* The common fate graph of a fight (Graepel and others, 2001): a node for each playable point, and
 * one for each block in or beside the zone. A point's near neighbours are the points and blocks
 * that it touches, and its side neighbours those on its diagonals. A block's near neighbours are
 * its liberties, and its side neighbours the opposing blocks that it touches. */
#ifndef RUNTIME_FIGHT_COMMON_FATE_H
#define RUNTIME_FIGHT_COMMON_FATE_H

#include "runtime/fight/target.h"
#include "runtime/network/graph.h"

enum { MOST_POINT_NODES = 144, FAR_FROM_END = 7 };

/* A fight as it stands, as far as one target goes. */
typedef struct {
    Board *board; /* its side to move is the mover */
    const Target *target;
    const PointSet *zone, *playable;
    int threats;    /* ko threats: the owner's if above 0, the opponent's if below */
    PointSet *seen; /* gains the points that are looked at beyond the playable ones */
} FightView;

typedef struct {
    Graph graph;
    int16_t places[MOST_NODES];   /* each node's point, or its block's name */
    uint8_t node_at[GRID_POINTS]; /* the reverse, or NO_NODE */
    uint8_t liberties_in_graph[MOST_NODES];
    bool leads_outside[MOST_NODES]; /* it touches a point or block that has no node */
    uint16_t share[MOST_NODES];     /* how many of the target's points it has */
    /* Eyes. A region is a connected part of the nodes that are not the owner's blocks. */
    uint8_t region_size[MOST_NODES];   /* in points, or 0 if it leads outside */
    uint8_t vital_regions[MOST_NODES]; /* of an owner's block, up to two */
    bool invincible[MOST_NODES];
    /* For a link: how many points lie between a node and each end, up to FAR_FROM_END. */
    uint8_t from_end[2][MOST_NODES];
    bool ends_can_meet; /* they are nearer than that */
} FateGraph;

/* Fills in everything but the graph's features and focus. */
void fate_graph_build(FateGraph *fate, const FightView *view);

/* Whether enough of the target is alive by Benson's algorithm. */
bool fate_graph_has_life(const FateGraph *fate, const Target *target);

#endif
