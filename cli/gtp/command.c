#include "cli/gtp/command.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "cli/output.h"

static bool refuse(Request *request, int index, const char *wanted)
{
    return FAIL(&request->error, "syntax error: '%.40s' is not %s", request->words[index], wanted);
}

bool request_color(Request *request, int index, Color *color)
{
    *color = color_parse(request->words[index]);
    return *color != EMPTY || refuse(request, index, "a colour");
}

bool request_move(Request *request, int index, Point *point)
{
    *point = vertex_parse(request->session->board->size, request->words[index]);
    return *point != NO_POINT || refuse(request, index, "a point of this board");
}

bool request_point(Request *request, int index, Point *point)
{
    return request_move(request, index, point) &&
           (*point != PASS || refuse(request, index, "a point of this board"));
}

bool request_stone(Request *request, int index, Point *point)
{
    return request_point(request, index, point) &&
           (is_stone(board_at(request->session->board, *point)) ||
            FAIL(&request->error, "there is no stone on %s", request->words[index]));
}

bool request_integer(Request *request, int index, int *value)
{
    char *end = NULL;
    long long number = strtoll(request->words[index], &end, 10);
    *value = (int)MAX(MIN(number, INT_MAX), INT_MIN);
    return *end == '\0' || refuse(request, index, "a whole number");
}

bool request_number(Request *request, int index, double *value)
{
    char *end = NULL;
    *value = strtod(request->words[index], &end);
    return (*end == '\0' && isfinite(*value)) || refuse(request, index, "a number");
}

void reply_point(Request *request, Point point)
{
    Buffer *reply = &request->reply;
    if (reply->size && !strchr(" \n", reply->data[reply->size - 1]))
        buffer_add_char(reply, ' ');
    Vertex name = vertex(request->session->board->size, point);
    buffer_add_text(reply, point == PASS ? "PASS" : name.text);
}

void reply_points(Request *request, const PointSet *points)
{
    FOR_EACH_IN_SET (point, points)
        reply_point(request, point);
}

void reply_stream(Request *request)
{
    if (!request->streamed)
        printf("=%s\n", request->id);
    request->streamed = true;
    print_lines(stdout, request->reply.data);
    buffer_truncate(&request->reply, 0);
    fflush(stdout);
}
