#include "cli/workbench/draft.h"

#include <string.h>

#include "cli/options/knowledge.h"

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

/* Alone is quickest, but a file may lean on the named conditions of the rest of its folder. */
static bool compile_source(Draft *draft)
{
    const Folder *folder = &draft->request->workspace->folder;
    SourceText text = {draft->source.path, draft->source.text};
    CompileOptions options = {
        .texts = &text, .text_count = 1, .texts_are_files = true, .within = folder->root};
    if (compile(&options, &draft->compilation))
        return true;
    options.paths = (const char *const *)folder->files[FILE_PATTERNS].items;
    options.path_count = folder->files[FILE_PATTERNS].count;
    if (!draft->file.has_conditions || !options.path_count)
        return false;
    Compilation whole;
    bool better = compile(&options, &whole) ||
                  whole.diagnostics.errors < draft->compilation.diagnostics.errors;
    compilation_free(better ? &draft->compilation : &whole);
    if (better)
        draft->compilation = whole;
    return draft->compilation.diagnostics.errors == 0;
}

static bool find_in_source(Draft *draft)
{
    RouteRequest *request = draft->request;
    Error *error = &request->error;
    if (!request_file(request, FILE_PATTERNS) || !draft_parse(draft))
        return false;
    if (!compile_source(draft))
        return FAIL(error, "%s: mend its errors first", draft->source.path);
    if (!draft->syntax)
        return FAIL(error, "%s: it has no pattern yet", draft->source.path);
    draft->segment = draft->file.segment ? draft->file.segment->text : LIBRARY_SEGMENT;
    draft->library =
        open_compiled(draft->compilation.images.items, draft->compilation.images.count, error);
    PatternSets sets;
    if (!draft->library ||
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
    arena_free(&draft.arena);
    return answer;
}
