#include "runtime/solve/stakes.h"

#include <math.h>

#include "runtime/solve/prizes.h"

/* The numbers in this file were chosen on half of the problems and books. */
enum { FIRST_LOOK = 8, MOST_WEIGHED = 6, MOST_CONTENDERS = 8 };

/* Successive halving: each round reads fewer prizes, for longer and to more certainty. */
static const struct {
    size_t prizes;
    double share; /* of what is left */
    float certainty;
} ROUNDS[] = {{12, 0.06, 6}, {MOST_WEIGHED, 0.14, 9}, {4, 0.25, 12}, {3, 0.45, 14}};

typedef struct Contest {
    Prize prize;
    const struct Contest *whole; /* for a block or a link, the life of its group; or NULL */
    FightRules rules;
    Reading starting, waiting; /* with the starter first, and with his opponent first */
    float interest;
} Contest;

typedef struct {
    Point move;
    float naturalness;
    float chances[MOST_WEIGHED]; /* the starter's in each contest, after this move */
    float merit;
} Contender;

typedef struct {
    Reader *reader;
    Board *board;
    Color starter;
    Allowance *allowance;
    Contest **contests; /* the most interesting first */
    size_t count;
    Contender contenders[MOST_CONTENDERS];
    size_t contender_count;
} StakesInquiry;

static float chance_if_waiting(const Contest *contest)
{
    return 1 - reading_chance(&contest->waiting);
}

/* A part of a group is worth less than its stones say, and nothing if the group is dead anyway. */
static float worth_of(const Contest *contest)
{
    const Contest *whole = contest->whole;
    if (!whole)
        return contest->prize.worth;
    float lives = goal_keeps(whole->prize.goal.kind) ? reading_chance(&whole->starting)
                                                     : 1 - chance_if_waiting(whole);
    return 0.6F * lives * contest->prize.worth;
}

/* What there is to win, with an allowance for a tesuji that has not been seen yet. */
static float interest_of(const Contest *contest)
{
    float chance = reading_chance(&contest->starting);
    float visits = (float)reading_visits(&contest->starting);
    float hope = isinf(reading_certainty(&contest->starting))
                     ? 0
                     : 2 * sqrtf(chance + 0.001F) / sqrtf(sqrtf(1 + visits));
    return worth_of(contest) * (1 - chance_if_waiting(contest)) * (chance + hope);
}

static int compare_interest(const void *one, const void *other)
{
    const Contest *a = *(Contest *const *)one;
    const Contest *b = *(Contest *const *)other;
    int order = COMPARE(b->interest, a->interest);
    return order ? order : COMPARE(a, b);
}

/* Gives the summed interest of the first `most`. */
static float sort_contests(StakesInquiry *inquiry, size_t most)
{
    for (size_t i = 0; i < inquiry->count; i++)
        inquiry->contests[i]->interest = interest_of(inquiry->contests[i]) + 1e-6F;
    qsort(inquiry->contests, inquiry->count, sizeof(Contest *), compare_interest);
    float sum = 0;
    for (size_t i = 0; i < MIN(most, inquiry->count); i++)
        sum += inquiry->contests[i]->interest;
    return sum;
}

static void look_briefly(Reading *reading, Allowance *allowance, uint64_t visits)
{
    Allowance part = {MIN(visits, allowance->visits), allowance->deadline, 0};
    reading_advance(reading, &part, ROUNDS[0].certainty / 2);
    allowance_charge(allowance, part.spent);
}

/* A player asks about the fight that is going on. */
static float nearness(const Board *board, const FightRules *rules)
{
    Point last = board_last_move(board, 0).point;
    return last <= PASS || set_has(&rules->zone, last) ? 1 : 0.5F;
}

static void open_contest(StakesInquiry *inquiry, Contest *contest)
{
    Reader *reader = inquiry->reader;
    FightRules *rules = &contest->rules;
    frame_goal(rules, inquiry->board, &contest->prize.goal, &reader->steering, &(PointSet){{0}});
    contest->prize.worth *= nearness(inquiry->board, rules);
    contest->starting = reading_of(reader, inquiry->board, rules, inquiry->starter, NO_POINT);
    contest->waiting =
        reading_of(reader, inquiry->board, rules, opponent(inquiry->starter), NO_POINT);
    look_briefly(&contest->waiting, inquiry->allowance, FIRST_LOOK);
    look_briefly(&contest->starting, inquiry->allowance,
                 chance_if_waiting(contest) < 0.9F ? FIRST_LOOK : 1);
}

static void find_wholes(Contest *contests, size_t count)
{
    for (Contest *part = contests; part < contests + count; part++) {
        const Goal *goal = &part->prize.goal;
        for (const Contest *whole = contests; whole < contests + count; whole++) {
            const PointSet *stones = &whole->rules.targets[0].points;
            if (!goal_concerns_life(goal) && goal_concerns_life(&whole->prize.goal) &&
                set_has(stones, goal->a) && (!goal->b || set_has(stones, goal->b)))
                part->whole = whole;
        }
    }
}

static void read_contests(StakesInquiry *inquiry)
{
    const double waiting_share = 0.12;
    for (size_t round = 0; round < COUNT_OF(ROUNDS); round++) {
        float left = sort_contests(inquiry, ROUNDS[round].prizes);
        Allowance part = allowance_share(inquiry->allowance, ROUNDS[round].share);
        for (size_t i = 0; i < MIN(ROUNDS[round].prizes, inquiry->count); i++) {
            Contest *contest = inquiry->contests[i];
            double share = contest->interest / MAX(left, contest->interest);
            left -= contest->interest;
            reading_advance_by_share(&contest->waiting, &part, share * waiting_share,
                                     ROUNDS[round].certainty / 2);
            reading_advance_by_share(&contest->starting, &part, share, ROUNDS[round].certainty);
        }
        allowance_charge(inquiry->allowance, part.spent);
    }
}

/* For each point: how much speaks for trying it, and how natural the network finds it. */
typedef struct {
    float claim[GRID_POINTS], natural[GRID_POINTS], prior[GRID_POINTS];
} MoveAppeal;

static void add_appeal(MoveAppeal *appeal, const Contest *contest, float weight)
{
    const Reading *reading = &contest->starting;
    LocalGame local;
    PositionReport report;
    float shares[GRID_POINTS];
    Game game = reading_open(reading, &local, reading_setting(reading));
    if (best_first_report(reading->reader->search, &game, &report)) {
        appeal->claim[report.closing_move] += sqrtf(weight);
        appeal->prior[report.closing_move] += weight;
        for (int i = 0; i < report.count; i++) {
            const MoveOutlook *move = &report.moves[i];
            appeal->prior[move->move] += weight * move->prior;
            appeal->claim[move->move] +=
                sqrtf(weight) *
                ((float)(i == 0) + 0.4F * move->outlook.chance + 0.3F * move->prior);
        }
    }
    local_game_natural_moves(&local, shares);
    FOR_EACH_IN_SET (point, &local.playable) {
        appeal->natural[point] += weight * shares[point];
        appeal->claim[point] += 0.5F * weight * shares[point];
    }
    local_game_end(&local);
}

static void list_contenders(StakesInquiry *inquiry, const float *expected, float interest)
{
    const Steering *steering = &inquiry->reader->steering;
    const float least = 0.002F;
    MoveAppeal appeal = {0};
    for (size_t i = 0; i < inquiry->count; i++)
        add_appeal(&appeal, inquiry->contests[i], inquiry->contests[i]->interest / interest);
    PointSet open = inquiry->board->points[EMPTY];
    set_subtract(&open, &steering->forbidden);
    FOR_EACH_IN_SET (point, &open) {
        if (appeal.claim[point] > 0 &&
            board_check(inquiry->board, inquiry->starter, point) == MOVE_LEGAL)
            appeal.claim[point] += 0.3F * expected[point] + (float)set_has(&steering->tried, point);
        else
            set_remove(&open, point);
    }
    while (inquiry->contender_count < MOST_CONTENDERS && !set_is_empty(&open)) {
        Point best = set_next(&open, NO_POINT);
        FOR_EACH_IN_SET (point, &open)
            best = appeal.claim[point] > appeal.claim[best] ? point : best;
        set_remove(&open, best);
        inquiry->contenders[inquiry->contender_count++] =
            (Contender){best, .naturalness = 0.006F * logf(expected[best] + least) +
                                             0.015F * logf(appeal.natural[best] + least) +
                                             0.04F * logf(appeal.prior[best] + least)};
    }
}

/* Harm counts for more than gain, since the opponent is sure to find it. */
static float gain_in(const Contest *contest, float chance)
{
    float gain = chance - chance_if_waiting(contest);
    return worth_of(contest) * (gain > 0 ? gain : 2 * gain);
}

static int compare_merit(const void *one, const void *other)
{
    const Contender *a = one;
    const Contender *b = other;
    int order = COMPARE(b->merit, a->merit);
    return order ? order : COMPARE(a->move, b->move);
}

/* Reads each contender in each contest, and puts the best first. */
static void weigh_contenders(StakesInquiry *inquiry, float interest, double share)
{
    Allowance all = allowance_share(inquiry->allowance, share);
    float most = 0;
    for (size_t k = 0; k < inquiry->contender_count; k++) {
        Contender *contender = &inquiry->contenders[k];
        Allowance part = allowance_share(&all, 1.0 / (double)(inquiry->contender_count - k));
        float left = interest;
        contender->merit = 0;
        for (size_t i = inquiry->count; i--;) {
            const Contest *contest = inquiry->contests[i];
            Reading trial = reading_of(inquiry->reader, inquiry->board, &contest->rules,
                                       inquiry->starter, contender->move);
            look_briefly(&trial, &part, FIRST_LOOK);
            reading_advance_by_share(&trial, &part,
                                     contest->interest / MAX(left, contest->interest),
                                     ROUNDS[1].certainty);
            left -= contest->interest;
            contender->chances[i] = reading_chance(&trial);
            contender->merit += gain_in(contest, contender->chances[i]);
        }
        most = MAX(most, contender->merit);
        allowance_charge(&all, part.spent);
    }
    allowance_charge(inquiry->allowance, all.spent);
    for (Contender *one = inquiry->contenders; one < inquiry->contenders + inquiry->contender_count;
         one++)
        one->merit = one->merit / (most + 0.15F) + one->naturalness;
    qsort(inquiry->contenders, inquiry->contender_count, sizeof(Contender), compare_merit);
}

static bool wins(const Contender *contender, const StakesInquiry *inquiry, size_t index)
{
    const float real_gain = 0.3F;
    return contender->chances[index] - chance_if_waiting(inquiry->contests[index]) > real_gain;
}

/* Whether a contest that the move leaves lost might yet be won by another. */
static bool is_left_open(const Contender *contender, const StakesInquiry *inquiry, size_t index)
{
    const Contest *contest = inquiry->contests[index];
    bool hopeless = reading_guess(&contest->starting) == RESULT_FAILS &&
                    reading_certainty(&contest->starting) >= ROUNDS[0].certainty;
    return chance_if_waiting(contest) < 0.5F && contender->chances[index] < 0.5F && !hopeless;
}

/* Another contender that gets as much of the chosen contest, and is nearly as good in all. */
static Point close_rival(const StakesInquiry *inquiry, size_t chosen)
{
    const float same_chance = 0.1F, close_merit = 0.15F;
    const Contender *best = inquiry->contenders;
    for (const Contender *other = best + 1; other < best + inquiry->contender_count; other++)
        if (other->chances[chosen] > best->chances[chosen] - same_chance &&
            other->merit > best->merit - close_merit)
            return other->move;
    return NO_POINT;
}

static StakesDoubt doubt_about(const StakesInquiry *inquiry, size_t index)
{
    const Contest *chosen = inquiry->contests[index];
    for (size_t i = 0; i < inquiry->count; i++)
        if (worth_of(inquiry->contests[i]) > worth_of(chosen) &&
            is_left_open(inquiry->contenders, inquiry, i))
            return DOUBT_LARGER;
    if (chance_if_waiting(chosen) >= 0.5F ||
        reading_certainty(&chosen->waiting) < ROUNDS[0].certainty / 2)
        return DOUBT_NEEDLESS;
    if (goal_is_link(&chosen->prize.goal))
        return DOUBT_SMALL;
    return goal_concerns_life(&chosen->prize.goal) && close_rival(inquiry, index) ? DOUBT_RIVAL
                                                                                  : DOUBT_NONE;
}

static Stakes choose(const StakesInquiry *inquiry)
{
    const Contender *best = &inquiry->contenders[0];
    size_t chosen = 0;
    for (size_t i = inquiry->count; i--;)
        if (set_has(&inquiry->contests[i]->rules.zone, best->move))
            chosen = i;
    float most = 0;
    for (size_t i = 0; i < inquiry->count; i++) {
        if (wins(best, inquiry, i) && worth_of(inquiry->contests[i]) > most) {
            chosen = i;
            most = worth_of(inquiry->contests[i]);
        }
    }
    return (Stakes){inquiry->contests[chosen]->prize.goal, best->move, doubt_about(inquiry, chosen),
                    close_rival(inquiry, chosen)};
}

static Stakes inquire(StakesInquiry *inquiry, const float *expected)
{
    const float least_interest = 0.01F;
    read_contests(inquiry);
    float interest = sort_contests(inquiry, MOST_WEIGHED);
    inquiry->count = MIN(inquiry->count, MOST_WEIGHED);
    if (interest < least_interest)
        return (Stakes){0};
    list_contenders(inquiry, expected, interest);
    weigh_contenders(inquiry, interest, 0.45);
    inquiry->contender_count = MIN(inquiry->contender_count, 3);
    weigh_contenders(inquiry, interest, 1);
    return inquiry->contender_count ? choose(inquiry) : (Stakes){0};
}

bool stakes_find(Stakes *stakes, Reader *reader, Board *board, Color starter,
                 const float expected[GRID_POINTS], Allowance *allowance)
{
    Prizes prizes = {0};
    bool ok = prizes_list(&prizes, board, starter, &reader->steering.region);
    Contest *contests = calloc(prizes.count + 1, sizeof *contests);
    StakesInquiry inquiry = {reader,
                             board,
                             starter,
                             allowance,
                             calloc(prizes.count + 1, sizeof(Contest *)),
                             .count = prizes.count};
    ok &= contests && inquiry.contests;
    for (size_t i = 0; ok && i < prizes.count; i++) {
        contests[i].prize = prizes.items[i];
        open_contest(&inquiry, inquiry.contests[i] = &contests[i]);
    }
    find_wholes(contests, ok ? prizes.count : 0);
    *stakes = ok ? inquire(&inquiry, expected) : (Stakes){0};
    free(inquiry.contests);
    free(contests);
    VECTOR_FREE(&prizes);
    return ok;
}
