#include "runtime/reader/reader.h"

#include "runtime/base/self_check.h"
#include "runtime/board/recount.h"
#include "runtime/reader/answering.h"

Reader *reader_new(size_t megabytes)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    size_t memory = MIN(megabytes ? megabytes : READER_DEFAULT_MEGABYTES, SIZE_MAX >> 20) << 20;
    reader->evaluator.memory = memory / 8;
    /* The tree's arrays grow by doubling. */
    reader->search = best_first_new(memory * 7 / 16);
    if (reader->search)
        return reader;
    free(reader);
    return NULL;
}

static void forget_knowledge(Reader *reader)
{
    guides_free(reader->evaluator.guides);
    fight_model_free(reader->model);
    evaluator_forget(&reader->evaluator);
    cache_free(&reader->cache);
}

void reader_free(Reader *reader)
{
    if (!reader)
        return;
    forget_knowledge(reader);
    best_first_free(reader->search);
    free(reader);
}

bool reader_load_guides(Reader *reader, Library *library, Error *error)
{
    FightModel *model;
    SpaceTable spaces;
    if (!space_table_load(&spaces, library, error) || !fight_model_load(library, &model, error))
        return false;
    Guides *guides = guides_new(library, error);
    if (!guides) {
        fight_model_free(model);
        return false;
    }
    forget_knowledge(reader);
    reader->library = library;
    reader->evaluator.guides = guides;
    reader->evaluator.spaces = spaces;
    reader->evaluator.model = reader->model = model;
    return true;
}

void reader_be_hasty(Reader *reader)
{
    reader->hasty = true;
}

Steering *reader_steering(Reader *reader)
{
    return &reader->steering;
}

/* Set by hand, for a few milliseconds about blocks and links and a quarter of a second about life.
 */
uint64_t reader_usual_nodes(const Reader *reader, const Goal *goal)
{
    if (goal_concerns_life(goal))
        return reader->steering.brief ? 3200 : 80000;
    if (reader->steering.brief)
        return 1280;
    return goal_is_compound(goal) ? 16000 : goal_is_link(goal) ? 4400 : 6000;
}

Answer reader_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    if (!goal_side(goal, board) || !is_stone(starter))
        return (Answer){0};
    Allowance allowance = allowance_of(reader->steering.budget, reader_usual_nodes(reader, goal));
    BoardCheckpoint before = board_checkpoint(board);
    best_first_clear(reader->search);
    Answer answer = answer_goal(reader, board, goal, starter, &allowance);
    SELF_CHECK(board_restore_fault(board, before));
    if (starter != goal_side(goal, board)) {
        answer.result = result_reversed(answer.result);
        answer.guess = result_reversed(answer.guess);
    }
    return answer;
}
