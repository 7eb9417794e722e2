#include "runtime/solve/solve.h"

#include "runtime/board/blocks.h"
#include "runtime/life/life.h"
#include "runtime/solve/stakes.h"
#include "runtime/tactics/reader_state.h"

enum { NATURAL_MOVES = 3, TREE_STEPS = 2000 };

/* Of the budget. */
static const double MAIN_SHARE = 0.92;
static const double ALTERNATIVES_SHARE = 0.06;

typedef struct {
    Study *study;
    const Goal *goal; /* NULL if it was worked out, and is at stake in the study */
    Solution *solution;
} Task;

static bool check_points(const Board *board, const Goal *goal, Error *error)
{
    if (goal_is_compound(goal))
        return check_points(board, goal->left, error) && check_points(board, goal->right, error);
    bool is_link = goal->kind == GOAL_CONNECT || goal->kind == GOAL_CUT;
    for (int i = 0; i <= is_link; i++)
        if (!block_at(board, i ? goal->b : goal->a))
            return FAIL(error, "there is no stone at %s, and a goal is about stones",
                        vertex(board->size, i ? goal->b : goal->a).text);
    return !is_link || board_at(board, goal->a) == board_at(board, goal->b) ||
           FAIL(error, "the stones at %s and %s are of different colours, so cannot be connected",
                vertex(board->size, goal->a).text, vertex(board->size, goal->b).text);
}

static bool has_link(const Goal *goal)
{
    return goal_is_compound(goal) ? has_link(goal->left) || has_link(goal->right)
                                  : goal->kind == GOAL_CONNECT || goal->kind == GOAL_CUT;
}

static bool check_goal(const Board *board, const Goal *goal, Error *error)
{
    if (!check_points(board, goal, error))
        return false;
    if (!goal_side(goal, board))
        return FAIL(error, "the goals must all be those of one side");
    return !(goal_concerns_life(goal) && has_link(goal)) ||
           FAIL(error, "to connect or cut cannot be asked together with to kill or live");
}

/* The kind of a compound goal is that of its parts, if they agree. */
static GoalKind note_goal(const Board *board, const Goal *goal, PointSet *stones)
{
    if (goal_is_compound(goal)) {
        GoalKind left = note_goal(board, goal->left, stones);
        return note_goal(board, goal->right, stones) == left && goal->kind == GOAL_AND ? left
                                                                                       : goal->kind;
    }
    PointSet own =
        goal_concerns_life(goal) ? linked_stones(board, goal->a) : block_stone_set(board, goal->a);
    set_unite(stones, &own);
    FOR_EACH_STONE (stone, board, has_link(goal) ? goal->b : NO_POINT)
        set_add(stones, stone);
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

/* For the starter. */
static Answer read_task(const Task *task, Budget budget)
{
    Study *study = task->study;
    Solution *solution = task->solution;
    study->reader->steering.budget = budget;
    Answer answer = task->goal
                        ? reader_read(study->reader, study->board, task->goal, solution->starter)
                        : study_read(study, budget);
    if (solution->side != solution->starter) {
        answer.result = result_reversed(answer.result);
        answer.guess = result_reversed(answer.guess);
    }
    solution->nodes += answer.nodes;
    return answer;
}

/* The moves that the player has named, then those near the stones that look best at first sight. */
static int list_natural_moves(const Task *task, Point moves[MOST_ALTERNATIVES])
{
    Board *board = task->study->board;
    const Solution *solution = task->solution;
    const Steering *steering = &task->study->reader->steering;
    PointSet liberties = set_dilate(&solution->stones, &board->points[EMPTY]);
    PointSet open = set_dilate(&liberties, &board->points[EMPTY]);
    set_unite(&open, &steering->tried);
    if (!set_is_empty(&steering->region))
        set_intersect(&open, &steering->region);
    set_subtract(&open, &steering->forbidden);
    set_remove(&open, solution->answer.move);
    const Ranking *ranking = study_ranking(task->study, solution->starter);
    int wanted = MIN(set_count(&steering->tried) + NATURAL_MOVES, MOST_ALTERNATIVES);
    int count = 0;
    while (count < wanted) {
        Point best = NO_POINT;
        float best_appeal = 0;
        FOR_EACH_IN_SET (point, &open) {
            int index = ranking ? ranking_find(ranking, point) : -1;
            float appeal = (index < 0 ? 1e-9F : ranking->probabilities[index]) *
                               (set_has(&liberties, point) ? 2.0F : 1.0F) +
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

static void read_alternatives(const Task *task, Budget budget)
{
    Solution *solution = task->solution;
    Steering *steering = &task->study->reader->steering;
    Point moves[MOST_ALTERNATIVES];
    solution->alternative_count = list_natural_moves(task, moves);
    steering->tree = NULL;
    for (int i = 0; i < solution->alternative_count; i++) {
        steering->first = (PointSet){0};
        set_add(&steering->first, moves[i]);
        Answer *answer = &solution->alternatives[i];
        *answer = read_task(task, budget_share(budget, 1.0 / solution->alternative_count));
        if (answer->move != moves[i]) /* it lies outside the fight, and was read as a pass */
            answer->line_length = 1;
        answer->move = answer->line[0] = moves[i];
        tidy_line(answer);
    }
}

/* An alternative that is read out to do better than the answer takes its place. */
static void prefer_certainty(Solution *solution)
{
    for (int i = 0; i < solution->alternative_count; i++) {
        Answer other = solution->alternatives[i];
        if (solution->answer.result && other.result > solution->answer.result) {
            solution->alternatives[i] = solution->answer;
            solution->answer = other;
            solution->tree.steps.count = 0;
        }
    }
}

bool solve(Reader *reader, Board *board, const Goal *goal, Color starter, Solution *solution,
           Error *error)
{
    *solution = (Solution){.starter = starter};
    if (goal && !check_goal(board, goal, error))
        return false;
    Task task = {study_begin(reader, board), goal, solution};
    if (!task.study)
        return FAIL_MEMORY(error);
    Steering given = reader->steering;
    Budget budget = given.budget.nodes || given.budget.seconds > 0 ? given.budget
                                                                   : (Budget){.nodes = SOLVE_NODES};
    reader->steering.want_line = true;
    reader->steering.tree = &solution->tree;
    reader->steering.tree_steps = given.tree_steps ? given.tree_steps : TREE_STEPS;
    if (goal) {
        solution->side = goal_side(goal, board);
        solution->kind = note_goal(board, goal, &solution->stones);
        solution->answer = read_task(&task, budget_share(budget, MAIN_SHARE));
    } else {
        solve_for_stakes(task.study, budget_share(budget, MAIN_SHARE), solution);
    }
    tidy_line(&solution->answer);
    if (solution->side && solution->answer.move != PASS) {
        read_alternatives(&task, budget_share(budget, ALTERNATIVES_SHARE));
        prefer_certainty(solution);
    }
    reader->steering = given;
    return true;
}

void solution_free(Solution *solution)
{
    VECTOR_FREE(&solution->tree.steps);
}
