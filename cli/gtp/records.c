/* The commands that load, save and show the position. */
#include <string.h>

#include "cli/gtp/command.h"
#include "cli/options/destination.h"
#include "cli/views/board.h"

static bool take_position(Session *session, const Record *record, const Board *board)
{
    Board *copy = board_clone(board);
    if (!copy)
        return false;
    copy->rules = session->board->rules;
    session_new_game(session, board->size);
    board_free(session->board);
    session->board = copy;
    GameInfo info = record_info(record);
    session->terms.komi = info.has_komi ? info.komi : session->terms.komi;
    session->terms.handicap = info.handicap < 2 ? 0 : info.handicap;
    return true;
}

static bool loadsgf(Request *request)
{
    Error *error = &request->error;
    int before = INT32_MAX;
    if (request->count == 2 && !request_integer(request, 1, &before))
        return false;
    if (strcmp(request->words[0], "-") == 0)
        return FAIL(error, "cannot load file: standard input carries the commands");
    Record *record = record_load(request->words[0], NULL, error);
    if (!record)
        return FAIL(error, "cannot load file: %s", error->message);
    Replay replay;
    bool loaded = replay_begin(&replay, record, NULL, error) &&
                  replay_until(&replay, MAX(before, 1) - 1, error) &&
                  (take_position(request->session, record, replay.board) || FAIL_MEMORY(error));
    if (loaded)
        buffer_add_text(&request->reply, replay.board->state.to_move == BLACK ? "black" : "white");
    replay_end(&replay);
    record_free(record);
    return loaded;
}

static bool printsgf(Request *request)
{
    const Session *session = request->session;
    GameHeading heading = {0};
    if (request->count == 1 && strcmp(request->words[0], "-") != 0)
        return game_save(session->board, &session->terms, &heading, request->words[0],
                         &request->error);
    return game_write(session->board, &session->terms, &heading, &request->reply) ||
           FAIL_MEMORY(&request->error);
}

static bool showboard(Request *request)
{
    const Board *board = request->session->board;
    BoardView view;
    board_view_begin(&view, board);
    buffer_add_char(&request->reply, '\n');
    board_view_write(&view, false, &request->reply);
    buffer_printf(&request->reply, "Black has captured %d, White %d. %s to play.",
                  board->state.captures[BLACK], board->state.captures[WHITE],
                  color_name(board->state.to_move));
    return true;
}

static bool list_stones(Request *request)
{
    Color color;
    if (!request_color(request, 0, &color))
        return false;
    reply_points(request, &request->session->board->points[color]);
    return true;
}

static bool captures(Request *request)
{
    Color color;
    if (!request_color(request, 0, &color))
        return false;
    buffer_printf(&request->reply, "%d", request->session->board->state.captures[color]);
    return true;
}

const GtpCommand GTP_RECORDS[] = {
    {"loadsgf", loadsgf, 1, 2, .arguments = "FILE [MOVE]"},
    {"printsgf", printsgf, 0, 1, .arguments = "[FILE]"},
    {"showboard", .run = showboard},
    {"list_stones", list_stones, 1, 1, .arguments = "COLOUR"},
    {"captures", captures, 1, 1, .arguments = "COLOUR"},
    {0},
};
