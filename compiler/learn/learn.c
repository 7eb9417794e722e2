#include "compiler/learn/learn.h"

#include <unistd.h>

#include "compiler/learn/pattern_text.h"
#include "compiler/learn/playout_fit.h"
#include "compiler/learn/ranking/checkpoint.h"
#include "compiler/learn/ranking/fitter.h"
#include "compiler/learn/ranking/tesuji_fit.h"
#include "runtime/base/clock.h"
#include "runtime/base/map.h"

/* One game in so many is held out, within these bounds. */
enum { HELD_OUT_SHARE = 20, FEWEST_HELD_OUT = 2, MOST_HELD_OUT = 500 };

typedef struct {
    Corpus corpus;
    GameSpan training, validation;
    size_t duplicates;
} LearningGames;

static void warn_of_mixed_sizes(GameSpan games, const Warnings *warnings)
{
    size_t counts[MAX_BOARD_SIZE + 1][MAX_BOARD_SIZE + 1] = {0};
    for (size_t i = 0; i < games.count; i++)
        counts[games.items[i].size.width][games.items[i].size.height]++;
    Buffer list = {0};
    for (int width = MAX_BOARD_SIZE; width > 0; width--)
        for (int height = MAX_BOARD_SIZE; height > 0; height--)
            if (counts[width][height] && counts[width][height] < games.count)
                buffer_printf(&list, "%s%zu on %dx%d", list.size ? ", " : "", counts[width][height],
                              width, height);
    if (list.size)
        warnings_add(warnings,
                     "the games are of mixed board sizes (%s); one model is learned from them "
                     "all, and --size N would take one size only",
                     buffer_text(&list));
    buffer_free(&list);
}

/* Free the corpus whatever this gives. */
static bool load_games(const LearnOptions *options, size_t most, LearningGames *games, Error *error)
{
    if (!corpus_load(&games->corpus, &options->source, error))
        return false;
    size_t loaded = games->corpus.games.count;
    corpus_shuffle(&games->corpus, options->seed);
    GameSpan all = corpus_games(&games->corpus);
    games->duplicates = loaded - all.count;
    if (all.count < FEWEST_GAMES)
        return FAIL(error,
                    "too few games to learn from: found %zu different game%s, and at least %d are "
                    "needed (a good model takes thousands)",
                    all.count, plural(all.count), FEWEST_GAMES);
    all.count = most ? MIN(all.count, most) : all.count;
    warn_of_mixed_sizes(all, options->source.warnings);
    size_t held_out = MIN(MAX(all.count / HELD_OUT_SHARE, FEWEST_HELD_OUT), MOST_HELD_OUT);
    games->validation = (GameSpan){all.items, held_out};
    games->training = (GameSpan){all.items + held_out, all.count - held_out};
    return true;
}

bool learn_shard(const LearnOptions *options, ShardPlace place, const char *path, Error *error)
{
    LearningGames games = {0};
    bool ok = load_games(options, options->most_games, &games, error) &&
              shard_write(path, games.training, place, &options->source, error);
    corpus_free(&games.corpus);
    return ok;
}

/* Completes and writes the patterns' weights, and checks the model with them on the games held out.
 */
static bool conclude(const LearnOptions *options, const LearningGames *games, RankModel *model,
                     Strength *strengths, LearnReport *report, Error *error)
{
    Buffer text = {0};
    pattern_weights_adopt(&model->pattern_priors, strengths);
    if (!tesuji_weights_fit(model, games->training, &options->source, strengths, error))
        return false;
    pattern_weights_adopt(&model->pattern_priors, strengths);
    learned_file_begin(&options->output, LEARNED_WRITTEN, &text);
    report->patterns_weighed = write_pattern_weights(&model->pattern_priors, strengths, &text);
    report->pattern_weights = model->pattern_priors.pattern_weights.count;
    report->games = games->training.count;
    report->duplicates = games->duplicates;
    return learned_file_finish(&options->output, LEARNED_WRITTEN, &text, error) &&
           accuracy_measure(model, games->validation, options->source.threads,
                            options->source.progress, &report->validation, error);
}

bool learn_written(const LearnOptions *options, LearnReport *report, Error *error)
{
    LearningGames games = {0};
    RankModel *model = rank_model_open(options->library, error);
    Strength *strengths = model ? pattern_weights_start(&model->pattern_priors) : NULL;
    size_t most = options->most_games ? options->most_games : GAMES_FOR_PATTERN_WEIGHTS;
    bool ok = model && (strengths || FAIL_MEMORY(error)) &&
              load_games(options, most, &games, error) &&
              learned_folder_prepare(&options->output, error) &&
              (pattern_weights_refit(model, games.training, options->source.threads,
                                     options->source.progress, strengths) ||
               FAIL_MEMORY(error)) &&
              conclude(options, &games, model, strengths, report, error);
    free(strengths);
    rank_model_free(model);
    corpus_free(&games.corpus);
    return ok;
}

typedef struct {
    const LearnOptions *options;
    LearningGames games;
    RankModel model; /* it has its priors from the start, and the rest at the end */
    Buffer checkpoint_path;
    Checkpoint checkpoint;
    MinedShapes shapes;
    Fit fit;
} Learning;

static bool name_checkpoint(Learning *learning)
{
    const LearnOptions *options = learning->options;
    uint64_t settings[] = {games_digest(learning->games.training), options->most_shapes};
    uint64_t task = hash_bytes(settings, sizeof settings, options->seed);
    for (size_t i = 0; i < learning->model.pattern_priors.pattern_weights.count; i++) {
        const PatternWeight *pattern_weight =
            &learning->model.pattern_priors.pattern_weights.items[i];
        task = hash_bytes(pattern_weight->name, strlen(pattern_weight->name), task);
        task = hash_bytes(&pattern_weight->prior, sizeof pattern_weight->prior, task);
    }
    buffer_printf(&learning->checkpoint_path, "%s/.checkpoint", options->output.folder);
    learning->checkpoint = (Checkpoint){buffer_text(&learning->checkpoint_path), task};
    return !learning->checkpoint_path.failed;
}

static bool resume(Learning *learning)
{
    const LearnOptions *options = learning->options;
    Error why;
    if (access(learning->checkpoint.path, F_OK) != 0)
        return false;
    if (!checkpoint_restore(learning->checkpoint, &learning->model.pattern_priors, options->seed,
                            &learning->shapes, &learning->fit, &why)) {
        warnings_add(options->source.warnings, "%s; starting afresh", why.message);
        return false;
    }
    warnings_add(options->source.warnings,
                 "an earlier run was stopped; resuming after game %zu of %zu",
                 (size_t)learning->fit.core->games_done, learning->games.training.count);
    return true;
}

static bool start(Learning *learning, Error *error)
{
    const LearnOptions *options = learning->options;
    GameSpan games = learning->games.training;
    Harvest harvest = {0};
    bool ok =
        options->shard_count
            ? shards_merge(options->shards, options->shard_count, games, &harvest, error)
            : harvest_games(&harvest, games, options->source.threads, options->source.progress) ||
                  FAIL_MEMORY(error);
    ok = ok && ((harvest_choose(&harvest, options->most_shapes, &learning->shapes) &&
                 fit_start(&learning->fit, &learning->shapes, &learning->model.pattern_priors,
                           options->seed)) ||
                FAIL_MEMORY(error));
    VECTOR_FREE(&harvest);
    return ok;
}

static bool fit_weights(Learning *learning, Error *error)
{
    const LearnOptions *options = learning->options;
    GameSpan games = learning->games.training;
    Fitter *fitter = fitter_new(&learning->fit, options->source.threads);
    bool ok = fitter || FAIL_MEMORY(error);
    double saved_at = wall_seconds();
    while (ok && learning->fit.core->games_done < games.count) {
        ok = fitter_advance(fitter, games) || FAIL_MEMORY(error);
        size_t done = learning->fit.core->games_done;
        if (ok &&
            (done == games.count || wall_seconds() - saved_at >= options->checkpoint_seconds)) {
            ok = checkpoint_save(learning->checkpoint, &learning->shapes, &learning->fit, error);
            saved_at = wall_seconds();
        }
        if (ok && !progress_report(options->source.progress, "Fitting weights", done, games.count))
            ok = FAIL(error, "learning was stopped");
    }
    fitter_free(fitter);
    return ok;
}

static bool write_model(const Learning *learning, LearnReport *report, Error *error)
{
    const LearnOptions *options = learning->options;
    const LearnedFolder *folder = &options->output;
    Buffer text = {0};
    learned_file_begin(folder, LEARNED_PLAYOUT, &text);
    text.failed |= !playout_fit(learning->games.training, options->source.threads,
                                options->source.progress, &text, &report->playout_patterns);
    if (!learned_file_finish(folder, LEARNED_PLAYOUT, &text, error))
        return false;
    progress_report(options->source.progress, "Writing", 0, 2);
    learned_file_begin(folder, LEARNED_SHAPES, &text);
    write_shapes(&learning->shapes, &learning->fit, &text);
    report->shapes = learning->shapes.count - 1;
    if (!learned_file_finish(folder, LEARNED_SHAPES, &text, error))
        return false;
    progress_report(options->source.progress, "Writing", 1, 2);
    learned_file_begin(folder, LEARNED_MODEL, &text);
    write_features_and_networks(learning->fit.core, &text);
    return learned_file_finish(folder, LEARNED_MODEL, &text, error);
}

static bool assemble_model(Learning *learning)
{
    RankModel *model = &learning->model;
    Fit *fit = &learning->fit;
    fit_total_shapes(fit);
    model->shapes = fit->index;
    model->features = fit->core->features;
    model->networks = aligned_alloc(CACHE_LINE, MOVE_CLASS_COUNT * sizeof *model->networks);
    for (int move_class = 0; model->networks && move_class < MOVE_CLASS_COUNT; move_class++)
        model->networks[move_class] = fit->core->move_classes[move_class].network;
    return model->networks != NULL;
}

bool learn_model(const LearnOptions *options, LearnReport *report, Error *error)
{
    Learning learning = {.options = options};
    bool ok = pattern_priors_open(&learning.model.pattern_priors, options->library, NULL, error) &&
              load_games(options, options->most_games, &learning.games, error) &&
              learned_folder_prepare(&options->output, error) &&
              (name_checkpoint(&learning) || FAIL_MEMORY(error)) &&
              (resume(&learning) || start(&learning, error)) && fit_weights(&learning, error) &&
              write_model(&learning, report, error) &&
              (assemble_model(&learning) || FAIL_MEMORY(error)) &&
              conclude(options, &learning.games, &learning.model, learning.fit.pattern_weights,
                       report, error);
    if (ok)
        unlink(learning.checkpoint.path);
    fit_free(&learning.fit);
    VECTOR_FREE(&learning.shapes);
    buffer_free(&learning.checkpoint_path);
    free(learning.model.networks);
    pattern_priors_free(&learning.model.pattern_priors);
    corpus_free(&learning.games.corpus);
    return ok;
}
