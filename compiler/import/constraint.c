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
} Phrase;

/* GNU Go skips an illegal move of a sequence, where our `after` is false. A `not` in front of
 * that would let the pattern fire unchecked, so every truth carries its own denial, with the `not`
 * inside the `after`. */
typedef struct {
    Phrase yes, no; /* a number has no denial */
    bool is_win;    /* the constant WIN */
} Meaning;

typedef struct {
    const char *at;
    ImportedLabel *labels;
    Arena arena;
    int depth;
    bool failed;
    Error *why;
} Translator;

static const Meaning NOTHING = {{"", BINDS_WHOLE}, {"", BINDS_WHOLE}, false};

#define GIVE_UP(translator, ...)                                                                   \
    (error_format((translator)->failed ? NULL : (translator)->why, __VA_ARGS__),                   \
     (translator)->failed = true, NOTHING)

static Meaning read_any(Translator *translator);

static Phrase phrase(Translator *translator, Binding binding, const char *format, ...)
    PRINTF_LIKE(3, 4);

static Phrase phrase(Translator *translator, Binding binding, const char *format, ...)
{
    char text[4 * LONGEST_CONSTRAINT];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *kept =
        (size_t)length < sizeof text ? arena_text(&translator->arena, text, (size_t)length) : NULL;
    return kept ? (Phrase){kept, binding} : GIVE_UP(translator, "its constraint is too long").yes;
}

static const char *bound(Translator *translator, Phrase inner, Binding needed)
{
    return inner.binding >= needed ? inner.text
                                   : phrase(translator, needed, "(%s)", inner.text).text;
}

static Phrase join(Translator *translator, Phrase left, const char *sign, Phrase right,
                   Binding binding)
{
    Binding on_right = binding >= BINDS_TEST ? binding + 1 : binding;
    return phrase(translator, binding, "%s %s %s", bound(translator, left, binding), sign,
                  bound(translator, right, on_right));
}

static Meaning plain_truth(Translator *translator, Phrase yes)
{
    return (Meaning){
        yes, phrase(translator, BINDS_TEST, "not %s", bound(translator, yes, BINDS_WHOLE)), false};
}

static Meaning denial(Meaning meaning)
{
    return (Meaning){meaning.no, meaning.yes, false};
}

static Meaning as_truth(Translator *translator, Meaning meaning)
{
    Phrase zero = {"0", BINDS_WHOLE};
    if (meaning.is_win)
        return GIVE_UP(translator, "WIN stands alone");
    return meaning.no.text
               ? meaning
               : (Meaning){join(translator, meaning.yes, "!=", zero, BINDS_TEST),
                           join(translator, meaning.yes, "==", zero, BINDS_TEST), false};
}

static Meaning either(Translator *translator, Meaning a, Meaning b)
{
    return (Meaning){join(translator, a.yes, "or", b.yes, BINDS_OR),
                     join(translator, a.no, "and", b.no, BINDS_AND), false};
}

static bool accept(Translator *translator, const char *sign)
{
    translator->at += strspn(translator->at, " \t");
    bool found = !translator->failed && strncmp(translator->at, sign, strlen(sign)) == 0;
    translator->at += found ? strlen(sign) : 0;
    return found;
}

static Meaning give_up_here(Translator *translator)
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

static Phrase fill_in(Translator *translator, const Helper *helper, const char *arguments)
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

static Meaning after_moves(Translator *translator, const Helper *helper, const char *arguments,
                           int moves)
{
    Phrase asked = fill_in(translator, helper, arguments + moves);
    Phrase after = {helper->side == 'X' ? "after(" : "after(O ", BINDS_TEST};
    for (int i = 0; i < moves; i++) {
        char name[2] = {(char)(arguments[i] == '?' ? 0 : label_name_of(translator, arguments[i]))};
        after = phrase(translator, BINDS_TEST, "%s%s%s", after.text, *name ? name : "tenuki",
                       i + 1 < moves ? ", " : ") ");
    }
    const char *prefix = moves ? after.text : "";
    Phrase yes = phrase(translator, BINDS_TEST, "%s%s", prefix, asked.text);
    if (helper->form == FORM_PLAYS_NUMBER)
        return (Meaning){phrase(translator, BINDS_WHOLE, "(%s)", yes.text), {0}, false};
    return (Meaning){yes, phrase(translator, BINDS_TEST, "%snot %s", prefix, asked.text), false};
}

static Meaning apply(Translator *translator, const Helper *helper, const char *arguments, int count)
{
    bool plays = helper->form == FORM_PLAYS || helper->form == FORM_PLAYS_NUMBER;
    if (count < helper->arguments ||
        (count > helper->arguments && !plays && helper->form != FORM_SOMEWHERE))
        return GIVE_UP(translator, "%s has the wrong number of arguments", helper->name);
    if (plays)
        return after_moves(translator, helper, arguments, count - helper->arguments);
    Phrase first = fill_in(translator, helper, arguments);
    if (helper->form == FORM_NUMBER)
        return (Meaning){first, {0}, false};
    for (int i = 1; helper->form == FORM_SOMEWHERE && i < count; i++)
        first = join(translator, first, "or", fill_in(translator, helper, arguments + i), BINDS_OR);
    return plain_truth(translator, first);
}

static Meaning read_call(Translator *translator, const char *name, size_t length)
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

static Meaning read_operand(Translator *translator)
{
    static const char LETTERS[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool negated = accept(translator, "!");
    if (negated || accept(translator, "(")) {
        if (++translator->depth > DEEPEST_CONSTRAINT)
            return GIVE_UP(translator, "its constraint is nested too deeply");
        Meaning inner =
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
        return (Meaning){phrase(translator, BINDS_WHOLE, "%.*s", (int)length, word), {0}, false};
    if (length == strlen("WIN") && memcmp(word, "WIN", length) == 0)
        return (Meaning){NOTHING.yes, {0}, true};
    return read_call(translator, word, length);
}

static Phrase as_number(Translator *translator, Meaning meaning)
{
    return meaning.no.text || meaning.is_win
               ? GIVE_UP(translator, "its constraint uses a result code as a number").yes
               : meaning.yes;
}

static Meaning read_arithmetic(Translator *translator, Binding binding)
{
    const char *const *signs =
        binding == BINDS_SUM ? (const char *[]){"+", "-"} : (const char *[]){"*", "/"};
    Meaning left = NOTHING;
    for (const char *sign = ""; sign; sign = accept(translator, signs[0])   ? signs[0]
                                             : accept(translator, signs[1]) ? signs[1]
                                                                            : NULL) {
        Meaning right = binding == BINDS_SUM ? read_arithmetic(translator, BINDS_PRODUCT)
                                             : read_operand(translator);
        if (*sign)
            right = (Meaning){join(translator, as_number(translator, left), sign,
                                   as_number(translator, right), binding),
                              {0},
                              false};
        left = right;
    }
    return left;
}

static Meaning read_test(Translator *translator)
{
    /* Each beside its opposite. */
    static const char *const SIGNS[] = {"==", "!=", "<=", ">", ">=", "<"};
    static const int LONGEST_FIRST[] = {0, 1, 2, 4, 3, 5};
    Meaning left = read_arithmetic(translator, BINDS_SUM);
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        int sign = LONGEST_FIRST[i];
        if (!accept(translator, SIGNS[sign]))
            continue;
        Meaning right = read_arithmetic(translator, BINDS_SUM);
        /* Our reading words are true only of an outright win, and false only of an outright loss.
         */
        if (left.no.text && sign <= 1 && (right.is_win || strcmp(right.yes.text, "0") == 0))
            return right.is_win == !sign ? left : denial(left);
        Phrase a = as_number(translator, left);
        Phrase b = as_number(translator, right);
        return (Meaning){join(translator, a, SIGNS[sign], b, BINDS_TEST),
                         join(translator, a, SIGNS[sign ^ 1], b, BINDS_TEST), false};
    }
    return left;
}

static Meaning read_all(Translator *translator)
{
    Meaning all = read_test(translator);
    while (accept(translator, "&&")) {
        Meaning next = as_truth(translator, read_test(translator));
        all = denial(either(translator, denial(as_truth(translator, all)), denial(next)));
    }
    return all;
}

static Meaning read_any(Translator *translator)
{
    Meaning any = read_all(translator);
    while (accept(translator, "||")) {
        Meaning next = as_truth(translator, read_all(translator));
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
    Meaning meaning = as_truth(&translator, read_any(&translator));
    accept(&translator, ";");
    if (*translator.at)
        give_up_here(&translator);
    if (!translator.failed)
        buffer_add_text(out, meaning.yes.text);
    arena_free(&translator.arena);
    return !translator.failed;
}
