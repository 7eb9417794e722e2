#include "cli/options/position.h"

#include <inttypes.h>

#include "cli/output.h"

static Record *nth_game(RecordReader *reader, int64_t wanted, Error *error)
{
    const Warnings *warnings = reader->warnings;
    reader->warnings = NULL;
    while (reader->has_more && reader->games_read + 1 < wanted)
        record_free(record_reader_next(reader, NULL));
    reader->warnings = warnings;
    if (reader->has_more)
        return record_reader_next(reader, error);
    error_format(error, "%s: there is no game %" PRId64 ": it has %d", reader->name, wanted,
                 reader->games_read);
    return NULL;
}

Record *record_from_reader(const Arguments *arguments, RecordReader *reader, Error *error)
{
    Record *record = nth_game(reader, option_integer(arguments, "game", 1), error);
    if (record && reader->has_more && !option_given(arguments, "game"))
        warnings_add(&STDERR_WARNINGS, "%s: it holds several games, and the first was read",
                     reader->name);
    return record;
}

Record *record_from_operand(const Arguments *arguments, const char *path, Error *error)
{
    RecordReader reader;
    Record *record = NULL;
    if (record_reader_open(&reader, path, &STDERR_WARNINGS, error))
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
