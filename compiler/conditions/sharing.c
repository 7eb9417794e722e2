#include "compiler/conditions/sharing.h"

#include "runtime/base/random.h"

/* Whether the code's answer follows from the point of at most one label. */
static bool asks_of_one_point(const Instruction *code)
{
    int label = instruction_label(code);
    for (const Instruction *at = code; at < code + code->length; at++)
        if (at->opcode == OP_LABEL ? at->value != label : instruction_reads_diagram(at))
            return false;
    return true;
}

/* The same whatever the label's letter. */
static uint64_t question_hash(const Instruction *code)
{
    uint64_t hash = 0;
    for (const Instruction *at = code; at < code + code->length; at++) {
        uint32_t value = at->opcode == OP_LABEL ? 0 : (uint32_t)at->value;
        hash = scramble(hash + ((uint64_t)value << 32 | (uint64_t)at->opcode << 16 | at->length));
    }
    return hash;
}

void number_shared_parts(Map *numbers, Instruction *condition)
{
    if (opcode_takes_number(condition->opcode) && asks_of_one_point(condition)) {
        const uint32_t *number =
            map_put(numbers, question_hash(condition), (uint32_t)numbers->count + 1);
        condition->value = number ? (int32_t)*number : 0;
    }
    for (int at = 1; condition->opcode == OP_AND && at < condition->length;
         at += condition[at].length)
        number_shared_parts(numbers, condition + at);
}
