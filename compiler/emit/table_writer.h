/* Lays out the tables that runtime/db/patterns.h reads. Equal texts, lists and code are kept once.
 * When memory runs out, or a part outgrows its offsets, table_writer_finish says so. */
#ifndef COMPILER_EMIT_TABLE_WRITER_H
#define COMPILER_EMIT_TABLE_WRITER_H

#include "runtime/base/buffer.h"
#include "runtime/base/map.h"
#include "runtime/db/patterns.h"

typedef struct {
    Buffer parts[PART_COUNT];
    Buffer disabled_diagrams; /* which go after the others */
    Map known;                /* the offsets of what may be shared, by hash */
    Map shared_parts;         /* of conditions: their numbers, by hash */
} TableWriter;

void table_writer_begin(TableWriter *writer);
void table_writer_free(TableWriter *writer);

Text table_add_text(TableWriter *writer, const char *text);
/* `items` are four bytes each. */
List table_add_list(TableWriter *writer, const Buffer *items);
uint32_t table_add_code(TableWriter *writer, const Instruction *code);
uint32_t table_add_example(TableWriter *writer, Example example);
/* A pattern's diagrams come before the pattern, and fill in its `first_diagram` and count. */
void table_add_diagram(TableWriter *writer, Pattern *pattern, const Picture *picture);
void table_add_pattern(TableWriter *writer, const Pattern *pattern);

/* Adds the segment to `out`, which must be empty, opens `table` on it, and frees the writer. */
bool table_writer_finish(TableWriter *writer, Buffer *out, PatternTable *table);

#endif
