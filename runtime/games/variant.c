#include "runtime/games/variant.h"

#include <string.h>

static uint8_t swap_sides(uint8_t accepts)
{
    return (uint8_t)((accepts & ~(ACCEPT_OWN | ACCEPT_OTHER)) | (accepts & ACCEPT_OWN) << 1 |
                     (accepts & ACCEPT_OTHER) >> 1);
}

static int turned_cell(const Variant *variant, Offset cell)
{
    const Picture *picture = &variant->source->picture;
    Point turned = point_orient((BoardSize){picture->width, picture->height},
                                point_at(cell.x, cell.y), variant->orientation);
    return point_y(turned) * variant->turned.width + point_x(turned);
}

static void make_variant(Variant *variant)
{
    const QueryPicture *source = variant->source;
    Color own = variant->color;
    variant->turned = picture_orient(&source->picture, variant->orientation, variant->cells);
    int area = source->picture.width * source->picture.height;
    for (int i = 0; i < area; i++) {
        int cell =
            turned_cell(variant, (Offset){i % source->picture.width, i / source->picture.width});
        variant->slots[own][cell] = (uint16_t)(1 + i);
        variant->slots[opponent(own)][cell] = (uint16_t)(1 + area + i);
        if (own == WHITE)
            variant->cells[i].accepts = swap_sides(variant->cells[i].accepts);
        if (!source->table)
            variant->cells[i].label = 0;
    }
    for (int i = 0; i < source->move_count; i++)
        variant->sequence[i] = (Move){source->moves[i].own ? own : opponent(own),
                                      turned_cell(variant, source->moves[i].cell)};
}

static bool same_variant(const Query *query, const Variant *a, const Variant *b)
{
    bool sides_matter = a->source->table || query->next != NEXT_EITHER;
    size_t cells = (size_t)a->turned.width * (size_t)a->turned.height;
    return a->source == b->source && (a->color == b->color || !sides_matter) &&
           a->turned.width == b->turned.width && a->turned.edges == b->turned.edges &&
           memcmp(a->cells, b->cells, cells * sizeof(Cell)) == 0 &&
           memcmp(a->sequence, b->sequence, (size_t)a->source->move_count * sizeof(Move)) == 0;
}

/* Where two variants are one, a continuation can be read either way: the lower slot stands for
 * both. */
static void keep_if_new(const Query *query, Variants *variants)
{
    const Variant *added = &variants->items[variants->count];
    for (Variant *known = variants->items; known < added; known++) {
        if (!same_variant(query, known, added))
            continue;
        for (Color color = BLACK; color <= WHITE; color++)
            for (int i = 0; i < added->turned.width * added->turned.height; i++)
                known->slots[color][i] = MIN(known->slots[color][i], added->slots[color][i]);
        return;
    }
    variants->count++;
}

bool variants_of(const Query *query, Variants *variants)
{
    size_t most = (size_t)query->picture_count * MOST_VARIANTS;
    *variants = (Variants){calloc(most + 1, sizeof(Variant)), 0, 0};
    for (size_t i = 0; variants->items && i < most; i++) {
        Variant *variant = &variants->items[variants->count];
        variant->picture = (int)(i / MOST_VARIANTS);
        variant->source = &query->pictures[variant->picture];
        variant->first_slot = variants->slot_count;
        variant->orientation = (int)(i % ORIENTATIONS);
        variant->color = i / ORIENTATIONS % 2 ? WHITE : BLACK;
        if (query->color == EMPTY || query->color == variant->color) {
            make_variant(variant);
            keep_if_new(query, variants);
        }
        if ((i + 1) % MOST_VARIANTS == 0)
            variants->slot_count += (size_t)slot_count(&query->pictures[i / MOST_VARIANTS].picture);
    }
    return variants->items;
}

/* Counts its stones as well. */
static bool site_fits(Site *site, BoardSize size)
{
    const Picture *picture = &site->variant->turned;
    if (!picture_edges_fit(picture, (Placement){site->corner, 0, BLACK}, size))
        return false;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            unsigned accepts = picture_cell(picture, x, y).accepts;
            bool on_board = size_holds(size, site->corner.x + x, site->corner.y + y);
            if (!(accepts & (on_board ? ACCEPT_ON_BOARD : ACCEPT_OFF)))
                return false;
            site->stones += on_board && !(accepts & ACCEPT_EMPTY);
        }
    }
    return true;
}

bool variant_sites(const Variant *variant, BoardSize size, Sites *sites)
{
    int width = variant->turned.width;
    int height = variant->turned.height;
    for (int y = 1 - height; y < size.height; y++) {
        for (int x = 1 - width; x < size.width; x++) {
            Site site = {variant,
                         {x, y},
                         {MAX(x, 0), MAX(y, 0)},
                         {MIN(x + width, size.width) - 1, MIN(y + height, size.height) - 1},
                         0};
            if (site_fits(&site, size) && !VECTOR_PUSH(sites, site))
                return false;
        }
    }
    return true;
}

Placement site_placement(const Site *site)
{
    const Variant *variant = site->variant;
    int first = turned_cell(variant, (Offset){0, 0});
    Offset origin = {site->corner.x + first % variant->turned.width,
                     site->corner.y + first / variant->turned.width};
    return (Placement){origin, variant->orientation, variant->color};
}
