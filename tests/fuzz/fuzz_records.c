/* SGF, GIB, NGF, UGF and diagrams, in any encoding: what reads must replay, and must read the
 * same again once it has been saved. */

#include <string.h>

#include "runtime/base/utf8.h"
#include "runtime/record/position.h"
#include "runtime/record/problem_book.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_game(Record *record)
{
    Buffer saved = {0};
    Position before;
    Position after;
    size_t problems = book_problem_count(record);
    if (problems)
        book_turn_to(record, problems - 1, problems % 2);
    sgf_write(record, &saved);
    if (!position_from_record(&before, record, LAST_MOVE, NULL, NULL) ||
        !position_parse(&after, buffer_text(&saved), "saved", LAST_MOVE, NULL, NULL) ||
        memcmp(before.board->colors, after.board->colors, sizeof after.board->colors) != 0 ||
        before.board->state.move_number != after.board->state.move_number)
        abort();
    position_free(&before);
    position_free(&after);
    buffer_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    RecordReader reader;
    Error error;
    if (record_reader_begin(&reader, (Bytes){data, size}, "fuzz", NULL, NULL, &error) &&
        utf8_valid_length(reader.text.data, reader.text.size) != reader.text.size)
        abort();
    while (reader.has_more) {
        Record *record = record_reader_next(&reader, &error);
        if (record)
            check_game(record);
    }
    record_reader_close(&reader);
    return 0;
}
