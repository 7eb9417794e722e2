#include "cli/views/training.h"

#include <stdio.h>

static double share(size_t part, size_t whole)
{
    return (double)part / (double)MAX(whole, 1);
}

static void print_score(const char *title, PruningScore score)
{
    printf("  %-14s%8.1f%%%10.1f%%%8.1f%%%18.1f%%\n", title,
           100 * share(score.first, score.lessons), 100 * share(score.in_three, score.lessons),
           100 * share(score.kept, score.lessons),
           100 * share(score.candidates_kept, score.candidates));
}

void print_pruning_check(const Network *network, const CaptureLessons *lessons)
{
    static const char *const TITLES[] = {[TEACHER_GAMES] =
                                             "played in the games that caught a block",
                                         [TEACHER_READER] = "that worked in the reader's searches"};
    printf("On %zu game%s, the right move is\n%25s%11s%9s%19s\n", lessons->games,
           plural(lessons->games), "first", "in three", "kept", "candidates kept");
    for (Teacher teacher = 0; teacher < TEACHERS; teacher++) {
        PruningScore score = pruning_check(network, lessons, teacher);
        printf("%zu move%s %s\n", score.lessons, plural(score.lessons), TITLES[teacher]);
        if (score.lessons == 0)
            continue;
        print_score("network", score);
        print_score("odds alone", pruning_check(NULL, lessons, teacher));
    }
}

static json_t *json_score(PruningScore score)
{
    return json_pack("{sf sf sf sf}", "first", share(score.first, score.lessons), "in_three",
                     share(score.in_three, score.lessons), "kept", share(score.kept, score.lessons),
                     "candidates_kept", share(score.candidates_kept, score.candidates));
}

static json_t *json_teacher(const Network *network, const CaptureLessons *lessons, Teacher teacher)
{
    PruningScore score = pruning_check(network, lessons, teacher);
    return json_pack("{sI so so}", "moves", (json_int_t)score.lessons, "network", json_score(score),
                     "odds", json_score(pruning_check(NULL, lessons, teacher)));
}

json_t *json_pruning_check(const Network *network, const CaptureLessons *lessons)
{
    return json_pack("{sI so so}", "games", (json_int_t)lessons->games, "played",
                     json_teacher(network, lessons, TEACHER_GAMES), "read",
                     json_teacher(network, lessons, TEACHER_READER));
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
