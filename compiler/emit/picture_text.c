#include "compiler/emit/picture_text.h"

#include <stdio.h>
#include <string.h>

#include "runtime/db/patterns.h"

typedef struct {
    char text[16];
} CellText;

static CellText cell_text(Cell cell)
{
    static const char *const SIGNS[ACCEPT_ANYTHING + 1] = {
        "!", ".", "X", "x", "O", "o", "!", "?", "!", "!", "X~", "x~", "O~", "o~", "!", "~"};
    CellText text;
    bool label_alone = cell.label && cell.accepts == ACCEPT_EMPTY;
    snprintf(text.text, sizeof text.text, "%s%s",
             label_alone ? "" : SIGNS[cell.accepts & ACCEPT_ANYTHING], label_name(cell.label).text);
    return text;
}

static void write_edge(const Picture *picture, int indent, int length, Buffer *out)
{
    buffer_printf(out, "%*s%s", indent, "", picture->edges & EDGE_LEFT ? "+-" : "");
    for (int i = 0; i < length; i++)
        buffer_add_char(out, '-');
    buffer_printf(out, "%s\n", picture->edges & EDGE_RIGHT ? "-+" : "");
}

void picture_write(const Picture *picture, int indent, Buffer *out)
{
    int widths[MAX_BOARD_SIZE] = {0};
    int length = -1;
    for (int x = 0; x < picture->width; x++) {
        for (int y = 0; y < picture->height; y++) {
            int width = (int)strlen(cell_text(picture_cell(picture, x, y)).text);
            widths[x] = MAX(widths[x], width);
        }
        length += widths[x] + 1;
    }
    if (picture->edges & EDGE_TOP)
        write_edge(picture, indent, length, out);
    for (int y = 0; y < picture->height; y++) {
        buffer_printf(out, "%*s%s", indent, "", picture->edges & EDGE_LEFT ? "| " : "");
        for (int x = 0; x < picture->width; x++) {
            bool ends_line = x == picture->width - 1 && !(picture->edges & EDGE_RIGHT);
            buffer_printf(out, "%-*s", ends_line ? 0 : widths[x] + 1,
                          cell_text(picture_cell(picture, x, y)).text);
        }
        buffer_add_text(out, picture->edges & EDGE_RIGHT ? "|\n" : "\n");
    }
    if (picture->edges & EDGE_BOTTOM)
        write_edge(picture, indent, length, out);
}
