/* What a local fight is about: stones that their owner wants to keep, or to join. */
#ifndef RUNTIME_FIGHT_TARGET_H
#define RUNTIME_FIGHT_TARGET_H

#include "runtime/board/board.h"

typedef enum {
    TARGET_BLOCK, /* safe with `needed` liberties, or with two eyes */
    TARGET_GROUP, /* lost once its owner has stones on fewer than `needed` of its points */
    TARGET_LINK,  /* safe once `a` and `b` are one block */
    TARGET_KINDS,
} TargetKind;

typedef struct {
    TargetKind kind;
    Color owner;
    Point a, b;      /* a group's `b`, if set, is a stone of its rival in a capturing race */
    PointSet points; /* a group's stones; otherwise `a`, and `b` of a link */
    int needed;
} Target;

Target target_of_block(const Board *board, Point stone, int safe_liberties);
/* The group may give up a tail: it is dead once more than 60% of `stones` are captured. */
Target target_of_group(const Board *board, Point stone, const PointSet *stones, Point rival);
Target target_of_link(const Board *board, Point a, Point b);

/* Whether the target counts as safe if both sides stop playing. Only a link must be made. */
static inline bool target_holds_by_waiting(const Target *target)
{
    return target->kind != TARGET_LINK;
}

/* The whole blocks that stand on the target's points now. */
PointSet target_stones(const Target *target, const Board *board);

/* Whether the stones have been captured for good. A lone stone has not while its owner is to move
 * and can take back on its point, in a snapback or a ko. */
bool target_is_captured(const Target *target, const Board *board, bool owner_has_threat);

/* Whether the owner has won on the face of it: by liberties, by a way out of `zone`, or by a solid
 * link. Eyes are seen in the fight's graph. */
bool target_is_safe(const Target *target, Board *board, const PointSet *zone);

/* A stone of a block with one or two liberties that the target cannot do without, or NO_POINT. */
Point target_weak_stone(const Target *target, const Board *board);

#endif
