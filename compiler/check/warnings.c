#include "compiler/check/warnings.h"

#include <string.h>

const WarningInfo WARNINGS[WARNING_COUNT] = {
    [WARNING_DUPLICATE] = {"duplicate", "the same diagram and condition as another, turned or not"},
    [WARNING_SHADOWED] = {"shadowed", "another pattern fires wherever it does, and prevails"},
    [WARNING_CONTRADICTION] = {"contradiction", "one pattern plays the move that another avoids"},
    [WARNING_NEVER_MATCHES] = {"never-matches", "no legal position fits it"},
    [WARNING_UNUSED_LABEL] = {"unused-label", "nothing refers to a label"},
    [WARNING_LARGE_AUTOMATON] = {"large-automaton", "it makes the automaton much larger"},
    [WARNING_BAD_RECORD] = {"bad-record",
                            "a part of an imported joseki tree is left out or mended"},
    [WARNING_TWO_MOVES] = {"two-moves", "a condition gives one side two moves in a row"},
};

WarningKind warning_by_name(const char *name)
{
    WarningKind kind = 0;
    while (kind < WARNING_COUNT && strcmp(WARNINGS[kind].name, name) != 0)
        kind++;
    return kind;
}

bool warning_is_wanted(const Build *build, const PatternSyntax *pattern, WarningKind kind)
{
    return !(build->options->silenced >> kind & 1) && !pattern->disabled &&
           !names_hold(pattern->allowed, WARNINGS[kind].name);
}

void check_allowed_warnings(Build *build, const PatternSyntax *pattern)
{
    FOR_EACH_NODE (Name, name, pattern->allowed) {
        if (warning_by_name(name->text) != WARNING_COUNT)
            continue;
        Buffer names = {0};
        for (int kind = 0; kind < WARNING_COUNT; kind++)
            buffer_printf(&names, "%s%s", kind ? ", " : "", WARNINGS[kind].name);
        diagnose_error(build->diagnostics, name->span, "there is no warning named '%s'",
                       name->text);
        diagnose_hint(build->diagnostics, "the warnings are %s", buffer_text(&names));
        buffer_free(&names);
    }
}
