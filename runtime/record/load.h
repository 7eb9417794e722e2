/* Reading records in any format and encoding. The content decides, not the name. */
#ifndef RUNTIME_RECORD_LOAD_H
#define RUNTIME_RECORD_LOAD_H

#include "runtime/record/formats/sgf.h"

enum { LARGEST_RECORD_FILE = 256 << 20 };

/* The first game of a file ("-" is standard input), or of text in memory that messages call `name`.
 */
Record *record_load(const char *path, const Warnings *warnings, Error *error);
Record *record_parse(Bytes content, const char *name, const Warnings *warnings, Error *error);

/* The games of a file, one after another. */
typedef struct {
    Buffer text;
    const char *name;
    const Warnings *warnings;
    RecordFormat format;
    SgfCursor cursor;
    int games_read;
    bool has_more; /* true at first, since a file without a game is an error */
} RecordReader;

/* `name` or `path` must outlive the reader. `encoding` is the one that the user named, or NULL.
 * Call record_reader_close whatever these give. */
bool record_reader_open(RecordReader *reader, const char *path, const char *encoding,
                        const Warnings *warnings, Error *error);
bool record_reader_begin(RecordReader *reader, Bytes content, const char *name,
                         const char *encoding, const Warnings *warnings, Error *error);
/* Call while `has_more`. NULL for a bad game, which does not spoil those after it. */
Record *record_reader_next(RecordReader *reader, Error *error);
void record_reader_close(RecordReader *reader);

/* Whether the text is in the pattern language, whose diagrams could pass for a position. */
bool is_pattern_text(const char *text);

#endif
