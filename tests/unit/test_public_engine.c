/* The engine of katachi.h, as an outside program uses it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/katachi.h"
#include "tests/support/positions.h"
#include "tests/support/test.h"

typedef struct {
    KatachiDatabase *database;
    KatachiEngine *engine;
    Loaded loaded;
    KatachiBoard *board;
} Rig;

static Rig rig_up(const char *position)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/standard.kdb", getenv("BUILD") ? getenv("BUILD") : "build");
    Rig rig = {katachi_database_open(path, NULL), .loaded = load_text(position)};
    REQUIRE(rig.database && (rig.engine = katachi_engine_new(rig.database, 1, 3, NULL)));
    rig.board = (KatachiBoard *)rig.loaded.position.board;
    return rig;
}

static void rig_down(Rig *rig)
{
    loaded_free(&rig->loaded);
    katachi_engine_free(rig->engine);
    katachi_database_close(rig->database);
}

TEST(it_knows_joseki_and_ranks_moves)
{
    Rig rig = rig_up("(;B[pd];W[qc])");
    assert_int_equal(katachi_board_to_move(rig.board), KATACHI_BLACK);
    assert_int_equal(katachi_board_at(rig.board, "R17"), KATACHI_WHITE);
    assert_int_equal(katachi_board_at(rig.board, "Z1"), -1);
    const KatachiJosekiMove *const *known =
        katachi_engine_joseki(rig.engine, rig.board, KATACHI_BLACK, NULL);
    REQUIRE(known);
    while (*known && strcmp((*known)->corner, "top-right") != 0)
        known++;
    REQUIRE(*known && strstr("Q17 R16", (*known)->move));
    assert_string_equal((*known)->kind, "joseki");

    const KatachiRankedMove *const *ranked =
        katachi_engine_rank(rig.engine, rig.board, KATACHI_BLACK, 3, NULL);
    REQUIRE(ranked && ranked[2] && !ranked[3] && strstr("Q17 R16", ranked[0]->move));
    assert_true(ranked[0]->probability > ranked[2]->probability && *ranked[0]->patterns);
    assert_null(*katachi_engine_rank(rig.engine, rig.board, KATACHI_BLACK, 0, NULL));
    rig_down(&rig);
}

TEST(it_reads_a_goal_for_either_starter)
{
    Rig rig = rig_up("| . . . . . .\n"
                     "| X X X X X .\n"
                     "| O O O O X .\n"
                     "| . . . O X .\n"
                     "+------------");
    const KatachiReading *reading =
        katachi_engine_read(rig.engine, rig.board, KATACHI_BLACK, KATACHI_KILL, "A2", 0, NULL);
    REQUIRE(reading && reading->result == KATACHI_WORKS);
    assert_string_equal(reading->move, "B1");
    assert_true(strncmp(reading->line, "B1", 2) == 0 && strstr(reading->stones, "D1"));
    REQUIRE(katachi_board_play(rig.board, KATACHI_BLACK, reading->move, NULL));
    reading =
        katachi_engine_read(rig.engine, rig.board, KATACHI_WHITE, KATACHI_KILL, "A2", 0, NULL);
    REQUIRE(reading && reading->result == KATACHI_FAILS && katachi_board_undo(rig.board));
    reading = katachi_engine_read(rig.engine, rig.board, KATACHI_WHITE, KATACHI_WHAT_IS_AT_STAKE,
                                  NULL, 0, NULL);
    REQUIRE(reading && reading->result == KATACHI_WORKS && strstr(reading->verdict, "B1"));

    KatachiError error;
    assert_null(
        katachi_engine_read(rig.engine, rig.board, KATACHI_BLACK, KATACHI_CUT, "A2", 0, &error));
    assert_non_null(strstr(error.message, "two stones"));
    assert_null(
        katachi_engine_read(rig.engine, rig.board, KATACHI_BLACK, KATACHI_SAVE, "K10", 0, NULL));
    assert_null(katachi_engine_read(rig.engine, rig.board, KATACHI_BLACK, 99, "A2", 0, NULL));
    rig_down(&rig);
}

TEST(it_chooses_with_reasons_and_counts_by_its_rules)
{
    Rig rig = rig_up("+-----------+\n"
                     "| . X O . . |\n"
                     "| X X O . . |\n"
                     "| . X O O O |\n"
                     "| X X O . . |\n"
                     "| . X O . . |\n"
                     "+-----------+");
    double lead = 0;
    REQUIRE(katachi_engine_score(rig.engine, rig.board, &lead, NULL));
    assert_true(lead == 10 - 15 - 7.5);
    REQUIRE(katachi_engine_set_rules(rig.engine, KATACHI_TERRITORY, 0.5, 0, NULL));
    REQUIRE(katachi_engine_score(rig.engine, rig.board, &lead, NULL));
    assert_true(lead == 3 - 8 - 0.5);
    assert_false(katachi_engine_set_rules(rig.engine, KATACHI_AREA, NAN, 0, NULL));
    assert_null(katachi_engine_choose(rig.engine, rig.board, KATACHI_BLACK, -1, 0, NULL));
    rig_down(&rig);

    rig = rig_up("+---------------+\n"
                 "| . . . . . . . |\n"
                 "| . . . . . O . |\n"
                 "| . X X X X O . |\n"
                 "| X O O O O . O |\n"
                 "| . X X X X O . |\n"
                 "| . . . . . O . |\n"
                 "| . . . . . . . |\n"
                 "+---------------+");
    for (int playouts = 0; playouts <= 200; playouts += 200) {
        const KatachiChoice *choice =
            katachi_engine_choose(rig.engine, rig.board, KATACHI_BLACK, playouts, 0, NULL);
        REQUIRE(choice && choice->reasons[0] && strstr(choice->summary, "Black plays F4"));
        assert_string_equal(choice->move, "F4");
        assert_true(playouts ? choice->visits > 0 && choice->win_rate > 0 : isnan(choice->lead));
    }
    rig_down(&rig);
}

RUN_TESTS(cmocka_unit_test(it_knows_joseki_and_ranks_moves),
          cmocka_unit_test(it_reads_a_goal_for_either_starter),
          cmocka_unit_test(it_chooses_with_reasons_and_counts_by_its_rules))
