/* The sampler and the proof search take turns on a study, until one of them has the answer. */
#include "runtime/reader/reader_state.h"
#include "runtime/reader/sampler/study.h"

enum {
    LEAST_SAMPLING = 1000, /* with fewer nodes the sampler is no better than the search's guess */
    NARROW = 18,           /* with more moves to choose from, the proof search seldom finishes */
};

static const double LAST_TURN_SHARE = 0.2; /* of the budget, for the proof search */
static const float DEAR_THREAT_PRICE = 0.3F;
static const float SURE = 0.93F; /* a value */

Answer study_read_after(Study *study, Point move, Budget budget, Answer (*read)(Study *, Budget))
{
    Steering *steering = &study->reader->steering;
    Point first = steering->first;
    steering->first = move;
    Answer answer = read(study, budget);
    steering->first = first;
    return answer;
}

/* Where several moves work, the sampler's is the natural one, so that is the one to prove. */
static Answer prove_guess(Study *study, const Answer *guess, Budget budget)
{
    if (guess->guess != RESULT_WORKS)
        return study_prove(study, budget);
    Answer proof = study_read_after(study, guess->move, budget, study_prove);
    if (proof.result == RESULT_WORKS || !proof.result)
        return proof;
    uint64_t nodes = proof.nodes;
    proof = study_prove(study, budget);
    proof.nodes += nodes;
    return proof;
}

/* Short of a proof, the search leaves moves out and trusts its network, so the sampler must agree.
 */
static bool stands(const Answer *proof, Result guess)
{
    return proof->result && (proof->proved || proof->result == guess);
}

/* The poll's first search, which finds the moves that the proof search should try first. */
static Answer sample_and_prove(Study *study, Poll *poll, Budget budget)
{
    static const struct {
        double sampling, proving;
    } ROUNDS[] = {{0.15, 0.06}, {0.64, 0.15}};
    Answer answer = {0};
    uint64_t nodes = 0;
    Poll present;
    Spots disputed = 0;
    for (size_t round = 0; round < COUNT_OF(ROUNDS) && !answer.result; round++) {
        nodes += sampler_run(study->sampler, budget_share(budget, ROUNDS[round].sampling));
        present = poll_with(poll, study->sampler);
        answer = study_guess(study, &present);
        if (round && study_breadth(study) > NARROW)
            break;
        Answer proof = prove_guess(study, &answer, budget_share(budget, ROUNDS[round].proving));
        nodes += proof.nodes;
        if (stands(&proof, answer.guess))
            answer = proof;
        else if (proof.result > answer.guess && proof.move > PASS &&
                 study->site.spots[proof.move] < MAX_SPOTS)
            disputed |= spot_bit(study->site.spots[proof.move]);
    }
    *poll = present;
    poll->favourites |= disputed;
    answer.nodes = nodes;
    return answer;
}

/* A win is confirmed by one more search. A failure takes two, since a tesuji is easily missed. */
static bool is_settled(const Poll *poll)
{
    float value = poll->moves[poll_best_move(poll)].value;
    return (poll->searches >= 2 && value > SURE) || (poll->searches >= 3 && value < 1 - SURE);
}

Answer study_read(Study *study, Budget budget)
{
    Poll poll = {.threat_price = USUAL_THREAT_PRICE};
    if ((budget.nodes && budget.nodes < LEAST_SAMPLING) ||
        !study_start_sampler(study, &study->start, &study->stake, &poll))
        return study_prove(study, budget);
    Budget last_turn = budget_share(budget, LAST_TURN_SHARE);
    int searches = poll_size(budget);
    budget = budget_share(budget, (1 - LAST_TURN_SHARE) / searches);
    Answer answer = sample_and_prove(study, &poll, budget);
    uint64_t nodes = answer.nodes;
    /* With no clean win in sight, the difference between a ko and nothing is what matters. */
    if (answer.guess != RESULT_WORKS)
        poll = (Poll){DEAR_THREAT_PRICE, poll.searches, .favourites = poll.favourites};
    while (!answer.result && poll.searches < searches && !is_settled(&poll) &&
           study_start_sampler(study, &study->start, &study->stake, &poll)) {
        nodes += sampler_run(study->sampler, budget);
        poll = poll_with(&poll, study->sampler);
        answer = study_guess(study, &poll);
    }
    /* An answer that is read out costs nothing more here, unless its zone is closed. */
    if (answer.result ? !answer.proved : searches > 1) {
        Answer proof = prove_guess(study, &answer, last_turn);
        nodes += proof.nodes;
        answer = stands(&proof, answer.guess) ? proof : answer;
    }
    const Steering *steering = &study->reader->steering;
    if (!answer.result && steering->tree)
        sampler_tree(study->sampler, study->site.spots[answer.move], steering->tree_steps,
                     steering->tree);
    answer.nodes = nodes;
    return answer;
}
