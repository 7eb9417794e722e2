/* Checks that each move of joseki/ that is marked as joseki lies on a line that professionals
 * played, move for move and up to its result, in at least five games. It does not use the lookup.
 */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "runtime/base/map.h"
#include "runtime/record/collection.h"
#include "tests/support/joseki_lines.h"
#include "tests/support/test.h"
#include "tests/support/workload.h"

/* It checks data, not code, and would take long there. */
#ifdef __SANITIZE_ADDRESS__
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

enum { LEAST_GAMES = 5, MOVES_READ = 150, MOVES_THAT_IDENTIFY = 50, CORNER_REACH = 13 };

typedef struct {
    Offset at;
    Color color;
} CornerMove;

typedef struct {
    const BookLine *line;
    CornerMove moves[LONGEST_MAIN_LINE]; /* without tenuki */
    size_t count;
    Offset reach;
    size_t games, last_game;
} Wanted;

typedef struct {
    VECTOR(Wanted) wanted;
    Map seen;
} WantedPositions;

static bool is_joseki_to_its_result(const BookLine *line)
{
    for (size_t i = 0; i < line->count; i++)
        if (line->edges[i]->kind != JOSEKI_SOUND)
            return false;
    return line->end.node->is_settled;
}

static Wanted want(const BookLine *line)
{
    Wanted wanted = {line, .count = 0};
    for (const Move *move = line->moves; move < line->moves + line->count; move++) {
        if (move->point == PASS)
            continue;
        Offset at = frame_offset(TOP_RIGHT, line->end.size, move->point);
        wanted.moves[wanted.count++] = (CornerMove){at, move->color};
        wanted.reach = (Offset){MAX(wanted.reach.x, at.x), MAX(wanted.reach.y, at.y)};
    }
    return wanted;
}

/* The line's moves must be the first ones in the rectangle that it fills. */
static bool is_played(const Wanted *wanted, const CornerMove *moves, size_t count)
{
    size_t done = 0;
    bool swapped = false;
    for (const CornerMove *move = moves; move < moves + count && done < wanted->count; move++) {
        if (move->at.x > wanted->reach.x || move->at.y > wanted->reach.y)
            continue;
        const CornerMove *next = &wanted->moves[done];
        swapped = done ? swapped : move->color != next->color;
        if (move->at.x != next->at.x || move->at.y != next->at.y ||
            (move->color != next->color) != swapped)
            return false;
        done++;
    }
    return done == wanted->count;
}

static void count_in_frame(WantedPositions *census, const Move *moves, size_t count, Frame frame)
{
    CornerMove near[MOVES_READ];
    size_t near_count = 0;
    for (size_t i = 0; i < count; i++) {
        Offset at =
            frame_offset(frame, (BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE}, moves[i].point);
        if (moves[i].point != PASS && MAX(at.x, at.y) < CORNER_REACH)
            near[near_count++] = (CornerMove){at, moves[i].color};
    }
    for (size_t i = 0; i < census->wanted.count; i++) {
        Wanted *wanted = &census->wanted.items[i];
        if (wanted->last_game != census->seen.count && is_played(wanted, near, near_count)) {
            wanted->games++;
            wanted->last_game = census->seen.count;
        }
    }
}

/* Only the training games count, without duplicates, handicap games and a program's games. */
static bool visit(void *context, const GameVisit *game, Error *error)
{
    WantedPositions *census = context;
    const Record *record = game->record;
    if (record->size.width != USUAL_BOARD_SIZE || record->size.height != USUAL_BOARD_SIZE ||
        node_text(record->root, "AB") || !strstr(record->name, "games/train/") ||
        strstr(record->name, "AlphaGo"))
        return true;
    Move moves[MOVES_READ] = {0};
    size_t count = 0;
    for (const RecordNode *node = record->root; node && count < MOVES_READ; node = node->child)
        if (node->move.color)
            moves[count++] = node->move;
    size_t known = census->seen.count;
    if (!map_put(&census->seen, hash_bytes(moves, MOVES_THAT_IDENTIFY * sizeof *moves, 0), 0))
        return FAIL_MEMORY(error);
    for (Frame frame = 0; census->seen.count > known && frame < ORIENTATIONS; frame++)
        count_in_frame(census, moves, count, frame);
    return true;
}

/* The games of the most played line that has this move. */
static size_t games_through(const WantedPositions *census, const JosekiEdge *edge)
{
    size_t most = 0;
    for (const Wanted *wanted = census->wanted.items;
         wanted < census->wanted.items + census->wanted.count; wanted++)
        for (size_t i = 0; i < wanted->line->count; i++)
            if (wanted->line->edges[i] == edge)
                most = MAX(most, wanted->games);
    return most;
}

/* Also prints each line that is too rare. */
static size_t fewest_games(const WantedPositions *census, const BookLines *all)
{
    const JosekiGraph *graph = &all->book.graphs[0];
    size_t fewest = SIZE_MAX;
    size_t results = 0;
    for (size_t i = 0; i < graph->node_count; i++)
        results += graph->nodes[i].is_settled;
    for (const BookLine *line = all->lines.items; line < all->lines.items + all->lines.count;
         line++) {
        const JosekiEdge *last = line->edges[line->count - 1];
        size_t games = last->kind == JOSEKI_SOUND ? games_through(census, last) : SIZE_MAX;
        fewest = MIN(fewest, games);
        if (games < LEAST_GAMES) {
            printf("only %zu games:", games);
            book_line_print(line);
        }
    }
    printf("%zu lines reach a result; in %zu games, the rarest joseki line occurs in %zu\n",
           results, census->seen.count, fewest);
    return fewest;
}

TEST(every_joseki_line_occurs_in_five_games)
{
    char archive[4096];
    snprintf(archive, sizeof archive, "%s/data/games.tar.xz", bench_setting("SHARED"));
    if (IS_SANITIZED || access(archive, R_OK) != 0) {
        puts("skipped: needs the real data in ../shared, and a build without sanitizers");
        skip();
    }
    BookLines *all = book_lines_new();
    WantedPositions census = {0};
    for (size_t i = 0; i < all->lines.count; i++)
        if (is_joseki_to_its_result(&all->lines.items[i]))
            REQUIRE(VECTOR_PUSH(&census.wanted, want(&all->lines.items[i])));
    REQUIRE(collection_walk(&(CollectionWalk){visit, .context = &census}, (const char *[]){archive},
                            1, NULL));
    assert_in_range(fewest_games(&census, all), LEAST_GAMES, census.seen.count);
    VECTOR_FREE(&census.wanted);
    map_free(&census.seen);
    book_lines_free(all);
}

RUN_TESTS(cmocka_unit_test(every_joseki_line_occurs_in_five_games))
