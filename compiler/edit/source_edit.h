/* Changes to the source of a pattern file that leave all its other text as it was. */
#ifndef COMPILER_EDIT_SOURCE_EDIT_H
#define COMPILER_EDIT_SOURCE_EDIT_H

#include "compiler/edit/cutting.h"
#include "dsl/parser.h"

/* Replaces the bytes from `start` to `end` by `text`. */
typedef struct {
    size_t start, end;
    Buffer text;
    size_t line; /* of the pattern, in the new source */
} SourceEdit;

/* The whole new source. It frees the edit's text. */
Buffer source_edit_apply(const Source *source, SourceEdit *edit);

/* An edit at the end, after a blank line, for the caller to add a statement to. */
SourceEdit edit_append(const Source *source);
/* Adds a copy of another source's pattern, with the comment above it. */
SourceEdit edit_add_copy(const Source *source, const PatternSyntax *pattern);
/* Adds a pattern that is cut from the board, at the end. */
SourceEdit edit_add_pattern(const Source *source, const Board *board, const Cutting *cutting);
/* Adds an example to a pattern. `tokens` are those of its source, which has no errors. */
SourceEdit edit_add_example(const PatternSyntax *pattern, const SeenTokens *tokens,
                            const Board *board, const Cutting *cutting, bool is_counterexample);
SourceEdit edit_remove_example(const PatternSyntax *pattern, const ExampleSyntax *example);
/* Adds a line `where CONDITION` to a pattern that has a diagram. */
SourceEdit edit_add_condition(const PatternSyntax *pattern, const SeenTokens *tokens,
                              const char *condition);
/* Changes one cell of a diagram, which may be NULL. A tool is the sign of a cell, `*` for the move,
 * or `a` to put a label on or take it off. Gives NULL, or else why it cannot be done. */
const char *edit_cell(const PatternSyntax *pattern, const DiagramSyntax *diagram, Offset at,
                      const char *tool, SourceEdit *edit);

/* The lines of comment straight above the line on which a span begins. It may be empty. */
Span comment_above(Span span);

#endif
