#include "compiler/learn/corpus.h"

#include <string.h>

#include "runtime/base/map.h"
#include "runtime/db/games/members.h"
#include "runtime/record/replay.h"

typedef struct {
    Corpus *corpus;
    int size;
    size_t other_sizes;
} Loading;

static void add_step(Buffer *steps, Move move, bool is_move)
{
    GameStep step = {(unsigned)move.point & 1023U, move.color & 3U, is_move};
    buffer_add(steps, &step, sizeof step);
}

/* Adds what makes `copy` the same as the board. */
static void add_set_up(Buffer *steps, Board *copy, const Board *board)
{
    FOR_EACH_POINT (point, board->size) {
        if (board_at(copy, point) == board_at(board, point))
            continue;
        board_set(copy, point, board_at(board, point));
        add_step(steps, (Move){board_at(board, point), point}, false);
    }
}

/* A game's result is its size, then its steps. */
static bool read_game(void *context, const GameVisit *game, Error *error)
{
    (void)context;
    Replay replay;
    Board *copy = board_new(game->record->size);
    bool ok =
        replay_begin(&replay, game->record, game->warnings, error) && (copy || FAIL_MEMORY(error));
    if (ok && replay_next(&replay).color) {
        buffer_add(game->result, &game->record->size, sizeof(BoardSize));
        add_set_up(game->result, copy, replay.board);
    }
    while (ok && replay_next(&replay).color) {
        Move move = replay_next(&replay);
        ok = replay_step(&replay, error);
        if (replay.legality == MOVE_OCCUPIED || replay.legality == MOVE_OFF_BOARD)
            move.point = PASS;
        add_step(game->result, move, true);
        ok = ok && (board_force(copy, move.color, move.point) || FAIL_MEMORY(error));
        if (ok && replay.was_set_up)
            add_set_up(game->result, copy, replay.board);
    }
    replay_end(&replay);
    board_free(copy);
    return ok && (!game->result->failed || FAIL_MEMORY(error));
}

static bool keep_game(void *context, Bytes result, Error *error)
{
    Loading *loading = context;
    CorpusGame game = {.hash = hash_bytes(result.data, result.size, 0),
                       .step_count = (result.size - sizeof game.size) / sizeof(GameStep)};
    memcpy(&game.size, result.data, sizeof game.size);
    if (loading->size && (game.size.width != loading->size || game.size.height != loading->size)) {
        loading->other_sizes++;
        return true;
    }
    game.steps = arena_copy(&loading->corpus->arena, result.data + sizeof game.size,
                            game.step_count * sizeof(GameStep));
    return (game.steps && VECTOR_PUSH(&loading->corpus->games, game)) || FAIL_MEMORY(error);
}

bool corpus_load(Corpus *corpus, const CorpusSource *source, Error *error)
{
    Loading loading = {corpus, source->size, 0};
    CollectionWalk walk = {read_game,
                           keep_game,
                           &loading,
                           source->threads,
                           .encoding = source->encoding,
                           .warnings = source->warnings,
                           .progress = source->progress,
                           .container = &GAME_DATABASES};
    if (!collection_walk(&walk, source->paths, source->path_count, error))
        return false;
    if (corpus->games.count)
        return true;
    const char *others = source->path_count > 1 ? " and the others" : "";
    if (loading.other_sizes)
        return FAIL(error, "%s%s: no game is on a %dx%d board; %zu on other sizes were left out",
                    source->paths[0], others, source->size, source->size, loading.other_sizes);
    return FAIL(error, "%s%s: no games found%s", source->paths[0], others,
                walk.games ? ", only records without a move" : "");
}

static int compare_hashes(const void *a, const void *b)
{
    return COMPARE(((const CorpusGame *)a)->hash, ((const CorpusGame *)b)->hash);
}

void corpus_shuffle(Corpus *corpus, uint64_t seed)
{
    VECTOR_SORT(&corpus->games, compare_hashes);
    CorpusGame *games = corpus->games.items;
    Random random = {seed};
    size_t kept = 0;
    uint64_t previous = 0;
    for (size_t i = 0; i < corpus->games.count; i++) {
        CorpusGame game = games[i];
        if (i && game.hash == previous)
            continue;
        previous = game.hash;
        int place = random_below(&random, (int)kept + 1);
        games[kept++] = games[place];
        games[place] = game;
    }
    corpus->games.count = kept;
}

void corpus_free(Corpus *corpus)
{
    VECTOR_FREE(&corpus->games);
    arena_free(&corpus->arena);
}

uint64_t games_digest(GameSpan games)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < games.count; i++)
        sum += games.items[i].hash;
    return sum;
}

static bool replay_on(Board *board, const CorpusGame *game, MoveVisitor *visit, void *context)
{
    bool ok = true;
    for (size_t i = 0; ok && i < game->step_count; i++) {
        Move move = {(Color)game->steps[i].color, game->steps[i].point};
        if (!game->steps[i].is_move) {
            board_set(board, move.point, move.color);
            continue;
        }
        if (visit && move.point != PASS && board_check(board, move.color, move.point) == MOVE_LEGAL)
            ok = visit(context, board, move);
        ok = ok && board_force(board, move.color, move.point);
    }
    return ok;
}

bool corpus_replay(const CorpusGame *game, MoveVisitor *visit, void *context)
{
    Board *board = board_new(game->size);
    bool ok = board && replay_on(board, game, visit, context);
    board_free(board);
    return ok;
}

Board *corpus_last_position(const CorpusGame *game)
{
    Board *board = board_new(game->size);
    if (board && replay_on(board, game, NULL, NULL))
        return board;
    board_free(board);
    return NULL;
}
