#include "runtime/exact/endgame/sum.h"

#include <math.h>

#include "runtime/base/clock.h"
#include "runtime/base/random.h"

enum { MOST_NODES = 5000000, PRIORITY_A_POINT = 16 };

static const double ROUNDING = 1e-4;

typedef struct {
    int part;
    Value from, to;
} SumMove;

typedef struct {
    Values *values;
    Value *parts;
    int count;
    Color mover;
    int target;       /* Black wins with this lead or more */
    bool comparisons; /* may be used to leave out moves; not inside a comparison */
    int played;
    SumMove steps[MOST_PLIES];
} GameSum;

static bool gains_as_much(Values *values, Color color, SumMove step, SumMove other);

/* The order of the parts does not count, nor where the settled points lie. */
static uint64_t sum_key(void *state)
{
    const GameSum *sum = state;
    uint64_t key = 0;
    int missing = sum->target;
    for (int i = 0; i < sum->count; i++) {
        if (value_is_hot(sum->values, sum->parts[i]))
            key += scramble((uint64_t)sum->parts[i] << 32 | 1);
        else
            missing -= value_facts(sum->values, sum->parts[i])->stops[BLACK];
    }
    return key + (uint64_t)(2 * missing + (sum->mover == BLACK));
}

/* The mover gets at least the mean, and at most the highest temperature more. The mover can also
 * start in one part and follow the opponent in the rest, and cannot do better than start in all. */
static void sum_assess(void *state, Assessment *assessment)
{
    const GameSum *sum = state;
    int sign = lead_sign(sum->mover);
    double mean = 0;
    double hottest = 0;
    int starting = 0;
    int following = 0;
    int widest = 0;
    for (int i = 0; i < sum->count; i++) {
        const ValueFacts *facts = value_facts(sum->values, sum->parts[i]);
        mean += sign * facts->mean;
        hottest = MAX(hottest, facts->temperature);
        starting += sign * facts->stops[sum->mover];
        following += sign * facts->stops[opponent(sum->mover)];
        widest = MAX(widest, facts->stops[BLACK] - facts->stops[WHITE]);
    }
    int needed = sum->mover == BLACK ? sum->target : 1 - sum->target;
    bool won = following + widest >= needed || mean - ROUNDING > needed - 1;
    assessment->over = won || starting < needed || mean + hottest + ROUNDING < needed;
    assessment->score = won ? 1 : -1;
}

/* Moves are numbered from 1 through the options of all the parts. There may be none past the last.
 */
static bool find_step(const GameSum *sum, int move, SumMove *step)
{
    for (int part = 0; part < sum->count; part++) {
        Value from = sum->parts[part];
        int options = value_facts(sum->values, from)->counts[sum->mover];
        if (move <= options) {
            *step = (SumMove){part, from, value_option(sum->values, from, sum->mover, move - 1)};
            return true;
        }
        move -= options;
    }
    return false;
}

static double mean_gain(const Values *values, Color color, SumMove step)
{
    return lead_sign(color) *
           (value_facts(values, step.to)->mean - value_facts(values, step.from)->mean);
}

/* True if a listed move is as good as this. If not, takes out those that this is as good as. */
static bool is_outdone(const GameSum *sum, SumMove step, SumMove *listed, Choices *choices)
{
    for (int i = 0; i < choices->count; i++)
        if (gains_as_much(sum->values, sum->mover, listed[i], step))
            return true;
    for (int i = choices->count - 1; i >= 0; i--) {
        if (gains_as_much(sum->values, sum->mover, step, listed[i])) {
            choices->items[i] = choices->items[--choices->count];
            listed[i] = listed[choices->count];
        }
    }
    return false;
}

static void sum_list_moves(void *state, Choices *choices)
{
    const GameSum *sum = state;
    SumMove listed[MOST_CHOICES];
    SumMove step;
    for (int move = 1; find_step(sum, move, &step); move++) {
        if (move == MOST_CHOICES) {
            sum->values->failed = true;
            return;
        }
        if (sum->comparisons && is_outdone(sum, step, listed, choices))
            continue;
        double worth = value_facts(sum->values, step.from)->temperature +
                       mean_gain(sum->values, sum->mover, step);
        listed[choices->count] = step;
        choices->items[choices->count++] =
            (Choice){(int16_t)move, (int16_t)(PRIORITY_A_POINT * worth), .depth = 1};
    }
}

static bool sum_play(void *state, int move)
{
    GameSum *sum = state;
    SumMove step;
    if (sum->values->failed || !find_step(sum, move, &step))
        return false;
    sum->steps[sum->played++] = step;
    sum->parts[step.part] = step.to;
    sum->mover = opponent(sum->mover);
    return true;
}

static void sum_undo(void *state)
{
    GameSum *sum = state;
    SumMove step = sum->steps[--sum->played];
    sum->parts[step.part] = step.from;
    sum->mover = opponent(sum->mover);
}

static bool play_out(Values *values, Search *search, Value *parts, int count, Color starter,
                     Color color, int lead)
{
    GameSum sum = {values,
                   parts,
                   count,
                   starter,
                   .target = color == BLACK ? lead : 1 - lead,
                   .comparisons = search == values->playing};
    Assessment glance = {0};
    sum_assess(&sum, &glance);
    if (glance.over)
        return (glance.score > 0) == (starter == color);
    double seconds = values->deadline > 0 ? values->deadline - wall_seconds() : 0;
    values->failed |= seconds < 0;
    if (values->failed)
        return false;
    Game game = {&sum, sum_key, sum_assess, sum_list_moves, sum_play, .undo = sum_undo};
    SearchPlan plan = {SEARCH_ALPHA_BETA,
                       {MOST_NODES, seconds},
                       .depth = MOST_PLIES,
                       .depth_step = MOST_PLIES,
                       .win_or_lose = true};
    SearchResult result = search_run(search, &game, &plan);
    values->failed |= !result.finished || result.caveats;
    return (result.score > 0) == (starter == color);
}

bool sum_reaches(Values *values, Value *parts, int count, Color starter, Color color, int lead)
{
    return play_out(values, values->playing, parts, count, starter, color, lead);
}

int sum_stop(Values *values, Value *parts, int count, Color starter)
{
    double mean = 0;
    for (int i = 0; i < count; i++)
        mean += lead_sign(starter) * value_facts(values, parts[i])->mean;
    int lead = (int)ceil(mean - ROUNDING);
    while (!values->failed && sum_reaches(values, parts, count, starter, starter, lead + 1))
        lead++;
    return lead_sign(starter) * lead;
}

/* One game is as good as another if their difference is not lost even when the opponent starts. */
static bool is_as_good(Values *values, Color color, Value game, Value other)
{
    Value parts[] = {game, value_negative(values, other)};
    return play_out(values, values->comparing, parts, 2, opponent(color), color, 0);
}

static bool gains_as_much(Values *values, Color color, SumMove step, SumMove other)
{
    if (mean_gain(values, color, step) + ROUNDING < mean_gain(values, color, other))
        return false;
    Value parts[] = {step.to, value_negative(values, step.from), value_negative(values, other.to),
                     other.from};
    return play_out(values, values->comparing, parts, 4, opponent(color), color, 0);
}

static void drop_dominated(Values *values, Options *options, Color color)
{
    Value *list = options->of[color];
    for (int i = options->counts[color] - 1; i >= 0; i--) {
        for (int other = 0; other < options->counts[color]; other++) {
            if (other != i && is_as_good(values, color, list[other], list[i])) {
                list[i] = list[--options->counts[color]];
                break;
            }
        }
    }
}

/* If a move has an answer that leaves its player no better off than before, it is only worth making
 * with a second move to follow. True if such a one was replaced by those. */
static bool play_through(Values *values, Options *options, Color color, Value game)
{
    Color other = opponent(color);
    Value *list = options->of[color];
    for (int i = 0; i < options->counts[color]; i++) {
        for (int j = 0; j < value_facts(values, list[i])->counts[other]; j++) {
            Value answer = value_option(values, list[i], other, j);
            int sequels = value_facts(values, answer)->counts[color];
            if (options->counts[color] + sequels > MOST_OPTIONS ||
                !is_as_good(values, color, game, answer))
                continue;
            list[i] = list[--options->counts[color]];
            for (int k = 0; k < sequels; k++)
                list[options->counts[color]++] = value_option(values, answer, color, k);
            return true;
        }
    }
    return false;
}

Value value_simplest(Values *values, Options *options)
{
    uint64_t key = options_key(options);
    const uint32_t *known = map_find(&values->simplified, key);
    if (known)
        return *known;
    Value game;
    do {
        drop_dominated(values, options, BLACK);
        drop_dominated(values, options, WHITE);
        game = value_written(values, options);
    } while (!values->failed && (play_through(values, options, BLACK, game) ||
                                 play_through(values, options, WHITE, game)));
    values->failed |= !map_put(&values->simplified, key, game);
    return game;
}
