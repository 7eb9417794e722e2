#include "compiler/emit/shape_segment.h"

#include "compiler/emit/shape_picture.h"
#include "runtime/base/map.h"
#include "runtime/db/weights.h"

typedef struct {
    Spiral spiral;
    MinedShapes shapes;
    VECTOR(ShapeNode) nodes;
    VECTOR(uint32_t) others;
    Map numbers; /* from a shape's hash to its node */
} ShapeIndexBuilder;

static uint64_t shape_hash(const Spiral *spiral, const Neighbourhood *cells, uint32_t size,
                           int orientation)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < SHAPE_CELLS[size]; cell++)
        hash ^= spiral->keys[spiral->turned[orientation][cell]][neighbourhood_cell(cells, cell)];
    return hash;
}

/* Adds the header and the slots. */
static bool add_slots(const Spiral *spiral, const MinedShapes *shapes, size_t other_count,
                      Buffer *out)
{
    ShapeIndex index = {.slot_count = 1};
    while (2 * index.slot_count < 3 * shapes->count * ORIENTATIONS)
        index.slot_count *= 2;
    ShapeIndexHeader header = {(uint32_t)index.slot_count, (uint32_t)shapes->count,
                               (uint32_t)other_count, 0};
    buffer_add(out, &header, sizeof header);
    uint64_t *slots = buffer_extend(out, index.slot_count * sizeof *slots);
    index.slots = slots;
    for (size_t number = 1; slots && number < shapes->count; number++) {
        const MinedShape *shape = &shapes->items[number];
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            uint64_t hash = shape_hash(spiral, &shape->cells, shape->size, orientation);
            slots[shape_slot(&index, hash)] = hash >> SLOT_HASH_SHIFT << SLOT_HASH_SHIFT |
                                              (shape->children ? SLOT_HAS_LARGER : 0) | number;
        }
    }
    return slots != NULL;
}

bool shape_segment_of_harvest(const MinedShapes *shapes, Buffer *out)
{
    Spiral spiral;
    spiral_init(&spiral);
    return add_slots(&spiral, shapes, 0, out) &&
           buffer_extend(out, shapes->count * sizeof(ShapeNode));
}

/* The orientation that sorts first, whose smaller shapes do so too. */
static Neighbourhood turn_to_first(const Spiral *spiral, const Neighbourhood *cells, uint32_t size)
{
    Neighbourhood first = *cells;
    for (int orientation = 1; orientation < ORIENTATIONS; orientation++) {
        Neighbourhood turned = {0};
        for (int cell = 0; cell < SHAPE_CELLS[size]; cell++)
            neighbourhood_set(&turned, spiral->turned[orientation][cell],
                              neighbourhood_cell(cells, cell));
        if (neighbourhood_compare(&turned, &first) < 0)
            first = turned;
    }
    return first;
}

/* The shape's node, or 0 when memory runs out. Smaller shapes that an author has deleted get nodes
 * of no weight, so that the way to this one stays open. */
static uint32_t node_for(ShapeIndexBuilder *builder, const Neighbourhood *cells, uint32_t size)
{
    uint64_t hash = shape_hash(&builder->spiral, cells, size, 0);
    const uint32_t *known = map_find(&builder->numbers, hash);
    if (known)
        return *known;
    uint32_t parent = size > 1 ? node_for(builder, cells, size - 1) : 0;
    uint32_t number = (uint32_t)builder->shapes.count;
    if ((size > 1 && !parent) || !map_put(&builder->numbers, hash, number) ||
        !VECTOR_PUSH(&builder->shapes, (MinedShape){*cells, .parent = parent, .size = size}) ||
        !VECTOR_PUSH(&builder->nodes, (ShapeNode){0}))
        return 0;
    builder->shapes.items[parent].children++;
    return number;
}

/* Whether the pattern says nothing but a diagram and a weight. */
static bool is_plain(const PatternTable *table, const Pattern *pattern)
{
    return !pattern->condition && pattern->diagram_count == 1 && pattern->kind != KIND_FACT &&
           !(pattern->flags & (PATTERN_BINDING | PATTERN_OVERRIDDEN)) &&
           !list_count(table, pattern->overrides);
}

static bool add_pattern(ShapeIndexBuilder *builder, const PatternTable *table, uint32_t index)
{
    const Pattern *pattern = &table->patterns[index];
    if (!(pattern->flags & PATTERN_ENABLED))
        return true;
    Picture picture = diagram_picture(table, pattern->first_diagram);
    Neighbourhood cells;
    bool has_room = builder->nodes.count + SHAPE_SIZES < SLOT_HAS_LARGER;
    uint32_t size = has_room && is_plain(table, pattern)
                        ? shape_of_picture(&builder->spiral, &picture, &cells)
                        : 0;
    if (!size)
        return VECTOR_PUSH(&builder->others, index);
    cells = turn_to_first(&builder->spiral, &cells, size);
    uint32_t number = node_for(builder, &cells, size);
    builder->nodes.items[number].weight += pattern_own_weight(pattern);
    builder->nodes.items[number].pattern = index + 1;
    return number != 0;
}

bool shape_segment_compile(const PatternTable *table, Buffer *out)
{
    ShapeIndexBuilder builder = {0};
    spiral_init(&builder.spiral);
    bool ok = VECTOR_PUSH(&builder.shapes, (MinedShape){0}) &&
              VECTOR_PUSH(&builder.nodes, (ShapeNode){0});
    for (uint32_t i = 0; ok && i < table->pattern_count; i++)
        ok = add_pattern(&builder, table, i);
    for (size_t i = 1; ok && i < builder.nodes.count; i++) {
        ShapeNode *node = &builder.nodes.items[i];
        ShapeNode within = builder.nodes.items[builder.shapes.items[i].parent];
        node->weight += within.weight;
        node->pattern = node->pattern ? node->pattern : within.pattern;
    }
    if (ok && add_slots(&builder.spiral, &builder.shapes, builder.others.count, out)) {
        buffer_add(out, builder.nodes.items, builder.nodes.count * sizeof(ShapeNode));
        buffer_add(out, builder.others.items, builder.others.count * sizeof(uint32_t));
    }
    VECTOR_FREE(&builder.shapes);
    VECTOR_FREE(&builder.nodes);
    VECTOR_FREE(&builder.others);
    map_free(&builder.numbers);
    return ok && !out->failed;
}
