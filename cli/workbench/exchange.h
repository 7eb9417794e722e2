/* The course of a call to a route, once its body has come: which jobs it needs, and its response.
 */
#ifndef CLI_WORKBENCH_EXCHANGE_H
#define CLI_WORKBENCH_EXCHANGE_H

#include "cli/workbench/responses.h"

typedef enum {
    QUICK,
    SLOW,
    JOB,        /* it has its status at once, and reports its progress */
    REFRESHING, /* the workspace is brought up to date first */
    SAVING,     /* it runs in the server, so saves take turns; the workspace is refreshed after */
} RouteKind;

typedef struct {
    const char *path;
    Route *route;
    RouteKind kind;
} RouteEntry;

/* NULL if there is none. */
const RouteEntry *route_at(const char *path);

typedef enum { STAGE_UPLOADING, STAGE_COMPILING, STAGE_ANSWERING } ExchangeStage;

/* A call of a route, from its first byte to its last. */
typedef struct {
    const RouteEntry *entry;
    Workbench *workspace;
    ExchangeStage stage;
    Buffer body;
    bool too_large;
    WorkbenchJob *job;
    int compiled;  /* while compiling: the file that takes the result */
    json_t *saved; /* a SAVING route's answer, until the workspace is refreshed */
} Exchange;

/* NULL without memory. */
Exchange *exchange_new(const RouteEntry *entry, Workbench *workspace);
/* Responds, or else suspends the connection, and is then to be called again when that resumes. */
enum MHD_Result exchange_advance(HttpClient client, Exchange *exchange);
/* Ends its job. It takes NULL. */
void exchange_free(Exchange *exchange);

#endif
