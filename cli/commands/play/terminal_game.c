#include "cli/commands/play/terminal_game.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/gtp/lines.h"
#include "cli/options/destination.h"
#include "cli/output.h"
#include "cli/views/board.h"
#include "cli/views/decision.h"
#include "cli/views/judgement.h"

typedef struct {
    TerminalGame *game;
    Lines input;
    ResultText result; /* "" while the game goes on */
    bool stopped, needs_drawing;
} TerminalSession;

static const char HELP[] =
    "Type a point such as E5, or: pass, undo, hint, judge, save FILE, resign, quit.";

static bool save(const TerminalSession *session, const char *path, Error *error)
{
    const TerminalGame *game = session->game;
    GameHeading heading = {.result = *session->result.text ? session->result.text : NULL};
    heading.players[opponent(game->person)] = "Katachi " KATACHI_VERSION;
    return game_save(game->board, &game->terms, &heading, path, error);
}

static void resign(TerminalSession *session, Color loser)
{
    snprintf(session->result.text, sizeof session->result.text, "%s+R",
             color_letter(opponent(loser)));
    printf("%s wins by resignation.\n", color_name(opponent(loser)));
}

static const Decision *think(TerminalGame *game, bool for_person, Error *error)
{
    player_refresh(game->player);
    MoveRequest question = player_question(game->player, game->board, game->board->state.to_move,
                                           &game->terms, INFINITY);
    question.thorough = for_person;
    question.may_resign = !for_person;
    return engine_decide(game->player->engine, &question, error);
}

static bool engines_turn(TerminalSession *session, Error *error)
{
    const Decision *decision = think(session->game, false, error);
    if (!decision)
        return false;
    print_choice(decision, stdout);
    session->needs_drawing = true;
    if (decision->resigns)
        resign(session, decision->color);
    return decision->resigns ||
           board_force(session->game->board, decision->color, decision->move) || FAIL_MEMORY(error);
}

static void take_back(TerminalSession *session)
{
    Board *board = session->game->board;
    size_t back = 0;
    while (board_last_move(board, back).color == opponent(session->game->person))
        back++;
    if (board_last_move(board, back).color == EMPTY) {
        puts("You have no move to take back.");
        return;
    }
    for (size_t i = 0; i <= back; i++)
        board_undo(board);
    session->needs_drawing = true;
}

static void try_move(TerminalSession *session, const char *word)
{
    Board *board = session->game->board;
    Point point = vertex_parse(board->size, word);
    Legality legality = point ? board_play(board, session->game->person, point) : MOVE_OFF_BOARD;
    if (!point)
        puts(HELP);
    else if (legality != MOVE_LEGAL)
        printf("You cannot play %s: %s.\n", vertex(board->size, point).text,
               legality_text(legality));
}

static bool advise(TerminalGame *game, bool hint, Error *error)
{
    Appraisal appraisal;
    const Decision *decision = hint ? think(game, true, error) : NULL;
    if (decision)
        print_decision(decision, game->board, USUAL_CANDIDATES_SHOWN);
    else if (!hint &&
             engine_appraise(game->player->engine, game->board, &game->terms, &appraisal, error))
        print_appraisal(&appraisal, game->board, &game->terms);
    else
        return false;
    return true;
}

static bool obey(TerminalSession *session, const char *word, const char *rest, Error *error)
{
    if (strcasecmp(word, "hint") == 0 || strcasecmp(word, "judge") == 0)
        return advise(session->game, strcasecmp(word, "hint") == 0, error);
    if (strcasecmp(word, "quit") == 0)
        session->stopped = true;
    else if (strcasecmp(word, "resign") == 0)
        resign(session, session->game->person);
    else if (strcasecmp(word, "undo") == 0)
        take_back(session);
    else if (strcasecmp(word, "save") != 0 || !*rest)
        try_move(session, word);
    else if (save(session, rest, error))
        puts("Saved.");
    else
        report_error(error);
    return true;
}

static bool persons_turn(TerminalSession *session, Error *error)
{
    const Board *board = session->game->board;
    if (session->needs_drawing) {
        BoardView view;
        board_view_begin(&view, board);
        putchar('\n');
        board_view_print(&view, stdout);
        printf("Captures: Black %d, White %d\n", board->state.captures[BLACK],
               board->state.captures[WHITE]);
    }
    session->needs_drawing = false;
    printf("%s (%c)> ", color_name(session->game->person),
           session->game->person == BLACK ? 'X' : 'O');
    fflush(stdout);
    session->stopped = !lines_next(&session->input, INFINITY);
    if (session->stopped || !isatty(STDIN_FILENO))
        putchar('\n');
    char *rest = NULL;
    const char *word = session->stopped ? NULL : strtok_r(session->input.line, " ", &rest);
    return !word || obey(session, word, rest + strspn(rest, " "), error);
}

static bool count_up(TerminalSession *session, Error *error)
{
    TerminalGame *game = session->game;
    Count count;
    if (!engine_count(game->player->engine, game->board, &game->terms, INFINITY, &count, error))
        return false;
    putchar('\n');
    print_count(&count, game->board, &game->terms);
    session->result = lead_text(count.lead);
    return true;
}

bool terminal_game_play(TerminalGame *game, Error *error)
{
    TerminalSession session = {game, .needs_drawing = true};
    puts(HELP);
    bool fine = true;
    while (fine && !session.stopped && !*session.result.text) {
        if (both_have_passed(game->board))
            fine = count_up(&session, error);
        else if (game->board->state.to_move == game->person)
            fine = persons_turn(&session, error);
        else
            fine = engines_turn(&session, error);
        fine = fine && (!game->path || save(&session, game->path, error));
    }
    return fine;
}
