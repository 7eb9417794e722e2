#include "runtime/engine/proposals/proposer.h"

#include "runtime/base/clock.h"
#include "runtime/engine/policy.h"
#include "runtime/rank/model.h"

/* A condition that comes too late is unknown, so that no library can make the engine lose on time.
 */
static WordValue answer_in_time(void *context, const WordCall *call)
{
    const Proposer *proposer = context;
    if (wall_seconds() > proposer->reading_deadline)
        return WORD_UNKNOWN;
    return proposer->untimed.words[call->word].answer(proposer->untimed.words[call->word].context,
                                                      call);
}

static bool assemble(Proposer *proposer, Error *error)
{
    const ProposerSetup *setup = &proposer->setup;
    if (!(proposer->analyst = analyst_new(setup->library, NULL, setup->megabytes, error)) ||
        !small_board_finder_open(&proposer->small_board, setup->library, error))
        return false;
    proposer->untimed = proposer->analyst->predicates;
    for (int word = 0; word < WORD_LIMIT; word++)
        if (proposer->untimed.words[word].answer)
            predicates_set(&proposer->analyst->predicates, (WordId)word, answer_in_time, proposer);
    return (proposer->ranker = ranker_new(setup->model, RANK_MINED)) || FAIL_MEMORY(error);
}

Proposer *proposer_new(const ProposerSetup *setup, Error *error)
{
    Proposer *proposer = malloc(sizeof *proposer);
    if (!proposer) {
        error_format(error, "out of memory");
        return NULL;
    }
    *proposer = (Proposer){*setup, .reading_deadline = INFINITY};
    if (assemble(proposer, error))
        return proposer;
    proposer_free(proposer);
    return NULL;
}

void proposer_free(Proposer *proposer)
{
    if (!proposer)
        return;
    ranker_free(proposer->ranker);
    small_board_finder_free(&proposer->small_board);
    analyst_free(proposer->analyst);
    free(proposer);
}

void proposer_set_deadline(Proposer *proposer, double deadline)
{
    proposer->reading_deadline = deadline;
    judge_set_deadline(proposer->analyst->judge, deadline);
}

bool proposer_run(Proposer *proposer, const ProposalRequest *request, Candidates *candidates)
{
    const ProposerSetup *setup = &proposer->setup;
    Board *board = request->board;
    const Ranking *learned =
        rate_moves(proposer->ranker, board, request->quick, setup->tuning, candidates->policy);
    if (!learned)
        return false;
    GeneratorInput input = {proposer->analyst,
                            setup->tuning,
                            &setup->model->pattern_priors,
                            setup->no_written,
                            setup->no_book,
                            request->depth,
                            request->names,
                            board,
                            .ranking = candidates->policy,
                            .learned = learned,
                            .deadline = request->deadline,
                            .reading_deadline = setup->no_reading ? 0 : request->deadline,
                            .small_board = &proposer->small_board,
                            .proposals = &candidates->proposals,
                            .known = request->known};
    if (request->legal) {
        input.legal = *request->legal;
        input.playable = *request->playable;
    } else {
        FOR_EACH_IN_SET (point, &board->points[EMPTY])
            if (candidates->policy[point] > 0)
                set_add(&input.legal, point);
        input.playable = input.legal;
    }
    double before = proposer->reading_deadline;
    proposer_set_deadline(proposer, input.reading_deadline);
    bool ok = generate_proposals(&input) &&
              coordinate(&input, request->checks, &candidates->moves) &&
              VECTOR_PUSH(&candidates->moves, (ProposedMove){PASS, .standing = STANDING_FREE});
    proposer_set_deadline(proposer, before);
    return ok;
}

void candidates_free(Candidates *candidates)
{
    VECTOR_FREE(&candidates->proposals);
    VECTOR_FREE(&candidates->moves);
}
