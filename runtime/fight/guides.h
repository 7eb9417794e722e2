/* The patterns that guide reading: those of the "guides" segment, picked by tag
 * (docs/internals/reader.md). Their conditions may use the facts of the board only. Guides belong
 * to one thread. */
#ifndef RUNTIME_FIGHT_GUIDES_H
#define RUNTIME_FIGHT_GUIDES_H

#include "runtime/db/library.h"
#include "runtime/fight/target.h"
#include "runtime/search/game.h"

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

/* Changes the priorities of the mover's choices, which are log-odds in units of 1 / LOGIT_UNIT, by
 * the guides for this kind of target. `read` gains points that lie within two steps of all that
 * they looked at. Without memory, nothing changes. */
void guides_weigh(Guides *guides, Board *board, const Target *target, Choices *choices,
                  PointSet *read);

#endif
