#include "compiler/import/helpers.h"

#include <string.h>

/* GNU Go's O is our X. */
static const Helper HELPERS[] = {
    {"lib", "libs($1)", FORM_NUMBER, 1, 0},
    {"wormsize", "size($1)", FORM_NUMBER, 1, 0},
    {"olib", "libs-after($1)", FORM_NUMBER, 1, 0},
    {"xlib", "libs-after($1, O)", FORM_NUMBER, 1, 0},
    {"ko", "ko($1)", FORM_TRUTH, 1, 0},
    {"same_string", "same-block($1, $2)", FORM_TRUTH, 2, 0},
    {"legal_omove", "legal($1)", FORM_TRUTH, 1, 0},
    {"legal_xmove", "legal($1, O)", FORM_TRUTH, 1, 0},
    {"o_captures_something", "takes($1) > 0", FORM_TRUTH, 1, 0},
    {"x_captures_something", "takes($1, O) > 0", FORM_TRUTH, 1, 0},
    {"adjacent_to_stone_in_atari", "weakest-neighbour($1) == 1", FORM_TRUTH, 1, 0},
    {"o_somewhere", "stones($1) > 0", FORM_SOMEWHERE, 1, 0},
    {"x_somewhere", "stones($1, O) > 0", FORM_SOMEWHERE, 1, 0},

    {"attack", "capture($1)", FORM_TRUTH, 1, 0},
    /* A block that cannot be attacked has no defence either. */
    {"defend", "capture($1) and escape($1)", FORM_TRUTH, 1, 0},
    {"does_attack", "escape($2) and after($e $1) doomed($2)", FORM_TRUTH, 2, 0},
    {"does_defend", "capture($2) and after($o $1) not capture($2)", FORM_TRUTH, 2, 0},
    {"safe_omove", "safe($1)", FORM_TRUTH, 1, 0},
    {"safe_xmove", "safe($1, O)", FORM_TRUTH, 1, 0},
    {"odefend_against", "after($1) not safe($2, O)", FORM_TRUTH, 2, 0},
    {"xdefend_against", "after(O $1) not safe($2)", FORM_TRUTH, 2, 0},
    {"same_dragon", "connected($1, $2)", FORM_TRUTH, 2, 0},

    {"oplay_attack", "capture($1)", FORM_PLAYS, 1, 'X'},
    {"xplay_attack", "capture($1)", FORM_PLAYS, 1, 'O'},
    {"oplay_defend", "escape($1)", FORM_PLAYS, 1, 'X'},
    {"xplay_defend", "escape($1)", FORM_PLAYS, 1, 'O'},
    {"oplay_attack_either", "capture([$1, $2])", FORM_PLAYS, 2, 'X'},
    {"xplay_attack_either", "capture([$1, $2])", FORM_PLAYS, 2, 'O'},
    {"oplay_defend_both", "escape([$1, $2])", FORM_PLAYS, 2, 'X'},
    {"xplay_defend_both", "escape([$1, $2])", FORM_PLAYS, 2, 'O'},
    {"oplay_connect", "connect($1, $2)", FORM_PLAYS, 2, 'X'},
    {"xplay_connect", "connect($1, $2)", FORM_PLAYS, 2, 'O'},
    {"oplay_disconnect", "cut($1, $2)", FORM_PLAYS, 2, 'X'},
    {"xplay_disconnect", "cut($1, $2)", FORM_PLAYS, 2, 'O'},
    {"oplay_lib", "libs($1)", FORM_PLAYS_NUMBER, 1, 'X'},
    {"xplay_lib", "libs($1)", FORM_PLAYS_NUMBER, 1, 'O'},

    {"alive", "alive($1)", FORM_TRUTH, 1, 0},
    {"dead", "dead($1)", FORM_TRUTH, 1, 0},
    {"critical", "kill($1) and live($1)", FORM_TRUTH, 1, 0},
    {"o_alive_somewhere", "stones($1) > 0 and not dead($1)", FORM_SOMEWHERE, 1, 0},
    {"x_alive_somewhere", "stones($1, O) > 0 and not dead($1)", FORM_SOMEWHERE, 1, 0},
    {"weak", "weak($1)", FORM_TRUTH, 1, 0},
    {"omoyo", "moyo($1)", FORM_TRUTH, 1, 0},
    {"xmoyo", "moyo($1, O)", FORM_TRUTH, 1, 0},
    {"oterri", "territory($1)", FORM_TRUTH, 1, 0},
    {"xterri", "territory($1, O)", FORM_TRUTH, 1, 0},
};

/* To GNU Go, a ko capture has its liberty and its prisoner even while it is banned, and a stone
 * that only a ko can take is safe. A pass lifts the ban. */
static const struct {
    const char *name, *text;
} IN_KO[] = {
    {"olib", "(after(tenuki) libs-after($1))"},
    {"xlib", "(after(tenuki) libs-after($1, O))"},
    {"o_captures_something", "(after(tenuki) takes($1)) > 0"},
    {"x_captures_something", "(after(tenuki) takes($1, O)) > 0"},
    {"safe_omove", "safe($1) or after(tenuki, X $1) ko($1)"},
    {"safe_xmove", "safe($1, O) or after(tenuki, O $1) ko($1)"},
    {"odefend_against", "after($1) not (safe($2, O) or after(tenuki, O $2) ko($2))"},
    {"xdefend_against", "after(O $1) not (safe($2) or after(tenuki, X $2) ko($2))"},
};

const char *helper_text(const Helper *helper, bool may_be_ko)
{
    for (size_t i = 0; may_be_ko && i < COUNT_OF(IN_KO); i++)
        if (strcmp(IN_KO[i].name, helper->name) == 0)
            return IN_KO[i].text;
    return helper->text;
}

const Helper *helper_find(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(HELPERS); i++)
        if (strlen(HELPERS[i].name) == length && memcmp(HELPERS[i].name, name, length) == 0)
            return &HELPERS[i];
    return NULL;
}
