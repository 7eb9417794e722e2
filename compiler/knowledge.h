/* Checks what a pattern knows, its `play`, `avoid` or `fact`, and writes it into the pattern. */
#ifndef COMPILER_KNOWLEDGE_H
#define COMPILER_KNOWLEDGE_H

#include "compiler/emit/table_writer.h"
#include "compiler/labels.h"

/* Decides which label is played, and whether the pattern has a move. It comes before all else
 * that resolves labels. `knowledge` may be NULL. */
void knowledge_find_move(const KnowledgeSyntax *knowledge, Labels *labels, Pattern *pattern);
void knowledge_compile(const KnowledgeSyntax *knowledge, Labels *labels, TableWriter *writer,
                       Pattern *pattern);

#endif
