#include "compiler/learn/fights/lesson.h"

#include <math.h>

#include "runtime/board/blocks.h"
#include "runtime/fight/zone.h"

FightLesson lesson_of_position(const Board *board, const Target *target, const PointSet *zone,
                               int threats)
{
    return (FightLesson){.black = board->points[BLACK],
                         .white = board->points[WHITE],
                         .zone = *zone,
                         .target = *target,
                         .size = board->size,
                         .ko = (int16_t)board->state.ko,
                         .mover = (uint8_t)board->state.to_move,
                         .threats = (int16_t)threats,
                         .chance = -1};
}

/* Playing is quicker than board_set, and no part of a legal position captures another. */
bool lesson_set_up(const FightLesson *lesson, Board *board)
{
    board_reset(board, lesson->size);
    bool ok = true;
    FOR_EACH_IN_SET (point, &lesson->black)
        ok &= board_force(board, BLACK, point);
    FOR_EACH_IN_SET (point, &lesson->white)
        ok &= board_force(board, WHITE, point);
    board->state.to_move = (Color)lesson->mover;
    board->state.ko = lesson->ko;
    return ok;
}

/* The network's probability for each point's node, and after them for a pass. */
static void move_probabilities(const FightLesson *lesson, const Board *board, const FateGraph *fate,
                               const GraphLogits *logits, NodeHead head, float *probabilities)
{
    int count = fate->graph.first_count;
    bool has_threat =
        (lesson->mover == lesson->target.owner ? lesson->threats : -lesson->threats) > 0;
    float highest = probabilities[count] =
        lesson->may_pass && head == HEAD_POLICY ? logits->whole[HEAD_PASS] : -INFINITY;
    for (int node = 0; node < count; node++) {
        Point point = fate->places[node];
        bool legal = (point != lesson->ko || has_threat) &&
                     !move_is_suicide(board, (Color)lesson->mover, point);
        probabilities[node] = legal ? logits->nodes[head][node] : -INFINITY;
        highest = MAX(highest, probabilities[node]);
    }
    float sum = 0;
    for (int node = 0; node <= count; node++)
        sum += probabilities[node] =
            isinf(probabilities[node]) ? 0 : expf(probabilities[node] - highest) + 1e-12F;
    for (int node = 0; node <= count; node++)
        probabilities[node] /= MAX(sum, 1);
}

static void teach_moves(const FightLesson *lesson, const FateGraph *fate,
                        const float *probabilities, NodeHead head, GraphLogits *slopes,
                        LessonLosses *losses)
{
    int count = fate->graph.first_count;
    float wanted[MOST_POINT_NODES + 1] = {0};
    float left = 1;
    double loss = 0;
    for (int i = 0; i < LESSON_MOVES && lesson->moves[i]; i++) {
        int node = lesson->moves[i] == PASS ? count : fate->node_at[lesson->moves[i]];
        if (node > count || probabilities[node] <= 0 || lesson->shares[i] <= 0)
            continue;
        left -= wanted[node] = lesson->shares[i];
        loss += wanted[node] * logf(wanted[node] / probabilities[node]);
    }
    float others = 1e-20F;
    int first = 0;
    for (int node = 0; node <= count; node++) {
        others += wanted[node] > 0 ? 0 : probabilities[node];
        first = probabilities[node] > probabilities[first] ? node : first;
    }
    for (int node = 0; node <= count; node++) {
        float share = wanted[node] > 0 ? wanted[node] : MAX(left, 0) * probabilities[node] / others;
        float slope = lesson->moves_weight * (probabilities[node] - share);
        *(node < count ? &slopes->nodes[head][node] : &slopes->whole[HEAD_PASS]) += slope;
    }
    losses->move_loss[head] += lesson->moves_weight * loss;
    losses->first_moves[head] +=
        lesson->moves_weight *
        (float)((first < count ? fate->places[first] : PASS) == lesson->moves[0]);
    losses->moves[head] += lesson->moves_weight;
}

static double divergence(double wanted, double given)
{
    return wanted > 0 ? wanted * log(wanted / MAX(given, 1e-12)) : 0;
}

bool lesson_study(const FightLesson *lesson, const PackedWeights *packed,
                  const ShapeNumbers *shapes, Pupil *pupil)
{
    /* A position has one value and many moves, so the value's loss counts more. */
    const float value_weight = 2;
    if (!lesson_set_up(lesson, pupil->board))
        return false;
    PointSet playable = zone_playable(&lesson->zone, &lesson->target, pupil->board);
    PointSet seen = {0};
    FightView view = {pupil->board, &lesson->target, &lesson->zone,
                      &playable,    lesson->threats, &seen};
    FateGraph fate;
    fate_graph_build(&fate, &view);
    fate_graph_describe(&fate, &view, shapes);
    GraphLogits logits;
    GraphLogits slopes = {0};
    graph_forward(packed, &fate.graph, &pupil->trace, &logits);
    if (lesson->chance >= 0) {
        float chance = 1 / (1 + expf(-logits.whole[HEAD_VALUE]));
        slopes.whole[HEAD_VALUE] = value_weight * (chance - lesson->chance);
        pupil->losses.value_loss +=
            divergence(lesson->chance, chance) + divergence(1 - lesson->chance, 1 - chance);
        pupil->losses.values++;
    }
    for (NodeHead head = 0; head < NODE_HEADS; head++) {
        if (!(lesson->heads >> head & 1))
            continue;
        float probabilities[MOST_POINT_NODES + 1];
        move_probabilities(lesson, pupil->board, &fate, &logits, head, probabilities);
        teach_moves(lesson, &fate, probabilities, head, &slopes, &pupil->losses);
    }
    graph_backward(packed, &fate.graph, &pupil->trace, &slopes, &pupil->gradient);
    return true;
}
