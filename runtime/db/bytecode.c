#include "runtime/db/bytecode.h"

#include <string.h>

static int operand_count(const Instruction *code)
{
    int count = 0;
    FOR_EACH_OPERAND (operand, code)
        count++;
    return count;
}

/* A `count` below 0 allows any number of operands. */
static bool has_shape(const Instruction *code, ValueType result, int count, ValueType operands)
{
    FOR_EACH_OPERAND (operand, code)
        if (operand->type != operands || operand->opcode == OP_MOVE)
            return false;
    return code->type == result && (count < 0 || operand_count(code) == count);
}

static bool word_is_typed(const Instruction *code)
{
    const Word *word = word_by_id((unsigned)code->value);
    if (!word || code->type != word->result || operand_count(code) != (int)strlen(word->arguments))
        return false;
    int index = 0;
    FOR_EACH_OPERAND (operand, code)
        if (operand->type != word_argument_type(word, index++) || operand->opcode == OP_MOVE)
            return false;
    return true;
}

static bool after_is_typed(const Instruction *code)
{
    FOR_EACH_OPERAND (operand, code)
        if (operand->opcode != OP_MOVE)
            return operand + operand->length == code + code->length && operand->type == code->type;
    return false;
}

static bool is_typed(const Instruction *code)
{
    switch (code->opcode) {
    case OP_NUMBER:
        return has_shape(code, TYPE_NUMBER, 0, TYPE_NUMBER);
    case OP_TRUTH:
        return has_shape(code, TYPE_TRUTH, 0, TYPE_TRUTH);
    case OP_SIDE:
        return has_shape(code, TYPE_SIDE, 0, TYPE_SIDE);
    case OP_LABEL:
        return has_shape(code, TYPE_POINTS, 0, TYPE_POINTS) && code->value > 0 &&
               code->value <= UINT8_MAX;
    case OP_UNION:
        return has_shape(code, TYPE_POINTS, -1, TYPE_POINTS);
    case OP_WORD:
        return word_is_typed(code);
    case OP_NOT:
    case OP_DEEPLY:
        return has_shape(code, TYPE_TRUTH, 1, TYPE_TRUTH);
    case OP_AND:
    case OP_OR:
        return has_shape(code, TYPE_TRUTH, -1, TYPE_TRUTH);
    case OP_AFTER:
        return after_is_typed(code);
    case OP_MOVE:
        return has_shape(code, TYPE_TRUTH, code->length > 1, TYPE_POINTS);
    default:
        return code->opcode >= OP_EQUAL && code->opcode <= OP_DIVIDE &&
               has_shape(code, code->opcode >= OP_ADD ? TYPE_NUMBER : TYPE_TRUTH, 2, TYPE_NUMBER);
    }
}

static bool is_valid(const Instruction *code, size_t count, size_t text_size, int depth)
{
    if (!code->length || code->length > count || code->text >= text_size ||
        depth > MOST_CONDITION_DEPTH)
        return false;
    FOR_EACH_OPERAND (operand, code)
        if (!is_valid(operand, (size_t)(code + code->length - operand), text_size, depth + 1))
            return false;
    return is_typed(code);
}

bool bytecode_is_valid(const Instruction *code, size_t count, size_t text_size)
{
    return count && is_valid(code, MIN(count, (size_t)MOST_CONDITION_LENGTH), text_size, 0) &&
           code->type == TYPE_TRUTH && code->opcode != OP_MOVE;
}
