#include "cli/draw/catalogue.h"

#include <ctype.h>
#include <string.h>

#include "cli/draw/page.h"
#include "runtime/match/match.h"

static const char STYLE[] =
    "nav{position:fixed;inset:0 auto 0 0;width:14rem;padding:1.5rem;overflow:auto;"
    "background:#f6f4ef;font:14px/1.7 system-ui,sans-serif}\n"
    "nav a{display:flex;justify-content:space-between;gap:1rem;color:inherit}\n"
    "main{margin:0 0 0 17rem}nav small{color:#666}article:target h3{color:#8a2018}\n"
    "figure{display:table}figure svg{max-width:none}.figures{overflow-x:auto}\n"
    "figcaption{display:table-caption;caption-side:bottom;min-width:9rem}\n"
    ".index{columns:14rem;padding:0;list-style:none;font-size:15px}\n"
    "@media screen and (max-width:50rem){nav{position:static;width:auto;columns:12rem}"
    "main{margin:0}}\n"
    "@media print{nav{display:none}main{margin:0}.figures{overflow:visible}svg{zoom:.7}"
    "figcaption{min-width:7rem}.index{columns:3;font-size:10pt}}\n";

static const char *text_of(ListedPattern listed, Text text)
{
    return table_text(listed.table, text);
}

/* "tesuji/two-stone_edge.pat" reads "Tesuji: two stone edge". */
static void add_chapter_title(Buffer *out, const char *file)
{
    Buffer title = {0};
    const char *ending = strstr(file, ".pat");
    for (const char *at = file; *at && at != ending; at++) {
        if (*at == '/')
            buffer_add_text(&title, ": ");
        else if (*at == '-' || *at == '_')
            buffer_add_char(&title, ' ');
        else
            buffer_add_char(&title, (char)(at == file ? toupper((unsigned char)*at) : *at));
    }
    add_markup_text(out, buffer_text(&title));
    buffer_free(&title);
}

/* A chapter is a source file for authors, and for students the patterns of one first tag. */
static const char *chapter_of(ListedPattern listed, CatalogueForm form)
{
    if (form == FOR_AUTHORS)
        return text_of(listed, listed.pattern->file);
    return list_count(listed.table, listed.pattern->tags)
               ? pattern_tag(listed.table, listed.pattern, 0)
               : "other patterns";
}

static size_t chapter_length(const ListedPatterns *patterns, size_t first, CatalogueForm form)
{
    const ListedPattern *items = patterns->items;
    size_t end = first + 1;
    while (end < patterns->count &&
           strcmp(chapter_of(items[end], form), chapter_of(items[first], form)) == 0)
        end++;
    return end - first;
}

/* Those that are switched on, chapter by chapter in the order in which each chapter first comes. */
static ListedPatterns arrange_for_students(const ListedPatterns *patterns, Buffer *out)
{
    ListedPatterns arranged = {0};
    for (const ListedPattern *next = patterns->items; next < VECTOR_END(patterns); next++) {
        size_t place = arranged.count;
        while (place > 0 && strcmp(chapter_of(arranged.items[place - 1], FOR_STUDENTS),
                                   chapter_of(*next, FOR_STUDENTS)) != 0)
            place--;
        place = place ? place : arranged.count;
        if (!(next->pattern->flags & PATTERN_ENABLED))
            continue;
        if (!VECTOR_PUSH(&arranged, *next)) {
            out->failed = true;
            break;
        }
        memmove(&arranged.items[place + 1], &arranged.items[place],
                (arranged.count - 1 - place) * sizeof *next);
        arranged.items[place] = *next;
    }
    return arranged;
}

/* Without the labels that only a condition uses, and with what may be anything left empty. */
static void write_plain_figure(Drawing *drawing, Buffer *out)
{
    for (int i = 0; i < drawing->width * drawing->height; i++) {
        DrawnPoint *point = &drawing->points[i / drawing->width][i % drawing->width];
        if (point->accepts & ACCEPT_EMPTY)
            point->accepts = ACCEPT_EMPTY;
        else if (point->accepts != ACCEPT_OFF)
            point->accepts &= ACCEPT_ON_BOARD;
        if (!strstr(drawing->notes, "at "))
            point->label[0] = '\0';
    }
    write_figure(drawing, drawing->first_number ? "The sequence" : "The shape", "", out);
}

/* Students get the positions, and the bare diagram only where there is none. */
static void write_figures(ListedPattern listed, CatalogueForm form, Buffer *out)
{
    const Pattern *pattern = listed.pattern;
    size_t examples = list_count(listed.table, pattern->examples);
    bool has_position = false;
    for (size_t i = 0; i < examples; i++)
        has_position |= !pattern_example(listed.table, pattern, i)->is_counterexample;
    Drawing drawing;
    buffer_add_text(out, "<div class=\"figures\">\n");
    for (uint32_t i = 0; i < pattern->diagram_count; i++) {
        drawing_of_pattern(&drawing, listed.table, pattern, pattern->first_diagram + i);
        if (form == FOR_AUTHORS)
            write_figure(&drawing, i ? "Or" : "Pattern", "", out);
        else if (!has_position || (i == 0 && drawing.first_number))
            write_plain_figure(&drawing, out);
    }
    for (size_t i = 0; i < examples; i++) {
        const Example *example = pattern_example(listed.table, pattern, i);
        if (drawing_of_example(&drawing, listed.table, example))
            write_figure(&drawing, example->is_counterexample ? "Not here" : "Example",
                         text_of(listed, example->title), out);
    }
    buffer_add_text(out, "</div>\n");
}

static void write_particulars(ListedPattern listed, Buffer *out)
{
    const Pattern *pattern = listed.pattern;
    add_wrapped(out, "<p class=\"about\"><code>", text_of(listed, pattern->name), "</code>");
    if (pattern->kind != KIND_FACT)
        buffer_printf(out, " · %s%s, value %d", pattern->flags & PATTERN_BINDING ? "always " : "",
                      pattern_kind_name((PatternKind)pattern->kind), pattern->value);
    if (pattern->points)
        buffer_printf(out, " · %d point%s", pattern->points, plural(pattern->points));
    if (tempo_name(pattern->tempo))
        buffer_printf(out, " · %s", tempo_name(pattern->tempo));
    for (size_t i = 0; i < list_count(listed.table, pattern->purposes); i++) {
        Purpose purpose = pattern_purpose(listed.table, pattern, i);
        buffer_printf(out, " · %s", purpose_name((PurposeKind)purpose.kind));
        for (int n = 0; n < MOST_PURPOSE_LABELS && purpose.labels[n]; n++)
            add_wrapped(out, " <i>", label_name(purpose.labels[n]).text, "</i>");
    }
    for (size_t i = 0; i < list_count(listed.table, pattern->tags); i++) {
        add_wrapped(out, i ? ", <a href=\"#tag." : " · <a href=\"#tag.",
                    pattern_tag(listed.table, pattern, i), "\">");
        add_wrapped(out, "", pattern_tag(listed.table, pattern, i), "</a>");
    }
    buffer_add_text(out, pattern->flags & PATTERN_ENABLED ? "</p>\n" : " · switched off</p>\n");
}

static void write_article(ListedPattern listed, CatalogueForm form, Buffer *out)
{
    const Pattern *pattern = listed.pattern;
    add_wrapped(out, "<article id=\"", text_of(listed, pattern->name), "\">\n");
    add_wrapped(out, "<h3>", pattern_title(listed.table, pattern), "");
    if (pattern->japanese)
        add_wrapped(out, " <i>", text_of(listed, pattern->japanese), "</i>");
    buffer_add_text(out, "</h3>\n");
    if (form == FOR_AUTHORS)
        write_particulars(listed, out);
    else if (pattern->kind == KIND_AVOID)
        buffer_add_text(out, "<p class=\"about\">A move to avoid</p>\n");
    if (pattern->reason)
        add_wrapped(out, "<p>", text_of(listed, pattern->reason), "</p>\n");
    if (pattern->condition && form == FOR_AUTHORS)
        add_wrapped(out, "<p class=\"about\">Where <code>",
                    text_of(listed, listed.table->code[pattern->condition].text), "</code></p>\n");
    write_figures(listed, form, out);
    buffer_add_text(out, "</article>\n");
}

typedef struct {
    const char *tag; /* NULL in the index by name */
    const char *title, *name;
} IndexEntry;

static int by_tag_and_title(const void *left, const void *right)
{
    const IndexEntry *a = left;
    const IndexEntry *b = right;
    int order = strcmp(a->tag ? a->tag : "", b->tag ? b->tag : "");
    if (!order)
        order = strcasecmp(a->title, b->title);
    return order ? order : strcmp(a->name, b->name);
}

static void write_indexes(const ListedPatterns *patterns, CatalogueForm form, Buffer *out)
{
    VECTOR(IndexEntry) entries = {0};
    for (size_t i = 0; i < patterns->count; i++) {
        ListedPattern listed = patterns->items[i];
        size_t tags = form == FOR_AUTHORS ? list_count(listed.table, listed.pattern->tags) : 0;
        for (size_t n = 0; n <= tags; n++) {
            IndexEntry entry = {n ? pattern_tag(listed.table, listed.pattern, n - 1) : NULL,
                                pattern_title(listed.table, listed.pattern),
                                text_of(listed, listed.pattern->name)};
            out->failed |= !VECTOR_PUSH(&entries, entry);
        }
    }
    VECTOR_SORT(&entries, by_tag_and_title);
    buffer_add_text(out, "<h2 id=\"index.names\">Index</h2>\n<ul class=\"index\">\n");
    const char *tag = NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const IndexEntry *entry = &entries.items[i];
        if (entry->tag && (!tag || strcmp(tag, entry->tag) != 0)) {
            buffer_add_text(out, tag ? "</ul>\n" : "</ul>\n<h2 id=\"index.tags\">By tag</h2>\n");
            add_wrapped(out, "<h3 id=\"tag.", tag = entry->tag, "\">");
            add_wrapped(out, "", tag, "</h3>\n<ul class=\"index\">\n");
        }
        add_wrapped(out, "<li><a href=\"#", entry->name, "\">");
        add_wrapped(out, "", entry->title, "</a>\n");
    }
    buffer_add_text(out, "</ul>\n");
    VECTOR_FREE(&entries);
}

static void write_key(CatalogueForm form, Buffer *out)
{
    static const struct {
        DrawnPoint point;
        const char *meaning;
    } key[] = {
        {{ACCEPT_EMPTY, .is_move = true}, "The move"},
        {{.accepts = ACCEPT_OWN | ACCEPT_EMPTY}, "A stone, or empty"},
        {{.accepts = ACCEPT_OTHER | ACCEPT_OFF}, "A stone, or the edge"},
        {{.accepts = ACCEPT_ON_BOARD}, "Anything"},
    };
    buffer_add_text(out, "<div class=\"figures\">\n");
    for (size_t i = 0; i < (form == FOR_AUTHORS ? COUNT_OF(key) : 1); i++) {
        Drawing drawing = {.width = 1, .height = 1};
        drawing.points[0][0] = key[i].point;
        write_figure(&drawing, key[i].meaning, "", out);
    }
    buffer_add_text(out, "</div>\n");
}

static void write_chapters(const ListedPatterns *patterns, CatalogueForm form, const char *title,
                           Buffer *out)
{
    page_begin(out, title, STYLE);
    buffer_add_text(out, "<nav>\n");
    for (size_t i = 0; i < patterns->count; i += chapter_length(patterns, i, form)) {
        buffer_printf(out, "<a href=\"#chapter.%zu\">", i);
        add_chapter_title(out, chapter_of(patterns->items[i], form));
        buffer_printf(out, " <small>%zu</small></a>\n", chapter_length(patterns, i, form));
    }
    add_wrapped(out, "<a href=\"#index.names\">Index</a>\n</nav>\n<main>\n<h1>", title, "</h1>\n");
    buffer_printf(out,
                  "<p>%zu pattern%s. Each is drawn with Black to play, and holds for either colour "
                  "in any orientation.</p>\n",
                  patterns->count, plural(patterns->count));
    write_key(form, out);
    for (size_t i = 0; i < patterns->count;) {
        buffer_printf(out, "<h2 id=\"chapter.%zu\">", i);
        add_chapter_title(out, chapter_of(patterns->items[i], form));
        buffer_add_text(out, "</h2>\n");
        for (size_t left = chapter_length(patterns, i, form); left; left--)
            write_article(patterns->items[i++], form, out);
    }
    write_indexes(patterns, form, out);
    page_end(out);
}

void write_catalogue(const ListedPatterns *patterns, CatalogueForm form, const char *title,
                     Buffer *out)
{
    ListedPatterns arranged =
        form == FOR_STUDENTS ? arrange_for_students(patterns, out) : (ListedPatterns){0};
    write_chapters(form == FOR_STUDENTS ? &arranged : patterns, form,
                   title ? title : "A catalogue of patterns", out);
    VECTOR_FREE(&arranged);
}
