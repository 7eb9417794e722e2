/* The workbench's web server: one thread, on the loopback address alone. */
#ifndef CLI_WORKBENCH_SERVER_H
#define CLI_WORKBENCH_SERVER_H

#include "cli/workbench/jobs.h"

enum { USUAL_PORT = 4619, ANY_PORT = 0 };

typedef struct {
    Workbench *workspace;
    struct MHD_Daemon *daemon;
    int port;
    int signals; /* becomes readable on SIGINT, SIGTERM or SIGCHLD */
    WorkbenchJobs jobs;
} Server;

/* Call server_run after success. */
bool server_start(Server *server, Workbench *workspace, int port, Error *error);
/* Answers until it is interrupted, and then frees everything. */
void server_run(Server *server);

/* answering.c: libmicrohttpd's two callbacks, whose context is the server. */
enum MHD_Result server_answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **upload);
void server_forget(void *context, struct MHD_Connection *connection, void **upload,
                   enum MHD_RequestTerminationCode why);

#endif
