/* Self-play with different settings of the search (runtime/engine/tuning.def), on one thread. Each
 * opening is played twice, with the colours swapped. TUNING says what to do:
 *
 *     terms      what each term that can be left out earns, or each of those in NAMES
 *     match      FIRST against SECOND, which are lists such as "puct_c=0.5 no-written db=my.kdb"
 *     spsa       tunes the settings in NAMES by simultaneous perturbation, starting from FIRST
 *
 * GAMES (100), PLAYOUTS (1000), SIZE (9) and SEED (1) are for each match. */
#include <stdio.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/engine/engine.h"
#include "tests/support/reading.h"

/* An opening is drawn from the model. A game is over when both sides think it so clear. */
enum { OPENING_MOVES = 2, CLEAR_MOVES = 4 };
static const float CLEAR_RATE = 0.93F;
static const Terms TERMS = {COUNT_AREA, 7.5, 0, COMPENSATE_ALL};

typedef struct {
    Tuning tuning;
    Library *library;
    bool no_written, no_reading;
    double seconds; /* of processor time, so far */
    long moves;
} Contender;

static Library *library;
static Error error;

static _Noreturn void give_up(void)
{
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void require(bool done)
{
    if (!done)
        give_up();
}

static int setting(const char *name, int usual)
{
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static Contender contender_of(const char *variable)
{
    Contender contender = {USUAL_TUNING, .library = library};
    char words[4096], *rest = NULL;
    snprintf(words, sizeof words, "%s", getenv(variable) ? getenv(variable) : "");
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        contender.no_written |= strcmp(word, "no-written") == 0;
        contender.no_reading |= strcmp(word, "no-reading") == 0;
        if (strncmp(word, "db=", 3) == 0)
            require((contender.library = library_open(NULL, 0, word + 3, &error)));
        else
            require(!strncmp(word, "no-", 3) || tuning_set(&contender.tuning, word, &error));
    }
    return contender;
}

static bool is_named(const Tunable *tunable)
{
    char names[4096], name[64];
    snprintf(names, sizeof names, " %s ", getenv("NAMES") ? getenv("NAMES") : tunable->name);
    snprintf(name, sizeof name, " %s ", tunable->name);
    return strstr(names, name) != NULL;
}

static void play_opening(Engine *engine, Board *board, Random random)
{
    for (int move = 0; move < OPENING_MOVES; move++) {
        const Ranking *ranking = ranker_rank(engine_ranker(engine), board, board->state.to_move);
        require(ranking);
        int i = 0;
        for (double left = random_fraction(&random);
             i + 1 < ranking->count && (left -= ranking->probabilities[i]) > 0;)
            i++;
        board_play(board, board->state.to_move, ranking->points[i]);
    }
}

/* Gives the winner. */
static Color play_out(Contender *sides[2], Engine *engines[2], Board *board)
{
    int clear = 0;
    for (int passes = 0, left = 3 * board->size.width * board->size.height; passes < 2 && left--;) {
        Color color = board->state.to_move;
        double before = cpu_seconds();
        MoveRequest request = {board, color, TERMS, INFINITY,
                               .playouts = setting("PLAYOUTS", 1000)};
        const Decision *decision = engine_decide(engines[color - BLACK], &request, &error);
        if (!decision || board_play(board, color, decision->move) != MOVE_LEGAL)
            give_up();
        sides[color - BLACK]->seconds += cpu_seconds() - before;
        sides[color - BLACK]->moves++;
        passes = decision->move == PASS ? passes + 1 : 0;
        const ProposedMove *chosen = decision->candidates.items;
        int sign = color_sign(chosen->win_rate > 0.5F ? color : opponent(color));
        bool is_clear = chosen->visits && MAX(chosen->win_rate, 1 - chosen->win_rate) > CLEAR_RATE;
        clear = !is_clear ? 0 : clear * sign > 0 ? clear + sign : sign;
        if (abs(clear) == CLEAR_MOVES)
            return clear > 0 ? BLACK : WHITE;
    }
    Count count;
    require(engine_count(engines[0], board, &TERMS, INFINITY, &count, &error));
    return count.lead > 0 ? BLACK : WHITE;
}

/* Gives how many of the two games the first wins. */
static int play_pair(Contender *first, Contender *second, uint64_t seed)
{
    Contender *contenders[2] = {first, second};
    Engine *players[2];
    for (int i = 0; i < 2; i++) {
        EngineOptions options = {.seed = scramble(2 * seed + (uint64_t)i),
                                 .no_reading = contenders[i]->no_reading,
                                 .no_written = contenders[i]->no_written,
                                 .tuning = &contenders[i]->tuning};
        require((players[i] = engine_new(contenders[i]->library, &options, &error)));
    }
    int wins = 0;
    for (int swap = 0; swap < 2; swap++) {
        Board *board = board_new((BoardSize){setting("SIZE", 9), setting("SIZE", 9)});
        require(board);
        play_opening(players[0], board, (Random){scramble(seed)});
        wins +=
            play_out((Contender *[]){contenders[swap], contenders[!swap]},
                     (Engine *[]){players[swap], players[!swap]}, board) == (swap ? WHITE : BLACK);
        board_free(board);
    }
    engine_free(players[0]);
    engine_free(players[1]);
    return wins;
}

static uint64_t seed_of(int pair)
{
    return (uint64_t)setting("SEED", 1) << 32 | (uint64_t)pair;
}

static void match(const char *title, Contender first, Contender second)
{
    int pairs = setting("GAMES", 100) / 2, wins = 0;
    for (int pair = 0; pair < pairs; pair++)
        wins += play_pair(&first, &second, seed_of(pair));
    printf("%s: %d of %d (%.1f%%); %.0f ms a move against %.0f\n", title, wins, 2 * pairs,
           50.0 * wins / pairs, 1e3 * first.seconds / (double)first.moves,
           1e3 * second.seconds / (double)second.moves);
    fflush(stdout);
}

/* Of the games that one side played with a term and the other without. */
typedef struct {
    int games, won_with;
} TermRecord;

static void print_terms(const TermRecord *records, int games)
{
    printf("After %d games, the side with the term won:\n", games);
    for (int i = 0; i < TUNABLE_COUNT; i++)
        if (records[i].games)
            printf("  %-20s %4d of %4d (%.1f%% +- %.1f)\n", TUNABLES[i].name, records[i].won_with,
                   records[i].games, 100.0 * records[i].won_with / records[i].games,
                   50 / sqrt(records[i].games));
    fflush(stdout);
}

/* A factorial design: in each pair of games, each term is left out by one side, by the other, or by
 * neither. The other terms average out, so every game tells of about half of the terms. */
static void leave_out_terms(void)
{
    TermRecord records[TUNABLE_COUNT] = {{0}};
    Random random = {seed_of(0)};
    for (int pair = 1, pairs = setting("GAMES", 100) / 2; pair <= pairs; pair++) {
        Contender sides[2] = {contender_of("FIRST"), contender_of("FIRST")};
        int lacking[TUNABLE_COUNT];
        for (int i = 0; i < TUNABLE_COUNT; i++) {
            const Tunable *tunable = &TUNABLES[i];
            lacking[i] = !isnan(tunable->off) && is_named(tunable) ? random_below(&random, 4) : 2;
            if (lacking[i] < 2)
                *tuning_field(&sides[lacking[i]].tuning, tunable) = tunable->off;
        }
        int wins = play_pair(&sides[0], &sides[1], seed_of(pair));
        for (int i = 0; i < TUNABLE_COUNT; i++) {
            records[i].games += lacking[i] < 2 ? 2 : 0;
            records[i].won_with += lacking[i] == 1 ? wins : lacking[i] == 0 ? 2 - wins : 0;
        }
        if (pair % 50 == 0 || pair == pairs)
            print_terms(records, 2 * pair);
    }
}

static void scale(Tuning *tuning, const int *signs, float exponent)
{
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        float *field = tuning_field(tuning, &TUNABLES[i]);
        *field = MIN(MAX(*field * expf((float)signs[i] * exponent), TUNABLES[i].least),
                     TUNABLES[i].most);
    }
}

static void tune(void)
{
    const float probe = 0.6F, step = 0.018F;
    Contender centre = contender_of("FIRST");
    Random random = {seed_of(0)};
    for (int pair = 1, pairs = setting("GAMES", 100) / 2; pair <= pairs; pair++) {
        int signs[TUNABLE_COUNT];
        for (int i = 0; i < TUNABLE_COUNT; i++)
            signs[i] = is_named(&TUNABLES[i]) ? 2 * random_below(&random, 2) - 1 : 0;
        Contender up = centre, down = centre;
        scale(&up.tuning, signs, probe);
        scale(&down.tuning, signs, -probe);
        int lead = play_pair(&up, &down, seed_of(pair)) - 1;
        scale(&centre.tuning, signs, (float)lead * step * (1.3F - (float)pair / (float)pairs));
        if (pair % 50 && pair < pairs)
            continue;
        printf("%d games:", 2 * pair);
        for (int i = 0; i < TUNABLE_COUNT; i++)
            if (signs[i])
                printf(" %s=%.3g", TUNABLES[i].name, *tuning_field(&centre.tuning, &TUNABLES[i]));
        putchar('\n');
        fflush(stdout);
    }
}

int main(void)
{
    const char *task = getenv("TUNING");
    if (!task) {
        puts("skipped: takes hours; run make bench BENCH=tuning TUNING=terms");
        return 0;
    }
    require((library = open_standard_library()) || FAIL(&error, "there is no standard database"));
    if (strcmp(task, "terms") == 0)
        leave_out_terms();
    else if (strcmp(task, "match") == 0)
        match("The first won", contender_of("FIRST"), contender_of("SECOND"));
    else if (strcmp(task, "spsa") == 0)
        tune();
    else
        require(FAIL(&error, "TUNING is terms, match or spsa"));
    library_close(library);
    return 0;
}
