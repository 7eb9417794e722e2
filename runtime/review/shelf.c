#include "runtime/review/shelf.h"

#include <string.h>

#include "runtime/record/load.h"

bool plays_in(const GameFilter *filter, Color color, const Record *record, Color *player)
{
    Color named = filter_side(filter, record);
    *player = color ? color : named;
    return filter_accepts_record(filter, record) && (!filter->player || !named || named == *player);
}

/* A game's result is its player's colour, its name and its SGF. */
static bool visit_game(void *context, const GameVisit *game, Error *error)
{
    const Shelf *shelf = context;
    Color player;
    if (!plays_in(&shelf->filter, shelf->color, game->record, &player))
        return true;
    buffer_add_char(game->result, (char)player);
    buffer_add(game->result, game->record->name, strlen(game->record->name) + 1);
    sgf_write(game->record, game->result);
    return !game->result->failed || FAIL_MEMORY(error);
}

static bool collect_game(void *context, Bytes result, Error *error)
{
    Shelf *shelf = context;
    const char *copy = arena_text(&shelf->arena, (const char *)result.data, result.size);
    return (copy && VECTOR_PUSH(&shelf->games, (ShelvedGame){copy + 1, copy + strlen(copy + 1) + 2,
                                                             (Color)*copy})) ||
           FAIL_MEMORY(error);
}

bool shelf_fill(Shelf *shelf, const char *const *paths, size_t path_count, Error *error)
{
    shelf->walk.visit = visit_game;
    shelf->walk.collect = collect_game;
    shelf->walk.context = shelf;
    return collection_walk(&shelf->walk, paths, path_count, error);
}

void shelf_free(Shelf *shelf)
{
    VECTOR_FREE(&shelf->games);
    arena_free(&shelf->arena);
}

Record *shelved_record(const ShelvedGame *game, Error *error)
{
    return record_parse((Bytes){(const uint8_t *)game->sgf, strlen(game->sgf)}, game->name, NULL,
                        error);
}
