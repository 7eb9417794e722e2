#include "cli/workbench/draft.h"

#include <string.h>

bool draft_parse(Draft *draft)
{
    RouteRequest *request = draft->request;
    const char *text = request_text(request, "source");
    if (!text)
        return false;
    draft->source = (Source){field_text(request, "file", ""), text, strlen(text)};
    Diagnostics ignored = {0};
    draft->file = parser_run(&draft->source, &draft->arena, &ignored, &draft->tokens);
    diagnostics_free(&ignored);
    double line = field_number(request, "line", 1, 1, UINT32_MAX);
    FOR_EACH_NODE (PatternSyntax, pattern, draft->file.patterns)
        if (!draft->syntax || pattern->name.span.line <= line)
            draft->syntax = pattern;
    return true;
}

bool draft_parse_all(Draft *draft)
{
    if (!draft_parse(draft))
        return false;
    draft->neighbours =
        neighbours_parse(draft->request->workspace, draft->source.path, &draft->arena);
    return true;
}

/* With the neighbours that name conditions, or with all that are in use. */
static bool compile_with_neighbours(const Draft *draft, bool all, Compilation *compilation)
{
    VECTOR(const char *) paths = {0};
    for (size_t i = 0; i < draft->neighbours.count; i++) {
        const Neighbour *other = &draft->neighbours.items[i];
        if (other->in_use && (all || other->syntax.conditions.first) &&
            !VECTOR_PUSH(&paths, other->name))
            break;
    }
    SourceText text = {draft->source.path, draft->source.text};
    bool ok = compile(&(CompileOptions){paths.items, paths.count, &text, 1, .texts_are_files = true,
                                        .within = draft->request->workspace->folder.root},
                      compilation);
    VECTOR_FREE(&paths);
    return ok;
}

/* Few files are quickest, but the source may lean on any of them. */
static bool compile_source(Draft *draft)
{
    Diagnostics *diagnostics = &draft->compilation.diagnostics;
    if (!compile_with_neighbours(draft, false, &draft->compilation) && draft->neighbours.count) {
        Compilation whole;
        bool better = compile_with_neighbours(draft, true, &whole) ||
                      whole.diagnostics.errors < diagnostics->errors;
        compilation_free(better ? &draft->compilation : &whole);
        if (better)
            draft->compilation = whole;
    }
    bool ok = diagnostics->errors == 0;
    neighbours_report_namesakes(&draft->neighbours, &draft->file, diagnostics);
    return ok;
}

static bool find_in_source(Draft *draft)
{
    RouteRequest *request = draft->request;
    Error *error = &request->error;
    if (!request_file(request, FILE_PATTERNS) || !draft_parse_all(draft))
        return false;
    if (!compile_source(draft))
        return FAIL(error, "%s: mend its errors first", draft->source.path);
    if (!draft->syntax)
        return FAIL(error, "%s: it has no pattern yet", draft->source.path);
    draft->segment = draft->file.segment ? draft->file.segment->text : LIBRARY_SEGMENT;
    draft->library = library_share(request->workspace->library, error);
    PatternSets sets;
    if (!draft->library ||
        !library_add_images(draft->library, draft->compilation.images.items,
                            draft->compilation.images.count, error) ||
        !library_patterns(draft->library, draft->segment, SCOPE_NAMED, &sets, error))
        return false;
    const PatternTable *table = sets.count ? &sets.items[0]->table : NULL;
    draft->listed =
        (ListedPattern){table, table ? table_find(table, draft->syntax->name.text) : NULL};
    return draft->listed.pattern || FAIL(error, "%s: it has no pattern yet", draft->source.path);
}

static bool is_the_draft(const void *wanted, const PatternTable *table, const Pattern *pattern)
{
    (void)table;
    return pattern == wanted;
}

bool draft_compile(Draft *draft)
{
    RouteRequest *request = draft->request;
    const char *name = field_text(request, "pattern", NULL);
    if (name) {
        draft->segment = LIBRARY_SEGMENT;
        draft->listed = workspace_pattern(request->workspace, name);
        if (!draft->listed.pattern)
            return FAIL(&request->error, "no pattern has the name '%s'", name);
    } else if (!find_in_source(draft)) {
        return false;
    }
    FinderOptions options = {.segments = (const char *const[]){draft->segment, NULL},
                             .wanted = is_the_draft,
                             .context = draft->listed.pattern};
    draft->analyst = analyst_new(name ? request->workspace->library : draft->library, &options, 0,
                                 &request->error);
    return draft->analyst != NULL;
}

json_t *with_draft(RouteRequest *request, json_t *(*step)(Draft *draft))
{
    Draft draft = {.request = request};
    json_t *answer = step(&draft);
    analyst_free(draft.analyst);
    library_close(draft.library);
    compilation_free(&draft.compilation);
    VECTOR_FREE(&draft.tokens);
    VECTOR_FREE(&draft.neighbours);
    arena_free(&draft.arena);
    return answer;
}
