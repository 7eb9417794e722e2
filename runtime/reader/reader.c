#include "runtime/reader/reader.h"

#include "runtime/board/recount.h"
#include "runtime/life/life.h"
#include "runtime/life/study.h"
#include "runtime/tactics/reader_state.h"

Reader *reader_new(size_t megabytes)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    size_t memory = MIN(megabytes ? megabytes : READER_DEFAULT_MEGABYTES, SIZE_MAX >> 20) << 20;
    reader->sampler_memory = memory / 2;
    reader->search = search_new(memory - reader->sampler_memory);
    if (reader->search)
        return reader;
    free(reader);
    return NULL;
}

void reader_free(Reader *reader)
{
    if (!reader)
        return;
    search_free(reader->search);
    study_free(reader->study);
    guides_free(reader->guides);
    free(reader->pruning);
    cache_free(&reader->cache);
    free(reader);
}

bool reader_load_guides(Reader *reader, Library *library, Error *error)
{
    SpaceTable spaces;
    Guides *guides = space_table_load(&spaces, library, error) ? guides_new(library, error) : NULL;
    if (!guides)
        return false;
    guides_free(reader->guides);
    reader->guides = guides;
    reader->spaces = spaces;
    reader->library = library;
    study_free(reader->study);
    reader->study = NULL;
    cache_free(&reader->cache);
    return true;
}

bool reader_load_pruning(Reader *reader, Library *library, Error *error)
{
    Network *pruning = network_load(library, PRUNING_SHAPE, error);
    if (!pruning)
        return false;
    free(reader->pruning);
    reader->pruning = pruning;
    cache_free(&reader->cache);
    return true;
}

Steering *reader_steering(Reader *reader)
{
    return &reader->steering;
}

Answer reader_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    if (!goal_side(goal, board) || !is_stone(starter))
        return (Answer){0};
    BoardCheckpoint before = board_checkpoint(board);
    Answer answer =
        (goal_concerns_life(goal) ? life_read : tactics_read)(reader, board, goal, starter);
    SELF_CHECK(board_restore_fault(board, before));
    return answer;
}

const char *result_text(Result result)
{
    static const char *const texts[] = {
        [RESULT_UNKNOWN] = "unknown",
        [RESULT_FAILS] = "fails",
        [RESULT_KO_SECOND] = "works by a ko that the opponent takes first",
        [RESULT_KO_FIRST] = "works by a ko, taking first",
        [RESULT_WORKS] = "works",
    };
    return texts[result];
}
