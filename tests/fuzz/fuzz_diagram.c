/* A diagram that reads must lie on its board, as a position and as a query. */

#include "runtime/base/encoding.h"
#include "runtime/games/symmetry.h"
#include "runtime/record/position.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_diagram(const DrawnDiagram *diagram)
{
    if (!size_holds(diagram->board, diagram->origin.x, diagram->origin.y) ||
        !size_holds(diagram->board, diagram->origin.x + diagram->width - 1,
                    diagram->origin.y + diagram->height - 1))
        abort();
    Position position;
    if (position_from_record(&position, diagram_record(diagram, "fuzz", NULL), LAST_MOVE, NULL,
                             NULL))
        position_free(&position);
    Query query = query_new();
    Symmetries symmetries;
    if (!query_add_diagram(&query, diagram, NULL) || !symmetries_of(&query, &symmetries))
        abort();
    free(symmetries.items);
    query_free(&query);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    DrawnDiagram diagram;
    Error error;
    buffer_add(&text, data, size);
    if (encoding_to_utf8(&text, NULL, "fuzz", NULL) &&
        diagram_parse(&diagram, buffer_text(&text), "fuzz", &error))
        check_diagram(&diagram);
    buffer_free(&text);
    return 0;
}
