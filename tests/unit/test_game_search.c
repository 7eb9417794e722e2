/* The search of a game database finds what a plain replay finds, and survives any damage. */
#include "tests/support/test.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "compiler/compile.h"
#include "compiler/games/book.h"
#include "compiler/games/index.h"
#include "runtime/base/file.h"
#include "runtime/base/map.h"
#include "runtime/db/library.h"
#include "runtime/db/verify.h"
#include "runtime/record/formats/sgf.h"
#include "runtime/record/replay.h"
#include "tests/support/plain_search.h"

enum { GAME_COUNT = 14, QUERY_COUNT = 70, PATH_SIZE = 256 };

typedef struct {
    char folder[PATH_SIZE], records[2 * PATH_SIZE], database[2 * PATH_SIZE];
    Games *games;
    Record *stored[GAME_COUNT]; /* in the database's order */
} Collection;

static Point any_point(BoardSize size, Random *random)
{
    return point_at(random_below(random, size.width), random_below(random, size.height));
}

/* With captures, passes, illegal moves, set-up in mid-game, and colours out of turn. */
static void write_random_game(BoardSize size, int moves, Random *random, Buffer *out)
{
    Record *record = record_new(size, "random");
    Board *board = board_new(size);
    REQUIRE(record && board);
    RecordNode *node = record->root;
    record_set(record, node, "DT", "%d", 1990 + random_below(random, 5));
    record_set(record, node, "RE", "%s", random_below(random, 2) ? "B+R" : "W+2.5");
    for (int i = 0; i < moves; i++) {
        if (random_below(random, i ? 25 : 2) == 0) {
            node = i ? record_add_node(record, node, (Move){0}) : node;
            record_add_point(record, node,
                             (const char *[]){"AB", "AW", "AE"}[random_below(random, 3)],
                             any_point(size, random));
            node_set_up(record, node, board, NULL);
        }
        Color color =
            random_below(random, 12) ? board->state.to_move : opponent(board->state.to_move);
        Point point =
            random_below(random, 8) ? random_move(board, color, random) : any_point(size, random);
        node = record_add_node(record, node, (Move){color, point});
        board_force(board, color, board_at(board, point) == EMPTY ? point : PASS);
    }
    sgf_write(record, out);
    board_free(board);
    record_free(record);
}

static void collection_begin(Collection *collection, uint64_t seed)
{
    static const BoardSize sizes[] = {{5, 5}, {6, 4}, {5, 5}, {7, 7}, {2, 3}, {25, 2}, {5, 5}};
    Random random = {seed};
    snprintf(collection->folder, PATH_SIZE, "%s/katachi-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    REQUIRE(mkdtemp(collection->folder));
    snprintf(collection->records, sizeof collection->records, "%s/games.sgf", collection->folder);
    snprintf(collection->database, sizeof collection->database, "%s/games.db", collection->folder);
    Buffer text = {0};
    for (size_t i = 0; i < GAME_COUNT; i++) /* one game is longer than a plane can count */
        write_random_game(sizes[i % COUNT_OF(sizes)], i ? random_below(&random, 50) : NEVER + 60,
                          &random, &text);
    REQUIRE(file_write(collection->records, buffer_bytes(&text), NULL));
    buffer_free(&text);
    IndexReport report;
    const char *paths[] = {collection->records};
    REQUIRE(
        games_index(&(IndexRequest){paths, 1, collection->database, .threads = 2}, &report, NULL));
    REQUIRE((collection->games = games_open(collection->database, NULL)));
    assert_int_equal(collection->games->game_count, GAME_COUNT);
    for (size_t i = 0; i < GAME_COUNT; i++)
        REQUIRE((collection->stored[i] = games_record(collection->games, i, NULL)));
}

static void collection_end(Collection *collection)
{
    char lock[3 * PATH_SIZE];
    snprintf(lock, sizeof lock, "%s-lock", collection->database);
    for (size_t i = 0; i < GAME_COUNT; i++)
        record_free(collection->stored[i]);
    games_close(collection->games);
    unlink(lock);
    unlink(collection->records);
    unlink(collection->database);
    assert_int_equal(rmdir(collection->folder), 0);
}

static Query random_query(Random *random)
{
    static const uint8_t kinds[] = {
        ACCEPT_EMPTY,
        ACCEPT_EMPTY,
        ACCEPT_EMPTY,
        ACCEPT_EMPTY,
        ACCEPT_OWN,
        ACCEPT_OWN,
        ACCEPT_OTHER,
        ACCEPT_OTHER,
        ACCEPT_EMPTY | ACCEPT_OWN,
        ACCEPT_EMPTY | ACCEPT_OTHER,
        ACCEPT_ON_BOARD,
        ACCEPT_ON_BOARD,
        ACCEPT_OWN | ACCEPT_OFF,
        ACCEPT_ANYTHING,
    };
    Cell cells[9];
    Picture picture = {1 + random_below(random, 3), 2 + random_below(random, 2), 0, cells};
    for (int i = 0; i < picture.width * picture.height; i++)
        cells[i] =
            (Cell){kinds[random_below(random, i ? COUNT_OF(kinds) : COUNT_OF(kinds) - 2)], 0};
    for (unsigned edge = EDGE_TOP; edge <= EDGE_BOTTOM; edge *= 2)
        picture.edges |= random_below(random, 7) ? 0 : edge;
    QueryMove moves[2];
    int move_count = random_below(random, 3) ? 0 : 1 + random_below(random, 2);
    for (int i = 0; i < move_count; i++) {
        moves[i] = (QueryMove){{random_below(random, picture.width), i}, random_below(random, 2)};
        cells[i * picture.width + moves[i].cell.x].accepts = ACCEPT_EMPTY;
    }
    Query query = query_new();
    query.color = random_below(random, 4) ? EMPTY : (Color)(BLACK + random_below(random, 2));
    REQUIRE(query_add_picture(&query, &picture, moves, move_count, NULL));
    return query;
}

/* The same for the same hits in any order. */
static uint64_t fingerprint(size_t game, const GameHit *hit)
{
    return scramble(
        scramble(game << 32 | (uint64_t)hit->move_number) ^
        ((uint64_t)hit->next_number << 32 | (uint64_t)hit->next.point << 2 | hit->next.color));
}

typedef struct {
    size_t games, hits, unanswered, after_tenuki;
    uint64_t fingerprint;
} Summary;

static Summary plain_summary(const Collection *collection, const Query *query)
{
    Summary summary = {0};
    for (size_t game = 0; game < GAME_COUNT; game++) {
        GameHits hits = {0};
        plain_game_hits(collection->stored[game], query, &hits);
        if (!query->color && !query->pictures[0].move_count && !query->pictures[0].table)
            assert_int_equal(hits.count > 0, plain_game_shows(collection->stored[game],
                                                              &query->pictures[0].picture));
        for (size_t i = 0; i < hits.count; i++) {
            summary.fingerprint += fingerprint(game, &hits.items[i]);
            summary.unanswered += !hits.items[i].next.color;
            summary.after_tenuki += hits.items[i].next_number > hits.items[i].move_number + 1;
        }
        summary.games += hits.count > 0;
        summary.hits += hits.count;
        VECTOR_FREE(&hits);
    }
    return summary;
}

static Summary fast_summary(const Collection *collection, const Query *query, int threads)
{
    GamesFound found;
    GameHits listed = {0};
    REQUIRE(games_search(collection->games, query, threads, &found, NULL));
    REQUIRE(games_list_hits(collection->games, query, found.games.items, found.games.count, &listed,
                            NULL));
    Summary summary = {found.games.count, found.hits.count, found.unanswered, 0, 0};
    size_t answered = 0;
    for (size_t i = 0; i < listed.count; i++)
        summary.fingerprint += fingerprint(listed.items[i].game, &listed.items[i]);
    for (size_t i = 0; i < found.continuations.count; i++) {
        answered += found.continuations.items[i].tally.count;
        summary.after_tenuki += found.continuations.items[i].after_tenuki;
    }
    assert_int_equal(answered + found.unanswered, found.hits.count);
    VECTOR_FREE(&listed);
    games_found_free(&found);
    return summary;
}

/* Of everything that is counted by continuation. */
static uint64_t tally_fingerprint(const Collection *collection, Query query, QueryMethod method)
{
    GamesFound found;
    query.method = method;
    REQUIRE(games_search(collection->games, &query, 1, &found, NULL));
    uint64_t hash = scramble(found.hits.wins << 20 | found.hits.losses);
    for (size_t i = 0; i < found.continuations.count; i++) {
        const Continuation *next = &found.continuations.items[i];
        size_t figures[] = {
            (size_t)next->move.cell.x, (size_t)next->move.cell.y, next->move.own,
            next->tally.count,         next->tally.wins,          next->tally.losses,
            next->tally.years.count,   next->after_tenuki};
        hash = hash_bytes(figures, sizeof figures, hash);
    }
    games_found_free(&found);
    return hash;
}

TEST(search_agrees_with_a_plain_replay)
{
    Collection collection;
    collection_begin(&collection, 5);
    Random random = {11};
    int fruitful = 0;
    for (int i = 0; i < QUERY_COUNT; i++) {
        Query query = random_query(&random);
        Summary plain = plain_summary(&collection, &query);
        for (query.method = METHOD_FASTEST; query.method <= METHOD_SCAN; query.method++) {
            Summary fast = fast_summary(&collection, &query, 1 + i % 3);
            assert_memory_equal(&fast, &plain, sizeof plain);
        }
        query.first_move = i % 2 ? 0 : 10;
        query.last_move = i % 3 ? INT32_MAX - 1 : 40;
        query.next = i % 5 < 3 ? NEXT_EITHER : i % 5 == 3 ? NEXT_X : NEXT_O;
        assert_int_equal(tally_fingerprint(&collection, query, METHOD_SCAN),
                         tally_fingerprint(&collection, query, METHOD_PREFILTER));
        fruitful += plain.hits > 0;
        query_free(&query);
    }
    assert_true(fruitful > QUERY_COUNT / 2);
    collection_end(&collection);
}

TEST(a_search_with_a_condition_agrees_with_asking_at_every_move)
{
    static const char TEXT[] =
        "pattern a { diagram {\n Oa *\n X ?\n } where libs(a) == 2 }\n"
        "pattern b { diagram {\n Oa *\n x ?\n } where size(a) > 1 and legal(*) }\n"
        "pattern c { diagram {\n Oa *\n ? .\n } where after(*) atari(a) }\n"
        "pattern d { diagram {\n Oa *\n o ?\n } where last-move(near(a, 2)) }\n";
    Compilation compilation;
    REQUIRE(compile(&(CompileOptions){.texts = &(SourceText){"query.pat", TEXT}, .text_count = 1},
                    &compilation));
    Library *library =
        library_from_images(compilation.images.items, compilation.images.count, NULL, NULL);
    const PatternTable *table = library ? library_first_table(library, LIBRARY_SEGMENT) : NULL;
    REQUIRE(table);
    Collection collection;
    collection_begin(&collection, 5);
    for (size_t i = 0; i < 2 * table->pattern_count; i++) {
        Query query = query_new();
        REQUIRE(query_add_pattern(&query, table, &table->patterns[i / 2], i % 2, NULL));
        Summary plain = plain_summary(&collection, &query);
        Summary fast = fast_summary(&collection, &query, 1);
        assert_memory_equal(&fast, &plain, sizeof plain);
        assert_true(plain.hits > 0);
        query_free(&query);
    }
    collection_end(&collection);
    library_close(library);
    compilation_free(&compilation);
}

TEST(stored_events_give_the_positions_of_the_record)
{
    Collection collection;
    collection_begin(&collection, 6);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        StoredGame game = games_game(collection.games, i);
        Board *board = board_new(game.size);
        Replay replay;
        size_t done = 0;
        REQUIRE(board && replay_begin(&replay, collection.stored[i], NULL, NULL));
        do {
            REQUIRE(events_play(game.events, &done, replay.board->state.move_number, board));
            assert_memory_equal(board->colors, replay.board->colors, sizeof board->colors);
        } while (replay.next && replay_step(&replay, NULL));
        assert_int_equal(game.details.moves, replay.board->state.move_number);
        replay_end(&replay);
        board_free(board);
    }
    collection_end(&collection);
}

static void read_everything(const char *path, const Query *query)
{
    Games *games = games_open(path, NULL);
    if (!games)
        return;
    GamesFound found;
    Book book;
    assert_true(games_search(games, query, 1, &found, NULL));
    assert_true(book_grow(&book, games,
                          &(BookOptions){false, 8, 1, {.player = "", .board_size = 5}}, NULL));
    for (size_t i = 0; i < games->game_count; i++)
        record_free(games_record(games, i, NULL));
    book_free(&book);
    games_found_free(&found);
    games_close(games);
}

TEST(any_flipped_bit_is_found_and_crashes_nothing)
{
    enum { FLIPS = 400 };
    Collection collection;
    collection_begin(&collection, 7);
    Random random = {12};
    Query query = query_new();
    const Cell cells[] = {{ACCEPT_OWN, 0}, {ACCEPT_EMPTY, 0}};
    REQUIRE(query_add_picture(&query, &(Picture){2, 1, 0, cells}, NULL, 0, NULL));
    const Games *games = collection.games;
    VECTOR(off_t) places = {0};
    Buffer whole = {0};
    REQUIRE(file_read(collection.database, SIZE_MAX, &whole, NULL));
    for (int i = 0; i < FLIPS; i++) {
        const GameBlock *block = &games->blocks[random_below(&random, (int)games->block_count)];
        const char *start =
            memmem(whole.data, whole.size, block->content, block->info->extent.size);
        Extent aim = i % 2 ? (Extent){0, whole.size} : block->info->sections[i / 2 % SECTION_COUNT];
        aim.offset += i % 2 ? 0 : (uint64_t)(start - whole.data);
        REQUIRE(VECTOR_PUSH(&places, (off_t)aim.offset + random_below(&random, (int)aim.size)));
    }
    buffer_free(&whole);
    games_close(collection.games);
    collection.games = NULL;
    int file = open(collection.database, O_RDWR);
    Verified verified;
    Error error;
    for (size_t i = 0; i < places.count; i++) {
        uint8_t byte = 0;
        REQUIRE(pread(file, &byte, 1, places.items[i]) == 1);
        uint8_t flipped = (uint8_t)(byte ^ 1 << random_below(&random, 8));
        REQUIRE(pwrite(file, &flipped, 1, places.items[i]) == 1);
        assert_false(verify_database(collection.database, &verified, NULL, &error));
        query.method = i / 2 % 2 ? METHOD_PREFILTER : METHOD_SCAN;
        read_everything(collection.database, &query);
        REQUIRE(pwrite(file, &byte, 1, places.items[i]) == 1);
    }
    assert_true(verify_database(collection.database, &verified, NULL, &error));
    for (off_t size = lseek(file, 0, SEEK_END) - 1; size > 0; size = size * 3 / 4) {
        REQUIRE(ftruncate(file, size) == 0);
        assert_null(games_open(collection.database, &error));
        assert_non_null(strstr(error.message, "cut"));
    }
    close(file);
    VECTOR_FREE(&places);
    query_free(&query);
    collection_end(&collection);
}

RUN_TESTS(cmocka_unit_test(a_search_with_a_condition_agrees_with_asking_at_every_move),
          cmocka_unit_test(search_agrees_with_a_plain_replay),
          cmocka_unit_test(stored_events_give_the_positions_of_the_record),
          cmocka_unit_test(any_flipped_bit_is_found_and_crashes_nothing))
