#include "compiler/import/import.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "compiler/compile.h"
#include "compiler/emit/picture_text.h"
#include "compiler/import/attributes.h"
#include "compiler/import/constraint.h"
#include "compiler/import/gnugo_file.h"
#include "runtime/base/map.h"
#include "runtime/base/utf8.h"

enum { LONGEST_IMPORTED_NAME = 100, LONGEST_TITLE = 400 };

/* One pattern on its way. */
typedef struct {
    const GnugoPattern *source;
    GnugoAttributes attributes;
    bool move_classes;
    char name[LONGEST_IMPORTED_NAME + 32];
    Cell cells[MAX_BOARD_AREA];
    Picture picture;
    ImportedLabel labels[IMPORTED_LABELS];
    Buffer condition;
    bool disabled;
    Error why;
} Imported;

/* With the colours swapped. */
static uint8_t accepts_of(char cell)
{
    static const char THEIRS[] = "OQXYox?";
    static const uint8_t OURS[] = {ACCEPT_OWN,
                                   ACCEPT_OWN,
                                   ACCEPT_OTHER,
                                   ACCEPT_OTHER,
                                   ACCEPT_OWN | ACCEPT_EMPTY,
                                   ACCEPT_OTHER | ACCEPT_EMPTY,
                                   ACCEPT_ON_BOARD};
    const char *found = strchr(THEIRS, cell);
    return found ? OURS[found - THEIRS] : ACCEPT_EMPTY;
}

static bool is_their_label(char letter, char cell)
{
    return isalpha((unsigned char)letter) && !strchr("XOxo", letter) &&
           !(letter == cell && (cell == 'Q' || cell == 'Y'));
}

/* Their labels may be capitals, which take the same small letter if it is free. */
static char free_letter(const Imported *imported, char theirs)
{
    bool taken[IMPORTED_LABELS] = {['x'] = true, ['o'] = true};
    for (int i = 0; i < IMPORTED_LABELS; i++)
        taken[(int)imported->labels[i].name] = true;
    char letter = (char)tolower((unsigned char)theirs);
    for (char other = 'a'; taken[(int)letter] && other <= 'z'; other++)
        letter = other;
    return (char)(taken[(int)letter] ? 0 : letter);
}

/* Whether all the cell's neighbours may be stones of one side. */
static bool may_be_ko(const Picture *picture, int index)
{
    int x = index % picture->width;
    int y = index / picture->width;
    unsigned sides = ACCEPT_OWN | ACCEPT_OTHER;
    const Cell *cell = &picture->cells[index];
    sides &= x > 0 ? cell[-1].accepts : sides;
    sides &= x + 1 < picture->width ? cell[1].accepts : sides;
    sides &= y > 0 ? cell[-picture->width].accepts : sides;
    sides &= y + 1 < picture->height ? cell[picture->width].accepts : sides;
    return sides && cell->accepts & ACCEPT_EMPTY;
}

static void take_labels(Imported *imported, bool capitals)
{
    const GnugoGrid *grid = &imported->source->labels;
    for (int i = 0; i < grid->width * grid->height; i++) {
        char theirs = grid->cells[i / grid->width][i % grid->width];
        if (!is_their_label(theirs,
                            imported->source->picture.cells[i / grid->width][i % grid->width]) ||
            (theirs < 'a') != capitals)
            continue;
        Cell *cell = &imported->cells[i];
        ImportedLabel *label = &imported->labels[(int)theirs];
        unsigned stones = cell->accepts & (ACCEPT_OWN | ACCEPT_OTHER);
        label->owner = (char)(stones == ACCEPT_OWN ? 'X' : stones == ACCEPT_OTHER ? 'O' : 0);
        label->may_be_ko |= may_be_ko(&imported->picture, i);
        if (!label->name)
            label->name = (char)(cell->label ? cell->label : free_letter(imported, theirs));
        if (!cell->label)
            cell->label = (uint8_t)label->name;
    }
}

static void take_picture(Imported *imported)
{
    const GnugoGrid *grid = &imported->source->picture;
    imported->picture = (Picture){grid->width, grid->height, grid->edges, imported->cells};
    for (int i = 0; i < grid->width * grid->height; i++) {
        char cell = grid->cells[i / grid->width][i % grid->width];
        imported->cells[i] = (Cell){accepts_of(cell), cell == '*' ? LABEL_MOVE : 0};
    }
    for (int i = 0; i < grid->width * grid->height; i++)
        if (imported->cells[i].label == LABEL_MOVE)
            imported->labels['*'] =
                (ImportedLabel){'*', .may_be_ko = may_be_ko(&imported->picture, i)};
    take_labels(imported, false);
    take_labels(imported, true);
}

static bool has_class(const Imported *imported, char letter)
{
    return imported->move_classes && strchr(imported->attributes.classes, letter);
}

/* Each stone of the side that does not touch an earlier one gets a label, and `word` must be false
 * of it.
 */
static void require_stones(Imported *imported, uint8_t side, const char *word)
{
    int width = imported->picture.width;
    for (int i = 0; i < width * imported->picture.height; i++) {
        Cell *cell = &imported->cells[i];
        if (cell->accepts != side || (i % width && cell[-1].accepts == side) ||
            (i >= width && cell[-width].accepts == side))
            continue;
        if (!cell->label) {
            /* Control characters are no labels of theirs, so their slots can hold ours. */
            char letter = free_letter(imported, 'a');
            imported->labels[letter % ' '] = (ImportedLabel){letter, .used = true};
            cell->label = (uint8_t)letter;
        }
        if (!cell->label)
            imported->disabled =
                !FAIL(&imported->why, "its stones need more labels than there are");
        else
            buffer_printf(&imported->condition, "  where not %s(%c)\n", word, cell->label);
    }
}

static bool needs_safe_move(const Imported *imported)
{
    return imported->move_classes && imported->labels['*'].name && !has_class(imported, 's');
}

static void add_constraint(Imported *imported, const char *constraint)
{
    buffer_add_text(&imported->condition, "  where ");
    imported->disabled |=
        !constraint_translate(constraint, imported->labels, &imported->condition, &imported->why);
    buffer_add_char(&imported->condition, '\n');
}

static void take_classes(Imported *imported)
{
    if (needs_safe_move(imported))
        add_constraint(imported, "safe_omove(*)");
    if (has_class(imported, 'n') && imported->labels['*'].name)
        add_constraint(imported, "safe_xmove(*)");
    if (has_class(imported, 'O'))
        require_stones(imported, ACCEPT_OWN, "kill");
    if (has_class(imported, 'X'))
        require_stones(imported, ACCEPT_OTHER, "dead");
    if (has_class(imported, 'o'))
        require_stones(imported, ACCEPT_OWN, "alive");
    if (has_class(imported, 'x'))
        require_stones(imported, ACCEPT_OTHER, "alive");
}

static void take_constraint(Imported *imported)
{
    const Buffer *constraint = &imported->source->constraint;
    if (*imported->attributes.helper) {
        imported->disabled =
            !FAIL(&imported->why, "it calls %s, a function of C", imported->attributes.helper);
    } else if (constraint->size) {
        add_constraint(imported, constraint->data);
    }
}

static void take_name(Imported *imported, Map *names)
{
    const char *theirs = buffer_text(&imported->source->name);
    char plain[LONGEST_IMPORTED_NAME + 1];
    snprintf(plain, sizeof plain, "%s%s", isalpha((unsigned char)*theirs) ? "" : "p", theirs);
    for (char *at = plain; *at; at++)
        *at = (char)(*at > 0 && isalnum(*at) ? *at : '-');
    snprintf(imported->name, sizeof imported->name, "%s", plain);
    for (;;) {
        uint32_t *uses = map_put(names, hash_bytes(imported->name, strlen(imported->name), 0), 0);
        if (!uses || !(*uses)++)
            return;
        uses = map_find(names, hash_bytes(plain, strlen(plain), 0));
        *uses += strcmp(plain, imported->name) != 0;
        snprintf(imported->name, sizeof imported->name, "%s-%u", plain, *uses);
    }
}

static void write_quoted(const char *keyword, const char *text, Buffer *out)
{
    Buffer printable = {0};
    utf8_add_printable(&printable, text);
    size_t length =
        utf8_valid_length(buffer_text(&printable), MIN(printable.size, (size_t)LONGEST_TITLE));
    buffer_printf(out, "  %s \"", keyword);
    for (size_t i = 0; i < length; i++)
        buffer_printf(out, "%s%c", strchr("\"\\", printable.data[i]) ? "\\" : "",
                      printable.data[i]);
    buffer_add_text(out, "\"\n");
    buffer_free(&printable);
}

static void write_comment(const char *sign, const Buffer *text, Buffer *out)
{
    if (!text->size)
        return;
    buffer_printf(out, "  # %s", sign);
    utf8_add_printable(out, text->data);
    buffer_add_char(out, '\n');
}

static void write_source_comments(const Imported *imported, Buffer *out)
{
    const GnugoPattern *source = imported->source;
    write_comment(":", &source->attributes, out);
    write_comment(";", &source->constraint, out);
    write_comment(">", &source->action, out);
    for (int theirs = 'A'; theirs <= 'Z'; theirs++) {
        char ours = imported->labels[theirs].name;
        if (ours && ours != tolower(theirs))
            buffer_printf(out, "  # its %c is %c here\n", theirs, ours);
    }
}

static bool has_unused_label(const Imported *imported)
{
    for (int theirs = 'A'; theirs <= 'z'; theirs++)
        if (imported->labels[theirs].name && !imported->labels[theirs].used)
            return true;
    return false;
}

static void write_pattern(const Imported *imported, Buffer *out)
{
    const GnugoPattern *source = imported->source;
    for (const char *at = buffer_text(&source->comments); *at; at++)
        buffer_add_char(out, (char)(iscntrl((unsigned char)*at) && *at != '\n' ? ' ' : *at));
    buffer_printf(out, "pattern %s {\n", imported->name);
    if (source->remark.size)
        write_quoted("title", source->remark.data, out);
    buffer_add_text(out, "  tags gnugo");
    for (const char *letter = imported->attributes.classes; *letter; letter++)
        if (*letter > 0 && isalpha(*letter))
            buffer_printf(out, ", class-%c", *letter);
    buffer_add_text(out, "\n  diagram {\n");
    picture_write(&imported->picture, 4, out);
    buffer_add_text(out, "  }\n");
    write_source_comments(imported, out);
    if (imported->disabled)
        write_quoted("disabled", imported->why.message, out);
    else
        buffer_add(out, imported->condition.data, imported->condition.size);
    if (!imported->disabled && has_unused_label(imported))
        buffer_add_text(out, "  allow unused-label\n");
    /* A bare `play *` would be worth more than most of the moves that do have a value. */
    if (imported->labels['*'].name &&
        (imported->attributes.value != NO_VALUE || has_class(imported, 'N'))) {
        buffer_add_text(out, has_class(imported, 'N') ? "  avoid *" : "  play *");
        if (imported->attributes.value != NO_VALUE)
            buffer_printf(out, " value %d", imported->attributes.value);
        buffer_add_char(out, '\n');
    }
    buffer_add_text(out, "}\n");
}

/* Writes the pattern into `text`, and asks the compiler about it. */
static bool write_checked(Imported *imported, Buffer *text)
{
    buffer_truncate(text, 0);
    write_pattern(imported, text);
    SourceText source = {"import", buffer_text(text)};
    Compilation compilation;
    bool ok = compile(
        &(CompileOptions){.texts = &source, .text_count = 1, .silenced = ~0U, .check_only = true},
        &compilation);
    if (!ok)
        error_format(&imported->why, "%s",
                     compilation.diagnostics.list.count
                         ? compilation.diagnostics.list.items[0].message
                         : "out of memory");
    compilation_free(&compilation);
    return ok;
}

typedef struct {
    const ImportOptions *options;
    Buffer *out;
    ImportSummary *summary;
    const Warnings *warnings;
    Map names;
} Importer;

static void import_pattern(Importer *importer, const GnugoPattern *source, bool move_classes)
{
    Imported imported = {source, attributes_parse(buffer_text(&source->attributes), move_classes),
                         move_classes, .disabled = false};
    take_name(&imported, &importer->names);
    take_picture(&imported);
    take_constraint(&imported);
    if (importer->options->classes && !imported.disabled)
        take_classes(&imported);
    Buffer text = {0};
    bool written = write_checked(&imported, &text);
    if (!written) {
        imported.disabled = true;
        written = write_checked(&imported, &text);
    }
    if (written)
        buffer_printf(importer->out, "\n%s", buffer_text(&text));
    if (imported.disabled)
        warnings_add(importer->warnings, "%s:%d: %s is %s: %s", importer->options->name,
                     source->line, imported.name, written ? "disabled" : "left out",
                     imported.why.message);
    ImportSummary *summary = importer->summary;
    ++*(!written            ? &summary->malformed
        : imported.disabled ? &summary->disabled
                            : &summary->enabled);
    bool has_checks = needs_safe_move(&imported) ||
                      (move_classes && strpbrk(imported.attributes.classes, "nOoXx"));
    summary->ignored_classes += has_checks && !importer->options->classes && !imported.disabled;
    importer->out->failed |= text.failed || imported.condition.failed ||
                             source->constraint.failed || source->attributes.failed;
    buffer_free(&text);
    buffer_free(&imported.condition);
}

bool import_gnugo(const ImportOptions *options, Buffer *out, ImportSummary *summary,
                  const Warnings *warnings, Error *error)
{
    *summary = (ImportSummary){0};
    Importer importer = {options, out, summary, warnings, {0}};
    buffer_add_text(out,
                    "# Imported from a GNU Go pattern file, whose licence still applies.\n"
                    "# Its O is X here. Comments quote its ':', ';' and '>' lines as they were.\n");
    GnugoFile file = {.rest = options->text, .has_move_classes = true};
    for (GnugoPattern pattern; gnugo_read_pattern(&file, &pattern); gnugo_pattern_free(&pattern)) {
        if (pattern.malformed)
            warnings_add(warnings, "%s:%s; %s is left out", options->name, pattern.why.message,
                         buffer_text(&pattern.name));
        else
            import_pattern(&importer, &pattern, file.has_move_classes);
        summary->malformed += pattern.malformed;
    }
    map_free(&importer.names);
    if (!summary->enabled && !summary->disabled && !summary->malformed)
        return FAIL(error, "%s: it is not a GNU Go pattern file: no line begins with 'Pattern'",
                    options->name);
    return !out->failed || FAIL_MEMORY(error);
}
