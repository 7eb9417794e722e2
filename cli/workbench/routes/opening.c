/* Opening game records, with all that a later save must keep. */
#include <string.h>

#include "cli/workbench/views.h"

enum { MOST_GAMES = 100000, MOST_WARNINGS = 1000 };

static bool decode_base64(const char *text, Buffer *out, Error *error)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned bits = 0;
    for (int held = 0; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit)
            return FAIL(error, "'base64' is not Base64");
        bits = bits << 6 | (unsigned)(digit - digits);
        if ((held += 6) >= 8)
            buffer_add_char(out, (char)(bits >> (held -= 8)));
    }
    return true;
}

static bool read_content(RouteRequest *request, Buffer *content)
{
    const char *encoded = field_text(request, "base64", NULL);
    const char *text = field_text(request, "text", NULL);
    if (encoded)
        return decode_base64(encoded, content, &request->error);
    if (text) {
        buffer_add_text(content, text);
        return true;
    }
    const char *name = request_file(request, FILE_RECORD);
    return name && file_read(name, LARGEST_FILE, content, &request->error);
}

static void list_warning(void *list, const char *message)
{
    if (json_array_size(list) < MOST_WARNINGS)
        json_array_append_new(list, json_text(message));
}

/* At the node where a player would begin: a diagram's last move, and a game's start. */
static json_t *json_game(Record *record)
{
    const RecordNode *node = record->root;
    while (record->format == FORMAT_DIAGRAM && node->child)
        node = node->child;
    record_place_handicap(record);
    json_t *game = json_record(record, node);
    json_object_update_new(game, json_heading(record));
    return game;
}

static void name_illegal_moves(const Record *record, json_t *warnings)
{
    Replay replay;
    Warnings sink = {list_warning, warnings};
    if (replay_begin(&replay, record, &sink, NULL))
        replay_until(&replay, INT64_MAX, NULL);
    replay_end(&replay);
}

/* What stands between two games, less the line break that sgf_write puts after the first. */
static json_t *json_between(const char *start, const char *end, bool follows_game)
{
    if (follows_game && start < end && *start == '\r')
        start++;
    if (follows_game && start < end && *start == '\n')
        start++;
    Buffer text = {0};
    buffer_add(&text, start, (size_t)(end - start));
    return json_from_buffer(&text);
}

typedef struct {
    json_t *games, *around, *warnings, *illegal;
} OpenedFile;

/* A game that cannot be read stays in the text around the others. */
static void read_each_game(RecordReader *reader, const OpenedFile *opened, Error *error)
{
    bool is_sgf = reader->format == FORMAT_SGF;
    const char *kept_to = is_sgf ? reader->cursor.start : "";
    while (reader->has_more && json_array_size(opened->games) < MOST_GAMES) {
        SgfCursor cursor = reader->cursor;
        SgfCursor extent = {.at = kept_to, .end = kept_to};
        if (is_sgf)
            sgf_take_games(&cursor, 1, &extent);
        reader->cursor.counted = cursor.counted;
        reader->cursor.lines_before = cursor.lines_before;
        Record *record = record_reader_next(reader, error);
        if (!record) {
            list_warning(opened->warnings, error->message);
            continue;
        }
        json_array_append_new(opened->around, json_between(kept_to, MAX(kept_to, extent.at),
                                                           json_array_size(opened->games)));
        kept_to = MAX(kept_to, extent.end);
        json_array_append_new(opened->games, json_game(record));
        name_illegal_moves(record, opened->illegal);
        record_free(record);
    }
    json_array_append_new(opened->around,
                          json_between(kept_to, is_sgf ? reader->cursor.end : kept_to, true));
}

/* A bad game is an error only if there is no good one. */
static json_t *read_games(RouteRequest *request, Bytes content)
{
    const char *name = field_text(request, "file", "the text");
    OpenedFile opened = {json_array(), json_array(), json_array(), json_array()};
    Warnings sink = {list_warning, opened.warnings};
    RecordReader reader;
    if (record_reader_begin(&reader, content, name, NULL, &sink, &request->error))
        read_each_game(&reader, &opened, &request->error);
    bool whole = reader.format == FORMAT_SGF && json_array_size(opened.warnings) == 0;
    bool ok =
        json_array_size(opened.games) &&
        (!reader.has_more ||
         FAIL(&request->error, "%s: it has more games than the limit of %d", name, MOST_GAMES));
    json_array_extend(opened.warnings, opened.illegal);
    json_decref(opened.illegal);
    json_t *answer =
        json_pack("{so so so sb sb so}", "games", opened.games, "around", opened.around, "warnings",
                  opened.warnings, "whole", whole, "is_diagram", reader.format == FORMAT_DIAGRAM,
                  "version", ok ? json_version(content) : NULL);
    record_reader_close(&reader);
    return answer;
}

json_t *route_record_open(RouteRequest *request)
{
    Buffer content = {0};
    json_t *answer = read_content(request, &content) && !content.failed
                         ? read_games(request, buffer_bytes(&content))
                         : NULL;
    buffer_free(&content);
    return answer;
}
