#include "runtime/solve/solve.h"

#include "runtime/board/blocks.h"
#include "runtime/rank/ranker.h"
#include "runtime/reader/answering.h"

enum { NATURAL_MOVES = 3, TREE_STEPS = 2000 };

/* Of what is left of the budget. */
static const double STAKES_SHARE = 0.72, ANSWER_SHARE = 0.7, ALTERNATIVES_SHARE = 0.9;

typedef struct {
    Reader *reader;
    Board *board;
    const Goal *goal;
    Solution *solution;
    Allowance allowance;
    Stakes stakes;
    float expected[GRID_POINTS]; /* how likely a professional is to play each point */
} Task;

static bool check_points(const Board *board, const Goal *goal, Error *error)
{
    if (goal_is_compound(goal))
        return check_points(board, goal->left, error) && check_points(board, goal->right, error);
    bool is_link = goal_is_link(goal);
    for (int i = 0; i <= is_link; i++)
        if (!block_at(board, i ? goal->b : goal->a))
            return FAIL(error, "there is no stone at %s, and a goal is about stones",
                        vertex(board->size, i ? goal->b : goal->a).text);
    return !is_link || board_at(board, goal->a) == board_at(board, goal->b) ||
           FAIL(error, "the stones at %s and %s are of different colours, so cannot be connected",
                vertex(board->size, goal->a).text, vertex(board->size, goal->b).text);
}

static bool check_goal(const Board *board, const Goal *goal, Error *error)
{
    return check_points(board, goal, error) &&
           (goal_side(goal, board) || FAIL(error, "the goals must all be those of one side"));
}

/* The kind of a compound goal is that of its parts, if they agree. */
static GoalKind note_goal(const Board *board, const Goal *goal, PointSet *stones)
{
    if (goal_is_compound(goal)) {
        GoalKind left = note_goal(board, goal->left, stones);
        return note_goal(board, goal->right, stones) == left && goal->kind == GOAL_AND ? left
                                                                                       : goal->kind;
    }
    PointSet own = goal_stones(goal, board);
    set_unite(stones, &own);
    return goal->kind;
}

/* Once a side has nothing better than to pass, the rest is mopping up, unless it is a ko. */
static void tidy_line(Answer *answer)
{
    for (int ply = 1; ply < answer->line_length; ply++)
        if (answer->line[ply] == PASS &&
            (answer->guess == RESULT_WORKS || answer->guess == RESULT_FAILS))
            answer->line_length = ply;
    while (answer->line_length && answer->line[answer->line_length - 1] == PASS)
        answer->line_length--;
}

/* For the starter, on this share of what is left. It builds on all that the task has read. */
static Answer read_task(Task *task, double share)
{
    Allowance part = allowance_share(&task->allowance, share);
    Answer answer =
        answer_goal(task->reader, task->board, task->goal, task->solution->starter, &part);
    allowance_charge(&task->allowance, part.spent);
    return answer;
}

/* Without a library nothing is expected. False without memory. */
static bool rank_moves(Task *task, Error *error)
{
    if (!task->reader->library)
        return true;
    RankModel *model = rank_model_open(task->reader->library, error);
    Ranker *ranker = model ? ranker_new(model, RANK_QUICK) : NULL;
    const Ranking *ranking =
        ranker ? ranker_rank(ranker, task->board, task->solution->starter) : NULL;
    for (int i = 0; ranking && i < ranking->count; i++)
        task->expected[ranking->points[i]] = ranking->probabilities[i];
    bool ok = ranking || (model && FAIL_MEMORY(error));
    ranker_free(ranker);
    rank_model_free(model);
    return ok;
}

/* The moves that the player has named, then those near the stones that look best at first sight. */
static int list_natural_moves(const Task *task, Point moves[MOST_ALTERNATIVES])
{
    Board *board = task->board;
    const Solution *solution = task->solution;
    const Steering *steering = &task->reader->steering;
    PointSet liberties = set_dilate(&solution->stones, &board->points[EMPTY]);
    PointSet open = set_dilate(&liberties, &board->points[EMPTY]);
    set_unite(&open, &steering->tried);
    if (!set_is_empty(&steering->region))
        set_intersect(&open, &steering->region);
    set_subtract(&open, &steering->forbidden);
    set_remove(&open, solution->answer.move);
    int wanted = MIN(set_count(&steering->tried) + NATURAL_MOVES, MOST_ALTERNATIVES);
    int count = 0;
    while (count < wanted) {
        Point best = NO_POINT;
        float best_appeal = 0;
        FOR_EACH_IN_SET (point, &open) {
            float appeal =
                (task->expected[point] + 1e-9F) * (set_has(&liberties, point) ? 2.0F : 1.0F) +
                (set_has(&steering->tried, point) ? 3.0F : 0.0F);
            if (appeal > best_appeal &&
                board_check(board, solution->starter, point) == MOVE_LEGAL) {
                best = point;
                best_appeal = appeal;
            }
        }
        if (!best)
            break;
        set_remove(&open, moves[count++] = best);
    }
    return count;
}

static void read_alternatives(Task *task)
{
    Solution *solution = task->solution;
    Steering *steering = &task->reader->steering;
    Point moves[MOST_ALTERNATIVES];
    solution->alternative_count = list_natural_moves(task, moves);
    steering->tree = NULL;
    for (int i = 0; i < solution->alternative_count; i++) {
        steering->first = moves[i];
        Answer *answer = &solution->alternatives[i];
        *answer = read_task(task, ALTERNATIVES_SHARE / (solution->alternative_count - i));
        tidy_line(answer);
    }
}

/* An alternative that is read out to do better takes the answer's place, and one that only seems to
 * makes the answer a guess. */
static void heed_alternatives(Solution *solution)
{
    Answer *answer = &solution->answer;
    for (int i = 0; i < solution->alternative_count; i++) {
        Answer other = solution->alternatives[i];
        if (other.result > answer->guess) {
            solution->alternatives[i] = *answer;
            *answer = other;
            solution->tree.steps.count = 0;
        }
    }
    for (int i = 0; i < solution->alternative_count; i++)
        if (!answer->proved && solution->alternatives[i].guess > answer->guess)
            answer->result = RESULT_UNKNOWN;
}

static Technique name_technique(Reader *reader, Board *board, const Goal *goal,
                                const Solution *solution)
{
    FightRules rules;
    frame_goal(&rules, board, goal, &reader->steering, &(PointSet){{0}});
    Reading reading = reading_of(reader, board, &rules, solution->starter, NO_POINT);
    return find_technique(&reading, &solution->answer);
}

/* Leaves the task without a goal if nothing is at stake. Unless the player has named the first
 * move, it is the one that gains most. */
static bool find_goal(Task *task, Error *error)
{
    Solution *solution = task->solution;
    Steering *steering = &task->reader->steering;
    Allowance part = allowance_share(&task->allowance, STAKES_SHARE);
    Stakes stakes;
    if (!stakes_find(&stakes, task->reader, task->board, solution->starter, task->expected, &part))
        return FAIL_MEMORY(error);
    allowance_charge(&task->allowance, part.spent);
    solution->found = stakes.goal;
    task->stakes = stakes;
    task->goal = stakes.move ? &solution->found : NULL;
    steering->first = steering->first ? steering->first : stakes.move;
    return true;
}

/* A move that falls short says nothing of the others, so the verdict is that of the whole fight. */
static void heed_whole_fight(Task *task)
{
    Answer *answer = &task->solution->answer;
    Steering *steering = &task->reader->steering;
    ProofTree tree = {0};
    steering->first = NO_POINT;
    steering->tree = &tree;
    Answer best = read_task(task, ANSWER_SHARE);
    if (best.result > answer->guess) {
        *answer = best;
        ProofTree replaced = task->solution->tree;
        task->solution->tree = tree;
        tree = replaced;
    } else if (best.result != answer->result) {
        answer->result = RESULT_UNKNOWN;
    }
    answer->proved &= best.proved;
    VECTOR_FREE(&tree.steps);
}

/* With no goal given, an answer also says that this is the fight and this its move. Only a larger
 * prize can put a proof in doubt. */
static void heed_doubts(const Task *task)
{
    Solution *solution = task->solution;
    Answer *answer = &solution->answer;
    StakesDoubt doubt = answer->guess > RESULT_FAILS ? task->stakes.doubt : DOUBT_NO_GAIN;
    if (doubt == DOUBT_RIVAL && answer->move != task->stakes.move)
        return;
    if (!answer->result || !doubt || (answer->proved && doubt != DOUBT_LARGER))
        return;
    solution->doubt = doubt;
    solution->rival = task->stakes.rival;
    answer->result = RESULT_UNKNOWN;
    answer->proved = false;
}

/* If a second move seems to reach a goal that nobody named, it is often the goal that is too small.
 */
static void doubt_second_move(const Task *task, Answer *answer)
{
    if (task->stakes.move && answer->move != task->stakes.move && answer->result > RESULT_FAILS &&
        !answer->proved)
        answer->result = RESULT_UNKNOWN;
}

static void answer_task(Task *task, bool move_given)
{
    Solution *solution = task->solution;
    bool move_chosen = task->reader->steering.first && !move_given;
    solution->side = goal_side(task->goal, task->board);
    solution->kind = note_goal(task->board, task->goal, &solution->stones);
    solution->answer = read_task(task, move_chosen ? ANSWER_SHARE / 2 : ALTERNATIVES_SHARE);
    if (move_chosen && solution->answer.guess != RESULT_WORKS)
        heed_whole_fight(task);
    tidy_line(&solution->answer);
    if (solution->answer.move != PASS && !move_given) {
        read_alternatives(task);
        heed_alternatives(solution);
    }
    if (move_chosen)
        heed_doubts(task);
    if (move_given)
        doubt_second_move(task, &solution->answer);
    for (int i = 0; i < solution->alternative_count; i++)
        doubt_second_move(task, &solution->alternatives[i]);
    solution->technique = name_technique(task->reader, task->board, task->goal, solution);
}

bool solve(Reader *reader, Board *board, const Goal *goal, Color starter, Solution *solution,
           Error *error)
{
    *solution = (Solution){.starter = starter};
    if (goal && !check_goal(board, goal, error))
        return false;
    Steering given = reader->steering;
    Task task = {reader, board, goal, solution,
                 .allowance = allowance_of(given.budget, SOLVE_NODES)};
    reader->steering.want_line = true;
    reader->steering.tree = &solution->tree;
    reader->steering.tree_steps = given.tree_steps ? given.tree_steps : TREE_STEPS;
    best_first_clear(reader->search);
    bool ok = rank_moves(&task, error) && (goal || find_goal(&task, error));
    if (ok && task.goal)
        answer_task(&task, given.first);
    solution->nodes = task.allowance.spent * NODES_A_VISIT;
    reader->steering = given;
    return ok;
}

void solution_free(Solution *solution)
{
    VECTOR_FREE(&solution->tree.steps);
}
