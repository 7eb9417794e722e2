/* Moves that capture and escape, cut and connect, kill and live, and fight a ko. */
#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/engine/proposals/generators.h"
#include "runtime/reader/quick.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { MOST_CONNECTIONS_READ = 6, MOST_LISTED = 32 };

/* A stake is the difference between two results, and one move earns half of it. */
static const float MOVE_SHARE = 0.5F;
/* Of a weak group's stake: what hangs on one of its neighbours, and on its running away. */
static const float NEIGHBOUR_SHARE = 0.5F, RUNNING_SHARE = 0.25F;

static Vertex name_of(const GeneratorInput *input, Point point)
{
    return vertex(input->board->size, point);
}

/* What the group stands to lose if it is left alone; 0 for none. */
static float group_risk(const JudgedGroup *group)
{
    if (!group || group->fate == FATE_DEAD)
        return 0;
    return group_stake(group) * (float)(FULL_SAFETY - group->safety.least) / FULL_SAFETY;
}

/* The block's stones, and a share of the fate of the weakest group that it presses on. */
static float block_stake(const GeneratorInput *input, Block block)
{
    Block rivals[MOST_LISTED];
    float risk = 0;
    for (int i = block_list_neighbours(input->board, block, rivals, MOST_LISTED); i-- > 0;)
        risk = MAX(risk, group_risk(judged_group_at(input->judgement, rivals[i])));
    return (float)(2 * block_size(input->board, block)) + NEIGHBOUR_SHARE * risk;
}

static bool takes_a_ko(const Board *board, Color color, Point point)
{
    FOR_EACH_NEIGHBOUR (next, point)
        if (board_at(board, next) == EMPTY || board_at(board, next) == color)
            return false;
    return move_captures(board, color, point) == 1;
}

void propose_captures(GeneratorInput *input)
{
    const Board *board = input->board;
    for (size_t i = 0; i < input->judgement->blocks.count; i++) {
        const JudgedBlock *judged = &input->judgement->blocks.items[i];
        Color owner = board_at(board, judged->block);
        bool own = owner == board->state.to_move;
        Point move = own ? judged->defence : judged->attack;
        if (!move || set_has(&input->judgement->dead, judged->block))
            continue;
        bool ko = block_liberties(board, judged->block) == 1 &&
                  takes_a_ko(board, opponent(owner), block_last_liberty(board, judged->block));
        Proposal proposal = {move, ko ? SOURCE_KO : SOURCE_CAPTURE,
                             MOVE_SHARE * block_stake(input, judged->block),
                             (float)(judged->safety.most - judged->safety.least) / FULL_SAFETY,
                             .goal = {own ? GOAL_SAVE : GOAL_CAPTURE, .a = judged->block}};
        const char *verb = ko    ? (own ? "settles the ko at" : "takes the ko at")
                           : own ? "saves"
                                 : "captures";
        propose(input, proposal, "%s %s", verb, name_of(input, judged->block).text);
    }
}

/* The point two steps out from the group where its influence is least opposed. */
static Point way_out(const GeneratorInput *input, const JudgedGroup *group)
{
    const Board *board = input->board;
    PointSet liberties = set_dilate(&group->stones, &board->points[EMPTY]);
    PointSet jumps = set_dilate(&liberties, &board->points[EMPTY]);
    set_subtract(&jumps, &liberties);
    Point best = NO_POINT;
    int best_merit = -FULL_SAFETY;
    FOR_EACH_IN_SET (point, &jumps) {
        int merit = 25 * MIN(point_line(board->size, point), 5) -
                    input->judgement->influence.strength[opponent(group->color)][point] -
                    input->judgement->influence.strength[group->color][point] / 2;
        if (merit > best_merit && point_line(board->size, point) > 1) {
            best = point;
            best_merit = merit;
        }
    }
    return best;
}

void propose_life_and_death(GeneratorInput *input)
{
    for (size_t i = 0; i < input->judgement->groups.count; i++) {
        const JudgedGroup *group = &input->judgement->groups.items[i];
        if (group->fate != FATE_UNSETTLED)
            continue;
        bool own = group->color == input->board->state.to_move;
        Point stone = group->heart;
        Vertex name = name_of(input, stone);
        Proposal proposal = {own ? group->defence : group->attack, SOURCE_LIFE,
                             MOVE_SHARE * group_stake(group),
                             .uncertainty = group_uncertainty(group)};
        if (proposal.move && group->exits <= ENCLOSED_EXITS) {
            proposal.goal = (Goal){own ? GOAL_LIVE : GOAL_KILL, .a = stone};
            propose(input, proposal, "%s the group at %s", own ? "lives with" : "kills", name.text);
        } else if (proposal.move) {
            propose(input, proposal, "%s eyes of the group at %s", own ? "makes the" : "spoils the",
                    name.text);
        } else if (group->exits > 0) {
            proposal.move = way_out(input, group);
            proposal.value = RUNNING_SHARE * group_stake(group);
            propose(input, proposal, "%s the weak group at %s", own ? "runs out with" : "shuts in",
                    name.text);
        }
    }
}

/* A stone of another group of the same colour within three steps, or NO_POINT. */
static Point nearest_friend(const GeneratorInput *input, const JudgedGroup *group, Point *own)
{
    const Board *board = input->board;
    PointSet friends = board->points[group->color];
    set_subtract(&friends, &group->stones);
    set_subtract(&friends, &input->judgement->dead);
    Point best = NO_POINT;
    int least = 4;
    FOR_EACH_IN_SET (stone, &group->stones) {
        FOR_EACH_IN_SET (other, &friends) {
            int steps = abs(point_x(stone) - point_x(other)) + abs(point_y(stone) - point_y(other));
            if (steps < least) {
                least = steps;
                best = other;
                *own = stone;
            }
        }
    }
    return best;
}

static void read_connection(GeneratorInput *input, const JudgedGroup *group, Point stone,
                            Point other)
{
    Reader *reader = input->analyst->reader;
    Goal connect = {GOAL_CONNECT, stone, .b = other}, cut = {GOAL_CUT, stone, .b = other};
    Verdict cutting = quick_read(reader, input->board, &cut, opponent(group->color));
    if (cutting.result <= RESULT_FAILS)
        return;
    Verdict joining = quick_read(reader, input->board, &connect, group->color);
    if (joining.result <= RESULT_FAILS)
        return;
    bool own = group->color == input->board->state.to_move;
    Proposal proposal = {own ? joining.move : cutting.move, SOURCE_CONNECTION,
                         MOVE_SHARE * group_risk(group), 1, .goal = own ? connect : cut};
    propose(input, proposal, own ? "connects %s to %s" : "cuts %s from %s",
            name_of(input, stone).text, name_of(input, other).text);
}

void propose_connections(GeneratorInput *input)
{
    int left = MOST_CONNECTIONS_READ;
    for (size_t i = 0; left > 0 && i < input->judgement->groups.count; i++) {
        const JudgedGroup *group = &input->judgement->groups.items[i];
        Point stone = NO_POINT;
        Point other =
            group->fate == FATE_UNSETTLED ? nearest_friend(input, group, &stone) : NO_POINT;
        if (other && wall_seconds() < input->reading_deadline) {
            read_connection(input, group, stone, other);
            left--;
        }
    }
}

/* The best threat is the smallest that must be answered, and it is worth the ko. */
void propose_ko_threats(GeneratorInput *input)
{
    const Board *board = input->board;
    Point taker = board_last_move(board, 0).point;
    if (!board->state.ko || taker <= PASS)
        return;
    float ko = block_stake(input, taker);
    for (size_t i = 0; i < input->judgement->blocks.count; i++) {
        const JudgedBlock *judged = &input->judgement->blocks.items[i];
        Block block = judged->block;
        if (board_at(board, block) == board->state.to_move || block_liberties(board, block) != 2 ||
            judged->safety.least < FULL_SAFETY || set_has(&input->judgement->dead, block))
            continue;
        float threat = block_stake(input, block);
        Point liberties[2];
        for (int j = block_list_liberties(board, block, liberties, 2); j-- > 0;)
            if (threat >= ko && move_liberties(board, board->state.to_move, liberties[j], 2) >= 2)
                propose(input,
                        (Proposal){liberties[j], SOURCE_KO, MOVE_SHARE * ko * (1 + ko / threat),
                                   .uncertainty = 1},
                        "is a ko threat against %s", name_of(input, block).text);
    }
}
