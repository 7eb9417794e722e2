#include "compiler/compile.h"

#include <string.h>

#include "compiler/check/pattern_warnings.h"
#include "compiler/conditions/conditions.h"
#include "compiler/derive/segment.h"
#include "compiler/dump.h"
#include "compiler/emit/learned_segments.h"
#include "compiler/joseki/segment.h"
#include "compiler/patterns.h"
#include "compiler/reuse.h"
#include "compiler/sources.h"
#include "runtime/db/joseki_graph.h"
#include "runtime/db/weights.h"

/* The first is for files that name none. The last takes every joseki, whatever its file names. */
static const SegmentRules SEGMENTS[] = {
    {LIBRARY_SEGMENT, ANCHOR_ON_STONE, LAYER_JUDGE, .generated = false},
    {SMALL_BOARD_SEGMENT, ANCHOR_ON_MOVE, LAYER_BOARD, .only_weighs = true},
    {GUIDES_SEGMENT, ANCHOR_ON_MOVE, LAYER_BOARD, .needs_tags = true},
    {MINED_SEGMENT, ANCHOR_ON_MOVE, LAYER_BOARD, .generated = true},
    {PLAYOUT_SEGMENT, ANCHOR_ON_MOVE, LAYER_BOARD, .generated = true},
    {DERIVED_SEGMENT, .highest_layer = LAYER_LIFE, .generated = true, .unmatched = true},
    {MODEL_SEGMENT, .generated = true},
    {WEIGHTS_SEGMENT, .generated = true},
    {READING_SEGMENT, .generated = true},
    {PRUNING_SEGMENT, .generated = true},
    {OWNERSHIP_SEGMENT, .generated = true},
    {JOSEKI_SEGMENT, ANCHOR_ON_STONE, LAYER_JUDGE, .generated = false},
};

enum { JOSEKI_RULES = COUNT_OF(SEGMENTS) - 1 };

_Static_assert(COUNT_OF(SEGMENTS) <= MOST_SEGMENT_BUILDS, "there is room for every segment");

typedef void SegmentPass(Build *build, SegmentBuild *segment);

/* A new kind of statement adds to these two lists. Checks run even after an error, so that one run
 * reports them all; emitters run only if there was none, and the segment is not reused. */
static SegmentPass *const CHECKS[] = {joseki_check, patterns_check, learned_check, derived_check};
static SegmentPass *const EMITTERS[] = {joseki_emit, patterns_emit, learned_emit, derived_emit};

static const SegmentRules *rules_for(Build *build, const SourceFile *file)
{
    const Name *name = file->syntax.segment;
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(SEGMENTS); i++)
        if (!name || strcmp(name->text, SEGMENTS[i].name) == 0)
            return &SEGMENTS[i];
    for (size_t i = 0; i < COUNT_OF(SEGMENTS); i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", SEGMENTS[i].name);
    diagnose_error(build->diagnostics, name->span, "there is no segment named '%s'", name->text);
    diagnose_hint(build->diagnostics, "the segments are %s", buffer_text(&names));
    buffer_free(&names);
    return SEGMENTS;
}

static void sort_into_segments(Build *build)
{
    SourceFiles files[COUNT_OF(SEGMENTS)] = {0};
    for (size_t i = 0; i < build->files.count; i++) {
        SourceFile *file = build->files.items[i];
        SourceFiles *own = &files[rules_for(build, file) - SEGMENTS];
        SourceFiles *joseki = &files[JOSEKI_RULES];
        own = own == joseki ? files : own;
        bool has_joseki = file->is_record || file->syntax.joseki.first;
        bool only_joseki = has_joseki && own == files && !file->syntax.patterns.first;
        if ((!only_joseki && !VECTOR_PUSH(own, file)) || (has_joseki && !VECTOR_PUSH(joseki, file)))
            diagnose_no_memory(build->diagnostics);
    }
    for (size_t i = 0; i < COUNT_OF(SEGMENTS); i++) {
        sources_name(&files[i]);
        if (files[i].count)
            build->segments[build->segment_count++] =
                (SegmentBuild){&SEGMENTS[i], files[i], .digest = 0};
    }
}

static void reuse_or_unpack(Build *build, SegmentBuild *segment)
{
    segment->digest = segment_digest(build, segment);
    segment->reused = segment_reuse(build, segment);
    for (size_t i = 0; i < segment->files.count; i++) {
        if (!segment->files.items[i]->compressed)
            continue;
        segment->unparsed = segment->reused;
        if (!segment->reused)
            source_unpack(build, segment->files.items[i]);
    }
}

/* A reused segment is checked all the same, so that its warnings are not lost. */
static void check(Build *build, SegmentBuild *segment)
{
    build->uses_standard = false;
    for (size_t i = 0; i < COUNT_OF(CHECKS) && !segment->unparsed; i++)
        CHECKS[i](build, segment);
    /* The standard sources may change, so no later compile is to find this digest and reuse it. */
    segment->digest += build->uses_standard;
}

static void keep_sources(Build *build, SegmentBuild *segment)
{
    static const SegmentRules rules = {.name = SOURCES_SEGMENT};
    if (segment->rules != SEGMENTS)
        return;
    Buffer content = {0};
    for (size_t i = 0; i < segment->files.count; i++)
        if (!segment->files.items[i]->compressed)
            standard_sources_add(&content, segment->files.items[i]->stored_name,
                                 &segment->files.items[i]->source);
    build_emit(build, &(SegmentBuild){.rules = &rules}, SEGMENT_SOURCES, &content);
}

/* A million patterns' syntax takes as much memory as their automata, so it is freed first. */
static void shed_syntax(Build *build, SegmentBuild *segment)
{
    note_origins(build, segment);
    VECTOR_FREE(&segment->patterns);
    map_free(&segment->pattern_names);
    for (size_t i = 0; i < segment->files.count && build->options->dump != DUMP_SYNTAX; i++) {
        SourceFile *file = segment->files.items[i];
        if (!file->syntax.weights.first && !file->syntax.joseki.first) {
            file->syntax = (FileSyntax){0};
            arena_free(&file->tree);
        }
    }
}

static void emit(Build *build, SegmentBuild *segment)
{
    for (size_t i = 0; i < COUNT_OF(EMITTERS) && !segment->reused && !build->diagnostics->errors;
         i++)
        EMITTERS[i](build, segment);
}

static void summarise(Build *build, SegmentBuild *segment)
{
    Compilation *compilation = build->compilation;
    PatternTable table = {0};
    pattern_table_open(&table, build_image(build, segment, SEGMENT_PATTERNS));
    SegmentSummary summary = {segment->rules->name, table.pattern_count, table.orientations,
                              table.states, .reused = segment->reused};
    JosekiGraph graph;
    if (joseki_graph_open(&graph, build_image(build, segment, SEGMENT_JOSEKI)))
        summary.positions = graph.node_count;
    for (size_t i = 0; i < compilation->images.count; i++)
        if (strcmp(compilation->images.items[i].name, summary.name) == 0)
            summary.size += compilation->images.items[i].content.size;
    if (summary.size && !VECTOR_PUSH(&compilation->summaries, summary))
        diagnose_no_memory(build->diagnostics);
}

static void dump(Build *build, SegmentBuild *segment)
{
    DumpStage stage = build->options->dump;
    Buffer *out = &build->compilation->dump;
    Automaton automaton;
    if (!stage || build->diagnostics->errors)
        return;
    buffer_printf(out, "segment %s\n", segment->rules->name);
    for (size_t i = 0; stage == DUMP_SYNTAX && i < segment->files.count; i++)
        dump_syntax(&segment->files.items[i]->syntax, out);
    if (stage == DUMP_TABLES)
        dump_tables(&segment->table, out);
    if (stage == DUMP_ORIENTATIONS)
        dump_orientations(&segment->table, out);
    if (stage == DUMP_AUTOMATON && segment->table.pattern_count &&
        automaton_open(&automaton, build_image(build, segment, SEGMENT_AUTOMATON)))
        dump_automaton(&automaton, &segment->table, out);
    if (out->failed)
        diagnose_no_memory(build->diagnostics);
}

static void for_each_segment(Build *build, SegmentPass *pass)
{
    for (size_t i = 0; i < build->segment_count && !build->diagnostics->out_of_memory; i++)
        pass(build, &build->segments[i]);
}

/* Reused images were added first, but the file must not depend on which were reused. */
static int compare_images(const void *first, const void *second)
{
    const SegmentImage *a = first;
    const SegmentImage *b = second;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : COMPARE(a->kind, b->kind);
}

bool compile(const CompileOptions *options, Compilation *compilation)
{
    *compilation = (Compilation){.build = calloc(1, sizeof(Build))};
    Diagnostics *diagnostics = &compilation->diagnostics;
    Build *build = compilation->build;
    if (!build)
        return diagnose_no_memory(diagnostics);
    *build = (Build){options, compilation, diagnostics, .standard.was_read = options->is_standard};
    if (options->previous && !options->dump)
        build->previous = database_open(options->previous, STORE_MAPPED, NULL);

    sources_load(build);
    conditions_declare(build);
    sort_into_segments(build);
    for_each_segment(build, reuse_or_unpack);
    for_each_segment(build, check);
    for_each_segment(build, warn_of_patterns);
    for_each_segment(build, shed_syntax);
    if (!options->check_only)
        for_each_segment(build, emit);
    if (options->is_standard && !diagnostics->errors)
        for_each_segment(build, keep_sources);
    for_each_segment(build, warn_of_size);
    for_each_segment(build, summarise);
    for_each_segment(build, dump);

    VECTOR_SORT(&compilation->images, compare_images);
    diagnostics_sort(diagnostics);
    return !diagnostics->errors && !(options->strict && diagnostics->warnings);
}

const char *compilation_path(const Compilation *compilation, const char *segment, const char *file)
{
    for (size_t i = 0; compilation->build && i < compilation->build->segment_count; i++) {
        const SegmentBuild *built = &compilation->build->segments[i];
        for (size_t j = 0; strcmp(built->rules->name, segment) == 0 && j < built->files.count; j++)
            if (strcmp(built->files.items[j]->stored_name, file) == 0)
                return built->files.items[j]->source.path;
    }
    return file;
}

static void build_free(Build *build)
{
    for (size_t i = 0; i < build->segment_count; i++) {
        SegmentBuild *segment = &build->segments[i];
        VECTOR_FREE(&segment->files);
        VECTOR_FREE(&segment->patterns);
        map_free(&segment->pattern_names);
        VECTOR_FREE(&segment->origins);
        table_writer_free(&segment->writer);
        buffer_free(&segment->tables);
        buffer_free(&segment->foreign_overrides);
        buffer_free(&segment->graph);
        buffer_free(&segment->lines);
    }
    for (size_t i = 0; i < build->files.count; i++) {
        buffer_free(&build->files.items[i]->content);
        arena_free(&build->files.items[i]->tree);
    }
    for (size_t i = 0; i < build->contents.count; i++)
        buffer_free(&build->contents.items[i]);
    VECTOR_FREE(&build->files);
    VECTOR_FREE(&build->conditions);
    VECTOR_FREE(&build->contents);
    map_free(&build->file_paths);
    map_free(&build->condition_names);
    standard_sources_free(&build->standard);
    database_close(build->previous);
    arena_free(&build->arena);
    free(build);
}

void compilation_free(Compilation *compilation)
{
    if (compilation->build)
        build_free(compilation->build);
    diagnostics_free(&compilation->diagnostics);
    VECTOR_FREE(&compilation->images);
    VECTOR_FREE(&compilation->summaries);
    paths_free(&compilation->consulted);
    buffer_free(&compilation->dump);
    *compilation = (Compilation){0};
}
