#include "cli/views/games/training.h"

#include <stdio.h>

static double share(size_t part, size_t whole)
{
    return (double)part / (double)MAX(whole, 1);
}

static void print_score(const char *title, PolicyScore score)
{
    printf("  %-14s%8.1f%%%10.1f%%%8.1f%%%18.1f%%\n", title,
           100 * share(score.first, score.positions), 100 * share(score.in_three, score.positions),
           100 * share(score.kept, score.positions), 100 * share(score.moves_kept, score.moves));
}

void print_policy_check(const PolicyCheck *check)
{
    static const char *const TITLES[] = {[RIGHT_PLAYED] = "played in the games' fights",
                                         [RIGHT_READ] = "that worked in the reader's searches"};
    printf("On %zu game%s, the right move is\n%25s%11s%9s%19s\n", check->games,
           plural(check->games), "first", "in three", "kept", "candidates kept");
    for (RightMove kind = 0; kind < RIGHT_KINDS; kind++) {
        size_t count = check->network[kind].positions;
        printf("%zu move%s %s\n", count, plural(count), TITLES[kind]);
        if (count == 0)
            continue;
        print_score("network", check->network[kind]);
        print_score("liberties", check->liberties[kind]);
    }
}

void print_guide_check(const GuideCheck *check)
{
    printf("In %zu fight%s, read for up to %d visits each\n%25s%11s\n", check->fights,
           plural(check->fights), MOST_GUIDED_VISITS, "visits", "read out");
    for (int guided = 0; guided < 2; guided++)
        printf("  %-15s%8.1f%11zu\n", guided ? "with guides" : "without them",
               share(check->visits[guided], check->fights), check->read_out[guided]);
}

json_t *json_guide_check(const GuideCheck *check)
{
    return json_pack("{sI sI sI sI sI}", "fights", (json_int_t)check->fights, "visits",
                     (json_int_t)check->visits[0], "read_out", (json_int_t)check->read_out[0],
                     "guided_visits", (json_int_t)check->visits[1], "guided_read_out",
                     (json_int_t)check->read_out[1]);
}

static json_t *json_score(PolicyScore score)
{
    return json_pack("{sf sf sf sf}", "first", share(score.first, score.positions), "in_three",
                     share(score.in_three, score.positions), "kept",
                     share(score.kept, score.positions), "candidates_kept",
                     share(score.moves_kept, score.moves));
}

static json_t *json_right_moves(const PolicyCheck *check, RightMove kind)
{
    return json_pack("{sI so so}", "moves", (json_int_t)check->network[kind].positions, "network",
                     json_score(check->network[kind]), "odds", json_score(check->liberties[kind]));
}

json_t *json_policy_check(const PolicyCheck *check)
{
    return json_pack("{sI so so}", "games", (json_int_t)check->games, "played",
                     json_right_moves(check, RIGHT_PLAYED), "read",
                     json_right_moves(check, RIGHT_READ));
}

static void print_errors(const char *title, const Forecasts *forecasts)
{
    printf("  %-10s%10.3f%12.3f\n", title, forecasts_error(forecasts),
           forecasts_calibrated_error(forecasts));
}

void print_ownership_check(const OwnershipCheck *check, bool recorded)
{
    printf("On %zu %s game%s, the mean squared error of ownership is\n%22s%12s\n", check->games,
           recorded ? "recorded" : "new", plural(check->games), "as it is", "calibrated");
    print_errors("network", &check->network);
    print_errors("influence", &check->influence);
}

static json_t *json_errors(const Forecasts *forecasts)
{
    return json_pack("{sf sf}", "error", forecasts_error(forecasts), "calibrated",
                     forecasts_calibrated_error(forecasts));
}

json_t *json_ownership_check(const OwnershipCheck *check)
{
    return json_pack("{sI sI so so}", "games", (json_int_t)check->games, "positions",
                     (json_int_t)check->positions, "network", json_errors(&check->network),
                     "influence", json_errors(&check->influence));
}
