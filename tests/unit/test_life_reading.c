/* Life and death by reading. */
#include "runtime/base/map.h"
#include "runtime/reader/life.h"
#include "runtime/reader/quick.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

enum { TEST_NODES = 200000 };

static Reader *small_reader(void)
{
    Reader *reader = standard_reader();
    REQUIRE(reader);
    reader_steering(reader)->budget.nodes = TEST_NODES;
    return reader;
}

static Answer read_goal(Reader *reader, const Drawn *drawn, GoalKind kind)
{
    Goal goal = {kind, .a = drawn->marks['a']};
    return reader_read(reader, drawn->board, &goal, goal_side(&goal, drawn->board));
}

/* Reads the goal for the group at `a`, whose side starts, at the `*` if there is one. */
static Answer expect(GoalKind kind, Result result, const char *picture)
{
    Drawn drawn = draw_board(picture);
    Reader *reader = small_reader();
    uint64_t hash = drawn.board->state.hash;
    Answer answer = read_goal(reader, &drawn, kind);
    assert_int_equal(answer.result, result);
    if (drawn.marks['*'])
        assert_int_equal(answer.move, drawn.marks['*']);
    assert_int_equal(drawn.board->state.hash, hash);
    reader_free(reader);
    board_free(drawn.board);
    return answer;
}

static const char BULKY_FIVE[] = ". O . O . O\n"
                                 "O O O O O O\n"
                                 "Xa X X X O O\n"
                                 ". . X X O O\n"
                                 ". * . X O O\n";

TEST(the_vital_point_kills_or_lives_and_that_is_proved)
{
    assert_true(expect(GOAL_KILL, RESULT_WORKS, BULKY_FIVE).proved);
    assert_true(expect(GOAL_LIVE, RESULT_WORKS, BULKY_FIVE).proved);
}

TEST(a_wall_that_is_only_trusted_gives_no_proof)
{
    Answer answer = expect(GOAL_KILL, RESULT_WORKS,
                           ". . . . . . . . .\n"
                           ". . . . . . . . .\n"
                           ". . . . . . . . .\n"
                           ". . . . . . . . .\n"
                           ". O O O O O O O .\n"
                           ". O Xa X X X X O .\n"
                           ". O X . * . X O .\n");
    assert_false(answer.proved);
}

TEST(bent_four_in_the_corner_is_a_ko_without_outside_liberties)
{
    expect(GOAL_KILL, RESULT_KO_FIRST,
           ". O . O . O\n"
           "O O O O O O\n"
           "Xa X O O O O\n"
           ". X X X O O\n"
           ". * . X O O\n");
}

TEST(bent_four_that_the_attacker_can_start_when_he_likes_is_dead)
{
    static const char picture[] = ". O . O . O\n"
                                  "O O O O O O\n"
                                  "Xa X O O O O\n"
                                  ". X O O O O\n"
                                  "O X X X O O\n"
                                  "O O . X O O\n";
    expect(GOAL_KILL, RESULT_WORKS, picture);
    expect(GOAL_LIVE, RESULT_FAILS, picture);
}

TEST(stones_that_are_taken_in_a_ko_are_not_killed_cleanly)
{
    expect(GOAL_KILL, RESULT_KO_FIRST,
           ". O O X X .\n"
           "O O O X X X\n"
           ". O O X X .\n"
           "O O O X X X\n"
           "O O Xa * X X\n");
}

TEST(a_ladder_that_leaves_the_zone_is_read_on_the_board)
{
    Drawn drawn = draw_board(LONG_LADDER);
    Reader *reader = small_reader();
    assert_int_equal(read_goal(reader, &drawn, GOAL_KILL).guess, RESULT_WORKS);
    board_set(drawn.board, drawn.marks['b'], WHITE);
    assert_int_equal(read_goal(reader, &drawn, GOAL_KILL).guess, RESULT_FAILS);
    reader_free(reader);
    board_free(drawn.board);
}

TEST(a_ko_that_can_never_be_finished_is_no_eye)
{
    expect(GOAL_KILL, RESULT_WORKS,
           ". O . O . O\n"
           "O O O O O O\n"
           "O O O O O O\n"
           "X O O O O O\n"
           ". Xa X X O O\n"
           "X X . X O O\n");
}

TEST(six_in_the_corner_dies_cleanly_rather_than_by_ko)
{
    expect(GOAL_KILL, RESULT_WORKS,
           ". O . O . O\n"
           "O O O O O O\n"
           "Xa X X X O O\n"
           ". * . X O O\n"
           ". . . X O O\n");
}

TEST(a_seki_is_life_but_life_is_no_seki)
{
    Drawn seki = draw_board(". O . O . O . O\n"
                            "O O O O O O O O\n"
                            "Xa X X X X X X O\n"
                            "X . O O O . X O\n");
    Drawn eyes = draw_board(". O . O . O\n"
                            "O O O O O O\n"
                            "Xa X X X O O\n"
                            ". X . X O O\n");
    Reader *reader = small_reader();
    assert_int_equal(life_status(reader, seki.board, seki.marks['a']).status, STATUS_ALIVE);
    assert_int_equal(life_is_seki(reader, seki.board, seki.marks['a']), RESULT_WORKS);
    assert_int_equal(life_is_seki(reader, eyes.board, eyes.marks['a']), RESULT_FAILS);
    reader_free(reader);
    board_free(seki.board);
    board_free(eyes.board);
}

TEST(an_eye_wins_the_race_without_a_move)
{
    Drawn drawn = draw_board(". O . O X X . X .\n"
                             "O O O O X X X X X\n"
                             "O O O X X X X X X\n"
                             "Xa X X Ob O X X X X\n"
                             ". X X . O X X X X\n");
    Reader *reader = small_reader();
    Race race = life_race(reader, drawn.board, drawn.marks['a'], drawn.marks['b']);
    assert_int_equal(race.attack.guess, RESULT_WORKS);
    assert_int_equal(race.defence.guess, RESULT_WORKS);
    assert_int_equal(race.move, PASS);
    race = life_race(reader, drawn.board, drawn.marks['b'], drawn.marks['a']);
    assert_int_equal(race.defence.guess, RESULT_FAILS);
    reader_free(reader);
    board_free(drawn.board);
}

TEST(one_move_cannot_kill_two_groups_but_kills_either)
{
    Drawn drawn = draw_board("O . O . O O O O O\n"
                             "O O O O O O O O O\n"
                             "Xa X X X O Xb X X X\n"
                             ". . . X O X . . .\n");
    Reader *reader = small_reader();
    Goal a = {GOAL_KILL, .a = drawn.marks['a']};
    Goal b = {GOAL_KILL, .a = drawn.marks['b']};
    Goal both = {GOAL_AND, .left = &a, .right = &b};
    Goal either = {GOAL_OR, .left = &a, .right = &b};
    assert_int_equal(reader_read(reader, drawn.board, &both, WHITE).result, RESULT_FAILS);
    assert_int_equal(reader_read(reader, drawn.board, &either, BLACK).result, RESULT_WORKS);
    reader_free(reader);
    board_free(drawn.board);
}

TEST(a_spent_budget_gives_unknown_and_a_guess)
{
    Drawn drawn = draw_board(". . . . . . .\n"
                             ". . . . . . .\n"
                             ". O O O O . .\n"
                             ". Xa X X O . .\n"
                             ". . . X O . .\n"
                             ". . . . . . .\n");
    Reader *reader = small_reader();
    reader_steering(reader)->budget.nodes = 20;
    Answer answer = read_goal(reader, &drawn, GOAL_LIVE);
    assert_int_equal(answer.result, RESULT_UNKNOWN);
    assert_int_not_equal(answer.guess, RESULT_UNKNOWN);
    assert_false(answer.proved);
    reader_free(reader);
    board_free(drawn.board);
}

TEST(the_network_finds_the_vital_point_sooner)
{
    Drawn drawn = draw_board(". O . O . O O\n"
                             "O O O O O O O\n"
                             "O Xa X X X X O\n"
                             "O X . . X X O\n"
                             "O X . * . X O\n");
    Reader *reader = reader_new(16);
    Library *library = open_standard_library();
    REQUIRE(reader && library);
    Goal goal = {GOAL_KILL, .a = drawn.marks['a']};
    Answer plain = quick_explain(reader, drawn.board, &goal, WHITE);
    assert_true(reader_load_guides(reader, library, NULL));
    Answer guided = quick_explain(reader, drawn.board, &goal, WHITE);
    assert_int_equal(guided.result, RESULT_WORKS);
    assert_int_equal(guided.move, drawn.marks['*']);
    assert_true(guided.nodes < plain.nodes);
    reader_free(reader);
    library_close(library);
    board_free(drawn.board);
}

/* The definition: White tries every move to capture the block, and neither has a ko threat. */
static bool plain_kills(Board *board, Point stone, Color mover, int plies, Map *seen)
{
    if (board_at(board, stone) != BLACK || plies == 0)
        return board_at(board, stone) != BLACK;
    uint64_t key = board->state.hash + scramble((uint64_t)board->state.ko << 8 | (uint64_t)plies);
    const uint32_t *known = map_find(seen, key);
    if (known)
        return *known;
    PointSet moves = board->points[EMPTY];
    set_add(&moves, PASS);
    bool kills = mover == BLACK;
    FOR_EACH_IN_SET (move, &moves) {
        bool in_wall = move != PASS && point_y(move) == 0;
        if (kills == (mover == WHITE) || in_wall || board_play(board, mover, move) != MOVE_LEGAL)
            continue;
        kills = plain_kills(board, stone, opponent(mover), plies - 1, seen);
        board_undo(board);
    }
    REQUIRE(map_put(seen, key, kills));
    return kills;
}

/* Fills the space under the black wall with some stones, leaving at most six points. */
static void scatter(Board *board, Point stone, Random *random)
{
    enum { EYES_OF_WALL = 3, MOST_EMPTY = 6 };
    for (int tries = 0; tries < 100; tries++) {
        Point point = point_at(random_below(random, 6), 3 + random_below(random, 2));
        Color color = random_below(random, 3) ? BLACK : WHITE;
        if (set_count(&board->points[EMPTY]) <= EYES_OF_WALL + MOST_EMPTY)
            return;
        if (board_play(board, color, point) == MOVE_LEGAL && board_at(board, stone) != BLACK)
            board_undo(board);
    }
}

TEST(the_reader_agrees_with_plain_search_in_sealed_spaces)
{
    enum { SHAPES = 60, PLIES = 40 };
    Reader *reader = standard_reader();
    REQUIRE(reader);
    reader_steering(reader)->budget.nodes = 40000;
    Random random = {7};
    int kills = 0, proofs = 0;
    for (int shape = 0; shape < SHAPES; shape++) {
        Drawn drawn = draw_board(". O . O . O O\n"
                                 "O O O O O O O\n"
                                 "Xa X X X X X O\n"
                                 ". . . . . X O\n"
                                 ". . . . . . O\n");
        Point stone = drawn.marks['a'];
        scatter(drawn.board, stone, &random);
        Color starter = shape % 2 ? BLACK : WHITE;
        board_play(drawn.board, opponent(starter), PASS);
        Goal life = {GOAL_LIVE, .a = stone};
        Goal save = {GOAL_SAVE, .a = stone};
        Goal goal = {GOAL_AND, .left = &life, .right = &save};
        Answer answer = reader_read(reader, drawn.board, &goal, starter);
        Map seen = {0};
        bool killed = plain_kills(drawn.board, stone, starter, PLIES, &seen);
        map_free(&seen);
        if (answer.result)
            assert_int_equal(answer.result < RESULT_KO_FIRST, killed);
        proofs += answer.proved;
        kills += killed;
        board_free(drawn.board);
    }
    assert_true(proofs > SHAPES / 4);
    assert_in_range(kills, 3, SHAPES - 3);
    reader_free(reader);
}

RUN_TESTS(cmocka_unit_test(the_vital_point_kills_or_lives_and_that_is_proved),
          cmocka_unit_test(a_wall_that_is_only_trusted_gives_no_proof),
          cmocka_unit_test(bent_four_in_the_corner_is_a_ko_without_outside_liberties),
          cmocka_unit_test(bent_four_that_the_attacker_can_start_when_he_likes_is_dead),
          cmocka_unit_test(stones_that_are_taken_in_a_ko_are_not_killed_cleanly),
          cmocka_unit_test(a_ladder_that_leaves_the_zone_is_read_on_the_board),
          cmocka_unit_test(a_ko_that_can_never_be_finished_is_no_eye),
          cmocka_unit_test(six_in_the_corner_dies_cleanly_rather_than_by_ko),
          cmocka_unit_test(a_seki_is_life_but_life_is_no_seki),
          cmocka_unit_test(an_eye_wins_the_race_without_a_move),
          cmocka_unit_test(one_move_cannot_kill_two_groups_but_kills_either),
          cmocka_unit_test(a_spent_budget_gives_unknown_and_a_guess),
          cmocka_unit_test(the_network_finds_the_vital_point_sooner),
          cmocka_unit_test(the_reader_agrees_with_plain_search_in_sealed_spaces))
