#include "runtime/rank/counsel.h"

#include <string.h>

#include "runtime/db/pattern_automaton.h"
#include "runtime/db/weights.h"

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

static bool gives_advice(const PatternTable *table, const Pattern *pattern)
{
    return pattern->flags & PATTERN_ENABLED && pattern->kind != KIND_FACT &&
           needs_only_ladders(table, pattern);
}

static bool add_pattern(Counsel *counsel, AdviceSource *source, size_t index,
                        const WeightTables *learned)
{
    const Pattern *pattern = &source->table->patterns[index];
    if (!gives_advice(source->table, pattern))
        return true;
    Adviser adviser = {.name = table_text(source->table, pattern->name)};
    if (pattern->flags & PATTERN_BINDING)
        adviser.binding = pattern->kind == KIND_AVOID ? BINDS_NEVER : BINDS_ALWAYS;
    Numbers numbers = weights_find(learned, adviser.name);
    adviser.prior = pattern_own_weight(pattern);
    adviser.is_fixed = pattern->flags & (PATTERN_HAS_WEIGHT | PATTERN_BINDING);
    adviser.is_learned = numbers.items && !adviser.is_fixed;
    adviser.weight = adviser.is_learned ? numbers.items[0] : adviser.prior;
    source->advisers[index] = (uint32_t)counsel->advisers.count;
    return VECTOR_PUSH(&counsel->advisers, adviser);
}

/* NULL when memory runs out. */
static AdviceSource *add_source(Counsel *counsel, const PatternTable *table, Automaton automaton)
{
    size_t size = (table->pattern_count + 1) * sizeof(uint32_t);
    AdviceSource *source = &counsel->sources[counsel->source_count++];
    *source = (AdviceSource){table, automaton, malloc(size)};
    if (!source->advisers)
        return NULL;
    memset(source->advisers, UINT8_MAX, size);
    return source;
}

static bool add_written(Counsel *counsel, const PatternTable *table, const Segment *segment,
                        const WeightTables *learned, Error *error)
{
    Automaton automaton;
    if (!pattern_automaton_open(&automaton, table, segment->content))
        return database_damaged(segment->database, segment->info, error);
    AdviceSource *source = add_source(counsel, table, automaton);
    bool ok = source != NULL;
    for (size_t i = 0; ok && i < table->pattern_count; i++)
        ok = add_pattern(counsel, source, i, learned);
    return ok || FAIL_MEMORY(error);
}

static bool add_libraries(Counsel *counsel, Error *error)
{
    Library *library = counsel->library;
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
            ok = add_written(counsel, &sets.items[set]->table, &automata.items[next++], &learned,
                             error);
    return ok;
}

static bool add_mined(Counsel *counsel, const ShapeIndex *shapes, Error *error)
{
    PatternSets sets;
    if (!library_patterns(counsel->library, MINED_SEGMENT, SCOPE_NAMED, &sets, error))
        return false;
    if (sets.count == 0)
        return true;
    AdviceSource *source = add_source(counsel, &sets.items[0]->table, sets.items[0]->automaton);
    bool ok = source != NULL;
    for (size_t i = 0; ok && i < shapes->other_count; i++)
        if (shapes->others[i] < source->table->pattern_count)
            ok = add_pattern(counsel, source, shapes->others[i], &(WeightTables){0});
    return ok || FAIL_MEMORY(error);
}

static bool add_joseki(Counsel *counsel, Error *error)
{
    static const float priors[JOSEKI_ADVISERS] = {
        [JOSEKI_SOUND] = 1, [JOSEKI_PLAYABLE] = 0.5F, [JOSEKI_MISTAKE] = -1};
    /* With a blank, which no pattern's name has. */
    static const char *const names[JOSEKI_ADVISERS] = {
        [JOSEKI_SOUND] = "joseki move",          [JOSEKI_PLAYABLE] = "playable move",
        [JOSEKI_TRICK] = "trick move",           [JOSEKI_MISTAKE] = "joseki mistake",
        [ADVISER_RARE] = "rare joseki move",     [ADVISER_MAIN_LINE] = "main line",
        [ADVISER_UNDER_WAY] = "joseki under way"};
    WeightTables learned;
    if (!joseki_book_open(&counsel->book, counsel->library, error) ||
        !library_weights(counsel->library, WEIGHTS_SEGMENT, SCOPE_NAMED, &learned, error))
        return false;
    counsel->first_joseki = (uint32_t)counsel->advisers.count;
    for (int i = 0; counsel->book.count && i < JOSEKI_ADVISERS; i++) {
        Numbers numbers = weights_find(&learned, names[i]);
        if (!VECTOR_PUSH(&counsel->advisers,
                         (Adviser){names[i], .is_joseki = true, .prior = priors[i],
                                   .weight = numbers.items ? numbers.items[0] : priors[i]}))
            return FAIL_MEMORY(error);
    }
    return true;
}

bool counsel_open(Counsel *counsel, Library *library, const ShapeIndex *shapes, Error *error)
{
    *counsel = (Counsel){.library = library};
    return add_libraries(counsel, error) &&
           (!shapes || shapes->other_count == 0 || add_mined(counsel, shapes, error)) &&
           add_joseki(counsel, error);
}

void counsel_free(Counsel *counsel)
{
    VECTOR_FREE(&counsel->advisers);
    for (size_t i = 0; i < counsel->source_count; i++)
        free(counsel->sources[i].advisers);
}
