#include "cli/lessons/lead_graph.h"

#include <math.h>

enum { WIDTH = 720, HEIGHT = 230, LEFT = 48, RIGHT = 14, TOP = 22, BOTTOM = 26 };
enum { MOST_MOVE_TICKS = 10, MOST_LEAD_TICKS = 5, LEAST_RANGE = 10, LABEL_ROOM = 22 };

typedef struct {
    const Review *review;
    int low, high, step; /* of the lead */
    Buffer *out;
} LeadGraph;

/* The first of 1, 2, 5, 10, 20 and so on that covers the range in so many steps. */
static int round_step(double range, int most)
{
    int step = 1;
    for (int i = 0; (double)step * most < range; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    return step;
}

static double x_of(const LeadGraph *graph, size_t moves)
{
    return LEFT + (WIDTH - LEFT - RIGHT) * (double)moves / (double)MAX(graph->review->count, 1U);
}

static double y_of(const LeadGraph *graph, double lead)
{
    return TOP + (HEIGHT - TOP - BOTTOM) * (graph->high - lead) / (graph->high - graph->low);
}

static void draw_axes(const LeadGraph *graph)
{
    for (int lead = graph->low; lead <= graph->high; lead += graph->step) {
        buffer_printf(graph->out,
                      "<path stroke=\"%s\" d=\"M%d %.1fH%d\"/>"
                      "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s%d</text>",
                      lead ? "#ddd" : "#1b1b1b", LEFT, y_of(graph, lead), WIDTH - RIGHT, LEFT - 6,
                      y_of(graph, lead) + 4,
                      lead > 0   ? "B+"
                      : lead < 0 ? "W+"
                                 : "",
                      abs(lead));
    }
    size_t step = (size_t)round_step((double)graph->review->count, MOST_MOVE_TICKS);
    for (size_t moves = 0; moves <= graph->review->count; moves += step)
        buffer_printf(graph->out, "<text x=\"%.1f\" y=\"%d\">%zu</text>", x_of(graph, moves),
                      HEIGHT - 8, moves);
}

static void draw_curve(const LeadGraph *graph)
{
    const Review *review = graph->review;
    buffer_add_text(graph->out, "<polyline fill=\"none\" stroke=\"#8a2018\" stroke-width=\"1.6\" "
                                "stroke-linejoin=\"round\" points=\"");
    for (size_t i = 0; i < review->count; i++)
        if (isfinite(review->items[i].lead))
            buffer_printf(graph->out, "%.1f,%.1f ", x_of(graph, i),
                          y_of(graph, review->items[i].lead));
    buffer_add_text(graph->out, "\"/>");
}

/* Black's numbers stand above the curve and White's below, where there is room for them. */
static void draw_mistakes(const LeadGraph *graph)
{
    double taken[WHITE + 1] = {0};
    for (size_t i = 0; i < graph->review->count; i++) {
        const ReviewedMove *move = &graph->review->items[i];
        if (!move->mistake || !isfinite(move->lead))
            continue;
        bool black = move->move.color == BLACK;
        double x = x_of(graph, i), y = y_of(graph, move->lead);
        buffer_printf(graph->out,
                      "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4.5\" stroke=\"#1b1b1b\" fill=\"%s\"/>",
                      x, y, black ? "#1b1b1b" : "#fff");
        if (x < taken[move->move.color])
            continue;
        taken[move->move.color] = x + LABEL_ROOM;
        buffer_printf(graph->out,
                      "<text x=\"%.1f\" y=\"%.1f\" fill=\"#1b1b1b\" stroke=\"#fff\" "
                      "stroke-width=\"3\" paint-order=\"stroke\">%d</text>",
                      x, y + (black ? -9 : 17), move->number);
    }
}

void write_lead_graph(const Review *review, Buffer *out)
{
    float low = -LEAST_RANGE, high = LEAST_RANGE;
    for (size_t i = 0; i < review->count; i++) {
        low = fminf(low, review->items[i].lead);
        high = fmaxf(high, review->items[i].lead);
    }
    int step = round_step(high - low, MOST_LEAD_TICKS);
    LeadGraph graph = {review, step * (int)floorf(low / (float)step),
                       step * (int)ceilf(high / (float)step), step, out};
    buffer_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" class=\"lead\" "
        "viewBox=\"0 0 %d %d\" text-anchor=\"middle\" font-size=\"11\" fill=\"#555\" "
        "font-family=\"Helvetica, Arial, sans-serif\"><title>The lead at each move</title>",
        WIDTH, HEIGHT);
    draw_axes(&graph);
    draw_curve(&graph);
    draw_mistakes(&graph);
    buffer_add_text(out, "</svg>\n");
}
