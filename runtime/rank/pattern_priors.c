#include "runtime/rank/pattern_priors.h"

#include <math.h>
#include <string.h>

#include "runtime/db/pattern_automaton.h"
#include "runtime/db/weights.h"

/* With this many stones a joseki is under way, and is seldom left unfinished. */
enum { UNDER_WAY = 4 };
/* A move is rare if the main line was played so many times as often. */
enum { RARITY = 8 };

static bool needs_only_ladders(const PatternTable *table, const Pattern *pattern)
{
    const Instruction *code = &table->code[pattern->condition];
    for (int i = 0; pattern->layer != LAYER_BOARD && i < code->length; i++) {
        WordId word = (WordId)code[i].value;
        if (code[i].opcode == OP_WORD && word_by_id(word)->layer != LAYER_BOARD &&
            word != WORD_LADDER && word != WORD_LADDERED)
            return false;
    }
    return true;
}

static bool is_weighed(const Pattern *pattern)
{
    return (pattern->flags & (PATTERN_ENABLED | PATTERN_REPLACED)) == PATTERN_ENABLED &&
           pattern->kind != KIND_FACT;
}

static bool add_pattern(PatternPriors *pattern_priors, PriorSource *source, size_t index,
                        const WeightTables *learned)
{
    const Pattern *pattern = &source->table->patterns[index];
    if (!is_weighed(pattern))
        return true;
    PatternWeight pattern_weight = {.name = table_text(source->table, pattern->name),
                                    .reads = !needs_only_ladders(source->table, pattern),
                                    .value = pattern_signed_value(pattern)};
    if (pattern->flags & PATTERN_BINDING)
        pattern_weight.binding = pattern->kind == KIND_AVOID ? BINDS_NEVER : BINDS_ALWAYS;
    Numbers numbers = weights_find(learned, pattern_weight.name);
    pattern_weight.prior = pattern_own_weight(pattern);
    pattern_weight.is_fixed = pattern->flags & (PATTERN_HAS_WEIGHT | PATTERN_BINDING);
    pattern_weight.is_learned = numbers.items && !pattern_weight.is_fixed;
    pattern_weight.weight = pattern_weight.is_learned ? numbers.items[0] : pattern_weight.prior;
    if (pattern_weight.is_learned && numbers.count > 1)
        pattern_weight.weight +=
            pattern_weight.prior - value_weight((int)fminf(fmaxf(numbers.items[1], -100), 100));
    source->pattern_weights[index] = (uint32_t)pattern_priors->pattern_weights.count;
    return VECTOR_PUSH(&pattern_priors->pattern_weights, pattern_weight);
}

/* NULL when memory runs out. */
static PriorSource *add_source(PatternPriors *pattern_priors, const PatternTable *table,
                               Automaton automaton)
{
    size_t size = (table->pattern_count + 1) * sizeof(uint32_t);
    PriorSource *source = &pattern_priors->sources[pattern_priors->source_count++];
    *source = (PriorSource){table, automaton, malloc(size), false};
    if (!source->pattern_weights)
        return NULL;
    memset(source->pattern_weights, UINT8_MAX, size);
    return source;
}

static bool add_written(PatternPriors *pattern_priors, const PatternTable *table,
                        const Segment *segment, const WeightTables *learned, Error *error)
{
    Automaton automaton;
    if (!pattern_automaton_open(&automaton, table, segment->content))
        return database_damaged(segment->database, segment->info, error);
    PriorSource *source = add_source(pattern_priors, table, automaton);
    bool ok = source != NULL;
    for (size_t i = 0; ok && i < table->pattern_count; i++)
        ok = add_pattern(pattern_priors, source, i, learned);
    return ok || FAIL_MEMORY(error);
}

static bool add_libraries(PatternPriors *pattern_priors, Error *error)
{
    Library *library = pattern_priors->library;
    PatternSets sets;
    Segments tables;
    Segments automata;
    WeightTables learned;
    bool ok =
        library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, error) &&
        library_segments(library, SEGMENT_PATTERNS, LIBRARY_SEGMENT, SCOPE_NAMED, &tables, error) &&
        library_segments(library, SEGMENT_MOVE_AUTOMATON, LIBRARY_SEGMENT, SCOPE_NAMED, &automata,
                         error) &&
        library_weights(library, WEIGHTS_SEGMENT, SCOPE_NAMED, &learned, error);
    /* A database whose patterns have no moves has no such automaton. */
    for (size_t set = 0, next = 0; ok && set < sets.count && next < automata.count; set++)
        if (tables.items[set].database == automata.items[next].database)
            ok = add_written(pattern_priors, &sets.items[set]->table, &automata.items[next++],
                             &learned, error);
    return ok;
}

static bool add_mined(PatternPriors *pattern_priors, const ShapeIndex *shapes, Error *error)
{
    PatternSets sets;
    if (!library_patterns(pattern_priors->library, MINED_SEGMENT, SCOPE_NAMED, &sets, error))
        return false;
    if (sets.count == 0)
        return true;
    PriorSource *source =
        add_source(pattern_priors, &sets.items[0]->table, sets.items[0]->automaton);
    bool ok = source != NULL;
    if (ok)
        source->is_mined = true;
    for (size_t i = 0; ok && i < shapes->other_count; i++)
        if (shapes->others[i] < source->table->pattern_count)
            ok = add_pattern(pattern_priors, source, shapes->others[i], &(WeightTables){0});
    return ok || FAIL_MEMORY(error);
}

static bool add_joseki(PatternPriors *pattern_priors, Error *error)
{
    static const float priors[JOSEKI_WEIGHTS] = {
        [JOSEKI_SOUND] = 1, [JOSEKI_PLAYABLE] = 0.5F, [JOSEKI_MISTAKE] = -1};
    /* With a blank, which no pattern's name has. */
    static const char *const names[JOSEKI_WEIGHTS] = {
        [JOSEKI_SOUND] = "joseki move",         [JOSEKI_PLAYABLE] = "playable move",
        [JOSEKI_TRICK] = "trick move",          [JOSEKI_MISTAKE] = "joseki mistake",
        [WEIGHT_RARE] = "rare joseki move",     [WEIGHT_MAIN_LINE] = "main line",
        [WEIGHT_UNDER_WAY] = "joseki under way"};
    WeightTables learned;
    if (!joseki_book_open(&pattern_priors->book, pattern_priors->library, error) ||
        !library_weights(pattern_priors->library, WEIGHTS_SEGMENT, SCOPE_NAMED, &learned, error))
        return false;
    pattern_priors->first_joseki = (uint32_t)pattern_priors->pattern_weights.count;
    for (int i = 0; pattern_priors->book.count && i < JOSEKI_WEIGHTS; i++) {
        Numbers numbers = weights_find(&learned, names[i]);
        if (!VECTOR_PUSH(&pattern_priors->pattern_weights,
                         (PatternWeight){names[i], .is_joseki = true, .prior = priors[i],
                                         .weight = numbers.items ? numbers.items[0] : priors[i]}))
            return FAIL_MEMORY(error);
    }
    return true;
}

bool pattern_priors_open(PatternPriors *pattern_priors, Library *library, const ShapeIndex *shapes,
                         Error *error)
{
    *pattern_priors = (PatternPriors){.library = library};
    return add_libraries(pattern_priors, error) &&
           (!shapes || shapes->other_count == 0 || add_mined(pattern_priors, shapes, error)) &&
           add_joseki(pattern_priors, error);
}

void pattern_priors_free(PatternPriors *pattern_priors)
{
    VECTOR_FREE(&pattern_priors->pattern_weights);
    for (size_t i = 0; i < pattern_priors->source_count; i++)
        free(pattern_priors->sources[i].pattern_weights);
}

uint32_t pattern_priors_find(const PatternPriors *pattern_priors, const PatternTable *table,
                             const Pattern *pattern)
{
    for (size_t i = 0; i < pattern_priors->source_count; i++)
        if (pattern_priors->sources[i].table == table)
            return pattern_priors->sources[i].pattern_weights[pattern - table->patterns];
    return NO_WEIGHT;
}

int pattern_priors_of_joseki(const PatternPriors *pattern_priors, const JosekiLookup *lookup,
                             const JosekiMove *known, uint32_t numbers[MOST_JOSEKI_WEIGHTS])
{
    uint32_t first = pattern_priors->first_joseki;
    int count = 0;
    numbers[count++] = first + known->kind;
    if (!joseki_kind_is_good(known->kind))
        return count;
    const JosekiEdge *best = &known->from.graph->edges[known->from.node->edges.first];
    if (known->edge->count < best->count / RARITY)
        numbers[count++] = first + WEIGHT_RARE;
    if (known->edge == best)
        numbers[count++] = first + WEIGHT_MAIN_LINE;
    if (lookup->matches.items[known->match].stones >= UNDER_WAY)
        numbers[count++] = first + WEIGHT_UNDER_WAY;
    return count;
}
