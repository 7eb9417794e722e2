/* Finding games by their players, date, event and file. */
#include <string.h>

#include "cli/workbench/index.h"
#include "cli/workbench/views.h"

enum { MOST_FOUND = 200 };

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
