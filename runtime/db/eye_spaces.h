/* The `derived` patterns as a table of eye spaces, which is all that a SEGMENT_SPACES holds.
 * What a space is worth depends only on how its points are joined, so that is all the table keeps:
 * one entry serves the straight three and the bent three, anywhere on the board. */
#ifndef RUNTIME_DB_EYE_SPACES_H
#define RUNTIME_DB_EYE_SPACES_H

#include "runtime/db/library.h"
#include "runtime/db/probe.h"

enum { LARGEST_SPACE = 10 };

/* Some points beside the block that needs eyes. A set of them has a bit for each. */
typedef struct {
    int count;
    uint16_t joined[LARGEST_SPACE];
    uint16_t by_block; /* those that touch the block */
    uint16_t by_wall;  /* those where a stone of the attacker is taken to be safe */
} Space;

/* Puts the points in a standard order, `order[0]` first, and gives a key to the space in that
 * order. Spaces with one key are alike point for point. */
uint64_t space_key(const Space *space, uint8_t order[LARGEST_SPACE]);

/* These numbers are stored in files: add to them, and never reuse one. */
typedef enum {
    CLAIM_EYE,     /* the block can keep a liberty here, as long as it has one elsewhere */
    CLAIM_LIFE,    /* it cannot be captured */
    CLAIM_NO_EYE,  /* safe stones can take all its liberties here */
    CLAIM_ONE_EYE, /* it can be captured, however many liberties it has outside, if none is an eye
                    */
    CLAIM_CONNECT,
    CLAIM_CAPTURE,
    CLAIM_COUNT
} Claim;

/* A filling has three bits for each point in the standard order, of which one is set. */
enum { HOLDS_NOTHING = 1, HOLDS_DEFENDER = 2, HOLDS_ATTACKER = 4, HOLDS_BITS = 3 };

typedef struct {
    uint32_t refused; /* it applies to a filling with none of these bits */
    uint8_t claim;
    uint8_t needs_move; /* the side that it favours must start */
    uint8_t liberties;  /* that the block must have outside */
    uint8_t unused;
} SpaceRule;

typedef struct {
    uint64_t key;
    uint32_t first, count; /* of its rules; none in a free slot */
} SpaceSlot;

static inline bool space_probe_ends(const void *slots, size_t index, uint64_t key)
{
    const SpaceSlot *slot = (const SpaceSlot *)slots + index;
    return !slot->count || slot->key == key;
}

/* Where the key is, or the free slot in which it would be. */
static inline size_t space_slot(const SpaceSlot *slots, uint32_t count, uint64_t key)
{
    return probe_slot(slots, count, key, space_probe_ends);
}

/* The slots follow it, and then the rules. */
typedef struct {
    uint32_t slot_count; /* a power of two, and some are free */
    uint32_t rule_count;
    uint32_t largest; /* the most points that a space has */
    uint32_t unused;
} SpacesHeader;

/* A zeroed one knows nothing. */
typedef struct {
    SpacesHeader header;
    const SpaceSlot *slots;
    const SpaceRule *rules;
} SpaceTable;

/* False if the content, which must be aligned and must outlive the table, is malformed. */
bool space_table_open(SpaceTable *table, Bytes content);
/* The standard database's if no named one has a table, and an empty one if that has none either. */
bool space_table_load(SpaceTable *table, Library *library, Error *error);

/* A bit for each Claim that holds whoever starts, and for each that holds if its side does. */
typedef struct {
    unsigned settled, by_moving;
} Claims;

/* `holds` has a HOLDS_ value for each point, and `liberties` are the block's outside the space. */
Claims space_claims(const SpaceTable *table, const Space *space, const uint8_t *holds,
                    int liberties);

#endif
