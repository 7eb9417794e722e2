/* From an HTTP request to its response: the guards, the page's files and the routes. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cli/workbench/own_patterns.h"
#include "cli/workbench/page.h"
#include "cli/workbench/server.h"

#define JSON_TYPE "application/json"
#define API "/api/"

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

static const RouteEntry ROUTES[] = {
#define ROUTE(path, name, kind) {API path, route_##name, kind},
#include "cli/workbench/routes.def"
};

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; "
                                "frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"},
};

static const char *const TYPES[][2] = {
    {".html", "text/html; charset=utf-8"},     {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"}, {".svg", "image/svg+xml"},
    {"", "text/plain; charset=utf-8"},
};

typedef struct {
    Server *server;
    struct MHD_Connection *connection;
} HttpClient;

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

static const char *header(HttpClient client, const char *name)
{
    return MHD_lookup_connection_value(client.connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result respond(HttpClient client, HttpStatus status, const char *type,
                               struct MHD_Response *response)
{
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", type);
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    enum MHD_Result result = MHD_queue_response(client.connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result respond_with(HttpClient client, HttpStatus status, const char *type,
                                    Bytes body)
{
    return respond(
        client, status, type,
        MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_MUST_COPY));
}

/* Takes the answer over. */
static enum MHD_Result respond_json(HttpClient client, HttpStatus status, json_t *answer)
{
    char *text = json_dumps(answer, JSON_COMPACT);
    enum MHD_Result result =
        text ? respond_with(client, status, JSON_TYPE, (Bytes){(uint8_t *)text, strlen(text)})
             : MHD_NO;
    free(text);
    json_decref(answer);
    return result;
}

static enum MHD_Result refuse(HttpClient client, HttpStatus status, const char *why)
{
    return respond_json(client, status, json_pack("{so}", "error", json_text(why)));
}

static enum MHD_Result refuse_size(HttpClient client)
{
    _Static_assert(LARGEST_REQUEST == 16 << 20, "the message names the limit");
    return refuse(client, HTTP_TOO_LARGE, "the request is larger than the limit of 16 MB");
}

/* Another site can make a browser call this address, or point a name of its own at it. The first
 * shows in Origin, and the second in Host. */
static bool comes_from_the_page(HttpClient client)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    enum { HTTP_PORT = 80 };
    const char *host = header(client, "Host");
    const char *origin = header(client, "Origin");
    for (size_t i = 0; host && i < COUNT_OF(names); i++) {
        char own[32];
        snprintf(own, sizeof own, "http://%s:%d", names[i], client.server->port);
        if (client.server->port == HTTP_PORT)
            *strrchr(own, ':') = '\0';
        if (strcasecmp(host, own + strlen("http://")) == 0)
            return !origin || strcmp(origin, own) == 0;
    }
    return false;
}

static enum MHD_Result serve_file(HttpClient client, const char *path)
{
    const PageFile *file = PAGE_FILES;
    while (file->path && strcmp(file->path, strcmp(path, "/") == 0 ? "/index.html" : path) != 0)
        file++;
    if (!file->path)
        return refuse(client, HTTP_NOT_FOUND, "there is no such page or route");
    size_t type = 0;
    while (type < COUNT_OF(TYPES) - 1 && !path_ends_with(file->path, TYPES[type][0]))
        type++;
    return respond_with(client, HTTP_OK, TYPES[type][1], file->content);
}

static enum MHD_Result begin(HttpClient client, const char *path, const char *method, void **upload)
{
    if (!comes_from_the_page(client))
        return refuse(client, HTTP_FORBIDDEN, "the workbench answers only its own page");
    const RouteEntry *entry = ROUTES;
    while (entry < ROUTES + COUNT_OF(ROUTES) && strcmp(entry->path, path) != 0)
        entry++;
    if (entry == ROUTES + COUNT_OF(ROUTES))
        return serve_file(client, path);
    const char *type = header(client, "Content-Type");
    const char *length = header(client, "Content-Length");
    if (strcmp(method, "POST") != 0)
        return refuse(client, HTTP_WRONG_METHOD, "a route takes POST");
    if (!type || strncasecmp(type, JSON_TYPE, strlen(JSON_TYPE)) != 0)
        return refuse(client, HTTP_WRONG_TYPE, "a route takes " JSON_TYPE);
    if (length && strtoull(length, NULL, 10) > LARGEST_REQUEST)
        return refuse_size(client);
    Exchange *fresh = malloc(sizeof *fresh);
    if (fresh)
        *fresh = (Exchange){entry, client.server->workspace, .compiled = -1};
    *upload = fresh;
    return fresh ? MHD_YES : MHD_NO;
}

static RouteRequest read_request(Exchange *exchange)
{
    RouteRequest request = {exchange->workspace, .body = json_loadb(buffer_text(&exchange->body),
                                                                    exchange->body.size, 0, NULL)};
    buffer_free(&exchange->body);
    return request;
}

static void answer_in_job(void *context, FILE *out)
{
    Exchange *exchange = context;
    RouteRequest request = read_request(exchange);
    if (exchange->entry->kind == JOB && json_is_object(request.body))
        job_send_status(request.progress = out, HTTP_OK);
    json_t *answer = request_answer(&request, exchange->entry->route);
    if (!request.progress)
        job_send_status(out, request.status);
    request_write(&request, answer, out);
}

static void compile_in_job(void *context, FILE *out)
{
    const Exchange *exchange = context;
    bool ok = own_patterns_compile(&exchange->workspace->folder, exchange->compiled);
    job_send_status(out, ok ? HTTP_OK : HTTP_FAILED);
}

static enum MHD_Result follow_job(HttpClient client, Exchange *exchange);

static enum MHD_Result start_job(HttpClient client, Exchange *exchange, ExchangeStage stage)
{
    RouteKind kind = exchange->entry->kind;
    bool compiles = stage == STAGE_COMPILING;
    JobPace pace = kind == JOB ? PACE_LONG : kind == SLOW || compiles ? PACE_SLOW : PACE_QUICK;
    exchange->stage = stage;
    exchange->job = jobs_start(&client.server->jobs, client.connection, pace,
                               compiles ? compile_in_job : answer_in_job, exchange);
    if (!compiles)
        buffer_free(&exchange->body);
    return exchange->job ? follow_job(client, exchange)
                         : refuse(client, HTTP_BUSY, "too much work is under way; try again");
}

/* `failure` says why the workspace could not be refreshed, or is NULL. A save stands either way. */
static enum MHD_Result after_refresh(HttpClient client, Exchange *exchange, const char *failure)
{
    if (exchange->saved)
        return respond_json(client, HTTP_OK, json_incref(exchange->saved));
    return failure ? refuse(client, HTTP_FAILED, failure)
                   : start_job(client, exchange, STAGE_ANSWERING);
}

static enum MHD_Result follow_job(HttpClient client, Exchange *exchange)
{
    HttpStatus status = HTTP_OK;
    if (!job_read_status(exchange->job, &status))
        return MHD_YES;
    if (exchange->job->cancelled)
        return MHD_NO;
    if (exchange->stage == STAGE_ANSWERING)
        return respond(client, status,
                       exchange->entry->kind == JOB ? "application/x-ndjson" : JSON_TYPE,
                       job_response(exchange->job));
    job_end(exchange->job);
    exchange->job = NULL;
    Error error;
    bool ok = (status == HTTP_OK || FAIL(&error, "the folder's patterns could not be compiled")) &&
              workspace_adopt(exchange->workspace, exchange->compiled, &error);
    return after_refresh(client, exchange, ok ? NULL : error.message);
}

static enum MHD_Result refresh(HttpClient client, Exchange *exchange)
{
    Error error;
    if (!workspace_look(exchange->workspace, &error))
        return after_refresh(client, exchange, error.message);
    if (!workspace_is_stale(exchange->workspace))
        return after_refresh(client, exchange, NULL);
    exchange->compiled = memfd_create("patterns", 0);
    return start_job(client, exchange, STAGE_COMPILING);
}

static enum MHD_Result save(HttpClient client, Exchange *exchange)
{
    RouteRequest request = read_request(exchange);
    json_t *answer = request_answer(&request, exchange->entry->route);
    json_decref(request.body);
    if (request.status != HTTP_OK)
        return respond_json(client, request.status, answer);
    exchange->saved = answer;
    return refresh(client, exchange);
}

enum MHD_Result server_answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **upload)
{
    (void)version;
    HttpClient client = {context, connection};
    Exchange *exchange = *upload;
    if (!exchange)
        return begin(client, path, method, upload);
    if (*size) {
        exchange->too_large |= exchange->body.size + *size > LARGEST_REQUEST;
        if (!exchange->too_large)
            buffer_add(&exchange->body, data, *size);
        *size = 0;
        return MHD_YES;
    }
    if (exchange->too_large)
        return refuse_size(client);
    if (exchange->stage != STAGE_UPLOADING)
        return exchange->job ? follow_job(client, exchange) : MHD_NO;
    if (exchange->entry->kind == SAVING)
        return save(client, exchange);
    return exchange->entry->kind == REFRESHING ? refresh(client, exchange)
                                               : start_job(client, exchange, STAGE_ANSWERING);
}

void server_forget(void *context, struct MHD_Connection *connection, void **upload,
                   enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    Exchange *done = *upload;
    if (!done)
        return;
    job_end(done->job);
    if (done->compiled >= 0)
        close(done->compiled);
    json_decref(done->saved);
    buffer_free(&done->body);
    free(done);
    *upload = NULL;
}
