/* Captures, escapes and connections, each a title and a picture. `*` is the move that works. */
#include "runtime/life/quick.h"
#include "runtime/reader/chains.h"
#include "runtime/tactics/ladder.h"
#include "tests/support/compiled.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

typedef struct {
    Reader *reader;
    Steering *steering;
    Board *board;
    Point marks[128];
} Desk;

static Desk desk_with(const char *picture)
{
    Drawn drawn = draw_board(picture);
    Desk desk = {reader_new(8), NULL, drawn.board, {0}};
    REQUIRE(desk.reader && desk.board);
    desk.steering = reader_steering(desk.reader);
    for (size_t i = 0; i < COUNT_OF(desk.marks); i++)
        desk.marks[i] = drawn.marks[i];
    return desk;
}

static void desk_free(Desk *desk)
{
    reader_free(desk->reader);
    board_free(desk->board);
}

/* About `a`, and `b` where it takes two, with the side that wants it to start. */
static Answer ask(Desk *desk, GoalKind kind)
{
    Goal goal = {.kind = kind, .a = desk->marks['a'], .b = desk->marks['b']};
    uint64_t hash = desk->board->state.hash;
    Answer answer = reader_read(desk->reader, desk->board, &goal, goal_side(&goal, desk->board));
    assert_true(desk->board->state.hash == hash);
    return answer;
}

static void works_at_the_star(GoalKind kind, const char *picture)
{
    Desk desk = desk_with(picture);
    Answer answer = ask(&desk, kind);
    assert_int_equal(answer.guess, RESULT_WORKS);
    assert_string_equal(vertex(desk.board->size, answer.move).text,
                        vertex(desk.board->size, desk.marks['*']).text);
    desk_free(&desk);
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
    Desk desk = desk_with(LONG_LADDER);
    desk.steering->want_line = true;
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_WORKS && answer.proved && answer.line_length > 50);
    for (int i = 0; i < answer.line_length; i++)
        assert_int_equal(board_play(desk.board, i % 2 ? WHITE : BLACK, answer.line[i]), MOVE_LEGAL);
    assert_int_equal(board_at(desk.board, desk.marks['a']), EMPTY);
    desk_free(&desk);
}

TEST(a_distant_move_costs_nothing_and_a_ladder_breaker_is_noticed)
{
    Desk desk = desk_with(LONG_LADDER);
    Goal goal = {.kind = GOAL_CAPTURE, .a = desk.marks['a']};
    const AnswerCache *cache = quick_cache(desk.reader);
    Verdict ladder = quick_read(desk.reader, desk.board, &goal, BLACK);
    assert_int_equal(ladder.result, RESULT_WORKS);
    board_play(desk.board, WHITE, desk.marks['c']);
    assert_int_equal(quick_read(desk.reader, desk.board, &goal, BLACK).result, RESULT_WORKS);
    assert_true(cache->hits == 1 && cache->misses == 1);
    board_play(desk.board, WHITE, desk.marks['b']);
    assert_false(ladder_captures(desk.board, goal.a, NULL));
    assert_int_equal(quick_read(desk.reader, desk.board, &goal, BLACK).result, RESULT_FAILS);
    board_undo(desk.board);
    assert_int_equal(quick_read(desk.reader, desk.board, &goal, BLACK).result, RESULT_WORKS);
    assert_true(cache->hits == 2 && cache->misses == 2);
    desk_free(&desk);
}

TEST(a_net_works_where_the_ladders_do_not_but_is_no_proof)
{
    works_at_the_star(GOAL_CAPTURE, NET);
    Desk desk = desk_with(NET);
    assert_false(ladder_captures(desk.board, desk.marks['a'], NULL));
    assert_false(ask(&desk, GOAL_CAPTURE).proved);
    desk.steering->every_move = true;
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_WORKS && answer.proved);
    desk_free(&desk);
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
    Desk desk = desk_with(". . . . . . . .\n"
                          ". . . . . . . .\n"
                          ". . . X X X X .\n"
                          ". O . X O O X .\n"
                          ". O O O Xa . X .\n");
    assert_false(ladder_captures(desk.board, desk.marks['a'], NULL));
    assert_int_equal(ask(&desk, GOAL_CAPTURE).result, RESULT_FAILS);
    desk_free(&desk);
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
    Desk desk = desk_with(". . . . . . .\n"
                          ". . X O . . .\n"
                          ". X Oa * O . .\n"
                          ". . X O . . .\n"
                          ". . . . . . .\n");
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_KO_FIRST && answer.move == desk.marks['*']);
    assert_int_equal(ask(&desk, GOAL_SAVE).guess, RESULT_WORKS);
    board_play(desk.board, BLACK, desk.marks['*']);
    desk.marks['a'] = desk.marks['*'];
    assert_int_equal(ask(&desk, GOAL_CAPTURE).guess, RESULT_KO_SECOND);
    desk_free(&desk);
}

TEST(a_double_ko_is_no_ko)
{
    Desk desk = desk_with(". . . . . . . . .\n"
                          "O O O O O O O O .\n"
                          "O O Xa X X X O O .\n"
                          "O X . X X . X O .\n");
    assert_int_equal(ask(&desk, GOAL_CAPTURE).result, RESULT_WORKS);
    assert_int_equal(ask(&desk, GOAL_SAVE).result, RESULT_FAILS);
    desk_free(&desk);
}

TEST(a_clean_capture_is_preferred_to_a_ko)
{
    Desk desk = desk_with(". . . . . . .\n"
                          ". X X X X X .\n"
                          "X . Oa O X X .\n"
                          "X X O k O X .\n");
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_int_equal(answer.result, RESULT_WORKS);
    assert_int_not_equal(answer.move, desk.marks['k']);
    desk_free(&desk);
}

TEST(a_double_atari_takes_one_block_or_the_other)
{
    Desk desk = desk_with(". . . . . . . . .\n"
                          ". . . . . . . . .\n"
                          ". O . . X . . O .\n"
                          ". . . X Oa . . . .\n"
                          ". . X Ob * . . . .\n"
                          ". . . . . . . . .\n"
                          ". . . . . . . . .\n"
                          ". O . . . . . O .\n"
                          ". . . . . . . . .\n");
    Goal a = {.kind = GOAL_CAPTURE, .a = desk.marks['a']};
    Goal b = {.kind = GOAL_CAPTURE, .a = desk.marks['b']};
    Goal both = {GOAL_OR, .left = &a, .right = &b};
    assert_int_equal(quick_read(desk.reader, desk.board, &a, BLACK).result, RESULT_FAILS);
    assert_int_equal(quick_read(desk.reader, desk.board, &b, BLACK).result, RESULT_FAILS);
    Answer answer = reader_read(desk.reader, desk.board, &both, BLACK);
    assert_true(answer.result == RESULT_WORKS && answer.move == desk.marks['*']);
    both.kind = GOAL_AND;
    assert_int_equal(reader_read(desk.reader, desk.board, &both, BLACK).guess, RESULT_FAILS);
    a.kind = b.kind = GOAL_SAVE;
    assert_int_equal(reader_read(desk.reader, desk.board, &both, WHITE).guess, RESULT_WORKS);
    assert_int_equal(reader_read(desk.reader, desk.board, &both, BLACK).result, RESULT_FAILS);
    desk_free(&desk);
}

TEST(a_cutting_point_is_the_vital_point_of_both)
{
    const char *picture = ". . . . . . .\n"
                          ". X X . O . .\n"
                          "O O Xa * O . .\n"
                          "O O O Xb X X X\n"
                          ". . O O O . .\n";
    works_at_the_star(GOAL_CUT, picture);
    works_at_the_star(GOAL_CONNECT, picture);
}

TEST(a_chain_holds_what_cannot_be_cut)
{
    Desk desk = desk_with(". . . . . . . . . . .\n"
                          ". Xa X . . . . . . . .\n"
                          ". . . . . . O O . . .\n"
                          ". X X . . . O . . . .\n"
                          ". . . Xb . . O . Xc . .\n"
                          ". . . . . . O . . . .\n"
                          ". . . . . . Od . . . .\n");
    PointSet chain = chain_stones(desk.reader, desk.board, desk.marks['a']);
    assert_true(set_has(&chain, desk.marks['b']) && !set_has(&chain, desk.marks['c']));
    assert_int_equal(set_count(&chain), set_count(&desk.board->points[BLACK]) - 1);
    chain = chain_stones(desk.reader, desk.board, desk.marks['d']);
    assert_int_equal(set_count(&chain), set_count(&desk.board->points[WHITE]));
    assert_int_equal(ask(&desk, GOAL_CUT).result, RESULT_FAILS);
    desk.marks['b'] = desk.marks['c'];
    assert_int_equal(ask(&desk, GOAL_CONNECT).guess, RESULT_FAILS);
    desk_free(&desk);
}

TEST(a_spent_budget_and_a_senseless_goal_are_unknown)
{
    Desk desk = desk_with(CRANES_NEST);
    desk.steering->budget.nodes = 3;
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_UNKNOWN && !answer.proved && answer.nodes <= 4);
    Goal empty = {.kind = GOAL_CAPTURE, .a = desk.marks['*']};
    Goal capture = {.kind = GOAL_CAPTURE, .a = desk.marks['a']};
    Goal save = {.kind = GOAL_SAVE, .a = desk.marks['a']};
    Goal at_odds = {GOAL_AND, .left = &capture, .right = &save};
    assert_int_equal(reader_read(desk.reader, desk.board, &empty, BLACK).guess, RESULT_UNKNOWN);
    assert_int_equal(goal_side(&at_odds, desk.board), EMPTY);
    desk_free(&desk);
}

TEST(the_player_can_steer)
{
    Desk desk = desk_with(CRANES_NEST);
    Point wedge = desk.marks['*'];
    set_add(&desk.steering->forbidden, wedge);
    assert_int_equal(ask(&desk, GOAL_CAPTURE).guess, RESULT_FAILS);
    *desk.steering = (Steering){.region = set_of_board(desk.board->size)};
    set_remove(&desk.steering->region, wedge);
    assert_int_not_equal(ask(&desk, GOAL_CAPTURE).move, wedge);
    *desk.steering = (Steering){.want_line = true};
    set_add(&desk.steering->first, desk.marks['w']);
    Answer answer = ask(&desk, GOAL_CAPTURE);
    assert_true(answer.guess == RESULT_FAILS && answer.line[0] == desk.marks['w'] &&
                answer.line[1] == wedge);
    desk_free(&desk);

    desk = desk_with(LONG_LADDER);
    Point atari = ask(&desk, GOAL_CAPTURE).move;
    set_add(&desk.steering->forbidden, atari);
    assert_int_not_equal(ask(&desk, GOAL_CAPTURE).move, atari);
    desk_free(&desk);
}

static uint64_t nodes_with_guides(Desk *desk, const char *text)
{
    Compilation compilation;
    REQUIRE(compile_text(text, DUMP_NOTHING, &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    REQUIRE(library && reader_load_guides(desk->reader, library, NULL));
    desk->steering->brief = true;
    Answer answer = ask(desk, GOAL_CAPTURE);
    assert_true(answer.result == RESULT_WORKS && answer.move == desk->marks['*']);
    library_close(library);
    compilation_free(&compilation);
    return answer.nodes;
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
    Desk desk = desk_with(". . . . . . . . .\n"
                          ". . . . . . . . .\n"
                          ". . . . . . . . .\n"
                          ". . . . X . . . .\n"
                          ". O . X X O . . .\n"
                          ". . X Oa . . . . .\n"
                          ". . . . * . . . .\n"
                          ". X . . . . . . .\n"
                          ". . . . . . . . .\n");
    uint64_t without = nodes_with_guides(&desk, NET_GUIDE("connect"));
    uint64_t with = nodes_with_guides(&desk, NET_GUIDE("capture"));
    print_message("%d nodes without the tesuji, %d with it\n", (int)without, (int)with);
    assert_true(3 * with < 2 * without);
    desk_free(&desk);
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
