/* The commands that play moves and choose them. */
#include "cli/gtp/analysis.h"
#include "cli/views/decision.h"
#include "runtime/base/clock.h"

static bool play_move(Request *request, Color color, Point point)
{
    Legality legality = board_play(request->session->board, color, point);
    if (legality == MOVE_NO_MEMORY)
        return FAIL_MEMORY(&request->error);
    return legality == MOVE_LEGAL || FAIL(&request->error, "illegal move");
}

static bool play(Request *request)
{
    Color color;
    Point point;
    return request_color(request, 0, &color) && request_move(request, 1, &point) &&
           play_move(request, color, point);
}

static bool undo(Request *request)
{
    return board_undo(request->session->board) || FAIL(&request->error, "cannot undo");
}

/* Replies with the engine's move after `prefix`, and plays it. */
static bool generate(Request *request, MoveRequest *question, const char *prefix)
{
    Session *session = request->session;
    double started = wall_seconds();
    question->may_resign = session->may_resign && !question->cleanup;
    const Decision *decision = engine_decide(session->player.engine, question, &request->error);
    if (!decision || !(decision->resigns || play_move(request, question->color, decision->move)))
        return false;
    game_clock_spend(&session->clocks[question->color], wall_seconds() - started);
    session->moved_to =
        decision->resigns || decision->move == PASS ? 0 : session->board->state.hash;
    buffer_truncate(&session->last_choice, 0);
    explain_decision(decision, &session->last_choice);
    if (session->verbose)
        print_choice(decision, stderr);
    buffer_add_text(&request->reply, prefix);
    /* A pass is in small letters here, which is all that LizzieYzy knows. */
    buffer_add_text(&request->reply,
                    decision->resigns ? "resign" : vertex(decision->size, decision->move).text);
    return true;
}

static bool read_question(Request *request, MoveRequest *question)
{
    Color color;
    if (!request_color(request, 0, &color))
        return false;
    *question = session_question(request->session, color);
    return true;
}

static bool genmove(Request *request)
{
    MoveRequest question;
    return read_question(request, &question) && generate(request, &question, "");
}

static bool genmove_cleanup(Request *request)
{
    MoveRequest question;
    if (!read_question(request, &question))
        return false;
    question.cleanup = true;
    return generate(request, &question, "");
}

/* Also restricted_genmove, whose further arguments are the moves allowed. */
static bool reg_genmove(Request *request)
{
    MoveRequest question;
    if (!read_question(request, &question))
        return false;
    for (int i = 1; i < request->count; i++) {
        Point point;
        if (!request_move(request, i, &point))
            return false;
        set_add(&question.allowed, point);
    }
    const Decision *decision =
        engine_decide(request->session->player.engine, &question, &request->error);
    if (decision)
        reply_point(request, decision->move);
    return decision != NULL;
}

static bool explain_last_move(Request *request)
{
    buffer_add_text(&request->reply, buffer_text(&request->session->last_choice));
    return true;
}

static bool lz_genmove_analyze(Request *request)
{
    Analysis analysis;
    MoveRequest question;
    if (!analysis_begin(&analysis, request, &question))
        return false;
    analysis.ends_on_input = false;
    return generate(request, &question, "play ");
}

static bool lz_analyze(Request *request)
{
    Analysis analysis;
    MoveRequest question;
    if (!analysis_begin(&analysis, request, &question))
        return false;
    question.seconds = INFINITY;
    question.playouts = ANY_PLAYOUTS;
    return engine_decide(request->session->player.engine, &question, &request->error) != NULL;
}

const GtpCommand GTP_PLAYING[] = {
    {"play", play, 2, 2, .arguments = "COLOUR VERTEX"},
    {"undo", .run = undo},
    {"genmove", genmove, 1, 1, .arguments = "COLOUR"},
    {"kgs-genmove_cleanup", genmove_cleanup, 1, 1, .arguments = "COLOUR"},
    {"reg_genmove", reg_genmove, 1, 1, .arguments = "COLOUR"},
    {"restricted_genmove", reg_genmove, 2, ANY_NUMBER, .arguments = "COLOUR VERTEX..."},
    {"lz-analyze", lz_analyze, 0, ANY_NUMBER, .arguments = "[COLOUR] [CENTISECONDS]"},
    {"lz-genmove_analyze", lz_genmove_analyze, 0, ANY_NUMBER,
     .arguments = "[COLOUR] [CENTISECONDS]"},
    {"katachi-why", explain_last_move, .gogui = "string/Why the Last Move/katachi-why"},
    {0},
};
