#include "cli/views/games/accuracy.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *title, *field;
    double scale;
    int decimals;
    const char *unit;
} MEASURES[MEASURE_COUNT] = {
    {"top-1", "top1", 100, 2, "%"},
    {"top-5", "top5", 100, 2, "%"},
    {"log-likelihood", "log_likelihood", 1, 4, ""},
};

static void print_estimate(MeanWithMargin estimate, Measure measure, bool is_gain, int width)
{
    char text[64];
    double scale = MEASURES[measure].scale;
    int decimals = MEASURES[measure].decimals;
    if (is_gain && isfinite(estimate.margin))
        snprintf(text, sizeof text, "%+.*f +/- %.*f%s", decimals, scale * estimate.mean, decimals,
                 scale * estimate.margin, MEASURES[measure].unit);
    else
        snprintf(text, sizeof text, is_gain ? "%+.*f%s" : "%.*f%s", decimals, scale * estimate.mean,
                 MEASURES[measure].unit);
    printf("%*s", width, text);
}

void accuracy_print(const GameScores *scores, const GameScores *baseline)
{
    int width = baseline ? 21 : 16;
    printf("%-8s%9s", "phase", "moves");
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        printf("%*s", width, MEASURES[measure].title);
    putchar('\n');
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        if (accuracy_moves(scores, phase) == 0)
            continue;
        printf("%-8s%9zu", phase_name(phase), accuracy_moves(scores, phase));
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            print_estimate(accuracy_estimate(scores, baseline, phase, measure), measure,
                           baseline != NULL, width);
        putchar('\n');
    }
}

const char *accuracy_verdict(const GameScores *scores, const GameScores *baseline)
{
    MeanWithMargin gain = accuracy_estimate(scores, baseline, PHASE_ALL, MEASURE_LOG_LIKELIHOOD);
    return gain.mean == 0                   ? "same"
           : fabs(gain.mean) <= gain.margin ? "unclear"
           : gain.mean > 0                  ? "better"
                                            : "worse";
}

static json_t *json_estimate(MeanWithMargin estimate)
{
    if (!isfinite(estimate.margin))
        return json_pack("{s:f, s:n, s:n}", "mean", estimate.mean, "low", "high");
    return json_pack("{s:f, s:f, s:f}", "mean", estimate.mean, "low",
                     estimate.mean - estimate.margin, "high", estimate.mean + estimate.margin);
}

json_t *accuracy_json(const GameScores *scores, const GameScores *baseline, Phase phase)
{
    size_t moves = accuracy_moves(scores, phase);
    json_t *object = json_pack("{s:s, s:I, s:I}", "phase", phase_name(phase), "games",
                               (json_int_t)scores->count, "moves", (json_int_t)moves);
    json_t *gains = json_object();
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        double mean = accuracy_estimate(scores, NULL, phase, measure).mean;
        json_object_set_new(object, MEASURES[measure].field, moves ? json_real(mean) : json_null());
        json_object_set_new(gains, MEASURES[measure].field,
                            json_estimate(accuracy_estimate(scores, baseline, phase, measure)));
    }
    if (baseline)
        json_object_set(object, "gain", gains);
    if (baseline && phase == PHASE_ALL)
        json_object_set_new(object, "verdict", json_string(accuracy_verdict(scores, baseline)));
    json_decref(gains);
    return object;
}
