#include <string.h>

#include "cli/options/destination.h"
#include "cli/options/position.h"
#include "cli/output.h"
#include "cli/views/board.h"
#include "cli/views/json.h"

static json_t *json_stated(const char *text)
{
    return json_text(text ? text : "");
}

static void print_json(const Position *position)
{
    const Board *board = position->board;
    const GameInfo *info = &position->info;
    json_print_line(json_pack(
        "{si si so so so so so so si so si so so so s{si si}}", "width", board->size.width,
        "height", board->size.height, "black", json_points(board->size, &board->points[BLACK]),
        "white", json_points(board->size, &board->points[WHITE]), "to_move",
        json_color(board->state.to_move), "komi",
        info->has_komi ? json_real(info->komi) : json_null(), "black_player",
        json_stated(info->players[BLACK]), "white_player", json_stated(info->players[WHITE]),
        "move_number", board->state.move_number, "last_move",
        json_point(board->size, board_last_move(board, 0).point), "handicap", info->handicap,
        "date", json_stated(info->date), "event", json_stated(info->event), "result",
        json_stated(info->result), "captures", "B", board->state.captures[BLACK], "W",
        board->state.captures[WHITE]));
}

static void print_fact(const char *title, const char *text, const char *remark)
{
    if (!text)
        return;
    printf("%-9s", title);
    print_text(stdout, text);
    if (remark) {
        fputs(", ", stdout);
        print_text(stdout, remark);
    }
    putchar('\n');
}

static void print_for_people(const Position *position)
{
    const GameInfo *info = &position->info;
    const BoardState *state = &position->board->state;
    print_fact("Title:", info->title, NULL);
    print_fact("Black:", info->players[BLACK], info->ranks[BLACK]);
    print_fact("White:", info->players[WHITE], info->ranks[WHITE]);
    print_fact("Event:", info->event, NULL);
    print_fact("Date:", info->date, NULL);
    if (info->has_komi)
        printf("Komi:    %g\n", info->komi);
    print_fact("Result:", info->result, NULL);
    BoardView view;
    board_view_of_position(&view, position);
    board_view_print(&view, stdout);
    if (state->move_number)
        printf("After move %d. ", state->move_number);
    if (state->captures[BLACK] || state->captures[WHITE])
        printf("Captures: Black %d, White %d. ", state->captures[BLACK], state->captures[WHITE]);
    printf("%s to play.\n", color_name(state->to_move));
    print_fact("Comment:", node_text(position->replay.node, "C"), NULL);
}

static bool add_all_games(const Arguments *arguments, Buffer *sgf, Error *error)
{
    RecordReader reader;
    bool ok = record_reader_open(&reader, arguments->operands[0],
                                 option_text(arguments, "encoding", NULL), &STDERR_WARNINGS, error);
    while (ok && reader.has_more) {
        Record *record = record_reader_next(&reader, error);
        if ((ok = record))
            sgf_write(record, sgf);
        record_free(record);
    }
    record_reader_close(&reader);
    return ok;
}

/* One game whole, or with --move the stones of one position. */
static bool add_chosen_part(const Arguments *arguments, Buffer *sgf, Error *error)
{
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], error))
        return false;
    Record *stones = record_new(position.board->size, position.record->name);
    if (stones) {
        record_set_position(stones, stones->root, position.board);
        sgf_write(option_given(arguments, "move") ? stones : position.record, sgf);
    }
    sgf->failed |= !stones;
    record_free(stones);
    position_free(&position);
    return true;
}

static ExitStatus save(const Arguments *arguments)
{
    Error error;
    Buffer sgf = {0};
    bool ok = option_given(arguments, "move") || option_given(arguments, "game")
                  ? add_chosen_part(arguments, &sgf, &error)
                  : add_all_games(arguments, &sgf, &error);
    ok = ok && destination_write(arguments, &sgf, &error);
    buffer_free(&sgf);
    return ok ? EXIT_DONE : report_error(&error);
}

static ExitStatus run(const Arguments *arguments)
{
    if (option_given(arguments, "output"))
        return save(arguments);
    Error error;
    Position position;
    if (!position_from_operand(&position, arguments, arguments->operands[0], &error))
        return report_error(&error);
    (option_given(arguments, "json") ? print_json : print_for_people)(&position);
    position_free(&position);
    return EXIT_DONE;
}

static const Option OPTIONS[] = {
    OPTION_MOVE,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_JSON,
    {"output", OPTION_TEXT, "FILE", "save as SGF instead: everything, or with --move one position",
     .letter = 'o'},
    {0},
};

const Command show_command = {
    .name = "show",
    .operands = "POSITION",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a position from a game record or a diagram",
    .examples = "katachi show game.sgf --move 50\n"
                "katachi show tygem.gib -o game.sgf",
    .options = OPTIONS,
    .run = run,
};
