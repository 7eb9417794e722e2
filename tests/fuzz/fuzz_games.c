/* A game database with right checksums and wrong contents is refused, or is safe to use. */

#include <string.h>

#include "tests/fuzz/forgery.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Use USES[] = {
    {&verify_command, "games.db"},
    {&search_command, "games.db shape.txt --threads 1"},
    {&search_command, "games.db shape.txt --threads 1 --json --since 1900 --player a"},
    {&search_command, "games.db shape.txt --threads 1 -o -"},
    {&search_command, "games.db game.sgf --move 3 --region M13:T19 --threads 1"},
    {&search_command, "games.db --name hane --db sample.kdb --threads 1"},
    {&book_command, "games.db --min-games 1"},
    {&book_command, "games.db --min-games 1 --whole-board --format sgf"},
    {&stats_command, "sample.kdb games.db --threads 1"},
    {&index_command, "game.sgf shape.txt -o games.db --threads 1"},
};

static SegmentKey describe(void *row, uint64_t **size, uint64_t **checksum)
{
    BlockInfo *block = row;
    *size = &block->extent.size;
    *checksum = &block->checksum;
    SegmentKey key;
    snprintf(key.text, sizeof key.text, "%s", block_key(block->key).text);
    return key;
}

static size_t split(const void *row, Extent parts[SECTION_COUNT])
{
    memcpy(parts, ((const BlockInfo *)row)->sections, SECTION_COUNT * sizeof *parts);
    return SECTION_COUNT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    forgery_try(&(Forgery){"games.db", &GAME_STORE, sizeof(BlockInfo), describe, split, USES,
                           COUNT_OF(USES)},
                (Bytes){data, size});
    return 0;
}
