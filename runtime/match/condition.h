/* Decides a pattern's condition on a board, in three values: true, false or unknown.
 * The facts of the board are answered here. Every other word is asked of a predicate that an upper
 * layer hands in, and a word with no predicate is unknown. */
#ifndef RUNTIME_MATCH_CONDITION_H
#define RUNTIME_MATCH_CONDITION_H

#include "runtime/db/patterns.h"

typedef enum { TRUTH_FALSE, TRUTH_TRUE, TRUTH_UNKNOWN } Truth;

/* What a word gives. A truth is the number 0 or 1. */
typedef struct {
    bool known;
    int number;
} WordValue;

#define WORD_UNKNOWN ((WordValue){0})

static inline WordValue word_value(int number)
{
    return (WordValue){true, number};
}

/* Only the fields of the argument's type are set. */
typedef struct {
    PointSet points; /* a label used twice, or `[a, b]`, gives several; never none */
    Point point;     /* one of them */
    int count;       /* how many they are */
    int number;
    Color color; /* a side */
} WordArgument;

enum { MOST_TRACED_MOVES = 64 };

typedef struct {
    Move moves[MOST_TRACED_MOVES];
    int count;
} TracedLine;

/* Moves past the limit are dropped. */
static inline void traced_line_add(TracedLine *line, Move move)
{
    if (line->count < MOST_TRACED_MOVES)
        line->moves[line->count++] = move;
}

typedef struct {
    WordId word;
    Board *board;     /* a predicate may play on it, and takes its moves back */
    Color color;      /* X */
    int hypothetical; /* how many of the board's last moves were played by `after` */
    const WordArgument *arguments;
    PointSet *result;       /* for a word that gives points; it starts empty */
    TracedLine *line;       /* NULL unless traced: add the line of play that shows the answer */
    const Picture *picture; /* the diagram, which only facts of the board may ask about */
    Placement placement;
    /* It starts empty. A predicate may add every point whose content decided its answer, which is
     * then kept until one of them, or the ko there, changes. Left empty, it is asked every time. */
    PointSet *depends;
    bool deep;       /* read as far as a question of its own would be */
    bool in_problem; /* the real position is one, by board_is_problem */
    /* The only answer that can make the pattern fire, or TRUTH_UNKNOWN if both matter. A predicate
     * may give up, and answer unknown, once that one is unlikely. */
    Truth useful;
    /* A word of two arguments may set this if no other first argument would make it true either. */
    bool *fails_anywhere;
} WordCall;

/* A small position that was set up holds few fights, and is there to be solved. */
static inline bool board_is_problem(const Board *board)
{
    enum { MOST_STONES = 64, STONES_FOR_A_MOVE = 4 };
    if (STONES_FOR_A_MOVE * board->state.move_number >= MOST_STONES)
        return false;
    int stones = set_count(&board->points[BLACK]) + set_count(&board->points[WHITE]);
    return STONES_FOR_A_MOVE * board->state.move_number < stones && stones <= MOST_STONES;
}

/* A stone that `after` has captured is an empty point by the time a predicate is asked. */
typedef WordValue Predicate(void *context, const WordCall *call);

/* A zeroed table has no predicates. */
typedef struct {
    struct {
        Predicate *answer;
        void *context;
    } words[WORD_LIMIT];
} Predicates;

static inline void predicates_set(Predicates *predicates, WordId word, Predicate *answer,
                                  void *context)
{
    predicates->words[word].answer = answer;
    predicates->words[word].context = context;
}

/* A part of a condition that was evaluated. Constants and labels get no step. */
typedef struct {
    const Instruction *code; /* its opcode and type */
    const char *text;        /* its source: "libs(a) <= 4" */
    int depth;               /* its own parts follow it, one deeper */
    WordValue value;
    Legality legality; /* for an `after` that could not be played, why its line's last move fails */
    TracedLine line;   /* from the real position: the moves of `after`, then the predicate's */
} TraceStep;

/* Free it with VECTOR_FREE. When memory runs out, steps are missing. */
typedef VECTOR(TraceStep) ConditionTrace;

/* Where a condition is asked. The board is played on, and is left as it was. */
typedef struct {
    Board *board;
    const Predicates *predicates; /* may be NULL */
    ConditionTrace *trace;        /* may be NULL; steps are added to it */
} ConditionContext;

/* The condition of a diagram's pattern, where the diagram lies at `placement`. True if it has none.
 * `and` and `or` stop as soon as they know, and try their cheapest parts first. */
Truth condition_evaluate(const PatternTable *table, uint32_t diagram, Placement placement,
                         const ConditionContext *context);

/* The answers to the parts that a table's conditions share (bytecode.h), in one position. A zeroed
 * one is empty, and raising `position` empties it. */
typedef struct {
    uint64_t position;
    struct SharedAnswer {
        uint64_t position, question;
        bool holds;
        PointSet depends;
    } answers[512];
} SharedAnswers;

/* What an answer rests on. */
typedef struct {
    PointSet depends; /* see depends.h */
    uint64_t refusal; /* the shared part that did not hold, or 0 */
} Grounds;

/* Whether that is true. It stops at the first part that is false or unknown. `grounds` are zeroed,
 * or those of the last answer at this placement. `shared` may be NULL. There is no trace. */
bool condition_holds(const PatternTable *table, uint32_t diagram, Placement placement,
                     const ConditionContext *context, SharedAnswers *shared, Grounds *grounds);

/* Like condition_evaluate, but false counts for as much as true; and for any code (see
 * bytecode_is_valid), whose labels are those of `picture`.
 */
Truth condition_run(const Instruction *code, const char *texts, const Picture *picture,
                    Placement placement, const ConditionContext *context);

/* The smallest part that decided a traced condition, such as the test that failed. The steps after
 * it that are deeper hold its values. NULL if the trace is empty. */
const TraceStep *trace_deciding_step(const ConditionTrace *trace);

#endif
