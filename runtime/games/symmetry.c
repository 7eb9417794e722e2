#include "runtime/games/symmetry.h"

#include <string.h>

static uint8_t swap_sides(uint8_t accepts)
{
    return (uint8_t)((accepts & ~(ACCEPT_OWN | ACCEPT_OTHER)) | (accepts & ACCEPT_OWN) << 1 |
                     (accepts & ACCEPT_OTHER) >> 1);
}

static int turned_cell(const Symmetry *symmetry, Offset cell)
{
    const Picture *picture = &symmetry->source->picture;
    Point turned = point_orient((BoardSize){picture->width, picture->height},
                                point_at(cell.x, cell.y), symmetry->orientation);
    return point_y(turned) * symmetry->turned.width + point_x(turned);
}

static void make_symmetry(Symmetry *symmetry)
{
    const QueryPicture *source = symmetry->source;
    Color own = symmetry->color;
    symmetry->turned = picture_orient(&source->picture, symmetry->orientation, symmetry->cells);
    int area = source->picture.width * source->picture.height;
    for (int i = 0; i < area; i++) {
        int cell =
            turned_cell(symmetry, (Offset){i % source->picture.width, i / source->picture.width});
        symmetry->slots[own][cell] = (uint16_t)(1 + i);
        symmetry->slots[opponent(own)][cell] = (uint16_t)(1 + area + i);
        if (own == WHITE)
            symmetry->cells[i].accepts = swap_sides(symmetry->cells[i].accepts);
        symmetry->cells[i].label = 0;
    }
    for (int i = 0; i < source->move_count; i++)
        symmetry->sequence[i] = (Move){source->moves[i].own ? own : opponent(own),
                                       turned_cell(symmetry, source->moves[i].cell)};
}

static bool same_symmetry(const Query *query, const Symmetry *a, const Symmetry *b)
{
    bool sides_matter = a->source->table || query->next != NEXT_EITHER;
    size_t cells = (size_t)a->turned.width * (size_t)a->turned.height;
    return a->source == b->source && (a->color == b->color || !sides_matter) &&
           a->turned.width == b->turned.width && a->turned.edges == b->turned.edges &&
           memcmp(a->cells, b->cells, cells * sizeof(Cell)) == 0 &&
           memcmp(a->sequence, b->sequence, (size_t)a->source->move_count * sizeof(Move)) == 0;
}

/* Where two symmetries are one, a continuation can be read either way: the lower slot stands for
 * both. */
static void keep_if_new(const Query *query, Symmetries *symmetries)
{
    const Symmetry *added = &symmetries->items[symmetries->count];
    for (Symmetry *known = symmetries->items; known < added; known++) {
        if (!same_symmetry(query, known, added))
            continue;
        known->orientations |= added->orientations;
        for (Color color = BLACK; color <= WHITE; color++)
            for (int i = 0; i < added->turned.width * added->turned.height; i++)
                known->slots[color][i] = MIN(known->slots[color][i], added->slots[color][i]);
        return;
    }
    symmetries->count++;
}

bool symmetries_of(const Query *query, Symmetries *symmetries)
{
    size_t most = (size_t)query->picture_count * MOST_SYMMETRIES;
    *symmetries = (Symmetries){calloc(most + 1, sizeof(Symmetry)), 0, 0};
    for (size_t i = 0; symmetries->items && i < most; i++) {
        Symmetry *symmetry = &symmetries->items[symmetries->count];
        symmetry->picture = (int)(i / MOST_SYMMETRIES);
        symmetry->source = &query->pictures[symmetry->picture];
        symmetry->first_slot = symmetries->slot_count;
        symmetry->orientation = (int)(i % ORIENTATIONS);
        symmetry->orientations = 1U << symmetry->orientation;
        symmetry->color = i / ORIENTATIONS % 2 ? WHITE : BLACK;
        if (query->color == EMPTY || query->color == symmetry->color) {
            make_symmetry(symmetry);
            keep_if_new(query, symmetries);
        }
        if ((i + 1) % MOST_SYMMETRIES == 0)
            symmetries->slot_count +=
                (size_t)slot_count(&query->pictures[i / MOST_SYMMETRIES].picture);
    }
    return symmetries->items;
}

/* Counts its stones as well. */
static bool place_fits(SymmetryPlace *place, BoardSize size)
{
    const Picture *picture = &place->symmetry->turned;
    if (!picture_edges_fit(picture, (Placement){place->corner, 0, BLACK}, size))
        return false;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            unsigned accepts = picture_cell(picture, x, y).accepts;
            bool on_board = size_holds(size, place->corner.x + x, place->corner.y + y);
            if (!(accepts & (on_board ? ACCEPT_ON_BOARD : ACCEPT_OFF)))
                return false;
            place->stones += on_board && !(accepts & ACCEPT_EMPTY);
        }
    }
    return true;
}

bool symmetry_places(const Symmetry *symmetry, BoardSize size, SymmetryPlaces *places)
{
    int width = symmetry->turned.width;
    int height = symmetry->turned.height;
    for (int y = 1 - height; y < size.height; y++) {
        for (int x = 1 - width; x < size.width; x++) {
            SymmetryPlace place = {
                symmetry,
                {x, y},
                {MAX(x, 0), MAX(y, 0)},
                {MIN(x + width, size.width) - 1, MIN(y + height, size.height) - 1},
                0};
            if (place_fits(&place, size) && !VECTOR_PUSH(places, place))
                return false;
        }
    }
    return true;
}

Placement placement_turned(const SymmetryPlace *place, int orientation)
{
    const Picture *picture = &place->symmetry->source->picture;
    Point first =
        point_orient((BoardSize){picture->width, picture->height}, point_at(0, 0), orientation);
    Offset origin = {place->corner.x + point_x(first), place->corner.y + point_y(first)};
    return (Placement){origin, orientation, place->symmetry->color};
}

Placement placement_of(const SymmetryPlace *place)
{
    return placement_turned(place, place->symmetry->orientation);
}
