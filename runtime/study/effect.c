#include "runtime/study/effect.h"

#include <math.h>
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/engine/engine.h"
#include "runtime/reader/quick.h"

enum { ENGINE_MEGABYTES = 96, LIBERTIES_AT_RISK = 3 };
/* Set by hand: in steps between two moves, and in stones. */
enum { SAME_FIGHT = 4, LARGE_GAIN = 6 };

/* In log-odds. A smaller shift between two moves leaves their order to the search's luck. */
static const float LEAST_SHIFT = 0.1F;

typedef struct {
    Engine *before, *after;
} EnginePair;

typedef struct {
    Effect *effect;
    EnginePair engines[MOST_THREADS];
} Trying;

static const ProposedMove *candidate_at(const Decision *decision, Point move)
{
    static const ProposedMove none = {.standing = STANDING_FORBIDDEN};
    for (size_t i = 0; i < decision->candidates.count; i++)
        if (decision->candidates.items[i].move == move)
            return &decision->candidates.items[i];
    return &none;
}

/* What patterns and joseki say for the move. */
static float written_weight(const ProposedMove *move)
{
    const float binding = 100;
    float sum = binding * (float)((int)move->standing - STANDING_FREE);
    for (int i = 0; i < move->proposal_count; i++)
        if (move->proposals[i].source <= SOURCE_JOSEKI)
            sum += move->proposals[i].weight;
    return sum;
}

static float shift_at(const Decision *before, const Decision *after, Point move)
{
    return written_weight(candidate_at(after, move)) - written_weight(candidate_at(before, move));
}

/* The weightiest that speaks in this direction, and that the other decision lacks; or NULL. */
static const Proposal *new_proposal(const Decision *decision, const Decision *other, Point move,
                                    float sign)
{
    const ProposedMove *candidate = candidate_at(decision, move),
                       *rival = candidate_at(other, move);
    for (int i = 0; i < candidate->proposal_count; i++) {
        const Proposal *one = &candidate->proposals[i];
        bool is_new =
            one->source <= SOURCE_JOSEKI &&
            (sign * one->weight > 0 || (one->pattern_weight && one->pattern_weight->binding));
        for (int j = 0; is_new && j < rival->proposal_count; j++)
            is_new = rival->proposals[j].source != one->source ||
                     rival->proposals[j].weight != one->weight;
        if (is_new)
            return one;
    }
    return NULL;
}

static void name_cause(TriedPosition *position, const Decision *before, const Decision *after)
{
    const Proposal *cause = new_proposal(after, before, position->with, 1);
    cause = cause ? cause : new_proposal(after, before, position->without, -1);
    const Proposal *gone = cause ? NULL : new_proposal(before, after, position->without, 1);
    cause = cause ? cause : gone ? gone : new_proposal(before, after, position->with, -1);
    if (cause)
        snprintf(position->cause, sizeof position->cause, "%s",
                 cause->match.pattern ? match_name(&cause->match) : cause->text);
}

/* What the mover gets of the goal after this move, with the opponent to play. */
static Result result_after(Reader *reader, Board *board, Point move, const Goal *goal)
{
    if (!board_force(board, board->state.to_move, move))
        return RESULT_UNKNOWN;
    bool is_gone =
        board_at(board, goal->a) == EMPTY || (goal->b && board_at(board, goal->b) == EMPTY);
    Result result = is_gone ? (goal_keeps(goal->kind) ? RESULT_FAILS : RESULT_WORKS)
                            : quick_read(reader, board, goal, board->state.to_move).result;
    board_undo(board);
    return result;
}

static void describe_goal(const Goal *goal, BoardSize size, char *text, size_t room)
{
    static const char *const VERBS[] = {
        [GOAL_CAPTURE] = "captures",        [GOAL_SAVE] = "saves",
        [GOAL_CONNECT] = "connects",        [GOAL_CUT] = "cuts",
        [GOAL_KILL] = "kills the group at", [GOAL_LIVE] = "saves the group at"};
    snprintf(text, room, "%s %s%s%s", VERBS[goal->kind], vertex(size, goal->a).text,
             !goal_is_link(goal)      ? ""
             : goal->kind == GOAL_CUT ? " from "
                                      : " to ",
             goal_is_link(goal) ? vertex(size, goal->b).text : "");
}

typedef struct {
    int stones;
    char text[80];
} Gain;

/* The largest of a move's purposes that it reaches and the other move does not. */
static Gain gain_over(Reader *reader, Board *board, const ProposedMove *move, Point other)
{
    Gain best = {0};
    for (int i = 0; i < move->proposal_count; i++) {
        const Goal *goal = &move->proposals[i].goal;
        if (!goal->a)
            continue;
        PointSet stones = goal_stones(goal, board);
        int count = goal_is_link(goal) ? 1 : set_count(&stones);
        if (count > best.stones && result_after(reader, board, move->move, goal) == RESULT_WORKS &&
            result_after(reader, board, other, goal) == RESULT_FAILS) {
            best.stones = count;
            describe_goal(goal, board->size, best.text, sizeof best.text);
        }
    }
    return best;
}

static bool is_thrown_away(Reader *reader, Board *board, Point move)
{
    if (move == PASS || !board_force(board, board->state.to_move, move))
        return false;
    bool lost =
        !board->state.ko && block_liberties(board, move) <= LIBERTIES_AT_RISK &&
        quick_read(reader, board, &(Goal){GOAL_CAPTURE, .a = move}, board->state.to_move).result ==
            RESULT_WORKS;
    board_undo(board);
    return lost;
}

/* It gives a verdict only where one move has something for it, and the other has not. */
static void judge_change(TriedPosition *position, Reader *reader, const Decision *after)
{
    Board *board = position->board;
    Point moves[2] = {position->without, position->with};
    Gain gains[2];
    bool wasted[2];
    for (int i = 0; i < 2; i++) {
        gains[i] = gain_over(reader, board, candidate_at(after, moves[i]), moves[!i]);
        wasted[i] = !gains[i].stones && is_thrown_away(reader, board, moves[i]);
    }
    bool one_gains = !gains[0].stones != !gains[1].stones;
    if (!one_gains && wasted[0] == wasted[1])
        return;
    int better = one_gains ? gains[1].stones > 0 : wasted[0];
    int apart =
        abs(point_x(moves[0]) - point_x(moves[1])) + abs(point_y(moves[0]) - point_y(moves[1]));
    /* A small gain says nothing against a move elsewhere, which may be larger. */
    if (!one_gains || apart <= SAME_FIGHT || gains[better].stones >= LARGE_GAIN)
        position->verdict = better ? CHANGE_BETTER : CHANGE_WORSE;
    Vertex good = vertex(board->size, moves[better]), bad = vertex(board->size, moves[!better]);
    if (one_gains)
        snprintf(position->finding, sizeof position->finding, "%s %s, and %s does not", good.text,
                 gains[better].text, bad.text);
    else
        snprintf(position->finding, sizeof position->finding, "the stone at %s can be captured",
                 bad.text);
}

static const Decision *decide(Engine *engine, const Effect *effect, const TriedPosition *position)
{
    MoveRequest request = {position->board, position->board->state.to_move, position->terms,
                           INFINITY, .playouts = effect->playouts};
    engine_restart(engine, effect->seed);
    return engine_decide(engine, &request, NULL);
}

static bool try_position(void *context, size_t index, int thread)
{
    Trying *trying = context;
    Effect *effect = trying->effect;
    TriedPosition *position = &effect->positions.items[index];
    EnginePair engines = trying->engines[thread];
    if (thread == 0)
        progress_report(effect->walk.progress, "Trying", index, effect->positions.count);
    if (index > 0 && wall_seconds() > effect->deadline)
        return true;
    const Decision *before = decide(engines.before, effect, position);
    const Decision *after = before ? decide(engines.after, effect, position) : NULL;
    if (!after)
        return false;
    position->is_tried = true;
    position->without = before->move;
    position->with = after->move;
    position->is_changed =
        shift_at(before, after, after->move) - shift_at(before, after, before->move) > LEAST_SHIFT;
    if (position->is_changed) {
        name_cause(position, before, after);
        judge_change(position, engine_analyst(engines.after)->reader, after);
    }
    return true;
}

bool effect_try_positions(Effect *effect, Error *error)
{
    Trying trying = {.effect = effect};
    int threads = (int)MIN((size_t)MIN(MAX(effect->walk.threads, 1), (int)MOST_THREADS),
                           effect->positions.count);
    EngineOptions options = {.megabytes = ENGINE_MEGABYTES};
    bool ok = true;
    for (int i = 0; ok && i < threads; i++)
        ok = (trying.engines[i].before = engine_new(effect->before, &options, error)) &&
             (trying.engines[i].after = engine_new(effect->after, &options, error));
    ok = ok &&
         (threads == 0 || parallel_run(effect->positions.count, threads, try_position, &trying) ||
          FAIL_MEMORY(error));
    for (int i = 0; i < threads; i++) {
        engine_free(trying.engines[i].before);
        engine_free(trying.engines[i].after);
    }
    return ok;
}

void effect_free(Effect *effect)
{
    for (size_t i = 0; i < effect->positions.count; i++) {
        free(effect->positions.items[i].game);
        board_free(effect->positions.items[i].board);
    }
    VECTOR_FREE(&effect->positions);
}
