/* The symmetries of a query's pictures, by orientation and colour, and their places on a board. */
#ifndef RUNTIME_GAMES_SYMMETRY_H
#define RUNTIME_GAMES_SYMMETRY_H

#include "runtime/games/query.h"

/* A slot names a continuation in the query's own orientation and colours: after NO_SLOT come X's
 * moves, cell by cell, and then O's. */
enum { NO_SLOT = 0 };

/* Of one picture. */
enum { MOST_SYMMETRIES = 2 * ORIENTATIONS };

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
    unsigned orientations;             /* a bit for each that gives this picture, labels aside */
    Color color;                       /* X */
    Picture turned;                    /* its cells accept bit `1 << color`, as Black sees them */
    Cell cells[MAX_BOARD_AREA];        /* without labels */
    Move sequence[MOST_DIAGRAM_MOVES]; /* the points are indexes into `cells` */
    uint16_t slots[3][MAX_BOARD_AREA]; /* by colour and cell */
    size_t first_slot;                 /* of its picture, among those of the whole query */
} Symmetry;

typedef struct {
    Symmetry *items;
    size_t count;
    size_t slot_count;
} Symmetries;

/* The distinct ones. Free `items`. False when memory runs out. */
bool symmetries_of(const Query *query, Symmetries *symmetries);

/* A symmetry in one place. */
typedef struct {
    const Symmetry *symmetry;
    Offset corner;   /* where its first cell lies, which may be off the board */
    Offset from, to; /* the part of the board that it covers, both included */
    int stones;      /* cells that an empty board does not satisfy */
} SymmetryPlace;

typedef VECTOR(SymmetryPlace) SymmetryPlaces;

/* Adds every place where the edges fit. False when memory runs out. */
bool symmetry_places(const Symmetry *symmetry, BoardSize size, SymmetryPlaces *places);
Placement placement_of(const SymmetryPlace *place);
/* The same for any of its symmetry's `orientations`. */
Placement placement_turned(const SymmetryPlace *place, int orientation);

/* How the number of cells that do not match changes when a stone is put on this one. */
static inline int mismatch_on_adding(Cell cell, Color color)
{
    return (cell.accepts & ACCEPT_EMPTY) - (cell.accepts >> color & 1);
}

static inline int place_cell(const SymmetryPlace *place, int x, int y)
{
    return (y - place->corner.y) * place->symmetry->turned.width + x - place->corner.x;
}

#endif
