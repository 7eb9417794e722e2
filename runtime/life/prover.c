/* Life and death as a fight on the search kernel. The site judges positions, and the policy, with
 * whatever the sampler has taught it, orders the moves and sets their first proof numbers. */
#include <string.h>

#include "runtime/life/glance.h"
#include "runtime/life/study.h"
#include "runtime/tactics/fight.h"
#include "runtime/tactics/reader_state.h"

enum { GREATEST_DOUBT = 40, DEEPEST_ADVICE = 12, SHOWN_PLIES = 5 };

typedef struct {
    Study *study;
    Color attacker;
    int ready; /* the frames up to this ply are those of the present line */
    Point moves[MOST_PLIES + 2];
    Spots lost[MOST_PLIES + 2]; /* of the stones at stake */
    int captures[MOST_PLIES + 2];
    uint8_t disarmed[MOST_PLIES + 2];
} Proof;

static const LocalBoard *catch_up(Proof *proof, const Scene *scene);

static uint64_t arrive(void *context, const Scene *scene)
{
    Proof *proof = context;
    const Study *study = proof->study;
    const Board *board = scene->board;
    int ply = scene->ply;
    proof->captures[ply] = board->state.captures[BLACK] + board->state.captures[WHITE];
    proof->lost[ply] = ply ? proof->lost[ply - 1] : 0;
    proof->ready = MAX(MIN(proof->ready, ply - 1), 0);
    proof->moves[ply] = board_last_move(board, 0).point;
    if (ply && proof->captures[ply] != proof->captures[ply - 1])
        FOR_EACH_SPOT (spot, study->stake.stones)
            if (board_at(board, study->site.points[spot]) == EMPTY)
                proof->lost[ply] |= spot_bit(spot);
    proof->disarmed[ply] = ply ? proof->disarmed[ply - 1] : EMPTY;
    if (ply && proof->captures[ply] == proof->captures[ply - 1] + 4)
        proof->disarmed[ply] = catch_up(proof, scene)->disarmed;
    return spots_hash(proof->lost[ply]) + (uint64_t)(scene->passes << 2 | proof->disarmed[ply]);
}

/* Most positions are only passed through, so the site catches up when one is looked at. */
static const LocalBoard *catch_up(Proof *proof, const Scene *scene)
{
    LocalBoard *frames = proof->study->frames;
    for (; proof->ready < scene->ply; proof->ready++) {
        LocalBoard *next = &frames[proof->ready + 1];
        local_copy(next, next - 1);
        next->threats[BLACK] = next->threats[WHITE] = 1; /* the fight itself keeps the ko rule */
        Spot move = next->site->spots[proof->moves[proof->ready + 1]];
        local_play(next, local_is_legal(next, move) ? move : PASS_SPOT);
    }
    LocalBoard *now = &frames[scene->ply];
    now->threats[BLACK] = now->threats[WHITE] = 1;
    return now;
}

/* An eye space tells who wins but not how, so the moves that will be shown are read. */
static const SpaceTable *spaces_at(const Study *study, int ply)
{
    const Reader *reader = study->reader;
    int shown = reader->steering.want_line || reader->steering.tree ? SHOWN_PLIES : 1;
    bool applies = ply >= shown && reader->spaces.slots && !reader->steering.without_spaces;
    return applies ? &reader->spaces : NULL;
}

static void assess(void *context, const Scene *scene, Assessment *assessment)
{
    Proof *proof = context;
    const Study *study = proof->study;
    const LocalBoard *local = catch_up(proof, scene);
    Color winner = scene->passes >= 2 ? stake_holder(&study->stake, local)
                                      : winner_by_counting(&study->stake, local, study->sealed,
                                                           spaces_at(study, scene->ply));
    if (winner)
        *assessment = (Assessment){.over = true,
                                   .score = winner == scene->mover ? SCORE_WIN : -SCORE_WIN,
                                   .caveats = study->sealed ? 0 : CAVEAT_PRUNED};
}

/* Grows by one each time that the odds against a move double. */
static int doubt_of(float weight, float best)
{
    int doubt = 1;
    for (; doubt < GREATEST_DOUBT && weight < best; doubt++)
        weight *= 2;
    return doubt;
}

/* On the far side of a wall, and touching no block that is fighting or short of liberties. */
static bool is_behind_wall(const LocalBoard *local, Spot spot)
{
    const Site *site = local->site;
    if (!spots_have(site->barren[BLACK] | site->barren[WHITE], spot))
        return false;
    FOR_EACH_SPOT (stone, site->adjacent[spot] & ~local->stones[EMPTY] & ~local->safe)
        if (local_liberties(local, stone) <= 2 ||
            local->members[local->blocks[stone]].stones & site->weak)
            return false;
    return true;
}

static void list_moves(void *context, const Scene *scene, Choices *choices)
{
    Proof *proof = context;
    Study *study = proof->study;
    const LocalBoard *local = catch_up(proof, scene);
    const Site *site = &study->site;
    Odds odds;
    trial_start(&study->trial, sampler_policy(study->sampler), local);
    trial_weigh(&study->trial, &odds);
    float advice[SPOT_NAMES];
    if (scene->ply <= DEEPEST_ADVICE) {
        study_advice(study, local, advice);
        for (int i = 0; i < odds.count; i++)
            odds.weights[i] *= advice[odds.moves[i]];
    }
    float best = 0;
    for (int i = 0; i < odds.count; i++)
        best = MAX(best, odds.weights[i]);
    bool sealed = study->sealed;
    Spots unlisted = local->stones[EMPTY] & ~local_banned(local) & (sealed ? site->all : 0);
    for (int i = 0; i < odds.count; i++) {
        Spot move = odds.moves[i];
        if (move != PASS_SPOT &&
            (!trial_is_hot(&study->trial, move) || is_behind_wall(local, move)))
            continue;
        unlisted &= move == PASS_SPOT ? site->all : ~spot_bit(move);
        int doubt = doubt_of(odds.weights[i], best);
        choices_add(choices, site->points[move], (int)(odds.weights[i] / best * 1000) - doubt,
                    doubt);
    }
    FOR_EACH_SPOT (spot, unlisted)
        choices_add(choices, site->points[spot], -GREATEST_DOUBT, GREATEST_DOUBT);
    choices->caveats = sealed ? 0 : CAVEAT_PRUNED;
}

/* The policy's first impression of a shape depends a little on where it first met it. Those that
 * the prover forms are forgotten, or the sampler's guess would change with every change to the
 * prover. */
static Answer fight_unnoticed(Study *study, const Fight *fight)
{
    Policy *policy = sampler_policy(study->sampler);
    Memo *memos = study->reader->steering.brief ? NULL : malloc(sizeof policy->memos);
    if (memos)
        memcpy(memos, policy->memos, sizeof policy->memos);
    Answer answer = reader_fight(study->reader, study->board, study->start.to_move, fight);
    if (memos)
        memcpy(policy->memos, memos, sizeof policy->memos);
    free(memos);
    return answer;
}

Answer study_prove(Study *study, Budget budget)
{
    Proof proof = {study, .attacker = opponent(stake_holder(&study->stake, &study->start))};
    local_copy(&study->frames[0], &study->start);
    Fight fight = {.context = &proof,
                   .attacker = proof.attacker,
                   .assess = assess,
                   .list_moves = list_moves,
                   .arrive = arrive,
                   .kos_must_end = true,
                   .stakes = site_points(&study->site, study->site.all)};
    Steering *steering = &study->reader->steering;
    Budget whole = steering->budget;
    ProofTree *kept = steering->tree; /* until there is a proof to replace it with */
    ProofTree tree = {0};
    steering->budget = budget;
    steering->tree = kept ? &tree : NULL;
    Answer answer = fight_unnoticed(study, &fight);
    study->reader->proof_nodes += answer.nodes;
    steering->budget = whole;
    steering->tree = kept;
    if (kept && answer.result) {
        VECTOR_FREE(&kept->steps);
        *kept = tree;
    } else {
        VECTOR_FREE(&tree.steps);
    }
    return answer;
}
