#include "cli/workbench/responses.h"

#include <string.h>

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; "
                                "frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"},
};

enum MHD_Result respond(HttpClient client, HttpStatus status, const char *type,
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

enum MHD_Result respond_with(HttpClient client, HttpStatus status, const char *type, Bytes body)
{
    return respond(
        client, status, type,
        MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_MUST_COPY));
}

enum MHD_Result respond_json(HttpClient client, HttpStatus status, json_t *answer)
{
    char *text = json_dumps(answer, JSON_COMPACT);
    enum MHD_Result result =
        text ? respond_with(client, status, JSON_TYPE, (Bytes){(uint8_t *)text, strlen(text)})
             : MHD_NO;
    free(text);
    json_decref(answer);
    return result;
}

enum MHD_Result refuse(HttpClient client, HttpStatus status, const char *why)
{
    return respond_json(client, status, json_pack("{so}", "error", json_text(why)));
}
