/* Opening game records, and finding them by what they say of their games. */
#include <string.h>

#include "cli/workbench/index.h"
#include "cli/workbench/views.h"

enum { MOST_GAMES = 100000, MOST_WARNINGS = 1000, MOST_FOUND = 200 };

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

static json_t *json_heading(const Record *record)
{
    GameInfo info = record_info(record);
    return json_pack("{so so so}", "black_player", json_text(info.players[BLACK]), "white_player",
                     json_text(info.players[WHITE]), "date", json_text(info.date));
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

/* Whether each of the words is part of one of the game's texts. */
static bool fits_words(json_t *game, const char *words)
{
    char word[64];
    for (int length = 0; sscanf(words, "%63s%n", word, &length) == 1; words += length) {
        bool found = false;
        for (void *field = json_object_iter(game); field;
             field = json_object_iter_next(game, field)) {
            const char *text = json_string_value(json_object_iter_value(field));
            found |= text && strcasestr(text, word);
        }
        if (!found)
            return false;
    }
    return true;
}

/* Takes the game over. */
static void offer_game(json_t *found, json_t *game, const char *words)
{
    if (json_array_size(found) < MOST_FOUND && fits_words(game, words))
        json_array_append(found, game);
    json_decref(game);
}

static void find_in_file(json_t *found, const char *name, const char *words)
{
    Buffer content = {0};
    RecordReader reader = {0};
    Error ignored;
    if (file_read(name, LARGEST_FILE, &content, NULL))
        record_reader_begin(&reader, buffer_bytes(&content), name, NULL, NULL, &ignored);
    for (int index = 0; reader.has_more;) {
        Record *record = record_reader_next(&reader, &ignored);
        if (!record)
            continue;
        json_t *game = json_heading(record);
        json_object_update_new(game,
                               json_pack("{so si so}", "file", json_text(name), "index", index++,
                                         "event", json_text(record_info(record).event)));
        offer_game(found, game, words);
        record_free(record);
    }
    record_reader_close(&reader);
    buffer_free(&content);
}

/* The index adds the games that are no file of the folder, such as those of archives. */
static void find_in_index(RouteRequest *request, json_t *found, const char *words)
{
    Games *games = index_open(request);
    bool is_own = games && index_state(request->workspace, games) != INDEX_FOREIGN;
    const Paths *archives = &request->workspace->folder.files[FILE_ARCHIVE];
    for (size_t i = 0; games && i < games->game_count && json_array_size(found) < MOST_FOUND; i++) {
        const char *name = games_game(games, i).texts[TEXT_NAME];
        bool wanted = !is_own;
        for (size_t j = 0; j < archives->count && !wanted; j++)
            wanted = strncmp(name, archives->items[j], strlen(archives->items[j])) == 0;
        if (wanted)
            offer_game(found, json_indexed_game(games, i), words);
    }
    games_close(games);
}

json_t *route_record_find(RouteRequest *request)
{
    const char *words = request_text(request, "words");
    if (!words)
        return NULL;
    folder_scan(&request->workspace->folder);
    const Paths *files = &request->workspace->folder.files[FILE_RECORD];
    json_t *found = json_array();
    for (size_t i = 0; i < files->count && json_array_size(found) < MOST_FOUND; i++) {
        request_report(request, "Reading the games", i, files->count);
        find_in_file(found, files->items[i], words);
    }
    find_in_index(request, found, words);
    return json_pack("{so sb}", "games", found, "more", json_array_size(found) == MOST_FOUND);
}
