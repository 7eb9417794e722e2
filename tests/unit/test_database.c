#include <fcntl.h>
#include <lmdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "compiler/emit/database_writer.h"
#include "runtime/base/file.h"
#include "runtime/db/library.h"
#include "runtime/db/verify.h"
#include "tests/support/compiled.h"
#include "tests/support/fixtures.h"
#include "tests/support/test.h"

typedef struct {
    char path[32];
    uint8_t noise[20000];
    SegmentImage images[3];
    Buffer file;
} SampleFile;

static void write_sample(SampleFile *sample)
{
    *sample = (SampleFile){.path = "/tmp/katachi-XXXXXX"};
    close(mkstemp(sample->path));
    for (size_t i = 0; i < sizeof sample->noise; i++)
        sample->noise[i] = (uint8_t)scramble(i);
    sample->images[0] = (SegmentImage){SEGMENT_PATTERNS, "library", 7, {sample->noise + 9, 100}};
    sample->images[1] = (SegmentImage){SEGMENT_AUTOMATON, "library", 8, {sample->noise, 20000}};
    sample->images[2] = (SegmentImage){SEGMENT_JOSEKI, "joseki", 9, {sample->noise, 0}};
    REQUIRE(database_write(sample->path, sample->images, 3, NULL, NULL));
    REQUIRE(file_read(sample->path, 1 << 20, &sample->file, NULL));
}

static void remove_sample(SampleFile *sample)
{
    unlink(sample->path);
    buffer_free(&sample->file);
}

/* False if it is refused. Whatever is not refused must be right. */
static bool reads_whole(const SampleFile *sample, Error *error)
{
    Database *database = database_open(sample->path, STORE_MAPPED, error);
    bool ok = database != NULL;
    for (size_t i = 0; ok && i < COUNT_OF(sample->images); i++) {
        const SegmentImage *image = &sample->images[i];
        const SegmentInfo *segment = database_find(database, image->kind, image->name);
        Bytes content;
        REQUIRE(segment && segment->digest == image->digest);
        if ((ok = database_read(database, segment, &content, error))) {
            REQUIRE(content.size == image->content.size);
            REQUIRE(memcmp(content.data, image->content.data, content.size) == 0);
            REQUIRE((uintptr_t)content.data % SEGMENT_ALIGNMENT == 0);
        }
    }
    database_close(database);
    return ok;
}

static void assert_refused_as(const SampleFile *sample, const char *cause)
{
    Error error = {{0}};
    assert_false(reads_whole(sample, &error));
    if (!strstr(error.message, cause) || !strstr(error.message, sample->path))
        fail_msg("'%s' does not say '%s'", error.message, cause);
}

TEST(a_large_mined_segment_is_packed_and_reads_whole)
{
    enum { SIZE = 3 << 20 };
    SampleFile sample;
    write_sample(&sample);
    uint8_t *content = calloc(SIZE, 1);
    REQUIRE(content);
    memcpy(content + SIZE / 2, sample.noise, sizeof sample.noise);
    sample.images[2] = (SegmentImage){SEGMENT_AUTOMATON, "mined", 9, {content, SIZE}};
    size_t file_size = 0;
    REQUIRE(database_write(sample.path, sample.images, 3, &file_size, NULL));
    assert_true(file_size < SIZE / 10);
    assert_true(reads_whole(&sample, NULL));
    free(content);
    remove_sample(&sample);
}

TEST(the_same_segments_give_the_same_bytes)
{
    SampleFile first;
    SampleFile second;
    write_sample(&first);
    write_sample(&second);
    assert_true(reads_whole(&first, NULL));
    assert_int_equal(first.file.size, second.file.size);
    assert_memory_equal(first.file.data, second.file.data, first.file.size);
    remove_sample(&first);
    remove_sample(&second);
}

TEST(every_flipped_bit_and_every_cut_is_refused)
{
    SampleFile sample;
    write_sample(&sample);
    Random random = {1};
    int descriptor = open(sample.path, O_WRONLY);
    for (int round = 0; round < 9000; round++) {
        /* Half go to the ends, where LMDB's first page and the trailer are. */
        int at = random_below(&random, round % 4 < 2 ? (int)sample.file.size : 200);
        at = round % 4 == 3 ? (int)sample.file.size - 1 - at : at;
        char flipped = (char)(sample.file.data[at] ^ 1 << random_below(&random, 8));
        REQUIRE(pwrite(descriptor, &flipped, 1, at) == 1);
        assert_false(reads_whole(&sample, NULL));
        REQUIRE(pwrite(descriptor, &sample.file.data[at], 1, at) == 1);
    }
    assert_true(reads_whole(&sample, NULL));
    for (size_t left = 1000; left; left--) {
        REQUIRE(ftruncate(descriptor, (off_t)(sample.file.size * left / 1001)) == 0);
        assert_refused_as(&sample, "cut short");
    }
    close(descriptor);
    remove_sample(&sample);
}

TEST(ten_thousand_damaged_files_of_every_version_are_refused)
{
    Random random = {2};
    for (size_t i = 0; i < FIXTURE_COUNT; i++) {
        Buffer file = fixture_read(i);
        int descriptor = memfd_create("fixture", 0);
        DescriptorPath path = descriptor_path(descriptor);
        Verified verified;
        Error error;
        REQUIRE(file.size && descriptor_write(descriptor, buffer_bytes(&file)));
        bool sound = verify_database(path.text, &verified, NULL, &error);
        if (!sound && strstr(error.message, "another word size"))
            skip();
        assert_true(sound);
        for (int round = 0; round < 2000; round++) {
            int at = random_below(&random, round % 2 ? (int)file.size : 1200);
            at = round % 4 == 2 ? (int)file.size - 1 - at / 10 : at;
            char flipped = (char)(file.data[at] ^ 1 << random_below(&random, 8));
            REQUIRE(pwrite(descriptor, &flipped, 1, at) == 1);
            assert_false(verify_database(path.text, &verified, NULL, &error));
            REQUIRE(pwrite(descriptor, &file.data[at], 1, at) == 1);
        }
        for (size_t left = 500; left; left--) {
            REQUIRE(ftruncate(descriptor, (off_t)(file.size * left / 501)) == 0);
            assert_false(verify_database(path.text, &verified, NULL, &error));
        }
        close(descriptor);
        buffer_free(&file);
    }
}

TEST(a_refusal_names_the_cause)
{
    SampleFile sample;
    write_sample(&sample);
    *(char *)memmem(sample.file.data, sample.file.size, sample.noise, sizeof sample.noise) ^= 1;
    REQUIRE(file_write(sample.path, buffer_bytes(&sample.file), NULL));
    assert_refused_as(&sample, "checksum of its 'library' segment");
    Trailer *trailer = (Trailer *)(sample.file.data + sample.file.size) - 1;
    trailer->head.version++;
    REQUIRE(file_write(sample.path, buffer_bytes(&sample.file), NULL));
    assert_refused_as(&sample, "newer");
    *trailer = (Trailer){0};
    REQUIRE(file_write(sample.path, buffer_bytes(&sample.file), NULL));
    assert_refused_as(&sample, "damaged at its end");
    REQUIRE(file_write(sample.path, (Bytes){sample.noise, sizeof sample.noise}, NULL));
    assert_refused_as(&sample, "not a Katachi pattern database");
    remove_sample(&sample);
    assert_refused_as(&sample, "No such file");
}

TEST(a_reader_keeps_its_file_while_it_is_replaced)
{
    SampleFile sample;
    write_sample(&sample);
    Database *database = database_open(sample.path, STORE_MAPPED, NULL);
    REQUIRE(database);
    assert_false(database_was_replaced(database));
    REQUIRE(database_write(sample.path, sample.images, 1, NULL, NULL));
    assert_true(database_was_replaced(database));
    Bytes content;
    REQUIRE(database_read(database, database_find(database, SEGMENT_AUTOMATON, "library"), &content,
                          NULL));
    assert_memory_equal(content.data, sample.noise, sizeof sample.noise);
    database_close(database);
    remove_sample(&sample);
}

TEST(a_snapshot_outlives_whatever_is_done_to_its_file)
{
    SampleFile sample;
    write_sample(&sample);
    Database *first = database_open(sample.path, STORE_SNAPSHOT, NULL);
    Database *database = database_share(first);
    REQUIRE(database && truncate(sample.path, 0) == 0);
    database_close(first);
    assert_true(database_was_replaced(database));
    Bytes content;
    REQUIRE(database_read(database, database_find(database, SEGMENT_AUTOMATON, "library"), &content,
                          NULL));
    assert_memory_equal(content.data, sample.noise, sizeof sample.noise);
    database_close(database);
    remove_sample(&sample);
}

/* Were either lost, all would still be right, but opening would read the whole file. */
TEST(a_large_segment_is_used_in_place_and_is_left_out_of_the_trailer)
{
    SampleFile sample;
    write_sample(&sample);
    Store store;
    MDB_val value;
    const uint8_t *content = NULL;
    REQUIRE(store_open(&store, &PATTERN_STORE, sample.path, STORE_MAPPED, NULL));
    REQUIRE(store_get(&store, "2/library", (Extent){0, sizeof sample.noise}, &content, "", NULL));
    REQUIRE(mdb_get(store.transaction, store.table, &(MDB_val){9, "2/library"}, &value) == 0);
    assert_ptr_equal(content + sizeof sample.noise, (uint8_t *)value.mv_data + value.mv_size);
    assert_int_equal(((const Trailer *)(sample.file.data + sample.file.size) - 1)->extent_count, 1);
    store_close(&store);
    remove_sample(&sample);
}

/* Whether the patterns open once `field`, which lies in one of the images, has been set. */
static bool opens_with(const Compilation *compilation, const uint8_t *field, uint8_t value)
{
    uint8_t old = *field;
    *(uint8_t *)field = value;
    Library *library =
        library_from_images(compilation->images.items, compilation->images.count, NULL, NULL);
    *(uint8_t *)field = old;
    PatternSets sets;
    Error error;
    bool opens = library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, &error);
    REQUIRE(opens || strstr(error.message, "malformed"));
    library_close(library);
    return opens;
}

TEST(patterns_diagrams_and_the_automaton_must_agree)
{
    Compilation compilation;
    PatternTable table;
    REQUIRE(compile_text("pattern a { diagram { X * } diagram { X . * } }\n"
                         "pattern b { diagram { O * } }\n"
                         "pattern c { diagram { O O * } disabled }\n",
                         DUMP_NOTHING, &compilation) &&
            pattern_table_open(&table, compiled_tables(&compilation)));
    assert_true(opens_with(&compilation, &table.patterns[0].value, 7));
    assert_false(opens_with(&compilation, &table.patterns[0].flags, PATTERN_HAS_MOVE));
    assert_false(opens_with(&compilation, &table.patterns[1].flags, PATTERN_HAS_MOVE));
    assert_false(opens_with(&compilation, (const uint8_t *)&table.diagrams[1].pattern, 2));
    assert_false(opens_with(&compilation, (const uint8_t *)&table.patterns[0].diagram_count, 1));
    assert_false(opens_with(&compilation, (const uint8_t *)&table.patterns[2].first_diagram, 0));
    assert_false(opens_with(&compilation, &table.cells[1].accepts, ACCEPT_ANYTHING + 1));
    assert_false(opens_with(&compilation, &table.diagrams[0].edges, 2 * EDGE_BOTTOM));
    assert_false(opens_with(&compilation, &table.diagrams[0].liberty_test.x, 2));
    compilation_free(&compilation);
}

RUN_TESTS(cmocka_unit_test(patterns_diagrams_and_the_automaton_must_agree),
          cmocka_unit_test(a_large_mined_segment_is_packed_and_reads_whole),
          cmocka_unit_test(the_same_segments_give_the_same_bytes),
          cmocka_unit_test(every_flipped_bit_and_every_cut_is_refused),
          cmocka_unit_test(a_snapshot_outlives_whatever_is_done_to_its_file),
          cmocka_unit_test(a_large_segment_is_used_in_place_and_is_left_out_of_the_trailer),
          cmocka_unit_test(ten_thousand_damaged_files_of_every_version_are_refused),
          cmocka_unit_test(a_refusal_names_the_cause),
          cmocka_unit_test(a_reader_keeps_its_file_while_it_is_replaced))
