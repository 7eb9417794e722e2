#include <string.h>

#include "cli/options/joseki_lines.h"
#include "cli/options/knowledge.h"
#include "cli/options/selection.h"
#include "cli/output.h"
#include "cli/views/json.h"
#include "cli/views/match.h"

enum { WIDEST_NAME_COLUMN = 40 };

static void print_pattern(const PatternTable *table, const Pattern *pattern, int width)
{
    const char *name = table_text(table, pattern->name);
    bool bare =
        !pattern->title && !pattern->japanese && !pattern->tags && pattern->flags & PATTERN_ENABLED;
    fputs(style(stdout, STYLE_BOLD), stdout);
    print_text(stdout, name);
    printf("%s%*s", style(stdout, STYLE_PLAIN), bare ? 0 : MAX(width - (int)strlen(name), 0) + 1,
           "");
    if (pattern->title) {
        putchar(' ');
        print_text(stdout, table_text(table, pattern->title));
    }
    if (pattern->japanese) {
        fputs(" (", stdout);
        print_text(stdout, table_text(table, pattern->japanese));
        putchar(')');
    }
    fputs(style(stdout, STYLE_DIM), stdout);
    for (size_t i = 0; i < list_count(table, pattern->tags); i++) {
        fputs(i ? ", " : " [", stdout);
        print_text(stdout, pattern_tag(table, pattern, i));
    }
    printf("%s%s%s\n", pattern->tags ? "]" : "",
           pattern->flags & PATTERN_ENABLED ? "" : " disabled", style(stdout, STYLE_PLAIN));
}

static void list_table(const Arguments *arguments, const PatternTable *table)
{
    size_t width = 0;
    for (size_t i = 0; i < table->pattern_count; i++)
        width = MAX(width, strnlen(table_text(table, table->patterns[i].name), WIDEST_NAME_COLUMN));
    for (size_t i = 0; i < table->pattern_count; i++) {
        if (!selection_holds(arguments, table, &table->patterns[i]))
            continue;
        if (option_given(arguments, "json"))
            json_print_line(json_pattern(table, &table->patterns[i]));
        else
            print_pattern(table, &table->patterns[i], (int)width);
    }
}

static ExitStatus run(const Arguments *arguments)
{
    Error error;
    PatternSets sets;
    const char *segments[] = {option_text(arguments, "segment", LIBRARY_SEGMENT), NULL};
    bool wants_joseki = strcmp(segments[0], JOSEKI_SEGMENT) == 0;
    Library *library = open_knowledge(arguments, &error), *lines = NULL;
    bool ok = library != NULL;
    if (ok && (wants_joseki || !option_given(arguments, "segment")))
        ok = (wants_joseki ? joseki_lines_open : joseki_lines_instead)(
            library, arguments, NULL, LINE_AS_SEQUENCE, &lines, &error);
    if (lines) {
        library_close(library);
        library = lines;
        segments[0] = LIBRARY_SEGMENT;
    }
    ok = ok && selection_check(arguments, segments, library, &error) &&
         library_patterns(library, segments[0], SCOPE_NAMED, &sets, &error);
    for (size_t i = 0; ok && i < sets.count; i++)
        list_table(arguments, &sets.items[i]->table);
    library_close(library);
    return ok ? EXIT_DONE : report_error(&error);
}

const Command list_command = {
    .name = "list",
    .summary = "List the patterns or the joseki of a database",
    .examples = "katachi list --tag tesuji\n"
                "katachi list --db tesuji.kdb --json",
    .options =
        (const Option[]){
            OPTION_DB,
            OPTION_NAME,
            OPTION_TAG,
            {"segment", OPTION_CHOICE, "library|small-board|guides|mined|playout|derived|joseki",
             .help = "which patterns (default: library)"},
            OPTION_JSON,
            {0},
        },
    .run = run,
};
