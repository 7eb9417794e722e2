#include "runtime/games/query.h"

void query_free(Query *query)
{
    arena_free(&query->arena);
    query->picture_count = 0;
}

bool query_has_conditions(const Query *query)
{
    for (int i = 0; i < query->picture_count; i++)
        if (query->pictures[i].table)
            return true;
    return false;
}

static QueryPicture *last_picture(Query *query)
{
    return &query->pictures[query->picture_count - 1];
}

/* On a usual board, against the edges that it has and otherwise in the middle. */
static void place_for_drawing(QueryPicture *added)
{
    Picture picture = added->picture;
    bool across = (picture.edges & EDGE_LEFT) && (picture.edges & EDGE_RIGHT);
    bool down = (picture.edges & EDGE_TOP) && (picture.edges & EDGE_BOTTOM);
    added->board = (BoardSize){across ? picture.width : MAX(picture.width, USUAL_BOARD_SIZE),
                               down ? picture.height : MAX(picture.height, USUAL_BOARD_SIZE)};
    Offset spare = {added->board.width - picture.width, added->board.height - picture.height};
    added->origin.x = picture.edges & EDGE_LEFT    ? 0
                      : picture.edges & EDGE_RIGHT ? spare.x
                                                   : spare.x / 2;
    added->origin.y = picture.edges & EDGE_TOP      ? 0
                      : picture.edges & EDGE_BOTTOM ? spare.y
                                                    : spare.y / 2;
}

bool query_add_picture(Query *query, const Picture *picture, const QueryMove *moves, int move_count,
                       Error *error)
{
    if (query->picture_count == MOST_QUERY_PICTURES)
        return FAIL(error, "a search takes at most %d diagrams", MOST_QUERY_PICTURES);
    QueryPicture added = {.picture = *picture, .move_count = move_count};
    size_t cell_count = (size_t)picture->width * (size_t)picture->height;
    added.picture.cells = arena_copy(&query->arena, picture->cells, cell_count * sizeof(Cell));
    added.moves = arena_copy(&query->arena, moves, (size_t)move_count * sizeof *moves);
    if (!added.picture.cells || !added.moves)
        return FAIL_MEMORY(error);
    place_for_drawing(&added);
    query->pictures[query->picture_count++] = added;
    return true;
}

static int pattern_moves(const PatternTable *table, const Pattern *pattern, const Picture *picture,
                         QueryMove moves[MOST_DIAGRAM_MOVES])
{
    int count = 0;
    moves[0].own = true;
    count += picture_find(picture, LABEL_MOVE, &moves[0].cell);
    for (size_t i = 0; i < list_count(table, pattern->follow_up) && count < MOST_DIAGRAM_MOVES;
         i++) {
        SequenceMove move = sequence_move(table, pattern->follow_up, i);
        moves[count].own = move.side == SIDE_OWN;
        count += move.label && picture_find(picture, move.label, &moves[count].cell);
    }
    return count;
}

bool query_add_pattern(Query *query, const PatternTable *table, const Pattern *pattern, bool played,
                       Error *error)
{
    for (uint32_t i = 0; i < pattern->diagram_count; i++) {
        Picture picture = diagram_picture(table, pattern->first_diagram + i);
        QueryMove moves[MOST_DIAGRAM_MOVES];
        int count = played ? pattern_moves(table, pattern, &picture, moves) : 0;
        if (!query_add_picture(query, &picture, moves, count, error))
            return false;
        QueryPicture *added = last_picture(query);
        added->table = pattern->condition ? table : NULL;
        added->diagram = pattern->first_diagram + i;
    }
    return true;
}

static unsigned edges_of(bool top, bool left, bool right, bool bottom)
{
    return (top ? EDGE_TOP : 0U) | (left ? EDGE_LEFT : 0U) | (right ? EDGE_RIGHT : 0U) |
           (bottom ? EDGE_BOTTOM : 0U);
}

static Cell cell_of(DrawnCell drawn)
{
    unsigned accepts = drawn.wildcard == '?'   ? ACCEPT_ON_BOARD
                       : drawn.wildcard == 'x' ? ACCEPT_EMPTY | ACCEPT_OWN
                       : drawn.wildcard == 'o' ? ACCEPT_EMPTY | ACCEPT_OTHER
                                               : accept_bit((Color)drawn.color, BLACK);
    return (Cell){(uint8_t)accepts, 0};
}

bool query_add_diagram(Query *query, const DrawnDiagram *diagram, Error *error)
{
    Cell cells[MAX_BOARD_AREA];
    for (int y = 0; y < diagram->height; y++)
        for (int x = 0; x < diagram->width; x++)
            cells[y * diagram->width + x] = cell_of(diagram->cells[y][x]);
    QueryMove moves[MOST_DIAGRAM_MOVES];
    int count = 0;
    for (int i = 0; i < diagram->move_count; i++) {
        DrawnMove move = diagram->moves[i];
        if (move.cell != PASS)
            moves[count++] =
                (QueryMove){{point_x(move.cell), point_y(move.cell)}, move.color == BLACK};
    }
    unsigned edges = edges_of(diagram->top, diagram->left, diagram->right, diagram->bottom);
    Picture picture = {diagram->width, diagram->height, edges, cells};
    if (!query_add_picture(query, &picture, moves, count, error))
        return false;
    last_picture(query)->board = diagram->board;
    last_picture(query)->origin = diagram->origin;
    return true;
}

bool query_add_region(Query *query, const Board *board, Point corner, Point opposite, Error *error)
{
    Offset from = {MIN(point_x(corner), point_x(opposite)),
                   MIN(point_y(corner), point_y(opposite))};
    Offset to = {MAX(point_x(corner), point_x(opposite)), MAX(point_y(corner), point_y(opposite))};
    Cell cells[MAX_BOARD_AREA];
    Cell *cell = cells;
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            *cell++ = (Cell){(uint8_t)accept_bit(board_at(board, point_at(x, y)), BLACK), 0};
    unsigned edges = edges_of(from.y == 0, from.x == 0, to.x == board->size.width - 1,
                              to.y == board->size.height - 1);
    Picture picture = {to.x - from.x + 1, to.y - from.y + 1, edges, cells};
    if (!query_add_picture(query, &picture, NULL, 0, error))
        return false;
    last_picture(query)->board = board->size;
    last_picture(query)->origin = from;
    return true;
}
