#include "runtime/match/answers.h"

#include "runtime/match/firing.h"

/* An answer to an answer, and so on. */
enum { LONGEST_EXCHANGE = 6 };

static bool find_in(const PatternTable *table, int key, Match *named)
{
    for (size_t i = 0; table && i < table->pattern_count; i++) {
        const Pattern *pattern = &table->patterns[i];
        if (!(pattern->flags & PATTERN_REPLACED) &&
            pattern_name_key(table_text(table, pattern->name)) == key) {
            *named = (Match){.table = table, .pattern = pattern};
            return true;
        }
    }
    return false;
}

/* Among the patterns in use, or else the standard ones. */
static Match look_up(Library *library, int key)
{
    Match named = {0};
    PatternSets sets;
    if (library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, NULL))
        for (size_t i = 0; i < sets.count; i++)
            if (find_in(&sets.items[i]->table, key, &named))
                return named;
    find_in(library_standard_table(library, LIBRARY_SEGMENT), key, &named);
    return named;
}

static Match recall(Answerer *answerer, int key)
{
    const uint32_t *index = map_find(&answerer->known, (uint64_t)key + 1);
    if (index)
        return answerer->named.items[*index];
    Match named = look_up(answerer->library, key);
    if (VECTOR_PUSH(&answerer->named, named))
        map_put(&answerer->known, (uint64_t)key + 1, (uint32_t)answerer->named.count - 1);
    return named;
}

static WordValue answer(void *context, const WordCall *call)
{
    Answerer *answerer = context;
    Move last = board_last_move(call->board, 0);
    if (last.color != opponent(call->color) || last.point == PASS)
        return word_value(false);
    Match named = recall(answerer, call->arguments[0].number);
    Board *before =
        named.pattern && answerer->depth < LONGEST_EXCHANGE ? board_clone(call->board) : NULL;
    if (!before)
        return WORD_UNKNOWN;
    board_undo(before);
    Match played = {.placement.color = last.color, .at = last.point};
    answerer->depth++;
    bool held = pattern_holds_at(named.table, named.pattern, &played,
                                 &(ConditionContext){before, answerer->predicates, NULL});
    answerer->depth--;
    board_free(before);
    return word_value(held);
}

void answerer_add_word(Answerer *answerer, Library *library, Predicates *predicates)
{
    answerer->library = library;
    answerer->predicates = predicates;
    predicates_set(predicates, WORD_ANSWERS, answer, answerer);
}

void answerer_free(Answerer *answerer)
{
    map_free(&answerer->known);
    VECTOR_FREE(&answerer->named);
}
