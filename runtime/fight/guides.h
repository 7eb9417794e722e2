/* The patterns that guide reading: those of the "guides" segment, picked by tag
 * (docs/internals/reader.md). Their conditions may use the facts of the board only. Guides belong
 * to one thread. */
#ifndef RUNTIME_FIGHT_GUIDES_H
#define RUNTIME_FIGHT_GUIDES_H

#include "runtime/db/library.h"
#include "runtime/fight/target.h"

/* A guide is tagged `capture`, `connect` or `life`. */
typedef enum { TOPIC_CAPTURE, TOPIC_CONNECT, TOPIC_LIFE, TOPIC_COUNT } Topic;

const char *topic_tag(Topic topic);

static inline Topic topic_of(TargetKind kind)
{
    return kind == TARGET_BLOCK ? TOPIC_CAPTURE : kind == TARGET_LINK ? TOPIC_CONNECT : TOPIC_LIFE;
}

typedef struct Guides Guides;

/* The library must outlive them. NULL on failure. */
Guides *guides_new(Library *library, Error *error);
void guides_free(Guides *guides);

typedef struct {
    Topic topic;
    Color color;                /* for whom they speak */
    const PointSet *where;      /* the anchors to look at: for a pattern with a move, its `*` */
    const PointSet *concerning; /* if set, a pattern that names a target must name one of these */
    PointSet *read;             /* if set, gains points that lie within two steps of all it read */
} GuideQuery;

/* A guide that fires. */
typedef struct {
    const Pattern *pattern; /* its value and kind */
    Point move;             /* or NO_POINT */
} GuidedMove;

typedef VECTOR(GuidedMove) GuidedMoves;

/* What fires on the board, until the next call. With no `guides`, or no memory, nothing does. */
const GuidedMoves *guides_advise(Guides *guides, Board *board, const GuideQuery *query);

#endif
