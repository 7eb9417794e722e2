/* The commands of GoGui's analyze menu, which draw on its board. */
#include "cli/gtp/command.h"
#include "cli/views/decision.h"

static Analyst *analyst_of(const Request *request)
{
    return engine_analyst(request->session->player.engine);
}

static bool find_matches(Request *request, MatchFilter filter, Matches *matches)
{
    Board *board = request->session->board;
    if (!finder_find(analyst_of(request)->finder, board, &filter, matches))
        return FAIL_MEMORY(&request->error);
    matches_collapse(matches, board->size);
    return true;
}

/* Each point that a pattern of the side to move speaks of, with the name of the most valued. */
static bool matches(Request *request)
{
    Matches found = {0};
    bool done = find_matches(
        request, (MatchFilter){.color = request->session->board->state.to_move}, &found);
    const Match *best[GRID_POINTS] = {0};
    for (size_t i = 0; done && i < found.count; i++) {
        const Match *match = &found.items[i];
        if (!best[match->at] || match->pattern->value > best[match->at]->pattern->value)
            best[match->at] = match;
    }
    FOR_EACH_POINT (point, request->session->board->size) {
        if (!best[point])
            continue;
        reply_point(request, point);
        buffer_printf(&request->reply, " %s\n", match_name(best[point]));
    }
    VECTOR_FREE(&found);
    return done;
}

static bool matches_at(Request *request)
{
    Point point;
    Matches found = {0};
    bool done = request_point(request, 0, &point) &&
                find_matches(request, (MatchFilter){.at = point}, &found);
    for (size_t i = 0; done && i < found.count; i++) {
        buffer_printf(&request->reply, "%s: ", color_name(found.items[i].placement.color));
        explain_proposal(&(Proposal){.match = found.items[i]}, &request->reply);
        buffer_add_char(&request->reply, '\n');
    }
    VECTOR_FREE(&found);
    return done;
}

static const Judgement *judge_now(Request *request)
{
    const Judgement *judgement = judge_follow(analyst_of(request)->judge, request->session->board);
    if (!judgement)
        error_format(&request->error, "out of memory");
    return judgement;
}

static bool groups(Request *request)
{
    static const char *const COLORS[] = {[FATE_ALIVE] = "#00b000",
                                         [FATE_DEAD] = "#e00000",
                                         [FATE_UNSETTLED] = "#ffb000",
                                         [FATE_SEKI] = "#4080ff"};
    const Judgement *judgement = judge_now(request);
    for (size_t i = 0; judgement && i < judgement->groups.count; i++) {
        const JudgedGroup *group = &judgement->groups.items[i];
        buffer_printf(&request->reply, "COLOR %s", COLORS[group->fate]);
        reply_points(request, &group->stones);
        buffer_add_text(&request->reply, "\nLABEL");
        reply_point(request, group->heart);
        buffer_printf(&request->reply, " %d\n", interval_middle(group->safety));
    }
    return judgement != NULL;
}

static bool influence(Request *request)
{
    const Judgement *judgement = judge_now(request);
    if (!judgement)
        return false;
    buffer_add_text(&request->reply, "INFLUENCE");
    FOR_EACH_IN_SET (point, &request->session->board->points[EMPTY]) {
        reply_point(request, point);
        buffer_printf(&request->reply, " %.2f", influence_at(&judgement->influence, point) / 100.0);
    }
    return true;
}

static bool territory(Request *request)
{
    const Judgement *judgement = judge_now(request);
    if (!judgement)
        return false;
    buffer_add_text(&request->reply, "INFLUENCE");
    for (Color color = BLACK; color <= WHITE; color++) {
        FOR_EACH_IN_SET (point, &judgement->framework[color]) {
            reply_point(request, point);
            double strength = set_has(&judgement->territory[color], point) ? 1 : 0.4;
            buffer_printf(&request->reply, " %.1f", color_sign(color) * strength);
        }
    }
    return true;
}

static bool explain(Request *request)
{
    Session *session = request->session;
    Color color = session->board->state.to_move;
    if (request->count && !request_color(request, 0, &color))
        return false;
    MoveRequest question = session_question(session, color);
    question.thorough = true;
    const Decision *decision = engine_decide(session->player.engine, &question, &request->error);
    if (!decision)
        return false;
    explain_decision(decision, &request->reply);
    buffer_add_char(&request->reply, '\n');
    write_candidates(decision, USUAL_CANDIDATES_SHOWN, &request->reply);
    return true;
}

const GtpCommand GTP_GOGUI[] = {
    {"katachi-matches", matches, .gogui = "pspairs/Matches/katachi-matches"},
    {"katachi-matches_at", matches_at, 1, 1, "VERTEX",
     "string/Matches at a Point/katachi-matches_at %p"},
    {"katachi-groups", groups, .gogui = "gfx/Groups/katachi-groups"},
    {"katachi-influence", influence, .gogui = "gfx/Influence/katachi-influence"},
    {"katachi-territory", territory, .gogui = "gfx/Territory and Frameworks/katachi-territory"},
    {"katachi-explain", explain, 0, 1, "[COLOUR]", "string/Explain/katachi-explain"},
    {0},
};
