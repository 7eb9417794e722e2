#include "cli/options/destination.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/output.h"
#include "runtime/base/file.h"
#include "runtime/db/games/games.h"
#include "runtime/db/verify.h"

static bool is_same_file(const char *path, const struct stat *file)
{
    struct stat other;
    return strcmp(path, "-") != 0 && stat(path, &other) == 0 && other.st_dev == file->st_dev &&
           other.st_ino == file->st_ino;
}

static bool refuse(const char *path, const char *what, Error *error)
{
    return FAIL(error, "%s: it is %s, so it was left as it is; give -o another name", path, what);
}

bool destination_takes_text(const Arguments *arguments, Error *error)
{
    return path_takes_text(arguments, option_text(arguments, "output", "-"), error);
}

bool path_takes_text(const Arguments *arguments, const char *path, Error *error)
{
    struct stat file;
    if (strcmp(path, "-") == 0 || stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return true;
    for (int i = 0; i < arguments->operand_count; i++)
        if (is_same_file(arguments->operands[i], &file))
            return refuse(path, "what the command reads", error);
    if (is_games_file(path))
        return refuse(path, "a game database", error);
    return !looks_like_database(path) || refuse(path, "a database", error);
}

bool destination_is_stdout(const Arguments *arguments)
{
    return strcmp(option_text(arguments, "output", ""), "-") == 0;
}

bool destination_write(const Arguments *arguments, const Buffer *text, Error *error)
{
    return destination_takes_text(arguments, error) &&
           write_result(option_text(arguments, "output", NULL), text, error);
}

bool game_save(const Board *board, const Terms *terms, const GameHeading *heading, const char *path,
               Error *error)
{
    if (looks_like_database(path))
        return FAIL(error, "%s: it is a database, so it was left as it is", path);
    Buffer sgf = {0};
    bool saved = game_write(board, terms, heading, &sgf)
                     ? file_write(path, buffer_bytes(&sgf), error)
                     : FAIL_MEMORY(error);
    buffer_free(&sgf);
    return saved;
}
