/* A game record: a tree of nodes with SGF properties, whatever format it was read from.
 * When memory runs out while one is built, `failed` is set: check it once, at the end. */
#ifndef RUNTIME_RECORD_RECORD_H
#define RUNTIME_RECORD_RECORD_H

#include "runtime/base/arena.h"
#include "runtime/base/error.h"
#include "runtime/board/point_set.h"

enum { USUAL_BOARD_SIZE = 19 };

/* One value of a property: AB[aa][bb] is two of these. */
typedef struct Property {
    struct Property *next;
    const char *name;
    const char *value;    /* UTF-8, without SGF's escapes */
    const char *spelling; /* the value as the file escaped it, or NULL where that is the same */
    bool continues;       /* a further value of the property before it */
} Property;

/* The first child carries the main line. */
typedef struct RecordNode {
    struct RecordNode *parent, *child, *sibling;
    Property *properties; /* all but the move */
    Move move; /* colour EMPTY if there is none; a damaged record's point may be off the board */
} RecordNode;

typedef enum { FORMAT_SGF, FORMAT_GIB, FORMAT_NGF, FORMAT_UGF, FORMAT_DIAGRAM } RecordFormat;

typedef struct {
    const char *name; /* what messages call it */
    RecordFormat format;
    BoardSize size;
    RecordNode *root;
    Arena arena;
    bool failed;
} Record;

/* A record with a root node and no properties; sgf_write adds FF, GM, CA and SZ. */
Record *record_new(BoardSize size, const char *name);
void record_free(Record *record);

/* These accept a NULL node, which is what they give once memory has run out. */

/* Adds a last child; the move may be {EMPTY}. */
RecordNode *record_add_node(Record *record, RecordNode *parent, Move move);
/* The child with this move, which is added if there is none. */
RecordNode *record_play(Record *record, RecordNode *parent, Move move);
/* Adds one more value to a property. The texts are copied, and escaped when written. */
void record_add(Record *record, RecordNode *node, const char *name, const char *value);
/* Makes this the property's only value. */
void record_set(Record *record, RecordNode *node, const char *name, const char *format, ...)
    PRINTF_LIKE(4, 5);
void record_add_point(Record *record, RecordNode *node, const char *name, Point point);
void record_add_points(Record *record, RecordNode *node, const char *name, const PointSet *points);
void record_add_label(Record *record, RecordNode *node, Point point, const char *text);
/* Adds a line to the node's comment. */
void record_comment(Record *record, RecordNode *node, const char *format, ...) PRINTF_LIKE(3, 4);
void node_remove_property(RecordNode *node, const char *name);
/* Takes the node and all below it out of the tree. */
void node_detach(RecordNode *node);

/* The property's first value, or NULL. */
const char *node_text(const RecordNode *node, const char *name);
/* The points of a property such as AB, rectangles included. False if a value named no point of
 * the board; the others are still given. */
bool node_points(const RecordNode *node, const char *name, BoardSize size, PointSet *points);
/* The child with this move, or NULL. */
RecordNode *node_child(const RecordNode *node, Move move);
/* The next node below `top` in the order of the file, or NULL: walks a tree without recursion. */
RecordNode *node_following(const RecordNode *node, const RecordNode *top);

/* SGF's two letters for a point; none for PASS. */
typedef struct {
    char text[3];
} SgfPoint;

static inline SgfPoint sgf_point(Point point)
{
    if (point == PASS || point == NO_POINT)
        return (SgfPoint){""};
    return (SgfPoint){{(char)('a' + point_x(point)), (char)('a' + point_y(point))}};
}

/* Reads two letters, ignoring blanks, and moves `*text` past them. NO_POINT if they are not a point
 * of the largest board. */
Point sgf_point_parse(const char **text);

#endif
