#include "cli/workbench/exchange.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const RouteEntry ROUTES[] = {
#define ROUTE(path, name, kind) {"/api/" path, route_##name, kind},
#include "cli/workbench/routes.def"
};

const RouteEntry *route_at(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++)
        if (strcmp(ROUTES[i].path, path) == 0)
            return &ROUTES[i];
    return NULL;
}

Exchange *exchange_new(const RouteEntry *entry, Workbench *workspace)
{
    Exchange *exchange = malloc(sizeof *exchange);
    if (exchange)
        *exchange = (Exchange){entry, workspace, .compiled = -1};
    return exchange;
}

void exchange_free(Exchange *exchange)
{
    if (!exchange)
        return;
    job_end(exchange->job);
    if (exchange->compiled >= 0)
        close(exchange->compiled);
    json_decref(exchange->saved);
    buffer_free(&exchange->body);
    free(exchange);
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

enum MHD_Result exchange_advance(HttpClient client, Exchange *exchange)
{
    if (exchange->stage != STAGE_UPLOADING)
        return exchange->job ? follow_job(client, exchange) : MHD_NO;
    if (exchange->entry->kind == SAVING)
        return save(client, exchange);
    return exchange->entry->kind == REFRESHING ? refresh(client, exchange)
                                               : start_job(client, exchange, STAGE_ANSWERING);
}
