#include "compiler/learn/fights/policy_check.h"

#include <math.h>

#include "compiler/learn/fights/sparring.h"

enum { PLAYED_A_GAME = 8, STEPS_A_SAMPLE = 16, TRIES_A_GAME = 200 };

static bool score_lesson(PolicyScore *score, const FightLesson *lesson, Board *board,
                         const FightModel *model)
{
    if (!lesson_set_up(lesson, board))
        return false;
    Evaluator evaluator = {.model = model};
    FightRules rules = rules_of_target(&lesson->target, &lesson->zone, board);
    LocalGame local;
    Game game =
        local_game_begin(&local, board, &evaluator, &rules, (Color)lesson->mover, lesson->threats);
    Assessment assessment = {0};
    Choices choices = {0};
    game.assess(game.state, &assessment);
    if (!assessment.over)
        game.list_moves(game.state, &choices);
    local_game_end(&local);
    int right = INT16_MIN;
    int best = INT16_MIN;
    for (int i = 0; i < choices.count; i++) {
        best = MAX(best, choices.items[i].priority);
        right = choices.items[i].move == lesson->moves[0] ? choices.items[i].priority : right;
    }
    if (right == INT16_MIN)
        return true;
    int lowest_kept = best - (int)(logf(128) * LOGIT_UNIT);
    int place = 0;
    for (int i = 0; i < choices.count; i++) {
        place += choices.items[i].priority >= right;
        score->moves_kept += choices.items[i].priority >= lowest_kept;
    }
    score->positions++;
    score->moves += (size_t)choices.count;
    score->first += place == 1;
    score->in_three += place <= 3;
    score->kept += right >= lowest_kept;
    return true;
}

static bool score_both(PolicyCheck *check, RightMove kind, const FightLesson *lesson,
                       FightSource *source)
{
    return score_lesson(&check->network[kind], lesson, source->board, source->evaluator.model) &&
           score_lesson(&check->liberties[kind], lesson, source->board, NULL);
}

static bool check_game(PolicyCheck *check, FightSource *source)
{
    bool ok = true;
    FightLesson lesson;
    size_t played =
        MIN((source->games.items->step_count + STEPS_A_SAMPLE - 1) / STEPS_A_SAMPLE, PLAYED_A_GAME);
    for (int tries = 0; ok && played && tries < TRIES_A_GAME; tries++) {
        if (draw_played_move(source, &lesson)) {
            ok = score_both(check, RIGHT_PLAYED, &lesson, source);
            played--;
        }
    }
    DrawnFight fight;
    FightLessons lessons = {0};
    best_first_clear(source->search);
    for (int tries = 0; ok && !lessons.count && tries < TRIES_A_GAME; tries++)
        ok = !draw_fight(source, &fight) || spar(source, &fight, &lessons, &(uint64_t){0});
    for (size_t i = 0; ok && i < lessons.count; i++)
        if (lessons.items[i].chance > 0.9F)
            ok = score_both(check, RIGHT_READ, &lessons.items[i], source);
    VECTOR_FREE(&lessons);
    return ok;
}

bool policy_check(PolicyCheck *check, const GraphWeights *weights, GameSpan games,
                  const Training *training, Error *error)
{
    FightModel *model = fight_model_new(weights);
    FightSource source;
    bool ok =
        (fight_source_open(&source, games, model, training->seed) && model) || FAIL_MEMORY(error);
    for (*check = (PolicyCheck){0}; ok && check->games < games.count; check->games++) {
        source.games = (GameSpan){games.items + check->games, 1};
        ok = training_goes_on(training, "Checking", check->games, games.count, error) &&
             (check_game(check, &source) || FAIL_MEMORY(error));
    }
    fight_source_close(&source);
    fight_model_free(model);
    return ok;
}
