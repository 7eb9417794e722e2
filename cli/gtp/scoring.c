/* The commands about the end of the game. */
#include <strings.h>

#include "cli/gtp/command.h"
#include "runtime/board/blocks.h"

static bool count_now(Request *request, Count *count)
{
    Session *session = request->session;
    Terms terms = session_terms(session);
    return engine_count(session->player.engine, session->board, &terms, session->player.seconds,
                        count, &request->error);
}

static bool final_score(Request *request)
{
    Count count;
    if (!count_now(request, &count))
        return false;
    buffer_add_text(&request->reply, lead_text(count.lead).text);
    return true;
}

/* A line for each block. */
static void reply_blocks(Request *request, PointSet stones)
{
    for (Point first; (first = set_next(&stones, NO_POINT));) {
        PointSet block = block_stone_set(request->session->board, first);
        reply_points(request, &block);
        buffer_add_char(&request->reply, '\n');
        set_subtract(&stones, &block);
    }
}

static bool final_status_list(Request *request)
{
    static const char *const NAMES[] = {"alive",           "dead", "seki", "black_territory",
                                        "white_territory", "dame"};
    enum { STONE_STATUSES = 3 };
    size_t status = 0;
    while (status < COUNT_OF(NAMES) && strcasecmp(request->words[0], NAMES[status]) != 0)
        status++;
    if (status == COUNT_OF(NAMES))
        return FAIL(&request->error, "syntax error: the status is alive, dead, seki, "
                                     "black_territory, white_territory or dame");
    Count count;
    if (!count_now(request, &count))
        return false;
    const Board *board = request->session->board;
    PointSet alive = board->points[BLACK];
    set_unite(&alive, &board->points[WHITE]);
    set_subtract(&alive, &count.dead);
    set_subtract(&alive, &count.seki);
    PointSet lists[] = {
        alive,        count.dead, count.seki, count.territory[BLACK], count.territory[WHITE],
        count.neutral};
    if (status < STONE_STATUSES) {
        reply_blocks(request, lists[status]);
    } else {
        set_intersect(&lists[status], &board->points[EMPTY]);
        reply_points(request, &lists[status]);
    }
    return true;
}

const GtpCommand GTP_SCORING[] = {
    {"final_score", final_score, .gogui = "string/Score/final_score"},
    {"final_status_list", final_status_list, 1, 1, "STATUS",
     "plist/Dead Stones/final_status_list dead"},
    {0},
};
