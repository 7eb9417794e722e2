/* katachi.h: making an engine, and the memory of its answers. */
#include "runtime/api/engine_handle.h"

#include <math.h>
#include <string.h>

#include "runtime/base/parallel.h"

static const double USUAL_KOMI = 7.5;

KatachiEngine *katachi_engine_new(KatachiDatabase *database, int threads, unsigned long seed,
                                  KatachiError *error)
{
    Error cause = NO_MEMORY;
    Library *library = (Library *)database;
    EngineOptions options = {.threads = threads > 0 ? MIN(threads, MOST_THREADS) : core_count(),
                             .seed = seed};
    KatachiEngine *engine = calloc(1, sizeof *engine);
    if (engine && joseki_book_open(&engine->book, library, &cause) &&
        (engine->engine = engine_new(library, &options, &cause))) {
        engine->terms = (Terms){.counting = COUNT_AREA, .komi = USUAL_KOMI};
        return engine;
    }
    free(engine);
    export_error(error, &cause);
    return NULL;
}

void katachi_engine_free(KatachiEngine *engine)
{
    if (!engine)
        return;
    engine_free(engine->engine);
    joseki_lookup_free(&engine->lookup);
    arena_free(&engine->answer);
    free(engine);
}

bool katachi_engine_set_rules(KatachiEngine *engine, KatachiScoring scoring, double komi,
                              int handicap, KatachiError *error)
{
    if (scoring != KATACHI_AREA && scoring != KATACHI_TERRITORY)
        return export_error(error,
                            &(Error){"the scoring is neither KATACHI_AREA nor KATACHI_TERRITORY"});
    if (!(fabs(komi) <= MOST_KOMI) || handicap < 0 || handicap >= MAX_BOARD_AREA) {
        Error cause;
        error_format(&cause, "a komi of %g with a handicap of %d is out of range", komi, handicap);
        return export_error(error, &cause);
    }
    engine->terms = (Terms){.counting = scoring == KATACHI_AREA ? COUNT_AREA : COUNT_TERRITORY,
                            .komi = komi,
                            .handicap = handicap < 2 ? 0 : handicap};
    return true;
}

void *answer_begin(KatachiEngine *engine, size_t size)
{
    arena_free(&engine->answer);
    engine->failed = false;
    return answer_items(engine, 1, size);
}

void *answer_items(KatachiEngine *engine, size_t count, size_t size)
{
    void *items = arena_alloc(&engine->answer, MAX(count, 1U), size);
    engine->failed |= !items;
    return items;
}

const char *answer_text(KatachiEngine *engine, const char *text)
{
    const char *copy = arena_text(&engine->answer, text, strlen(text));
    engine->failed |= !copy;
    return copy;
}

const char *answer_take_text(KatachiEngine *engine, Buffer *text)
{
    engine->failed |= text->failed;
    const char *copy = answer_text(engine, buffer_text(text));
    buffer_free(text);
    return copy;
}

const void *answer_end(KatachiEngine *engine, const void *answer, KatachiError *error)
{
    if (!engine->failed)
        return answer;
    export_error(error, &NO_MEMORY);
    return NULL;
}
