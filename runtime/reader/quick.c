#include "runtime/reader/quick.h"

#include "runtime/board/blocks.h"
#include "runtime/reader/framing.h"
#include "runtime/reader/reader.h"
#include "runtime/reader/reader_state.h"
#include "runtime/reader/reading.h"

/* A word inside `deeply` gets so many times the usual budget. */
enum { DEEP_READING = 8 };

static uint64_t goal_hash(const Goal *goal)
{
    if (goal_is_compound(goal))
        return scramble(3 * goal_hash(goal->left) + goal_hash(goal->right) + goal->kind);
    return scramble((uint64_t)goal->kind << 32 | (uint64_t)goal->a << 16 | (uint16_t)goal->b);
}

static Answer read_unsteered(Reader *reader, Board *board, const Goal *goal, Color starter,
                             bool brief, bool line, Color hoping)
{
    Steering steering = reader->steering;
    reader->steering = (Steering){0};
    uint64_t usual = reader_usual_nodes(reader, goal);
    reader->steering = (Steering){.budget.nodes = brief ? 0 : DEEP_READING * usual,
                                  .brief = brief,
                                  .hoping = hoping,
                                  .want_line = line};
    Answer answer = reader_read(reader, board, goal, starter);
    reader->steering = steering;
    return answer;
}

static Verdict recall_or_read(Reader *reader, Board *board, const Goal *goal, Color starter,
                              bool brief, Color hoping)
{
    Verdict verdict = {0};
    if (!goal_side(goal, board))
        return verdict;
    /* Without a network every chance is even, and says nothing. */
    hoping = reader->model ? hoping : EMPTY;
    bool one_block = goal->kind == GOAL_CAPTURE || goal->kind == GOAL_SAVE;
    /* Taking and saving a block are one fight, whichever of its stones is named. */
    Goal plain = {.kind = GOAL_CAPTURE, .a = block_at(board, goal->a)};
    const Goal *asked = one_block ? &plain : goal;
    uint64_t question = goal_hash(asked) + 2 * (uint64_t)starter + brief;
    if (brief && one_block && block_liberties(board, goal->a) >= BRIEF_SAFE_LIBERTIES) {
        verdict = (Verdict){RESULT_FAILS, RESULT_FAILS,
                            .move = starter == board_at(board, goal->a) ? PASS : NO_POINT};
        set_add(&verdict.depends, goal->a);
    } else if (!cache_find(&reader->cache, question, board, &verdict) ||
               (verdict.given_up && !has_lost_hope(verdict.hopeless, hoping))) {
        Answer answer = read_unsteered(reader, board, asked, starter, brief, false, hoping);
        verdict = verdict_of(&answer);
        cache_put(&reader->cache, question, board, &verdict);
    }
    /* What was read on for somebody else must not change the answer. */
    if (has_lost_hope(verdict.hopeless, hoping))
        return (Verdict){
            .depends = verdict.depends, .hopeless = verdict.hopeless, .given_up = true};
    if (goal->kind == GOAL_SAVE) {
        verdict.result = result_reversed(verdict.result);
        verdict.guess = result_reversed(verdict.guess);
    }
    return verdict;
}

Verdict quick_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    return recall_or_read(reader, board, goal, starter, true, EMPTY);
}

Verdict quick_read_hoping(Reader *reader, Board *board, const Goal *goal, Color starter,
                          Color hoping)
{
    return recall_or_read(reader, board, goal, starter, true, hoping);
}

Answer quick_explain(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    return read_unsteered(reader, board, goal, starter, true, true, EMPTY);
}

Answer quick_prove(Reader *reader, Board *board, const Goal *goal, Color starter, Budget budget,
                   ProofTree *tree)
{
    enum { TREE_STEPS = 300 };
    Steering steering = reader->steering;
    reader->steering = (Steering){budget, .brief = !budget.nodes, .want_line = !budget.nodes,
                                  .tree = tree, .tree_steps = TREE_STEPS};
    tree->steps.count = 0;
    Answer answer = reader_read(reader, board, goal, starter);
    reader->steering = steering;
    return answer;
}

Verdict kept_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    return recall_or_read(reader, board, goal, starter, false, EMPTY);
}

Answer kept_explain(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    return read_unsteered(reader, board, goal, starter, false, true, EMPTY);
}

const AnswerCache *quick_cache(const Reader *reader)
{
    return &reader->cache;
}
