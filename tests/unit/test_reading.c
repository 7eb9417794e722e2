/* Captures, escapes and connections, each a title and a picture. `*` is the move that works. */
#include "runtime/reader/chains.h"
#include "runtime/reader/quick.h"
#include "runtime/tactics/ladder.h"
#include "tests/support/compiled.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

typedef struct {
    Reader *reader;
    Steering *steering;
    Board *board;
    Point marks[128];
} Fixture;

static Fixture fixture_with(const char *picture)
{
    Drawn drawn = draw_board(picture);
    Fixture fixture = {standard_reader(), NULL, drawn.board, {0}};
    REQUIRE(fixture.reader && fixture.board);
    fixture.steering = reader_steering(fixture.reader);
    for (size_t i = 0; i < COUNT_OF(fixture.marks); i++)
        fixture.marks[i] = drawn.marks[i];
    return fixture;
}

static void fixture_free(Fixture *fixture)
{
    reader_free(fixture->reader);
    board_free(fixture->board);
}

/* About `a`, and `b` where it takes two, with the side that wants it to start. */
static Answer ask(Fixture *fixture, GoalKind kind)
{
    Goal goal = {.kind = kind, .a = fixture->marks['a'], .b = fixture->marks['b']};
    uint64_t hash = fixture->board->state.hash;
    Answer answer =
        reader_read(fixture->reader, fixture->board, &goal, goal_side(&goal, fixture->board));
    assert_true(fixture->board->state.hash == hash);
    return answer;
}

static void works_at_the_star(GoalKind kind, const char *picture)
{
    Fixture fixture = fixture_with(picture);
    Answer answer = ask(&fixture, kind);
    assert_int_equal(answer.guess, RESULT_WORKS);
    assert_string_equal(vertex(fixture.board->size, answer.move).text,
                        vertex(fixture.board->size, fixture.marks['*']).text);
    fixture_free(&fixture);
}

static const char NET[] = ". . . . . . . . .\n"
                          ". . . . . . . . .\n"
                          ". . X X . . . . .\n"
                          ". X Oa . . . . . .\n"
                          ". X . * . . . . .\n"
                          ". . . . . . . . .\n"
                          ". . . . . . O . .\n"
                          "O . . . . . . . .\n"
                          ". . . . . . . . .\n";

static const char CRANES_NEST[] = ". . . . . . . . .\n"
                                  ". . . . . . . . .\n"
                                  ". . . . O . . . .\n"
                                  ". . X w * . X . .\n"
                                  ". . X Oa O O X . .\n"
                                  ". . X X X X X . .\n"
                                  ". . . . . . . . .\n";

TEST(a_ladder_crosses_the_board_and_is_proved)
{
    Fixture fixture = fixture_with(LONG_LADDER);
    fixture.steering->want_line = true;
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_WORKS && answer.proved && answer.line_length > 50);
    for (int i = 0; i < answer.line_length; i++)
        assert_int_equal(board_play(fixture.board, i % 2 ? WHITE : BLACK, answer.line[i]),
                         MOVE_LEGAL);
    assert_int_equal(board_at(fixture.board, fixture.marks['a']), EMPTY);
    fixture_free(&fixture);
}

TEST(a_distant_move_costs_nothing_and_a_ladder_breaker_is_noticed)
{
    Fixture fixture = fixture_with(LONG_LADDER);
    Goal goal = {.kind = GOAL_CAPTURE, .a = fixture.marks['a']};
    const AnswerCache *cache = quick_cache(fixture.reader);
    Verdict ladder = quick_read(fixture.reader, fixture.board, &goal, BLACK);
    assert_int_equal(ladder.result, RESULT_WORKS);
    board_play(fixture.board, WHITE, fixture.marks['c']);
    assert_int_equal(quick_read(fixture.reader, fixture.board, &goal, BLACK).result, RESULT_WORKS);
    assert_true(cache->hits == 1 && cache->misses == 1);
    board_play(fixture.board, WHITE, fixture.marks['b']);
    assert_false(ladder_captures(fixture.board, goal.a, NULL));
    assert_int_equal(quick_read(fixture.reader, fixture.board, &goal, BLACK).guess, RESULT_FAILS);
    board_undo(fixture.board);
    assert_int_equal(quick_read(fixture.reader, fixture.board, &goal, BLACK).result, RESULT_WORKS);
    assert_true(cache->hits == 2 && cache->misses == 2);
    fixture_free(&fixture);
}

TEST(a_net_works_where_the_ladders_do_not_but_is_no_proof)
{
    works_at_the_star(GOAL_CAPTURE, NET);
    Fixture fixture = fixture_with(NET);
    assert_false(ladder_captures(fixture.board, fixture.marks['a'], NULL));
    assert_false(ask(&fixture, GOAL_CAPTURE).proved);
    fixture.steering->every_move = true;
    fixture.steering->budget.nodes = 100000;
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_WORKS && answer.proved);
    fixture_free(&fixture);
}

TEST(a_snapback)
{
    works_at_the_star(GOAL_CAPTURE, ". . . . . . . .\n"
                                    ". . . . . . . .\n"
                                    ". . . X X X X .\n"
                                    ". O . X Oa O X .\n"
                                    ". O O O * . X .\n");
}

TEST(a_stone_that_is_bait_for_a_snapback_cannot_be_taken)
{
    Fixture fixture = fixture_with(". . . . . . . .\n"
                                   ". . . . . . . .\n"
                                   ". . . X X X X .\n"
                                   ". O . X O O X .\n"
                                   ". O O O Xa . X .\n");
    assert_false(ladder_captures(fixture.board, fixture.marks['a'], NULL));
    assert_int_equal(ask(&fixture, GOAL_CAPTURE).result, RESULT_FAILS);
    fixture_free(&fixture);
}

TEST(a_throw_in_and_squeeze)
{
    works_at_the_star(GOAL_CAPTURE, CRANES_NEST);
}

TEST(an_escape_by_taking_a_neighbour)
{
    works_at_the_star(GOAL_SAVE, ". . . . . . .\n"
                                 ". . O O * . .\n"
                                 ". O Xa X O X .\n"
                                 "O O . O X X .\n");
}

TEST(a_ko_says_who_takes_first)
{
    Fixture fixture = fixture_with(". . . . . . .\n"
                                   ". . X O . . .\n"
                                   ". X Oa * O . .\n"
                                   ". . X O . . .\n"
                                   ". . . . . . .\n");
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_true(answer.guess == RESULT_KO_FIRST && answer.move == fixture.marks['*']);
    assert_int_equal(ask(&fixture, GOAL_SAVE).guess, RESULT_WORKS);
    board_play(fixture.board, BLACK, fixture.marks['*']);
    fixture.marks['a'] = fixture.marks['*'];
    assert_int_equal(ask(&fixture, GOAL_CAPTURE).guess, RESULT_KO_SECOND);
    fixture_free(&fixture);
}

TEST(a_double_ko_is_no_ko)
{
    Fixture fixture = fixture_with(". . . . . . . . .\n"
                                   "O O O O O O O O .\n"
                                   "O O Xa X X X O O .\n"
                                   "O X . X X . X O .\n");
    assert_int_equal(ask(&fixture, GOAL_CAPTURE).result, RESULT_WORKS);
    assert_int_equal(ask(&fixture, GOAL_SAVE).result, RESULT_FAILS);
    fixture_free(&fixture);
}

TEST(a_clean_capture_is_preferred_to_a_ko)
{
    Fixture fixture = fixture_with(". . . . . . .\n"
                                   ". X X X X X .\n"
                                   "X . Oa O X X .\n"
                                   "X X O k O X .\n");
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_int_equal(answer.result, RESULT_WORKS);
    assert_int_not_equal(answer.move, fixture.marks['k']);
    fixture_free(&fixture);
}

TEST(a_double_atari_takes_one_block_or_the_other)
{
    Fixture fixture = fixture_with(". . . . . . . . .\n"
                                   ". . . . . . . . .\n"
                                   ". O . . X . . O .\n"
                                   ". . . X Oa . . . .\n"
                                   ". . X Ob * . . . .\n"
                                   ". . . . . . . . .\n"
                                   ". . . . . . . . .\n"
                                   ". O . . . . . O .\n"
                                   ". . . . . . . . .\n");
    Goal a = {.kind = GOAL_CAPTURE, .a = fixture.marks['a']};
    Goal b = {.kind = GOAL_CAPTURE, .a = fixture.marks['b']};
    Goal both = {GOAL_OR, .left = &a, .right = &b};
    assert_int_equal(quick_read(fixture.reader, fixture.board, &a, BLACK).guess, RESULT_FAILS);
    assert_int_equal(quick_read(fixture.reader, fixture.board, &b, BLACK).guess, RESULT_FAILS);
    Answer answer = reader_read(fixture.reader, fixture.board, &both, BLACK);
    assert_true(answer.result == RESULT_WORKS && answer.move == fixture.marks['*']);
    both.kind = GOAL_AND;
    assert_int_equal(reader_read(fixture.reader, fixture.board, &both, BLACK).guess, RESULT_FAILS);
    a.kind = b.kind = GOAL_SAVE;
    assert_int_equal(reader_read(fixture.reader, fixture.board, &both, WHITE).guess, RESULT_WORKS);
    assert_int_equal(reader_read(fixture.reader, fixture.board, &both, BLACK).result, RESULT_FAILS);
    fixture_free(&fixture);
}

TEST(a_cutting_point_is_the_vital_point_of_both)
{
    const char *picture = ". . . . O . . . .\n"
                          ". . . . O . . . .\n"
                          ". . . . O . . . .\n"
                          ". X X . O . . . .\n"
                          "O O Xa * O . . . .\n"
                          "O O O Xb X X X . .\n"
                          ". . O O O O . . .\n";
    works_at_the_star(GOAL_CUT, picture);
    works_at_the_star(GOAL_CONNECT, picture);
}

TEST(a_chain_holds_what_cannot_be_cut)
{
    Fixture fixture = fixture_with(". . . . . . . . . . .\n"
                                   ". Xa X . . . . . . . .\n"
                                   ". . . . . . O O . . .\n"
                                   ". X X . . . O . . . .\n"
                                   ". . . Xb . . O . Xc . .\n"
                                   ". . . . . . O . . . .\n"
                                   ". . . . . . Od . . . .\n");
    PointSet chain = chain_stones(fixture.reader, fixture.board, fixture.marks['a']);
    assert_true(set_has(&chain, fixture.marks['b']) && !set_has(&chain, fixture.marks['c']));
    assert_int_equal(set_count(&chain), set_count(&fixture.board->points[BLACK]) - 1);
    chain = chain_stones(fixture.reader, fixture.board, fixture.marks['d']);
    assert_int_equal(set_count(&chain), set_count(&fixture.board->points[WHITE]));
    assert_int_equal(ask(&fixture, GOAL_CUT).guess, RESULT_FAILS);
    fixture.marks['b'] = fixture.marks['c'];
    assert_int_equal(ask(&fixture, GOAL_CONNECT).guess, RESULT_FAILS);
    fixture_free(&fixture);
}

TEST(a_spent_budget_and_a_senseless_goal_are_unknown)
{
    Fixture fixture = fixture_with(CRANES_NEST);
    fixture.steering->budget.nodes = 3;
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_UNKNOWN && !answer.proved &&
                answer.nodes <= 3 * NODES_A_VISIT);
    Goal empty = {.kind = GOAL_CAPTURE, .a = fixture.marks['*']};
    Goal capture = {.kind = GOAL_CAPTURE, .a = fixture.marks['a']};
    Goal save = {.kind = GOAL_SAVE, .a = fixture.marks['a']};
    Goal at_odds = {GOAL_AND, .left = &capture, .right = &save};
    assert_int_equal(reader_read(fixture.reader, fixture.board, &empty, BLACK).guess,
                     RESULT_UNKNOWN);
    assert_int_equal(goal_side(&at_odds, fixture.board), EMPTY);
    fixture_free(&fixture);
}

TEST(the_player_can_steer)
{
    Fixture fixture = fixture_with(CRANES_NEST);
    Point wedge = fixture.marks['*'];
    set_add(&fixture.steering->forbidden, wedge);
    assert_int_not_equal(ask(&fixture, GOAL_CAPTURE).move, wedge);
    *fixture.steering = (Steering){.region = set_of_board(fixture.board->size)};
    set_remove(&fixture.steering->region, wedge);
    assert_int_not_equal(ask(&fixture, GOAL_CAPTURE).move, wedge);
    *fixture.steering = (Steering){.want_line = true};
    fixture.steering->first = fixture.marks['w'];
    Answer answer = ask(&fixture, GOAL_CAPTURE);
    assert_true(answer.move == fixture.marks['w'] && answer.line[0] == answer.move);
    fixture.steering->first = PASS;
    assert_int_equal(ask(&fixture, GOAL_CAPTURE).guess, RESULT_FAILS);
    fixture_free(&fixture);

    fixture = fixture_with(LONG_LADDER);
    Point atari = ask(&fixture, GOAL_CAPTURE).move;
    set_add(&fixture.steering->forbidden, atari);
    assert_int_not_equal(ask(&fixture, GOAL_CAPTURE).move, atari);
    fixture_free(&fixture);
}

static uint64_t nodes_with_guides(Fixture *fixture, const char *text)
{
    Compilation compilation;
    REQUIRE(compile_text(text, DUMP_NOTHING, &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    REQUIRE(library && reader_load_guides(fixture->reader, library, NULL));
    /* The library has no network, so the guide is all that the reader knows. */
    uint64_t nodes = NODES_A_VISIT;
    for (; nodes < 100000; nodes *= 2) {
        fixture->steering->budget.nodes = nodes;
        Answer answer = ask(fixture, GOAL_CAPTURE);
        if (answer.result == RESULT_WORKS && answer.move == fixture->marks['*'])
            break;
    }
    library_close(library);
    compilation_free(&compilation);
    return nodes;
}

#define NET_GUIDE(tag)                                                                             \
    "segment guides\n"                                                                             \
    "pattern net {\n"                                                                              \
    "  tags " tag "\n"                                                                             \
    "  diagram {\n"                                                                                \
    "    Oa .\n"                                                                                   \
    "    .  *\n"                                                                                   \
    "  }\n"                                                                                        \
    "  play * captures a value 100\n"                                                              \
    "}\n"

TEST(adding_a_tesuji_to_the_guides_finds_it_in_fewer_nodes)
{
    Fixture fixture = fixture_with(NET);
    uint64_t without = nodes_with_guides(&fixture, NET_GUIDE("connect"));
    uint64_t with = nodes_with_guides(&fixture, NET_GUIDE("capture"));
    print_message("%d nodes without the tesuji, %d with it\n", (int)without, (int)with);
    assert_true(3 * with < 2 * without);
    fixture_free(&fixture);
}

RUN_TESTS(cmocka_unit_test(a_ladder_crosses_the_board_and_is_proved),
          cmocka_unit_test(a_distant_move_costs_nothing_and_a_ladder_breaker_is_noticed),
          cmocka_unit_test(a_net_works_where_the_ladders_do_not_but_is_no_proof),
          cmocka_unit_test(a_snapback),
          cmocka_unit_test(a_stone_that_is_bait_for_a_snapback_cannot_be_taken),
          cmocka_unit_test(a_throw_in_and_squeeze),
          cmocka_unit_test(an_escape_by_taking_a_neighbour),
          cmocka_unit_test(a_ko_says_who_takes_first), cmocka_unit_test(a_double_ko_is_no_ko),
          cmocka_unit_test(a_clean_capture_is_preferred_to_a_ko),
          cmocka_unit_test(a_double_atari_takes_one_block_or_the_other),
          cmocka_unit_test(a_cutting_point_is_the_vital_point_of_both),
          cmocka_unit_test(a_chain_holds_what_cannot_be_cut),
          cmocka_unit_test(a_spent_budget_and_a_senseless_goal_are_unknown),
          cmocka_unit_test(the_player_can_steer),
          cmocka_unit_test(adding_a_tesuji_to_the_guides_finds_it_in_fewer_nodes))
