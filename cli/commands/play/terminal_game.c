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
} Table;

static const char HELP[] =
    "Type a point such as E5, or: pass, undo, hint, judge, save FILE, resign, quit.";

static bool save(const Table *table, const char *path, Error *error)
{
    const TerminalGame *game = table->game;
    GameHeading heading = {.result = *table->result.text ? table->result.text : NULL};
    heading.players[opponent(game->person)] = "Katachi " KATACHI_VERSION;
    return game_save(game->board, &game->terms, &heading, path, error);
}

static void resign(Table *table, Color loser)
{
    snprintf(table->result.text, sizeof table->result.text, "%s+R", color_letter(opponent(loser)));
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

static bool engines_turn(Table *table, Error *error)
{
    const Decision *decision = think(table->game, false, error);
    if (!decision)
        return false;
    print_choice(decision, stdout);
    table->needs_drawing = true;
    if (decision->resigns)
        resign(table, decision->color);
    return decision->resigns || board_force(table->game->board, decision->color, decision->move) ||
           FAIL_MEMORY(error);
}

static void take_back(Table *table)
{
    Board *board = table->game->board;
    size_t back = 0;
    while (board_last_move(board, back).color == opponent(table->game->person))
        back++;
    if (board_last_move(board, back).color == EMPTY) {
        puts("You have no move to take back.");
        return;
    }
    for (size_t i = 0; i <= back; i++)
        board_undo(board);
    table->needs_drawing = true;
}

static void try_move(Table *table, const char *word)
{
    Board *board = table->game->board;
    Point point = vertex_parse(board->size, word);
    Legality legality = point ? board_play(board, table->game->person, point) : MOVE_OFF_BOARD;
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

static bool obey(Table *table, const char *word, const char *rest, Error *error)
{
    if (strcasecmp(word, "hint") == 0 || strcasecmp(word, "judge") == 0)
        return advise(table->game, strcasecmp(word, "hint") == 0, error);
    if (strcasecmp(word, "quit") == 0)
        table->stopped = true;
    else if (strcasecmp(word, "resign") == 0)
        resign(table, table->game->person);
    else if (strcasecmp(word, "undo") == 0)
        take_back(table);
    else if (strcasecmp(word, "save") != 0 || !*rest)
        try_move(table, word);
    else if (save(table, rest, error))
        puts("Saved.");
    else
        report_error(error);
    return true;
}

static bool persons_turn(Table *table, Error *error)
{
    const Board *board = table->game->board;
    if (table->needs_drawing) {
        BoardView view;
        board_view_begin(&view, board);
        putchar('\n');
        board_view_print(&view, stdout);
        printf("Captures: Black %d, White %d\n", board->state.captures[BLACK],
               board->state.captures[WHITE]);
    }
    table->needs_drawing = false;
    printf("%s (%c)> ", color_name(table->game->person), table->game->person == BLACK ? 'X' : 'O');
    fflush(stdout);
    table->stopped = !lines_next(&table->input, INFINITY);
    if (table->stopped || !isatty(STDIN_FILENO))
        putchar('\n');
    char *rest = NULL;
    const char *word = table->stopped ? NULL : strtok_r(table->input.line, " ", &rest);
    return !word || obey(table, word, rest + strspn(rest, " "), error);
}

static bool count_up(Table *table, Error *error)
{
    TerminalGame *game = table->game;
    Count count;
    if (!engine_count(game->player->engine, game->board, &game->terms, INFINITY, &count, error))
        return false;
    putchar('\n');
    print_count(&count, game->board, &game->terms);
    table->result = lead_text(count.lead);
    return true;
}

bool terminal_game_play(TerminalGame *game, Error *error)
{
    Table table = {game, .needs_drawing = true};
    puts(HELP);
    bool fine = true;
    while (fine && !table.stopped && !*table.result.text) {
        if (both_have_passed(game->board))
            fine = count_up(&table, error);
        else if (game->board->state.to_move == game->person)
            fine = persons_turn(&table, error);
        else
            fine = engines_turn(&table, error);
        fine = fine && (!game->path || save(&table, game->path, error));
    }
    return fine;
}
