/* A tournament's folder of games, and its report. The records are all the state that there is. */
#include "cli/tournament/tournament.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/views/json.h"
#include "runtime/record/load.h"

/* Of the first player. */
typedef struct {
    int games, draws, forfeits, repeats;
    int wins[3], played[3]; /* as BLACK and as WHITE */
    VECTOR(uint64_t) hashes;
} TournamentScore;

static bool same_text(const char *one, const char *other)
{
    return one && strcmp(one, other) == 0;
}

static bool belongs(const Tournament *tournament, int game, const Record *record,
                    const GameInfo *info)
{
    const Terms *terms = &tournament->terms;
    return same_text(node_text(record->root, "PB"), tournament_player(tournament, game, BLACK)) &&
           same_text(node_text(record->root, "PW"), tournament_player(tournament, game, WHITE)) &&
           same_text(info->rules, terms_rules_name(terms)) &&
           record->size.width == tournament->start->size.width && info->result &&
           fabs(info->komi - terms->komi) < 0.01 && info->handicap == terms->handicap;
}

/* Gives the number of moves. */
static int note_moves(TournamentScore *tally, const Record *record, int game)
{
    uint64_t hash = (uint64_t)game % 2;
    int moves = 0;
    for (const RecordNode *node = record->root->child; node; node = node->child, moves++)
        hash = scramble(hash + (uint64_t)node->move.point);
    bool repeated = false;
    for (size_t i = 0; i < tally->hashes.count; i++)
        repeated |= tally->hashes.items[i] == hash;
    tally->repeats += repeated;
    /* Without memory for it, a repeat of this game merely goes unnoticed. */
    (void)(repeated || VECTOR_PUSH(&tally->hashes, hash));
    return moves;
}

/* With no tally, it only checks that the game belongs. */
static bool tally_game(const Tournament *tournament, int game, const char *path, bool is_new,
                       TournamentScore *tally, Error *error)
{
    Record *record = record_load(path, NULL, error);
    if (!record)
        return false;
    GameInfo info = record_info(record);
    bool ours = belongs(tournament, game, record, &info);
    if (ours && tally) {
        Color first = game % 2 ? BLACK : WHITE;
        int moves = note_moves(tally, record, game);
        tally->games++;
        tally->played[first]++;
        tally->wins[first] += info.winner == first;
        tally->draws += info.winner == EMPTY;
        tally->forfeits += strstr(info.result, "+F") != NULL;
        if (is_new) {
            fprintf(stderr, "game %d, first player %s, %d moves: ", game, color_name(first), moves);
            print_text(stderr, info.result);
            fputs(". ", stderr);
            print_text(stderr, node_text(record->root, "GC"));
            fputc('\n', stderr);
        }
    }
    record_free(record);
    return ours || FAIL(error,
                        "%s is a game of another tournament: its players or rules differ; choose "
                        "another folder",
                        path);
}

/* Wilson's interval, at 95%. */
static void win_rate_interval(double rate, int games, double bounds[2])
{
    static const double Z = 1.96;
    double pull = Z * Z / games;
    double reach = sqrt(pull * rate * (1 - rate) + pull * pull / 4);
    bounds[0] = MAX((rate + pull / 2 - reach) / (1 + pull), 0);
    bounds[1] = MIN((rate + pull / 2 + reach) / (1 + pull), 1);
}

static void report(const Tournament *tournament, const TournamentScore *tally)
{
    const char **players = tournament->arguments->operands;
    int wins = tally->wins[BLACK] + tally->wins[WHITE];
    double rate = (wins + tally->draws / 2.0) / tally->games, bounds[2];
    win_rate_interval(rate, tally->games, bounds);
    if (tally->repeats)
        warnings_add(
            &STDERR_WARNINGS,
            "%d of the games repeat an earlier one, so the interval is too narrow; try --opening 2",
            tally->repeats);
    if (option_given(tournament->arguments, "json")) {
        json_print_line(json_pack(
            "{so so si si si si si si sf s[ff]}", "first", json_text(players[0]), "second",
            json_text(players[1]), "games", tally->games, "wins", wins, "losses",
            tally->games - wins - tally->draws, "draws", tally->draws, "forfeits", tally->forfeits,
            "repeats", tally->repeats, "win_rate", rate, "interval", bounds[0], bounds[1]));
        return;
    }
    for (int i = 0; i < 2; i++) {
        fputs(i ? "second: " : "first:  ", stdout);
        print_text(stdout, players[i]);
        putchar('\n');
    }
    printf("The first won %d of %d: %.1f%% (95%% interval: %.1f%% to %.1f%%).\n", wins,
           tally->games, 100 * rate, 100 * bounds[0], 100 * bounds[1]);
    printf("As Black %d of %d, as White %d of %d. Draws: %d. Forfeits: %d.\n", tally->wins[BLACK],
           tally->played[BLACK], tally->wins[WHITE], tally->played[WHITE], tally->draws,
           tally->forfeits);
}

bool tournament_run(Tournament *tournament, int first, int last, Error *error)
{
    if ((mkdir(tournament->folder, 0777) != 0 && errno != EEXIST) ||
        access(tournament->folder, R_OK | X_OK) != 0)
        return FAIL(error, "cannot use the folder %s: %s", tournament->folder, strerror(errno));
    TournamentScore tally = {0};
    Buffer path = {0};
    bool fine = true;
    /* The games already there come first, so that a wrong folder is noticed before it is added to.
     */
    for (int round = 0; round < 2; round++) {
        for (int game = first; fine && game <= last; game++) {
            buffer_truncate(&path, 0);
            buffer_printf(&path, "%s/game-%04d.sgf", tournament->folder, game);
            const char *name = buffer_text(&path);
            bool missing = access(name, F_OK) != 0;
            if (round == 0)
                fine = missing || tally_game(tournament, game, name, false, NULL, error);
            else
                fine = (!missing || tournament_play_game(tournament, game, name, error)) &&
                       tally_game(tournament, game, name, missing, &tally, error);
        }
    }
    if (fine)
        report(tournament, &tally);
    VECTOR_FREE(&tally.hashes);
    buffer_free(&path);
    return fine;
}
