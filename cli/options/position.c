#include "cli/options/position.h"

#include <inttypes.h>

#include "cli/output.h"
#include "runtime/record/problem_book.h"

/* Each problem of a book counts as a game. */
static Record *nth_game(RecordReader *reader, int64_t wanted, Error *error)
{
    const Warnings *warnings = reader->warnings;
    int64_t passed = 0;
    Record *record = NULL;
    while (reader->has_more && passed < wanted) {
        record_free(record);
        reader->warnings = passed + 1 == wanted ? warnings : NULL;
        record = record_reader_next(reader, error);
        int64_t problems = record ? (int64_t)book_problem_count(record) : 0;
        if (passed + problems >= wanted)
            book_turn_to(record, (size_t)(wanted - passed - 1), true);
        passed += MAX(problems, 1);
    }
    reader->warnings = warnings;
    if (passed >= wanted)
        return record;
    record_free(record);
    error_format(error, "%s: there is no game %" PRId64 ": it has %" PRId64, reader->name, wanted,
                 passed);
    return NULL;
}

Record *record_from_reader(const Arguments *arguments, RecordReader *reader, Error *error)
{
    if (option_given(arguments, "game"))
        return nth_game(reader, option_integer(arguments, "game", 1), error);
    Record *record = record_reader_next(reader, error);
    size_t problems = record ? book_problem_count(record) : 0;
    if (problems) {
        book_turn_to(record, 0, false);
        warnings_add(&STDERR_WARNINGS,
                     "%s: it holds %zu problems, and the first was read; --game chooses another",
                     reader->name, problems);
    } else if (record && reader->has_more) {
        warnings_add(&STDERR_WARNINGS, "%s: it holds several games, and the first was read",
                     reader->name);
    }
    return record;
}

Record *record_from_operand(const Arguments *arguments, const char *path, Error *error)
{
    RecordReader reader;
    Record *record = NULL;
    if (record_reader_open(&reader, path, option_text(arguments, "encoding", NULL),
                           &STDERR_WARNINGS, error))
        record = record_from_reader(arguments, &reader, error);
    record_reader_close(&reader);
    return record;
}

bool position_from_operand(Position *position, const Arguments *arguments, const char *path,
                           Error *error)
{
    return position_from_record(position, record_from_operand(arguments, path, error),
                                option_integer(arguments, "move", LAST_MOVE), &STDERR_WARNINGS,
                                error);
}

bool point_option(const Arguments *arguments, const char *name, const Position *position,
                  Point *point, Error *error)
{
    const char *text = option_text(arguments, name, NULL);
    BoardSize size = position->board->size;
    *point = text ? vertex_parse(size, text) : NO_POINT;
    return !text || (*point != NO_POINT && *point != PASS) ||
           FAIL(error, "%s: --%s %s is not a point of its %dx%d board", position->record->name,
                name, text, size.width, size.height);
}
