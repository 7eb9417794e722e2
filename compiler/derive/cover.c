#include "compiler/derive/cover.h"

#include <string.h>

FamilyWalk family_walk(const Layout *layout, const FillingSet *family)
{
    /* By the ACCEPT_ bits: the first digit, the step to each next one, and how many follow. */
    static const struct {
        uint8_t first, step, turns;
    } DIGITS[ACCEPT_ON_BOARD + 1] = {{0},       {0, 0, 0}, {1, 0, 0}, {0, 1, 1},
                                     {2, 0, 0}, {0, 2, 1}, {1, 1, 1}, {0, 1, 2}};
    FamilyWalk walk = {0};
    uint32_t power = 1;
    for (int point = 0; point < layout->count; point++, power *= 3) {
        unsigned accepts = family->accepts[point];
        walk.number += DIGITS[accepts].first * power;
        walk.wheels[walk.wheel_count].step = DIGITS[accepts].step * power;
        walk.wheels[walk.wheel_count].turns = DIGITS[accepts].turns;
        walk.wheel_count += DIGITS[accepts].turns > 0;
    }
    return walk;
}

/* Where a stone joins one of the blocks around a space, the reader sees a smaller space. */
static bool is_wanted(const Cover *cover, Filling filling)
{
    const Layout *layout = &cover->layout;
    Filling settled = filling;
    if (cover->is_space &&
        (filling.own & layout->free & layout_around(layout, layout->fixed.own) ||
         filling.other & layout->free & layout_around(layout, layout->fixed.other)))
        return false;
    if (!layout_settle(layout, &settled) || settled.own != filling.own)
        return false;
    Places a = layout_block(layout, filling, BLOCK_A);
    Places breath = layout_empty(layout, filling) | place_bit(BEYOND);
    return !(a & place_bit(BLOCK_B)) && (cover->is_space || layout_around(layout, a) & breath);
}

bool cover_begin(Cover *cover, const RegionPicture *region, bool is_space)
{
    *cover = (Cover){*region, .is_space = is_space};
    Picture picture = drawing_picture(region);
    layout_read(&cover->layout, &picture);
    cover->fillings = layout_fillings(&cover->layout);
    cover->wanted = calloc(cover->fillings, sizeof *cover->wanted);
    cover->counts[0] = calloc(cover->fillings, sizeof(uint32_t));
    cover->counts[1] = calloc(cover->fillings, sizeof(uint32_t));
    if (!cover->wanted || !cover->counts[0] || !cover->counts[1])
        return false;
    for (uint32_t number = 0; number < cover->fillings; number++)
        cover->wanted[number] = is_wanted(cover, layout_filling(&cover->layout, number));
    Space space = is_space ? layout_space(&cover->layout) : (Space){0};
    return list_symmetries(&space, &cover->symmetries);
}

void cover_free(Cover *cover)
{
    VECTOR_FREE(&cover->symmetries);
    free(cover->wanted);
    free(cover->counts[0]);
    free(cover->counts[1]);
}

void cover_clear(Cover *cover)
{
    memset(cover->counts[0], 0, cover->fillings * sizeof(uint32_t));
    memset(cover->counts[1], 0, cover->fillings * sizeof(uint32_t));
}

static void count_family(Cover *cover, const FillingSet *family, bool needs_move, bool in)
{
    uint32_t *counts = cover->counts[needs_move];
    FamilyWalk walk = family_walk(&cover->layout, family);
    do
        counts[walk.number] += in ? 1 : UINT32_MAX;
    while (family_step(&walk));
}

FillingSet cover_family(const Cover *cover, const Rule *rule)
{
    FillingSet family = {0};
    Picture picture = drawing_picture(&rule->drawing);
    for (int point = 0; point < cover->layout.count; point++) {
        Offset at = cover->layout.cells[point];
        family.accepts[point] = picture_cell(&picture, at.x, at.y).accepts;
    }
    return family;
}

int cover_liberties(const Cover *cover, int block, int liberties)
{
    const Layout *layout = &cover->layout;
    bool is_own = layout->fixed.own & place_bit(block);
    return is_own && layout->adjacent[block] & place_bit(BEYOND) ? liberties : 0;
}

static void count_in_space(Cover *cover, const Rule *rule, bool in)
{
    FillingSet drawn = cover_family(cover, rule);
    for (size_t i = 0; i < cover->symmetries.count; i++) {
        FillingSet image = {0};
        for (int point = 0; point < cover->layout.count; point++)
            image.accepts[cover->symmetries.items[i].images[point]] = drawn.accepts[point];
        count_family(cover, &image, rule->needs_move, in);
    }
}

/* Whether a cell of a rule may lie on a stone of the region. The stones to connect may swap. */
static bool takes_stone(const Cover *cover, const Rule *rule, Cell cell, Cell stone, int liberties)
{
    if (rule->claim == CLAIM_CAPTURE && stone.label == 'b' && cell.label != 'b')
        return !rule->liberties[1] && cell.accepts & ACCEPT_OWN;
    int block = stone.label == 'a' ? BLOCK_A : BLOCK_B;
    return cell.accepts == stone.accepts && (cell.label == 'a' || cell.label == 'b') &&
           rule->liberties[cell.label - 'a'] <= cover_liberties(cover, block, liberties);
}

/* The fillings that a picture matches when its first cell lies on `origin`. False if none. */
static bool lay_on_region(const Cover *cover, const Rule *rule, const Picture *picture,
                          Offset origin, int liberties, FillingSet *family)
{
    const RegionPicture *region = &cover->region;
    Offset last = {origin.x + picture->width - 1, origin.y + picture->height - 1};
    if (picture->edges &
        ~(region->edges & edges_touched((BoardSize){region->width, region->height}, origin, last)))
        return false;
    Picture whole = drawing_picture(region);
    uint8_t last_label = 0;
    for (int i = 0, point = 0; i < region->width * region->height; i++) {
        Offset at = {i % region->width - origin.x, i / region->width - origin.y};
        Cell cell = picture_sides_beyond(picture, at.x, at.y) ? (Cell){ACCEPT_ON_BOARD, 0}
                                                              : picture_cell(picture, at.x, at.y);
        if (!whole.cells[i].label) {
            family->accepts[point++] = cell.accepts;
            continue;
        }
        if (!takes_stone(cover, rule, cell, whole.cells[i], liberties) ||
            (last_label && last_label == cell.label))
            return false;
        last_label = cell.label;
    }
    return true;
}

static void count_in_rectangle(Cover *cover, const Rule *rule, int liberties, bool in)
{
    RegionPicture trimmed = drawing_trim(&rule->drawing);
    Picture drawn = drawing_picture(&trimmed);
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        Cell cells[MAX_BOARD_AREA];
        Picture picture = picture_orient(&drawn, orientation, cells);
        FillingSet family = {0};
        for (int y = 0; y + picture.height <= cover->region.height; y++)
            for (int x = 0; x + picture.width <= cover->region.width; x++)
                if (lay_on_region(cover, rule, &picture, (Offset){x, y}, liberties, &family))
                    count_family(cover, &family, rule->needs_move, in);
    }
}

void cover_count(Cover *cover, const Rule *rule, int liberties, bool in)
{
    if (cover->is_space)
        count_in_space(cover, rule, in);
    else
        count_in_rectangle(cover, rule, liberties, in);
}
