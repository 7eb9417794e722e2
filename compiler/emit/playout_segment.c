#include "compiler/emit/playout_segment.h"

#include <math.h>

#include "compiler/emit/shape_picture.h"
#include "runtime/db/playout_table.h"
#include "runtime/db/weights.h"

enum {
    ATARI_SETS = PLAYOUT_INDEXES >> PLAYOUT_ATARI_SHIFT,
    EVERY_ATARI_SET = (1 << ATARI_SETS) - 1
};

typedef struct {
    float weight;
    uint32_t last_pattern; /* one more than its index: a pattern counts once, however it matches */
} ShapeEntry;

/* One orientation of a diagram, as the cells around its `*`. */
typedef struct {
    Cell cells[PLAYOUT_CELLS];
    unsigned atari_sets; /* a bit for each set of blocks in atari that makes the condition true */
    uint32_t pattern;
    float weight;
} PlayoutWindow;

static bool lies_around_move(const Picture *picture, const Diagram *diagram)
{
    int gaps[4] = {diagram->move_y, diagram->move_x, picture->width - 1 - diagram->move_x,
                   picture->height - 1 - diagram->move_y};
    bool fits = diagram->move_x != NO_CELL;
    for (int side = 0; side < 4; side++)
        fits &= gaps[side] <= (picture->edges >> side & 1 ? 0 : 1);
    return fits;
}

static bool find_ataris(const PlayoutWindow *window, int label, unsigned *sets)
{
    unsigned blocks = 0;
    bool only_beside = true;
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++) {
        if (window->cells[cell].label == label) {
            blocks |= PLAYOUT_ATARI_BITS[cell];
            only_beside &= PLAYOUT_ATARI_BITS[cell] != 0;
        }
    }
    *sets = 0;
    for (unsigned set = 0; set < ATARI_SETS; set++)
        *sets |= (unsigned)((set & blocks) != 0) << set;
    return blocks && only_beside;
}

/* False if the table cannot tell. */
static bool evaluate(const PlayoutWindow *window, const Instruction *code, unsigned *sets)
{
    if (code->opcode == OP_WORD && code->value == WORD_ATARI && code[1].opcode == OP_LABEL)
        return find_ataris(window, code[1].value, sets);
    if (code->opcode != OP_NOT && code->opcode != OP_AND && code->opcode != OP_OR)
        return false;
    *sets = code->opcode == OP_OR ? 0 : EVERY_ATARI_SET;
    FOR_EACH_OPERAND (operand, code) {
        unsigned part = 0;
        if (!evaluate(window, operand, &part))
            return false;
        *sets =
            code->opcode == OP_OR ? *sets | part : *sets & (code->opcode == OP_NOT ? ~part : part);
    }
    return true;
}

/* Adds the window to every entry that it matches, and whose cells before `cell` are `index`. */
static void spread(ShapeEntry *entries, const PlayoutWindow *window, int cell, uint32_t index,
                   unsigned stones)
{
    for (Seen seen = SEEN_EMPTY; cell < PLAYOUT_CELLS && seen < SEEN_KINDS; seen++) {
        bool is_stone = seen == SEEN_OWN || seen == SEEN_OTHER;
        if (window->cells[cell].accepts >> seen & 1)
            spread(entries, window, cell + 1, index | (uint32_t)seen << 2 * cell,
                   stones | (is_stone ? PLAYOUT_ATARI_BITS[cell] : 0));
    }
    for (unsigned set = 0; cell == PLAYOUT_CELLS && set < ATARI_SETS; set++) {
        ShapeEntry *entry = &entries[set << PLAYOUT_ATARI_SHIFT | index];
        if (!(set & ~stones) && window->atari_sets >> set & 1 &&
            entry->last_pattern != window->pattern)
            *entry = (ShapeEntry){entry->weight + window->weight, window->pattern};
    }
}

static float playout_weight(const Pattern *pattern)
{
    if (pattern->flags & PATTERN_BINDING)
        return pattern->kind == KIND_AVOID ? -INFINITY : LARGEST_WEIGHT;
    return pattern_own_weight(pattern);
}

/* False if it does not fit the table. With no entries, that is all that it finds out. */
static bool add_diagram(ShapeEntry *entries, const PatternTable *table, const Diagram *diagram)
{
    const Pattern *pattern = &table->patterns[diagram->pattern];
    Picture picture = table_picture(table, diagram);
    if (!lies_around_move(&picture, diagram))
        return false;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        PlayoutWindow window = {.atari_sets = EVERY_ATARI_SET,
                                .pattern = diagram->pattern + 1,
                                .weight = playout_weight(pattern)};
        for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
            window.cells[cell] = cell_beside_move(&picture, diagram, orientation, cell);
        if (pattern->condition &&
            !evaluate(&window, &table->code[pattern->condition], &window.atari_sets))
            return false;
        if (entries)
            spread(entries, &window, 0, 0, 0);
    }
    return true;
}

static uint16_t strength(float weight)
{
    if (weight == 0)
        return PLAYOUT_AVERAGE;
    return isinf(weight)
               ? 0
               : (uint16_t)fminf(fmaxf(roundf(PLAYOUT_AVERAGE * expf(weight)), 1), UINT16_MAX);
}

bool playout_pattern_fits(const PatternTable *table, const Pattern *pattern)
{
    bool fits = true;
    for (uint32_t i = 0; i < pattern->diagram_count; i++)
        fits &= add_diagram(NULL, table, &table->diagrams[pattern->first_diagram + i]);
    return fits;
}

bool playout_segment_compile(const PatternTable *table, Buffer *out)
{
    ShapeEntry *entries = calloc(PLAYOUT_INDEXES, sizeof *entries);
    uint16_t *strengths = buffer_extend(out, PLAYOUT_INDEXES * sizeof *strengths);
    bool ok = entries && strengths;
    for (uint32_t i = 0; ok && i < table->diagram_count; i++)
        if (diagram_pattern(table, i)->flags & PATTERN_ENABLED)
            add_diagram(entries, table, &table->diagrams[i]);
    for (size_t i = 0; ok && i < PLAYOUT_INDEXES; i++)
        strengths[i] = strength(entries[i].weight);
    free(entries);
    return ok;
}
