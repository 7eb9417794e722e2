/* The sampler and the prover take turns on a study, until one of them has the answer. */
#include "runtime/life/study.h"
#include "runtime/tactics/reader_state.h"

enum {
    LEAST_SAMPLING = 1000, /* with fewer nodes the sampler is no better than the prover's guess */
    NARROW = 18,           /* with more moves to choose from, the prover seldom finishes */
};

static const float DEAR_THREAT_PRICE = 0.3F;
static const float SURE = 0.93F; /* a value */

/* What a look at the groups suggests, for the starter. */
static Result first_glance(const Study *study)
{
    Spots doomed = 0;
    FOR_EACH_SPOT (spot, study->stake.stones) {
        const Group *group = group_at(&study->groups, study->site.points[spot]);
        if (group->room_size <= LARGEST_NAKADE &&
            (group->color == study->start.to_move ? group->eyes.most : group->eyes.least) <
                EYES_TO_LIVE)
            doomed |= spot_bit(spot);
    }
    return stake_winner(&study->stake, doomed, ~doomed) == study->start.to_move ? RESULT_WORKS
                                                                                : RESULT_FAILS;
}

static Answer read_briefly(Study *study, Budget budget)
{
    Answer answer =
        study_prove(study, budget_share(budget, study_breadth(study) <= NARROW ? 1 : 0.05));
    if (!answer.result)
        answer.guess = first_glance(study);
    return answer;
}

Answer study_read_after(Study *study, Point move, Budget budget, Answer (*read)(Study *, Budget))
{
    Steering *steering = &study->reader->steering;
    PointSet first = steering->first;
    steering->first = (PointSet){0};
    set_add(&steering->first, move);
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

/* Unless the site is sealed the prover trusts the wall and leaves moves out, so the sampler must
 * agree with it. Only on what kind of success it is may the prover have the last word. */
static bool stands(const Study *study, const Answer *proof, Result guess, bool last_word)
{
    bool is_near =
        proof->result != RESULT_FAILS && (proof->result != RESULT_WORKS || guess != RESULT_FAILS);
    return proof->result && (study->sealed || proof->result == guess || (last_word && is_near));
}

/* The poll's first search, which finds the moves that the prover should try first. */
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
        if (stands(study, &proof, answer.guess, round > 0))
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
    if (study->reader->steering.brief || (budget.nodes && budget.nodes < LEAST_SAMPLING) ||
        !study_start_sampler(study, &study->start, &study->stake, &poll))
        return read_briefly(study, budget);
    int searches = poll_size(budget);
    budget = budget_share(budget, 1.0 / searches);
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
    const Steering *steering = &study->reader->steering;
    if (!answer.result && steering->tree)
        sampler_tree(study->sampler, study->site.spots[answer.move], steering->tree_steps,
                     steering->tree);
    answer.nodes = nodes;
    return answer;
}
