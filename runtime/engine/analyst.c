#include "runtime/engine/analyst.h"

#include "runtime/judge/judge_words.h"
#include "runtime/reader/predicates.h"

static bool assemble(Analyst *analyst, const FinderOptions *options, size_t megabytes, Error *error)
{
    analyst->reader = reader_new(megabytes);
    if (!analyst->reader)
        return FAIL_MEMORY(error);
    if (!reader_load_guides(analyst->reader, analyst->library, error))
        return false;
    reader_add_predicates(analyst->reader, &analyst->predicates);
    analyst->judge = judge_new(analyst->reader);
    if (!analyst->judge)
        return FAIL_MEMORY(error);
    judge_add_words(analyst->judge, &analyst->predicates);
    answerer_add_word(&analyst->answerer, analyst->library, &analyst->predicates);
    analyst->finder = finder_new(analyst->library, &analyst->predicates, options, error);
    return analyst->finder != NULL;
}

Analyst *analyst_new(Library *library, const FinderOptions *options, size_t megabytes, Error *error)
{
    Analyst *analyst = calloc(1, sizeof *analyst);
    if (!analyst) {
        error_format(error, "out of memory");
        return NULL;
    }
    analyst->library = library;
    if (assemble(analyst, options, megabytes, error))
        return analyst;
    analyst_free(analyst);
    return NULL;
}

void analyst_free(Analyst *analyst)
{
    if (!analyst)
        return;
    finder_free(analyst->finder);
    answerer_free(&analyst->answerer);
    judge_free(analyst->judge);
    reader_free(analyst->reader);
    free(analyst);
}
