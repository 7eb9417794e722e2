#include "runtime/record/load.h"

#include <stdio.h>
#include <string.h>

#include "runtime/base/encoding.h"
#include "runtime/base/file.h"
#include "runtime/record/archives.h"
#include "runtime/record/formats/declared_encoding.h"
#include "runtime/record/formats/diagram.h"
#include "runtime/record/formats/servers.h"
#include "runtime/record/lines.h"

static bool decode(RecordReader *reader, const char *encoding, Error *error)
{
    if (looks_like_archive(buffer_bytes(&reader->text)))
        return FAIL(error, "%s: it is compressed or an archive, not one record; unpack it first",
                    reader->name);
    /* A large binary file is sure to hold something that looks like the start of a game. */
    if (is_binary(buffer_bytes(&reader->text)) && reader->text.data[0] != '(')
        return FAIL(error, "%s: it is not a text file, so not a game record or a diagram",
                    reader->name);
    if (!records_to_utf8(&reader->text, encoding, reader->name, reader->warnings))
        return FAIL_MEMORY(error);
    const char *text = buffer_text(&reader->text);
    reader->format = record_format(text, reader->text.size);
    reader->cursor = (SgfCursor){text, text, text + reader->text.size, NULL, 0};
    sgf_find_game(&reader->cursor);
    reader->has_more = true;
    return true;
}

bool record_reader_open(RecordReader *reader, const char *path, const char *encoding,
                        const Warnings *warnings, Error *error)
{
    *reader = (RecordReader){.name = file_display_name(path), .warnings = warnings};
    return file_read(path, LARGEST_RECORD_FILE, &reader->text, error) &&
           decode(reader, encoding, error);
}

bool record_reader_begin(RecordReader *reader, Bytes content, const char *name,
                         const char *encoding, const Warnings *warnings, Error *error)
{
    *reader = (RecordReader){.name = name, .warnings = warnings};
    if (content.size > LARGEST_RECORD_FILE)
        return FAIL(error, "%s: it is larger than the limit of %d MB", name,
                    LARGEST_RECORD_FILE >> 20);
    buffer_add(&reader->text, content.data, content.size);
    return decode(reader, encoding, error);
}

static Record *next_sgf(RecordReader *reader, Error *error)
{
    Buffer name = {0};
    buffer_add_text(&name, reader->name);
    if (reader->games_read > 1)
        buffer_printf(&name, " (game %d)", reader->games_read);
    Record *record = sgf_read_game(&reader->cursor, buffer_text(&name), reader->warnings, error);
    buffer_free(&name);
    reader->has_more = sgf_find_game(&reader->cursor);
    return record;
}

bool is_pattern_text(const char *text)
{
    static const char *const openings[] = {"pattern ", "pattern\t", "joseki ", "diagram"};
    for (TextLines lines = {.rest = text}; text_lines_next(&lines);) {
        if (after_prefix(lines.text, "include \""))
            return true;
        for (size_t i = 0; i < COUNT_OF(openings); i++)
            if (after_prefix(lines.text, openings[i]) &&
                (strchr(lines.text, '{') || lines.rest[strspn(lines.rest, " \t\r\n")] == '{'))
                return true;
    }
    return false;
}

Record *record_reader_next(RecordReader *reader, Error *error)
{
    reader->games_read++;
    reader->has_more = false;
    if (reader->format == FORMAT_SGF)
        return next_sgf(reader, error);
    const char *text = buffer_text(&reader->text);
    if (reader->format != FORMAT_DIAGRAM)
        return server_record_parse(reader->format, text, reader->name, error);
    if (memchr(text, '\0', reader->text.size)) {
        error_format(error, "%s: it is not a game record or a diagram", reader->name);
        return NULL;
    }
    if (is_pattern_text(text)) {
        error_format(error,
                     "%s: it is a pattern file, not a position; 'katachi compile' makes a "
                     "database of it, for --db",
                     reader->name);
        return NULL;
    }
    DrawnDiagram diagram;
    return diagram_parse(&diagram, text, reader->name, error)
               ? diagram_record(&diagram, reader->name, error)
               : NULL;
}

void record_reader_close(RecordReader *reader)
{
    buffer_free(&reader->text);
    reader->has_more = false;
}

static Record *first_game(RecordReader *reader, bool opened, Error *error)
{
    Record *record = opened ? record_reader_next(reader, error) : NULL;
    record_reader_close(reader);
    return record;
}

Record *record_load(const char *path, const Warnings *warnings, Error *error)
{
    RecordReader reader;
    return first_game(&reader, record_reader_open(&reader, path, NULL, warnings, error), error);
}

Record *record_parse(Bytes content, const char *name, const Warnings *warnings, Error *error)
{
    RecordReader reader;
    return first_game(&reader, record_reader_begin(&reader, content, name, NULL, warnings, error),
                      error);
}
