/* What the search is told before it starts: the moves that reading found for either side, and the
 * replies that keep a doubtful group's fate. */
#include "runtime/base/clock.h"
#include "runtime/engine/players/strategy.h"
#include "runtime/reader/quick.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { CHECKED_THREATS = 3, MOST_GROUPS_READ = 6, FEWEST_STONES = 3, MOST_EXITS = 6 };
enum { FEWEST_VISITS = 20, MOST_VISITS = 1000 };
/* A second brings about so many playouts, over the area of the board. */
static const double POINTS_A_SECOND = 2e6;
/* Playouts need no help with a group whose owner is as clear as this. */
static const float CLEAR_OWNER = 0.94F;

static void keep_weights(Engine *engine, const ProposedMoves *moves)
{
    const Board *board = engine->board;
    for (const ProposedMove *one = moves->items; one < VECTOR_END(moves); one++)
        if (one->read_lift != 0)
            known_moves_add_weight(&engine->known, board, (Move){board->state.to_move, one->move},
                                   one->read_lift);
}

static bool add_threats(Engine *engine, double deadline)
{
    Board *board = engine->board;
    if (!board_force(board, board->state.to_move, PASS))
        return false;
    QuickBoard quick;
    quick_board_load(&quick, board, engine->shapes);
    ProposalRequest request = {board,
                               &quick,
                               STUDY_FIGHTS,
                               CHECKED_THREATS,
                               .deadline = deadline,
                               .known = &engine->known};
    bool ok = proposer_run(engine->proposer, &request, &engine->threats);
    if (ok)
        keep_weights(engine, &engine->threats.moves);
    board_undo(board);
    return ok;
}

/* How many stones the playouts leave in doubt. */
static float doubt_about(const JudgedGroup *group, const PlayoutStats *stats)
{
    float owner = playout_stats_owner(stats, group->heart);
    if (group->stone_count < FEWEST_STONES || group->exits > MOST_EXITS ||
        fabsf(owner) > CLEAR_OWNER)
        return 0;
    return (float)group->stone_count * (1 - owner * owner);
}

static int list_doubtful_groups(const Judgement *judgement, const PlayoutStats *stats,
                                Point hearts[MOST_GROUPS_READ + 1])
{
    float doubts[MOST_GROUPS_READ + 1];
    int count = 0;
    for (size_t i = 0; i < judgement->groups.count; i++) {
        float doubt = doubt_about(&judgement->groups.items[i], stats);
        int place = count;
        for (; place > 0 && doubts[place - 1] < doubt; place--) {
            doubts[place] = doubts[place - 1];
            hearts[place] = hearts[place - 1];
        }
        doubts[place] = doubt;
        hearts[place] = judgement->groups.items[i].heart;
        count += doubt > 0 && count < MOST_GROUPS_READ;
    }
    return count;
}

/* With the side to move starting. Gives the visits that it took. */
static int add_replies(Engine *engine, Point heart, int visits, double deadline)
{
    Board *board = engine->board;
    double seconds = deadline - wall_seconds();
    if (seconds <= 0)
        return 0;
    Color owner = board_at(board, heart);
    ProofTree tree = {0};
    Budget budget = {(uint64_t)visits * NODES_A_VISIT, isinf(seconds) ? 0 : seconds};
    Answer answer = quick_prove(engine->analyst->reader, board, &(Goal){GOAL_LIVE, .a = heart},
                                board->state.to_move, budget, &tree);
    if (!result_is_ko(answer.guess))
        known_moves_add_tree(&engine->known, board, &tree,
                             answer.guess == RESULT_WORKS ? owner : opponent(owner));
    VECTOR_FREE(&tree.steps);
    return (int)(answer.nodes / NODES_A_VISIT);
}

static int visits_allowed(const Engine *engine)
{
    BoardSize size = engine->board->size;
    double playouts =
        (engine->deadline - engine->started) * POINTS_A_SECOND / (size.width * size.height);
    if (engine->request.playouts > 0)
        playouts = fmin(playouts, engine->request.playouts);
    return (int)(engine->tuning.group_reading * fmin(playouts, MOST_VISITS * 100));
}

static bool read_groups(Engine *engine, const PlayoutStats *stats, double deadline)
{
    Board *board = engine->board;
    const Judgement *judgement = judge_follow(engine->analyst->judge, board);
    Point hearts[MOST_GROUPS_READ + 1];
    int count = judgement ? list_doubtful_groups(judgement, stats, hearts) : 0;
    for (int i = 0, left = visits_allowed(engine); i < count && left >= 2 * FEWEST_VISITS; i++) {
        int visits = MIN(MAX(left / (2 * (count - i)), FEWEST_VISITS), MOST_VISITS);
        left -= add_replies(engine, hearts[i], visits, deadline);
        if (!board_force(board, board->state.to_move, PASS))
            return false;
        left -= add_replies(engine, hearts[i], visits, deadline);
        board_undo(board);
    }
    return judgement != NULL;
}

bool prepare_known_moves(Engine *engine, const PlayoutStats *first_look)
{
    if (engine->options.no_reading)
        return true;
    double deadline = wall_seconds() + engine_reading_seconds(engine);
    keep_weights(engine, &engine->decision.candidates);
    return add_threats(engine, deadline) && read_groups(engine, first_look, deadline);
}
