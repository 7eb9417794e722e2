#include "compiler/derive/segment.h"

#include <string.h>

#include "compiler/derive/rule.h"
#include "compiler/derive/symmetry.h"

typedef struct {
    uint64_t key;
    SpaceRule rule;
} KeyedRule;

typedef struct {
    VECTOR(KeyedRule) entries;
    uint32_t largest;
    bool failed;
    /* Of the diagram last read. The next one mostly shows the same space. */
    Cell outline[MAX_BOARD_AREA];
    Picture picture;
    Layout layout;
    uint64_t key;
    uint8_t order[LARGEST_SPACE];
    Symmetries symmetries;
} SpaceGatherer;

static bool is_word(const Instruction *code, WordId word, int label)
{
    bool is_it = code->opcode == OP_WORD && code->value == (int)word;
    FOR_EACH_OPERAND (operand, code)
        is_it &= operand->opcode == OP_LABEL && operand->value == label;
    return is_it;
}

/* False if the table cannot tell. That `a` is one block and `b` is safe goes without saying there.
 */
static bool read_condition(const Instruction *code, SpaceRule *rule)
{
    if (code->opcode == OP_AND) {
        FOR_EACH_OPERAND (operand, code)
            if (!read_condition(operand, rule))
                return false;
        return true;
    }
    if (code->opcode != OP_GREATER_EQUAL)
        return is_word(code, WORD_SAME_BLOCK, 'a') || is_word(code, WORD_ALIVE, 'b');
    const Instruction *least = code + 1 + code[1].length;
    rule->liberties = (uint8_t)MAX(rule->liberties, MIN(least->value, UINT8_MAX));
    return rule->claim == CLAIM_LIFE && is_word(code + 1, WORD_OUTSIDE_LIBS, 'a') &&
           least->opcode == OP_NUMBER;
}

static bool read_statement(const PatternTable *table, const Pattern *pattern, SpaceRule *rule)
{
    *rule = (SpaceRule){.needs_move = pattern->kind == KIND_PLAY};
    int claims = 0;
    for (Claim claim = CLAIM_EYE; claim <= CLAIM_ONE_EYE; claim++) {
        if (pattern_has_tag(table, pattern, claim_name(claim))) {
            rule->claim = (uint8_t)claim;
            claims++;
        }
    }
    return claims == 1 && pattern->kind != KIND_AVOID &&
           (!pattern->condition || read_condition(&table->code[pattern->condition], rule));
}

/* Takes the picture's outline, which is all but what its free points hold. True if that is new. */
static bool take_outline(SpaceGatherer *gatherer, const Picture *picture)
{
    const Picture *last = &gatherer->picture;
    bool is_new = last->width != picture->width || last->height != picture->height ||
                  last->edges != picture->edges;
    for (int i = 0; i < picture->width * picture->height; i++) {
        Cell cell = picture->cells[i];
        if (cell.label != 'a' && cell.label != 'b' && !cell_is_blank(cell))
            cell = (Cell){ACCEPT_EMPTY, 0};
        is_new |= cell.accepts != gatherer->outline[i].accepts ||
                  cell.label != gatherer->outline[i].label;
        gatherer->outline[i] = cell;
    }
    gatherer->picture =
        (Picture){picture->width, picture->height, picture->edges, gatherer->outline};
    return is_new;
}

static bool read_space(SpaceGatherer *gatherer, const Picture *picture, bool is_attack)
{
    Layout *layout = &gatherer->layout;
    if (take_outline(gatherer, picture)) {
        if (!layout_read(layout, &gatherer->picture) || layout->count > LARGEST_SPACE)
            layout->count = 0;
        Space space = layout_space(layout);
        gatherer->key = space_key(&space, gatherer->order);
        gatherer->failed |= !list_symmetries(&space, &gatherer->symmetries);
    }
    Places a = place_bit(BLOCK_A);
    if (!is_attack)
        return layout->count && layout->fixed.own == a && layout->fixed.other == place_bit(BEYOND);
    return layout->count && layout->fixed.other == (a | place_bit(BEYOND)) &&
           !(layout->fixed.own & a) && !(layout->adjacent[BEYOND] & layout->free);
}

static uint32_t refused_by(unsigned accepts, bool is_attack)
{
    return (accepts & ACCEPT_EMPTY ? 0U : HOLDS_NOTHING) |
           (accepts & (is_attack ? ACCEPT_OTHER : ACCEPT_OWN) ? 0U : HOLDS_DEFENDER) |
           (accepts & (is_attack ? ACCEPT_OWN : ACCEPT_OTHER) ? 0U : HOLDS_ATTACKER);
}

static void add_entries(SpaceGatherer *gatherer, const Picture *picture, SpaceRule rule)
{
    const Layout *layout = &gatherer->layout;
    gatherer->largest = MAX(gatherer->largest, (uint32_t)layout->count);
    for (size_t i = 0; i < gatherer->symmetries.count; i++) {
        rule.refused = 0;
        for (int place = 0; place < layout->count; place++) {
            Offset at = layout->cells[gatherer->symmetries.items[i].images[gatherer->order[place]]];
            rule.refused |=
                refused_by(picture_cell(picture, at.x, at.y).accepts, claim_is_attack(rule.claim))
                << HOLDS_BITS * place;
        }
        gatherer->failed |= !VECTOR_PUSH(&gatherer->entries, (KeyedRule){gatherer->key, rule});
    }
}

/* False if it does not fit the table. */
static bool gather(SpaceGatherer *gatherer, const PatternTable *table, const Pattern *pattern,
                   bool keep)
{
    SpaceRule rule;
    bool fits = read_statement(table, pattern, &rule);
    for (uint32_t i = 0; fits && i < pattern->diagram_count; i++) {
        Picture picture = diagram_picture(table, pattern->first_diagram + i);
        fits = read_space(gatherer, &picture, claim_is_attack(rule.claim));
        if (fits && keep)
            add_entries(gatherer, &picture, rule);
    }
    return fits;
}

static bool is_derived(const SegmentBuild *segment)
{
    return strcmp(segment->rules->name, DERIVED_SEGMENT) == 0;
}

void derived_check(Build *build, SegmentBuild *segment)
{
    const PatternTable *table = &segment->table;
    SpaceGatherer gatherer = {0};
    for (size_t i = 0; is_derived(segment) && i < table->pattern_count; i++) {
        if (gather(&gatherer, table, &table->patterns[i], false))
            continue;
        diagnose_error(build->diagnostics, segment->patterns.items[i]->name.span,
                       "this pattern does not fit the table of eye spaces");
        diagnose_hint(
            build->diagnostics,
            "it must be like those of 'katachi derive --spaces': at most %d points beside "
            "a block 'a', the tag eye, live, no-eye or one-eye, and no other conditions",
            LARGEST_SPACE);
    }
    VECTOR_FREE(&gatherer.symmetries);
}

static uint64_t rule_rank(const SpaceRule *rule)
{
    return (uint64_t)rule->claim << 48 | (uint64_t)rule->needs_move << 40 |
           (uint64_t)rule->liberties << 32 | rule->refused;
}

static int compare_entries(const void *left, const void *right)
{
    const KeyedRule *a = left;
    const KeyedRule *b = right;
    return a->key != b->key ? COMPARE(a->key, b->key)
                            : COMPARE(rule_rank(&a->rule), rule_rank(&b->rule));
}

static void write_table(SpaceGatherer *gatherer, Buffer *out)
{
    VECTOR_SORT(&gatherer->entries, compare_entries);
    KeyedRule *entries = gatherer->entries.items;
    SpacesHeader header = {.slot_count = 1, .largest = gatherer->largest};
    uint32_t spaces = 0;
    for (size_t i = 0; i < gatherer->entries.count; i++) {
        const KeyedRule *last = header.rule_count ? &entries[header.rule_count - 1] : NULL;
        spaces += !last || last->key != entries[i].key;
        if (!last || compare_entries(last, &entries[i]))
            entries[header.rule_count++] = entries[i];
    }
    while (header.slot_count <= 2 * spaces)
        header.slot_count *= 2;
    buffer_add(out, &header, sizeof header);
    SpaceSlot *slots = buffer_extend(out, header.slot_count * sizeof *slots);
    for (uint32_t i = 0; slots && i < header.rule_count; i++) {
        SpaceSlot *slot = &slots[space_slot(slots, header.slot_count, entries[i].key)];
        *slot = (SpaceSlot){entries[i].key, slot->count ? slot->first : i, slot->count + 1};
    }
    for (uint32_t i = 0; i < header.rule_count; i++)
        buffer_add(out, &entries[i].rule, sizeof entries[i].rule);
}

void derived_emit(Build *build, SegmentBuild *segment)
{
    if (!is_derived(segment))
        return;
    const PatternTable *table = &segment->table;
    SpaceGatherer gatherer = {0};
    for (size_t i = 0; i < table->pattern_count; i++)
        if (table->patterns[i].flags & PATTERN_ENABLED)
            gather(&gatherer, table, &table->patterns[i], true);
    Buffer content = {0};
    write_table(&gatherer, &content);
    content.failed |= gatherer.failed;
    build_emit(build, segment, SEGMENT_SPACES, &content);
    VECTOR_FREE(&gatherer.entries);
    VECTOR_FREE(&gatherer.symmetries);
}
