/* The edits of a record that a player makes in an editor. Each keeps all that it is not about. */
#ifndef RUNTIME_RECORD_EDIT_H
#define RUNTIME_RECORD_EDIT_H

#include "runtime/record/position.h"

/* Nodes are numbered from 0 in the order of the file. NULL if there are not so many. */
RecordNode *record_node(const Record *record, size_t number);
size_t node_number(const Record *record, const RecordNode *node);

/* Sets a stone up, or clears the point with EMPTY. SGF keeps moves and set-up apart, so after a
 * move this begins a new node. Gives the node that was changed. */
RecordNode *record_set_stone(Record *record, RecordNode *node, Point point, Color color);
/* The same for whose turn it is. */
RecordNode *record_set_turn(Record *record, RecordNode *node, Color color);

/* Each replaces the point's mark and label. MARK_NONE clears them. */
void record_set_mark(Record *record, RecordNode *node, Point point, Mark mark);
void record_set_label(Record *record, RecordNode *node, Point point, const char *text);

/* Makes the line that leads to the node the main line. */
void node_promote(RecordNode *node);

/* Makes it the only line, and ends it at the node. */
void node_isolate(RecordNode *node);

/* Sets a property of the game, such as PB, in the root. An empty text removes it. */
void record_set_info(Record *record, const char *name, const char *text);
/* Where HA alone stands for the handicap, writes its stones into the root. */
void record_place_handicap(Record *record);

#endif
