#include "runtime/reader/reading.h"

#include <math.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"

/* The games take turns in slices of visits, which grow with what they have had. */
enum { SMALLEST_SLICE = 6 };
/* Chosen on games of games/train, where they lose few tesuji. */
static const float FIRST_HOPE = 0.15F, LAST_HOPE = 1.1F;

Reading reading_of(Reader *reader, Board *board, const FightRules *rules, Color starter,
                   Point first)
{
    return (Reading){reader, board, rules, starter, .first = first};
}

Allowance allowance_of(Budget budget, uint64_t usual_nodes)
{
    if (!budget.nodes && budget.seconds <= 0)
        budget.nodes = usual_nodes;
    return (Allowance){budget.nodes ? (budget.nodes + NODES_A_VISIT - 1) / NODES_A_VISIT
                                    : UINT64_MAX / 2,
                       budget.seconds > 0 ? wall_seconds() + budget.seconds : 0, 0};
}

Allowance allowance_share(const Allowance *allowance, double share)
{
    double now = allowance->deadline > 0 ? wall_seconds() : 0;
    return (Allowance){(uint64_t)ceil((double)allowance->visits * share),
                       now + (allowance->deadline - now) * share, 0};
}

void allowance_charge(Allowance *allowance, uint64_t visits)
{
    allowance->visits -= MIN(visits, allowance->visits);
    allowance->spent += visits;
}

bool allowance_is_spent(const Allowance *allowance)
{
    return !allowance->visits || (allowance->deadline > 0 && wall_seconds() >= allowance->deadline);
}

static int threats_in(const Reading *reading, ThreatSetting setting)
{
    int own = KO_THREATS * ((int)setting - THREATS_NONE);
    return reading->starter == reading->rules->side ? own : -own;
}

Game reading_open(const Reading *reading, LocalGame *local, ThreatSetting setting)
{
    return local_game_begin(local, reading->board, &reading->reader->evaluator, reading->rules,
                            reading->starter, threats_in(reading, setting));
}

/* The other game that has been read most, whose moves are worth trying in this one. */
static uint64_t twin_of(const Reading *reading, ThreatSetting setting)
{
    ThreatSetting one = (setting + 1) % THREAT_SETTINGS;
    ThreatSetting other = (setting + 2) % THREAT_SETTINGS;
    ThreatSetting twin = reading->spent[one] > reading->spent[other] ? one : other;
    return reading->spent[twin] > 1
               ? threats_key(threats_in(reading, setting)) ^ threats_key(threats_in(reading, twin))
               : 0;
}

/* False if no visit could be made. */
static bool search_in(Reading *reading, ThreatSetting setting, Allowance *allowance,
                      uint64_t visits, float certainty)
{
    BestFirst *search = reading->reader->search;
    LocalGame local;
    Game game = reading_open(reading, &local, setting);
    double seconds = allowance->deadline > 0 ? MAX(allowance->deadline - wall_seconds(), 1e-9) : 0;
    BestFirstPlan plan = {{visits, seconds}, certainty, NO_MOVE, twin_of(reading, setting)};
    Outlook *outlook = &reading->outlooks[setting];
    uint64_t made = 0;
    if (reading->first &&
        !(local_game_allows(&local, reading->first) && game.play(game.state, reading->first))) {
        *outlook = (Outlook){0, -INFINITY, 1, 0};
    } else {
        made = best_first_run(search, &game, &plan);
        *outlook = best_first_outlook(search, &game);
        if (reading->first)
            *outlook = (Outlook){1 - outlook->chance, -outlook->certainty, outlook->visits,
                                 outlook->caveats};
    }
    set_unite(&reading->seen, &local.seen);
    local_game_end(&local);
    reading->spent[setting] += MAX(made, 1);
    allowance_charge(allowance, made);
    return made > 0;
}

void reading_glance(Reading *reading, Allowance *allowance)
{
    if (!reading->spent[THREATS_OTHER])
        search_in(reading, THREATS_OTHER, allowance, 1, 0);
}

void reading_hear_of(Reading *reading, const Reading *trial)
{
    BestFirst *search = reading->reader->search;
    for (ThreatSetting setting = 0; setting < THREAT_SETTINGS; setting++) {
        if (!trial->spent[setting])
            continue;
        LocalGame local;
        Game game = reading_open(reading, &local, setting);
        best_first_adopt(search, &game, trial->first);
        reading->outlooks[setting] = best_first_outlook(search, &game);
        reading->spent[setting]++;
        local_game_end(&local);
    }
    set_unite(&reading->seen, &trial->seen);
}

static bool wins(const Reading *reading, ThreatSetting setting)
{
    return reading->outlooks[setting].chance > 0.5F;
}

/* The result that the games suggest one by one. Gives false, with the setting, if it needs a game
 * that has not been looked at. */
static bool suggest(const Reading *reading, Result *result, ThreatSetting *unseen)
{
    static const ThreatSetting ORDER[] = {THREATS_OTHER, THREATS_OWN, THREATS_NONE};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        *unseen = ORDER[i];
        if (!reading->spent[*unseen])
            return false;
        bool won = wins(reading, *unseen);
        *result = i == 0   ? (won ? RESULT_WORKS : RESULT_FAILS)
                  : i == 1 ? (won ? RESULT_KO_SECOND : RESULT_FAILS)
                  : won    ? RESULT_KO_FIRST
                           : RESULT_KO_SECOND;
        if (i < 2 && won == (i == 0))
            break;
    }
    return true;
}

/* A result rests on a win in one game and a loss in the next harder; the best and the worst need
 * only one of the two. How certain each is. */
static float certainty_of_win(const Reading *reading, Result result)
{
    return result == RESULT_FAILS ? INFINITY : reading->outlooks[RESULT_WORKS - result].certainty;
}

static float certainty_of_loss(const Reading *reading, Result result)
{
    return result == RESULT_WORKS ? INFINITY
                                  : -reading->outlooks[RESULT_WORKS - result - 1].certainty;
}

/* To stay in the running, a side needs a chance that grows as the budget is used up. */
static bool has_given_up(Reading *reading, const Allowance *allowance)
{
    float used = (float)allowance->spent / (float)MAX(allowance->spent + allowance->visits, 1);
    float needed = FIRST_HOPE + (LAST_HOPE - FIRST_HOPE) * used;
    float harsh = reading->outlooks[THREATS_OTHER].chance;
    float kind = MAX(harsh, reading->outlooks[THREATS_OWN].chance);
    reading->hopeless |= (uint8_t)((kind < needed) << reading->starter |
                                   (1 - harsh < needed) << opponent(reading->starter));
    return has_lost_hope(reading->hopeless, reading->hoping);
}

bool reading_advance(Reading *reading, Allowance *allowance, float certainty)
{
    for (int idle = 0;;) {
        Result result = RESULT_UNKNOWN;
        ThreatSetting setting;
        if (!suggest(reading, &result, &setting)) {
            search_in(reading, setting, allowance, 1, certainty);
            continue;
        }
        ThreatSetting won = (ThreatSetting)(RESULT_WORKS - result);
        /* A win is of no use without its move. */
        bool win_open = result != RESULT_FAILS && (certainty_of_win(reading, result) < certainty ||
                                                   (reading->spent[won] == 1 && !reading->first));
        bool loss_open = certainty_of_loss(reading, result) < certainty;
        if (!win_open && !loss_open)
            return true;
        if (has_given_up(reading, allowance) || allowance_is_spent(allowance) || idle > 2)
            return false;
        /* Finding a better result matters more than confirming this one. */
        setting = win_open && (!loss_open || 2 * reading->spent[won] < reading->spent[won - 1])
                      ? won
                      : won - 1;
        uint64_t visits = MIN(MAX(reading->spent[setting] / 3, SMALLEST_SLICE), allowance->visits);
        idle = search_in(reading, setting, allowance, visits, certainty) ? 0 : idle + 1;
    }
}

bool reading_advance_by_share(Reading *reading, Allowance *allowance, double share, float certainty)
{
    Allowance part = allowance_share(allowance, share);
    bool settled = reading_advance(reading, &part, certainty);
    allowance_charge(allowance, part.spent);
    return settled;
}

Result reading_guess(const Reading *reading)
{
    Result result = RESULT_UNKNOWN;
    ThreatSetting unseen;
    suggest(reading, &result, &unseen);
    if (!result_is_ko(result))
        return result;
    /* Two searches that are both in doubt may fall on either side by chance. */
    float harsh = reading->outlooks[THREATS_OTHER].chance;
    float kind = reading->outlooks[THREATS_OWN].chance;
    if (kind - harsh >= MAX(harsh, 1 - kind))
        return result;
    return harsh > 1 - kind ? RESULT_WORKS : RESULT_FAILS;
}

float reading_certainty(const Reading *reading)
{
    Result guess = reading_guess(reading);
    if (!guess)
        return 0;
    float win = certainty_of_win(reading, guess);
    float loss = certainty_of_loss(reading, guess);
    return MAX(MIN(win, loss), 0);
}

float reading_doubt(const Reading *reading)
{
    Result guess = reading_guess(reading);
    if (!guess)
        return 1;
    float of_win = guess == RESULT_FAILS ? 0 : 1 - reading->outlooks[RESULT_WORKS - guess].chance;
    float of_loss = guess == RESULT_WORKS ? 0 : reading->outlooks[RESULT_WORKS - guess - 1].chance;
    return MAX(of_win, of_loss);
}

float reading_chance(const Reading *reading)
{
    const float ko_worth = 0.37F, first_ko_worth = 0.1F;
    float harsh = reading->outlooks[THREATS_OTHER].chance;
    float kind = reading->outlooks[THREATS_OWN].chance;
    float even = reading->spent[THREATS_NONE] ? reading->outlooks[THREATS_NONE].chance : kind;
    if (kind > harsh)
        return harsh + ko_worth * (kind - harsh) +
               first_ko_worth * (MIN(MAX(even, harsh), kind) - harsh);
    /* The two disagree, and the one that was read more is believed more. */
    float harsh_visits = (float)reading->outlooks[THREATS_OTHER].visits;
    float kind_visits = (float)reading->outlooks[THREATS_OWN].visits;
    return (harsh * harsh_visits + kind * kind_visits) / MAX(harsh_visits + kind_visits, 1);
}

uint64_t reading_visits(const Reading *reading)
{
    return reading->spent[THREATS_OTHER] + reading->spent[THREATS_NONE] +
           reading->spent[THREATS_OWN];
}

ThreatSetting reading_setting(const Reading *reading)
{
    return (ThreatSetting)MIN(RESULT_WORKS - reading_guess(reading), THREATS_OWN);
}

bool reading_is_proved(const Reading *reading)
{
    Result guess = reading_guess(reading);
    return isinf(reading_certainty(reading)) &&
           (guess == RESULT_FAILS || !reading->outlooks[RESULT_WORKS - guess].caveats) &&
           (guess == RESULT_WORKS || !reading->outlooks[RESULT_WORKS - guess - 1].caveats);
}
