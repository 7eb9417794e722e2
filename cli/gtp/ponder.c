#include "cli/gtp/ponder.h"

#include "runtime/base/clock.h"

/* The opponent may have gone away. */
static const double LONGEST_PONDERING = 600;
/* A command waits for the reading in hand, and the engine's clock runs meanwhile. */
static const double READING_SECONDS = 0.05;

typedef struct {
    const Lines *input;
    double deadline;
} Pondering;

static bool may_go_on(void *context, Engine *engine)
{
    (void)engine;
    const Pondering *pondering = context;
    return !lines_ready(pondering->input) && wall_seconds() < pondering->deadline;
}

void ponder(Session *session)
{
    const Board *board = session->board;
    const Player *player = &session->player;
    if (!session->ponders || !session->moved_to || session->moved_to != board->state.hash ||
        player->playouts == 0 || player->options.player != PLAYER_ENGINE ||
        lines_ready(&session->input))
        return;
    Pondering pondering = {&session->input, wall_seconds() + LONGEST_PONDERING};
    MoveRequest question = session_question(session, board->state.to_move);
    question.seconds = INFINITY;
    question.playouts = ANY_PLAYOUTS;
    question.reading_seconds = READING_SECONDS;
    question.watch = may_go_on;
    question.context = &pondering;
    /* If memory runs out, the next command will say so. */
    const Decision *decision = engine_decide(player->engine, &question, NULL);
    if (decision && session->verbose)
        fprintf(stderr, "Pondered for %d playouts\n", decision->playouts);
}
