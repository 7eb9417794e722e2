#include "cli/gtp/analysis.h"

#include <string.h>

#include "runtime/base/clock.h"

enum { USUAL_CENTISECONDS = 100, WHOLE_RATE = 10000 };

static void report(Request *request, const Decision *decision)
{
    Buffer *reply = &request->reply;
    for (size_t i = 0; i < decision->candidates.count && decision->candidates.items[i].visits;
         i++) {
        const ProposedMove *candidate = &decision->candidates.items[i];
        buffer_printf(reply, "%sinfo move %s visits %d winrate %ld prior %ld order %zu pv",
                      i ? " " : "", vertex(decision->size, candidate->move).text, candidate->visits,
                      lroundf(WHOLE_RATE * candidate->win_rate),
                      lroundf(WHOLE_RATE * candidate->prior), i);
        for (int j = 0; j < candidate->line_length; j++)
            buffer_printf(reply, " %s", vertex(decision->size, candidate->line[j]).text);
    }
    reply_stream(request);
}

static bool watch(void *context, Engine *engine)
{
    Analysis *analysis = context;
    if (wall_seconds() >= analysis->next_report) {
        analysis->next_report = wall_seconds() + analysis->interval;
        report(analysis->request, engine_progress(engine));
    }
    return !analysis->ends_on_input ||
           !(lines_ready(&analysis->request->session->input) || ferror(stdout));
}

/* `allow` and `avoid` take a colour, points with commas between, and a depth. Only the first move
 * is bound by them. */
static bool read_restriction(Request *request, int index, Color mover, PointSet *moves)
{
    Color color;
    int depth;
    if (index + 3 >= request->count)
        return FAIL(&request->error, "syntax error: %s takes COLOUR VERTEX,... DEPTH",
                    request->words[index]);
    if (!request_color(request, index + 1, &color) || !request_integer(request, index + 3, &depth))
        return false;
    char *rest = NULL;
    for (char *word = strtok_r(request->words[index + 2], ",", &rest); word;
         word = strtok_r(NULL, ",", &rest)) {
        Point point = vertex_parse(request->session->board->size, word);
        if (!point && strcmp(word, "resign") != 0)
            return FAIL(&request->error, "syntax error: '%.40s' is not a point of this board",
                        word);
        if (point && color == mover && depth > 0)
            set_add(moves, point);
    }
    return true;
}

bool analysis_begin(Analysis *analysis, Request *request, MoveRequest *question)
{
    const Board *board = request->session->board;
    Color named = request->count ? color_parse(request->words[0]) : EMPTY;
    *question = session_question(request->session, named ? named : board->state.to_move);
    int centiseconds = USUAL_CENTISECONDS, ignored;
    PointSet avoided = {0};
    for (int i = named ? 1 : 0; i < request->count; i++) {
        const char *word = request->words[i];
        bool allow = strcmp(word, "allow") == 0, fewest = strcmp(word, "minmoves") == 0;
        if (allow || strcmp(word, "avoid") == 0) {
            if (!read_restriction(request, i, question->color,
                                  allow ? &question->allowed : &avoided))
                return false;
            i += 3;
            continue;
        }
        i += (fewest || strcmp(word, "interval") == 0) && i + 1 < request->count;
        if (!request_integer(request, i, fewest ? &ignored : &centiseconds))
            return false;
    }
    question->avoided = avoided;
    double interval = MAX(centiseconds, 1) / 100.0;
    *analysis = (Analysis){request, interval, wall_seconds() + MIN(interval, 0.1), true};
    question->watch = watch;
    question->context = analysis;
    reply_stream(request);
    return true;
}
