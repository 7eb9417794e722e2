/* The subset construction, with a budget.
 *
 * A state splits its shapes by what one cell holds. A shape that accepts several things there is
 * copied into several branches, which is what makes a textbook DFA explode. Here every copy is paid
 * for from a budget; where that is spent, such shapes go once into a second automaton instead.
 * States are stored from the leaves up and equal ones are shared, which makes the result minimal.
 */
#include <string.h>

#include "compiler/automaton/builder.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum {
    /* Shapes enough to choose a cell by. In a huge set, most of the time would go on that. */
    SAMPLE = 1024,
    HUGE_SET = 2000000,
    HUGE_SETS_SAMPLE = 128,
    FETCH_AHEAD = 24,
    MASKS = ACCEPT_ANYTHING + 1,
};

/* A cell that rules out fewer of the shapes than this is not worth a state. */
static const double LEAST_GAIN = 0.05;

/* How many shapes accept each set of things on one cell. */
typedef struct {
    uint32_t with[MASKS];
} CellCensus;

static size_t count_accepting(const CellCensus *census, unsigned things)
{
    size_t count = 0;
    for (unsigned mask = 1; mask < MASKS; mask++)
        count += mask & things ? census->with[mask] : 0;
    return count;
}

/* Shapes come from real games, so what they ask for is itself a hint of what will be seen. */
static void estimate_odds(const CellCensus *census, unsigned known, double odds[SEEN_KINDS])
{
    double asked = 1;
    double total = 0;
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        asked += census->with[1 << seen];
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        total += odds[seen] =
            known >> seen & 1 ? USUAL_ODDS[seen] + 0.5 * census->with[1 << seen] / asked : 0;
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        odds[seen] /= total;
}

/* How many shapes reading the cell is expected to rule out. */
static double expected_gain(const CellCensus *census, unsigned known)
{
    double odds[SEEN_KINDS];
    estimate_odds(census, known, odds);
    double gain = 0;
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        for (unsigned mask = 0; mask < MASKS; mask++)
            gain += mask >> seen & 1 ? 0 : odds[seen] * census->with[mask];
    return gain;
}

/* Those of a cell's tests that the states above have not decided. */
static CellCensus open_tests(const AutomatonBuilder *builder, ScanCell spot, const CellCensus *all)
{
    CellCensus open = {{0}};
    for (unsigned mask = 0; mask < MASKS; mask++)
        if (all->with[mask] && is_open(builder, spot, (uint8_t)mask))
            open.with[mask & builder->known[spot]] += all->with[mask];
    return open;
}

static bool choose_spot(AutomatonBuilder *builder, const Shape *shapes, size_t count,
                        ScanCell *best)
{
    uint16_t numbers[SPOTS] = {0};
    VECTOR(CellCensus) censuses = {0};
    size_t sampled = MIN(
        count, (size_t)(builder->expansion->shape_count < HUGE_SET ? SAMPLE : HUGE_SETS_SAMPLE));
    Shape sample[SAMPLE];
    for (size_t i = 0; i < sampled; i++) {
        sample[i] = shapes[sampled == count ? i : (size_t)(scramble(i) % count)];
        __builtin_prefetch(&builder->expansion->figures[sample[i] / ORIENTATIONS]);
    }
    for (size_t i = 0; i < sampled && !builder->failed; i++) {
        fetch_shapes(builder->expansion, sample, i, sampled);
        ShapeTests tests = shape_tests(builder->expansion, sample[i]);
        for (const Test *test = tests.first; test < tests.end; test++) {
            ScanCell spot = tests.turned[test->spot];
            if (!numbers[spot] && VECTOR_PUSH(&censuses, (CellCensus){{0}}))
                numbers[spot] = (uint16_t)censuses.count;
            if (numbers[spot] && censuses.items)
                censuses.items[numbers[spot] - 1].with[test->accepts]++;
            else
                builder->failed = true;
        }
    }
    double least = LEAST_GAIN * (double)sampled;
    double best_gain = least;
    for (int spot = 0; spot < SPOTS && censuses.items; spot++) {
        if (!numbers[spot])
            continue;
        CellCensus open = open_tests(builder, (ScanCell)spot, &censuses.items[numbers[spot] - 1]);
        double gain = expected_gain(&open, builder->known[spot]);
        if (gain > best_gain) {
            best_gain = gain;
            *best = (ScanCell)spot;
        }
    }
    VECTOR_FREE(&censuses);
    return best_gain > least;
}

static Link store_state(AutomatonBuilder *builder, State state)
{
    bool decides = state.also != 0;
    for (int seen = 0; seen <= SEEN_KINDS; seen++) {
        Link link = seen < SEEN_KINDS ? state.next[seen] : state.also;
        decides |= seen < SEEN_KINDS && link != state.next[0];
        int below = link % 2 ? 0 : builder->states.items[link / 2].depth;
        state.depth = (uint8_t)MAX(state.depth, below + 1);
    }
    if (!decides)
        return state.next[0];
    Link fresh = (Link)(2 * builder->states.count);
    const Link *old = map_put(&builder->stored_states, hash_bytes(&state, sizeof state, 0), fresh);
    if (old && *old != fresh && memcmp(&builder->states.items[*old / 2], &state, sizeof state) == 0)
        return *old;
    if (old && VECTOR_PUSH(&builder->states, state))
        return fresh;
    builder->failed = true;
    return 0;
}

/* One way on from a state. Those for the second automaton have no `things`. */
typedef struct {
    unsigned things;
    size_t count;
    double weight; /* its claim on what is left of the budget */
} StateBranch;

typedef struct {
    ScanCell spot;
    uint8_t *accepts; /* of each shape on the spot, or 0 if it goes to the second automaton */
    StateBranch branches[SEEN_KINDS + 1];
    int branch_count;
} Split;

static bool is_single(unsigned mask)
{
    return (mask & (mask - 1)) == 0;
}

/* Branches that fit one leaf together share it, which keeps the leaves full. */
static void plan_branches(Split *split, const CellCensus *census, unsigned known)
{
    double odds[SEEN_KINDS];
    estimate_odds(census, known, odds);
    for (int seen = 0; seen < SEEN_KINDS; seen++) {
        StateBranch branch = {1U << seen, count_accepting(census, 1U << seen), 0};
        for (int i = 0; branch.count && i < split->branch_count; i++) {
            unsigned both = split->branches[i].things | branch.things;
            if (count_accepting(census, both) <= LEAF_LANES) {
                split->branches[i] = (StateBranch){both, count_accepting(census, both), 0};
                branch.count = 0;
            }
        }
        if (branch.count > LEAF_LANES)
            branch.weight = (odds[seen] + 0.1) * (double)branch.count;
        if (branch.count)
            split->branches[split->branch_count++] = branch;
    }
}

/* False if no split within the budget is better than a chain of leaves. */
static bool plan_split(const AutomatonBuilder *builder, Split *split, const Shape *shapes,
                       size_t count, size_t budget)
{
    unsigned known = builder->known[split->spot];
    Offset drawn[ORIENTATIONS];
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
        drawn[orientation] = orient(spot_offset(split->spot), orientation_inverse(orientation));
    CellCensus census = {{0}};
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(
            &builder->expansion->close[shapes[MIN(i + FETCH_AHEAD, count - 1)] / ORIENTATIONS]);
        /* One that can no longer match is left for the leaves to reject. */
        unsigned accepts = shape_accepts(builder->expansion, shapes[i], drawn) & known;
        census.with[split->accepts[i] = (uint8_t)(accepts ? accepts : known)]++;
    }
    size_t copies = 0;
    for (int seen = 0; seen < SEEN_KINDS; seen++)
        copies += count_accepting(&census, 1U << seen);
    size_t undecided = 0;
    for (size_t i = 0; copies > budget && i < count; i++) {
        if (!is_single(split->accepts[i])) {
            census.with[split->accepts[i]]--;
            split->accepts[i] = 0;
            undecided++;
        }
    }
    plan_branches(split, &census, known);
    if (undecided)
        split->branches[split->branch_count++] =
            (StateBranch){0, undecided, undecided > LEAF_LANES ? (double)undecided : 0};
    return count - undecided > LEAF_LANES;
}

static Link build_split(AutomatonBuilder *builder, const Split *split, const Shape *shapes,
                        size_t count, size_t budget, int depth)
{
    Shape *chosen = malloc(count * sizeof *chosen);
    builder->failed |= !chosen;
    double spare = (double)budget;
    double weights = 1e-9;
    for (int b = 0; b < split->branch_count; b++) {
        spare -= (double)split->branches[b].count;
        weights += split->branches[b].weight;
    }
    State state = {.step = spot_step(split->spot),
                   .reach_bit = (uint8_t)spot_reach_bit(split->spot)};
    uint8_t known = builder->known[split->spot];
    for (int b = 0; chosen && b < split->branch_count; b++) {
        StateBranch branch = split->branches[b];
        size_t size = 0;
        for (size_t i = 0; i < count; i++) {
            chosen[size] = shapes[i];
            size += branch.things ? (split->accepts[i] & branch.things) != 0 : !split->accepts[i];
        }
        builder->known[split->spot] = branch.things ? (uint8_t)branch.things : known;
        size_t share = size + (size_t)(MAX(spare, 0) * branch.weight / weights);
        Link link = build_states(builder, chosen, size, share, depth + 1);
        for (int seen = 0; seen < SEEN_KINDS; seen++)
            if (branch.things >> seen & 1)
                state.next[seen] = link;
        if (!branch.things)
            state.also = link;
    }
    builder->known[split->spot] = known;
    free(chosen);
    return builder->failed ? 0 : store_state(builder, state);
}

Link build_states(AutomatonBuilder *builder, const Shape *shapes, size_t count, size_t budget,
                  int depth)
{
    Split split = {0};
    if (count <= LEAF_LANES || depth == MOST_STATE_DEPTH ||
        !choose_spot(builder, shapes, count, &split.spot))
        return build_leaves(builder, shapes, count);
    split.accepts = malloc(count);
    builder->failed |= !split.accepts;
    Link link = split.accepts && plan_split(builder, &split, shapes, count, budget)
                    ? build_split(builder, &split, shapes, count, budget, depth)
                    : build_leaves(builder, shapes, count);
    free(split.accepts);
    return link;
}
