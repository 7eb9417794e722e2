/* The finder keeps answers from one position to the next. It must agree with a fresh scan whose
 * conditions and overrides are all asked anew. */
#include "compiler/compile.h"
#include "runtime/engine/analyst.h"
#include "runtime/match/firing.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

static const char *const CONDITIONS[] = {
    "libs(a) == 2",
    "libs(b) != 2 and not atari(b) and libs(b) < 6",
    "not (libs(a) > 3 or atari(a))",
    "libs(a) >= 8 or libs(a) <= 1",
    "libs(a) == 1 or libs(b) == 3",
    "size(a) > 2 or atari(a)",
    "same-block(a, b)",
    "adjacent(a, b) and shared-libs(a, b) == 1",
    "outside-libs(a) == 1",
    "height(a) == 2",
    "weakest-neighbour(a) == 2",
    "legal(*)",
    "libs-after(*) == 2",
    "takes(*, O) > 1",
    "ko(*)",
    "ko(a)",
    "false-eye(*)",
    "enclosed(a)",
    /* These share parts, which must be told apart by their point, colour and diagram. */
    "libs(b) == 2",
    "libs(a) == 2 and libs(b) == 2 and enclosed(b)",
    "libs([a, b]) == 2 and takes(*) == 0",
    "takes(*) == 0 and libs-after(*) == 2 and outside-libs(a) == 1",
    "capture(a) and capture(b) and legal(*)",
    "last-move(b)",
    "move-number / 2 * 2 == move-number",
    "stones(near(*, 2), X) == 3",
    "empty(near(*, 1)) or line(*) + side-line(*) + distance(a, b) == 4",
    "points(liberties(block(a))) == 3",
    "libs-after(liberties(a)) == 3",
    "after(*) libs(a) <= 2",
    "after(O *, X b) size(a) == 1",
    "(after(*) weakest-neighbour(*) == 1) or not libs(b) < 3",
    "ladder(a)",
    "capture(a) and libs(b) < 3",
    "escape(a) or libs(a) == 1",
};

static Library *compile_text(const char *text)
{
    Compilation compilation;
    REQUIRE(compile(&(CompileOptions){.texts = &(SourceText){"sample.pat", text}, .text_count = 1},
                    &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    compilation_free(&compilation);
    REQUIRE(library);
    return library;
}

static Library *compile_conditions(void)
{
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++) {
        buffer_printf(&text, "pattern p%zu { diagram {\n Oa *\n ? ?b\n } where %s", i,
                      CONDITIONS[i]);
        buffer_printf(&text, " overrides under%zu }\n", i);
        buffer_printf(&text, "pattern under%zu { diagram {\n O *\n } }\n", i);
    }
    buffer_printf(&text, "pattern twice { diagram {\n Oa * Oa\n } where libs(a) == 2 }\n"
                         "pattern wider { diagram {\n . Oa *\n } where outside-libs(a) == 1 }\n"
                         "pattern pair { diagram {\n X X\n } }\n"
                         "pattern short { diagram {\n Xa X\n } where libs(a) < 3 overrides pair }");
    Library *library = compile_text(buffer_text(&text));
    buffer_free(&text);
    return library;
}

/* Stands in for reading: it looks at the far side of the board. `ladder` does not say so. */
static WordValue look_across(void *context, const WordCall *call)
{
    Point stone = call->arguments[0].point;
    Point across = point_at(call->board->size.width - 1 - point_x(stone), point_y(stone));
    ++*(size_t *)context;
    if (call->word != WORD_LADDER)
        set_add(call->depends, across);
    Color there = board_at(call->board, across);
    return there == WHITE ? WORD_UNKNOWN : word_value(there == BLACK);
}

static void match_afresh(const PatternSet *set, ConditionContext context, Color color,
                         Matches *matches)
{
    Matcher *matcher = matcher_new(&set->automaton);
    Hits hits = {0};
    Firing firing = {0};
    REQUIRE(matcher && matcher_scan(matcher, context.board, &hits));
    firing_begin(&firing, &set->table, &set->automaton, &hits, context);
    matches->count = 0;
    for (size_t i = 0; i < hits.count; i++) {
        Match match = firing_match(&firing, hits.items[i]);
        if ((!color || match.placement.color == color) && firing_fires(&firing, &match))
            REQUIRE(VECTOR_PUSH(matches, match));
    }
    matches_sort(matches);
    firing_free(&firing);
    VECTOR_FREE(&hits);
    matcher_free(matcher);
}

static void assert_same_matches(const Matches *found, const Matches *expected)
{
    REQUIRE(found->count == expected->count);
    for (size_t i = 0; i < found->count; i++)
        assert_int_equal(match_compare_by_value(&found->items[i], &expected->items[i]), 0);
}

static void change_board(Board *board, Random *random)
{
    int choice = random_below(random, 200);
    Color color = board->state.to_move;
    if (choice == 0)
        board_reset(board, (BoardSize){5 + random_below(random, 3), 5});
    else if (choice < 4)
        board->rules = (Rules){choice == 1 ? KO_POSITIONAL : KO_SIMPLE, choice == 2};
    else if (choice < 8)
        board_set(board, point_at(random_below(random, 5), 2), EMPTY);
    else if (choice < 20)
        board_set_to_move(board, opponent(color));
    else if (choice < 60)
        board_undo(board);
    else
        board_play(board, color, random_move(board, color, random));
}

TEST(kept_answers_agree_with_a_fresh_match)
{
    Library *library = compile_conditions();
    size_t asked = 0;
    Predicates predicates = {0};
    predicates_set(&predicates, WORD_LADDER, look_across, &asked);
    predicates_set(&predicates, WORD_CAPTURE, look_across, &asked);
    predicates_set(&predicates, WORD_ESCAPE, look_across, &asked);
    Finder *finder = finder_new(library, &predicates, NULL, NULL);
    Board *board = board_new((BoardSize){6, 6});
    PatternSets sets;
    REQUIRE(finder && board && library_patterns(library, "library", SCOPE_NAMED, &sets, NULL));
    Matches expected = {0}, found = {0}, followed = {0}, appeared = {0}, vanished = {0};
    Random random = {1};
    for (int step = 0; step < 1000; step++) {
        do
            change_board(board, &random);
        while (random_below(&random, 4) == 0);
        MatchFilter filter = {.color = step % 7 ? EMPTY : BLACK};
        match_afresh(sets.items[0], (ConditionContext){board, &predicates, NULL}, filter.color,
                     &expected);
        if (step % 3) {
            REQUIRE(finder_changes(finder, board, &filter, &appeared, &vanished));
            matches_sort(&appeared);
            matches_sort(&vanished);
            REQUIRE(matches_apply(&followed, &appeared, &vanished));
            assert_same_matches(&followed, &expected);
        } else {
            REQUIRE(finder_find(finder, board, &filter, &found));
            matches_sort(&found);
            assert_same_matches(&found, &expected);
        }
    }
    assert_true(asked > 0);
    Matches *lists[] = {&expected, &found, &followed, &appeared, &vanished};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        VECTOR_FREE(lists[i]);
    board_free(board);
    finder_free(finder);
    library_close(library);
}

TEST(a_word_is_asked_again_only_when_its_points_change)
{
    Library *library = compile_text("pattern p { diagram {\n Xa\n } where capture(a) }");
    size_t asked = 0, count = 0;
    Predicates predicates = {0};
    predicates_set(&predicates, WORD_CAPTURE, look_across, &asked);
    Finder *finder = finder_new(library, &predicates, NULL, NULL);
    Drawn drawn = draw_board("X . . . a\n"
                             ". . . . .\n"
                             ". b . . .");
    board_play(drawn.board, BLACK, PASS); /* so that it is a game throughout, and no problem */
    REQUIRE(finder && finder_count(finder, drawn.board, NULL, &count));
    assert_int_equal(asked, 1);
    board_play(drawn.board, WHITE, drawn.marks['b']);
    REQUIRE(finder_count(finder, drawn.board, NULL, &count));
    assert_int_equal(asked, 2); /* the new stone alone */
    board_play(drawn.board, BLACK, drawn.marks['a']);
    REQUIRE(finder_count(finder, drawn.board, NULL, &count));
    assert_int_equal(asked, 4);
    assert_int_equal(count, 2);
    board_free(drawn.board);
    finder_free(finder);
    library_close(library);
}

TEST(a_part_that_patterns_share_is_asked_once)
{
    Library *library =
        compile_text("pattern p { diagram { Xa * } where not escape(a) and legal(*) }\n"
                     "pattern q { diagram { Xb . * } where not escape(b) and legal(*) }");
    size_t asked = 0, count = 0;
    Predicates predicates = {0};
    predicates_set(&predicates, WORD_ESCAPE, look_across, &asked);
    Finder *finder = finder_new(library, &predicates, NULL, NULL);
    Drawn drawn = draw_board("X . . .\n"
                             ". . . .\n"
                             ". . . .");
    REQUIRE(finder && finder_count(finder, drawn.board, NULL, &count));
    assert_int_equal(count, 4);
    assert_int_equal(asked, 1);
    board_free(drawn.board);
    finder_free(finder);
    library_close(library);
}

TEST(the_standard_library_follows_a_game_as_a_new_reader_sees_it)
{
    Library *library = open_standard_library();
    Analyst *follower = library ? analyst_new(library, NULL, 16, NULL) : NULL;
    Board *board = board_new((BoardSize){11, 11});
    REQUIRE(follower && board);
    Matches kept = {0}, fresh = {0};
    Random random = {3};
    size_t read = 0;
    for (int step = 1; step <= 120; step++) {
        if (step % 7 == 0)
            board_undo(board);
        else
            board_play(board, board->state.to_move,
                       random_move(board, board->state.to_move, &random));
        if (step < 70)
            continue;
        REQUIRE(finder_find(follower->finder, board, NULL, &kept));
        if (step % 10)
            continue;
        Analyst *newcomer = analyst_new(library, NULL, 16, NULL);
        REQUIRE(newcomer && finder_find(newcomer->finder, board, NULL, &fresh));
        matches_sort(&kept);
        matches_sort(&fresh);
        assert_same_matches(&kept, &fresh);
        for (size_t i = 0; i < kept.count; i++)
            read += kept.items[i].pattern->layer > LAYER_BOARD;
        analyst_free(newcomer);
    }
    assert_true(read > 20);
    VECTOR_FREE(&kept);
    VECTOR_FREE(&fresh);
    board_free(board);
    analyst_free(follower);
    library_close(library);
}

TEST(of_a_long_chain_of_overrides_only_the_last_fires)
{
    Buffer text = {0};
    buffer_printf(&text, "pattern p0 { diagram { O * } }\n");
    for (int i = 1; i <= 3000; i++)
        buffer_printf(&text, "pattern p%d { diagram { O * } overrides p%d }\n", i, i - 1);
    Library *library = compile_text(buffer_text(&text));
    Finder *finder = finder_new(library, NULL, NULL, NULL);
    Drawn drawn = draw_board("O .\n"
                             ". .");
    PatternSets sets;
    Matches found = {0}, fresh = {0};
    REQUIRE(finder && finder_find(finder, drawn.board, NULL, &found) && found.count == 2 &&
            library_patterns(library, "library", SCOPE_NAMED, &sets, NULL));
    matches_sort(&found);
    match_afresh(sets.items[0], (ConditionContext){drawn.board, NULL, NULL}, EMPTY, &fresh);
    assert_same_matches(&found, &fresh);
    for (size_t i = 0; i < found.count; i++)
        assert_string_equal(match_name(&found.items[i]), "p3000");
    VECTOR_FREE(&found);
    VECTOR_FREE(&fresh);
    board_free(drawn.board);
    finder_free(finder);
    library_close(library);
    buffer_free(&text);
}

RUN_TESTS(cmocka_unit_test(a_part_that_patterns_share_is_asked_once),
          cmocka_unit_test(of_a_long_chain_of_overrides_only_the_last_fires),
          cmocka_unit_test(the_standard_library_follows_a_game_as_a_new_reader_sees_it),
          cmocka_unit_test(kept_answers_agree_with_a_fresh_match),
          cmocka_unit_test(a_word_is_asked_again_only_when_its_points_change))
