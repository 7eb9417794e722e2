/* libmicrohttpd, loaded only when the workbench starts: it brings GnuTLS with it, and linking that
 * would nearly double the time in which every other command starts. */
#ifndef CLI_WORKBENCH_HTTP_H
#define CLI_WORKBENCH_HTTP_H

#include <microhttpd.h>

#include "runtime/base/error.h"

#define HTTP_FUNCTIONS(X)                                                                          \
    X(start_daemon)                                                                                \
    X(stop_daemon)                                                                                 \
    X(run)                                                                                         \
    X(get_fdset2)                                                                                  \
    X(get_timeout)                                                                                 \
    X(get_connection_info)                                                                         \
    X(lookup_connection_value)                                                                     \
    X(suspend_connection)                                                                          \
    X(resume_connection)                                                                           \
    X(create_response_from_buffer)                                                                 \
    X(create_response_from_callback)                                                               \
    X(add_response_header)                                                                         \
    X(queue_response)                                                                              \
    X(destroy_response)

/* `http->run` is MHD_run, and so on. */
typedef struct {
#define HTTP_FIELD(name) __typeof__(MHD_##name) *(name);
    HTTP_FUNCTIONS(HTTP_FIELD)
#undef HTTP_FIELD
} Http;

bool http_load(Http *http, Error *error);

#endif
