#include "runtime/base/encoding.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <uchardet/uchardet.h>

#include "runtime/base/utf8.h"

#define REMEDY "if that is wrong, give --encoding or save the file as UTF-8"

static const Encoding UTF_8 = {"UTF-8"};

/* Each with the names that mean it, in lower case and without punctuation. */
static const struct {
    Encoding encoding;
    const char *names;
} SUPERSETS[] = {
    {{"UTF-8"}, " utf8 "},
    {{"CP949"}, " euckr uhc ksc5601 ksc56011987 windows949 ms949 "},
    {{"GB18030"}, " gb2312 gb231280 gbk cp936 euccn windows936 ms936 gb "},
    {{"CP932"}, " shiftjis sjis xsjis mskanji windows31j ms932 "},
    {{"CP950"}, " big5 windows950 "},
    {{"CP1252"}, " iso88591 latin1 windows1252 ascii usascii ansi "},
};

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

static bool same(Encoding a, Encoding b)
{
    return strcmp(a.name, b.name) == 0;
}

Encoding encoding_named(const char *name)
{
    Encoding plain = {" "};
    size_t length = 1;
    for (const char *at = name; *at && length + 2 < sizeof plain.name; at++)
        if (isalnum((unsigned char)*at))
            plain.name[length++] = (char)tolower((unsigned char)*at);
    plain.name[length] = ' ';
    for (size_t i = 0; i < COUNT_OF(SUPERSETS); i++)
        if (strstr(SUPERSETS[i].names, plain.name))
            return SUPERSETS[i].encoding;
    Encoding encoding = {""};
    if (length == 1 || strchr(name, '/') || strlen(name) >= sizeof encoding.name)
        return encoding;
    iconv_t converter = iconv_open("UTF-8", name);
    if (is_open(converter) && iconv_close(converter) == 0)
        memcpy(encoding.name, name, strlen(name));
    return encoding;
}

Decoder decoder_open(Encoding from)
{
    return (Decoder){from, iconv_open("UTF-8", from.name), 0};
}

size_t decoder_add(Decoder *decoder, Bytes piece, bool more, Buffer *out)
{
    const char *name = decoder->from.name;
    size_t unit = strncmp(name, "UTF-16", 6) == 0 ? 2 : strncmp(name, "UTF-32", 6) == 0 ? 4 : 1;
    char *from = (char *)piece.data;
    size_t left = piece.size;
    out->failed |= !is_open(decoder->converter);
    while (left && !out->failed) {
        char chunk[4096];
        char *to = chunk;
        size_t room = sizeof chunk;
        int trouble = iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
        /* iconv lets through numbers beyond Unicode's. */
        decoder->broken += utf8_add_mended(out, chunk, sizeof chunk - room);
        if (trouble == EINVAL && more)
            break;
        if (trouble && trouble != E2BIG) {
            utf8_add(out, UTF8_REPLACEMENT);
            decoder->broken++;
            from += MIN(unit, left);
            left -= MIN(unit, left);
        }
    }
    return piece.size - left;
}

void decoder_close(Decoder *decoder, const char *name, const Warnings *warnings)
{
    if (decoder->broken)
        warnings_add(warnings, "%s: read as %s, in which %zu byte%s meant nothing; " REMEDY, name,
                     decoder->from.name, decoder->broken, plural(decoder->broken));
    if (is_open(decoder->converter))
        iconv_close(decoder->converter);
}

static bool starts_with(Bytes text, const char *bytes, size_t size)
{
    return text.size >= size && memcmp(text.data, bytes, size) == 0;
}

static bool is_marked_utf32(Bytes text)
{
    return starts_with(text, "\xff\xfe\0\0", 4) || starts_with(text, "\0\0\xfe\xff", 4);
}

bool is_binary(Bytes start)
{
    enum { SEARCHED = 512 };
    return start.size && !is_marked_utf32(start) &&
           memmem(start.data, MIN(start.size, (size_t)SEARCHED), "\0\0\0", 3);
}

/* By the zeros that ASCII has in it. No declaration can be read until this is settled. */
static Encoding unmarked_utf16(Bytes text)
{
    enum { SAMPLE = 64 };
    size_t size = MIN(text.size, (size_t)SAMPLE);
    size_t zeros[2] = {0};
    for (size_t at = 0; at < size; at++)
        zeros[at % 2] += text.data[at] == '\0';
    if (4 * MAX(zeros[0], zeros[1]) <= size || 16 * MIN(zeros[0], zeros[1]) > size)
        return (Encoding){""};
    return zeros[1] > zeros[0] ? (Encoding){"UTF-16LE"} : (Encoding){"UTF-16BE"};
}

Encoding encoding_of_file(Buffer *text, const char *given)
{
    Bytes bytes = buffer_bytes(text);
    if (starts_with(bytes, "\xef\xbb\xbf", 3)) {
        memmove(text->data, text->data + 3, text->size - 3);
        buffer_truncate(text, text->size - 3);
        return UTF_8;
    }
    if (is_marked_utf32(bytes))
        return (Encoding){"UTF-32"};
    if (starts_with(bytes, "\xff\xfe", 2) || starts_with(bytes, "\xfe\xff", 2))
        return (Encoding){"UTF-16"};
    if (given)
        return encoding_named(given);
    return unmarked_utf16(bytes);
}

static Encoding ask_uchardet(Bytes text)
{
    /* It wants more characters than two players' names have, so it is shown them several times. */
    enum { SHOWINGS = 8, SAMPLE_SIZE = 1 << 16 };
    while (text.size > SAMPLE_SIZE && text.data[0] < 0x80 && text.data[0] != '\033')
        text = (Bytes){text.data + 1, text.size - 1};
    uchardet_t detector = uchardet_new();
    for (int i = 0; i < SHOWINGS; i++)
        uchardet_handle_data(detector, (const char *)text.data, MIN(text.size, SAMPLE_SIZE));
    uchardet_data_end(detector);
    Encoding guess = encoding_named(uchardet_get_charset(detector));
    uchardet_delete(detector);
    return guess;
}

Encoding encoding_guess(Bytes text, const char *name, const Warnings *warnings)
{
    Encoding guess = ask_uchardet(text);
    if (!guess.name[0])
        guess = (Encoding){"ISO-8859-1"};
    warnings_add(warnings, "%s: it is not UTF-8, and was read as %s, which is a guess; " REMEDY,
                 name, guess.name);
    return guess;
}

/* Whether it converts without fault, and some of its characters take several bytes. */
static bool is_multibyte_in(Bytes text, Encoding encoding)
{
    Buffer out = {0};
    Decoder decoder = decoder_open(encoding);
    decoder_add(&decoder, text, false, &out);
    bool fits = !decoder.broken && utf8_census(buffer_text(&out), out.size).characters < text.size;
    decoder_close(&decoder, "", NULL);
    buffer_free(&out);
    return fits;
}

/* UTF-16 or EBCDIC cannot be the encoding of a declaration that was read as ASCII. */
static bool extends_ascii(Encoding encoding)
{
    static const char PROBE[] = "(;CA[])\n";
    Buffer out = {0};
    Decoder decoder = decoder_open(encoding);
    decoder_add(&decoder, (Bytes){(const uint8_t *)PROBE, strlen(PROBE)}, false, &out);
    bool extends = strcmp(buffer_text(&out), PROBE) == 0;
    decoder_close(&decoder, "", NULL);
    buffer_free(&out);
    return extends;
}

/* A declaration is believed, unless an editor has plainly saved the file again as UTF-8. */
static Encoding weigh_declared(Bytes text, Encoding declared, Utf8Census census, const char *name,
                               const Warnings *warnings)
{
    /* A short Chinese or Korean name can pass for UTF-8, but only for two-byte characters. */
    if (!census.broken && census.beyond_ascii &&
        (census.beyond_two_bytes || !is_multibyte_in(text, declared))) {
        warnings_add(warnings,
                     "%s: it says that it is %s, but was read as the UTF-8 that it is; "
                     "if that is wrong, give --encoding",
                     name, declared.name);
        return UTF_8;
    }
    /* Many programs write Latin-1 because it is SGF's default, and no byte is wrong in it. */
    if (census.broken && strcmp(declared.name, "CP1252") == 0) {
        Encoding guess = ask_uchardet(text);
        if (guess.name[0] && is_multibyte_in(text, guess))
            warnings_add(warnings, "%s: read as Latin-1, as it says, but it looks like %s; " REMEDY,
                         name, guess.name);
    }
    return declared;
}

Encoding encoding_of_text(Bytes text, const char *declared, const char *name,
                          const Warnings *warnings)
{
    Encoding encoding = *declared ? encoding_named(declared) : (Encoding){""};
    Utf8Census census = utf8_census((const char *)text.data, text.size);
    if (*declared && !encoding.name[0])
        warnings_add(warnings,
                     "%s: its encoding, %s, is not one that iconv knows; give --encoding "
                     "or save the file as UTF-8",
                     name, declared);
    if (encoding.name[0] && !same(encoding, UTF_8) && extends_ascii(encoding))
        return weigh_declared(text, encoding, census, name, warnings);
    bool has_shifts =
        !*declared && !census.beyond_ascii && memmem(text.data, text.size, "\033$", 2);
    bool has_stray_bytes =
        census.beyond_ascii / 2 + 2 * census.beyond_two_bytes > 2 * census.broken;
    return (census.broken ? has_stray_bytes : !has_shifts) ? UTF_8 : (Encoding){""};
}

bool encoding_convert(Buffer *text, Encoding from, const char *name, const Warnings *warnings)
{
    if (same(from, UTF_8) && utf8_valid_length(buffer_text(text), text->size) == text->size)
        return !text->failed;
    Buffer out = {.failed = text->failed};
    Decoder decoder = decoder_open(from);
    decoder_add(&decoder, buffer_bytes(text), false, &out);
    decoder_close(&decoder, name, is_binary(buffer_bytes(&out)) ? NULL : warnings);
    buffer_free(text);
    *text = out;
    return !text->failed;
}

bool encoding_to_utf8(Buffer *text, const char *given, const char *name, const Warnings *warnings)
{
    Encoding from = encoding_of_file(text, given);
    Bytes bytes = buffer_bytes(text);
    if (!from.name[0])
        from = encoding_of_text(bytes, "", name, warnings);
    if (!from.name[0])
        from = encoding_guess(bytes, name, is_binary(bytes) ? NULL : warnings);
    return encoding_convert(text, from, name, warnings);
}
