#include "cli/options/query_source.h"

#include "cli/options/knowledge.h"
#include "cli/options/position.h"
#include "cli/options/sources.h"
#include "cli/output.h"
#include "cli/views/diagnostics.h"
#include "compiler/compile.h"
#include "runtime/base/file.h"
#include "runtime/record/position.h"

static void settle_conditions(Query *query, bool shape_only)
{
    bool reads = false;
    for (QueryPicture *picture = query->pictures; picture < query->pictures + query->picture_count;
         picture++) {
        if (shape_only)
            picture->table = NULL;
        reads |= picture->table &&
                 diagram_pattern(picture->table, picture->diagram)->layer > LAYER_BOARD;
    }
    if (reads)
        warnings_add(&STDERR_WARNINGS,
                     "the condition reads ahead wherever the shape shows, which can take a tenth "
                     "of a second a game; narrow the games with filters, or use --shape-only");
}

static bool add_named_patterns(QuerySource *source, const Arguments *arguments, const char *origin,
                               Query *query, Error *error)
{
    if (option_given(arguments, "region") || option_given(arguments, "move"))
        return FAIL(error, "%s: --region and --move are for a position, not for patterns", origin);
    Library *lines = NULL;
    if (!joseki_lines_instead(source->library, arguments, NULL, LINE_AS_SEQUENCE, &lines, error))
        return false;
    if (lines) {
        library_close(source->library);
        source->library = lines;
    }
    ListedPatterns chosen = {0};
    bool ok = selection_list(arguments, NULL, source->library, &chosen, error) ||
              FAIL(error, "%s: %s", origin, error->message);
    for (size_t i = 0; ok && i < chosen.count; i++)
        ok = query_add_pattern(query, chosen.items[i].table, chosen.items[i].pattern,
                               lines || option_given(arguments, "played"), error) ||
             FAIL(error, "%s: %s; choose a pattern with --name", origin, error->message);
    VECTOR_FREE(&chosen);
    if (!ok)
        return false;
    settle_conditions(query, option_given(arguments, "shape-only"));
    if (!query_has_conditions(query))
        return true;
    source->analyst = analyst_new(source->library, NULL, 0, error);
    query->predicates = source->analyst ? &source->analyst->predicates : NULL;
    return source->analyst;
}

static Library *compile_query(const char *path, const char *text, Error *error)
{
    CompileOptions options = {.silenced = ~0U};
    SourceText piped = {file_display_name(path), text};
    if (path_ends_with(path, ".pat")) {
        options.paths = &path;
        options.path_count = 1;
    } else {
        options.texts = &piped;
        options.text_count = 1;
    }
    Compilation compilation;
    Library *library = NULL;
    if (compile(&options, &compilation)) {
        library = open_compiled(compilation.images.items, compilation.images.count, error);
    } else {
        print_diagnostics(&compilation.diagnostics);
        error_format(error, "%s: the query does not compile", file_display_name(path));
    }
    compilation_free(&compilation);
    return library;
}

static bool parse_region(const char *text, BoardSize size, Point corners[2], Error *error)
{
    char first[8] = "";
    char second[8] = "";
    char rest = '\0';
    if (sscanf(text, "%7[^:-]%*[:-]%7s%c", first, second, &rest) == 2) {
        corners[0] = vertex_parse(size, first);
        corners[1] = vertex_parse(size, second);
        if (corners[0] > PASS && corners[1] > PASS)
            return true;
    }
    return FAIL(error,
                "--region takes two opposite corners on the %dx%d board, such as A1:G7, not '%s'",
                size.width, size.height, text);
}

static bool add_position(const Arguments *arguments, Record *record, Query *query, Error *error)
{
    Position position;
    if (!position_from_record(&position, record, option_integer(arguments, "move", LAST_MOVE),
                              &STDERR_WARNINGS, error))
        return false;
    Point corners[2] = {set_next(&position.shown, NO_POINT), NO_POINT};
    FOR_EACH_IN_SET (point, &position.shown)
        corners[1] = point;
    const char *region = option_text(arguments, "region", NULL);
    bool ok = (!region || parse_region(region, position.board->size, corners, error)) &&
              query_add_region(query, position.board, corners[0], corners[1], error);
    position_free(&position);
    return ok;
}

static bool add_file(QuerySource *source, const Arguments *arguments, const char *path,
                     RecordReader *reader, Query *query, Error *error)
{
    const char *text = buffer_text(&reader->text);
    /* A diagram alone is a diagram, even in a file named .pat. */
    if ((reader->format == FORMAT_DIAGRAM || path_ends_with(path, ".pat")) && is_pattern_text(text))
        return (source->library = compile_query(path, text, error)) &&
               add_named_patterns(source, arguments, reader->name, query, error);
    if (selection_is_given(arguments) || option_given(arguments, "played"))
        return FAIL(error, "%s: --name, --tag and --played are for patterns, not for a position",
                    reader->name);
    if (reader->format != FORMAT_DIAGRAM || option_given(arguments, "region") ||
        option_given(arguments, "move"))
        return add_position(arguments, record_from_reader(arguments, reader, error), query, error);
    DrawnDiagram diagram;
    return diagram_parse(&diagram, text, reader->name, error) &&
           query_add_diagram(query, &diagram, error);
}

bool query_source_read(QuerySource *source, const Arguments *arguments, const char *path,
                       Query *query, Error *error)
{
    if (!path)
        return (source->library = open_knowledge(arguments, error)) &&
               add_named_patterns(source, arguments,
                                  option_text(arguments, "db", "the standard database"), query,
                                  error);
    if (is_pattern_database(path)) {
        OpenSources sources;
        sources_open(&sources, &path, 1, error);
        source->library = sources.library;
        return source->library && add_named_patterns(source, arguments, path, query, error);
    }
    RecordReader reader;
    bool ok = record_reader_open(&reader, path, option_text(arguments, "encoding", NULL),
                                 &STDERR_WARNINGS, error) &&
              add_file(source, arguments, path, &reader, query, error);
    record_reader_close(&reader);
    return ok;
}

void query_source_close(QuerySource *source)
{
    analyst_free(source->analyst);
    library_close(source->library);
}
