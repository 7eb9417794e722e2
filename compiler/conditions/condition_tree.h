/* A condition with its names resolved and its types checked, ready to be written as bytecode. */
#ifndef COMPILER_CONDITIONS_CONDITION_TREE_H
#define COMPILER_CONDITIONS_CONDITION_TREE_H

#include "compiler/build.h"
#include "compiler/labels.h"

typedef struct Term {
    struct Term *next;
    LIST_OF(struct Term) operands;
    Opcode opcode;
    ValueType type;
    bool vague; /* an error, or a parameter with no argument: it passes for any type */
    int value;
    int64_t cost;
    Span span;
} Term;

typedef struct {
    Build *build;
    const SegmentBuild *segment;
    const SegmentRules *rules;
    Labels *labels; /* NULL while a named condition is checked by itself */
    Span whole;     /* where a limit that is passed gets reported */
    Arena arena;
    int steps, depth;
    Layer layer;
    bool failed;
    Term spare; /* stands in when a term cannot be made */
} TermMaker;

/* The conjunction of the conditions. It is of use only if the maker has not `failed`. */
Term *terms_of_conditions(TermMaker *maker, Exprs conditions);
void check_named_condition(TermMaker *maker, const ConditionSyntax *condition);

/* NULL if there is none. */
const ConditionSyntax *named_condition(const Build *build, const char *name);

#endif
