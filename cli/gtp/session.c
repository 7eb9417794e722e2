#include "cli/gtp/session.h"

#include "runtime/record/record.h"

static void borrow_from_player(Session *session)
{
    session->library = session->player.library;
    session->reader = engine_analyst(session->player.engine)->reader;
}

Session *session_new(const Arguments *arguments, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (session)
        session->board = board_new((BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE});
    if (!(session && session->board ? player_open(&session->player, arguments, error)
                                    : FAIL_MEMORY(error))) {
        session_free(session);
        return NULL;
    }
    borrow_from_player(session);
    session->terms = terms_from(arguments, NULL);
    session->seconds = option_number(arguments, "time", 0);
    session->verbose = option_given(arguments, "verbose");
    session->for_lizzie = option_given(arguments, "lizzie");
    session->ponders = option_given(arguments, "ponder");
    session->may_resign = !option_given(arguments, "no-resign");
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    board_free(session->board);
    player_close(&session->player);
    buffer_free(&session->last_choice);
    free(session);
}

void session_refresh(Session *session)
{
    if (player_refresh(&session->player))
        borrow_from_player(session);
}

void session_new_game(Session *session, BoardSize size)
{
    board_reset(session->board, size);
    session->terms.handicap = 0;
    session->moved_to = 0;
    buffer_truncate(&session->last_choice, 0);
    for (Color color = BLACK; color <= WHITE; color++)
        session->clocks[color] = game_clock_start(session->clocks[color].settings);
}

Terms session_terms(const Session *session)
{
    const Board *board = session->board;
    int run[3] = {0}; /* Black's first stones in a row, and then White's */
    for (size_t back = board->turns.count; back--;) {
        Move move = board_last_move(board, back);
        if (run[WHITE] && move.color == BLACK)
            break;
        run[move.color] += move.point != PASS;
    }
    Terms terms = session->terms;
    if (run[WHITE] > 1)
        terms.handicap = 0;
    else if (!terms.handicap && run[BLACK] > 1)
        terms.handicap = run[BLACK];
    return terms;
}

MoveRequest session_question(const Session *session, Color color)
{
    double allowance = game_clock_allowance(&session->clocks[color], session->board);
    Terms terms = session_terms(session);
    return player_question(&session->player, session->board, color, &terms, allowance);
}
