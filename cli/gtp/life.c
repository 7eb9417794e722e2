/* The commands that read life and death. Their replies follow GNU Go's. */
#include "runtime/reader/life.h"
#include "cli/gtp/reading.h"
#include "runtime/life/unconditional.h"

static bool read_group(Request *request, GoalKind kind)
{
    Session *session = request->session;
    Goal goal = {.kind = kind};
    if (!request_stone(request, 0, &goal.a))
        return false;
    Answer answer =
        reader_read(session->reader, session->board, &goal, goal_side(&goal, session->board));
    reply_answer(request, &answer);
    return true;
}

static bool owl_attack(Request *request)
{
    return read_group(request, GOAL_KILL);
}

static bool owl_defend(Request *request)
{
    return read_group(request, GOAL_LIVE);
}

static bool dragon_status(Request *request)
{
    static const char *const names[] = {[STATUS_UNKNOWN] = "unknown",
                                        [STATUS_ALIVE] = "alive",
                                        [STATUS_DEAD] = "dead",
                                        [STATUS_CRITICAL] = "critical"};
    Point stone;
    if (!request_stone(request, 0, &stone))
        return false;
    GroupStatus status = life_status(request->session->reader, request->session->board, stone);
    buffer_add_text(&request->reply, names[status.status]);
    if (status.status == STATUS_CRITICAL) {
        reply_point(request, status.attack.move ? status.attack.move : PASS);
        reply_point(request, status.defence.move ? status.defence.move : PASS);
    }
    return true;
}

static bool analyze_semeai(Request *request)
{
    Board *board = request->session->board;
    Point own;
    Point other;
    if (!request_stone(request, 0, &own) || !request_stone(request, 1, &other))
        return false;
    if (board_at(board, own) == board_at(board, other))
        return FAIL(&request->error, "the two stones must be of different colours");
    Race race = life_race(request->session->reader, board, own, other);
    buffer_printf(&request->reply, "%d %d", result_code(race.defence.guess),
                  result_code(race.attack.guess));
    reply_point(request, race.move);
    return true;
}

static bool unconditional_status(Request *request)
{
    const Board *board = request->session->board;
    Point point;
    if (!request_point(request, 0, &point))
        return false;
    const char *status = "undecided";
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet area = unconditional_area(board, color);
        Color there = board_at(board, point);
        const char *territory = color == BLACK ? "black_territory" : "white_territory";
        if (set_has(&area, point))
            status = there == color ? "alive" : there == EMPTY ? territory : "dead";
    }
    buffer_add_text(&request->reply, status);
    return true;
}

const GtpCommand GTP_LIFE[] = {
    {"owl_attack", owl_attack, 1, 1, "VERTEX", "string/Kill/owl_attack %p"},
    {"owl_defend", owl_defend, 1, 1, "VERTEX", "string/Live/owl_defend %p"},
    {"dragon_status", dragon_status, 1, 1, "VERTEX", "string/Group status/dragon_status %p"},
    {"analyze_semeai", analyze_semeai, 2, 2, "VERTEX VERTEX",
     "string/Capturing race/analyze_semeai %P"},
    {"unconditional_status", unconditional_status, 1, 1, "VERTEX",
     "string/Unconditional status/unconditional_status %p"},
    {0},
};
