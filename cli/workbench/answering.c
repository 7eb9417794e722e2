/* From an HTTP request to its response: the guards, the page's files and the routes. */
#include <string.h>

#include "cli/workbench/page.h"
#include "cli/workbench/server.h"

#define JSON_TYPE "application/json"
#define API "/api/"

typedef struct {
    const char *path;
    Route *route;
    bool is_job;
} RouteEntry;

static const RouteEntry ROUTES[] = {
#define ROUTE(path, name) {API path, route_##name, false},
#define JOB(path, name) {API path, route_##name, true},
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

/* A request whose body is coming in. */
typedef struct {
    const RouteEntry *entry;
    Buffer body;
    bool too_large;
} Upload;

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

/* Frees the text. */
static enum MHD_Result respond_json(HttpClient client, HttpStatus status, char *text)
{
    enum MHD_Result result =
        text ? respond_with(client, status, JSON_TYPE, (Bytes){(uint8_t *)text, strlen(text)})
             : MHD_NO;
    free(text);
    return result;
}

static enum MHD_Result refuse(HttpClient client, HttpStatus status, const char *why)
{
    json_t *answer = json_pack("{ss}", "error", why);
    char *text = json_dumps(answer, JSON_COMPACT);
    json_decref(answer);
    return respond_json(client, status, text);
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
    Upload *fresh = calloc(1, sizeof *fresh);
    if (fresh)
        fresh->entry = entry;
    *upload = fresh;
    return fresh ? MHD_YES : MHD_NO;
}

static enum MHD_Result run_route(HttpClient client, const RouteEntry *entry, RouteRequest *request)
{
    Server *server = client.server;
    if (!json_is_object(request->body))
        return refuse(client, HTTP_BAD_REQUEST, "the request must be one JSON object");
    if (!entry->is_job) {
        char *text = request_answer(request, entry->route);
        return respond_json(client, request->status, text);
    }
    struct MHD_Response *stream =
        jobs_start(&server->jobs, client.connection, request, entry->route);
    return stream ? respond(client, HTTP_OK, "application/x-ndjson", stream)
                  : refuse(client, HTTP_BUSY, "too much work is under way; try again");
}

enum MHD_Result server_answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **upload)
{
    (void)version;
    HttpClient client = {context, connection};
    Upload *coming = *upload;
    if (!coming)
        return begin(client, path, method, upload);
    if (*size) {
        coming->too_large |= coming->body.size + *size > LARGEST_REQUEST;
        if (!coming->too_large)
            buffer_add(&coming->body, data, *size);
        *size = 0;
        return MHD_YES;
    }
    if (coming->too_large)
        return refuse_size(client);
    RouteRequest request = {client.server->workspace,
                            .body =
                                json_loadb(buffer_text(&coming->body), coming->body.size, 0, NULL)};
    enum MHD_Result result = run_route(client, coming->entry, &request);
    json_decref(request.body);
    return result;
}

void server_forget(void *context, struct MHD_Connection *connection, void **upload,
                   enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    Upload *done = *upload;
    if (done)
        buffer_free(&done->body);
    free(done);
    *upload = NULL;
}
