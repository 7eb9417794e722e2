#include "runtime/db/games/members.h"

#include "runtime/db/games/games.h"

static bool read_games(const char *path, unsigned unwanted, MemberReader *reader, void *context,
                       Error *error)
{
    Games *games = games_open(path, error);
    RecordCache cache = {0};
    bool ok = games;
    bool wanted = true;
    for (size_t number = 0; ok && wanted && number < games->game_count; number++) {
        const GameBlock *block = games_block_of(games, number);
        Bytes sgf;
        Buffer content = {0};
        ok = (number > block->first_game || games_check_block(games, block, error)) &&
             games_sgf(games, number, &cache, &sgf, error);
        if (ok)
            buffer_add(&content, sgf.data, sgf.size);
        ok = ok && (!content.failed || FAIL_MEMORY(error));
        wanted = ok && ((games_game(games, number).entry.flags & unwanted) ||
                        reader(context, games_game(games, number).texts[TEXT_NAME], &content));
        buffer_free(&content);
    }
    buffer_free(&cache.bundle);
    games_close(games);
    return ok;
}

static bool read_all(const char *path, MemberReader *reader, void *context, Error *error)
{
    return read_games(path, 0, reader, context, error);
}

static bool read_distinct(const char *path, MemberReader *reader, void *context, Error *error)
{
    return read_games(path, GAME_IS_DUPLICATE, reader, context, error);
}

const Container GAME_DATABASES = {is_games_file, read_all};
const Container DISTINCT_GAMES = {is_games_file, read_distinct};
