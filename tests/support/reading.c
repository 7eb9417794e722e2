#include "tests/support/reading.h"

#include "runtime/board/blocks.h"
#include "runtime/db/playout_table.h"

#include <stdio.h>
#include <string.h>

Library *open_standard_library(void)
{
    const char *build = getenv("BUILD");
    char path[4096];
    snprintf(path, sizeof path, "%s/standard.kdb", build ? build : "build");
    return library_open(NULL, 0, path, NULL);
}

Reader *standard_reader(void)
{
    static Library *library;
    if (!library)
        library = open_standard_library();
    Reader *reader = library ? reader_new(0) : NULL;
    if (reader && reader_load_guides(reader, library, NULL))
        return reader;
    reader_free(reader);
    return NULL;
}

const float *standard_odds(void)
{
    static float odds[PLAYOUT_ODDS];
    Library *library = open_standard_library();
    bool loaded = library && playout_odds_load(library, odds, NULL);
    library_close(library);
    return loaded ? odds : NULL;
}

bool solves_problem(const RecordNode *root, Point move)
{
    const RecordNode *first = node_child(root, (Move){BLACK, move});
    for (const RecordNode *node = first; node; node = node_following(node, first)) {
        const char *comment = node_text(node, "C");
        if (comment && (!strncmp(comment, "Correct", 7) || !strncmp(comment, "Also correct", 12)))
            return true;
    }
    return false;
}

const char LONG_LADDER[] = ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . O O . . . . . . . . . . c .\n"
                           ". . . X . . . . . . . . . . . . . . .\n"
                           ". . X Oa . . . . . . . . . . . . . . .\n"
                           ". . X . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . b . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n"
                           ". . . . . . . . . . . . . . . . . . .\n";

static bool has_come_round(const Board *board)
{
    for (size_t i = 0; i < board->turns.count; i++)
        if (board->turns.items[i].before.hash == board->state.hash)
            return true;
    return false;
}

/* A ko that the runner could take with a threat counts as a way out, and so does a cycle. */
static bool plain_ladder_escapes(Board *board, Point prey)
{
    Color runner = board_at(board, prey);
    bool out = false;
    FOR_EACH_POINT (point, board->size) {
        if (out || board_at(board, point) != EMPTY || move_is_suicide(board, runner, point) ||
            !board_force(board, runner, point))
            continue;
        out = (board->state.ko && has_come_round(board)) || !plain_ladder_captures(board, prey);
        board_undo(board);
    }
    return out;
}

bool plain_ladder_captures(Board *board, Point prey)
{
    if (block_liberties(board, prey) != 2)
        return block_liberties(board, prey) == 1;
    Point liberties[2];
    block_list_liberties(board, prey, liberties, 2);
    bool caught = false;
    for (int i = 0; i < 2 && !caught; i++) {
        if (board_play(board, opponent(board_at(board, prey)), liberties[i]) != MOVE_LEGAL)
            continue;
        caught = !plain_ladder_escapes(board, prey);
        board_undo(board);
    }
    return caught;
}
