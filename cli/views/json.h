/* Go values as JSON, over Jansson. Each call gives a new reference. */
#ifndef CLI_VIEWS_JSON_H
#define CLI_VIEWS_JSON_H

#include <jansson.h>

#include "runtime/board/point_set.h"

/* Null for NULL. Bytes that are not UTF-8 become U+FFFD. */
json_t *json_text(const char *text);
/* "Q16", "pass", or null for NO_POINT. */
json_t *json_point(BoardSize size, Point point);
json_t *json_points(BoardSize size, const PointSet *points);
/* "B", "W", or null. */
json_t *json_color(Color color);

/* json_dumps, which also escapes the control codes that JSON allows but a terminal obeys. */
char *json_dump_safely(const json_t *value, size_t flags);
/* Prints the value as one line of standard output, and drops the reference. */
void json_print_line(json_t *value);

#endif
