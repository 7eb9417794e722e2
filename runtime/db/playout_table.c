#include "runtime/db/playout_table.h"

#include <math.h>
#include <string.h>

#include "runtime/db/weights.h"

const char *const PLAYOUT_ODDS_NAMES[PLAYOUT_ODDS] = {
    [ODDS_BESIDE] = "beside",
    [ODDS_DIAGONAL] = "diagonal",
    [ODDS_JUMP] = "jump",
    [ODDS_RESCUE_BY_CAPTURE] = "rescue-by-capture",
    [ODDS_ESCAPE] = "escape",
    [ODDS_NARROW_ESCAPE] = "narrow-escape",
    [ODDS_COUNTER_ATTACK] = "counter-attack",
    [ODDS_GAIN_LIBERTIES] = "gain-liberties",
    [ODDS_FILL_LIBERTY] = "fill-liberty",
    [ODDS_CAPTURE] = "capture",
    [ODDS_DEADLY_ATARI] = "deadly-atari",
    [ODDS_VITAL_POINT] = "vital-point",
    [ODDS_KNOWN_REPLY] = "known-reply",
};

Cell cell_beside_move(const Picture *picture, const Diagram *diagram, int orientation, int cell)
{
    Offset at = orient(PLAYOUT_OFFSETS[cell], orientation);
    int x = diagram->move_x + at.x, y = diagram->move_y + at.y;
    unsigned sides = picture_sides_beyond(picture, x, y);
    if (!sides)
        return picture_cell(picture, x, y);
    return (Cell){.accepts = sides & picture->edges ? ACCEPT_OFF : ACCEPT_ANYTHING};
}

uint32_t playout_index(const Board *board, Color color, Point point)
{
    uint32_t index = playout_cells(board->colors, point);
    if (color == WHITE)
        index = playout_swap_sides(index);
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
        if (block_liberties(board, point + PLAYOUT_STEPS[cell]) == 1)
            index |= PLAYOUT_ATARI_BITS[cell] << PLAYOUT_ATARI_SHIFT;
    return index;
}

/* Learning weighs every shape, so two such tables would say everything twice. */
static bool is_learned(const Segment *segment)
{
    const SegmentInfo *info = database_find(segment->database, SEGMENT_PATTERNS, PLAYOUT_SEGMENT);
    Bytes content;
    PatternTable table;
    return info && database_read(segment->database, info, &content, NULL) &&
           pattern_table_open(&table, content) && table_find(&table, LEARNED_SHAPE_NAME "1");
}

static void multiply(uint16_t *strengths, const uint16_t *factors)
{
    for (size_t i = 0; i < PLAYOUT_INDEXES; i++) {
        uint32_t product = (uint32_t)strengths[i] * factors[i];
        strengths[i] = (uint16_t)MIN((product + PLAYOUT_AVERAGE - 1) / PLAYOUT_AVERAGE, UINT16_MAX);
    }
}

bool playout_table_load(Library *library, uint16_t *strengths, Error *error)
{
    Segments segments;
    if (!library_segments(library, SEGMENT_PLAYOUT, PLAYOUT_SEGMENT, SCOPE_OR_STANDARD, &segments,
                          error))
        return false;
    for (size_t i = 0; segments.count == 0 && i < PLAYOUT_INDEXES; i++)
        strengths[i] = PLAYOUT_AVERAGE;
    bool has_learned = false;
    for (const Segment *segment = segments.items; segment < segments.items + segments.count;
         segment++) {
        if (segment->content.size != PLAYOUT_INDEXES * sizeof *strengths)
            return database_damaged(segment->database, segment->info, error);
        bool learned = segments.count > 1 && is_learned(segment);
        if (segment == segments.items)
            memcpy(strengths, segment->content.data, segment->content.size);
        else if (!learned || !has_learned)
            multiply(strengths, (const uint16_t *)segment->content.data);
        has_learned |= learned;
    }
    return true;
}

bool playout_odds_load(Library *library, float odds[PLAYOUT_ODDS], Error *error)
{
    WeightTables named, standard = {0};
    if (!library_weights(library, PLAYOUT_SEGMENT, SCOPE_NAMED, &named, error))
        return false;
    for (int kind = 0; kind < PLAYOUT_ODDS; kind++) {
        Numbers numbers = weights_find(&named, PLAYOUT_ODDS_NAMES[kind]);
        if (!numbers.items && !standard.count &&
            !library_weights(library, PLAYOUT_SEGMENT, SCOPE_STANDARD, &standard, error))
            return false;
        numbers = numbers.items ? numbers : weights_find(&standard, PLAYOUT_ODDS_NAMES[kind]);
        odds[kind] = numbers.items ? fminf(expf(numbers.items[0]), LARGEST_PLAYOUT_ODDS) : 0;
    }
    return true;
}
