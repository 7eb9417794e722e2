#include "compiler/automaton/build.h"

#include <string.h>

#include "compiler/automaton/builder.h"

/* The leaves hold each shape twice on average, and up to SMALL_COPIES times more while that adds at
 * most SMALL_ALLOWANCE lanes. More copies mean fewer tests, until the tables outgrow the cache. */
enum { COPIES = 2, SMALL_COPIES = 16, SMALL_ALLOWANCE = 200000 };

/* What is certain before a run reads anything: its anchor, and where its edge is. */
static void start_knowledge(AutomatonBuilder *builder, int anchor, int root)
{
    memset(builder->known, ACCEPT_ANYTHING, sizeof builder->known);
    builder->known[spot_at((Offset){0, 0})] = (uint8_t)(1 << anchor);
    if (root == 0)
        return;
    int step = NEIGHBOUR_STEPS[(root - 1) / MAX_BOARD_SIZE];
    int distance = (root - 1) % MAX_BOARD_SIZE;
    for (int i = 1; i <= distance + 1; i++)
        builder->known[spot_at((Offset){i * (step % STRIDE), i * (step / STRIDE)})] =
            i <= distance ? ACCEPT_ON_BOARD : ACCEPT_OFF;
}

static void build_roots(AutomatonBuilder *builder, AutomatonHeader *header)
{
    const Expansion *expansion = builder->expansion;
    double copies =
        COPIES + MIN(SMALL_COPIES, SMALL_ALLOWANCE / (1.0 + (double)expansion->shape_count));
    for (int anchor = 0; anchor < SEEN_OFF; anchor++) {
        for (int root = 0; root < ROOTS; root++) {
            const Shapes *shapes = &expansion->roots[anchor][root];
            start_knowledge(builder, anchor, root);
            header->roots[anchor][root] = build_states(builder, shapes->items, shapes->count,
                                                       (size_t)(copies * (double)shapes->count), 0);
        }
    }
}

static bool emit(AutomatonBuilder *builder, size_t picture_count)
{
    Buffer *out = builder->out;
    AutomatonHeader header = {.picture_count = (uint32_t)picture_count,
                              .radius = (uint32_t)builder->expansion->radius};
    if (!buffer_extend(out, round_up(sizeof header, LEAF_ALIGNMENT)) ||
        !VECTOR_PUSH(&builder->states, (State){0}))
        return false;
    build_roots(builder, &header);
    header.states = (uint32_t)out->size;
    header.state_count = (uint32_t)builder->states.count;
    buffer_add(out, builder->states.items, builder->states.count * sizeof(State));
    header.anchors = (uint32_t)out->size;
    buffer_add(out, builder->expansion->anchors, picture_count * sizeof(AnchorCell));
    memcpy(out->data, &header, sizeof header);
    return !builder->failed && !out->failed;
}

bool automaton_build(const PatternPicture *pictures, size_t count, Anchoring anchoring, Buffer *out,
                     AutomatonSummary *summary, Error *error)
{
    Expansion *expansion = expand(pictures, count, anchoring, error);
    if (!expansion)
        return false;
    AutomatonBuilder builder = {.expansion = expansion, .out = out};
    bool ok = emit(&builder, count) ||
              FAIL(error, "the automaton does not fit in memory, or in the limit of 2 GB");
    if (ok && summary)
        *summary = (AutomatonSummary){expansion->shape_count,
                                      builder.states.count - 1 + builder.leaf_count};
    VECTOR_FREE(&builder.states);
    map_free(&builder.stored_states);
    map_free(&builder.stored_leaves);
    expansion_free(expansion);
    return ok;
}
