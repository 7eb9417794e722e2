#include "runtime/solve/solve.h"

#include "runtime/board/blocks.h"
#include "runtime/reader/reader_state.h"
#include "runtime/solve/stakes.h"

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

/* For the starter. */
static Answer read_task(const Task *task, Budget budget)
{
    Study *study = task->study;
    Solution *solution = task->solution;
    study->reader->steering.budget = budget;
    Answer answer = task->goal
                        ? reader_read(study->reader, study->board, task->goal, solution->starter)
                        : study_read(study, budget);
    if (task->goal && solution->side != solution->starter) {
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
        steering->first = moves[i];
        Answer *answer = &solution->alternatives[i];
        *answer = read_task(task, budget_share(budget, 1.0 / solution->alternative_count));
        if (answer->move != moves[i]) /* it lies outside the fight, and was read as a pass */
            answer->line_length = 1;
        answer->move = answer->line[0] = moves[i];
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
    if (solution->side && solution->answer.move != PASS && !given.first) {
        read_alternatives(&task, budget_share(budget, ALTERNATIVES_SHARE));
        heed_alternatives(solution);
    }
    if (solution->side)
        solution->technique =
            name_technique(reader, board, goal ? goal : &solution->found, solution);
    reader->steering = given;
    return true;
}

void solution_free(Solution *solution)
{
    VECTOR_FREE(&solution->tree.steps);
}
