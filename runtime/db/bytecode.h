/* Conditions as they are stored: an instruction, then each of its operands in turn.
 *
 *     libs(a) <= 4      LESS_EQUAL  WORD libs  LABEL a  NUMBER 4
 *
 * An instruction knows its length, so an operand that is not needed is stepped over unread.
 *
 * A part that the whole condition needs, and that asks about one point only, has a number in its
 * operator's `value`. Within a table, parts with the same number ask the same; 0 is no number. */
#ifndef RUNTIME_DB_BYTECODE_H
#define RUNTIME_DB_BYTECODE_H

#include "runtime/db/words.h"

/* These numbers are stored in files: add to them, and never reuse one. */
typedef enum {
    OP_NUMBER = 1, /* `value` */
    OP_TRUTH,      /* `value` is 0 or 1 */
    OP_SIDE,       /* `value` is a Side */
    OP_LABEL,      /* the points with the label `value` */
    OP_UNION,      /* of any number of sets */
    OP_WORD,       /* `value` is a WordId, and the operands are its arguments */
    OP_NOT,
    OP_AND, /* these two take any number of operands, cheapest first */
    OP_OR,
    OP_AFTER, /* any number of OP_MOVE, then what is asked after them */
    OP_MOVE,  /* the Side `value` plays at its operand, or passes if it has none */
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LESS,
    OP_LESS_EQUAL,
    OP_GREATER,
    OP_GREATER_EQUAL,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_DEEPLY, /* its operand, with the words in it read on a whole budget */
    OPCODE_LIMIT
} Opcode;

/* X and O. */
typedef enum { SIDE_OWN, SIDE_OTHER } Side;

typedef struct {
    uint8_t opcode;
    uint8_t type;    /* the ValueType of its result */
    uint16_t length; /* in instructions: itself and its operands */
    int32_t value;
    uint32_t text; /* its source, among the table's texts */
} Instruction;

enum { MOST_CONDITION_LENGTH = 4096, MOST_CONDITION_DEPTH = 100 };

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_OPERAND(operand, instruction)                                                     \
    for (const Instruction *operand = (instruction) + 1;                                           \
         operand < (instruction) + (instruction)->length; operand += operand->length)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool opcode_takes_number(Opcode opcode)
{
    return opcode >= OP_NOT && opcode != OP_MOVE;
}

/* The first label in an instruction's operands, or 0. */
static inline int instruction_label(const Instruction *code)
{
    for (const Instruction *at = code; at < code + code->length; at++)
        if (at->opcode == OP_LABEL)
            return at->value;
    return 0;
}

static inline bool instruction_reads_diagram(const Instruction *code)
{
    return code->opcode == OP_WORD && code->value == WORD_OUTSIDE_LIBS;
}

/* What an instruction has in `value` for its own meaning, which a shared part's number is not. */
static inline int instruction_value(const Instruction *code)
{
    return opcode_takes_number(code->opcode) ? 0 : code->value;
}

/* For OP_EQUAL to OP_DIVIDE. Division by zero gives INT64_MAX. */
static inline int64_t opcode_calculate(Opcode opcode, int64_t left, int64_t right)
{
    switch (opcode) {
    case OP_EQUAL:
        return left == right;
    case OP_NOT_EQUAL:
        return left != right;
    case OP_LESS:
        return left < right;
    case OP_LESS_EQUAL:
        return left <= right;
    case OP_GREATER:
        return left > right;
    case OP_GREATER_EQUAL:
        return left >= right;
    case OP_ADD:
        return left + right;
    case OP_SUBTRACT:
        return left - right;
    case OP_MULTIPLY:
        return left * right;
    default:
        return right ? left / right : INT64_MAX;
    }
}

/* Whether `code` begins with a well-formed, well-typed condition that lies within `count`
 * instructions and whose texts lie within `text_size`. */
bool bytecode_is_valid(const Instruction *code, size_t count, size_t text_size);

#endif
