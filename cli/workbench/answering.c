/* What comes in: the guards, the page's files, and the bodies of calls to routes. */
#include <string.h>

#include "cli/workbench/exchange.h"
#include "cli/workbench/page.h"

static const char *const TYPES[][2] = {
    {".html", "text/html; charset=utf-8"},     {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"}, {".svg", "image/svg+xml"},
    {"", "text/plain; charset=utf-8"},
};

static const char *header(HttpClient client, const char *name)
{
    return MHD_lookup_connection_value(client.connection, MHD_HEADER_KIND, name);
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
    const RouteEntry *entry = route_at(path);
    if (!entry)
        return serve_file(client, path);
    const char *type = header(client, "Content-Type");
    const char *length = header(client, "Content-Length");
    if (strcmp(method, "POST") != 0)
        return refuse(client, HTTP_WRONG_METHOD, "a route takes POST");
    if (!type || strncasecmp(type, JSON_TYPE, strlen(JSON_TYPE)) != 0)
        return refuse(client, HTTP_WRONG_TYPE, "a route takes " JSON_TYPE);
    if (length && strtoull(length, NULL, 10) > LARGEST_REQUEST)
        return refuse_size(client);
    *upload = exchange_new(entry, client.server->workspace);
    return *upload ? MHD_YES : MHD_NO;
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
    return exchange_advance(client, exchange);
}

void server_forget(void *context, struct MHD_Connection *connection, void **upload,
                   enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    exchange_free(*upload);
    *upload = NULL;
}
