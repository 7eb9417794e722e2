/* The commands that set up the board, the rules and the clocks. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "cli/gtp/command.h"

static bool boardsize(Request *request)
{
    BoardSize size;
    if (!request_integer(request, 0, &size.width) ||
        !request_integer(request, request->count - 1, &size.height))
        return false;
    if (!size_is_valid(size))
        return FAIL(&request->error, "unacceptable size");
    session_new_game(request->session, size);
    return true;
}

static bool clear_board(Request *request)
{
    session_new_game(request->session, request->session->board->size);
    return true;
}

static bool komi(Request *request)
{
    double value;
    if (!request_number(request, 0, &value))
        return false;
    if (fabs(value) > MOST_KOMI)
        return FAIL(&request->error, "komi must lie between -%d and %d", MOST_KOMI, MOST_KOMI);
    request->session->terms.komi = value;
    return true;
}

static bool get_komi(Request *request)
{
    buffer_printf(&request->reply, "%g", request->session->terms.komi);
    return true;
}

static bool kgs_rules(Request *request)
{
    Terms *terms = &request->session->terms;
    if (!terms_take_rules(terms, request->words[0]))
        return FAIL(&request->error, "unknown rules");
    /* The rule sets that give no compensation are those that allow suicide. */
    request->session->board->rules.suicide = terms->compensation == COMPENSATE_NONE;
    return true;
}

static bool board_is_empty(Request *request)
{
    const Board *board = request->session->board;
    return (set_is_empty(&board->points[BLACK]) && set_is_empty(&board->points[WHITE])) ||
           FAIL(&request->error, "board not empty");
}

static void place_handicap(Session *session, const PointSet *stones)
{
    FOR_EACH_IN_SET (point, stones)
        board_set(session->board, point, BLACK);
    board_set_to_move(session->board, WHITE);
    session->terms.handicap = set_count(stones);
}

static bool fixed_handicap(Request *request)
{
    int count;
    if (!request_integer(request, 0, &count) || !board_is_empty(request))
        return false;
    if (!board_place_handicap(request->session->board, count))
        return FAIL(&request->error, "invalid number of stones");
    request->session->terms.handicap = count;
    reply_points(request, &request->session->board->points[BLACK]);
    return true;
}

/* The point furthest from the stones so far and from the edge; of two such, the more central. */
static Point roomiest_point(BoardSize size, const PointSet *stones)
{
    Point best = NO_POINT;
    int most_room = 0;
    FOR_EACH_POINT (point, size) {
        int room = 2 * point_line(size, point) * point_line(size, point);
        FOR_EACH_IN_SET (stone, stones) {
            int across = point_x(point) - point_x(stone);
            int down = point_y(point) - point_y(stone);
            room = MIN(room, across * across + down * down);
        }
        room = room * MAX_BOARD_SIZE + (room ? point_line(size, point) : 0);
        if (room > most_room) {
            most_room = room;
            best = point;
        }
    }
    return best;
}

static bool place_free_handicap(Request *request)
{
    BoardSize size = request->session->board->size;
    int count;
    if (!request_integer(request, 0, &count) || !board_is_empty(request))
        return false;
    if (count < 2 || count >= size.width * size.height)
        return FAIL(&request->error, "invalid number of stones");
    Point stars[MAX_FIXED_HANDICAP];
    int fixed = MIN(count, MAX_FIXED_HANDICAP);
    while (fixed > 0 && !handicap_points(size, fixed, stars))
        fixed--;
    PointSet stones = {0};
    for (int i = 0; i < count; i++)
        set_add(&stones, i < fixed ? stars[i] : roomiest_point(size, &stones));
    place_handicap(request->session, &stones);
    reply_points(request, &stones);
    return true;
}

static bool set_free_handicap(Request *request)
{
    BoardSize size = request->session->board->size;
    if (!board_is_empty(request))
        return false;
    PointSet stones = {0};
    for (int i = 0; i < request->count; i++) {
        Point point = vertex_parse(size, request->words[i]);
        if (point == NO_POINT || point == PASS || set_has(&stones, point))
            return FAIL(&request->error, "bad vertex list");
        set_add(&stones, point);
    }
    if (request->count < 2 || request->count >= size.width * size.height)
        return FAIL(&request->error, "bad vertex list");
    place_handicap(request->session, &stones);
    return true;
}

static void set_clocks(Session *session, TimeSettings settings)
{
    session->clocks[BLACK] = session->clocks[WHITE] = game_clock_start(settings);
}

static bool read_times(Request *request, int first, TimeSettings *settings)
{
    return request_number(request, first, &settings->main_time) &&
           request_number(request, first + 1, &settings->period_time) &&
           request_integer(request, first + 2, &settings->count);
}

static bool time_settings(Request *request)
{
    TimeSettings settings = {.system = TIME_CANADIAN};
    if (!read_times(request, 0, &settings))
        return false;
    /* GTP writes "no limit" as overtime with no stones. Controllers also send all zeros. */
    if (settings.period_time > 0 ? settings.count <= 0 : settings.main_time == 0)
        settings.system = TIME_NONE;
    set_clocks(request->session, settings);
    return true;
}

static bool kgs_time_settings(Request *request)
{
    static const struct {
        const char *name;
        int words;
    } SYSTEMS[] = {[TIME_NONE] = {"none", 1},
                   [TIME_ABSOLUTE] = {"absolute", 2},
                   [TIME_BYO_YOMI] = {"byoyomi", 4},
                   [TIME_CANADIAN] = {"canadian", 4}};
    for (size_t i = 0; i < COUNT_OF(SYSTEMS); i++) {
        if (strcasecmp(request->words[0], SYSTEMS[i].name) != 0 ||
            request->count != SYSTEMS[i].words)
            continue;
        TimeSettings settings = {.system = (TimeSystem)i};
        if ((request->count == 2 && !request_number(request, 1, &settings.main_time)) ||
            (request->count == 4 && !read_times(request, 1, &settings)))
            return false;
        set_clocks(request->session, settings);
        return true;
    }
    return FAIL(&request->error, "syntax error: give none, absolute MAIN, "
                                 "byoyomi MAIN PERIOD PERIODS or canadian MAIN PERIOD STONES");
}

static bool time_left(Request *request)
{
    Color color;
    double seconds;
    int count;
    if (!request_color(request, 0, &color) || !request_number(request, 1, &seconds) ||
        !request_integer(request, 2, &count))
        return false;
    game_clock_set(&request->session->clocks[color], seconds, count);
    return true;
}

const GtpCommand GTP_SETUP[] = {
    {"boardsize", boardsize, 1, 2, .arguments = "SIZE, or WIDTH HEIGHT"},
    {"rectangular_boardsize", boardsize, 2, 2, .arguments = "WIDTH HEIGHT"},
    {"clear_board", .run = clear_board},
    {"komi", komi, 1, 1, .arguments = "NUMBER"},
    {"get_komi", .run = get_komi},
    {"kgs-rules", kgs_rules, 1, 1, .arguments = "RULES"},
    {"fixed_handicap", fixed_handicap, 1, 1, .arguments = "STONES"},
    {"place_free_handicap", place_free_handicap, 1, 1, .arguments = "STONES"},
    {"set_free_handicap", set_free_handicap, 0, ANY_NUMBER, .arguments = "VERTEX..."},
    {"time_settings", time_settings, 3, 3, .arguments = "MAIN PERIOD STONES"},
    {"kgs-time_settings", kgs_time_settings, 1, 4, .arguments = "SYSTEM [MAIN [PERIOD COUNT]]"},
    {"time_left", time_left, 3, 3, .arguments = "COLOUR SECONDS STONES"},
    {0},
};
