/* The kernel against plain minimax, on games that are random graphs. */
#include "runtime/base/random.h"
#include "runtime/search/search.h"
#include "tests/support/test.h"

enum { MOST_PLACES = 30000, WAYS = 3, MEGABYTE = 1 << 20, SCORES = 41 };

/* The first player moves at even places, and the second at odd ones. Move m goes to next[m - 1]. */
typedef struct {
    int count;
    struct {
        int next[WAYS];
        int score;
        bool over, pruned;
        bool noisy[WAYS];
    } places[MOST_PLACES];
    int line[MOST_PLIES + 2];
    int ply;
    bool forbids_repeats; /* like superko */
} Maze;

static int here(const Maze *maze)
{
    return maze->line[maze->ply];
}

static uint64_t key(void *state)
{
    return (uint64_t)here(state);
}

static void assess(void *state, Assessment *assessment)
{
    const Maze *maze = state;
    assessment->over = maze->places[here(maze)].over;
    assessment->score = maze->places[here(maze)].score;
    assessment->to_win = (uint32_t)here(maze) % 3;
}

static void list_moves(void *state, Choices *choices)
{
    const Maze *maze = state;
    choices->caveats = maze->places[here(maze)].pruned ? CAVEAT_PRUNED : 0;
    choices->depends_on_path = maze->forbids_repeats;
    for (int way = 0; way < WAYS; way++)
        choices->items[choices->count++] =
            (Choice){(int16_t)(way + 1), (int16_t)(way % 2), (uint16_t)way, 1,
                     maze->places[here(maze)].noisy[way]};
}

static bool play(void *state, int move)
{
    Maze *maze = state;
    maze->line[maze->ply + 1] = maze->places[here(maze)].next[move - 1];
    for (int ply = 0; maze->forbids_repeats && ply <= maze->ply; ply++)
        if (maze->line[ply] == maze->line[maze->ply + 1])
            return false;
    maze->ply++;
    return true;
}

static void undo(void *state)
{
    ((Maze *)state)->ply--;
}

/* Repetition loses for the first player. */
static Game game_of(Maze *maze)
{
    return (Game){maze, key, assess, list_moves, play, undo, .repetition_score = -SCORE_WIN};
}

/* One place in `ending` is the end. Without `cycles` all ways lead on, by up to `stride` pairs. */
static Maze *maze_new(Random *random, int count, int ending, bool cycles, int stride)
{
    Maze *maze = calloc(1, sizeof *maze);
    REQUIRE(maze);
    maze->count = count;
    for (int place = 0; place < count; place++) {
        bool last = !cycles && place + 2 * stride >= count;
        maze->places[place].over = place && (last || !random_below(random, ending));
        maze->places[place].score = 2 * random_below(random, SCORES) - SCORES;
        for (int way = 0; way < WAYS; way++) {
            int step = 1 + 2 * random_below(random, cycles ? count / 2 : stride);
            maze->places[place].next[way] = (place + step) % count;
            maze->places[place].noisy[way] = !random_below(random, 4);
        }
    }
    return maze;
}

/* Whether the first player can force a win from each place, worked backward from the ends. */
static bool *solve_plainly(const Maze *maze)
{
    bool *wins = calloc((size_t)maze->count, sizeof *wins);
    REQUIRE(wins);
    for (bool changed = true; changed;) {
        changed = false;
        for (int place = maze->count - 1; place >= 0; place--) {
            int good = 0;
            for (int way = 0; way < WAYS; way++)
                good += wins[maze->places[place].next[way]];
            bool win = maze->places[place].over
                           ? (maze->places[place].score > 0) == (place % 2 == 0)
                           : good >= (place % 2 ? WAYS : 1);
            changed |= win != wins[place];
            wins[place] = win;
        }
    }
    return wins;
}

static int minimax(const Maze *maze, int place, int depth)
{
    if (maze->places[place].over)
        return maze->places[place].score;
    int best = depth ? -SCORE_WIN : maze->places[place].score;
    for (int way = 0; way < WAYS; way++) {
        if (!depth && !maze->places[place].noisy[way])
            continue;
        int score = -minimax(maze, maze->places[place].next[way], MAX(depth - 1, 0));
        best = MAX(best, score);
    }
    return best;
}

TEST(repetition_poisons_neither_method)
{
    Random random = {1};
    Search *search = search_new(MEGABYTE);
    int won = 0;
    for (int round = 0; round < 600; round++) {
        Maze *maze = maze_new(&random, 24, 4, true, 0);
        bool *wins = solve_plainly(maze);
        Game game = game_of(maze);
        SearchPlan plan = {.method = round % 3 ? SEARCH_PROOF_NUMBERS : SEARCH_ALPHA_BETA,
                           .damping = round % 17,
                           .win_or_lose = true};
        search_clear(search);
        /* Each search inherits a table that was filled by way of other paths. */
        for (int start = 0; start < maze->count; start += 2) {
            maze->line[0] = start;
            SearchResult result = search_run(search, &game, &plan);
            assert_true(result.finished);
            assert_int_equal(result.caveats, 0);
            assert_int_equal(result.score > 0, wins[start]);
            assert_int_equal(maze->ply, 0);
            if (wins[start] && !maze->places[start].over)
                assert_true(wins[maze->places[start].next[result.move - 1]]);
            won += wins[start];
        }
        free(wins);
        free(maze);
    }
    assert_in_range(won, 1000, 6000);
    search_free(search);
}

static bool mover_wins(Maze *maze)
{
    if (maze->places[here(maze)].over)
        return maze->places[here(maze)].score > 0;
    bool wins = false;
    for (int move = 1; move <= WAYS && !wins; move++) {
        if (!play(maze, move))
            continue;
        wins = !mover_wins(maze);
        undo(maze);
    }
    return wins;
}

TEST(a_rule_against_repeating_poisons_neither_method)
{
    Random random = {7};
    Search *search = search_new(MEGABYTE);
    for (int round = 0; round < 6000; round++) {
        Maze *maze = maze_new(&random, 10, 6, true, 0);
        maze->forbids_repeats = true;
        Game game = game_of(maze);
        SearchPlan plan = {.method = (SearchMethod)(round % 2), .win_or_lose = true};
        search_clear(search);
        plan.budget.nodes = 100000;
        SearchResult result = search_run(search, &game, &plan);
        assert_true(result.finished);
        assert_int_equal(result.score > 0, mover_wins(maze));
        free(maze);
    }
    search_free(search);
}

TEST(alpha_beta_with_quiescence_gives_the_minimax_score)
{
    Random random = {2};
    Search *search = search_new(MEGABYTE);
    for (int round = 0; round < 200; round++) {
        /* Each place lies at one ply only, so that no deeper result can stand in for it. */
        enum { WIDTH = 12, PLIES = 14 };
        Maze *maze = maze_new(&random, WIDTH * PLIES, 12, false, WIDTH / 2);
        for (int place = 0; place < maze->count; place++)
            for (int way = 0; way < WAYS; way++)
                maze->places[place].next[way] =
                    (place / WIDTH + 1) * WIDTH + random_below(&random, WIDTH);
        Game game = game_of(maze);
        SearchPlan plan = {.method = SEARCH_ALPHA_BETA, .depth = 1 + round % 8};
        search_clear(search);
        SearchResult result = search_run(search, &game, &plan);
        assert_int_equal(result.score, minimax(maze, 0, plan.depth));
        assert_int_equal(result.score,
                         -minimax(maze, maze->places[0].next[result.move - 1], result.depth - 1));
        free(maze);
    }
    search_free(search);
}

TEST(proof_search_stays_right_within_a_small_memory)
{
    enum { CAP = 128 << 10 };
    Random random = {3};
    Search *search = search_new(CAP);
    uint64_t most = 0;
    for (int round = 0; round < 12; round++) {
        Maze *maze = maze_new(&random, MOST_PLACES / 3, 200, false, 500);
        bool *wins = solve_plainly(maze);
        Game game = game_of(maze);
        search_clear(search);
        SearchResult result =
            search_run(search, &game, &(SearchPlan){.damping = round, .budget.nodes = 200000});
        assert_true(!result.finished || (result.score > 0) == wins[0]);
        assert_true(search_memory(search) <= CAP);
        most = MAX(most, result.finished ? result.nodes : 0);
        free(wins);
        free(maze);
    }
    assert_true(most > CAP / 32); /* more than the table holds */
    search_free(search);
}

TEST(a_spent_budget_is_never_a_result)
{
    Random random = {4};
    Search *search = search_new(MEGABYTE);
    Maze *maze = maze_new(&random, MOST_PLACES, 10000, false, 600);
    Game game = game_of(maze);
    for (SearchMethod method = SEARCH_PROOF_NUMBERS; method <= SEARCH_ALPHA_BETA; method++) {
        SearchResult results[2];
        for (int i = 0; i < 2; i++) {
            search_clear(search);
            results[i] = search_run(search, &game, &(SearchPlan){method, .budget.nodes = 300});
            assert_false(results[i].finished);
            assert_int_equal(results[i].nodes, 300);
            assert_int_equal(maze->ply, 0);
        }
        assert_int_equal(results[0].move, results[1].move);
        search_clear(search);
        assert_false(
            search_run(search, &game, &(SearchPlan){method, .budget.seconds = 1e-9}).finished);
    }
    free(maze);
    search_free(search);
}

TEST(only_the_losers_pruning_is_a_caveat)
{
    Random random = {5};
    Search *search = search_new(MEGABYTE);
    for (int round = 0; round < 80; round++) {
        Maze *maze = maze_new(&random, 60, 1000, false, 4);
        for (int place = round % 2; place < maze->count; place += 2)
            maze->places[place].pruned = true;
        Game game = game_of(maze);
        SearchPlan plan = {.method = (SearchMethod)(round / 2 % 2), .win_or_lose = true};
        search_clear(search);
        SearchResult result = search_run(search, &game, &plan);
        bool loser_was_pruned = (result.score > 0) == round % 2;
        assert_int_equal(result.caveats, loser_was_pruned ? CAVEAT_PRUNED : 0);
        for (int place = 0; place < maze->count; place++)
            maze->places[place].pruned = false;
        search_forget(search, CAVEAT_PRUNED);
        SearchResult again = search_run(search, &game, &plan);
        assert_int_equal(again.caveats, 0);
        assert_int_equal(again.score > 0, result.score > 0);
        free(maze);
    }
    search_free(search);
}

/* The winner's moves keep the win, and a loser who moves at all tries everything. */
static void check_tree(Maze *maze, const bool *wins, const ProofTree *tree)
{
    const ProofStep *steps = tree->steps.items;
    for (size_t i = 0; i < tree->steps.count; i++) {
        maze->ply = steps[i].ply;
        play(maze, steps[i].move);
        assert_int_equal(wins[here(maze)], wins[0]);
        int replies = 0;
        for (size_t j = i + 1; j < tree->steps.count && steps[j].ply > steps[i].ply; j++)
            replies += steps[j].ply == maze->ply;
        bool winner_replies = wins[0] == (maze->ply % 2 == 0);
        assert_true(replies == 0 || replies == (winner_replies ? 1 : WAYS));
    }
    maze->ply = 0;
}

TEST(proof_trees_prove_and_begin_with_the_main_line)
{
    Random random = {6};
    Search *search = search_new(MEGABYTE);
    for (int round = 0; round < 60; round++) {
        Maze *maze = maze_new(&random, 200, 30, false, 12);
        bool *wins = solve_plainly(maze);
        Game game = game_of(maze);
        SearchPlan plan = {.method = (SearchMethod)(round % 2), .win_or_lose = true};
        search_clear(search);
        SearchResult result = search_run(search, &game, &plan);
        int line[MOST_PLIES];
        int length = search_main_line(search, &game, &plan, &result, line, MOST_PLIES);
        ProofTree tree = {0};
        search_proof_tree(search, &game, &plan, &result, 10000, &tree);
        REQUIRE(length > 0 && tree.steps.count >= (size_t)length && !tree.cut_short);
        for (int i = 0; i < length; i++) {
            assert_int_equal(tree.steps.items[i].move, line[i]);
            play(maze, line[i]);
        }
        assert_true(maze->places[here(maze)].over);
        check_tree(maze, wins, &tree);
        size_t whole = tree.steps.count;
        search_proof_tree(search, &game, &plan, &result, whole - 1, &tree);
        assert_true(tree.cut_short && tree.steps.count < whole);
        VECTOR_FREE(&tree.steps);
        free(wins);
        free(maze);
    }
    search_free(search);
}

RUN_TESTS(cmocka_unit_test(repetition_poisons_neither_method),
          cmocka_unit_test(a_rule_against_repeating_poisons_neither_method),
          cmocka_unit_test(alpha_beta_with_quiescence_gives_the_minimax_score),
          cmocka_unit_test(proof_search_stays_right_within_a_small_memory),
          cmocka_unit_test(a_spent_budget_is_never_a_result),
          cmocka_unit_test(only_the_losers_pruning_is_a_caveat),
          cmocka_unit_test(proof_trees_prove_and_begin_with_the_main_line))
