#include "cli/options/selection.h"

#include <fnmatch.h>
#include <string.h>

#include "dsl/diagnostics.h"

const char *const EVERY_SEGMENT[] = {LIBRARY_SEGMENT, SMALL_BOARD_SEGMENT, GUIDES_SEGMENT,
                                     PLAYOUT_SEGMENT, MINED_SEGMENT,       NULL};

typedef bool Fits(const PatternTable *table, const Pattern *pattern, const char *text);

static bool has_name(const PatternTable *table, const Pattern *pattern, const char *name)
{
    return fnmatch(name, table_text(table, pattern->name), 0) == 0;
}

static bool fits_option(const Arguments *arguments, const char *option, Fits *fits,
                        const PatternTable *table, const Pattern *pattern)
{
    const char *text = NULL;
    for (int i = 0; (text = option_nth(arguments, option, i)); i++)
        if (fits(table, pattern, text))
            return true;
    return !option_given(arguments, option);
}

bool selection_is_given(const Arguments *arguments)
{
    return option_given(arguments, "name") || option_given(arguments, "tag");
}

bool selection_holds(const void *arguments, const PatternTable *table, const Pattern *pattern)
{
    return !(pattern->flags & PATTERN_REPLACED) &&
           fits_option(arguments, "name", has_name, table, pattern) &&
           fits_option(arguments, "tag", pattern_has_tag, table, pattern);
}

FinderOptions selection_options(const Arguments *arguments)
{
    static const char *const written[] = {LIBRARY_SEGMENT, NULL};
    static const char *const with_mined[] = {LIBRARY_SEGMENT, MINED_SEGMENT, NULL};
    return (FinderOptions){.segments = option_given(arguments, "mined") ? with_mined : written,
                           .wanted = selection_holds,
                           .context = arguments};
}

static bool some_pattern_fits(const PatternSets *sets, Fits *fits, const char *text)
{
    for (size_t set = 0; set < sets->count; set++) {
        const PatternTable *table = &sets->items[set]->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (fits(table, &table->patterns[i], text))
                return true;
    }
    return false;
}

/* Of the written patterns, which are the ones that people name. */
static const char *likely_meant(Library *library, const char *text, bool is_tag)
{
    Suggestion suggestion = {.typed = text};
    PatternSets sets;
    if (!library_patterns(library, LIBRARY_SEGMENT, SCOPE_NAMED, &sets, NULL))
        return NULL;
    for (size_t set = 0; set < sets.count; set++) {
        const PatternTable *table = &sets.items[set]->table;
        for (size_t i = 0; i < table->pattern_count; i++) {
            const Pattern *pattern = &table->patterns[i];
            if (!is_tag)
                suggestion_offer(&suggestion, table_text(table, pattern->name));
            for (size_t tag = 0; is_tag && tag < list_count(table, pattern->tags); tag++)
                suggestion_offer(&suggestion, pattern_tag(table, pattern, tag));
        }
    }
    return suggestion.best;
}

static bool no_pattern_has(Library *library, const char *option, const char *text, Error *error)
{
    const char *meant = likely_meant(library, text, strcmp(option, "tag") == 0);
    return meant
               ? FAIL(error, "no pattern has the %s '%s'; did you mean '%s'?", option, text, meant)
               : FAIL(error, "no pattern has the %s '%s'; 'katachi list' shows them", option, text);
}

static bool check_option(const Arguments *arguments, const char *option, Fits *fits,
                         const char *const *segments, Library *library, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = option_nth(arguments, option, i)); i++) {
        bool found = false;
        for (const char *const *segment = segments; *segment && !found; segment++) {
            PatternSets sets;
            if (!library_patterns(library, *segment, SCOPE_NAMED, &sets, error))
                return false;
            found = some_pattern_fits(&sets, fits, text);
        }
        if (!found)
            return no_pattern_has(library, option, text, error);
    }
    return true;
}

bool selection_check(const Arguments *arguments, const char *const *segments, Library *library,
                     Error *error)
{
    return check_option(arguments, "name", has_name, segments, library, error) &&
           check_option(arguments, "tag", pattern_has_tag, segments, library, error);
}

static bool list_table(const Arguments *arguments, const char *name, const PatternTable *table,
                       ListedPatterns *patterns)
{
    for (const Pattern *pattern = table->patterns; pattern < table->patterns + table->pattern_count;
         pattern++)
        if ((!name || has_name(table, pattern, name)) &&
            selection_holds(arguments, table, pattern) &&
            !VECTOR_PUSH(patterns, (ListedPattern){table, pattern}))
            return false;
    return true;
}

bool selection_list(const Arguments *arguments, const char *name, Library *library,
                    ListedPatterns *patterns, Error *error)
{
    if (!selection_check(arguments, EVERY_SEGMENT, library, error))
        return false;
    for (const char *const *segment = EVERY_SEGMENT; *segment && !patterns->count; segment++) {
        PatternSets sets;
        if (!library_patterns(library, *segment, SCOPE_NAMED, &sets, error))
            return false;
        for (size_t i = 0; i < sets.count; i++)
            if (!list_table(arguments, name, &sets.items[i]->table, patterns))
                return FAIL_MEMORY(error);
    }
    if (patterns->count)
        return true;
    return name ? no_pattern_has(library, "name", name, error)
                : FAIL(error, "there is no such pattern");
}
