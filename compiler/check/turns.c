#include "compiler/check/turns.h"

enum { NO_SIDE = -1 };

/* What is known at some depth of `after`. */
typedef struct {
    int8_t owners[UINT8_MAX + 1]; /* by label: a Side, or NO_SIDE */
    int last;                     /* who moved last, or NO_SIDE */
} Turns;

static int owner_of(const Instruction *points, const Turns *turns)
{
    if (points->opcode == OP_LABEL)
        return turns->owners[(uint8_t)points->value];
    bool same_stones =
        points->opcode == OP_WORD &&
        (points->value == WORD_BLOCK || points->value == WORD_GROUP || points->value == WORD_CHAIN);
    return same_stones || (points->opcode == OP_UNION && points->length > 1)
               ? owner_of(points + 1, turns)
               : NO_SIDE;
}

/* Who moves first in the word's reading. */
static int starter_of(const Instruction *word, const Turns *turns)
{
    int owner = word->length > 1 ? owner_of(word + 1, turns) : NO_SIDE;
    switch (word->value) {
    case WORD_LADDERED:
    case WORD_ESCAPE:
    case WORD_DOOMED:
    case WORD_ESCAPE_BY_KO:
    case WORD_CONNECT:
    case WORD_SEPARATED:
    case WORD_LIVE:
    case WORD_LIVE_BY_KO:
    case WORD_DEAD:
    case WORD_WINS_RACE:
        return owner;
    case WORD_LADDER:
    case WORD_CAPTURE:
    case WORD_CAPTURE_BY_KO:
    case WORD_CUT:
    case WORD_CONNECTED:
    case WORD_KILL:
    case WORD_KILL_BY_KO:
    case WORD_ALIVE:
    case WORD_HOLDS_RACE:
        return owner == NO_SIDE ? NO_SIDE : !owner;
    case WORD_KEY_TO_CAPTURE:
    case WORD_KEY_TO_LINK:
    case WORD_KEY_TO_LIFE:
    case WORD_KEY_TO_KO:
        return SIDE_OWN;
    case WORD_SAFE: /* of a stone that is there already, it asks what `capture` does */
        return owner == NO_SIDE ? word[1 + word[1].length].value : !owner;
    default:
        return NO_SIDE;
    }
}

static RepeatedTurn walk(const Instruction *code, Turns turns)
{
    if (code->opcode == OP_WORD && turns.last != NO_SIDE && starter_of(code, &turns) == turns.last)
        return (RepeatedTurn){code, (Side)turns.last};
    FOR_EACH_OPERAND (operand, code) {
        if (operand->opcode != OP_MOVE) {
            RepeatedTurn found = walk(operand, turns);
            if (found.second)
                return found;
            continue;
        }
        bool passes = operand->length == 1;
        if (!passes && operand->value == turns.last)
            return (RepeatedTurn){code, (Side)turns.last};
        turns.last = passes ? NO_SIDE : operand->value;
        if (!passes && operand[1].opcode == OP_LABEL)
            turns.owners[(uint8_t)operand[1].value] = (int8_t)operand->value;
    }
    return (RepeatedTurn){0};
}

RepeatedTurn find_repeated_turn(const PatternTable *table, uint32_t diagram)
{
    const Pattern *pattern = &table->patterns[table->diagrams[diagram].pattern];
    if (!pattern->condition)
        return (RepeatedTurn){0};
    Turns turns = {.last = NO_SIDE};
    for (size_t label = 0; label < COUNT_OF(turns.owners); label++)
        turns.owners[label] = NO_SIDE;
    Picture picture = diagram_picture(table, diagram);
    for (int i = 0; i < picture.width * picture.height; i++) {
        unsigned stones = picture.cells[i].accepts & (ACCEPT_OWN | ACCEPT_OTHER);
        if (stones == ACCEPT_OWN || stones == ACCEPT_OTHER)
            turns.owners[picture.cells[i].label] = stones == ACCEPT_OWN ? SIDE_OWN : SIDE_OTHER;
    }
    return walk(&table->code[pattern->condition], turns);
}
