/* The tables of one SEGMENT_PATTERNS, read straight from the database's map.
 * Once opened they are known to be well-formed, and they never change, so threads may share them.
 * A hit's picture is an index into `diagrams`. */
#ifndef RUNTIME_DB_PATTERNS_H
#define RUNTIME_DB_PATTERNS_H

#include "runtime/db/bytecode.h"
#include "runtime/db/picture.h"

/* The names of the segments that hold patterns. A file's `segment` statement chooses one. */
#define LIBRARY_SEGMENT "library"
#define SMALL_BOARD_SEGMENT "small-board"
#define GUIDES_SEGMENT "guides"
#define MINED_SEGMENT "mined"
#define PLAYOUT_SEGMENT "playout"
#define DERIVED_SEGMENT "derived"

/* The labels of what a pasted `$$` diagram marks. */
enum { LABEL_CIRCLE = 1, LABEL_SQUARE, LABEL_TRIANGLE, LABEL_CROSS };

/* An offset for table_text. 0 is "". */
typedef uint32_t Text;
/* An offset into `lists`, where a count is followed by that many items. 0 is the empty list. */
typedef uint32_t List;

/* The numbers of these enums are stored in files: add to them, and never reuse one. */
typedef enum { KIND_PLAY, KIND_AVOID, KIND_FACT } PatternKind;

enum {
    PATTERN_ENABLED = 1,     /* the others are listed, but no automaton finds them */
    PATTERN_BINDING = 2,     /* `always` with KIND_PLAY, `never` with KIND_AVOID */
    PATTERN_HAS_VALUE = 4,   /* the author gave the value */
    PATTERN_HAS_MOVE = 8,    /* its diagrams have a `*` */
    PATTERN_OVERRIDDEN = 16, /* some pattern overrides it */
    PATTERN_HAS_WEIGHT = 32,
    PATTERN_REPLACED = 64, /* never stored: another database has a pattern of its name */
};

typedef enum {
    /* What a move does. */
    PURPOSE_CAPTURES,
    PURPOSE_SAVES,
    PURPOSE_CONNECTS,
    PURPOSE_CUTS,
    PURPOSE_KILLS,
    PURPOSE_LIVES,
    PURPOSE_MAKES_EYE,
    PURPOSE_SPOILS_EYE,
    PURPOSE_EXPANDS,
    PURPOSE_REDUCES,
    PURPOSE_ATTACKS,
    PURPOSE_DEFENDS,
    /* What a fact states. */
    PURPOSE_CONNECTED,
    PURPOSE_EYE,
    PURPOSE_FALSE_EYE,
    PURPOSE_HALF_EYE,
    PURPOSE_ALIVE,
    PURPOSE_DEAD,
    PURPOSE_SEKI,
    PURPOSE_TERRITORY,
    PURPOSE_COUNT
} PurposeKind;

typedef enum { TEMPO_UNSAID, TEMPO_SENTE, TEMPO_GOTE } Tempo;

/* NULL if it is not said. */
static inline const char *tempo_name(uint8_t tempo)
{
    return tempo == TEMPO_SENTE ? "sente" : tempo == TEMPO_GOTE ? "gote" : NULL;
}

enum { MOST_PURPOSE_LABELS = 3 };

typedef struct {
    uint8_t kind;
    uint8_t labels[MOST_PURPOSE_LABELS]; /* 0 after the last; picture_points gives their points */
} Purpose;

typedef struct {
    uint8_t side;  /* a Side */
    uint8_t label; /* where it is played; 0 for tenuki */
    uint8_t unused[2];
} SequenceMove;

typedef struct {
    Text name, title, japanese, reason;
    Text file; /* from the folder that holds all of the segment's sources */
    uint32_t line;
    uint32_t count, played; /* how often a mined shape was seen, and its move played; or 0 */
    float weight;           /* a learned strength, as a logarithm */
    uint32_t condition;     /* an index into `code`, or 0 for none */
    uint32_t first_diagram, diagram_count;
    List tags, overrides, purposes, follow_up, examples;
    uint8_t kind; /* a PatternKind */
    uint8_t flags;
    uint8_t value, urgency; /* 0 to 100. For KIND_AVOID the value says how bad the move is. */
    uint8_t layer;          /* the highest Layer among its condition's words */
    uint8_t tempo;          /* a Tempo */
    uint8_t points;         /* what the move is worth on the board, or 0 if that is not said */
    uint8_t unused;
} Pattern;

enum { NO_CELL = 255 };

/* The part of a condition that is decided beside the hit, before any bytecode is run: the condition
 * is false if the block on this cell has a number of liberties whose bit is set in `refused`.
 * The last bit stands for MANY_LIBERTIES or more. */
typedef struct {
    uint8_t x, y, refused;
} LibertyTest;

enum { MANY_LIBERTIES = 7 };

typedef struct {
    uint32_t cells; /* the first one's index */
    uint32_t pattern;
    uint8_t width, height, edges;
    uint8_t move_x, move_y; /* the `*`, or NO_CELL */
    LibertyTest liberty_test;
} Diagram;

/* A position in which its pattern must, or must not, fire for Black: at the `*` if it has one, and
 * otherwise anywhere. */
typedef struct {
    Text title;
    Text text; /* a diagram, for position_parse */
    uint32_t line;
    uint32_t is_counterexample;
} Example;

/* A pattern of one table that is overridden by a pattern of another (see links.h). */
typedef struct ForeignOverride {
    const struct ForeignOverride *next;
    const Pattern *loser, *winner;
    const struct PatternTable *winners_table;
} ForeignOverride;

typedef struct PatternTable {
    const Pattern *patterns; /* in the order of their files, then of their lines */
    const Diagram *diagrams; /* a pattern's stand together, and enabled patterns' come first */
    const Example *examples;
    const Instruction *code;
    const uint32_t *lists;
    const Cell *cells;
    const char *texts;
    size_t pattern_count, diagram_count;
    size_t orientations, states;    /* of its automaton */
    const ForeignOverride *foreign; /* a list, of this table's losers */
} PatternTable;

/* How a segment begins. Each part follows in this order, at a multiple of PART_ALIGNMENT. */
typedef enum {
    PART_PATTERNS,
    PART_DIAGRAMS,
    PART_EXAMPLES,
    PART_CODE,
    PART_LISTS,
    PART_CELLS,
    PART_TEXTS,
    PART_COUNT
} TablePart;

enum { PART_ALIGNMENT = 8 };

typedef struct {
    uint64_t orientations, states;
    uint64_t sizes[PART_COUNT]; /* in bytes */
} TableHeader;

/* False if the content, which must be aligned and must outlive the table, is malformed. */
bool pattern_table_open(PatternTable *table, Bytes content);

/* NULL if there is none. It looks at every pattern. */
const Pattern *table_find(const PatternTable *table, const char *name);
bool pattern_has_tag(const PatternTable *table, const Pattern *pattern, const char *tag);
/* Where both fire for one colour at one move, or as facts on the same points, `loser` is dropped.
 */
bool pattern_overrides(const PatternTable *table, const Pattern *winner, const Pattern *loser);

/* "play", "avoid" or "fact". */
const char *pattern_kind_name(PatternKind kind);
/* As the language spells it: "captures", "makes-eye". */
const char *purpose_name(PurposeKind kind);

/* "a", "*", "12" or "triangle", by value. */
typedef struct {
    char text[12];
} LabelName;

LabelName label_name(uint8_t label);

static inline const char *table_text(const PatternTable *table, Text text)
{
    return table->texts + text;
}

static inline const Pattern *diagram_pattern(const PatternTable *table, uint32_t diagram)
{
    return &table->patterns[table->diagrams[diagram].pattern];
}

static inline Picture table_picture(const PatternTable *table, const Diagram *diagram)
{
    return (Picture){diagram->width, diagram->height, diagram->edges,
                     table->cells + diagram->cells};
}

static inline Picture diagram_picture(const PatternTable *table, uint32_t diagram)
{
    return table_picture(table, &table->diagrams[diagram]);
}

/* The point under the `*`, or NO_POINT. */
static inline Point diagram_move(const PatternTable *table, uint32_t diagram, Placement placement,
                                 BoardSize size)
{
    const Diagram *drawn = &table->diagrams[diagram];
    return drawn->move_x == NO_CELL
               ? NO_POINT
               : placement_point(placement, size, drawn->move_x, drawn->move_y);
}

/* `for (size_t i = 0; i < list_count(table, pattern->tags); i++) pattern_tag(table, pattern, i)` */
static inline size_t list_count(const PatternTable *table, List list)
{
    return table->lists[list];
}

static inline uint32_t list_item(const PatternTable *table, List list, size_t index)
{
    return table->lists[list + 1 + index];
}

static inline const char *pattern_tag(const PatternTable *table, const Pattern *pattern,
                                      size_t index)
{
    return table_text(table, list_item(table, pattern->tags, index));
}

static inline Purpose pattern_purpose(const PatternTable *table, const Pattern *pattern,
                                      size_t index)
{
    return ((const Purpose *)&table->lists[pattern->purposes + 1])[index];
}

/* Of a pattern's `follow_up`, which comes after the `*`. */
static inline SequenceMove sequence_move(const PatternTable *table, List moves, size_t index)
{
    return ((const SequenceMove *)&table->lists[moves + 1])[index];
}

static inline const Example *pattern_example(const PatternTable *table, const Pattern *pattern,
                                             size_t index)
{
    return &table->examples[list_item(table, pattern->examples, index)];
}

#endif
