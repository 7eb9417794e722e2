#include "compiler/check/impossible.h"

#include <limits.h>

/* The values that something may have. A truth lies within 0 and 1. */
typedef struct {
    int64_t least, most;
} Range;

static const Range ANY_NUMBER = {INT_MIN, INT_MAX};
static const Range ANY_COUNT = {0, MAX_BOARD_AREA};
static const Range ANY_TRUTH = {0, 1};

/* What is sure of the block that holds a drawn stone. */
typedef struct {
    Range liberties, stones;
} DrawnBlock;

unsigned picture_accepts(const Picture *picture, int x, int y)
{
    unsigned beyond = (y < 0 ? EDGE_TOP : 0U) | (x < 0 ? EDGE_LEFT : 0U) |
                      (x >= picture->width ? EDGE_RIGHT : 0U) |
                      (y >= picture->height ? EDGE_BOTTOM : 0U);
    return !beyond                   ? picture_cell(picture, x, y).accepts
           : beyond & picture->edges ? ACCEPT_OFF
                                     : ACCEPT_ANYTHING;
}

static bool is_sure_stone(unsigned accepts)
{
    return accepts == ACCEPT_OWN || accepts == ACCEPT_OTHER;
}

/* Adds its stones, as point_at(column, row), to `visited`. */
static DrawnBlock drawn_block(const Picture *picture, Point first, PointSet *visited)
{
    unsigned color = picture_accepts(picture, point_x(first), point_y(first));
    DrawnBlock block = {{0, 0}, {0, 0}};
    PointSet counted = {0};
    Point waiting[MAX_BOARD_AREA] = {first};
    bool may_grow = false;
    set_add(visited, first);
    for (int count = 1; count; block.stones.least++) {
        Point stone = waiting[--count];
        FOR_EACH_NEIGHBOUR (next, stone) {
            unsigned accepts = picture_accepts(picture, point_x(next), point_y(next));
            if (accepts == color && !set_has(visited, next)) {
                set_add(visited, next);
                waiting[count++] = next;
            } else if (accepts != color && !set_has(&counted, next)) {
                set_add(&counted, next);
                block.liberties.least += accepts == ACCEPT_EMPTY;
                block.liberties.most += accepts & ACCEPT_EMPTY;
                may_grow |= accepts & color;
            }
        }
    }
    block.stones.most = may_grow ? MAX_BOARD_AREA : block.stones.least;
    block.liberties.most = may_grow ? MAX_BOARD_AREA : block.liberties.most;
    return block;
}

static bool has_block_without_liberty(const Picture *picture)
{
    PointSet visited = {0};
    FOR_EACH_POINT (point, ((BoardSize){picture->width, picture->height}))
        if (is_sure_stone(picture_accepts(picture, point_x(point), point_y(point))) &&
            !set_has(&visited, point) && !drawn_block(picture, point, &visited).liberties.most)
            return true;
    return false;
}

/* `picture` is NULL after a hypothetical move, when it no longer shows the board. */
static DrawnBlock block_at_label(const Picture *picture, const Instruction *argument)
{
    int count = 0;
    Point point = NO_POINT;
    for (int i = 0; picture && argument->opcode == OP_LABEL && i < picture->width * picture->height;
         i++) {
        if (picture->cells[i].label == argument->value) {
            point = point_at(i % picture->width, i / picture->width);
            count++;
        }
    }
    unsigned accepts = count == 1 ? picture_accepts(picture, point_x(point), point_y(point)) : 0;
    return accepts == ACCEPT_EMPTY  ? (DrawnBlock){{0, 0}, {0, 0}}
           : is_sure_stone(accepts) ? drawn_block(picture, point, &(PointSet){0})
                                    : (DrawnBlock){ANY_COUNT, ANY_COUNT};
}

/* The values that make `value OPCODE limit` true, for an opcode other than OP_NOT_EQUAL. */
static Range satisfying(Opcode opcode, Range limit)
{
    Range range = opcode == OP_EQUAL ? limit : ANY_NUMBER;
    if (opcode == OP_LESS || opcode == OP_LESS_EQUAL)
        range.most = limit.most - (opcode == OP_LESS);
    if (opcode == OP_GREATER || opcode == OP_GREATER_EQUAL)
        range.least = limit.least + (opcode == OP_GREATER);
    return range;
}

static bool ranges_meet(Range a, Range b)
{
    return MAX(a.least, b.least) <= MIN(a.most, b.most);
}

static Range compare(Opcode opcode, Range left, Range right)
{
    static const Opcode OPPOSITES[] = {[OP_LESS] = OP_GREATER_EQUAL,
                                       [OP_LESS_EQUAL] = OP_GREATER,
                                       [OP_GREATER] = OP_LESS_EQUAL,
                                       [OP_GREATER_EQUAL] = OP_LESS};
    bool may_differ = MIN(left.least, right.least) != MAX(left.most, right.most);
    if (opcode == OP_EQUAL)
        return (Range){!may_differ, ranges_meet(left, right)};
    if (opcode == OP_NOT_EQUAL)
        return (Range){!ranges_meet(left, right), may_differ};
    return (Range){!ranges_meet(left, satisfying(OPPOSITES[opcode], right)),
                   ranges_meet(left, satisfying(opcode, right))};
}

static Range word_range(const Picture *picture, const Instruction *code)
{
    switch (code->value) {
    case WORD_LIBS:
        return block_at_label(picture, code + 1).liberties;
    case WORD_SIZE:
        return block_at_label(picture, code + 1).stones;
    case WORD_ATARI:
        return compare(OP_EQUAL, block_at_label(picture, code + 1).liberties, (Range){1, 1});
    default:
        return code->type == TYPE_TRUTH ? ANY_TRUTH : ANY_NUMBER;
    }
}

static bool is_same_code(const Instruction *a, const Instruction *b)
{
    for (int i = 0; i < a->length; i++)
        if (a[i].opcode != b[i].opcode || instruction_value(&a[i]) != instruction_value(&b[i]) ||
            a[i].length != b[i].length)
            return false;
    return true;
}

static const Instruction *second_operand(const Instruction *code)
{
    return code + 1 + code[1].length;
}

/* `libs(a) < 2` and the like. */
static bool is_bound(const Instruction *code)
{
    return code->opcode >= OP_EQUAL && code->opcode <= OP_GREATER_EQUAL &&
           second_operand(code)->opcode == OP_NUMBER;
}

static Range bound_range(const Instruction *code)
{
    int limit = second_operand(code)->value;
    return satisfying(code->opcode, (Range){limit, limit});
}

static bool has_opposed_parts(const Instruction *conjunction)
{
    FOR_EACH_OPERAND (a, conjunction)
        FOR_EACH_OPERAND (b, conjunction)
            if ((b->opcode == OP_NOT && is_same_code(a, b + 1)) ||
                (is_bound(a) && is_bound(b) && is_same_code(a + 1, b + 1) &&
                 !ranges_meet(bound_range(a), bound_range(b))))
                return true;
    return false;
}

static Range range_of(const Picture *picture, const Instruction *code);

static Range junction_range(const Picture *picture, const Instruction *code)
{
    bool is_and = code->opcode == OP_AND;
    Range whole = {is_and, is_and && !has_opposed_parts(code)};
    FOR_EACH_OPERAND (operand, code) {
        Range part = range_of(picture, operand);
        whole = is_and ? (Range){whole.least && part.least, whole.most && part.most}
                       : (Range){whole.least || part.least, whole.most || part.most};
    }
    return whole;
}

static Range range_of(const Picture *picture, const Instruction *code)
{
    const Instruction *asked = code + 1;
    switch (code->opcode) {
    case OP_NUMBER:
    case OP_TRUTH:
        return (Range){code->value, code->value};
    case OP_WORD:
        return word_range(picture, code);
    case OP_DEEPLY:
        return range_of(picture, asked);
    case OP_NOT: {
        Range part = range_of(picture, asked);
        return (Range){!part.most, !part.least};
    }
    case OP_AND:
    case OP_OR:
        return junction_range(picture, code);
    case OP_AFTER:
        while (asked->opcode == OP_MOVE)
            asked += asked->length;
        return code->type == TYPE_TRUTH ? (Range){0, range_of(NULL, asked).most} : ANY_NUMBER;
    default:
        return code->type == TYPE_TRUTH ? compare(code->opcode, range_of(picture, asked),
                                                  range_of(picture, second_operand(code)))
                                        : ANY_NUMBER;
    }
}

const char *why_impossible(const PatternTable *table, uint32_t diagram)
{
    Picture picture = diagram_picture(table, diagram);
    uint32_t condition = diagram_pattern(table, diagram)->condition;
    if ((picture.width < MIN_BOARD_SIZE && picture.edges & EDGE_LEFT &&
         picture.edges & EDGE_RIGHT) ||
        (picture.height < MIN_BOARD_SIZE && picture.edges & EDGE_TOP &&
         picture.edges & EDGE_BOTTOM))
        return "no board is as narrow as its edges say";
    if (has_block_without_liberty(&picture))
        return "one of its blocks has no liberty, so it would have been captured";
    if (condition && !range_of(&picture, table->code + condition).most)
        return "with the stones as drawn, its condition is always false";
    return NULL;
}
