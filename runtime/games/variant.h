/* A query's pictures as they can lie on a board: turned, and in Black and White. */
#ifndef RUNTIME_GAMES_VARIANT_H
#define RUNTIME_GAMES_VARIANT_H

#include "runtime/games/query.h"

/* A slot names a continuation in the query's own orientation and colours: after NO_SLOT come X's
 * moves, cell by cell, and then O's. */
enum { NO_SLOT = 0 };

/* Of one picture. */
enum { MOST_VARIANTS = 2 * ORIENTATIONS };

static inline int slot_count(const Picture *picture)
{
    return 1 + 2 * picture->width * picture->height;
}

/* NO_SLOT's cell has an x of -1. */
static inline QueryMove slot_move(const Picture *picture, int slot)
{
    int area = picture->width * picture->height;
    int cell = (slot - 1) % area;
    return (QueryMove){{slot == NO_SLOT ? -1 : cell % picture->width, cell / picture->width},
                       slot <= area};
}

typedef struct {
    const QueryPicture *source;
    int picture, orientation;
    Color color;                       /* X */
    Picture turned;                    /* its cells accept bit `1 << color`, as Black sees them */
    Cell cells[MAX_BOARD_AREA];        /* with labels only where a condition can tell them apart */
    Move sequence[MOST_DIAGRAM_MOVES]; /* the points are indexes into `cells` */
    uint16_t slots[3][MAX_BOARD_AREA]; /* by colour and cell */
    size_t first_slot;                 /* of its picture, among those of the whole query */
} Variant;

typedef struct {
    Variant *items;
    size_t count;
    size_t slot_count;
} Variants;

/* The distinct ones. Free `items`. False when memory runs out. */
bool variants_of(const Query *query, Variants *variants);

/* A variant in one place. */
typedef struct {
    const Variant *variant;
    Offset corner;   /* where its first cell lies, which may be off the board */
    Offset from, to; /* the part of the board that it covers, both included */
    int stones;      /* cells that an empty board does not satisfy */
} Site;

typedef VECTOR(Site) Sites;

/* Adds every place where the edges fit. False when memory runs out. */
bool variant_sites(const Variant *variant, BoardSize size, Sites *sites);
Placement site_placement(const Site *site);

/* How the number of cells that do not match changes when a stone is put on this one. */
static inline int mismatch_on_adding(Cell cell, Color color)
{
    return (cell.accepts & ACCEPT_EMPTY) - (cell.accepts >> color & 1);
}

static inline int site_cell(const Site *site, int x, int y)
{
    return (y - site->corner.y) * site->variant->turned.width + x - site->corner.x;
}

#endif
