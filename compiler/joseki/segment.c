#include "compiler/joseki/segment.h"

#include <string.h>

#include "compiler/joseki/import.h"
#include "compiler/joseki/variations.h"
#include "runtime/record/load.h"

typedef struct {
    Build *build;
    SegmentBuild *segment;
    JosekiBuilder builder;
    VECTOR(Record *) records; /* kept to the end, for the places of contradictions */
    VECTOR(const LineSyntax *) named;
    Map names;
} Sources;

static void add_records(Sources *sources, const SourceFile *file)
{
    Diagnostics *diagnostics = sources->build->diagnostics;
    Warnings warnings = {builder_warn_of_record, &sources->builder};
    RecordReader reader;
    Error error;
    bool ok = record_reader_begin(&reader, buffer_bytes(&file->content), file->source.path,
                                  sources->build->options->encoding, &warnings, &error);
    while (ok && reader.has_more) {
        ok = VECTOR_RESERVE(&sources->records, 1) || FAIL_MEMORY(&error);
        Record *record = ok ? record_reader_next(&reader, &error) : NULL;
        ok = record != NULL;
        if (ok) {
            sources->records.items[sources->records.count++] = record;
            joseki_import(&sources->builder, record);
        }
    }
    if (!ok)
        diagnose_error(diagnostics, NO_SPAN, "%s", error.message);
    record_reader_close(&reader);
}

static void claim_name(Sources *sources, const LineSyntax *joseki)
{
    Diagnostics *diagnostics = sources->build->diagnostics;
    const char *name = joseki->name.text;
    uint32_t index = (uint32_t)sources->named.count;
    const uint32_t *known = map_put(&sources->names, hash_bytes(name, strlen(name), 0), index);
    if (!known || !VECTOR_PUSH(&sources->named, joseki)) {
        diagnose_no_memory(diagnostics);
    } else if (*known != index && *name) {
        Span first = sources->named.items[*known]->name.span;
        diagnose_error(diagnostics, joseki->name.span, "there is already a joseki named '%s'",
                       name);
        diagnose_hint(diagnostics, "the first is at %s:%u", first.source->path, first.line);
    }
}

void joseki_check(Build *build, SegmentBuild *segment)
{
    if (strcmp(segment->rules->name, JOSEKI_SEGMENT) != 0)
        return;
    Sources sources = {
        build,
        segment,
        {build->diagnostics, build->options->silenced, &segment->writer, .header.sizes = {0}},
        .names = {0}};
    table_writer_begin(&segment->writer);
    for (size_t i = 0; i < segment->files.count && !build->diagnostics->out_of_memory; i++) {
        const SourceFile *file = segment->files.items[i];
        if (file->is_record)
            add_records(&sources, file);
        if (file->syntax.segment && file->syntax.patterns.first &&
            strcmp(file->syntax.segment->text, JOSEKI_SEGMENT) == 0)
            diagnose_error(build->diagnostics, file->syntax.patterns.first->name.span,
                           "the joseki segment holds no patterns: leave out 'segment joseki'");
        FOR_EACH_NODE (LineSyntax, joseki, file->syntax.joseki) {
            claim_name(&sources, joseki);
            joseki_compile_line(build, segment, &sources.builder, joseki);
        }
    }
    if (!build->diagnostics->errors && !segment->reused && sources.builder.nodes.count)
        builder_finish(&sources.builder, &segment->graph);
    for (size_t i = 0; i < sources.records.count; i++)
        record_free(sources.records.items[i]);
    VECTOR_FREE(&sources.records);
    VECTOR_FREE(&sources.named);
    map_free(&sources.names);
    builder_free(&sources.builder);
    table_writer_free(&segment->writer);
}

void joseki_emit(Build *build, SegmentBuild *segment)
{
    if (segment->graph.size)
        build_emit(build, segment, SEGMENT_JOSEKI, &segment->graph);
    if (segment->lines.size || segment->lines.failed)
        build_emit(build, segment, SEGMENT_JOSEKI_LINES, &segment->lines);
}
