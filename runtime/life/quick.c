#include "runtime/life/quick.h"

#include "runtime/board/blocks.h"
#include "runtime/life/life.h"
#include "runtime/tactics/reader_state.h"

static uint64_t goal_hash(const Goal *goal)
{
    if (goal_is_compound(goal))
        return scramble(3 * goal_hash(goal->left) + goal_hash(goal->right) + goal->kind);
    return scramble((uint64_t)goal->kind << 32 | (uint64_t)goal->a << 16 | (uint16_t)goal->b);
}

/* Under superko the answer would depend on the whole game, so only simple ko counts. */
static Answer read_briefly(Reader *reader, Board *board, const Goal *goal, Color starter, bool line)
{
    Steering steering = reader->steering;
    KoRule rule = board->rules.ko;
    reader->steering = (Steering){.brief = true, .want_line = line};
    board->rules.ko = KO_SIMPLE;
    Answer answer =
        (goal_concerns_life(goal) ? life_read : tactics_read)(reader, board, goal, starter);
    board->rules.ko = rule;
    reader->steering = steering;
    return answer;
}

Answer quick_explain(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    return read_briefly(reader, board, goal, starter, true);
}

Verdict quick_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    Verdict verdict = {0};
    if (!goal_side(goal, board))
        return verdict;
    bool one_block = goal->kind == GOAL_CAPTURE || goal->kind == GOAL_SAVE;
    /* Taking and saving a block are one fight, whichever of its stones is named. */
    Goal plain = {.kind = GOAL_CAPTURE, .a = block_at(board, goal->a)};
    const Goal *asked = one_block ? &plain : goal;
    uint64_t question = goal_hash(asked) + starter;
    if (one_block && block_liberties(board, goal->a) >= SAFE_LIBERTIES) {
        verdict = (Verdict){RESULT_FAILS, RESULT_FAILS,
                            starter == board_at(board, goal->a) ? PASS : NO_POINT};
    } else if (!cache_find(&reader->cache, question, board, &verdict)) {
        Answer answer = read_briefly(reader, board, asked, starter, false);
        verdict = (Verdict){answer.result, answer.guess, answer.move};
        cache_put(&reader->cache, question, board, &answer.depends, verdict);
    }
    if (goal->kind != GOAL_SAVE)
        return verdict;
    return (Verdict){result_reversed(verdict.result), result_reversed(verdict.guess), verdict.move};
}

const AnswerCache *quick_cache(const Reader *reader)
{
    return &reader->cache;
}
