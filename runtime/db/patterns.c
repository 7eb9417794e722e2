#include "runtime/db/patterns.h"

#include <stdio.h>
#include <string.h>

static const size_t ITEM_SIZES[PART_COUNT] = {
    sizeof(Pattern),  sizeof(Diagram), sizeof(Example), sizeof(Instruction),
    sizeof(uint32_t), sizeof(Cell),    sizeof(char),
};

/* A table being opened, and the number of items in each of its parts. */
typedef struct {
    PatternTable table;
    size_t counts[PART_COUNT];
} Opening;

static bool find_parts(Opening *opening, Bytes content)
{
    TableHeader header;
    if (content.size < sizeof header || (uintptr_t)content.data % PART_ALIGNMENT)
        return false;
    memcpy(&header, content.data, sizeof header);
    const void *parts[PART_COUNT];
    size_t offset = sizeof header;
    for (int part = 0; part < PART_COUNT; part++) {
        if (offset > content.size || header.sizes[part] > content.size - offset)
            return false;
        parts[part] = content.data + offset;
        opening->counts[part] = (size_t)header.sizes[part] / ITEM_SIZES[part];
        offset += round_up((size_t)header.sizes[part], PART_ALIGNMENT);
    }
    opening->table = (PatternTable){
        .patterns = parts[PART_PATTERNS],
        .diagrams = parts[PART_DIAGRAMS],
        .examples = parts[PART_EXAMPLES],
        .code = parts[PART_CODE],
        .lists = parts[PART_LISTS],
        .cells = parts[PART_CELLS],
        .texts = parts[PART_TEXTS],
        .pattern_count = opening->counts[PART_PATTERNS],
        .diagram_count = opening->counts[PART_DIAGRAMS],
        .orientations = (size_t)header.orientations,
        .states = (size_t)header.states,
    };
    size_t text_size = opening->counts[PART_TEXTS];
    return text_size && !opening->table.texts[text_size - 1] && opening->counts[PART_LISTS] &&
           !opening->table.lists[0];
}

static bool list_is_valid(const Opening *opening, List list)
{
    size_t size = opening->counts[PART_LISTS];
    return list < size && opening->table.lists[list] < size - list;
}

/* A list of indices into one of the parts. */
static bool indices_are_valid(const Opening *opening, List list, TablePart part)
{
    if (!list_is_valid(opening, list))
        return false;
    for (size_t i = 0; i < list_count(&opening->table, list); i++)
        if (list_item(&opening->table, list, i) >= opening->counts[part])
            return false;
    return true;
}

static bool diagram_is_valid(const Opening *opening, const Diagram *diagram)
{
    size_t area = (size_t)diagram->width * diagram->height;
    return area && MAX(diagram->width, diagram->height) <= MAX_BOARD_SIZE &&
           diagram->cells + (uint64_t)area <= opening->counts[PART_CELLS] &&
           diagram->edges <= (EDGE_TOP | EDGE_LEFT | EDGE_RIGHT | EDGE_BOTTOM) &&
           diagram->liberty_test.x < diagram->width && diagram->liberty_test.y < diagram->height &&
           diagram->pattern < opening->table.pattern_count &&
           (diagram->move_x == NO_CELL ||
            (diagram->move_x < diagram->width && diagram->move_y < diagram->height));
}

static bool cells_are_valid(const Opening *opening)
{
    unsigned accepts = 0;
    for (size_t i = 0; i < opening->counts[PART_CELLS]; i++)
        accepts |= opening->table.cells[i].accepts;
    return accepts <= ACCEPT_ANYTHING;
}

static bool example_is_valid(const Opening *opening, const Example *example)
{
    return MAX(example->title, example->text) < opening->counts[PART_TEXTS];
}

static bool purposes_are_valid(const Opening *opening, const Pattern *pattern)
{
    if (!list_is_valid(opening, pattern->purposes))
        return false;
    for (size_t i = 0; i < list_count(&opening->table, pattern->purposes); i++)
        if (pattern_purpose(&opening->table, pattern, i).kind >= PURPOSE_COUNT)
            return false;
    return true;
}

static bool pattern_is_valid(const Opening *opening, const Pattern *pattern)
{
    const size_t *counts = opening->counts;
    Text last_text = MAX(MAX(pattern->name, pattern->title), pattern->file);
    if (MAX(last_text, MAX(pattern->japanese, pattern->reason)) >= counts[PART_TEXTS] ||
        pattern->first_diagram + (uint64_t)pattern->diagram_count > counts[PART_DIAGRAMS] ||
        !pattern->diagram_count || pattern->kind > KIND_FACT || pattern->layer > LAYER_JUDGE)
        return false;
    if (pattern->condition &&
        (pattern->condition >= counts[PART_CODE] ||
         !bytecode_is_valid(opening->table.code + pattern->condition,
                            counts[PART_CODE] - pattern->condition, counts[PART_TEXTS])))
        return false;
    bool has_lists = pattern->tags | pattern->overrides | pattern->purposes | pattern->follow_up |
                     pattern->examples;
    return !has_lists ||
           (indices_are_valid(opening, pattern->tags, PART_TEXTS) &&
            indices_are_valid(opening, pattern->overrides, PART_PATTERNS) &&
            indices_are_valid(opening, pattern->examples, PART_EXAMPLES) &&
            list_is_valid(opening, pattern->follow_up) && purposes_are_valid(opening, pattern));
}

/* The diagrams fall into one run a pattern, as it says, and enabled patterns' come first. */
static bool diagrams_are_in_order(const PatternTable *table)
{
    size_t runs = 0;
    bool all_enabled = true;
    for (uint32_t at = 0; at < table->diagram_count; runs++) {
        const Pattern *pattern = diagram_pattern(table, at);
        bool enabled = pattern->flags & PATTERN_ENABLED;
        if (pattern->first_diagram != at || (enabled && !all_enabled))
            return false;
        all_enabled = enabled;
        for (; at < pattern->first_diagram + pattern->diagram_count; at++)
            if (diagram_pattern(table, at) != pattern)
                return false;
    }
    return runs == table->pattern_count;
}

bool pattern_table_open(PatternTable *table, Bytes content)
{
    Opening opening;
    if (!find_parts(&opening, content) || !cells_are_valid(&opening))
        return false;
    for (size_t i = 0; i < opening.counts[PART_PATTERNS]; i++)
        if (!pattern_is_valid(&opening, &opening.table.patterns[i]))
            return false;
    for (size_t i = 0; i < opening.counts[PART_DIAGRAMS]; i++)
        if (!diagram_is_valid(&opening, &opening.table.diagrams[i]))
            return false;
    for (size_t i = 0; i < opening.counts[PART_EXAMPLES]; i++)
        if (!example_is_valid(&opening, &opening.table.examples[i]))
            return false;
    *table = opening.table;
    return diagrams_are_in_order(table);
}

const Pattern *table_find(const PatternTable *table, const char *name)
{
    for (size_t i = 0; i < table->pattern_count; i++)
        if (strcmp(table_text(table, table->patterns[i].name), name) == 0)
            return &table->patterns[i];
    return NULL;
}

bool pattern_has_tag(const PatternTable *table, const Pattern *pattern, const char *tag)
{
    for (size_t i = 0; i < list_count(table, pattern->tags); i++)
        if (strcmp(pattern_tag(table, pattern, i), tag) == 0)
            return true;
    return false;
}

bool pattern_overrides(const PatternTable *table, const Pattern *winner, const Pattern *loser)
{
    for (size_t i = 0; i < list_count(table, winner->overrides); i++)
        if (&table->patterns[list_item(table, winner->overrides, i)] == loser)
            return true;
    return false;
}

const char *pattern_kind_name(PatternKind kind)
{
    return kind == KIND_PLAY ? "play" : kind == KIND_AVOID ? "avoid" : "fact";
}

const char *purpose_name(PurposeKind kind)
{
    static const char *const NAMES[PURPOSE_COUNT] = {
        "captures",   "saves",    "connects", "cuts",    "kills",   "lives",     "makes-eye",
        "spoils-eye", "expands",  "reduces",  "attacks", "defends", "connected", "eye",
        "false-eye",  "half-eye", "alive",    "dead",    "seki",    "territory",
    };
    return NAMES[kind];
}

LabelName label_name(uint8_t label)
{
    static const LabelName MARKS[] = {{""}, {"circle"}, {"square"}, {"triangle"}, {"cross"}};
    if (label <= LABEL_CROSS)
        return MARKS[label];
    LabelName name = {{(char)label}};
    if (label >= LABEL_NUMBER)
        snprintf(name.text, sizeof name.text, "%d", label - LABEL_NUMBER);
    return name;
}
