/* Why whole-board search has an alpha-beta of its own (runtime/exact/whole_board.h): the same
 * boards on the shared search kernel, with the same bitboard, safe areas and evaluation.
 *
 * The kernel is told the score, and has only to prove it from both sides. Under superko its table
 * is sound only if a key tells which positions have been seen. Keys of the position alone are tried
 * too, though they prove nothing, to show the most that it could do. */
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/exact/line.h"
#include "runtime/exact/whole_board.h"

enum { MOST_NODES = 3000000, TABLE_BYTES = 256 << 20 };

typedef struct {
    SmallLine line;
    SmallPosition positions[MOST_PLIES + 2];
    int ply;
    int needs[2]; /* the lead that wins for each side */
    bool sound;
} KernelGame;

static uint64_t key(void *state)
{
    const KernelGame *game = state;
    const SmallPosition *now = &game->positions[game->ply];
    bool over = now->passed && now[-1].passed;
    uint64_t key =
        scramble(now->hashes[0] + (uint64_t)(8 * now->ko + 4 * over + 2 * now->passed + now->side));
    for (size_t i = 0; game->sound && i < game->line.past.count; i++)
        key += scramble(game->line.past.items[i].hash);
    return key;
}

static void assess(void *state, Assessment *assessment)
{
    const KernelGame *game = state;
    const SmallGrid *grid = &game->line.grid;
    const SmallPosition *now = &game->positions[game->ply];
    bool ahead = small_lead(grid, &now->stones, now->side) >= game->needs[now->side];
    if (now->passed && (ahead || now[-1].passed)) {
        *assessment = (Assessment){.over = true, .score = ahead ? SCORE_WIN : -SCORE_WIN};
        return;
    }
    Bits safe[2];
    for (int side = 0; side < 2; side++) {
        safe[side] = small_safe_area(grid, &now->stones, side);
        if (safe[side] && 2 * bits_count(safe[side]) - grid->area >= game->needs[side]) {
            *assessment =
                (Assessment){.over = true, .score = side == now->side ? SCORE_WIN : -SCORE_WIN};
            return;
        }
    }
    assessment->score = small_estimate(grid, &now->stones, now->side, safe);
}

/* A move is one more than its bit. */
static void list_moves(void *state, Choices *choices)
{
    const KernelGame *game = state;
    const SmallGrid *grid = &game->line.grid;
    choices->items[choices->count++] = (Choice){SMALL_PASS + 1, .depth = 1};
    for (Bits left = small_empty(grid, &game->positions[game->ply].stones); left; left &= left - 1)
        choices->items[choices->count++] = (Choice){(int16_t)(bits_first(left) + 1), .depth = 1};
}

static bool play(void *state, int move)
{
    KernelGame *game = state;
    SmallPosition *next = &game->positions[game->ply + 1];
    if (!small_line_step(&game->line, next - 1, move - 1, next) ||
        (!next->passed && small_line_find(&game->line, next) != NEVER_SEEN))
        return false;
    if (!next->passed)
        small_line_push(&game->line, next);
    game->ply++;
    return true;
}

static void undo(void *state)
{
    KernelGame *game = state;
    game->line.past.count -= !game->positions[game->ply--].passed;
}

static bool measure_kernel(const Board *board, int score, bool sound)
{
    KernelGame *game = calloc(1, sizeof *game);
    Search *search = search_new(TABLE_BYTES);
    bool ok = game && search && small_line_begin(&game->line, board, BLACK, game->positions);
    bool finished = true;
    uint64_t nodes = 0;
    double start = cpu_seconds();
    for (int target = score; ok && finished && target <= score + 1; target++) {
        game->sound = sound;
        game->needs[0] = target;
        game->needs[1] = 1 - target;
        search_clear(search);
        Game rules = {game, key, assess, list_moves, play, undo, .repetition_score = 0};
        SearchResult result = search_run(
            search, &rules, &(SearchPlan){SEARCH_ALPHA_BETA, .budget.nodes = MOST_NODES});
        finished = result.finished;
        nodes += result.nodes;
    }
    printf("  %9llu%c %5.2f s", (unsigned long long)nodes, finished ? ' ' : '+',
           cpu_seconds() - start);
    search_free(search);
    if (game)
        VECTOR_FREE(&game->line.past);
    free(game);
    return ok;
}

int main(void)
{
    static const BoardSize SIZES[] = {{2, 2}, {3, 2}, {4, 2}, {3, 3}, {4, 3}};
    puts("     own search          kernel              kernel, unsound keys    (+ unfinished)");
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(SIZES); i++) {
        Board *board = board_new(SIZES[i]);
        WholeBoardResult result;
        double start = cpu_seconds();
        ok = board && whole_board_solve(board, BLACK, &(WholeBoardPlan){0}, &result, NULL);
        if (ok)
            printf("%dx%d  %9llu  %5.2f s", SIZES[i].width, SIZES[i].height,
                   (unsigned long long)result.nodes, cpu_seconds() - start);
        ok = ok && measure_kernel(board, result.least, true) &&
             measure_kernel(board, result.least, false);
        putchar('\n');
        board_free(board);
    }
    return !ok;
}
