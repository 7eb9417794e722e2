/* Responses, with the headers that every one of them carries. */
#ifndef CLI_WORKBENCH_RESPONSES_H
#define CLI_WORKBENCH_RESPONSES_H

#include "cli/workbench/server.h"

#define JSON_TYPE "application/json"

typedef struct {
    Server *server;
    struct MHD_Connection *connection;
} HttpClient;

/* This and respond_json take their last argument over. */
enum MHD_Result respond(HttpClient client, HttpStatus status, const char *type,
                        struct MHD_Response *response);
enum MHD_Result respond_with(HttpClient client, HttpStatus status, const char *type, Bytes body);
enum MHD_Result respond_json(HttpClient client, HttpStatus status, json_t *answer);
enum MHD_Result refuse(HttpClient client, HttpStatus status, const char *why);

#endif
