#include "compiler/emit/table_writer.h"

#include <string.h>

#include "compiler/conditions/liberty_test.h"

void table_writer_begin(TableWriter *writer)
{
    /* Offset 0 stands for no text, the empty list, and no condition. */
    *writer = (TableWriter){0};
    buffer_extend(&writer->parts[PART_TEXTS], sizeof(char));
    buffer_extend(&writer->parts[PART_LISTS], sizeof(uint32_t));
    buffer_extend(&writer->parts[PART_CODE], sizeof(Instruction));
}

void table_writer_free(TableWriter *writer)
{
    for (int part = 0; part < PART_COUNT; part++)
        buffer_free(&writer->parts[part]);
    buffer_free(&writer->disabled_diagrams);
    map_free(&writer->known);
    map_free(&writer->shared_parts);
}

/* The part ends with something new, from `start` on. Drops it if the part already holds the same,
 * and gives its offset. */
static size_t share(TableWriter *writer, TablePart which, size_t start)
{
    Buffer *part = &writer->parts[which];
    if (part->failed)
        return 0;
    size_t size = part->size - start;
    const uint32_t *known =
        map_put(&writer->known, hash_bytes(part->data + start, size, which), (uint32_t)start);
    part->failed = !known;
    if (!known || *known + size > start ||
        memcmp(part->data + *known, part->data + start, size) != 0)
        return start;
    buffer_truncate(part, start);
    return *known;
}

static size_t add_shared(TableWriter *writer, TablePart part, const void *bytes, size_t size)
{
    size_t start = writer->parts[part].size;
    buffer_add(&writer->parts[part], bytes, size);
    return share(writer, part, start);
}

Text table_add_text(TableWriter *writer, const char *text)
{
    return text && *text ? (Text)add_shared(writer, PART_TEXTS, text, strlen(text) + 1) : 0;
}

List table_add_list(TableWriter *writer, const Buffer *items)
{
    Buffer *lists = &writer->parts[PART_LISTS];
    lists->failed |= items->failed;
    uint32_t count = (uint32_t)(items->size / sizeof count);
    if (!count)
        return 0;
    size_t start = lists->size;
    buffer_add(lists, &count, sizeof count);
    buffer_add(lists, items->data, items->size);
    return (List)(share(writer, PART_LISTS, start) / sizeof count);
}

uint32_t table_add_code(TableWriter *writer, const Instruction *code)
{
    return (uint32_t)(add_shared(writer, PART_CODE, code, code->length * sizeof *code) /
                      sizeof *code);
}

uint32_t table_add_example(TableWriter *writer, Example example)
{
    size_t index = writer->parts[PART_EXAMPLES].size / sizeof example;
    buffer_add(&writer->parts[PART_EXAMPLES], &example, sizeof example);
    return (uint32_t)index;
}

void table_add_diagram(TableWriter *writer, Pattern *pattern, const Picture *picture)
{
    Buffer *diagrams = pattern->flags & PATTERN_ENABLED ? &writer->parts[PART_DIAGRAMS]
                                                        : &writer->disabled_diagrams;
    Offset move = {NO_CELL, NO_CELL};
    picture_find(picture, LABEL_MOVE, &move);
    Diagram diagram = {
        .cells = (uint32_t)(writer->parts[PART_CELLS].size / sizeof(Cell)),
        .pattern = (uint32_t)(writer->parts[PART_PATTERNS].size / sizeof(Pattern)),
        .width = (uint8_t)picture->width,
        .height = (uint8_t)picture->height,
        .edges = (uint8_t)picture->edges,
        .move_x = (uint8_t)move.x,
        .move_y = (uint8_t)move.y,
    };
    if (!pattern->diagram_count++)
        pattern->first_diagram = (uint32_t)(diagrams->size / sizeof diagram);
    buffer_add(diagrams, &diagram, sizeof diagram);
    buffer_add(&writer->parts[PART_CELLS], picture->cells,
               (size_t)diagram.width * diagram.height * sizeof(Cell));
}

void table_add_pattern(TableWriter *writer, const Pattern *pattern)
{
    buffer_add(&writer->parts[PART_PATTERNS], pattern, sizeof *pattern);
}

/* What could not be known until every pattern was added. */
static void link_patterns(TableWriter *writer)
{
    Pattern *patterns = (Pattern *)writer->parts[PART_PATTERNS].data;
    const PatternTable lists = {.lists = (const uint32_t *)writer->parts[PART_LISTS].data};
    size_t enabled_diagrams = writer->parts[PART_DIAGRAMS].size / sizeof(Diagram);
    for (size_t i = 0; i < writer->parts[PART_PATTERNS].size / sizeof(Pattern); i++) {
        if (!(patterns[i].flags & PATTERN_ENABLED))
            patterns[i].first_diagram += (uint32_t)enabled_diagrams;
        for (size_t j = 0; j < list_count(&lists, patterns[i].overrides); j++)
            patterns[list_item(&lists, patterns[i].overrides, j)].flags |= PATTERN_OVERRIDDEN;
    }
    buffer_add(&writer->parts[PART_DIAGRAMS], writer->disabled_diagrams.data,
               writer->disabled_diagrams.size);
}

static void add_liberty_tests(TableWriter *writer)
{
    Diagram *diagrams = (Diagram *)writer->parts[PART_DIAGRAMS].data;
    const Pattern *patterns = (const Pattern *)writer->parts[PART_PATTERNS].data;
    const Instruction *code = (const Instruction *)writer->parts[PART_CODE].data;
    const PatternTable pictures = {.diagrams = diagrams,
                                   .cells = (const Cell *)writer->parts[PART_CELLS].data};
    for (uint32_t i = 0; i < writer->parts[PART_DIAGRAMS].size / sizeof(Diagram); i++) {
        uint32_t condition = patterns[diagrams[i].pattern].condition;
        Picture picture = diagram_picture(&pictures, i);
        if (condition)
            diagrams[i].liberty_test = liberty_test_of(code + condition, &picture);
    }
}

static bool is_whole(const TableWriter *writer)
{
    for (int part = 0; part < PART_COUNT; part++)
        if (writer->parts[part].failed || writer->parts[part].size > UINT32_MAX)
            return false;
    return !writer->disabled_diagrams.failed;
}

bool table_writer_finish(TableWriter *writer, Buffer *out, PatternTable *table)
{
    if (is_whole(writer))
        link_patterns(writer);
    bool whole = is_whole(writer);
    if (whole)
        add_liberty_tests(writer);
    TableHeader header = {0};
    for (int part = 0; part < PART_COUNT; part++)
        header.sizes[part] = writer->parts[part].size;
    buffer_add(out, &header, sizeof header);
    for (int part = 0; part < PART_COUNT; part++) {
        buffer_add(out, writer->parts[part].data, writer->parts[part].size);
        buffer_align(out, PART_ALIGNMENT);
        buffer_free(&writer->parts[part]);
    }
    table_writer_free(writer);
    return whole && !out->failed && pattern_table_open(table, buffer_bytes(out));
}
