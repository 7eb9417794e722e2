/* Writes the moves that were played in a corner of a record as a `joseki` statement. */
#ifndef COMPILER_EDIT_JOSEKI_TEXT_H
#define COMPILER_EDIT_JOSEKI_TEXT_H

#include "runtime/base/buffer.h"
#include "runtime/db/joseki_graph.h"
#include "runtime/record/record.h"

typedef struct {
    const char *name;
    const char *title, *result; /* each is left out if it is empty */
    JosekiKind kind;            /* of the last move */
} JosekiHeading;

/* The corner is that of the last stone played up to `last`. Moves elsewhere become tenuki, and the
 * moves' comments are kept. Gives NULL, or else why it cannot be done. */
const char *joseki_write(const Record *record, const RecordNode *last, const JosekiHeading *heading,
                         Buffer *out);

#endif
