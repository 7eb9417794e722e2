#include "runtime/match/condition.h"

#include <limits.h>

#include "runtime/board/recount.h"
#include "runtime/match/depends.h"
#include "runtime/match/facts.h"

typedef struct {
    const ConditionContext *context;
    const char *texts;
    const Picture *picture;
    Placement placement;
    int hypothetical; /* moves that `after` has on the board */
    int depth;
    PointSet depends; /* of all that has been asked */
    bool deep;        /* inside `deeply` */
    bool in_problem;
    Truth useful;        /* as in WordCall */
    bool fails_anywhere; /* likewise, of the last word */
    SharedAnswers *shared;
    uint64_t refusal; /* as in Grounds */
} Machine;

/* What an instruction tells the trace besides its value. */
typedef struct {
    TracedLine *line; /* NULL unless traced */
    Legality legality;
} TraceNotes;

/* An instruction that gives points puts them in `out`. */
static WordValue evaluate(Machine *machine, const Instruction *code, WordArgument *out);

static Color side_color(const Machine *machine, int side)
{
    return side == SIDE_OWN ? machine->placement.color : opponent(machine->placement.color);
}

/* The next point with the label, from the picture's cell `*cell` on; NO_POINT after the last. */
static inline Point next_labelled(const Machine *machine, int label, int *cell)
{
    const Picture *picture = machine->picture;
    Point point = NO_POINT;
    for (int count = picture->width * picture->height; !point && *cell < count; ++*cell)
        if (picture->cells[*cell].label == label)
            point = placement_point(machine->placement, machine->context->board->size,
                                    *cell % picture->width, *cell / picture->width);
    return point;
}

static void find_label(const Machine *machine, int label, WordArgument *out)
{
    *out = (WordArgument){0};
    int cell = 0;
    for (Point point; (point = next_labelled(machine, label, &cell)); out->count++)
        set_add(&out->points, out->point = point);
}

static void count_points(WordArgument *argument)
{
    argument->point = set_next(&argument->points, NO_POINT);
    argument->count = set_count(&argument->points);
}

static WordValue unite(Machine *machine, const Instruction *code, WordArgument *out)
{
    *out = (WordArgument){0};
    FOR_EACH_OPERAND (operand, code) {
        WordArgument part;
        if (!evaluate(machine, operand, &part).known)
            return WORD_UNKNOWN;
        set_unite(&out->points, &part.points);
    }
    count_points(out);
    return word_value(out->count);
}

static WordValue ask(Machine *machine, WordCall *call)
{
    const Word *word = word_by_id(call->word);
    const Predicates *predicates = machine->context->predicates;
    if (word->layer == LAYER_BOARD) {
        depend_on_fact(&machine->depends, call);
        call->depends = &machine->depends;
        return board_fact(call);
    }
    if (!predicates || !predicates->words[word->id].answer)
        return WORD_UNKNOWN;
    for (int i = 0; word->arguments[i]; i++)
        if (word_argument_type(word, i) == TYPE_POINTS && !call->arguments[i].count)
            return WORD_UNKNOWN;
    PointSet reported = {0};
    call->depends = &reported;
    WordValue value = predicates->words[word->id].answer(predicates->words[word->id].context, call);
    call->depends = NULL;
    if (set_is_empty(&reported))
        depend_on_everything(&reported);
    set_unite(&machine->depends, &reported);
    return value;
}

static WordValue call_word(Machine *machine, const Instruction *code, WordArgument *out,
                           TraceNotes *notes)
{
    WordArgument arguments[MOST_WORD_ARGUMENTS];
    WordArgument *argument = arguments;
    FOR_EACH_OPERAND (operand, code) {
        WordValue value = evaluate(machine, operand, argument);
        if (!value.known)
            return WORD_UNKNOWN;
        argument->number = value.number;
        argument->color = side_color(machine, value.number);
        argument++;
    }
    if (code->type == TYPE_POINTS)
        *out = (WordArgument){0};
    WordCall call = {
        .word = (WordId)code->value,
        .board = machine->context->board,
        .color = machine->placement.color,
        .hypothetical = machine->hypothetical,
        .arguments = arguments,
        .result = &out->points,
        .line = notes->line,
        .deep = machine->deep,
        .in_problem = machine->in_problem,
        .useful = machine->useful,
        .fails_anywhere = &machine->fails_anywhere,
        .picture = machine->picture,
        .placement = machine->placement,
    };
    WordValue value = ask(machine, &call);
    if (code->type == TYPE_POINTS) {
        count_points(out);
        value.number = out->count;
    } else if (code->type == TYPE_TRUTH) {
        value.number = value.number != 0;
    }
    return value;
}

/* `decisive` is the value of a part that settles the whole: false for `and`, true for `or`.
 * The whole then depends on that part alone. */
static WordValue combine(Machine *machine, const Instruction *code, bool decisive,
                         WordArgument *scratch)
{
    WordValue whole = word_value(!decisive);
    PointSet outside = machine->depends;
    PointSet all = outside;
    FOR_EACH_OPERAND (operand, code) {
        machine->depends = outside;
        WordValue part = evaluate(machine, operand, scratch);
        if (!part.known)
            whole = WORD_UNKNOWN;
        else if (part.number == decisive)
            return part;
        set_unite(&all, &machine->depends);
    }
    machine->depends = all;
    return whole;
}

/* True if the move is now on the board. */
static WordValue play(Machine *machine, const Instruction *code, TraceNotes *notes)
{
    WordArgument at = {.point = PASS, .count = 1};
    if (code->length > 1 && (!evaluate(machine, code + 1, &at).known || at.count > 1))
        return WORD_UNKNOWN;
    Move move = {side_color(machine, code->value), at.point};
    if (at.count)
        depend_on_move(&machine->depends, machine->context->board, move.point);
    notes->legality =
        at.count ? board_play(machine->context->board, move.color, move.point) : MOVE_OFF_BOARD;
    if (notes->line && at.count)
        traced_line_add(notes->line, move);
    return notes->legality == MOVE_NO_MEMORY ? WORD_UNKNOWN
                                             : word_value(notes->legality == MOVE_LEGAL);
}

static WordValue suppose(Machine *machine, const Instruction *code, WordArgument *out,
                         TraceNotes *notes)
{
    int before = machine->hypothetical;
    WordValue value = WORD_UNKNOWN;
    FOR_EACH_OPERAND (operand, code) {
        if (operand->opcode != OP_MOVE) {
            value = evaluate(machine, operand, out);
            break;
        }
        value = play(machine, operand, notes);
        if (!value.number) {
            value.known &= code->type == TYPE_TRUTH;
            break;
        }
        machine->hypothetical++;
    }
    for (; machine->hypothetical > before; machine->hypothetical--)
        board_undo(machine->context->board);
    return value;
}

static WordValue arithmetic(Machine *machine, const Instruction *code, WordArgument *scratch)
{
    WordValue left = evaluate(machine, code + 1, scratch);
    WordValue right = left.known ? evaluate(machine, code + 1 + code[1].length, scratch) : left;
    int64_t result = opcode_calculate(code->opcode, left.number, right.number);
    return right.known && result >= INT_MIN && result <= INT_MAX ? word_value((int)result)
                                                                 : WORD_UNKNOWN;
}

static WordValue execute(Machine *machine, const Instruction *code, WordArgument *out,
                         TraceNotes *notes)
{
    switch (code->opcode) {
    case OP_UNION:
        return unite(machine, code, out);
    case OP_WORD:
        return call_word(machine, code, out, notes);
    case OP_DEEPLY: {
        bool was_deep = machine->deep;
        machine->deep = true;
        WordValue value = evaluate(machine, code + 1, out);
        machine->deep = was_deep;
        return value;
    }
    case OP_NOT: {
        Truth useful = machine->useful;
        machine->useful = useful == TRUTH_UNKNOWN ? useful : (Truth)(useful == TRUTH_FALSE);
        WordValue value = evaluate(machine, code + 1, out);
        machine->useful = useful;
        return value.known ? word_value(!value.number) : WORD_UNKNOWN;
    }
    case OP_AND:
    case OP_OR:
        return combine(machine, code, code->opcode == OP_OR, out);
    case OP_AFTER:
        return suppose(machine, code, out, notes);
    default:
        return arithmetic(machine, code, out);
    }
}

/* Not inlined, so that an untraced condition does not pay for the step on the stack. */
__attribute__((noinline)) static WordValue execute_traced(Machine *machine, const Instruction *code,
                                                          WordArgument *out)
{
    ConditionTrace *trace = machine->context->trace;
    TraceStep step = {.code = code, .text = machine->texts + code->text, .depth = machine->depth};
    for (int back = machine->hypothetical; back-- > 0;)
        traced_line_add(&step.line, board_last_move(machine->context->board, (size_t)back));
    size_t index = trace->count;
    bool kept = VECTOR_PUSH(trace, step);
    TraceNotes notes = {.line = &step.line};
    machine->depth++;
    step.value = execute(machine, code, out, &notes);
    machine->depth--;
    step.legality = notes.legality;
    if (kept)
        trace->items[index] = step;
    return step.value;
}

static WordValue evaluate(Machine *machine, const Instruction *code, WordArgument *out)
{
    if (code->opcode < OP_LABEL)
        return word_value(code->value);
    if (code->opcode == OP_LABEL) {
        find_label(machine, code->value, out);
        return word_value(out->count);
    }
    return machine->context->trace ? execute_traced(machine, code, out)
                                   : execute(machine, code, out, &(TraceNotes){0});
}

static Truth run(Machine *machine, const Instruction *code)
{
    WordArgument scratch;
    BoardCheckpoint before = board_checkpoint(machine->context->board);
    machine->in_problem = board_is_problem(machine->context->board);
    WordValue value = evaluate(machine, code, &scratch);
    SELF_CHECK(board_restore_fault(machine->context->board, before));
    return !value.known ? TRUTH_UNKNOWN : value.number ? TRUTH_TRUE : TRUTH_FALSE;
}

Truth condition_run(const Instruction *code, const char *texts, const Picture *picture,
                    Placement placement, const ConditionContext *context)
{
    return run(&(Machine){context, texts, picture, placement, .useful = TRUTH_UNKNOWN}, code);
}

Truth condition_evaluate(const PatternTable *table, uint32_t diagram, Placement placement,
                         const ConditionContext *context)
{
    uint32_t condition = diagram_pattern(table, diagram)->condition;
    Picture picture = diagram_picture(table, diagram);
    Machine machine = {context, table->texts, &picture, placement, .useful = TRUTH_TRUE};
    return condition ? run(&machine, table->code + condition) : TRUTH_TRUE;
}

/* Whether it is a word that reads, about two labels. It may fail whatever the first is. */
static bool reads_about_two(const Instruction *code)
{
    return code->opcode == OP_WORD && code->length == 3 && code[1].opcode == OP_LABEL &&
           code[2].opcode == OP_LABEL && word_by_id((unsigned)code->value)->layer != LAYER_BOARD;
}

/* Tells a shared part, or a word about one label, from all others in the position; else 0. */
static uint64_t shared_question(const Machine *machine, const Instruction *code)
{
    bool is_word = code->opcode == OP_WORD;
    if (!machine->shared ||
        !(is_word ? (code->length == 2 && code[1].opcode == OP_LABEL) || reads_about_two(code)
                  : opcode_takes_number(code->opcode) && code->value))
        return 0;
    int label = is_word ? code[code->length - 1].value : instruction_label(code), cell = 0;
    Point point = label ? next_labelled(machine, label, &cell) : PASS;
    if (label && next_labelled(machine, label, &cell))
        return 0;
    return (uint64_t)(uint32_t)code->value << 16 | (uint64_t)point << 3 | (uint64_t)is_word << 2 |
           machine->placement.color;
}

static struct SharedAnswer *slot_of(SharedAnswers *shared, uint64_t question)
{
    return &shared->answers[scramble(question) % COUNT_OF(shared->answers)];
}

static const struct SharedAnswer *shared_answer(SharedAnswers *shared, uint64_t question)
{
    const struct SharedAnswer *kept = question ? slot_of(shared, question) : NULL;
    return kept && kept->question == question && kept->position == shared->position ? kept : NULL;
}

static bool part_holds(Machine *machine, const Instruction *code);

/* Leaves the machine depending on this part alone. */
static bool ask_part(Machine *machine, const Instruction *code)
{
    PointSet all = {0};
    if (code->opcode != OP_AND) {
        WordArgument scratch;
        machine->depends = all;
        WordValue value = evaluate(machine, code, &scratch);
        return value.known && value.number;
    }
    FOR_EACH_OPERAND (operand, code) {
        if (!part_holds(machine, operand))
            return false;
        set_unite(&all, &machine->depends);
    }
    machine->depends = all;
    return true;
}

static bool part_holds(Machine *machine, const Instruction *code)
{
    uint64_t question = shared_question(machine, code);
    const struct SharedAnswer *kept = shared_answer(machine->shared, question);
    machine->fails_anywhere = false;
    bool holds = kept ? kept->holds : ask_part(machine, code);
    if (kept)
        machine->depends = kept->depends;
    else if (question && (!reads_about_two(code) || machine->fails_anywhere))
        *slot_of(machine->shared, question) =
            (struct SharedAnswer){machine->shared->position, question, holds, machine->depends};
    else
        return holds;
    machine->refusal = holds ? 0 : question;
    return holds;
}

bool condition_holds(const PatternTable *table, uint32_t diagram, Placement placement,
                     const ConditionContext *context, SharedAnswers *shared, Grounds *grounds)
{
    /* Most often the part that failed last time fails again, and another hit has asked it. */
    const struct SharedAnswer *again = shared_answer(shared, grounds->refusal);
    if (again && !again->holds) {
        grounds->depends = again->depends;
        return false;
    }
    uint32_t condition = diagram_pattern(table, diagram)->condition;
    Picture picture = diagram_picture(table, diagram);
    Machine machine = {context,
                       table->texts,
                       &picture,
                       placement,
                       .in_problem = board_is_problem(context->board),
                       .useful = TRUTH_TRUE,
                       .shared = shared};
    BoardCheckpoint before = board_checkpoint(context->board);
    bool holds = !condition || part_holds(&machine, table->code + condition);
    SELF_CHECK(board_restore_fault(context->board, before));
    *grounds = (Grounds){machine.depends, machine.refusal};
    return holds;
}
