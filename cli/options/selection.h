/* Choosing patterns by --name, --tag and --mined, the same way in every command. */
#ifndef CLI_OPTIONS_SELECTION_H
#define CLI_OPTIONS_SELECTION_H

#include "cli/command.h"
#include "runtime/match/finder.h"

/* clang-format off */
#define HELP_NAME "only this pattern; * stands for any text (may be repeated)"
#define OPTION_NAME {"name", OPTION_TEXT, "NAME", .help = HELP_NAME}
#define OPTION_TAG {"tag", OPTION_TEXT, "TAG", .help = "only patterns with this tag (may be repeated)"}
#define OPTION_MINED {"mined", .help = "also the shapes mined from games"}
/* clang-format on */

bool selection_is_given(const Arguments *arguments);
/* Whether --name and --tag of the Arguments let the pattern through. */
bool selection_holds(const void *arguments, const PatternTable *table, const Pattern *pattern);

/* The arguments must outlive the options. */
FinderOptions selection_options(const Arguments *arguments);

/* The names of all the segments that hold patterns, ending with NULL. */
extern const char *const EVERY_SEGMENT[];

typedef struct {
    const PatternTable *table;
    const Pattern *pattern;
} ListedPattern;

typedef VECTOR(ListedPattern) ListedPatterns;

/* The selected patterns of the first segment that has any. With a `name`, only those that fit it.
 */
bool selection_list(const Arguments *arguments, const char *name, Library *library,
                    ListedPatterns *patterns, Error *error);

/* Fails if a --name or a --tag fits no pattern, which is likely a slip of the pen. */
bool selection_check(const Arguments *arguments, const char *const *segments, Library *library,
                     Error *error);

#endif
