/* The tables of one SEGMENT_JOSEKI, read straight from the database's map.
 * A node is a position with a side to move, the same for all its reflections and for both colours.
 * Once opened the tables are known to be well-formed. They never change, so threads may share them.
 * Most callers want runtime/joseki/lookup.h. */
#ifndef RUNTIME_DB_JOSEKI_GRAPH_H
#define RUNTIME_DB_JOSEKI_GRAPH_H

#include "runtime/db/patterns.h"
#include "runtime/db/probe.h"

#define JOSEKI_SEGMENT "joseki"

/* The numbers of these enums are stored in files: add to them, and never reuse one. */
typedef enum { JOSEKI_SOUND, JOSEKI_PLAYABLE, JOSEKI_TRICK, JOSEKI_MISTAKE } JosekiKind;

typedef enum {
    STEP_MOVE,
    STEP_TENUKI,
    STEP_IMPLIED_TENUKI, /* a tree gave one side two moves in a row */
    STEP_SET_UP,         /* stones are added or removed, and the same side is to move */
} JosekiStep;

enum {
    JOSEKI_JUDGED = 1,       /* a source gave its kind, not only a count */
    JOSEKI_WHOLE_BOARD = 2,  /* it is offered only when there is no other stone */
    JOSEKI_SPEAKS_FOR_O = 4, /* the mover is the O of its condition */
};

typedef enum {
    JOSEKI_MARK_TEXT,  /* a label that a comment may speak of; `value` is a Text */
    JOSEKI_MARK_STONE, /* of a STEP_SET_UP; `value` is an ACCEPT_ bit, "own" being the mover */
    JOSEKI_MARK_LABEL, /* a point of a condition; `value` is its label */
    JOSEKI_MARK_MOVE,  /* played before the condition is asked, in turn; x is NO_CELL for tenuki */
} JosekiMarkType;

/* Here and in an edge, x and y count from the corner, in the frame of the node. */
typedef struct {
    uint8_t type, x, y, unused;
    uint32_t value;
} JosekiMark;

typedef struct {
    uint32_t first, count;
} JosekiRange;

typedef struct {
    uint64_t key;
    JosekiRange edges; /* best first */
    JosekiRange marks;
    Text title, lead_in; /* the title and comment of the first move that leads here */
    Text comment;        /* on the position itself, such as its result */
    float value;         /* in points for the side to move, by minimax */
    uint32_t is_settled, unused;
} JosekiNode;

typedef struct {
    uint32_t target;
    Text title, comment;
    uint32_t count;     /* of games, or 0 */
    uint32_t condition; /* an index into `code`, or 0 for none */
    JosekiRange marks;
    float value;  /* in points for the mover */
    uint8_t step; /* a JosekiStep */
    uint8_t x, y;
    uint8_t turn;            /* from this node's frame to the target's: see frame_turned */
    uint8_t kind, otherwise; /* where the condition holds, and where it fails */
    uint8_t flags;
    uint8_t board; /* the longer side of the only board that it is for, or 0 */
} JosekiEdge;

/* How a segment begins. Each part follows in this order, at a multiple of PART_ALIGNMENT. */
typedef enum {
    JOSEKI_NODES,
    JOSEKI_EDGES,
    JOSEKI_SLOTS,
    JOSEKI_MARKS,
    JOSEKI_CODE,
    JOSEKI_TEXTS,
    JOSEKI_PART_COUNT
} JosekiPart;

typedef struct {
    uint64_t sizes[JOSEKI_PART_COUNT]; /* in bytes */
    /* By [y][x] of the far corner of the rectangle that a position fills, either way round: the
     * most stones that such a position has, up to 255. It saves most probes. */
    uint8_t most_stones[STRIDE][STRIDE];
    uint32_t lines, stones; /* the most that any position has, from the corner and in all */
} JosekiHeader;

/* The slots are a hash table with linear probing. Their count is a power of two. */
typedef struct {
    uint32_t check; /* the key's high half, with its lowest bit set; 0 in a free slot */
    uint32_t node;
} JosekiSlot;

typedef struct {
    const JosekiHeader *header;
    const JosekiNode *nodes;
    const JosekiEdge *edges;
    const JosekiSlot *slots;
    const JosekiMark *marks;
    const Instruction *code;
    const char *texts;
    size_t node_count, edge_count, slot_count;
} JosekiGraph;

/* A SEGMENT_JOSEKI_LINES holds these for each written line, each ending with a NUL. The last two
 * are the source of a pattern. */
typedef enum {
    LINE_NAME,
    LINE_KIND,        /* of its first move; with "joseki", its tags */
    LINE_AS_SEQUENCE, /* one diagram: where it branches off, with its own moves numbered */
    LINE_AS_MOVES,    /* a diagram for each of its own moves, the last first */
    LINE_FIELDS
} LineField;

/* False if the content, which must be aligned and must outlive the graph, is malformed. */
bool joseki_graph_open(JosekiGraph *graph, Bytes content);

/* "joseki", "playable", "trick" or "mistake". */
const char *joseki_kind_name(JosekiKind kind);

static inline bool joseki_kind_is_good(JosekiKind kind)
{
    return kind == JOSEKI_SOUND || kind == JOSEKI_PLAYABLE;
}

static inline uint32_t joseki_slot_check(uint64_t key)
{
    return (uint32_t)(key >> 32) | 1;
}

static inline bool joseki_probe_ends(const void *table, size_t index, uint64_t key)
{
    const JosekiGraph *graph = table;
    JosekiSlot slot = graph->slots[index];
    return !slot.check ||
           (slot.check == joseki_slot_check(key) && graph->nodes[slot.node].key == key);
}

/* Where the key is, or the free slot in which it would be. It needs only the slots and nodes. */
static inline size_t joseki_slot(const JosekiGraph *graph, uint64_t key)
{
    return probe_slot(graph, graph->slot_count, key, joseki_probe_ends);
}

/* NULL if there is none. */
static inline const JosekiNode *joseki_find(const JosekiGraph *graph, uint64_t key)
{
    JosekiSlot slot = graph->slots[joseki_slot(graph, key)];
    return slot.check ? &graph->nodes[slot.node] : NULL;
}

/* A position's hash is the sum of these for the mover's stones, less those for the opponent's, so
 * swapping the colours negates it. Its key is the lesser of its hash and its mirror image's. */
static inline uint64_t joseki_stone_hash(int x, int y)
{
    return zobrist(BLACK, point_at(x, y));
}

/* A frame lays a node's coordinates on a board. Its two low bits are the corner, and FRAME_MIRRORED
 * swaps x and y. */
typedef enum { TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, CORNERS } Corner;
typedef int Frame;

enum { FRAME_MIRRORED = 4 };

static inline Corner frame_corner(Frame frame)
{
    return (Corner)(frame & 3);
}

/* NO_POINT if it is off the board. */
static inline Point frame_point(Frame frame, BoardSize size, int x, int y)
{
    Offset at = frame & FRAME_MIRRORED ? (Offset){y, x} : (Offset){x, y};
    if (!size_holds(size, at.x, at.y))
        return NO_POINT;
    return point_at(frame & 1 ? size.width - 1 - at.x : at.x,
                    frame & 2 ? size.height - 1 - at.y : at.y);
}

static inline Offset frame_offset(Frame frame, BoardSize size, Point point)
{
    int x = frame & 1 ? size.width - 1 - point_x(point) : point_x(point);
    int y = frame & 2 ? size.height - 1 - point_y(point) : point_y(point);
    return frame & FRAME_MIRRORED ? (Offset){y, x} : (Offset){x, y};
}

/* A turn is a frame within a frame, so in a mirrored one its two flips change places. */
static inline Frame frame_turned(Frame frame, int turn)
{
    int swapped = (turn & FRAME_MIRRORED) | (turn & 1) << 1 | (turn & 2) >> 1;
    return frame ^ (frame & FRAME_MIRRORED ? swapped : turn);
}

/* Past two thirds of a side, a point belongs to another corner. */
static inline bool beyond_corner(BoardSize size, Offset from_corner)
{
    return 3 * from_corner.x >= 2 * size.width || 3 * from_corner.y >= 2 * size.height;
}

#endif
