/* Finding the part of a traced condition that decided it. */
#include "runtime/match/condition.h"

/* The one part that gave a step its value, or NULL if it takes all of them or none. */
static const TraceStep *deciding_part(const TraceStep *step, const TraceStep *end)
{
    Opcode opcode = step->code->opcode;
    bool passed_on = opcode == OP_AFTER && step->legality == MOVE_LEGAL;
    if (opcode == OP_AND || opcode == OP_OR)
        passed_on = !step->value.known || step->value.number == (opcode == OP_OR);
    for (const TraceStep *part = step + 1; passed_on && part < end && part->depth > step->depth;
         part++)
        if (part->depth == step->depth + 1 && part->code->type == TYPE_TRUTH &&
            part->value.known == step->value.known &&
            (!part->value.known || part->value.number == step->value.number))
            return part;
    return NULL;
}

const TraceStep *trace_deciding_step(const ConditionTrace *trace)
{
    const TraceStep *step = trace->count ? trace->items : NULL;
    for (const TraceStep *part = step; part; part = deciding_part(step, VECTOR_END(trace)))
        step = part;
    return step;
}
