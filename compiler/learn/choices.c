#include "compiler/learn/choices.h"

#include "runtime/rank/scored_moves.h"

enum { ROUND = 32 };

typedef struct {
    float fixed_weight;
    uint32_t terms_end;
} MoveOption;

typedef struct {
    uint32_t first, count, played;
} MoveChoice;

struct MoveChoices {
    VECTOR(uint32_t) terms;
    VECTOR(MoveOption) moves;
    VECTOR(MoveChoice) positions;
    MoveChoice open;
    bool failed;
};

void choices_add_term(MoveChoices *choices, uint32_t weight_number)
{
    choices->failed |= !VECTOR_PUSH(&choices->terms, weight_number);
}

void choices_add_move(MoveChoices *choices, float fixed_weight, bool was_played)
{
    if (was_played)
        choices->open.played = choices->open.count;
    choices->open.count++;
    choices->failed |=
        !VECTOR_PUSH(&choices->moves, (MoveOption){fixed_weight, (uint32_t)choices->terms.count});
}

void choices_end_position(MoveChoices *choices)
{
    choices->failed |= !VECTOR_PUSH(&choices->positions, choices->open);
    choices->open = (MoveChoice){.first = (uint32_t)choices->moves.count};
}

typedef struct {
    const ChoiceFit *fit;
    GameSpan games;
    MoveChoices choices[ROUND];
} ChoiceBatch;

typedef struct {
    const ChoiceFit *fit;
    MoveChoices *choices;
    int thread;
} Describing;

static bool describe_move(void *context, Board *board, Move move)
{
    const Describing *describing = context;
    return describing->fit->describe(describing->fit->context, describing->thread, board, move,
                                     describing->choices);
}

static bool describe_game(void *context, size_t game, int thread)
{
    ChoiceBatch *round = context;
    MoveChoices *choices = &round->choices[game];
    choices->terms.count = choices->moves.count = choices->positions.count = 0;
    choices->open = (MoveChoice){0};
    return corpus_replay(&round->games.items[game], describe_move,
                         &(Describing){round->fit, choices, thread}) &&
           !choices->failed;
}

static void learn_choice(const MoveChoices *choices, MoveChoice choice, Strength *strengths,
                         float rate)
{
    const MoveOption *moves = &choices->moves.items[choice.first];
    uint32_t first_term = choice.first ? moves[-1].terms_end : 0;
    float weights[MOVE_ROOM];
    float probabilities[MOVE_ROOM];
    for (uint32_t move = 0, term = first_term; move < choice.count; move++) {
        weights[move] = moves[move].fixed_weight;
        for (; term < moves[move].terms_end; term++)
            weights[move] += strengths[choices->terms.items[term]].weight;
    }
    softmax(weights, (int)choice.count, probabilities);
    for (uint32_t move = 0, term = first_term; move < choice.count; move++) {
        float slope = (move == choice.played ? 1.0F : 0) - probabilities[move];
        for (; term < moves[move].terms_end; term++) {
            Strength *strength = &strengths[choices->terms.items[term]];
            adagrad_step(&strength->weight, &strength->squares, slope, rate);
        }
    }
}

/* Takes the positions in no order, or the weights would end up fitted to the last endgame. */
static void learn_round(ChoiceBatch *round, Random *random, float rate)
{
    for (size_t left = round->games.count; left;) {
        left = 0;
        for (MoveChoices *game = round->choices; game < round->choices + round->games.count;
             game++) {
            if (game->positions.count == 0)
                continue;
            MoveChoice *drawn =
                &game->positions.items[random_below(random, (int)game->positions.count)];
            learn_choice(game, *drawn, round->fit->strengths, rate);
            *drawn = game->positions.items[--game->positions.count];
            left += game->positions.count;
        }
    }
}

bool choices_fit(const ChoiceFit *fit, GameSpan games)
{
    ChoiceBatch round = {.fit = fit};
    Random random = {0};
    bool ok = true;
    for (size_t done = 0; ok && done < games.count; done += ROUND) {
        progress_report(fit->progress, fit->stage, done, games.count);
        round.games = (GameSpan){games.items + done, MIN(ROUND, games.count - done)};
        ok = parallel_run(round.games.count, fit->threads, describe_game, &round);
        if (ok)
            learn_round(&round, &random, fit->rate * (1 - (float)done / (float)games.count));
    }
    for (int game = 0; game < ROUND; game++) {
        VECTOR_FREE(&round.choices[game].terms);
        VECTOR_FREE(&round.choices[game].moves);
        VECTOR_FREE(&round.choices[game].positions);
    }
    return ok;
}
