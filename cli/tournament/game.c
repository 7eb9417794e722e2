/* One game of a tournament. */
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/options/destination.h"
#include "cli/tournament/client.h"
#include "cli/tournament/tournament.h"
#include "runtime/base/file.h"

enum { REFEREE = EMPTY, MOST_MOVES_A_POINT = 3, MOST_PROGRAM_WORDS = 16 };

typedef struct {
    Tournament *tournament;
    int number;
    Board *board;
    GtpClient clients[3]; /* the REFEREE, BLACK and WHITE */
    ResultText result;    /* "" while the game goes on */
    Buffer comment;
} TournamentGame;

static bool is_database(const char *player)
{
    struct stat file;
    return stat(player, &file) == 0 ? S_ISREG(file.st_mode) && access(player, X_OK) != 0
                                    : path_ends_with(player, ".kdb") && !strchr(player, ' ');
}

/* A database or a simple player is played by this program, with the tournament's limits. */
static bool start_engine(const TournamentGame *game, GtpClient *client, const char *player,
                         Error *error)
{
    const Tournament *tournament = game->tournament;
    char number[16];
    snprintf(number, sizeof number, "%d", game->number);
    setenv("GAME", number, 1);
    const char *words[MOST_PROGRAM_WORDS] = {"/bin/sh", "-c", player};
    bool simple = player_named(player) != PLAYER_ENGINE;
    if (simple || is_database(player)) {
        static const char *const PASSED_ON[] = {"--time", "--playouts", "--threads", "--rules"};
        const char *first[] = {"/proc/self/exe", "gtp",    simple ? "--player" : "--db",
                               player,           "--seed", number};
        size_t count = COUNT_OF(first);
        memcpy(words, first, sizeof first);
        for (size_t i = 0; i < COUNT_OF(PASSED_ON); i++) {
            const char *value = option_text(tournament->arguments, PASSED_ON[i] + 2, NULL);
            if (value) {
                words[count++] = PASSED_ON[i];
                words[count++] = value;
            }
        }
    }
    return client_start(client, (char *const *)words, tournament->timeout, error);
}

static bool seat(TournamentGame *game, Color color, Error *error)
{
    const Tournament *tournament = game->tournament;
    const char *player =
        color ? tournament_player(tournament, game->number, color) : tournament->referee;
    GtpClient *client = &game->clients[color];
    if (!player || !start_engine(game, client, player, error))
        return !player;
    bool ready = client_ask(client, "boardsize %d", game->board->size.width) &&
                 client_ask(client, "clear_board") &&
                 client_ask(client, "komi %g", tournament->terms.komi) &&
                 (!tournament->terms.handicap ||
                  client_ask(client, "fixed_handicap %d", tournament->terms.handicap));
    return ready || FAIL(error, "'%s' cannot set the game up: %s", player, client->reply);
}

static void forfeit(TournamentGame *game, Color loser, const char *what)
{
    snprintf(game->result.text, sizeof game->result.text, "%s+F", color_letter(opponent(loser)));
    buffer_printf(&game->comment, "%s forfeits, %s: %s. ", color_name(loser), what,
                  game->clients[loser].reply);
}

/* Tells a move, which is on the board, to all but `knower`. */
static bool announce(TournamentGame *game, Move move, const GtpClient *knower, Error *error)
{
    for (Color color = EMPTY; color <= WHITE && !*game->result.text; color++) {
        GtpClient *client = &game->clients[color];
        if (client == knower || !client->child.process ||
            client_ask(client, "play %s %s", color_letter(move.color),
                       vertex(game->board->size, move.point).text))
            continue;
        if (color)
            forfeit(game, color, "refusing a legal move");
        else if (client->lost)
            return FAIL(error, "the referee failed in game %d: %s", game->number, client->reply);
        else
            forfeit(game, move.color, "by a move that the referee refuses");
    }
    return true;
}

/* The same for both games of a pair, and off the two outer lines where the board allows. */
static Point opening_move(const TournamentGame *game, Random *random)
{
    const Board *board = game->board;
    int lowest = MIN(3, (board->size.width + 1) / 3), seen = 0;
    Point chosen = PASS;
    FOR_EACH_IN_SET (point, &board->points[EMPTY])
        if (point_line(board->size, point) >= lowest &&
            board_check(board, board->state.to_move, point) == MOVE_LEGAL &&
            random_below(random, ++seen) == 0)
            chosen = point;
    return chosen;
}

static bool take_turn(TournamentGame *game, Error *error)
{
    Color color = game->board->state.to_move;
    GtpClient *client = &game->clients[color];
    if (!client_ask(client, "genmove %s", color_letter(color))) {
        forfeit(game, color, "giving no move");
        return true;
    }
    client->reply[strcspn(client->reply, " ")] = '\0';
    if (strcasecmp(client->reply, "resign") == 0) {
        snprintf(game->result.text, sizeof game->result.text, "%s+R",
                 color_letter(opponent(color)));
        return true;
    }
    Move move = {color, vertex_parse(game->board->size, client->reply)};
    Legality legality = board_play(game->board, color, move.point);
    if (legality == MOVE_NO_MEMORY)
        return FAIL_MEMORY(error);
    if (legality != MOVE_LEGAL)
        forfeit(game, color, "by an illegal move");
    return legality != MOVE_LEGAL || announce(game, move, client, error);
}

static bool score(TournamentGame *game, Error *error)
{
    Tournament *tournament = game->tournament;
    GtpClient *referee = &game->clients[REFEREE];
    if (referee->child.process) {
        if (!client_ask(referee, "final_score") || !*referee->reply ||
            !strchr("BW0", *referee->reply))
            return FAIL(error, "the referee cannot score game %d: %s", game->number,
                        referee->reply);
        snprintf(game->result.text, sizeof game->result.text, "%.20s", referee->reply);
        return true;
    }
    Count count;
    if (!(tournament->counter.engine ||
          player_open(&tournament->counter, tournament->arguments, error)) ||
        !engine_count(tournament->counter.engine, game->board, &tournament->terms, INFINITY, &count,
                      error))
        return false;
    game->result = lead_text(count.lead);
    return true;
}

static bool play_out(TournamentGame *game, Error *error)
{
    Board *board = game->board;
    Random random = {(uint64_t)(game->number + 1) / 2};
    bool fine = seat(game, BLACK, error) && seat(game, WHITE, error) && seat(game, EMPTY, error);
    while (fine && !*game->result.text) {
        if (both_have_passed(board) || board->state.move_number >= MOST_MOVES_A_POINT *
                                                                       board->size.width *
                                                                       board->size.height) {
            fine = score(game, error);
        } else if (board->state.move_number < game->tournament->opening_moves) {
            Move move = {board->state.to_move, opening_move(game, &random)};
            fine = board_force(board, move.color, move.point) ? announce(game, move, NULL, error)
                                                              : FAIL_MEMORY(error);
        } else {
            fine = take_turn(game, error);
        }
    }
    return fine;
}

bool tournament_play_game(Tournament *tournament, int number, const char *path, Error *error)
{
    TournamentGame game = {tournament, number, .board = board_clone(tournament->start)};
    bool played = game.board ? play_out(&game, error) : FAIL_MEMORY(error);
    client_stop(&game.clients[REFEREE]);
    double black = client_stop(&game.clients[BLACK]), white = client_stop(&game.clients[WHITE]);
    buffer_printf(&game.comment, "Processor time: Black %.1f s, White %.1f s.", black, white);
    GameHeading heading = {{NULL, tournament_player(tournament, number, BLACK),
                            tournament_player(tournament, number, WHITE)},
                           game.result.text,
                           buffer_text(&game.comment)};
    played = played && game_save(game.board, &tournament->terms, &heading, path, error);
    buffer_free(&game.comment);
    board_free(game.board);
    return played;
}
