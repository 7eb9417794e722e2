/* Every answer that is called proved is replayed by the independent checker. */
#include "runtime/board/blocks.h"
#include "runtime/fight/local_game.h"
#include "runtime/life/groups.h"
#include "runtime/life/unconditional.h"
#include "tests/support/proof_check.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

typedef struct {
    Reader *reader;
    ProofTree tree;
    ProofClaim claim;
    int proofs[2]; /* won by the attacker, and by the owner */
    size_t replies;
} Audit;

static void audit_begin(Audit *audit)
{
    *audit = (Audit){.reader = standard_reader()};
    REQUIRE(audit->reader);
    *reader_steering(audit->reader) =
        (Steering){.budget.nodes = 60000, .tree = &audit->tree, .tree_steps = 100000};
}

static void audit_end(Audit *audit)
{
    reader_free(audit->reader);
    VECTOR_FREE(&audit->tree.steps);
}

/* False if nothing clean was proved. */
static bool audit_question(Audit *audit, Board *board, Goal goal, Color starter)
{
    board_set_to_move(board, starter);
    Answer answer = reader_read(audit->reader, board, &goal, starter);
    if (!answer.proved || result_is_ko(answer.result))
        return false;
    Color owner = board_at(board, goal.a);
    ProofClaim *claim = &audit->claim;
    *claim = (ProofClaim){.needed = 1,
                          .starter = starter,
                          .losers_threats = KO_THREATS,
                          .zone = set_of_board(board->size)};
    claim->winner = answer.result == RESULT_WORKS ? opponent(owner) : owner;
    set_add(&claim->stones, goal.a);
    if (goal.kind == GOAL_KILL) {
        claim->stones = group_stones(board, goal.a, &(PointSet){{0}});
        claim->needed = (4 * set_count(&claim->stones) + 9) / 10;
        /* The wall's own eyes are no part of the fight. */
        PointSet outside = unconditional_area(board, opponent(owner));
        FOR_EACH_IN_SET (point, &outside)
            if (point_y(point) == 0)
                set_remove(&claim->zone, point);
    }
    const char *fault = proof_fault(board, claim, &audit->tree, &audit->replies);
    if (fault)
        fail_msg("%s", fault);
    audit->proofs[claim->winner == owner]++;
    return true;
}

TEST(proofs_of_life_and_death_hold_against_every_reply)
{
    Audit audit;
    audit_begin(&audit);
    Random random = {11};
    for (int round = 0; round < 60; round++) {
        Drawn drawn = draw_board(". O . O . O O\n"
                                 "O O O O O O O\n"
                                 "Xa X X X X X O\n"
                                 ". . . . . X O\n"
                                 ". . . . . . O\n");
        for (int i = 0; i < 4 + round % 3; i++)
            board_play(drawn.board, i % 2 ? BLACK : WHITE,
                       point_at(random_below(&random, 6), 3 + random_below(&random, 2)));
        audit_question(&audit, drawn.board, (Goal){GOAL_KILL, .a = drawn.marks['a']},
                       round % 2 ? BLACK : WHITE);
        board_free(drawn.board);
    }
    print_message("%d kills and %d lives, against %zu replies\n", audit.proofs[0], audit.proofs[1],
                  audit.replies);
    assert_true(audit.proofs[0] >= 5 && audit.proofs[1] >= 10 && audit.replies > 1000);
    audit_end(&audit);
}

TEST(proofs_of_captures_hold_against_every_reply)
{
    Audit audit;
    audit_begin(&audit);
    reader_steering(audit.reader)->brief = true;
    reader_steering(audit.reader)->budget.nodes = 100;
    Random random = {12};
    for (int round = 0; round < 25; round++) {
        Board *board = random_board((BoardSize){9, 9}, 35 + round, &random);
        FOR_EACH_POINT (point, board->size)
            if (block_at(board, point) == point && block_liberties(board, point) <= 2)
                audit_question(&audit, board, (Goal){GOAL_CAPTURE, .a = point},
                               round % 2 ? BLACK : WHITE);
        board_free(board);
    }
    assert_true(audit.proofs[0] > 50);
    audit_end(&audit);
}

TEST(the_checker_refuses_a_proof_that_is_spoiled)
{
    Audit audit;
    audit_begin(&audit);
    Drawn drawn = draw_board(". O . O . O\n"
                             "O O O O O O\n"
                             "Xa X X X O O\n"
                             ". . X X O O\n"
                             "w . . X O O\n");
    REQUIRE(audit_question(&audit, drawn.board, (Goal){GOAL_KILL, .a = drawn.marks['a']}, WHITE));
    REQUIRE(audit.tree.steps.items);
    size_t whole = audit.tree.steps.count;
    audit.tree.steps.count = 1;
    assert_string_equal(proof_fault(drawn.board, &audit.claim, &audit.tree, &audit.replies),
                        "the proof has no answer to a move");
    audit.tree.steps.count = whole;
    audit.tree.steps.items[0].move = (int16_t)drawn.marks['w'];
    assert_non_null(proof_fault(drawn.board, &audit.claim, &audit.tree, &audit.replies));
    board_free(drawn.board);
    audit_end(&audit);
}

RUN_TESTS(cmocka_unit_test(proofs_of_life_and_death_hold_against_every_reply),
          cmocka_unit_test(proofs_of_captures_hold_against_every_reply),
          cmocka_unit_test(the_checker_refuses_a_proof_that_is_spoiled))
