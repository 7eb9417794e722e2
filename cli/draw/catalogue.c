#include "cli/draw/catalogue.h"

#include <ctype.h>
#include <string.h>

#include "cli/draw/drawing.h"
#include "runtime/match/match.h"

static const char HEAD[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>A catalogue of patterns</title>\n<style>\n"
    "body{margin:0;color:#1b1b1b;background:#fff;font:17px/1.5 Georgia,serif}\n"
    "nav{position:fixed;inset:0 auto 0 0;width:14rem;padding:1.5rem;overflow:auto;"
    "background:#f6f4ef;font:14px/1.7 system-ui,sans-serif}\n"
    "nav a{display:flex;justify-content:space-between;gap:1rem;color:inherit}\n"
    "main{margin-left:17rem;padding:1rem 3rem 4rem;max-width:56rem}\n"
    "a{color:#8a2018;text-decoration:none}a:hover{text-decoration:underline}\n"
    "h1,h2,h3{font-weight:400;line-height:1.2}h1{font-size:2.4rem}\n"
    "h2{font-size:1.8rem;margin-top:4rem;padding-bottom:.4rem;border-bottom:2px solid}\n"
    "h3{font-size:1.35rem;margin:0}h3 i,nav small,.about,figcaption{color:#666}\n"
    "article{padding:1.5rem 0;border-bottom:1px solid #ddd;break-inside:avoid}\n"
    "article p{margin:.4rem 0}article:target h3{color:#8a2018}\n"
    ".about,figcaption{font:13px/1.5 system-ui,sans-serif}code{font-size:13px}\n"
    ".figures{display:flex;flex-wrap:wrap;gap:1rem "
    "1.5rem;align-items:flex-start;margin-top:.8rem}\n"
    "figure{margin:0;display:table}svg{display:block;margin:auto;max-width:100%;height:auto}\n"
    "figcaption{display:table-caption;caption-side:bottom;text-align:center;min-width:9rem}\n"
    "figure svg{max-width:none}.figures{overflow-x:auto}figcaption b{color:#1b1b1b}\n"
    ".index{columns:14rem;padding:0;list-style:none;font-size:15px}\n"
    "@media(max-width:50rem){nav{position:static;width:auto;columns:12rem}"
    "main{margin:0;padding:1rem}}\n"
    "@media print{nav{display:none}main{margin:0}}\n"
    "</style>\n";

static const char *text_of(ListedPattern listed, Text text)
{
    return table_text(listed.table, text);
}

static void add_wrapped(Buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add_text(out, before);
    add_markup_text(out, text);
    buffer_add_text(out, after);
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

static size_t chapter_length(const ListedPatterns *patterns, size_t first)
{
    const ListedPattern *items = patterns->items;
    size_t end = first + 1;
    while (end < patterns->count && strcmp(text_of(items[end], items[end].pattern->file),
                                           text_of(items[first], items[first].pattern->file)) == 0)
        end++;
    return end - first;
}

static void write_figure(const Drawing *drawing, const char *kind, const char *title, Buffer *out)
{
    buffer_add_text(out, "<figure>");
    write_svg(drawing, *title ? title : kind, false, out);
    buffer_printf(out, "<figcaption><b>%s</b>", kind);
    add_wrapped(out, *title ? "<br>" : "", title, "</figcaption></figure>\n");
}

static void write_figures(ListedPattern listed, Buffer *out)
{
    const Pattern *pattern = listed.pattern;
    Drawing drawing;
    buffer_add_text(out, "<div class=\"figures\">\n");
    for (uint32_t i = 0; i < pattern->diagram_count; i++) {
        drawing_of_pattern(&drawing, listed.table, pattern, pattern->first_diagram + i);
        write_figure(&drawing, i ? "Or" : "Pattern", "", out);
    }
    for (size_t i = 0; i < list_count(listed.table, pattern->examples); i++) {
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

static void write_article(ListedPattern listed, Buffer *out)
{
    const Pattern *pattern = listed.pattern;
    add_wrapped(out, "<article id=\"", text_of(listed, pattern->name), "\">\n");
    add_wrapped(out, "<h3>", pattern_title(listed.table, pattern), "");
    if (pattern->japanese)
        add_wrapped(out, " <i>", text_of(listed, pattern->japanese), "</i>");
    buffer_add_text(out, "</h3>\n");
    write_particulars(listed, out);
    if (pattern->reason)
        add_wrapped(out, "<p>", text_of(listed, pattern->reason), "</p>\n");
    if (pattern->condition)
        add_wrapped(out, "<p class=\"about\">Where <code>",
                    text_of(listed, listed.table->code[pattern->condition].text), "</code></p>\n");
    write_figures(listed, out);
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

static void write_indexes(const ListedPatterns *patterns, Buffer *out)
{
    VECTOR(IndexEntry) entries = {0};
    for (size_t i = 0; i < patterns->count; i++) {
        ListedPattern listed = patterns->items[i];
        for (size_t n = 0; n <= list_count(listed.table, listed.pattern->tags); n++) {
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

static void write_key(Buffer *out)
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
    for (size_t i = 0; i < COUNT_OF(key); i++) {
        Drawing drawing = {.width = 1, .height = 1};
        drawing.points[0][0] = key[i].point;
        write_figure(&drawing, key[i].meaning, "", out);
    }
    buffer_add_text(out, "</div>\n");
}

void write_catalogue(const ListedPatterns *patterns, Buffer *out)
{
    buffer_printf(out, "%s<nav>\n", HEAD);
    for (size_t i = 0; i < patterns->count; i += chapter_length(patterns, i)) {
        buffer_printf(out, "<a href=\"#chapter.%zu\">", i);
        add_chapter_title(out, text_of(patterns->items[i], patterns->items[i].pattern->file));
        buffer_printf(out, " <small>%zu</small></a>\n", chapter_length(patterns, i));
    }
    buffer_printf(
        out,
        "<a href=\"#index.names\">Index</a>\n</nav>\n<main>\n<h1>A catalogue of patterns</h1>\n"
        "<p>%zu pattern%s. Each is drawn with Black to play, and holds for either colour "
        "in any orientation.</p>\n",
        patterns->count, plural(patterns->count));
    write_key(out);
    for (size_t i = 0; i < patterns->count;) {
        buffer_printf(out, "<h2 id=\"chapter.%zu\">", i);
        add_chapter_title(out, text_of(patterns->items[i], patterns->items[i].pattern->file));
        buffer_add_text(out, "</h2>\n");
        for (size_t left = chapter_length(patterns, i); left; left--)
            write_article(patterns->items[i++], out);
    }
    write_indexes(patterns, out);
    buffer_add_text(out, "</main>\n</html>\n");
}
