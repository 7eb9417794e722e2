/* The matcher beside the plain one: a full scan, and following whole games. Both colours, with the
 * matches stored. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "compiler/emit/picture_text.h"
#include "runtime/base/clock.h"
#include "runtime/base/file.h"
#include "runtime/base/map.h"
#include "runtime/match/matcher.h"
#include "tests/support/plain_matcher.h"
#include "tests/support/workload.h"

enum { GAMES = 100, PLAIN_POSITIONS = 40, ROUNDS = 5 };

typedef struct {
    double microseconds, matches;
} MatchCost;

static MatchCost time_plain(const PatternSet *set, const Boards *boards)
{
    size_t count = set->automaton.header->picture_count;
    PatternPicture *pictures = calloc(count, sizeof *pictures);
    for (uint32_t i = 0; pictures && i < count; i++)
        pictures[i] =
            (PatternPicture){diagram_picture(&set->table, i), set->table.diagrams[i].pattern};
    PlainMatcher *plain = plain_matcher_new(pictures, pictures ? count : 0);
    PlainMatches matches = {0};
    double start = cpu_seconds();
    for (size_t i = 0; i < PLAIN_POSITIONS; i++)
        plain_matcher_scan(plain, boards->items[i * boards->count / PLAIN_POSITIONS], &matches);
    MatchCost cost = {1e6 * (cpu_seconds() - start) / PLAIN_POSITIONS, 0};
    VECTOR_FREE(&matches);
    plain_matcher_free(plain);
    free(pictures);
    return cost;
}

static MatchCost time_scan(const Automaton *automaton, const Boards *boards, bool portable)
{
    Matcher *matcher = matcher_new(automaton);
    if (portable)
        matcher_limit_path(matcher, PATH_PORTABLE);
    Hits hits = {0};
    double total = 0;
    double start = cpu_seconds();
    for (size_t i = 0; i < ROUNDS * boards->count; i++) {
        hits.count = 0;
        matcher_scan(matcher, boards->items[i % boards->count], &hits);
        total += (double)hits.count;
    }
    double scans = ROUNDS * (double)boards->count;
    MatchCost cost = {1e6 * (cpu_seconds() - start) / scans, total / scans};
    VECTOR_FREE(&hits);
    matcher_free(matcher);
    return cost;
}

/* Playing the moves is included. */
static MatchCost time_following(const Automaton *automaton, const Records *games)
{
    Matcher *matcher = matcher_new(automaton);
    size_t moves = 0;
    double changes = 0;
    double start = cpu_seconds();
    for (size_t i = 0; i < ROUNDS * games->count; i++) {
        Replay replay;
        bool ok = replay_begin(&replay, games->items[i % games->count], NULL, NULL);
        for (; ok; ok = replay.next && replay_step(&replay, NULL), moves++) {
            const HitChanges *changed = matcher_follow(matcher, replay.board);
            changes += changed ? (double)(changed->appeared.count + changed->vanished.count) : 0;
        }
        replay_end(&replay);
    }
    MatchCost cost = {1e6 * (cpu_seconds() - start) / (double)moves, changes / (double)moves};
    matcher_free(matcher);
    return cost;
}

/* The least that any matcher could take: storing so many hits that are already known. */
static MatchCost time_writing_down(double matches)
{
    enum { REPEATS = 20000 };
    uint32_t count = (uint32_t)matches;
    volatile Hit *hits = calloc(count + 1, sizeof(Hit));
    double start = cpu_seconds();
    for (uint32_t round = 0; hits && round < REPEATS; round++)
        for (uint32_t i = 0; i < count; i++)
            hits[i] = (Hit){round + i, 1, BLACK};
    free((void *)hits);
    return (MatchCost){1e6 * (cpu_seconds() - start) / REPEATS, matches};
}

/* The whole command, from its start to its last line, on every game of the folder. */
static MatchCost time_from_outside(const CompiledWorkload *workload)
{
    char path[4096];
    const char *folder = games_folder("test", path, sizeof path);
    Records games = sample_games("test", SIZE_MAX);
    double positions = 0;
    for (size_t i = 0; i < games.count; i++)
        for (const RecordNode *node = games.items[i]->root; node; node = node->child)
            positions += node->move.color != EMPTY;
    records_free(&games);
    const char *words[] = {"katachi", "match", folder,         "--all-moves", "--count",
                           "--json",  "--db",  workload->path, NULL};
    return (MatchCost){1e6 * run_katachi(words, NULL) / positions, positions};
}

static void print_row(const char *what, MatchCost cost, MatchCost plain, const char *counted)
{
    printf("  %-28s %9.1f us %6.0fx   %.0f %s\n", what, cost.microseconds,
           plain.microseconds / cost.microseconds, cost.matches, counted);
}

static CompiledWorkload compile_and_report(const char *title, const char *source)
{
    CompiledWorkload workload = workload_compile(source);
    printf("%s: %zu patterns compile in %.2f s and under %.0f MB of memory, into %.1f MB\n", title,
           workload.set->table.pattern_count, workload.seconds, workload.peak_megabytes,
           workload.file_megabytes);
    return workload;
}

static void compare_with_plain(const char *title, const char *source, const Records *games,
                               const Boards *middle)
{
    CompiledWorkload workload = compile_and_report(title, source);
    const Automaton *automaton = &workload.set->automaton;
    MatchCost plain = time_plain(workload.set, middle);
    printf("  %-28s %9.1f us\n", "plain, moves 50 to 150", plain.microseconds);
    MatchCost scan = time_scan(automaton, middle, false);
    print_row("full scan", scan, plain, "matches");
    print_row("only writing those down", time_writing_down(scan.matches), plain, "matches");
    print_row("full scan, portable path", time_scan(automaton, middle, true), plain, "matches");
    Boards whole = sample_positions(games, 0, INT32_MAX, 13);
    plain = time_plain(workload.set, &whole);
    printf("  %-28s %9.1f us\n", "plain, whole games", plain.microseconds);
    MatchCost following = time_following(automaton, games);
    print_row("incremental, a move", following, plain, "changes");
    print_row("only writing those down", time_writing_down(following.matches), plain, "changes");
    if (strcmp(source, "patterns") != 0) /* whose conditions would be timed too */
        print_row("match --all-moves --count", time_from_outside(&workload), plain, "positions");
    boards_free(&whole);
    workload_free(&workload);
}

/* The patterns of a file whose names begin so. */
static void write_family(const char *source, const char *family, const char *path)
{
    Buffer all = {0};
    Buffer chosen = {0};
    file_read(source, SIZE_MAX, &all, NULL);
    for (const char *at = buffer_text(&all); (at = strstr(at, family)); at++)
        buffer_add(&chosen, at, (size_t)(strstr(at, "\n}") + 3 - at));
    file_write(path, buffer_bytes(&chosen), NULL);
    buffer_free(&all);
    buffer_free(&chosen);
}

/* Distinct 5x5 squares that hold three stones or more, with the edges that they touch. */
static void write_cut_shapes(const Boards *boards, size_t count, const char *path)
{
    enum { SIDE = 5, LEAST_STONES = 3 };
    Random random = {1};
    Map seen = {0};
    Buffer text = {0};
    while (seen.count < count) {
        const Board *board = boards->items[random_below(&random, (int)boards->count)];
        Offset low = {random_below(&random, USUAL_BOARD_SIZE - SIDE + 1), 0};
        low.y = random_below(&random, USUAL_BOARD_SIZE - SIDE + 1);
        Cell cells[SIDE * SIDE];
        Picture picture = {
            SIDE, SIDE,
            edges_touched(board->size, low, (Offset){low.x + SIDE - 1, low.y + SIDE - 1}), cells};
        int stones = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            Color there = board_at(board, point_at(low.x + i % SIDE, low.y + i / SIDE));
            cells[i] = (Cell){(uint8_t)accept_bit(there, BLACK), 0};
            stones += there != EMPTY;
        }
        size_t number = seen.count;
        if (stones < LEAST_STONES || !map_put(&seen, picture_hash(&picture, true), 0) ||
            seen.count == number)
            continue;
        buffer_printf(&text, "pattern cut-%zu {\n  diagram {\n", number);
        picture_write(&picture, 4, &text);
        buffer_add_text(&text, "  }\n}\n");
    }
    file_write(path, buffer_bytes(&text), NULL);
    buffer_free(&text);
    map_free(&seen);
}

static void compare_sizes(const char *scratch, const Boards *middle)
{
    Records games = sample_games("train", 600);
    Boards boards = sample_positions(&games, 30, 200, 10);
    double smaller = 0;
    for (size_t count = 10000; count <= 100000; count *= 10) {
        write_cut_shapes(&boards, count, scratch);
        CompiledWorkload workload = compile_and_report("Cut from games", scratch);
        MatchCost cost = time_scan(&workload.set->automaton, middle, false);
        smaller = smaller ? smaller : cost.microseconds;
        printf("  %-28s %9.1f us %6.1f times the smaller set's, %.0f matches\n", "full scan",
               cost.microseconds, cost.microseconds / smaller, cost.matches);
        workload_free(&workload);
    }
    boards_free(&boards);
    records_free(&games);
}

static void time_one_position(const Records *games)
{
    double total = 0;
    double longest = 0;
    for (size_t i = 0; i < games->count; i++) {
        const char *words[] = {"katachi", "match", games->items[i]->name, NULL};
        double seconds = run_katachi(words, NULL);
        total += seconds;
        longest = MAX(longest, seconds);
    }
    printf("katachi match on a game's last position, with the standard library: %.0f ms, at most "
           "%.0f\n",
           1e3 * total / (double)games->count, 1e3 * longest);
}

int main(void)
{
    char shapes[4096];
    char scratch[] = "/tmp/katachi-XXXXXX.pat";
    close(mkstemps(scratch, (int)strlen(".pat")));
    snprintf(shapes, sizeof shapes, "%s/data/gnugo-shapes.pat", bench_setting("SHARED"));
    Records games = sample_games("test", GAMES);
    Boards middle = sample_positions(&games, 50, 150, 25);
    if (access(shapes, R_OK) == 0) {
        compare_with_plain("GNU Go's shapes", shapes, &games, &middle);
        write_family(shapes, "pattern owl-attackpats", scratch);
        compare_with_plain("Its owl-attackpats", scratch, &games, &middle);
    } else {
        compare_with_plain("The standard patterns", "patterns", &games, &middle);
    }
    compare_sizes(scratch, &middle);
    time_one_position(&games);
    unlink(scratch);
    boards_free(&middle);
    records_free(&games);
    return 0;
}
