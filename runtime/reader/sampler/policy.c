#include "runtime/reader/sampler/policy.h"

#include <math.h>
#include <string.h>

#include "runtime/db/playout_table.h"
#include "runtime/life/eyes.h"

static const float LEARNING_RATE = 0.15F;
static const float LARGEST_FACTOR = 12;

/* First impressions, beside 1 for a plain move. What weighs less than a pass is played out only
 * when the policy has learned that it is needed. */
static const struct {
    float beside_last, near_last;
    float capture, capture_to_rescue, rescue, atari;
    float two_eyes, eye, eye_from_inside, own_space, false_eye;
    float throw_in, small_self_atari, large_self_atari, into_atari;
    float pass;
    float three_liberties, four_liberties, cold; /* on the fringe */
} WEIGHTS = {
    .beside_last = 3,
    .near_last = 1.7F,
    .capture = 8,
    .capture_to_rescue = 20,
    .rescue = 6,
    .atari = 2,
    .two_eyes = 10,
    .eye = 3,
    .eye_from_inside = 0.3F,
    .own_space = 0.4F,
    .false_eye = 0.05F,
    .throw_in = 0.4F,
    .small_self_atari = 0.08F,
    .large_self_atari = 0.0003F,
    .into_atari = 0.003F,
    .pass = 0.005F,
    .three_liberties = 3e-4F,
    .four_liberties = 1e-4F,
    .cold = 1e-5F,
};

static void fill(float *factors, size_t count)
{
    for (size_t i = 0; i < count; i++)
        factors[i] = 1;
}

void policy_reset(Policy *policy, const Site *site)
{
    policy->strengths = NULL;
    policy->is_laddered = NULL;
    memset(policy->memos, 0, sizeof policy->memos);
    fill(policy->shapes, COUNT_OF(policy->shapes));
    fill(policy->sequels, COUNT_OF(policy->sequels));
    for (int side = 0; side < 2; side++) {
        for (int last = 0; last < SPOT_NAMES; last++) {
            float *replies = policy->replies[side][last];
            fill(replies, SPOT_NAMES);
            FOR_EACH_SPOT (spot, last < site->count ? site->vicinity[last] : 0)
                replies[spot] =
                    spots_have(site->ring[last], spot) ? WEIGHTS.beside_last : WEIGHTS.near_last;
        }
    }
}

static bool is_false_eye(const LocalBoard *local, Color color, Spot spot)
{
    int spoiled = 0;
    bool edge = false;
    for (int i = 0; i < 4; i++) {
        Color there = local->colors[local->site->corners[spot][i]];
        spoiled += there == opponent(color);
        edge |= there == OFF_BOARD;
    }
    return spoiled + edge >= 2;
}

static bool is_one_block_around(const LocalBoard *local, Spot spot)
{
    Spot only = NO_SPOT;
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[local->site->sides[spot][i]];
        if (block == BEYOND_EDGE)
            continue;
        if (only != NO_SPOT && block != only)
            return false;
        only = block;
    }
    return true;
}

static bool is_killing_shape(const Site *site, Spots stones)
{
    int size = spots_count_to(stones, LARGEST_NAKADE + 1);
    if (size <= 3 || size > LARGEST_NAKADE)
        return size <= 3;
    PointSet shape = site_points(site, stones);
    return nakade_point(&shape) != NO_POINT;
}

/* How many of the neighbouring points a stone here would close off as eyes. */
static int eyes_closed(const LocalBoard *local, Spot spot)
{
    const Site *site = local->site;
    int count = 0;
    FOR_EACH_SPOT (next, site->adjacent[spot] & local->stones[EMPTY]) {
        int seen[OFF_BOARD + 1] = {0};
        for (int i = 0; i < 4; i++)
            seen[local->colors[site->sides[next][i]]]++;
        count += seen[EMPTY] == 1 && !(seen[BLACK] && seen[WHITE]) &&
                 !is_false_eye(local, seen[BLACK] ? BLACK : WHITE, next);
    }
    return count;
}

static float first_impression(const LocalBoard *local, Color color, Spot spot, const Effect *effect)
{
    int seen[OFF_BOARD + 1] = {0};
    for (int i = 0; i < 4; i++)
        seen[local->colors[local->site->sides[spot][i]]]++;
    if (effect->liberties == 0)
        return 0;
    if (effect->captured)
        return effect->rescues ? WEIGHTS.capture_to_rescue : WEIGHTS.capture;
    if (!seen[EMPTY] && !seen[opponent(color)]) {
        if (effect->rescues)
            return effect->liberties > 1 ? WEIGHTS.rescue : WEIGHTS.into_atari;
        bool is_eye = !is_false_eye(local, color, spot) || is_one_block_around(local, spot);
        return is_eye ? 0 : effect->liberties > 1 ? WEIGHTS.false_eye : WEIGHTS.into_atari;
    }
    if (effect->liberties == 1)
        return !is_killing_shape(local->site, effect->block) ? WEIGHTS.large_self_atari
               : effect->ataris                              ? WEIGHTS.throw_in
                                                             : WEIGHTS.small_self_atari;
    float weight = effect->rescues ? WEIGHTS.rescue : 1;
    if (effect->ataris)
        weight *= WEIGHTS.atari;
    int eyes = seen[EMPTY] ? eyes_closed(local, spot) : 0;
    if (eyes)
        weight *= eyes > 1                                   ? WEIGHTS.two_eyes
                  : seen[EMPTY] > 1 || seen[opponent(color)] ? WEIGHTS.eye
                                                             : WEIGHTS.eye_from_inside;
    else if (seen[EMPTY] == 1 && !seen[opponent(color)])
        weight *= WEIGHTS.own_space;
    return weight;
}

static bool is_hot_block(const LocalBoard *local, Spot block)
{
    int count = local->counts[block];
    return count <= 2 || (count == 3 && local->members[block].stones & local->site->weak);
}

static Spots hot_spots(const LocalBoard *local)
{
    Spots hot = local->site->core;
    for (Spots left = ~local->stones[EMPTY] & local->site->all & ~local->safe; left;) {
        Spot block = local->blocks[spots_first(left)];
        hot |= is_hot_block(local, block) ? local->members[block].liberties : 0;
        left &= ~local->members[block].stones;
    }
    return hot;
}

/* The fringe is left alone unless a block there is short of liberties. */
static float fringe_interest(const LocalBoard *local, Spot spot)
{
    float interest = WEIGHTS.cold;
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[local->site->sides[spot][i]];
        int count = local->counts[block];
        if (count == 0 || count > MANY_LIBERTIES)
            continue;
        if (is_hot_block(local, block))
            return 1;
        interest = MAX(interest, count == 3 ? WEIGHTS.three_liberties : WEIGHTS.four_liberties);
    }
    return interest;
}

static uint16_t factor_index(uint64_t key)
{
    return (uint16_t)((key ^ key >> 29) * 0xbf58476d1ce4e5b9U >> 48);
}

/* By the playout patterns. Professionals rarely kill groups, so no shape is ruled out. */
static float shape_strength(const Trial *trial, Color color, Spot spot)
{
    enum { LEAST_STRENGTH = PLAYOUT_AVERAGE / 16 };
    static const int SIDE_CELLS[4] = {1, 3, 4, 6};
    static const int CORNER_CELLS[4] = {0, 2, 5, 7};
    static const uint8_t SEEN[][4] = {[BLACK] = {0, 1, 2, 3}, [WHITE] = {0, 2, 1, 3}};
    const LocalBoard *local = &trial->local;
    uint32_t index = 0;
    for (int i = 0; i < 4; i++) {
        Spot side = local->site->sides[spot][i];
        Spot corner = local->site->corners[spot][i];
        index |= (uint32_t)SEEN[color][local->colors[side]] << 2 * SIDE_CELLS[i] |
                 (uint32_t)SEEN[color][local->colors[corner]] << 2 * CORNER_CELLS[i] |
                 (uint32_t)(local_liberties(local, side) == 1) << (PLAYOUT_ATARI_SHIFT + i);
    }
    return (float)(trial->policy->strengths[index] + LEAST_STRENGTH) / PLAYOUT_AVERAGE;
}

static bool runs_in_vain(const Trial *trial, Color color, Spot spot, const Effect *effect)
{
    const Policy *policy = trial->policy;
    return policy->is_laddered && effect->rescues && !effect->captured &&
           (effect->liberties == 2 || effect->liberties == ENDLESS_LIBERTIES) &&
           !spots_have(trial->local.site->core & ~trial->local.site->exits[color], spot) &&
           policy->is_laddered(policy->context, &trial->local, color, spot);
}

/* The same surroundings come up in game after game, so what is made of them is remembered. */
static float plain_weight(Trial *trial, Color color, Spot spot, uint64_t key)
{
    Memo *memo = &trial->policy->memos[key % MEMOS];
    if (memo->check != (uint32_t)(key >> 32)) {
        Effect effect = local_effect(&trial->local, color, spot);
        *memo =
            (Memo){(uint32_t)(key >> 32), first_impression(&trial->local, color, spot, &effect)};
        if (runs_in_vain(trial, color, spot, &effect))
            memo->weight = 0;
        if (trial->policy->strengths && effect.liberties > 1)
            memo->weight *= sqrtf(shape_strength(trial, color, spot));
    }
    return memo->weight;
}

/* Finds a move's factors, and gives the key of its memo. */
static uint64_t look_at(Trial *trial, Color color, Spot spot)
{
    const LocalBoard *local = &trial->local;
    const Site *site = local->site;
    Impression *impression = &trial->impressions[color - BLACK][spot];
    impression->weight = spots_have(site->core, spot) ? 1 : fringe_interest(local, spot);
    impression->is_hot = impression->weight == 1;
    Effect effect = local_effect(local, color, spot);
    uint64_t move = (uint64_t)spot << 2 | color;
    uint64_t sides = move << 3 | (uint64_t)effect.liberties;
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[site->sides[spot][i]];
        sides = sides << 5 | (uint64_t)local->colors[block] << 3 | local->counts[block];
    }
    Spots near = site->vicinity[spot];
    uint64_t stones = spots_hash(local->stones[BLACK] & near) +
                      0x2545f4914f6cdd1dU * spots_hash(local->stones[WHITE] & near);
    impression->factors[0] = factor_index(move);
    impression->factors[1] = factor_index(sides);
    /* The opponent's key point is mine, so one factor is the same for both. */
    impression->factors[2] = factor_index(stones + spot);
    impression->factors[3] = factor_index(stones + sides);
    return scramble(stones + sides + (effect.liberties == 1 ? spots_hash(effect.block) : 0));
}

/* The tables are larger than the nearest cache, so all is asked for before any of it is used. */
static void form_impressions(Trial *trial, Color color, Spots spots)
{
    const Policy *policy = trial->policy;
    Impression *impressions = trial->impressions[color - BLACK];
    Spot moves[MAX_SPOTS];
    uint64_t keys[MAX_SPOTS];
    int count = 0;
    FOR_EACH_SPOT (spot, spots) {
        moves[count] = spot;
        keys[count] = look_at(trial, color, spot);
        __builtin_prefetch(&policy->memos[keys[count++] % MEMOS]);
        for (int i = 1; i < SHAPE_FACTORS; i++)
            __builtin_prefetch(&policy->shapes[impressions[spot].factors[i]]);
    }
    for (int move = 0; move < count; move++) {
        Impression *impression = &impressions[moves[move]];
        float weight = impression->weight * plain_weight(trial, color, moves[move], keys[move]);
        for (int i = 0; i < SHAPE_FACTORS; i++)
            weight *= policy->shapes[impression->factors[i]];
        impression->weight = weight;
    }
}

/* A pass has no surroundings, so it is known by the whole position. */
static void form_pass_impression(Trial *trial, Color color)
{
    Impression *impression = &trial->impressions[color - BLACK][PASS_SPOT];
    impression->weight = WEIGHTS.pass;
    impression->is_hot = true;
    for (int i = 0; i < SHAPE_FACTORS; i++) {
        impression->factors[i] = factor_index(trial->local.hash + (uint64_t)i * 4 + color);
        impression->weight *= trial->policy->shapes[impression->factors[i]];
    }
}

void trial_start(Trial *trial, Policy *policy, const LocalBoard *local)
{
    trial->policy = policy;
    local_copy(&trial->local, local);
    trial->before_last = NO_SPOT;
    trial->hurried = false;
    trial->stale[BLACK] = trial->stale[WHITE] = local->site->all;
    trial->length = trial->lesson_count = 0;
}

void trial_hurry(Trial *trial)
{
    trial->hurried = true;
    trial->hot = hot_spots(&trial->local);
}

static float *replies_now(const Trial *trial)
{
    return trial->policy->replies[trial->local.to_move - BLACK][trial->local.last];
}

static float *sequels_now(const Trial *trial)
{
    const LocalBoard *local = &trial->local;
    uint64_t key = (uint64_t)trial->before_last << 10 | (uint64_t)local->last << 2 | local->to_move;
    return &trial->policy->sequels[factor_index(key)];
}

void trial_weigh(Trial *trial, Odds *odds)
{
    const LocalBoard *local = &trial->local;
    Color color = local->to_move;
    Spots open = local->stones[EMPTY] & ~local_banned(local) & ~trial->forbidden[color];
    if (trial->hurried)
        open &= trial->hot;
    const float *replies = replies_now(trial);
    const float *sequels = sequels_now(trial);
    form_impressions(trial, color, open & trial->stale[color]);
    trial->stale[color] &= ~open;
    form_pass_impression(trial, color);
    const Impression *impressions = trial->impressions[color - BLACK];
    int count = 0;
    float total = 0;
    FOR_EACH_SPOT (spot, open) {
        float weight = impressions[spot].weight * replies[spot] * sequels[spot];
        odds->moves[count] = spot;
        odds->weights[count] = weight;
        total += weight;
        count += weight > 0;
    }
    odds->moves[count] = PASS_SPOT;
    odds->weights[count] = impressions[PASS_SPOT].weight;
    odds->total = total + odds->weights[count];
    odds->count = count + 1;
}

Spot odds_draw(const Odds *odds, Random *random)
{
    float left = (float)random_fraction(random) * odds->total;
    int i = 0;
    while (i < odds->count - 1 && (left -= odds->weights[i]) >= 0)
        i++;
    return odds->moves[i];
}

static void list_factors(const Trial *trial, Spot move, float **factors)
{
    const Impression *impression = &trial->impressions[trial->local.to_move - BLACK][move];
    for (int i = 0; i < SHAPE_FACTORS; i++)
        factors[i] = &trial->policy->shapes[impression->factors[i]];
    factors[SHAPE_FACTORS] = &replies_now(trial)[move];
    factors[SHAPE_FACTORS + 1] = &sequels_now(trial)[move];
}

void trial_compare(Trial *trial, Spot move, Spot other, float expected)
{
    if (other == move)
        return;
    Lesson *lesson = &trial->lessons[trial->lesson_count++];
    list_factors(trial, move, lesson->played);
    list_factors(trial, other, lesson->drawn);
    lesson->expected = expected;
    lesson->color = trial->local.to_move;
}

void trial_advance(Trial *trial, Spot move)
{
    LocalBoard *local = &trial->local;
    trial->before_last = local->last;
    trial->length++;
    local_play(local, move);
    Spots stale = local->changed | local->pressed;
    FOR_EACH_SPOT (spot, local->changed)
        stale |= local->site->vicinity[spot];
    if (trial->hurried)
        FOR_EACH_SPOT (spot, (local->pressed | local->changed) & local->stones[EMPTY] &
                                 ~local->site->core)
            trial->hot = (trial->hot & ~spot_bit(spot)) |
                         (fringe_interest(local, spot) == 1 ? spot_bit(spot) : 0);
    trial->stale[BLACK] |= stale;
    trial->stale[WHITE] |= stale;
}

static void scale(float *factor, float by)
{
    *factor = MIN(MAX(*factor * by, 1.0F / LARGEST_FACTOR), LARGEST_FACTOR);
}

void trial_learn(const Trial *trial, float reward)
{
    for (int i = 0; i < trial->lesson_count; i++) {
        const Lesson *lesson = &trial->lessons[i];
        float surprise =
            lesson->color == BLACK ? reward - lesson->expected : lesson->expected - reward;
        float step = LEARNING_RATE * MIN(MAX(surprise, -1), 1) / 2;
        float up = (1 + step) / (1 - step); /* e to twice the step, alike on every machine */
        float down = 1 / up;
        for (size_t j = 0; j < COUNT_OF(lesson->played); j++) {
            scale(lesson->played[j], up);
            scale(lesson->drawn[j], down);
        }
    }
}

void trial_take_advice(Trial *trial, const float factors[SPOT_NAMES])
{
    const LocalBoard *local = &trial->local;
    FOR_EACH_SPOT (spot, local->stones[EMPTY] & ~trial->stale[local->to_move]) {
        const Impression *impression = &trial->impressions[local->to_move - BLACK][spot];
        if (impression->weight == 0)
            continue;
        float *shape = &trial->policy->shapes[impression->factors[SHAPE_FACTORS - 1]];
        if (factors[spot] != 1)
            *shape = factors[spot] > 1 ? MAX(*shape, factors[spot]) : MIN(*shape, factors[spot]);
    }
}
