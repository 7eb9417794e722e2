#include "cli/views/games/effect.h"

#include <math.h>

#include "cli/output.h"
#include "cli/views/json.h"

/* A referee's brief search cannot tell smaller differences. */
static const double LEAST_GAIN = 1;

typedef struct {
    int tried, changed;
    int to_played, from_played;
    int better, worse;
    int refereed, gained, lost;
    double points;
} EffectTotals;

static EffectTotals add_up(const Effect *effect, const double *gains)
{
    EffectTotals totals = {0};
    for (size_t i = 0; i < effect->positions.count; i++) {
        const TriedPosition *position = &effect->positions.items[i];
        totals.tried += position->is_tried;
        if (!position->is_changed)
            continue;
        totals.changed++;
        totals.to_played += position->with == position->played;
        totals.from_played += position->without == position->played;
        totals.better += position->verdict == CHANGE_BETTER;
        totals.worse += position->verdict == CHANGE_WORSE;
        if (!gains || isnan(gains[i]))
            continue;
        totals.refereed++;
        totals.gained += gains[i] >= LEAST_GAIN;
        totals.lost += gains[i] <= -LEAST_GAIN;
        totals.points += gains[i];
    }
    return totals;
}

/* A sign test, at about 95%. Each change has one vote: the referee's if there is one, and otherwise
 * the game's or else the reader's. */
static const char *overall_verdict(const Effect *effect, const double *gains)
{
    int votes = 0, balance = 0, changed = 0;
    for (size_t i = 0; i < effect->positions.count; i++) {
        const TriedPosition *position = &effect->positions.items[i];
        if (!position->is_changed)
            continue;
        int vote = (position->with == position->played) - (position->without == position->played);
        vote = vote ? vote : (int)position->verdict;
        if (gains && !isnan(gains[i]))
            vote = (gains[i] >= LEAST_GAIN) - (gains[i] <= -LEAST_GAIN);
        votes += vote != 0;
        balance += vote;
        changed++;
    }
    if (changed == 0)
        return "same";
    return balance * balance <= 4 * votes ? "unclear" : balance > 0 ? "better" : "worse";
}

static void print_change(const TriedPosition *position, double gain)
{
    const Board *board = position->board;
    print_text(stdout, position->game);
    printf(" --move %d\n  %s plays %s in place of %s", board->state.move_number,
           color_name(board->state.to_move), vertex(board->size, position->with).text,
           vertex(board->size, position->without).text);
    if (*position->cause) {
        fputs(", because of ", stdout);
        print_text(stdout, position->cause);
    }
    printf(". The game had %s.\n",
           position->played ? vertex(board->size, position->played).text : "no move");
    if (*position->finding)
        printf("  The reader: %s.\n", position->finding);
    if (!isnan(gain))
        printf("  The referee: it %s %.1f points.\n", gain < 0 ? "loses" : "gains", fabs(gain));
}

void print_effect(const Effect *effect, const double *gains)
{
    for (size_t i = 0; i < effect->positions.count; i++)
        if (effect->positions.items[i].is_changed)
            print_change(&effect->positions.items[i], gains ? gains[i] : NAN);
    EffectTotals totals = add_up(effect, gains);
    printf("%sIn %zu game%s, %d position%s where it matches: the engine's move changes in %d.\n",
           totals.changed ? "\n" : "", effect->games, plural(effect->games), totals.tried,
           plural((size_t)totals.tried), totals.changed);
    if (!totals.changed)
        return;
    printf("The game's move is the new one in %d, and the old one in %d.\n", totals.to_played,
           totals.from_played);
    printf("The reader prefers the new one in %d, and the old one in %d.\n", totals.better,
           totals.worse);
    if (totals.refereed)
        printf("The referee prefers the new one in %d, and the old one in %d: %+.1f points on "
               "average.\n",
               totals.gained, totals.lost, totals.points / totals.refereed);
    const char *verdict = overall_verdict(effect, gains);
    puts(*verdict == 'b'   ? "It helped."
         : *verdict == 'w' ? "It hurt."
                           : "These positions cannot tell whether it helped.");
}

static json_t *json_change(const TriedPosition *position, double gain)
{
    static const char *const VERDICTS[] = {"worse", NULL, "better"};
    const Board *board = position->board;
    return json_pack(
        "{so si so so so so so so so so}", "game", json_text(position->game), "move_number",
        board->state.move_number, "color", json_color(board->state.to_move), "old",
        json_point(board->size, position->without), "new", json_point(board->size, position->with),
        "played", json_point(board->size, position->played), "cause",
        json_text(*position->cause ? position->cause : NULL), "reader",
        json_text(VERDICTS[position->verdict - CHANGE_WORSE]), "finding",
        json_text(*position->finding ? position->finding : NULL), "gain",
        isnan(gain) ? json_null() : json_real(round(gain * 100) / 100));
}

void print_effect_json(const Effect *effect, const double *gains)
{
    json_t *changes = json_array();
    for (size_t i = 0; i < effect->positions.count; i++)
        if (effect->positions.items[i].is_changed)
            json_array_append_new(changes,
                                  json_change(&effect->positions.items[i], gains ? gains[i] : NAN));
    json_print_line(json_pack("{sI si so ss}", "games", (json_int_t)effect->games, "positions",
                              add_up(effect, gains).tried, "changes", changes, "verdict",
                              overall_verdict(effect, gains)));
}
