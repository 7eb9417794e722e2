#include "runtime/base/utf8.h"

#include <string.h>
#include <unistr.h>

size_t utf8_decode(const char *text, size_t size, uint32_t *character)
{
    ucs4_t found = 0;
    int length = size ? u8_mbtoucr(&found, (const uint8_t *)text, size) : 0;
    if (length <= 0)
        return 0;
    *character = found;
    return (size_t)length;
}

void utf8_add(Buffer *out, uint32_t character)
{
    uint8_t bytes[4];
    int length = u8_uctomb(bytes, character, sizeof bytes);
    buffer_add(out, bytes, (size_t)MAX(length, 0));
}

size_t utf8_valid_length(const char *text, size_t size)
{
    const uint8_t *fault = size ? u8_check((const uint8_t *)text, size) : NULL;
    return fault ? (size_t)((const char *)fault - text) : size;
}

size_t utf8_add_mended(Buffer *out, const char *text, size_t size)
{
    size_t broken = 0;
    for (size_t at = 0; at < size; at++, broken++) {
        size_t good = utf8_valid_length(text + at, size - at);
        buffer_add(out, text + at, good);
        if ((at += good) == size)
            break;
        utf8_add(out, UTF8_REPLACEMENT);
    }
    return broken;
}

Utf8Census utf8_census(const char *text, size_t size)
{
    Utf8Census census = {0};
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length =
            (uint8_t)text[at] < 0x80 ? 1 : utf8_decode(text + at, size - at, &character);
        census.broken += length == 0;
        census.characters += length > 0;
        census.beyond_ascii += length > 1;
        census.beyond_two_bytes += length > 2;
        at += MAX(length, 1U);
    }
    return census;
}

bool steers_terminal(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static void add_harmless(Buffer *out, const char *text, size_t size, bool keeps_lines)
{
    for (size_t at = 0; at < size;) {
        uint32_t character = UTF8_REPLACEMENT;
        size_t length = utf8_decode(text + at, size - at, &character);
        if (character == '\n' || character == '\r' || character == '\t')
            utf8_add(out, keeps_lines && character != '\r' ? character : ' ');
        else
            utf8_add(out, steers_terminal(character) ? UTF8_REPLACEMENT : character);
        at += MAX(length, 1U);
    }
}

void utf8_add_printable(Buffer *out, const char *text)
{
    add_harmless(out, text, strlen(text), false);
}

void utf8_add_printable_lines(Buffer *out, Bytes text)
{
    add_harmless(out, (const char *)text.data, text.size, true);
}
