#include "runtime/review/examiner.h"

#include "runtime/record/replay.h"

enum { READER_MEGABYTES = 64 };

static bool is_tagged_tesuji(const void *context, const PatternTable *table, const Pattern *pattern)
{
    (void)context;
    return pattern->kind == KIND_PLAY && pattern_has_tag(table, pattern, "tesuji");
}

static bool equip(Examiner *examiner, const Reviewer *reviewer, Error *error)
{
    Library *library = reviewer->options.library;
    examiner->analyst = analyst_new(library, NULL, READER_MEGABYTES, error);
    if (!examiner->analyst || reviewer->options.names_only)
        return examiner->analyst != NULL;
    examiner->book = &reviewer->book;
    examiner->estimator = (Estimator){reviewer->model, reviewer->shapes,
                                      .ranker = ranker_new(reviewer->model, RANK_WHOLE)};
    examiner->tesuji = finder_new(library, &examiner->analyst->predicates,
                                  &(FinderOptions){.wanted = is_tagged_tesuji}, error);
    return examiner->tesuji && (examiner->estimator.ranker || FAIL_MEMORY(error));
}

static bool assemble(Reviewer *reviewer, Error *error)
{
    const ReviewOptions *options = &reviewer->options;
    Library *model = options->model ? options->model : options->library;
    reviewer->examiners = calloc((size_t)options->threads, sizeof *reviewer->examiners);
    bool ok = (reviewer->examiners || FAIL_MEMORY(error)) &&
              (options->names_only || ((reviewer->model = rank_model_open(model, error)) &&
                                       (reviewer->shapes = playout_policy_load(model, error)) &&
                                       joseki_book_open(&reviewer->book, options->library, error)));
    for (int i = 0; ok && i < options->threads; i++)
        ok = equip(&reviewer->examiners[i], reviewer, error);
    return ok;
}

Reviewer *reviewer_new(const ReviewOptions *options, Error *error)
{
    Reviewer *reviewer = calloc(1, sizeof *reviewer);
    if (!reviewer) {
        error_format(error, "out of memory");
        return NULL;
    }
    reviewer->options = *options;
    reviewer->options.threads = MIN(MAX(options->threads, 1), (int)MOST_THREADS);
    if (assemble(reviewer, error))
        return reviewer;
    reviewer_free(reviewer);
    return NULL;
}

void reviewer_free(Reviewer *reviewer)
{
    if (!reviewer)
        return;
    for (int i = 0; reviewer->examiners && i < reviewer->options.threads; i++) {
        Examiner *examiner = &reviewer->examiners[i];
        finder_free(examiner->tesuji);
        analyst_free(examiner->analyst);
        ranker_free(examiner->estimator.ranker);
        joseki_lookup_free(&examiner->lookup);
        VECTOR_FREE(&examiner->matches);
    }
    free(reviewer->examiners);
    free(reviewer->shapes);
    rank_model_free(reviewer->model);
    free(reviewer);
}

Board *examiner_board(Examiner *examiner, const Record *record, size_t index)
{
    Replay *replay = &examiner->replay;
    if (!replay->board || (size_t)replay->board->state.move_number > index) {
        replay_end(replay);
        if (!replay_begin(replay, record, NULL, NULL))
            return NULL;
    }
    return replay_until(replay, (int64_t)index, NULL) ? replay->board : NULL;
}

typedef struct {
    Inquiry *inquiry;
    const char *stage;
    size_t count;
    InquiryJob *job;
    void *context;
    bool stopped;
} Stage;

static bool run_job(void *context, size_t index, int thread)
{
    Stage *stage = context;
    Inquiry *inquiry = stage->inquiry;
    if (thread == 0 &&
        !progress_report(inquiry->request->progress, stage->stage, index, stage->count)) {
        stage->stopped = true;
        return false;
    }
    return stage->job(inquiry, &inquiry->reviewer->examiners[thread], index, stage->context);
}

bool inquiry_run(Inquiry *inquiry, const char *name, size_t count, InquiryJob *job, void *context,
                 Error *error)
{
    Stage stage = {inquiry, name, count, job, context, false};
    return parallel_run(count, inquiry->reviewer->options.threads, run_job, &stage) ||
           (stage.stopped ? FAIL(error, "the review was stopped") : FAIL_MEMORY(error));
}

bool reviewed_move_blame(ReviewedMove *move, const Mistake *mistake)
{
    if (!move->mistake && !(move->mistake = malloc(sizeof *mistake)))
        return false;
    *move->mistake = *mistake;
    return true;
}
