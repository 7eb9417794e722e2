/* The joseki graph against the tree that it was compiled from. */
#include <string.h>

#include "compiler/compile.h"
#include "runtime/joseki/export.h"
#include "runtime/joseki/review.h"
#include "runtime/record/load.h"
#include "runtime/record/replay.h"
#include "tests/support/joseki_trees.h"
#include "tests/support/test.h"

static const BoardSize SIZE = {USUAL_BOARD_SIZE, USUAL_BOARD_SIZE};

typedef struct {
    Compilation compilation;
    Bytes segment;
    JosekiBook book;
} Compiled;

static void compile_book(Compiled *compiled, const char *name, const char *text)
{
    CompileOptions options = {.texts = &(SourceText){name, text}, .text_count = 1};
    REQUIRE(compile(&options, &compiled->compilation));
    compiled->segment = compiled->compilation.images.items[0].content;
    compiled->book.count = 1;
    REQUIRE(joseki_graph_open(&compiled->book.graphs[0], compiled->segment));
}

static void compile_record(Compiled *compiled, const Record *record)
{
    Buffer sgf = {0};
    sgf_write(record, &sgf);
    compile_book(compiled, "tree.sgf", buffer_text(&sgf));
    buffer_free(&sgf);
}

static Record *random_tree(size_t nodes, Random *random)
{
    Record *record = record_new(SIZE, "tree");
    REQUIRE(record);
    grow_joseki_tree(record, nodes, random);
    return record;
}

static Move turned(Move move, int orientation, bool swapped)
{
    return (Move){swapped ? opponent(move.color) : move.color,
                  move.point == PASS ? PASS : point_orient(SIZE, move.point, orientation)};
}

static void play_to(Board *board, const RecordNode *node, int orientation, bool swapped)
{
    if (!node->parent)
        return;
    play_to(board, node->parent, orientation, swapped);
    Move move = turned(node->move, orientation, swapped);
    REQUIRE(board_play(board, move.color, move.point) == MOVE_LEGAL);
}

static const JosekiMove *find_move(const JosekiLookup *lookup, Move move)
{
    for (size_t i = 0; i < lookup->moves.count; i++)
        if (lookup->moves.items[i].move.color == move.color &&
            lookup->moves.items[i].move.point == move.point)
            return &lookup->moves.items[i];
    return NULL;
}

TEST(every_move_is_found_in_any_orientation_and_leads_on)
{
    Random random = {1};
    Record *record = random_tree(1500, &random);
    Compiled compiled;
    compile_record(&compiled, record);
    Board *board = board_new(SIZE);
    JosekiLookup lookup = {0};
    for (const RecordNode *node = record->root->child; node;
         node = node_following(node, record->root)) {
        int orientation = random_below(&random, ORIENTATIONS);
        bool swapped = random_below(&random, 2);
        board_reset(board, SIZE);
        play_to(board, node->parent, orientation, swapped);
        REQUIRE(joseki_lookup(&lookup, &compiled.book, board, NULL));
        const JosekiMove *known = find_move(&lookup, turned(node->move, orientation, swapped));
        REQUIRE(known && !known->spoiler);
        /* Walking the graph must give moves that a fresh lookup gives too. */
        JosekiPlace next = joseki_follow(&known->from, known->edge);
        if (known->move.point == PASS ||
            lookup.matches.items[known->match].stones <
                set_count(&board->points[BLACK]) + set_count(&board->points[WHITE]))
            continue;
        board_play(board, known->move.color, known->move.point);
        REQUIRE(joseki_lookup(&lookup, &compiled.book, board, NULL));
        FOR_EACH_JOSEKI_EDGE (edge, &next) {
            Move move = {next.to_move, joseki_edge_point(&next, edge)};
            assert_true(find_move(&lookup, move) ||
                        board_check(board, move.color, move.point) == MOVE_KO);
        }
    }
    joseki_lookup_free(&lookup);
    board_free(board);
    compilation_free(&compiled.compilation);
    record_free(record);
}

/* The plain twin: whether the board has exactly the position's stones in the rectangle that they
 * fill, when it is laid in this frame. Gives that rectangle. */
static bool shows_plainly(const Board *board, const Board *position, Frame frame, bool swapped,
                          Offset *filled)
{
    Offset far = {-1, -1};
    FOR_EACH_POINT (point, SIZE)
        if (board_at(position, point) != EMPTY) {
            Offset at = frame_offset(TOP_RIGHT, SIZE, point);
            far = (Offset){MAX(far.x, at.x), MAX(far.y, at.y)};
        }
    for (int y = 0; y <= far.y; y++)
        for (int x = 0; x <= far.x; x++) {
            Color wanted = board_at(position, frame_point(TOP_RIGHT, SIZE, x, y));
            if (board_at(board, frame_point(frame, SIZE, x, y)) !=
                (swapped && wanted ? opponent(wanted) : wanted))
                return false;
        }
    *filled =
        frame & FRAME_MIRRORED ? (Offset){far.y + 1, far.x + 1} : (Offset){far.x + 1, far.y + 1};
    return true;
}

static void compare_with_plain(const JosekiLookup *lookup, const Board *board, Board **positions,
                               size_t count)
{
    bool plain[CORNERS][STRIDE][STRIDE] = {0};
    size_t plain_count = 0;
    for (size_t i = 0; i < 2 * count * ORIENTATIONS; i++) {
        Frame frame = (Frame)(i / 2 % ORIENTATIONS);
        Offset filled;
        if (!shows_plainly(board, positions[i / 2 / ORIENTATIONS], frame, i % 2, &filled))
            continue;
        plain_count += !plain[frame_corner(frame)][filled.x][filled.y];
        plain[frame_corner(frame)][filled.x][filled.y] = true;
    }
    assert_int_equal(lookup->matches.count, plain_count);
    for (const JosekiMatch *match = lookup->matches.items;
         match < lookup->matches.items + plain_count; match++)
        assert_true(plain[match->corner][match->width][match->height]);
}

TEST(matches_equal_the_plain_ones_among_other_stones)
{
    enum { NODES = 150, BOARDS = 40, OTHER_MOVES = 60 };
    Random random = {2};
    Record *record = random_tree(NODES, &random);
    Compiled compiled;
    compile_record(&compiled, record);
    Board *positions[NODES + 1];
    const RecordNode *nodes[NODES + 1];
    size_t count = 0;
    for (const RecordNode *node = record->root; node; node = node_following(node, record->root)) {
        nodes[count] = node;
        play_to(positions[count++] = board_new(SIZE), node, 0, false);
    }
    JosekiLookup lookup = {0};
    Board *board = board_new(SIZE);
    for (int i = 0; i < BOARDS; i++) {
        board_reset(board, SIZE);
        play_to(board, nodes[random_below(&random, NODES)], i % ORIENTATIONS, i % 3 == 0);
        for (int left = random_below(&random, OTHER_MOVES); left; left--)
            board_play(board, board->state.to_move,
                       random_move(board, board->state.to_move, &random));
        REQUIRE(joseki_lookup_matches(&lookup, &compiled.book, board));
        compare_with_plain(&lookup, board, positions, count);
    }
    while (count)
        board_free(positions[--count]);
    joseki_lookup_free(&lookup);
    board_free(board);
    compilation_free(&compiled.compilation);
    record_free(record);
}

static Record *export_all(const JosekiBook *book, Board *board)
{
    JosekiLookup lookup = {0};
    REQUIRE(joseki_lookup(&lookup, book, board, NULL));
    const JosekiMatch *match = joseki_corner_match(&lookup, BOTTOM_LEFT);
    Record *record = match ? joseki_export(&lookup, match, board, 1000) : NULL;
    for (size_t i = 0; i < lookup.moves.count; i++)
        joseki_main_line(&lookup, &lookup.moves.items[i], board);
    joseki_lookup_free(&lookup);
    return record;
}

TEST(an_export_compiles_to_the_same_graph)
{
    Record *record = random_tree(1000, &(Random){3});
    Board *board = board_new(SIZE);
    Compiled first;
    Compiled second;
    compile_record(&first, record);
    Record *exported = export_all(&first.book, board);
    REQUIRE(exported);
    compile_record(&second, exported);
    const JosekiGraph *before = &first.book.graphs[0];
    assert_int_equal(second.book.graphs[0].node_count, before->node_count);
    for (size_t i = 0; i < before->node_count; i++) {
        const JosekiNode *again = joseki_find(&second.book.graphs[0], before->nodes[i].key);
        REQUIRE(again);
        assert_int_equal(again->edges.count, before->nodes[i].edges.count);
    }
    compilation_free(&first.compilation);
    compilation_free(&second.compilation);
    record_free(exported);
    record_free(record);
    board_free(board);
}

TEST(a_damaged_graph_is_refused_or_harmless)
{
    Compiled compiled;
    compile_book(
        &compiled, "test.pat",
        "joseki a { title \"T\" moves Q16 where libs(2) > 1 before 3, R14 \"c\", tenuki, O17\n"
        "result X 1 \"r\" mistake at 2 { moves R15 } }");
    Random random = {4};
    Board *board = board_new(SIZE);
    uint8_t *copy = malloc(compiled.segment.size);
    REQUIRE(copy);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
        size_t skipped = i % 10 ? sizeof(JosekiHeader) : 0;
        memcpy(copy, compiled.segment.data, compiled.segment.size);
        copy[skipped + (size_t)random_below(&random, (int)(compiled.segment.size - skipped))] ^=
            (uint8_t)(1 << random_below(&random, 8));
        JosekiBook book = {.count = 1};
        if (joseki_graph_open(&book.graphs[0], (Bytes){copy, compiled.segment.size}))
            record_free(export_all(&book, board));
        else
            refused++;
    }
    assert_in_range(refused, 300, 2700);
    free(copy);
    board_free(board);
    compilation_free(&compiled.compilation);
}

RUN_TESTS(cmocka_unit_test(every_move_is_found_in_any_orientation_and_leads_on),
          cmocka_unit_test(matches_equal_the_plain_ones_among_other_stones),
          cmocka_unit_test(an_export_compiles_to_the_same_graph),
          cmocka_unit_test(a_damaged_graph_is_refused_or_harmless))
