/* UTF-8 in buffers, by libunistring, and users' text made safe to print. */
#ifndef RUNTIME_BASE_UTF8_H
#define RUNTIME_BASE_UTF8_H

#include "runtime/base/buffer.h"

enum { UTF8_REPLACEMENT = 0xfffd };

/* Reads one character and gives its length in bytes, or 0 where the bytes are not UTF-8. */
size_t utf8_decode(const char *text, size_t size, uint32_t *character);
void utf8_add(Buffer *out, uint32_t character);
/* How many bytes at the start are well-formed: `size` if all are. */
size_t utf8_valid_length(const char *text, size_t size);
/* Adds the text with U+FFFD for each broken byte, and gives how many those were. */
size_t utf8_add_mended(Buffer *out, const char *text, size_t size);

typedef struct {
    size_t characters, beyond_ascii, beyond_two_bytes;
    size_t broken; /* bytes */
} Utf8Census;

Utf8Census utf8_census(const char *text, size_t size);

/* C0 and C1 controls, and the marks that reverse the direction of text. */
bool steers_terminal(uint32_t character);
/* Adds the text as one line that cannot steer a terminal: line breaks and tabs become blanks,
 * and other control characters and broken bytes become U+FFFD. */
void utf8_add_printable(Buffer *out, const char *text);
/* The same for a whole document, which keeps its line breaks and tabs. */
void utf8_add_printable_lines(Buffer *out, Bytes text);

#endif
