/* One call of a route: a JSON object in, and a JSON object out (docs/reference/routes.md). */
#ifndef CLI_WORKBENCH_REQUEST_H
#define CLI_WORKBENCH_REQUEST_H

#include "cli/workbench/workspace.h"
#include "runtime/base/parallel.h"
#include "runtime/record/edit.h"

enum { LARGEST_REQUEST = 16 << 20, LARGEST_FILE = 8 << 20 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_WRONG_TYPE = 415,
    HTTP_FAILED = 500,
    HTTP_BUSY = 503,
} HttpStatus;

typedef struct {
    Workbench *workspace;
    json_t *body;
    FILE *progress;    /* where a job reports; NULL for other routes */
    Progress reporter; /* hand this to the library */
    double reported_at;
    HttpStatus status;
    Error error;
    Buffer members; /* more of the answer, as JSON text, for what would be too large as a tree */

    /* What request_record and request_position have read. The request owns it. */
    Record *record;
    RecordNode *node;
    Replay replay;
} RouteRequest;

/* Gives the answer, or NULL after filling in the request's error. */
typedef json_t *Route(RouteRequest *request);

#define ROUTE(path, name, kind) Route route_##name;
#include "cli/workbench/routes.def"
#undef ROUTE

/* Runs the route and frees what it read. Gives its answer, or its error as one. */
json_t *request_answer(RouteRequest *request, Route *route);
/* Writes the answer as a line of text, and frees it. */
void request_write(RouteRequest *request, json_t *answer, FILE *out);

/* Fills in the error, and gives NULL. */
#define REFUSE(request, ...) (error_format(&(request)->error, __VA_ARGS__), NULL)

/* The body's fields. One that is missing, or of another type, gives the fallback. */
const char *field_text(const RouteRequest *request, const char *name, const char *fallback);
double field_number(const RouteRequest *request, const char *name, double fallback, double least,
                    double most);
bool field_flag(const RouteRequest *request, const char *name);
/* These fail if it is missing or makes no sense. */
const char *request_text(RouteRequest *request, const char *name);
const char *request_file(RouteRequest *request, FileKind kind); /* `file`, inside the folder */
Point request_place(RouteRequest *request, const char *name);   /* on the board of request_record */

/* The points of the list `name` that lie on that board. */
PointSet field_points(const RouteRequest *request, const char *name);
/* As many as the command line allows. */
int request_threads(const RouteRequest *request);

/* Reads `sgf` and `node`. */
bool request_record(RouteRequest *request);
/* The same, and plays up to that node. */
Board *request_position(RouteRequest *request);
/* After that: plays `point`, for `color` if given, on the board and in the record. Gives its node.
 */
RecordNode *request_play(RouteRequest *request);

/* A Progress callback, whose context is the request. It reports a few times a second. */
bool request_report(void *context, const char *stage, size_t done, size_t total);

/* Takes the buffer's text and frees it. NULL if it ran out of memory. */
json_t *json_from_buffer(Buffer *text);
/* {"sgf", "node"}, as request_record reads them. */
json_t *json_record(const Record *record, const RecordNode *node);

#endif
