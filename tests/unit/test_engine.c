#include <stdio.h>

#include "runtime/engine/engine.h"
#include "tests/support/test.h"

typedef struct {
    Library *library;
    Engine *engine;
    Drawn drawn;
} Seat;

static Seat sit_down(const char *picture)
{
    char path[4096];
    const char *build = getenv("BUILD");
    snprintf(path, sizeof path, "%s/standard.kdb", build ? build : "build");
    Seat seat = {library_open(NULL, 0, path, NULL), .drawn = draw_board(picture)};
    REQUIRE(seat.library);
    seat.engine = engine_new(seat.library, &(EngineOptions){.seed = 1, .megabytes = 16}, NULL);
    REQUIRE(seat.engine);
    return seat;
}

static void leave(Seat *seat)
{
    engine_free(seat->engine);
    library_close(seat->library);
    board_free(seat->drawn.board);
}

static const Decision *ask(Seat *seat, Color color, int playouts, double komi)
{
    MoveRequest question = {seat->drawn.board, color,    {COUNT_AREA, komi, 0, COMPENSATE_ALL},
                            INFINITY,          playouts, .thorough = true};
    const Decision *decision = engine_decide(seat->engine, &question, NULL);
    REQUIRE(decision);
    return decision;
}

static const Proposal *proposal_from(const Decision *decision, ProposalSource source, Point move)
{
    for (size_t i = 0; i < decision->candidates.count; i++) {
        const ProposedMove *candidate = &decision->candidates.items[i];
        for (int j = 0; j < candidate->proposal_count; j++)
            if (candidate->proposals[j].source == source && candidate->move == move)
                return &candidate->proposals[j];
    }
    return NULL;
}

static const char STRAIGHT_THREE[] = ". * . O X . X\n"
                                     "O O O O X X .\n"
                                     "X X X X X . X\n"
                                     "X X X X X X X\n"
                                     "O O O O O O O\n"
                                     ". O . O . O .\n";

TEST(knowledge_alone_kills_and_lives)
{
    Seat seat = sit_down(STRAIGHT_THREE);
    for (Color color = BLACK; color <= WHITE; color++) {
        const Decision *decision = ask(&seat, color, 0, 0);
        assert_int_equal(decision->move, seat.drawn.marks['*']);
        const Proposal *purpose = proposal_from(decision, SOURCE_LIFE, decision->move);
        REQUIRE(purpose);
        assert_int_equal(purpose->check, CHECK_PASSED);
    }
    leave(&seat);
}

TEST(the_search_plays_for_points_in_a_decided_game)
{
    Seat seat = sit_down(STRAIGHT_THREE);
    assert_int_equal(ask(&seat, BLACK, 300, 100)->move, seat.drawn.marks['*']);
    assert_int_equal(ask(&seat, BLACK, 300, -100)->move, seat.drawn.marks['*']);
    leave(&seat);
}

TEST(the_tree_is_kept_along_the_game_and_only_then)
{
    Seat seat = sit_down(". . . . . . .\n"
                         ". . . . . . .\n"
                         ". . . . . . .\n"
                         ". . . X O . .\n"
                         ". . . . . . .\n"
                         ". . . . . . .\n"
                         "a . . . . . .\n");
    const Decision *decision = ask(&seat, BLACK, 1000, 7.5);
    assert_int_equal(decision->reused, 0);
    /* A tree is rightly dropped when a move changes the expected score much, so allow a few. */
    Color color = BLACK;
    for (int move = 0; move < 14 && decision->reused == 0; move++) {
        int visits = decision->candidates.items->visits;
        board_play(seat.drawn.board, color, decision->move);
        color = opponent(color);
        decision = ask(&seat, color, 1000, 7.5);
        assert_true(decision->reused == 0 || decision->reused == visits);
    }
    assert_true(decision->reused > 0);
    assert_int_equal(ask(&seat, color, 50, 0.5)->reused, 0);
    board_set(seat.drawn.board, seat.drawn.marks['a'], WHITE);
    assert_int_equal(ask(&seat, color, 50, 0.5)->reused, 0);
    leave(&seat);
}

TEST(a_ko_is_taken_and_then_threatened_for)
{
    /* Black's row can be put in atari, and would get out by joining the wall below. */
    Seat seat = sit_down(". X . X O . O . O\n"
                         "X X X O k O O O O\n"
                         ". X X X O O . O .\n"
                         "X X X X X O O O O\n"
                         "O O O O O O O O O\n"
                         "O X X X X X X X O\n"
                         "O O . O O O t O O\n"
                         "X X X X X X X X X\n"
                         ". X . X . X . X .\n");
    Point ko = seat.drawn.marks['k'];
    assert_non_null(proposal_from(ask(&seat, BLACK, 0, 0), SOURCE_KO, ko));
    board_play(seat.drawn.board, BLACK, ko);
    assert_non_null(proposal_from(ask(&seat, WHITE, 0, 0), SOURCE_KO, seat.drawn.marks['t']));
    leave(&seat);
}

TEST(a_boundary_is_an_endgame_move)
{
    Seat seat = sit_down(". . . a b . . .\n"
                         ". . X X O O . .\n"
                         "X X . X O . O O\n"
                         ". X X X O O O .\n"
                         "X . X X O O . O\n");
    const Decision *decision = ask(&seat, BLACK, 0, 0);
    assert_non_null(proposal_from(decision, SOURCE_ENDGAME, seat.drawn.marks['b']));
    assert_true(decision->move == seat.drawn.marks['a'] || decision->move == seat.drawn.marks['b']);
    leave(&seat);
}

RUN_TESTS(cmocka_unit_test(knowledge_alone_kills_and_lives),
          cmocka_unit_test(the_search_plays_for_points_in_a_decided_game),
          cmocka_unit_test(the_tree_is_kept_along_the_game_and_only_then),
          cmocka_unit_test(a_ko_is_taken_and_then_threatened_for),
          cmocka_unit_test(a_boundary_is_an_endgame_move))
