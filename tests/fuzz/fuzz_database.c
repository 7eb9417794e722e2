/* A pattern database with right checksums and wrong contents is refused, or is safe to use. */

#include "tests/fuzz/forgery.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const Use USES[] = {
    {&list_command, "--db sample.kdb --json"},
    {&list_command, "--db sample.kdb --segment mined"},
    {&match_command, "game.sgf --db sample.kdb --mined"},
    {&match_command, "game.sgf --db sample.kdb --mined --json"},
    {&match_command, "game.sgf --db sample.kdb --all-moves --changes"},
    {&why_command, "hane game.sgf --db sample.kdb"},
    {&test_command, "sample.kdb --name hane"},
    {&draw_command, "--db sample.kdb"},
    {&joseki_command, "game.sgf --move 3 --db sample.kdb --all"},
    {&joseki_command, "game.sgf --db sample.kdb --review"},
    {&joseki_command, "game.sgf --move 1 --db sample.kdb -o -"},
    {&predict_command, "game.sgf --move 4 --db sample.kdb"},
    {&search_command, "games.db --name hane --played --db sample.kdb --threads 1"},
    {&stats_command, "sample.kdb game.sgf --mined --threads 1"},
    {&solve_command, "group.txt --kill A2 --nodes 30 --memory 1 --db sample.kdb"},
    {&solve_command, "game.sgf --capture C7 --nodes 30 --memory 1 --db sample.kdb"},
};

static SegmentKey describe(void *row, uint64_t **size, uint64_t **checksum)
{
    SegmentInfo *segment = row;
    *size = &segment->size;
    *checksum = &segment->checksum;
    segment->name[SEGMENT_NAME_SIZE - 1] = '\0';
    return segment_key(segment);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    forgery_try(&(Forgery){"sample.kdb", &PATTERN_STORE, sizeof(SegmentInfo), describe, NULL, USES,
                           COUNT_OF(USES)},
                (Bytes){data, size});
    return 0;
}
