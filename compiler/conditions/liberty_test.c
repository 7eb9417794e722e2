#include "compiler/conditions/liberty_test.h"

static bool asks_of_label(const Instruction *code, WordId word, int label)
{
    return code->opcode == OP_WORD && code->value == (int32_t)word && code[1].opcode == OP_LABEL &&
           code[1].value == label;
}

/* Whether the code must give `truth` when the label's block has so many liberties. */
static bool is_forced(const Instruction *code, bool truth, int label, int liberties)
{
    if (code->opcode == OP_NOT)
        return is_forced(code + 1, !truth, label, liberties);
    if (code->opcode == OP_AND || code->opcode == OP_OR) {
        bool one_decides = truth == (code->opcode == OP_OR);
        FOR_EACH_OPERAND (operand, code)
            if (is_forced(operand, truth, label, liberties) == one_decides)
                return one_decides;
        return !one_decides;
    }
    if (asks_of_label(code, WORD_ATARI, label))
        return (liberties == 1) == truth;
    if (code->opcode < OP_EQUAL || code->opcode > OP_GREATER_EQUAL ||
        !asks_of_label(code + 1, WORD_LIBS, label))
        return false;
    const Instruction *limit = code + 1 + code[1].length;
    return limit->opcode == OP_NUMBER &&
           (liberties < MANY_LIBERTIES || limit->value < MANY_LIBERTIES) &&
           opcode_calculate(code->opcode, liberties, limit->value) == truth;
}

static bool is_only_cell(const Picture *picture, int label)
{
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        count += picture->cells[i].label == label;
    return count == 1;
}

LibertyTest liberty_test_of(const Instruction *condition, const Picture *picture)
{
    LibertyTest best = {0};
    for (int i = 0; i < picture->width * picture->height; i++) {
        int label = picture->cells[i].label;
        if (!label || !is_only_cell(picture, label))
            continue;
        unsigned refused = 0;
        for (int liberties = 0; liberties <= MANY_LIBERTIES; liberties++)
            refused |= (unsigned)is_forced(condition, false, label, liberties) << liberties;
        if (__builtin_popcount(refused) > __builtin_popcount(best.refused))
            best = (LibertyTest){(uint8_t)(i % picture->width), (uint8_t)(i / picture->width),
                                 (uint8_t)refused};
    }
    return best;
}
