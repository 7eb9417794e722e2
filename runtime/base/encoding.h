/* Text files, however they were saved, as UTF-8. iconv converts, and uchardet guesses.
 * Bytes that mean nothing become U+FFFD. Each warning begins with `name`. */
#ifndef RUNTIME_BASE_ENCODING_H
#define RUNTIME_BASE_ENCODING_H

#include <iconv.h>

#include "runtime/base/buffer.h"

/* A name that iconv knows, or "" for none. */
typedef struct {
    char name[40];
} Encoding;

/* What iconv calls it, or none. Files claim less than they use, so GB2312 gives GB18030. */
Encoding encoding_named(const char *name);

/* Makes `text` well-formed UTF-8 with no byte-order mark. `given` is the encoding that the user
 * named, or NULL. Line ends are left alone. False when memory runs out. */
bool encoding_to_utf8(Buffer *text, const char *given, const char *name, const Warnings *warnings);

/* The steps of that, for a format that declares its encoding. */

/* By a byte-order mark, which it removes, by `given`, or as UTF-16; otherwise none. */
Encoding encoding_of_file(Buffer *text, const char *given);
/* By what the text declares (or ""), or as UTF-8; none if there is nothing to go by. */
Encoding encoding_of_text(Bytes text, const char *declared, const char *name,
                          const Warnings *warnings);
/* Always gives one, and a warning that names it. */
Encoding encoding_guess(Bytes text, const char *name, const Warnings *warnings);
bool encoding_convert(Buffer *text, Encoding from, const char *name, const Warnings *warnings);

/* A conversion in pieces. */
typedef struct {
    Encoding from;
    iconv_t converter;
    size_t broken; /* bytes so far that meant nothing */
} Decoder;

Decoder decoder_open(Encoding from);
/* Gives how many bytes it took: all, but for the start of a character if `more` is to come. */
size_t decoder_add(Decoder *decoder, Bytes piece, bool more, Buffer *out);
/* Warns if bytes meant nothing. */
void decoder_close(Decoder *decoder, const char *name, const Warnings *warnings);

/* Pictures, programs and databases, by three zeros in a row: of text, only UTF-32 has those. */
bool is_binary(Bytes start);

#endif
