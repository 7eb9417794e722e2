/* Joins lines of play into one graph, and writes it as a SEGMENT_JOSEKI.
 * When memory runs out that is noted in the diagnostics, and later calls do nothing. */
#ifndef COMPILER_JOSEKI_BUILDER_H
#define COMPILER_JOSEKI_BUILDER_H

#include "compiler/check/warnings.h"
#include "runtime/db/joseki_graph.h"
#include "runtime/record/record.h"

enum { LONGEST_JOSEKI = 1000 }; /* in moves */

/* Where a move stands in the sources: in a pattern file, or at a node of a record. */
typedef struct {
    Span span;
    const Record *record; /* it must outlive the builder's last call */
    const RecordNode *node;
} Origin;

/* How firmly a source gives a move's kind. */
typedef enum { KIND_UNSTATED, KIND_IMPLIED, KIND_STATED } KindCertainty;

typedef struct {
    JosekiNode node;
    Origin result_origin;
} DraftNode;

typedef struct {
    JosekiEdge edge;
    uint32_t from;
    KindCertainty verdict;
    Origin origin; /* of the verdict */
} DraftEdge;

/* Set the first three fields, and zero the rest. */
typedef struct {
    Diagnostics *diagnostics;
    unsigned silenced;   /* as in CompileOptions */
    TableWriter *writer; /* for texts and conditions */
    VECTOR(DraftNode) nodes;
    VECTOR(DraftEdge) edges;
    VECTOR(JosekiMark) marks;
    Map node_by_key, edge_by_move;
    JosekiHeader header;
} JosekiBuilder;

/* How far a line has come. Copy it to come back for a variation. */
typedef struct {
    uint32_t node;
    unsigned frames; /* a bit for each in which the board shows the node */
    Color to_move;
    bool is_wide;
} JosekiCursor;

typedef struct {
    JosekiMarkType type;
    Point point;
    uint32_t value;
} BoardMark;

/* What a source says of a move. Texts may be NULL. */
typedef struct {
    Origin origin;
    JosekiKind kind, otherwise;
    KindCertainty verdict;
    const char *title, *comment;
    uint32_t count;
    uint32_t condition;     /* an index into the writer's code */
    const BoardMark *marks; /* of the condition */
    size_t mark_count;
    uint8_t flags; /* JOSEKI_WHOLE_BOARD, JOSEKI_SPEAKS_FOR_O */
} MoveNotes;

/* Every line starts on an empty board, where the cursor may be given to either side. */
JosekiCursor builder_start(JosekiBuilder *builder, const Board *empty);
/* Plays the move and adds it, if it is legal. Either side may move. */
Legality builder_play(JosekiBuilder *builder, JosekiCursor *cursor, Board *board, Move move,
                      const MoveNotes *notes);
/* Follows stones that were added or removed. */
void builder_set_up(JosekiBuilder *builder, JosekiCursor *cursor, const Board *before,
                    const Board *after);

/* These describe the cursor's position. A position keeps the first labels that it is given. */
void builder_comment(JosekiBuilder *builder, JosekiCursor cursor, const char *text);
void builder_label(JosekiBuilder *builder, JosekiCursor cursor, BoardSize size,
                   const BoardMark *labels, size_t count);
void builder_settle(JosekiBuilder *builder, JosekiCursor cursor, float for_black, Origin origin);

/* A warning at the origin. One in a record is placed by the moves that lead to it. */
void builder_warn(JosekiBuilder *builder, WarningKind kind, Origin origin, const char *message);

/* Backs the values up, sorts the branches and adds the segment to `out`. */
bool builder_finish(JosekiBuilder *builder, Buffer *out);
void builder_free(JosekiBuilder *builder);

#endif
