/* A game must be decoded before it is parsed, since the second byte of a character may equal `]` or
 * `\`. And it must be parsed to find where it ends, and so where the next one's encoding begins. */
#include "runtime/record/formats/declared_encoding.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "runtime/base/encoding.h"
#include "runtime/base/utf8.h"
#include "runtime/record/formats/servers.h"
#include "runtime/record/formats/sgf.h"

enum { MOST_WARNINGS = 5, SAMPLE_SIZE = 1 << 16, LOOKAHEAD = 1 << 14 };

typedef struct {
    SgfCursor cursor;
    const char *fault; /* the next byte that is not UTF-8, unless the cursor has passed it */
    const char *name;
    const Warnings *warnings;
    int warned;
    Encoding guess; /* one for all the games that need one, since a game alone has little text */
} GamesDecoder;

/* The value of the CA whose `[` is before `at`, unless it is plainly something else. */
static Encoding value_of_ca(const char *at)
{
    Encoding value = {""};
    at += strspn(at, " ");
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || (at[length] && strchr("-_.: ", at[length])))
        length++;
    if (at[length] == ']' && length < sizeof value.name)
        memcpy(value.name, at, length);
    return value;
}

/* It looks no further than the game's first branch or move. */
static Encoding declared_by_game(const char *game, const char *end)
{
    bool has_event = false;
    bool has_date = false;
    for (const char *at = game; at && at < end; at = memchr(at, ']', (size_t)(end - at))) {
        size_t gap = 1 + strspn(at + 1, " \t\r\n;");
        const char *name = at += gap;
        at += strspn(at, " \t\r\n");
        if (*name == '(' || *name == ')' ||
            (memchr(name - gap, ';', gap) && strchr("BW", *name) && *name && name[1] == '['))
            break;
        if (strncmp(name, "CA", 2) == 0 && name[2 + strspn(name + 2, " ")] == '[')
            return value_of_ca(strchr(name, '[') + 1);
        has_event |= strncmp(name, "TE[", 3) == 0;
        has_date |= strncmp(name, "RD[", 3) == 0;
    }
    /* The Nihon Ki-in's dialect, known by these two names, has no CA and one encoding. */
    return has_event && has_date &&
                   utf8_valid_length(game, (size_t)(end - game)) < (size_t)(end - game)
               ? (Encoding){"Shift_JIS"}
               : (Encoding){""};
}

/* It takes the bytes for UTF-8. In another encoding it may miss the game's end, so once they prove
 * not to be UTF-8 it looks only a little further. */
static Encoding encoding_of_game(GamesDecoder *games, Bytes *game, const char *name,
                                 const Warnings *warnings)
{
    const SgfCursor *cursor = &games->cursor;
    if (games->fault <= cursor->at)
        games->fault =
            cursor->at + utf8_valid_length(cursor->at, (size_t)(cursor->end - cursor->at));
    const char *limit = games->fault + MIN(cursor->end - games->fault, LOOKAHEAD);
    const char *end = sgf_end_of_game(&(SgfNesting){0}, cursor->at, limit);
    end = end ? end : limit;
    *game = (Bytes){(const uint8_t *)cursor->at, (size_t)(end - cursor->at)};
    return encoding_of_text(*game, declared_by_game(cursor->at, end).name, name, warnings);
}

static Encoding guess_for_the_rest(GamesDecoder games)
{
    Buffer sample = {0};
    while (sample.size < SAMPLE_SIZE && sgf_find_game(&games.cursor)) {
        Bytes game;
        if (!encoding_of_game(&games, &game, "", NULL).name[0])
            buffer_add(&sample, game.data, game.size);
        games.cursor.at += game.size;
    }
    Encoding guess = encoding_guess(buffer_bytes(&sample), games.name, games.warnings);
    buffer_free(&sample);
    return guess;
}

/* Converts up to one `)` after another, until one of them is the game's last. */
static void convert_game(SgfCursor *cursor, Decoder *decoder, Buffer *out)
{
    SgfNesting nesting = {0};
    for (const char *reached = cursor->at; reached < cursor->end && !out->failed;) {
        reached = memchr(reached, ')', (size_t)(cursor->end - reached));
        reached = reached ? reached + 1 : cursor->end;
        size_t before = out->size;
        Bytes piece = {(const uint8_t *)cursor->at, (size_t)(reached - cursor->at)};
        cursor->at += decoder_add(decoder, piece, reached < cursor->end, out);
        if (sgf_end_of_game(&nesting, buffer_text(out) + before, buffer_text(out) + out->size))
            return;
    }
}

static void warn_a_few_times(void *context, const char *message)
{
    GamesDecoder *games = context;
    if (games->warned++ < MOST_WARNINGS)
        warnings_add(games->warnings, "%s%s", message,
                     games->warned == MOST_WARNINGS ? " (no more games will be named)" : "");
}

static void convert_games(GamesDecoder *games, Buffer *out)
{
    SgfCursor *cursor = &games->cursor;
    Warnings warnings = {warn_a_few_times, games};
    Buffer name = {0};
    const char *done = cursor->at;
    for (int number = 1; !out->failed && sgf_find_game(cursor); number++, done = cursor->at) {
        utf8_add_mended(out, done, (size_t)(cursor->at - done));
        buffer_truncate(&name, 0);
        buffer_printf(&name, number > 1 ? "%s (game %d)" : "%s", games->name, number);
        Bytes game;
        Encoding from = encoding_of_game(games, &game, buffer_text(&name), &warnings);
        if (!from.name[0] && !games->guess.name[0])
            games->guess = guess_for_the_rest(*games);
        Decoder decoder = decoder_open(from.name[0] ? from : games->guess);
        convert_game(cursor, &decoder, out);
        decoder_close(&decoder, buffer_text(&name), &warnings);
    }
    utf8_add_mended(out, done, (size_t)(cursor->end - done));
    buffer_free(&name);
}

/* The usual case, which needs no copy: all is UTF-8, and nothing says otherwise. */
static bool is_plain_utf8(const char *text, size_t size)
{
    if (utf8_valid_length(text, size) < size || memchr(text, '\033', size))
        return false;
    for (const char *at = text; (at = memchr(at, 'C', size - (size_t)(at - text))); at++)
        if (at[1] == 'A' && at[2 + strspn(at + 2, " ")] == '[' &&
            strncasecmp(at + 2, "[UTF-8]", 7) != 0)
            return false;
    return true;
}

static Encoding declared_by_ugf(const char *text)
{
    Encoding value = {""};
    const char *line = strstr(text, "\nLang=");
    if (line)
        sscanf(line, "\nLang=%39[-_a-zA-Z0-9]", value.name);
    return encoding_named(value.name);
}

bool records_to_utf8(Buffer *text, const char *given, const char *name, const Warnings *warnings)
{
    Encoding from = encoding_of_file(text, given);
    if (from.name[0])
        return encoding_convert(text, from, name, warnings);
    const char *start = buffer_text(text);
    GamesDecoder games = {
        {start, start, start + text->size, NULL, 0}, start, name, warnings, 0, {""}};
    RecordFormat format = record_format(start, text->size);
    if (format != FORMAT_SGF) {
        Encoding declared = format == FORMAT_UGF ? declared_by_ugf(start) : (Encoding){""};
        from = encoding_of_text(buffer_bytes(text), declared.name, name, warnings);
        from = from.name[0] ? from : encoding_guess(buffer_bytes(text), name, warnings);
        return encoding_convert(text, from, name, warnings);
    }
    if (is_plain_utf8(start, text->size))
        return !text->failed;
    Buffer out = {.failed = text->failed};
    convert_games(&games, &out);
    buffer_free(text);
    *text = out;
    return !text->failed;
}
