#include "runtime/exact/endgame/values.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "runtime/base/random.h"

enum { TABLE_BYTES = 32 << 20, MOST_VALUES = 1000000, DEEPEST_TEXT = 6 };

/* Temperatures are binary fractions, so halving finds them exactly. */
static const double HOTTEST = 1024, FINEST = 0x1p-24;

bool values_init(Values *values, double deadline)
{
    values->deadline = deadline;
    values->comparing = search_new(TABLE_BYTES);
    values->playing = search_new(4 * (size_t)TABLE_BYTES);
    value_number(values, 0); /* the first, which a failed call gives */
    return values->comparing && values->playing && !values->failed;
}

void values_free(Values *values)
{
    VECTOR_FREE(&values->facts);
    VECTOR_FREE(&values->options);
    map_free(&values->written);
    map_free(&values->simplified);
    search_free(values->comparing);
    search_free(values->playing);
}

static Value add(Values *values, uint64_t key, const ValueFacts *facts)
{
    Value value = (Value)values->facts.count;
    if (value < MOST_VALUES && VECTOR_PUSH(&values->facts, *facts) &&
        map_put(&values->written, key, value))
        return value;
    values->failed = true;
    return 0;
}

Value value_number(Values *values, int number)
{
    uint64_t key = scramble((uint64_t)number);
    const uint32_t *known = map_find(&values->written, key);
    return known ? *known
                 : add(values, key, &(ValueFacts){.stops = {0, number, number}, .mean = number});
}

static int by_place(const void *a, const void *b)
{
    return COMPARE(*(const Value *)a, *(const Value *)b);
}

uint64_t options_key(Options *options)
{
    uint64_t key = 0;
    for (Color color = BLACK; color <= WHITE; color++) {
        Value *list = options->of[color];
        qsort(list, (size_t)options->counts[color], sizeof *list, by_place);
        int kept = 0;
        for (int i = 0; i < options->counts[color]; i++)
            if (!kept || list[i] != list[kept - 1])
                list[kept++] = list[i];
        options->counts[color] = kept;
        key = hash_bytes(list, (size_t)kept * sizeof *list, key);
    }
    return key;
}

int options_stop(const Values *values, const Options *options, Color color)
{
    int best = -MAX_BOARD_AREA;
    for (int i = 0; i < options->counts[color]; i++) {
        int stop = value_facts(values, options->of[color][i])->stops[opponent(color)];
        best = MAX(best, lead_sign(color) * stop);
    }
    return lead_sign(color) * best;
}

/* The wall as it would be if `color` had to move. */
static double scaffold(const Values *values, Value value, Color color, double tax)
{
    double best = -INFINITY;
    for (int i = 0; i < value_facts(values, value)->counts[color]; i++) {
        double wall =
            value_wall(values, value_option(values, value, color, i), opponent(color), tax);
        best = MAX(best, lead_sign(color) * wall - tax);
    }
    return lead_sign(color) * best;
}

double value_wall(const Values *values, Value value, Color color, double tax)
{
    const ValueFacts *facts = value_facts(values, value);
    return tax >= facts->temperature ? facts->mean : scaffold(values, value, color, tax);
}

double value_last_tax(const Values *values, Value value)
{
    return MAX(value_facts(values, value)->temperature - FINEST, 0);
}

static void find_mast(Values *values, Value value)
{
    double hot = 0;
    double cold = HOTTEST;
    while (cold - hot > FINEST) {
        double tax = (hot + cold) / 2;
        if (scaffold(values, value, BLACK, tax) > scaffold(values, value, WHITE, tax))
            hot = tax;
        else
            cold = tax;
    }
    values->facts.items[value].temperature = cold;
    values->facts.items[value].mean = scaffold(values, value, BLACK, cold) + 0.0; /* never -0 */
}

Value value_written(Values *values, Options *options)
{
    uint64_t key = options_key(options);
    const uint32_t *known = map_find(&values->written, key);
    if (known)
        return *known;
    values->failed |= !VECTOR_RESERVE(&values->options, 2 * (size_t)MOST_OPTIONS);
    if (values->failed)
        return 0;
    ValueFacts facts = {0};
    for (Color color = BLACK; color <= WHITE; color++) {
        facts.first[color] = (uint32_t)values->options.count;
        facts.counts[color] = options->counts[color];
        facts.stops[color] = options_stop(values, options, color);
        for (int i = 0; i < options->counts[color]; i++)
            values->options.items[values->options.count++] = options->of[color][i];
    }
    Value value = add(values, key, &facts);
    if (value)
        find_mast(values, value);
    return value;
}

Value value_negative(Values *values, Value value)
{
    ValueFacts facts = *value_facts(values, value);
    if (facts.negative || values->failed)
        return facts.negative;
    Options options = {0};
    for (Color color = BLACK; color <= WHITE; color++)
        for (int i = 0; i < facts.counts[color]; i++)
            options.of[opponent(color)][options.counts[opponent(color)]++] =
                value_negative(values, value_option(values, value, color, i));
    Value negative = value_is_hot(values, value) ? value_written(values, &options)
                                                 : value_number(values, -facts.stops[BLACK]);
    values->facts.items[value].negative = negative;
    return negative;
}

static bool append(ValueText *out, const char *text)
{
    size_t used = strlen(out->text);
    size_t room = sizeof out->text - used;
    return (size_t)snprintf(out->text + used, room, "%s", text) < room;
}

static bool write_value(const Values *values, Value value, int depth, ValueText *out)
{
    const ValueFacts *facts = value_facts(values, value);
    char number[16];
    snprintf(number, sizeof number, "%d", facts->stops[BLACK]);
    if (!value_is_hot(values, value) || depth == 0)
        return append(out, value_is_hot(values, value) ? "..." : number);
    for (Color color = BLACK; color <= WHITE; color++) {
        const char *opening = color == BLACK ? "{" : " | ";
        for (int i = 0; i < facts->counts[color]; i++)
            if (!append(out, i ? ", " : opening) ||
                !write_value(values, value_option(values, value, color, i), depth - 1, out))
                return false;
    }
    return append(out, "}");
}

ValueText value_text(const Values *values, Value value)
{
    for (int depth = DEEPEST_TEXT;; depth--) {
        ValueText out = {""};
        if (write_value(values, value, depth, &out))
            return out;
    }
}
