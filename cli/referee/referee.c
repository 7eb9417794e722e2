#include "cli/referee/referee.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/child.h"
#include "cli/referee/protocol.h"
#include "runtime/base/clock.h"
#include "runtime/board/terms.h"

/* One thread and a fixed seed, so that a run can be repeated. */
static const char CONFIGURATION[] =
    "numAnalysisThreads=1,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1,"
    "nnMaxBatchSize=1,nnCacheSizePowerOfTwo=16,nnMutexPoolSizePowerOfTwo=10,nnRandSeed=1,"
    "logToStderr=false,wideRootNoise=0,reportAnalysisWinratesAs=BLACK";
static const double QUITTING_SECONDS = 2;
static const double USUAL_KOMI = 6.5, HANDICAP_KOMI = 0.5;

struct Referee {
    RefereeSettings settings;
    Child child;
    unsigned questions;
    char last_words[256]; /* its last line that was no answer */
    Error loss;           /* why it is lost */
};

Referee *referee_start(const RefereeSettings *settings, Error *error)
{
    if (access(settings->network, R_OK) != 0) {
        error_format(error, "%s: cannot read KataGo's network: %s", settings->network,
                     strerror(errno));
        return NULL;
    }
    const char *words[] = {settings->program,  "analysis",    "-model",
                           settings->network,  "-config",     "/dev/null",
                           "-override-config", CONFIGURATION, NULL};
    Referee *referee = calloc(1, sizeof *referee);
    if (!referee) {
        error_format(error, "out of memory");
        return NULL;
    }
    referee->settings = *settings;
    if (!child_start(&referee->child, (char *const *)words, true, error)) {
        error_format(error, "the referee is missing: %s", error ? error->message : "");
        free(referee);
        return NULL;
    }
    fcntl(referee->child.input, F_SETFL, O_NONBLOCK);
    return referee;
}

void referee_stop(Referee *referee)
{
    if (referee)
        child_stop(&referee->child, QUITTING_SECONDS);
    free(referee);
}

bool referee_is_lost(const Referee *referee)
{
    return !referee->child.process;
}

/* Ends a referee that has failed, and notes how. */
static void lose(Referee *referee, double deadline, const char *nonsense)
{
    bool hung = wall_seconds() >= deadline;
    child_stop(&referee->child, hung || nonsense ? 0 : QUITTING_SECONDS);
    int status = referee->child.status;
    Error *loss = &referee->loss;
    if (nonsense)
        error_format(loss, "%s", nonsense);
    else if (hung)
        error_format(loss, "gave no answer in %g seconds", referee->settings.timeout);
    else if (WIFSIGNALED(status))
        error_format(loss, "died (%s)", strsignal(WTERMSIG(status)));
    else
        error_format(loss, "ended with exit status %d", WEXITSTATUS(status));
    error_format(loss, "the referee, %s, %s%s%s", referee->settings.program, loss->message,
                 *referee->last_words ? "; it last said: " : "", referee->last_words);
}

/* A failure shows when the answer is read. */
static void send_line(const Referee *referee, Bytes line, double deadline)
{
    enum { WAIT_MS = 50 };
    struct pollfd watched = {.fd = referee->child.input, .events = POLLOUT};
    while (line.size && wall_seconds() < deadline) {
        ssize_t sent = write(watched.fd, line.data, line.size);
        if (sent >= 0)
            line = (Bytes){line.data + sent, line.size - (size_t)sent};
        else if (errno == EAGAIN || errno == EINTR)
            poll(&watched, 1, WAIT_MS);
        else
            return;
    }
}

/* The answer to that question, or its refusal. NULL if the referee is lost. */
static json_t *await_answer(Referee *referee, const char *id, double deadline)
{
    Lines *output = &referee->child.output;
    while (wall_seconds() < deadline && lines_next(output, deadline)) {
        if (output->too_long) {
            lose(referee, deadline, "gave an answer that is too long; ask for fewer visits");
            return NULL;
        }
        json_t *answer = json_loads(output->line, 0, NULL);
        const char *about = json_string_value(json_object_get(answer, "id"));
        if (json_object_get(answer, "error") ||
            (about && strcmp(about, id) == 0 && !json_object_get(answer, "warning")))
            return answer;
        if (!answer && *output->line)
            snprintf(referee->last_words, sizeof referee->last_words, "%.250s", output->line);
        json_decref(answer);
    }
    lose(referee, deadline, NULL);
    return NULL;
}

static bool ask_for(Referee *referee, const RefereeQuestion *question, Color mover,
                    RefereeOpinion *opinion, Error *error)
{
    if (referee_is_lost(referee))
        return FAIL(error, "%s", referee->loss.message);
    char id[16];
    snprintf(id, sizeof id, "%u", ++referee->questions);
    json_t *query = protocol_question(question, mover, id, referee->settings.visits);
    char *text = json_dumps(query, JSON_COMPACT);
    json_decref(query);
    if (!text)
        return FAIL_MEMORY(error);
    size_t length = strlen(text);
    text[length] = '\n';
    double deadline = wall_seconds() + referee->settings.timeout;
    send_line(referee, (Bytes){(const uint8_t *)text, length + 1}, deadline);
    free(text);

    json_t *answer = await_answer(referee, id, deadline);
    const char *refusal = json_string_value(json_object_get(answer, "error"));
    bool ok = answer && !refusal && protocol_answer(answer, question, opinion);
    if (refusal)
        error_format(error, "the referee refuses the position: %s", refusal);
    else if (answer && !ok)
        lose(referee, deadline, "gave an answer that is not in KataGo's analysis protocol");
    json_decref(answer);
    return referee_is_lost(referee) ? FAIL(error, "%s", referee->loss.message) : ok;
}

bool referee_ask(Referee *referee, const RefereeQuestion *question, RefereeOpinion *opinion,
                 Error *error)
{
    Color mover =
        question->then.color ? opponent(question->then.color) : question->board->state.to_move;
    return ask_for(referee, question, mover, opinion, error);
}

RefereeQuestion referee_question(const Board *board, const GameInfo *info)
{
    RefereeQuestion question = {.board = board};
    question.komi = info->has_komi ? info->komi : info->handicap ? HANDICAP_KOMI : USUAL_KOMI;
    Terms terms = {.counting = COUNT_TERRITORY};
    question.area_scoring =
        info->rules && terms_take_rules(&terms, info->rules) && terms.counting == COUNT_AREA;
    return question;
}

bool referee_loss(Referee *referee, const RefereeQuestion *question, RefereeLoss *loss,
                  Error *error)
{
    Move move = question->then;
    RefereeQuestion other = *question;
    other.then = (Move){EMPTY, NO_POINT};
    other.wants_ownership = false;
    RefereeOpinion opinion;
    if (!ask_for(referee, &other, move.color, &opinion, error) ||
        !referee_ask(referee, question, &loss->after, error))
        return false;
    loss->points = 0;
    loss->best = opinion.move_count ? opinion.moves[0]
                                    : (RefereeMove){loss->after.black_lead, {move.point}, 1};
    if (loss->best.line[0] == move.point)
        return true;
    other.then = (Move){move.color, loss->best.line[0]};
    if (!referee_ask(referee, &other, &opinion, error))
        return false;
    loss->points =
        fmax(referee_lead(&opinion, move.color) - referee_lead(&loss->after, move.color), 0);
    return true;
}
