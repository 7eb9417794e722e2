/* What the compiler's passes share. compile.c lists the passes and the segments. */
#ifndef COMPILER_BUILD_H
#define COMPILER_BUILD_H

#include "compiler/automaton/build.h"
#include "compiler/compile.h"
#include "compiler/emit/table_writer.h"
#include "compiler/standard_sources.h"

typedef struct {
    Source source;
    const char *real_path;   /* or its name, if it is in memory */
    const char *stored_name; /* from the folder that holds all of its segment's files */
    Buffer content;
    uint64_t hash;
    int include_depth;
    bool in_memory;
    bool is_record;  /* a tree of joseki; it has no syntax */
    bool compressed; /* only its beginning is parsed, until its segment has to be built */
    FileSyntax syntax;
    Arena tree; /* holds the syntax */
} SourceFile;

typedef VECTOR(SourceFile *) SourceFiles;

/* What a `segment` statement may name. */
typedef struct {
    const char *name;
    Anchoring anchoring;
    Layer highest_layer; /* of the words that its conditions may use */
    bool needs_tags;
    bool only_weighs; /* so `always` and `never` would go unheeded */
    bool generated;   /* by a program, so warnings would help nobody */
    bool unmatched;   /* only its own table is looked in, so its automaton is left empty */
} SegmentRules;

/* What is still to be known of a pattern once its syntax is freed. */
typedef struct {
    Span name;
    bool may_be_large; /* without a warning */
} PatternOrigin;

/* The files that name one segment, and what is made of them. */
typedef struct {
    const SegmentRules *rules;
    SourceFiles files; /* in order of their stored names */
    uint64_t digest;
    bool reused;   /* its images are the previous database's, so nothing is to be emitted */
    bool unparsed; /* reused, and a compressed file of it was not read */
    /* Until it is emitted; then `origins`, unless it is generated. */
    VECTOR(const PatternSyntax *) patterns;
    Map pattern_names;
    VECTOR(PatternOrigin) origins;
    TableWriter writer;
    Buffer tables; /* its SEGMENT_PATTERNS, once the patterns are checked */
    PatternTable table;
    Buffer foreign_overrides; /* its SEGMENT_OVERRIDES */
    Buffer graph;             /* its SEGMENT_JOSEKI */
    Buffer lines;             /* its SEGMENT_JOSEKI_LINES */
} SegmentBuild;

enum { MOST_SEGMENT_BUILDS = 16 };

typedef struct Build {
    const CompileOptions *options;
    Compilation *compilation;
    Diagnostics *diagnostics;
    Arena arena;
    SourceFiles files;
    Map file_paths;
    VECTOR(const ConditionSyntax *) conditions;
    Map condition_names;
    StandardSources standard;
    bool uses_standard;  /* a pattern of the segment that is being checked does */
    size_t instructions; /* compiled so far, for the limit */
    SegmentBuild segments[MOST_SEGMENT_BUILDS];
    size_t segment_count;
    Database *previous;
    VECTOR(Buffer) contents;
} Build;

/* Adds an image to the compilation under the segment's name and digest. It takes `content` over. */
bool build_emit(Build *build, const SegmentBuild *segment, SegmentKind kind, Buffer *content);
/* The segment's image of that kind, emitted or reused. Empty if there is none. */
Bytes build_image(const Build *build, const SegmentBuild *segment, SegmentKind kind);

/* The diagrams that can match are the table's first so many. */
size_t enabled_diagram_count(const PatternTable *table);
/* Where a diagram of the segment's table is drawn. */
Span diagram_span(const SegmentBuild *segment, uint32_t diagram);

/* An error, with the nearest name as a hint. */
void report_unknown_pattern(Build *build, const SegmentBuild *segment, const Name *name);
/* Whether the segment or the standard library has the pattern. If not, it reports so. */
bool build_knows_pattern(Build *build, const SegmentBuild *segment, const Name *name);

#endif
