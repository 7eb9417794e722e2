#include "compiler/import/constraint.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "compiler/import/helpers.h"
#include "runtime/base/arena.h"

enum { LONGEST_CONSTRAINT = 4000, DEEPEST_CONSTRAINT = 40, MOST_ARGUMENTS = 64 };

/* How tightly a text holds together. */
typedef enum { BINDS_OR, BINDS_AND, BINDS_TEST, BINDS_SUM, BINDS_PRODUCT, BINDS_WHOLE } Binding;

typedef struct {
    const char *text;
    Binding binding;
} ConditionText;

/* GNU Go skips an illegal move of a sequence, where our `after` is false. A `not` in front of
 * that would let the pattern fire unchecked, so every truth carries its own denial, with the `not`
 * inside the `after`. */
typedef struct {
    ConditionText yes, no; /* a number has no denial */
    bool is_win;           /* the constant WIN */
} Translation;

typedef struct {
    const char *at;
    ImportedLabel *labels;
    Arena arena;
    int depth;
    bool failed;
    Error *why;
} Translator;

static const Translation NOTHING = {{"", BINDS_WHOLE}, {"", BINDS_WHOLE}, false};

#define GIVE_UP(translator, ...)                                                                   \
    (error_format((translator)->failed ? NULL : (translator)->why, __VA_ARGS__),                   \
     (translator)->failed = true, NOTHING)

static Translation read_any(Translator *translator);

static ConditionText phrase(Translator *translator, Binding binding, const char *format, ...)
    PRINTF_LIKE(3, 4);

static ConditionText phrase(Translator *translator, Binding binding, const char *format, ...)
{
    char text[4 * LONGEST_CONSTRAINT];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *kept =
        (size_t)length < sizeof text ? arena_text(&translator->arena, text, (size_t)length) : NULL;
    return kept ? (ConditionText){kept, binding}
                : GIVE_UP(translator, "its constraint is too long").yes;
}

static const char *bound(Translator *translator, ConditionText inner, Binding needed)
{
    return inner.binding >= needed ? inner.text
                                   : phrase(translator, needed, "(%s)", inner.text).text;
}

static ConditionText join(Translator *translator, ConditionText left, const char *sign,
                          ConditionText right, Binding binding)
{
    Binding on_right = binding >= BINDS_TEST ? binding + 1 : binding;
    return phrase(translator, binding, "%s %s %s", bound(translator, left, binding), sign,
                  bound(translator, right, on_right));
}

static Translation plain_truth(Translator *translator, ConditionText yes)
{
    return (Translation){
        yes, phrase(translator, BINDS_TEST, "not %s", bound(translator, yes, BINDS_WHOLE)), false};
}

static Translation denial(Translation translation)
{
    return (Translation){translation.no, translation.yes, false};
}

static Translation as_truth(Translator *translator, Translation translation)
{
    ConditionText zero = {"0", BINDS_WHOLE};
    if (translation.is_win)
        return GIVE_UP(translator, "WIN stands alone");
    return translation.no.text
               ? translation
               : (Translation){join(translator, translation.yes, "!=", zero, BINDS_TEST),
                               join(translator, translation.yes, "==", zero, BINDS_TEST), false};
}

static Translation either(Translator *translator, Translation a, Translation b)
{
    return (Translation){join(translator, a.yes, "or", b.yes, BINDS_OR),
                         join(translator, a.no, "and", b.no, BINDS_AND), false};
}

static bool accept(Translator *translator, const char *sign)
{
    translator->at += strspn(translator->at, " \t");
    bool found = !translator->failed && strncmp(translator->at, sign, strlen(sign)) == 0;
    translator->at += found ? strlen(sign) : 0;
    return found;
}

static Translation give_up_here(Translator *translator)
{
    return *translator->at
               ? GIVE_UP(translator, "its constraint cannot be read at '%.12s'", translator->at)
               : GIVE_UP(translator, "its constraint is cut short");
}

static char label_name_of(Translator *translator, char theirs)
{
    ImportedLabel *label = &translator->labels[theirs & (IMPORTED_LABELS - 1)];
    label->used = true;
    if (!label->name)
        (void)GIVE_UP(translator, "no point is labelled '%c'", theirs);
    return label->name;
}

static ConditionText fill_in(Translator *translator, const Helper *helper, const char *arguments)
{
    char text[100] = "";
    size_t length = 0;
    char last = arguments[helper->arguments - 1];
    const ImportedLabel *label = &translator->labels[last & (IMPORTED_LABELS - 1)];
    char owner = label->owner;
    /* With two arguments the first is a move, which may make the ko. */
    const char *form = helper_text(helper, label->may_be_ko || helper->arguments > 1);
    for (const char *from = form; *from; from++) {
        if (*from != '$')
            text[length++] = *from;
        else if (*++from == '1' || *from == '2')
            text[length++] = label_name_of(translator, arguments[*from - '1']);
        else if (owner)
            text[length++] = (owner == 'X') == (*from == 'o') ? 'X' : 'O';
        else
            return GIVE_UP(translator, "the diagram does not say whose stone '%c' is", last).yes;
    }
    Binding binding = strstr(text, ") not (")                        ? BINDS_TEST
                      : strstr(text, " or ")                         ? BINDS_OR
                      : strstr(text, " and ")                        ? BINDS_AND
                      : strpbrk(text, "=>") || strstr(text, ") not") ? BINDS_TEST
                                                                     : BINDS_WHOLE;
    return phrase(translator, binding, "%s", text);
}

static Translation after_moves(Translator *translator, const Helper *helper, const char *arguments,
                               int moves)
{
    ConditionText asked = fill_in(translator, helper, arguments + moves);
    ConditionText after = {helper->side == 'X' ? "after(" : "after(O ", BINDS_TEST};
    for (int i = 0; i < moves; i++) {
        char name[2] = {(char)(arguments[i] == '?' ? 0 : label_name_of(translator, arguments[i]))};
        after = phrase(translator, BINDS_TEST, "%s%s%s", after.text, *name ? name : "tenuki",
                       i + 1 < moves ? ", " : ") ");
    }
    const char *prefix = moves ? after.text : "";
    ConditionText yes = phrase(translator, BINDS_TEST, "%s%s", prefix, asked.text);
    if (helper->form == FORM_PLAYS_NUMBER)
        return (Translation){phrase(translator, BINDS_WHOLE, "(%s)", yes.text), {0}, false};
    return (Translation){yes, phrase(translator, BINDS_TEST, "%snot %s", prefix, asked.text),
                         false};
}

static Translation apply(Translator *translator, const Helper *helper, const char *arguments,
                         int count)
{
    bool plays = helper->form == FORM_PLAYS || helper->form == FORM_PLAYS_NUMBER;
    if (count < helper->arguments ||
        (count > helper->arguments && !plays && helper->form != FORM_SOMEWHERE))
        return GIVE_UP(translator, "%s has the wrong number of arguments", helper->name);
    if (plays)
        return after_moves(translator, helper, arguments, count - helper->arguments);
    ConditionText first = fill_in(translator, helper, arguments);
    if (helper->form == FORM_NUMBER)
        return (Translation){first, {0}, false};
    for (int i = 1; helper->form == FORM_SOMEWHERE && i < count; i++)
        first = join(translator, first, "or", fill_in(translator, helper, arguments + i), BINDS_OR);
    return plain_truth(translator, first);
}

static Translation read_call(Translator *translator, const char *name, size_t length)
{
    const Helper *helper = helper_find(name, length);
    if (!helper)
        return GIVE_UP(translator, "%.*s has no equal in the language", (int)MIN(length, 60U),
                       name);
    char arguments[MOST_ARGUMENTS] = "";
    int count = 0;
    for (bool more = accept(translator, "("); more; more = accept(translator, ",")) {
        translator->at += strspn(translator->at, " \t");
        if (*translator->at <= ' ' || *translator->at > '~' || count == MOST_ARGUMENTS)
            return give_up_here(translator);
        arguments[count++] = *translator->at++;
    }
    return count && accept(translator, ")") ? apply(translator, helper, arguments, count)
                                            : give_up_here(translator);
}

static Translation read_operand(Translator *translator)
{
    static const char LETTERS[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool negated = accept(translator, "!");
    if (negated || accept(translator, "(")) {
        if (++translator->depth > DEEPEST_CONSTRAINT)
            return GIVE_UP(translator, "its constraint is nested too deeply");
        Translation inner =
            negated ? denial(as_truth(translator, read_operand(translator))) : read_any(translator);
        translator->depth--;
        return negated || accept(translator, ")") ? inner : give_up_here(translator);
    }
    const char *word = translator->at;
    size_t length = strspn(word, LETTERS);
    if (!length)
        return give_up_here(translator);
    translator->at += length;
    if (strspn(word, "0123456789") == length)
        return (Translation){
            phrase(translator, BINDS_WHOLE, "%.*s", (int)length, word), {0}, false};
    if (length == strlen("WIN") && memcmp(word, "WIN", length) == 0)
        return (Translation){NOTHING.yes, {0}, true};
    return read_call(translator, word, length);
}

static ConditionText as_number(Translator *translator, Translation translation)
{
    return translation.no.text || translation.is_win
               ? GIVE_UP(translator, "its constraint uses a result code as a number").yes
               : translation.yes;
}

static Translation read_arithmetic(Translator *translator, Binding binding)
{
    const char *const *signs =
        binding == BINDS_SUM ? (const char *[]){"+", "-"} : (const char *[]){"*", "/"};
    Translation left = NOTHING;
    for (const char *sign = ""; sign; sign = accept(translator, signs[0])   ? signs[0]
                                             : accept(translator, signs[1]) ? signs[1]
                                                                            : NULL) {
        Translation right = binding == BINDS_SUM ? read_arithmetic(translator, BINDS_PRODUCT)
                                                 : read_operand(translator);
        if (*sign)
            right = (Translation){join(translator, as_number(translator, left), sign,
                                       as_number(translator, right), binding),
                                  {0},
                                  false};
        left = right;
    }
    return left;
}

static Translation read_test(Translator *translator)
{
    /* Each beside its opposite. */
    static const char *const SIGNS[] = {"==", "!=", "<=", ">", ">=", "<"};
    static const int LONGEST_FIRST[] = {0, 1, 2, 4, 3, 5};
    Translation left = read_arithmetic(translator, BINDS_SUM);
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        int sign = LONGEST_FIRST[i];
        if (!accept(translator, SIGNS[sign]))
            continue;
        Translation right = read_arithmetic(translator, BINDS_SUM);
        /* Our reading words are true only of an outright win, and false only of an outright loss.
         */
        if (left.no.text && sign <= 1 && (right.is_win || strcmp(right.yes.text, "0") == 0))
            return right.is_win == !sign ? left : denial(left);
        ConditionText a = as_number(translator, left);
        ConditionText b = as_number(translator, right);
        return (Translation){join(translator, a, SIGNS[sign], b, BINDS_TEST),
                             join(translator, a, SIGNS[sign ^ 1], b, BINDS_TEST), false};
    }
    return left;
}

static Translation read_all(Translator *translator)
{
    Translation all = read_test(translator);
    while (accept(translator, "&&")) {
        Translation next = as_truth(translator, read_test(translator));
        all = denial(either(translator, denial(as_truth(translator, all)), denial(next)));
    }
    return all;
}

static Translation read_any(Translator *translator)
{
    Translation any = read_all(translator);
    while (accept(translator, "||")) {
        Translation next = as_truth(translator, read_all(translator));
        any = either(translator, as_truth(translator, any), next);
    }
    return any;
}

bool constraint_translate(const char *constraint, ImportedLabel labels[IMPORTED_LABELS],
                          Buffer *out, Error *why)
{
    if (strlen(constraint) > LONGEST_CONSTRAINT)
        return FAIL(why, "its constraint is longer than the limit of %d bytes", LONGEST_CONSTRAINT);
    Translator translator = {.at = constraint, .labels = labels, .why = why};
    Translation translation = as_truth(&translator, read_any(&translator));
    accept(&translator, ";");
    if (*translator.at)
        give_up_here(&translator);
    if (!translator.failed)
        buffer_add_text(out, translation.yes.text);
    arena_free(&translator.arena);
    return !translator.failed;
}
