/* Each self-check passes on sound state and notices damage, and a build that has them aborts. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "compiler/compile.h"
#include "runtime/board/recount.h"
#include "runtime/judge/influence.h"
#include "runtime/match/finder.h"
#include "runtime/match/matcher_state.h"
#include "runtime/playout/playout.h"
#include "runtime/rank/model.h"
#include "runtime/search/search.h"
#include "tests/support/test.h"

/* Enough for a sampled check to come round. */
enum { ROUNDS = 50000 };

/* The block at `a` has two stones, and nothing is played near it. */
typedef struct {
    Board *board;
    Point stone, liberty;
    Library *library;
    Random random;
} Rig;

static Rig rig_new(void)
{
    static const char SOURCE[] =
        "pattern stretch { diagram {\n Xa *\n } where libs(a) > 1 and not ladder(a) }\n";
    Drawn drawn = draw_board("Xa X b . . . . . .\n"
                             "O  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n"
                             ".  . . . . . . . .\n");
    Compilation compilation;
    REQUIRE(compile(&(CompileOptions){.texts = &(SourceText){"rig.pat", SOURCE}, .text_count = 1},
                    &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    compilation_free(&compilation);
    REQUIRE(library);
    return (Rig){drawn.board, drawn.marks['a'], drawn.marks['b'], library, {1}};
}

static void rig_free(Rig rig)
{
    board_free(rig.board);
    library_close(rig.library);
}

static Point far_point(Rig *rig)
{
    return point_at(6 + random_below(&rig->random, 3), 5 + random_below(&rig->random, 4));
}

static void stir(Rig *rig)
{
    board_set(rig->board, far_point(rig), (Color)random_below(&rig->random, 3));
}

/* In a child process, `work` must abort with these words if the build has self-checks, and else
 * end. */
static void assert_caught(void (*work)(Rig *rig, void *subject), Rig *rig, void *subject,
                          const char *words)
{
    FILE *log = tmpfile();
    REQUIRE(log);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        dup2(fileno(log), STDERR_FILENO);
        for (int round = 0; round < (KATACHI_SELF_CHECKS ? ROUNDS : 1); round++)
            work(rig, subject);
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    char said[256] = "";
    REQUIRE(pread(fileno(log), said, sizeof said - 1, 0) >= 0);
    fclose(log);
    assert_true(KATACHI_SELF_CHECKS ? WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT
                                    : status == 0);
    assert_int_equal(strstr(said, words) != NULL, KATACHI_SELF_CHECKS != 0);
}

static void play_and_undo(Rig *rig, void *subject)
{
    (void)subject;
    for (int move = 0; move < 4; move++)
        board_play(rig->board, rig->board->state.to_move, far_point(rig));
    while (board_undo(rig->board))
        continue;
}

TEST(every_part_of_a_board_is_recounted)
{
    Rig rig = rig_new();
    Board *board = rig.board;
    BlockLink *head = &board->links[block_at(board, rig.stone)];
    int16_t *fields[] = {&head->liberties, &head->liberty_xor, &head->stones,
                         &head->next,      &head->block,       &board->links[rig.liberty].block};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_null(board_fault(board));
        *fields[i] ^= 4;
        assert_non_null(board_fault(board));
        *fields[i] ^= 4;
    }
    board->state.hash ^= 1;
    assert_string_equal(board_fault(board), "the hash is wrong");
    board->state.hash ^= 1;
    set_add(&board->points[WHITE], rig.liberty);
    assert_string_equal(board_fault(board), "the sets of points are wrong");
    set_remove(&board->points[WHITE], rig.liberty);
    head->liberties++;
    assert_caught(play_and_undo, &rig, NULL, "a block's liberties are wrong");
    rig_free(rig);
}

static void play_quickly(Rig *rig, void *subject)
{
    QuickBoard copy = *(const QuickBoard *)subject;
    for (int move = 0; move < 12; move++) {
        Point point = point_at(4 + random_below(&rig->random, 5), random_below(&rig->random, 9));
        if (quick_weight(&copy, point))
            quick_board_play(&copy, point);
    }
}

TEST(a_playout_board_is_recounted)
{
    Rig rig = rig_new();
    PlayoutPolicy *table = playout_policy_load(rig.library, NULL);
    REQUIRE(table);
    QuickBoard quick;
    quick_board_load(&quick, rig.board, table);
    uint32_t *fields[] = {&quick.points[rig.liberty].shape,
                          &quick.padded_weights[rig.liberty + STRIDE]};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_null(quick_board_fault(&quick));
        *fields[i] ^= 1;
        assert_non_null(quick_board_fault(&quick));
        *fields[i] ^= 1;
    }
    quick.row_weights[1]++;
    assert_string_equal(quick_board_fault(&quick), "a playout's sums of weights are wrong");
    quick.row_weights[1]--;
    quick.points[quick.blocks[rig.stone]].liberties++;
    assert_caught(play_quickly, &rig, &quick, "wrong liberties");
    free(table);
    rig_free(rig);
}

static void follow_with_matcher(Rig *rig, void *subject)
{
    stir(rig);
    matcher_follow(subject, rig->board);
}

/* Finds nothing, so that the hits which the matcher has kept are no longer those of a scan. */
static void test_nothing(LeafTest **tests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        tests[i]->alive = (Lanes){0};
        tests[i]->groups = 1;
    }
}

TEST(incremental_hits_are_compared_with_a_scan)
{
    Rig rig = rig_new();
    PatternSets sets;
    REQUIRE(library_patterns(rig.library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, NULL));
    Matcher *matcher = matcher_new(&sets.items[0]->automaton);
    REQUIRE(matcher && matcher_follow(matcher, rig.board));
    assert_null(matcher_fault(matcher, rig.board));
    board_set(rig.board, rig.liberty, WHITE);
    assert_non_null(matcher_fault(matcher, rig.board));
    REQUIRE(matcher_follow(matcher, rig.board));
    assert_null(matcher_fault(matcher, rig.board));
    Kernel blind = PORTABLE_KERNEL;
    blind.test = test_nothing;
    matcher->kernel = &blind;
    assert_caught(follow_with_matcher, &rig, matcher, "not those of a full scan");
    matcher_free(matcher);
    rig_free(rig);
}

static void follow_with_tracker(Rig *rig, void *subject)
{
    stir(rig);
    tracker_follow(subject, rig->board);
}

TEST(tracked_shapes_are_found_afresh)
{
    Rig rig = rig_new();
    RankModel *model = rank_model_open(rig.library, NULL);
    Tracker *tracker = calloc(1, sizeof *tracker);
    REQUIRE(model && tracker);
    tracker_init(tracker, &model->shapes);
    tracker_follow(tracker, rig.board);
    assert_null(tracker_fault(tracker, rig.board));
    tracker->shapes[1].weights[rig.liberty] += 1;
    assert_non_null(tracker_fault(tracker, rig.board));
    assert_caught(follow_with_tracker, &rig, tracker, "a tracked shape");
    free(tracker);
    rank_model_free(model);
    rig_free(rig);
}

static void follow_with_influence(Rig *rig, void *subject)
{
    stir(rig);
    influence_follow(subject, rig->board->colors);
}

TEST(influence_is_summed_again)
{
    Rig rig = rig_new();
    Influence influence = {0};
    influence_follow(&influence, rig.board->colors);
    assert_null(influence_fault(&influence));
    influence.strength[BLACK][rig.liberty]++;
    assert_non_null(influence_fault(&influence));
    assert_caught(follow_with_influence, &rig, &influence, "the influence");
    rig_free(rig);
}

static WordValue forget_to_undo(void *context, const WordCall *call)
{
    (void)call;
    board_force(context, WHITE, PASS);
    return WORD_UNKNOWN;
}

static void find(Rig *rig, void *subject)
{
    size_t count;
    finder_count(subject, rig->board, NULL, &count);
}

TEST(a_condition_must_put_the_board_back)
{
    Rig rig = rig_new();
    BoardCheckpoint before = board_checkpoint(rig.board);
    REQUIRE(board_force(rig.board, BLACK, rig.liberty));
    assert_non_null(board_restore_fault(rig.board, before));
    board_undo(rig.board);
    assert_null(board_restore_fault(rig.board, before));
    board_set_to_move(rig.board, WHITE);
    assert_non_null(board_restore_fault(rig.board, before));
    board_set_to_move(rig.board, BLACK);
    board_set(rig.board, rig.liberty, BLACK);
    assert_non_null(board_restore_fault(rig.board, before));

    Predicates predicates = {0};
    predicates_set(&predicates, WORD_LADDER, forget_to_undo, rig.board);
    Finder *finder = finder_new(rig.library, &predicates, NULL, NULL);
    REQUIRE(finder);
    assert_caught(find, &rig, finder, "a search left moves on the board");
    finder_free(finder);
    rig_free(rig);
}

/* A game of one move, which is never taken back. */
static uint64_t moves_played(void *state)
{
    return *(const uint64_t *)state;
}

static void over_after_a_move(void *state, Assessment *assessment)
{
    assessment->over = moves_played(state) > 0;
}

static void one_move(void *state, Choices *choices)
{
    (void)state;
    choices->items[choices->count++] = (Choice){1, .depth = 1};
}

static bool count_move(void *state, int move)
{
    *(uint64_t *)state += (uint64_t)move;
    return true;
}

static void do_nothing(void *state)
{
    (void)state;
}

static void search_carelessly(Rig *rig, void *subject)
{
    (void)rig;
    uint64_t played = 0;
    Game game = {&played,  moves_played, over_after_a_move,
                 one_move, count_move,   .undo = do_nothing};
    search_run(subject, &game, &(SearchPlan){SEARCH_ALPHA_BETA, .depth = 1});
}

TEST(a_search_must_put_its_game_back)
{
    Search *search = search_new(1 << 20);
    REQUIRE(search);
    assert_caught(search_carelessly, NULL, search, "did not restore its game");
    search_free(search);
}

RUN_TESTS(cmocka_unit_test(every_part_of_a_board_is_recounted),
          cmocka_unit_test(a_playout_board_is_recounted),
          cmocka_unit_test(incremental_hits_are_compared_with_a_scan),
          cmocka_unit_test(tracked_shapes_are_found_afresh),
          cmocka_unit_test(influence_is_summed_again),
          cmocka_unit_test(a_condition_must_put_the_board_back),
          cmocka_unit_test(a_search_must_put_its_game_back))
