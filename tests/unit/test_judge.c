#include "runtime/judge/count.h"
#include "runtime/judge/judge.h"
#include "runtime/judge/morphology.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static const PlayoutPolicy *even_shapes(void)
{
    static PlayoutPolicy table;
    static uint16_t for_black[PLAYOUT_INDEXES];
    if (!for_black[0]) {
        for (uint32_t shape = 0; shape < PLAYOUT_INDEXES; shape++)
            for_black[shape] = PLAYOUT_AVERAGE;
        playout_policy_fill(&table, for_black, standard_odds());
    }
    return &table;
}

TEST(following_a_game_agrees_with_starting_afresh)
{
    static const BoardSize SIZES[] = {{9, 9}, {19, 19}, {5, 12}, {2, 2}};
    static Influence influence, fresh_influence;
    static Morphology morphology, fresh_morphology;
    Random random = {7};
    for (size_t game = 0; game < COUNT_OF(SIZES); game++) {
        Board *board = board_new(SIZES[game]);
        REQUIRE(board);
        for (int step = 0; step < 150; step++) {
            if (random_below(&random, 6) == 0)
                board_undo(board);
            else
                board_play(board, board->state.to_move,
                           random_move(board, board->state.to_move, &random));
            influence_follow(&influence, board->colors);
            morphology_follow(&morphology, board->size, board->colors);
            fresh_influence = (Influence){0};
            fresh_morphology.size = (BoardSize){0};
            influence_follow(&fresh_influence, board->colors);
            morphology_follow(&fresh_morphology, board->size, board->colors);
            assert_memory_equal(influence.strength, fresh_influence.strength,
                                sizeof influence.strength);
            assert_memory_equal(morphology.layers, fresh_morphology.layers,
                                sizeof morphology.layers);
        }
        board_free(board);
    }
}

TEST(a_move_leaves_distant_work_alone)
{
    static Influence influence;
    static Morphology morphology;
    Drawn drawn = draw_board(". . . . . . . . . . . . . . . . . . . . . . . . .\n"
                             ". X O . . . . . . . . . . . . . . . . . . . . . .\n"
                             ". X O . . . . . . . . . . . . . . . . . . . O . .\n"
                             ". X O . . . . . . . . . . . . . . . . . . . * . .\n"
                             ". . . . . . . . . . . . . . . . . . . . . . . . .\n");
    influence_follow(&influence, drawn.board->colors);
    morphology_follow(&morphology, drawn.board->size, drawn.board->colors);
    int whole = morphology.points_redone;
    board_play(drawn.board, BLACK, drawn.marks['*']);
    influence_follow(&influence, drawn.board->colors);
    morphology_follow(&morphology, drawn.board->size, drawn.board->colors);
    assert_int_equal(influence.stones_redone, 2);
    assert_true(morphology.points_redone < whole * 2 / 3);
    board_free(drawn.board);
}

static Fate fate_at(const Judgement *judgement, Point stone)
{
    const JudgedGroup *group = judged_group_at(judgement, stone);
    REQUIRE(group);
    return group->fate;
}

TEST(groups_are_alive_dead_or_unsettled)
{
    Drawn drawn = draw_board(". * . Oa X . X  . X\n"
                             "O O O O  X X X  X X\n"
                             "X X X Xb X . .  . t\n"
                             ". . . .  . . .  . .\n"
                             "X X X X  X X X  X X\n"
                             "O O O O  O O Od O O\n"
                             ". . . .  . . .  O O\n"
                             "O O O O  . . O  X X\n"
                             ". . . .  . . O  Xc .\n");
    Reader *reader = reader_new(1);
    Judge *judge = judge_new(reader);
    const Judgement *judgement = judge_follow(judge, drawn.board);
    REQUIRE(judgement);
    assert_int_equal(fate_at(judgement, drawn.marks['a']), FATE_UNSETTLED);
    assert_int_equal(fate_at(judgement, drawn.marks['b']), FATE_ALIVE);
    assert_int_equal(fate_at(judgement, drawn.marks['c']), FATE_DEAD);
    assert_int_equal(fate_at(judgement, drawn.marks['d']), FATE_ALIVE);
    const JudgedGroup *corner = judged_group_at(judgement, drawn.marks['a']);
    assert_int_equal(corner->attack, drawn.marks['*']);
    assert_true(corner->safety.least < HOPELESS_SAFETY && corner->safety.most > STRONG_SAFETY);
    assert_true(set_has(&judgement->territory[BLACK], drawn.marks['t']));
    assert_true(set_has(&judgement->territory[WHITE], drawn.marks['c']));
    assert_true(influence_at(&judgement->influence, drawn.marks['t']) > 50);

    board_play(drawn.board, BLACK, drawn.marks['*']);
    assert_int_equal(fate_at(judge_follow(judge, drawn.board), drawn.marks['a']), FATE_DEAD);
    judge_free(judge);
    reader_free(reader);
    board_free(drawn.board);
}

static Count count_of(Board *board, Terms terms)
{
    PlayoutStats stats;
    Reader *reader = standard_reader();
    REQUIRE(reader);
    count_from_playouts(&stats, board, &terms, even_shapes(), INFINITY);
    Count count = count_game(board, &terms, &stats, reader, INFINITY);
    reader_free(reader);
    return count;
}

TEST(dead_stones_komi_and_handicap_are_counted)
{
    Drawn drawn = draw_board(".  . X X O O .\n"
                             "Oa . X X O . O\n"
                             "X  X X X O O .\n"
                             ".  X . X O . O\n");
    Count area = count_of(drawn.board, (Terms){COUNT_AREA, 0.5, 2, COMPENSATE_ALL});
    assert_true(area.finished && set_count(&area.dead) == 1 &&
                set_has(&area.dead, drawn.marks['a']));
    assert_string_equal(lead_text(area.lead).text, "B+1.5");
    Count territory = count_of(drawn.board, (Terms){COUNT_TERRITORY, 3, 2, COMPENSATE_ALL});
    assert_int_equal(territory.points[BLACK], 7);
    assert_string_equal(lead_text(territory.lead).text, "0");
    board_free(drawn.board);
}

TEST(the_eyes_of_a_seki_count_only_as_area)
{
    Drawn drawn = draw_board("a Ob . Xc . X O . O\n"
                             "O O  O X  X X O O .\n"
                             "X X  X O  O O O . O\n"
                             "X X  X X  X X O O O\n"
                             ". X  . X  . X O . O\n");
    Count area = count_of(drawn.board, (Terms){COUNT_AREA, 0, 0, COMPENSATE_ALL});
    assert_true(set_is_empty(&area.dead));
    assert_true(set_has(&area.seki, drawn.marks['b']) && set_has(&area.seki, drawn.marks['c']));
    assert_true(set_has(&area.territory[WHITE], drawn.marks['a']));
    Count territory = count_of(drawn.board, (Terms){COUNT_TERRITORY, 0, 0, COMPENSATE_ALL});
    assert_int_equal(territory.points[BLACK], 3);
    assert_int_equal(territory.points[WHITE], 4);
    Reader *reader = reader_new(1);
    Judge *judge = judge_new(reader);
    assert_int_equal(fate_at(judge_follow(judge, drawn.board), drawn.marks['b']), FATE_SEKI);
    judge_free(judge);
    reader_free(reader);
    board_free(drawn.board);
}

TEST(a_point_that_must_be_connected_is_not_territory)
{
    Drawn drawn = draw_board(". X . X a X . O . O\n"
                             "X X X X X O O O O O\n"
                             ". X . X X O . O . O\n");
    Count count = count_of(drawn.board, (Terms){COUNT_TERRITORY, 0, 0, COMPENSATE_ALL});
    assert_false(set_has(&count.territory[BLACK], drawn.marks['a']));
    assert_int_equal(count.points[BLACK], 4);
    board_free(drawn.board);
}

RUN_TESTS(cmocka_unit_test(following_a_game_agrees_with_starting_afresh),
          cmocka_unit_test(a_move_leaves_distant_work_alone),
          cmocka_unit_test(groups_are_alive_dead_or_unsettled),
          cmocka_unit_test(dead_stones_komi_and_handicap_are_counted),
          cmocka_unit_test(the_eyes_of_a_seki_count_only_as_area),
          cmocka_unit_test(a_point_that_must_be_connected_is_not_territory))
