#include "compiler/learn/fights/sparring.h"

#include <math.h>

enum {
    LONGEST_GAME = 70,
    SEEN_SLOTS = 4096,
    VISITS_A_MOVE = 40,
    VISITS_TO_TEACH = 8,
    HASTY_VISITS = 10
};

/* These and the other numbers here are set by hand. A power under 1 keeps the policy from narrowing
 * to one of several good moves; much under, it never learns to leave bad ones out. */
static const float PRIOR_POWER = 0.93F, LAMBDA = 0.8F, GREAT_SURPRISE = 0.5F;

typedef struct {
    FightSource *source;
    LocalGame local;
    Game game;
    FightLessons *lessons;
    uint64_t visits;
    bool ok;
    PositionReport report;
    uint64_t seen[SEEN_SLOTS]; /* the positions that have been made lessons; a clash repeats one */
} Sparring;

static bool chance_of(Sparring *sparring, double chance)
{
    return random_fraction(&sparring->source->random) < chance;
}

static bool look(Sparring *sparring)
{
    return best_first_report(sparring->source->search, &sparring->game, &sparring->report);
}

static bool search(Sparring *sparring, int visits, int only_move)
{
    BestFirstPlan plan = {{(uint64_t)visits, 0}, INFINITY, only_move, 0};
    sparring->visits += best_first_run(sparring->source->search, &sparring->game, &plan);
    return look(sparring);
}

/* Unlikely moves are tried too, or a tesuji that the network has not met would never be found. */
static bool search_widely(Sparring *sparring, int visits)
{
    if (!search(sparring, visits / 2, NO_MOVE))
        return false;
    for (int i = 0; i < visits / 16 && !isinf(sparring->report.outlook.certainty); i++) {
        int move = draw_move(&sparring->report, 0.4F, &sparring->source->random);
        if (move)
            search(sparring, chance_of(sparring, 0.25) ? VISITS_TO_TEACH + 1 : 3, move);
    }
    return search(sparring, visits / 2, NO_MOVE);
}

/* How much a move's result adds to its logit. The log-odds tell a plain win from a narrow one, and
 * a tough defence from a feeble one. */
static float reward(float chance)
{
    float held = MIN(MAX(chance, 0.002F), 0.998F);
    return 5 * chance + 0.6F * logf(held / (1 - held));
}

/* The improved policy of Danihelka and others (2022). A move that was not tried is taken to be as
 * poor as the poorer half of those that were, or the policy would drift toward all moves alike. */
static void improve_policy(const PositionReport *report, float *shares)
{
    float untried = reward(report->first_chance);
    int poorer = report->tried / 2;
    for (int i = poorer; i < report->tried; i++)
        untried += reward(report->moves[i].outlook.chance);
    untried =
        MIN(untried / (float)(1 + report->tried - poorer), reward(report->outlook.chance)) - 0.4F;
    float total = 0;
    for (int i = 0; i < report->count; i++) {
        const Outlook *outlook = &report->moves[i].outlook;
        float visits = (float)outlook->visits;
        float gain = isinf(outlook->certainty)
                         ? reward(outlook->chance) + (outlook->chance - 0.5F) * 2
                         : (visits * reward(outlook->chance) + 0.5F * untried) / (visits + 0.5F);
        if (report->outlook.certainty == -INFINITY)
            gain = logf(visits + 1);
        total += shares[i] = powf(report->moves[i].prior, PRIOR_POWER) * expf(gain);
    }
    for (int i = 0; i < report->count; i++)
        shares[i] /= total;
}

static void add_lesson(Sparring *sparring, float chance)
{
    const PositionReport *report = &sparring->report;
    const LocalGame *local = &sparring->local;
    const Outlook *outlook = &report->outlook;
    FightLesson lesson = lesson_of_position(local->board, &local->rules->targets[0],
                                            &local->rules->zone, local->plies[local->ply].threats);
    float shares[MOST_CHOICES];
    improve_policy(report, shares);
    lesson.heads = 1 << HEAD_POLICY;
    lesson.chance = chance;
    /* What matters is to find the move where there is one. */
    lesson.moves_weight =
        MIN(0.2F + 3 * outlook->chance, 1) *
        (outlook->certainty == INFINITY ? 0.7F : MIN((float)outlook->visits / 20, 1));
    for (int i = 0; i < report->count; i++)
        lesson.may_pass |= report->moves[i].move == PASS;
    /* The likeliest moves are named, and those that were tried and found wanting. */
    for (int named = 0; named < MIN(report->count, LESSON_MOVES); named++) {
        int best = 0;
        float most = -1;
        for (int i = 0; i < report->count; i++) {
            float claim =
                shares[i] < 0
                    ? -1
                    : shares[i] + (named && i < report->tried ? report->moves[i].prior : 0);
            best = claim > most ? i : best;
            most = MAX(most, claim);
        }
        lesson.moves[named] = (int16_t)report->moves[best].move;
        lesson.shares[named] = shares[best] + 1e-9F;
        shares[best] = -1;
    }
    sparring->ok &= VECTOR_PUSH(sparring->lessons, lesson);
}

static bool is_known_well(const Outlook *outlook)
{
    return outlook->visits >= (isinf(outlook->certainty) ? 2 : VISITS_TO_TEACH);
}

/* Children first, so that each position has heard the last of them. `outcome` is what became of the
 * mover in the game, or below 0 for a position that was only searched. */
static void harvest(Sparring *sparring, float outcome)
{
    uint64_t key = sparring->game.key(sparring->game.state);
    if (sparring->seen[key % SEEN_SLOTS] == key || !look(sparring) || sparring->report.over ||
        !is_known_well(&sparring->report.outlook))
        return;
    sparring->seen[key % SEEN_SLOTS] = key;
    int16_t moves[MOST_POINT_NODES + 1];
    int count = 0;
    for (int i = 0; i < sparring->report.tried; i++)
        if (is_known_well(&sparring->report.moves[i].outlook))
            moves[count++] = (int16_t)sparring->report.moves[i].move;
    for (int i = 0; i < count; i++) {
        if (sparring->game.play(sparring->game.state, moves[i])) {
            harvest(sparring, -1);
            sparring->game.undo(sparring->game.state);
        }
    }
    look(sparring);
    /* Surprises are kept more often than what the network knew already. */
    const Outlook *outlook = &sparring->report.outlook;
    float chance = outcome < 0 || isinf(outlook->certainty) ? outlook->chance : outcome;
    float surprise = fabsf(chance - sparring->report.first_chance);
    if (!chance_of(sparring, 0.15F + (float)outlook->visits / 60 + 2 * surprise))
        return;
    add_lesson(sparring, chance);
    FightSource *source = sparring->source;
    if (sparring->ok && surprise > GREAT_SURPRISE && chance > 0.5F)
        source->surprises[source->surprise_count++ % SURPRISES] = VECTOR_END(sparring->lessons)[-1];
}

static int draw_good_move(Sparring *sparring)
{
    PositionReport *report = &sparring->report;
    float shares[MOST_CHOICES];
    improve_policy(report, shares);
    for (int i = 0; i < report->count; i++)
        report->moves[i].prior = shares[i];
    return draw_move(report, 1.5F, &sparring->source->random);
}

typedef struct {
    int move;
    float chance;    /* the mover's, when he played */
    float soundness; /* 1 for a move that seemed as good as any, and 0 for a clear mistake */
} PlayedMove;

static float soundness_of(const PositionReport *report, int move)
{
    for (int i = 0; i < report->tried; i++)
        if (report->moves[i].move == move)
            return MAX(
                0,
                1 - 6 * MAX(report->moves[0].outlook.chance - report->moves[i].outlook.chance, 0));
    return report->outlook.chance < 0.1F;
}

/* Once a fight is decided, it is either played to its end in haste, which keeps the estimates
 * honest, or the winner passes until it is open again. */
static void play_out(Sparring *sparring, int visits, PlayedMove *played)
{
    const float decided = 0.04F;
    bool to_the_end = chance_of(sparring, 0.5);
    int passes = to_the_end ? 0 : random_below(&sparring->source->random, 4);
    const PositionReport *report = &sparring->report;
    for (bool hasty = false; sparring->local.ply < LONGEST_GAME;) {
        int ply = sparring->local.ply;
        if (!(hasty ? search(sparring, HASTY_VISITS, NO_MOVE)
                    : search_widely(sparring, ply ? visits : 3 * visits)) ||
            report->over || !report->count)
            return;
        float chance = report->outlook.chance;
        hasty = chance < decided || chance > 1 - decided;
        if (to_the_end ? isinf(report->outlook.certainty) : hasty && !passes)
            return;
        bool passing = !to_the_end && chance > 1 - decided;
        passes -= passing;
        hasty &= !passing;
        int move = passing ? PASS : draw_good_move(sparring);
        played[ply] = (PlayedMove){move, chance, passing ? 0 : soundness_of(report, move)};
        if (!sparring->game.play(sparring->game.state, move))
            return;
    }
}

bool spar(FightSource *source, const DrawnFight *fight, FightLessons *lessons, uint64_t *visits)
{
    Sparring *sparring = calloc(1, sizeof *sparring);
    if (!sparring)
        return false;
    sparring->source = source;
    sparring->lessons = lessons;
    sparring->ok = true;
    sparring->game = local_game_begin(&sparring->local, source->board, &source->evaluator,
                                      &fight->rules, fight->starter, fight->threats);
    int effort = VISITS_A_MOVE;
    PlayedMove played[LONGEST_GAME];
    play_out(sparring, effort, played);
    harvest(sparring, -1);
    float outcome = look(sparring) ? sparring->report.outlook.chance : -1;
    while (sparring->local.ply) {
        sparring->game.undo(sparring->game.state);
        const PlayedMove *move = &played[sparring->local.ply];
        /* A move that has turned out otherwise than it seemed calls for another look. */
        if (look(sparring) && fabsf(sparring->report.outlook.chance - move->chance) > 0.15F)
            search(sparring, effort, NO_MOVE);
        /* TD(lambda), cut off where the move was not the best, or did not seem so. */
        const Outlook *outlook = &sparring->report.outlook;
        float trust =
            outcome < 0 || isinf(outlook->certainty)
                ? 0
                : LAMBDA * MIN(move->soundness, soundness_of(&sparring->report, move->move));
        outcome = trust * (1 - outcome) + (1 - trust) * outlook->chance;
        harvest(sparring, outcome);
    }
    local_game_end(&sparring->local);
    *visits += sparring->visits;
    bool ok = sparring->ok;
    free(sparring);
    return ok;
}
