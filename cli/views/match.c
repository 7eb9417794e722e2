#include "cli/views/match.h"

#include <string.h>

#include "cli/output.h"

/* A whole game has a million matches, so only a pattern's own texts go through Jansson. */
static char *pattern_fields(const Match *match)
{
    const Pattern *pattern = match->pattern;
    json_t *object =
        json_pack("{s:o, s:s, s:o, s:i}", "pattern", json_text(match_name(match)), "kind",
                  pattern_kind_name((PatternKind)pattern->kind), "title",
                  json_text(table_text(match->table, pattern->title)), "value", pattern->value);
    char *text = json_dump_safely(object, JSON_COMPACT | JSON_EMBED);
    json_decref(object);
    return text;
}

static void print_points(const PointSet *points, BoardSize size)
{
    const char *before = "";
    FOR_EACH_IN_SET (point, points) {
        printf("%s%s", before, vertex(size, point).text);
        before = " ";
    }
}

/* The one JSON form of a match, without its braces. `described` is from pattern_fields. */
static void write_match(const Match *match, BoardSize size, const Listing *listing,
                        const char *described, Buffer *out)
{
    const char *quote = match->at ? "\"" : "";
    buffer_printf(out, "%s,\"color\":\"%s\",\"at\":%s%s%s,\"points\":[",
                  described ? described : "\"pattern\":null", color_letter(match->placement.color),
                  quote, match->at ? vertex(size, match->at).text : "null", quote);
    PointSet points = match_points(match, size, 0);
    const char *before = "\"";
    FOR_EACH_IN_SET (point, &points) {
        buffer_add_text(out, before);
        buffer_add_text(out, vertex(size, point).text);
        before = "\",\"";
    }
    buffer_add_text(out, set_is_empty(&points) ? "]" : "\"]");
    int rank = listing ? listing_rank(listing, match) : 0;
    if (rank)
        buffer_printf(out, ",\"rank\":%d", rank);
    else
        buffer_add_text(out, ",\"rank\":null");
}

void print_matches_json(const Matches *matches, BoardSize size, const Listing *listing,
                        const char *fields)
{
    char *described = NULL;
    Buffer text = {0};
    for (size_t i = 0; i < matches->count; i++) {
        const Match *match = &matches->items[i];
        if (i == 0 || match->pattern != match[-1].pattern) {
            free(described);
            described = pattern_fields(match);
        }
        buffer_truncate(&text, 0);
        write_match(match, size, listing, described, &text);
        printf("{%s,%s}\n", fields, buffer_text(&text));
    }
    buffer_free(&text);
    free(described);
}

json_t *json_match(const Match *match, BoardSize size, const Listing *listing)
{
    char *described = pattern_fields(match);
    Buffer text = {0};
    buffer_add_char(&text, '{');
    write_match(match, size, listing, described, &text);
    buffer_add_char(&text, '}');
    json_t *object = json_loads(buffer_text(&text), 0, NULL);
    buffer_free(&text);
    free(described);
    return object;
}

void print_match_lines(const Matches *matches, BoardSize size, const char *prefix)
{
    for (size_t i = 0; i < matches->count; i++) {
        const Match *match = &matches->items[i];
        printf("%s%s %-5s ", prefix, color_name(match->placement.color),
               pattern_kind_name((PatternKind)match->pattern->kind));
        printf("%-3s ", match->at ? vertex(size, match->at).text : "");
        print_text(stdout, match_name(match));
        if (!match->at) {
            PointSet points = match_points(match, size, 0);
            fputs(" on ", stdout);
            print_points(&points, size);
        }
        putchar('\n');
    }
}

void print_pattern_title(const PatternTable *table, const Pattern *pattern)
{
    fputs(style(stdout, STYLE_BOLD), stdout);
    print_text(stdout, pattern_title(table, pattern));
    fputs(style(stdout, STYLE_PLAIN), stdout);
    if (pattern->japanese) {
        fputs(", ", stdout);
        print_text(stdout, table_text(table, pattern->japanese));
    }
    if (pattern->title) {
        fputs(" (", stdout);
        print_text(stdout, table_text(table, pattern->name));
        putchar(')');
    }
}

typedef struct {
    const Match *first, *end; /* by value */
    BoardView *view;
    size_t top;
    const Listing *listing;
    MoveLetters letters;
} MatchPage;

/* One colour's matches of one kind. An entry is a move, or for facts a pattern. */
typedef struct {
    Color color;
    PatternKind kind;
} MatchSection;

static bool in_section(const Match *match, MatchSection section)
{
    return match->placement.color == section.color && match->pattern->kind == section.kind;
}

static bool same_entry(const Match *a, const Match *b)
{
    return in_section(a, (MatchSection){b->placement.color, (PatternKind)b->pattern->kind}) &&
           (a->pattern->kind == KIND_FACT ? a->pattern == b->pattern : a->at == b->at);
}

/* Shows the best match of each of the top entries to `visit`. Gives how many are left out. */
static size_t visit_entries(MatchPage *page, MatchSection section,
                            void (*visit)(MatchPage *, const Match *, size_t))
{
    PointSet taken = {0};
    const Match *previous = NULL;
    size_t count = 0;
    for (int i = 0; section.kind == KIND_PLAY && i < page->listing->count[section.color]; i++) {
        Point point = page->listing->order[section.color][i];
        set_add(&taken, point);
        if (count < page->top)
            visit(page, page->listing->moves[section.color][point].name, count);
        count++;
    }
    for (const Match *match = page->first; match < page->end; match++) {
        if (!in_section(match, section) ||
            (section.kind == KIND_FACT ? previous && same_entry(previous, match)
                                       : set_has(&taken, match->at)))
            continue;
        set_add(&taken, match->at);
        previous = match;
        if (count < page->top)
            visit(page, match, count);
        count++;
    }
    return count - MIN(count, page->top);
}

static PointSet stones_of(const Match *match, const BoardView *view)
{
    PointSet points = match_points(match, view->size, 0);
    PointSet stones = {0};
    FOR_EACH_IN_SET (point, &points)
        if (view->colors[point] != EMPTY)
            set_add(&stones, point);
    return set_is_empty(&stones) ? points : stones;
}

void letter_move(MoveLetters *letters, BoardView *view, Point point)
{
    /* None that could be taken for a stone or a number. */
    static const char alphabet[] = "abcdefghijkmnpqrstuvwyzADEFGHJKLNRUV";
    if (letters->at[point] || !alphabet[letters->used])
        return;
    letters->at[point] = alphabet[letters->used++];
    board_view_label(view, point, (char[]){letters->at[point], '\0'});
}

static void mark_entry(MatchPage *page, const Match *match, size_t place)
{
    (void)place;
    if (match->pattern->kind != KIND_FACT)
        letter_move(&page->letters, page->view, match->at);
}

#define DETAIL "             "

static void print_title_and_reason(const Match *match)
{
    print_pattern_title(match->table, match->pattern);
    const char *tempo = tempo_name(match->pattern->tempo);
    if (match->pattern->points)
        printf(": %d point%s", match->pattern->points, plural(match->pattern->points));
    if (tempo)
        printf("%s%s", match->pattern->points ? " in " : ": ", tempo);
    putchar('\n');
    if (match->pattern->reason) {
        fputs(DETAIL, stdout);
        print_text(stdout, table_text(match->table, match->pattern->reason));
        putchar('\n');
    }
}

void print_move_row(const Match *match, const MoveLetters *letters, BoardSize size)
{
    printf("  %c %-3s %3d  ", letters->at[match->at] ? letters->at[match->at] : ' ',
           vertex(size, match->at).text, match->pattern->value);
    print_title_and_reason(match);
}

/* The other patterns at a move, or each place of a fact. */
static void print_fellows(const MatchPage *page, const Match *match)
{
    bool is_fact = match->pattern->kind == KIND_FACT;
    const char *before = is_fact ? DETAIL "on " : DETAIL "also ";
    for (const Match *other = page->first; other < page->end; other++) {
        if (!same_entry(other, match) || (other == match && !is_fact))
            continue;
        fputs(before, stdout);
        before = ", ";
        PointSet stones = stones_of(other, page->view);
        if (is_fact)
            print_points(&stones, page->view->size);
        else
            print_text(stdout, match_name(other));
    }
    if (before[0] == ',')
        putchar('\n');
}

static void print_entry(MatchPage *page, const Match *match, size_t place)
{
    static const char *const headings[] = {
        [KIND_PLAY] = "Moves for", [KIND_AVOID] = "Bad moves for", [KIND_FACT] = "Shapes of"};
    if (place == 0)
        printf("\n%s %s\n", headings[match->pattern->kind], color_name(match->placement.color));
    if (match->pattern->kind == KIND_FACT) {
        fputs("  ", stdout);
        print_title_and_reason(match);
    } else {
        print_move_row(match, &page->letters, page->view->size);
    }
    print_fellows(page, match);
}

/* Where no move is lettered, the facts are what there is to see. */
static void mark_facts(const MatchPage *page)
{
    for (const Match *match = page->first; match < page->end; match++) {
        PointSet stones = stones_of(match, page->view);
        board_view_mark(page->view, &stones, MARK_TRIANGLE);
    }
}

void print_match_page(const Matches *matches, const Listing *listing, BoardView *view,
                      Color to_move, size_t top)
{
    if (matches->count == 0) {
        board_view_print(view, stdout);
        puts("\nNo pattern matches.");
        return;
    }
    MatchPage page = {matches->items, VECTOR_END(matches), view, .top = top ? top : SIZE_MAX,
                      .listing = listing};
    view->markup = (Markup){0};
    const MatchSection sections[] = {
        {to_move, KIND_PLAY},
        {to_move, KIND_AVOID},
        {to_move, KIND_FACT},
        {opponent(to_move), KIND_PLAY},
        {opponent(to_move), KIND_AVOID},
        {opponent(to_move), KIND_FACT},
    };
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        visit_entries(&page, sections[i], mark_entry);
    if (page.letters.used == 0)
        mark_facts(&page);
    board_view_print(view, stdout);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        size_t left_out = visit_entries(&page, sections[i], print_entry);
        if (left_out)
            printf("    and %zu more (--all shows them)\n", left_out);
    }
}

json_t *json_pattern(const PatternTable *table, const Pattern *pattern)
{
    json_t *tags = json_array();
    for (size_t i = 0; i < list_count(table, pattern->tags); i++)
        json_array_append_new(tags, json_text(pattern_tag(table, pattern, i)));
    size_t examples = list_count(table, pattern->examples);
    json_int_t counterexamples = 0;
    for (size_t i = 0; i < examples; i++)
        counterexamples += pattern_example(table, pattern, i)->is_counterexample != 0;
    return json_pack("{s:o, s:o, s:o, s:o, s:I, s:I, s:b, s:s, s:i, s:o, s:o, s:I, s:s?, s:o}",
                     "name", json_text(table_text(table, pattern->name)), "title",
                     json_text(table_text(table, pattern->title)), "japanese",
                     json_text(table_text(table, pattern->japanese)), "tags", tags, "examples",
                     (json_int_t)examples - counterexamples, "counterexamples", counterexamples,
                     "enabled", pattern->flags & PATTERN_ENABLED, "kind",
                     pattern_kind_name(pattern->kind), "value", pattern->value, "reason",
                     json_text(table_text(table, pattern->reason)), "file",
                     json_text(table_text(table, pattern->file)), "line", (json_int_t)pattern->line,
                     "tempo", tempo_name(pattern->tempo), "worth",
                     pattern->points ? json_integer(pattern->points) : json_null());
}
