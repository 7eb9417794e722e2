/* What changes the model's chances in the tree: the small-board patterns, and the known moves. */
#include "tests/support/test.h"

#include "runtime/engine/policy.h"
#include "runtime/engine/proposals/small_board.h"
#include "runtime/match/finder.h"
#include "runtime/playout/known_moves.h"
#include "runtime/playout/playout.h"
#include "tests/support/reading.h"

static int times_listed(const Matches *matches, const Match *match)
{
    int count = 0;
    for (size_t i = 0; i < matches->count; i++)
        count += matches->items[i].pattern == match->pattern && matches->items[i].at == match->at;
    return count;
}

TEST(small_board_patterns_fire_once_where_the_finder_finds_them)
{
    Library *library = open_standard_library();
    SmallBoardFinder quick = {0};
    REQUIRE(library && small_board_finder_open(&quick, library, NULL));
    FinderOptions options = {.segments = (const char *[]){SMALL_BOARD_SEGMENT, NULL}};
    Finder *finder = finder_new(library, NULL, &options, NULL);
    Random random = {3};
    Matches plain = {0};
    size_t total = 0;
    for (int moves = 0; moves < 70; moves += 3) {
        Board *board = random_board((BoardSize){9, 7 + moves % 4}, moves, &random);
        REQUIRE(finder && board && small_board_find(&quick, board, &board->points[EMPTY]));
        REQUIRE(finder_find(finder, board, &(MatchFilter){.color = board->state.to_move}, &plain));
        for (size_t i = 0; i < plain.count; i++)
            assert_int_equal(times_listed(&quick.matches, &plain.items[i]), 1);
        for (size_t i = 0; i < quick.matches.count; i++)
            assert_true(times_listed(&plain, &quick.matches.items[i]) > 0);
        total += quick.matches.count;
        board_free(board);
    }
    assert_true(total > 1000);
    VECTOR_FREE(&plain);
    finder_free(finder);
    small_board_finder_free(&quick);
    library_close(library);
}

TEST(a_tesuji_of_the_root_does_not_crowd_out_the_other_moves_below_it)
{
    static KnownMoves known;
    static QuickBoard quick;
    Library *library = open_standard_library();
    PlayoutPolicy *shapes = library ? playout_policy_load(library, NULL) : NULL;
    Board *board = board_new((BoardSize){9, 9});
    REQUIRE(shapes && board);
    Point tesuji = point_at(2, 2), urgent = point_at(6, 6);
    known_moves_add_weight(&known, board, (Move){BLACK, tesuji}, 20);
    quick_board_load(&quick, board, shapes);
    quick.known = &known;
    float policy[GRID_POINTS] = {0};
    policy[tesuji] = 0.01F;
    policy[urgent] = 0.9F;
    add_known_moves(&quick, &USUAL_TUNING, policy);
    assert_true(policy[tesuji] > 0.1F);
    assert_true(policy[tesuji] < policy[urgent]);
    board_free(board);
    free(shapes);
    library_close(library);
}

RUN_TESTS(cmocka_unit_test(small_board_patterns_fire_once_where_the_finder_finds_them),
          cmocka_unit_test(a_tesuji_of_the_root_does_not_crowd_out_the_other_moves_below_it))
