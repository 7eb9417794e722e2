#include "runtime/problems/setting.h"

#include <math.h>

#include "runtime/review/showing.h"

enum { MOST_TRIES = 10, MOST_LIFE_TRIES = 6, MOST_OTHER_ANSWERS = 1, MOST_WRONG_LINES = 3 };
enum { BLOCK_NODES = 16000, LIFE_NODES = 40000 };
/* The lines of stones that are kept around the fight, and how near an edge draws it in. */
enum { LEAST_MARGIN = 1, MOST_MARGIN = 3, EDGE_PULL = 3 };

/* A first move, as it was read on the whole board. */
typedef struct {
    Point move;
    Result result;
} Try;

typedef struct {
    const ExerciseDraft *draft;
    Goals goals;
    const Goal *goal;
    PointSet fight;            /* the stones and the answer's line */
    Try tries[MOST_TRIES + 1]; /* the answer first */
    int try_count;
    float surprise; /* of the answer, among the moves near the fight */
} Setting;

/* For the solver, whose first move is given. */
static Answer read_first(const Setting *setting, Board *board, const PointSet *view, Point first)
{
    Steering *steering = reader_steering(setting->draft->reader);
    *steering = (Steering){.first = first, .want_line = true};
    steering->budget.nodes = goal_concerns_life(setting->goal) ? LIFE_NODES : BLOCK_NODES;
    if (view)
        steering->region = *view;
    if (first != PASS)
        set_add(&steering->tried, first);
    Answer answer =
        reader_read(setting->draft->reader, board, setting->goal, setting->draft->answer.color);
    *steering = (Steering){0};
    return answer;
}

/* The answer's line, which begins with `first`. */
static Variation line_of(const Setting *setting, Board *board, const PointSet *view,
                         const Answer *answer, Point first)
{
    Color solver = setting->draft->answer.color;
    Showing showing = {setting->draft->reader, board, setting->goal, solver,
                       .winner = answer->guess == RESULT_WORKS ? solver : opponent(solver)};
    if (view)
        showing.region = *view;
    return answer->line_length && answer->line[0] == first
               ? line_to_show(&showing, variation_of(answer->line, answer->line_length))
               : variation_of(&first, 1);
}

static float prior_of(const Ranking *ranking, Point point)
{
    int index = ranking_find(ranking, point);
    return index < 0 ? 0 : ranking->probabilities[index];
}

/* The move of the game, then the most natural ones near the stones. */
static bool list_tries(Setting *setting, const PointSet *stones)
{
    const ExerciseDraft *draft = setting->draft;
    Board *board = draft->board;
    const Ranking *ranking = ranker_rank(draft->ranker, board, draft->answer.color);
    if (!ranking)
        return false;
    PointSet seeds = *stones;
    set_add(&seeds, draft->answer.point);
    PointSet close = set_dilate(&seeds, &board->points[EMPTY]);
    PointSet open = set_dilate(&close, &board->points[EMPTY]);
    float total = 0;
    FOR_EACH_IN_SET (point, &open)
        total += prior_of(ranking, point);
    setting->surprise = log2f((total + 1e-6F) / (prior_of(ranking, draft->answer.point) + 1e-6F));
    set_remove(&open, draft->answer.point);
    int most = goal_concerns_life(setting->goal) ? MOST_LIFE_TRIES : MOST_TRIES;
    for (Point best; setting->try_count <= most; setting->tries[setting->try_count++].move = best) {
        best = NO_POINT;
        float most_appeal = 0;
        FOR_EACH_IN_SET (point, &open) {
            float appeal = prior_of(ranking, point) * (set_has(&close, point) ? 3.0F : 1.0F) +
                           (point == draft->played ? 3.0F : 0.0F);
            if (appeal > most_appeal) {
                most_appeal = appeal;
                best = point;
            }
        }
        if (!best)
            break;
        set_remove(&open, best);
    }
    return true;
}

/* Whether few enough of the other moves work too, or may. */
static bool read_tries(Setting *setting)
{
    int others = 0;
    for (Try *try = setting->tries + 1; try < setting->tries + setting->try_count; try++) {
        Answer answer = read_first(setting, setting->draft->board, NULL, try->move);
        try->result = answer.result;
        others += answer.guess == RESULT_WORKS;
        if (!setting->draft->is_lenient &&
            (others > MOST_OTHER_ANSWERS || (answer.guess == RESULT_WORKS && !answer.result)))
            return false;
    }
    return true;
}

static PointSet rectangle_around(const PointSet *points, int margin, BoardSize size)
{
    Offset low, high;
    set_bounds(points, &low, &high);
    low = (Offset){low.x - margin, low.y - margin};
    high = (Offset){high.x + margin, high.y + margin};
    PointSet rectangle = {0};
    FOR_EACH_POINT (point, size) {
        int x = point_x(point), y = point_y(point);
        if ((x >= low.x || low.x < EDGE_PULL) && (y >= low.y || low.y < EDGE_PULL) &&
            (x <= high.x || high.x >= size.width - EDGE_PULL) &&
            (y <= high.y || high.y >= size.height - EDGE_PULL))
            set_add(&rectangle, point);
    }
    return rectangle;
}

/* The stones are kept in `kept`. An empty line around them shows that the board goes on. */
static void crop(Exercise *exercise, const ExerciseDraft *draft, const PointSet *kept)
{
    Board *board = exercise->board;
    board_reset(board, draft->board->size);
    for (Color color = BLACK; color <= WHITE; color++) {
        PointSet stones = draft->board->points[color];
        set_intersect(&stones, kept);
        board_set_points(board, &stones, color);
    }
    board_set_to_move(board, draft->answer.color);
    exercise->view = rectangle_around(kept, 1, board->size);
    exercise->stones = aim_stones(&draft->aim, board);
    exercise->attempt_count = 0;
}

static void add_attempt(Exercise *exercise, const Setting *setting, const Answer *answer,
                        Point move)
{
    bool is_right = answer->result == RESULT_WORKS;
    Attempt attempt = {is_right, move == setting->draft->played,
                       line_of(setting, exercise->board, &exercise->view, answer, move)};
    int wrong = 0;
    for (int i = 0; i < exercise->attempt_count; i++)
        wrong += !exercise->attempts[i].is_right;
    if (exercise->attempt_count < MOST_ATTEMPTS &&
        (is_right || (wrong < MOST_WRONG_LINES && attempt.line.length > 1)))
        exercise->attempts[exercise->attempt_count++] = attempt;
}

/* Whether every move that was read out does on the cropped board what it did in the game, whether
 * or not play is kept to the view. */
static bool survives_cropping(Exercise *exercise, const Setting *setting)
{
    Board *board = exercise->board;
    if (read_first(setting, board, &exercise->view, PASS).guess != RESULT_FAILS)
        return false;
    for (const Try *try = setting->tries; try < setting->tries + setting->try_count; try++) {
        if (!set_has(&exercise->view, try->move))
            continue;
        Answer answer = read_first(setting, board, &exercise->view, try->move);
        bool works = try->result == RESULT_WORKS;
        if (works ? answer.result != RESULT_WORKS : try->result && answer.guess != try->result)
            return false;
        if (!try->result && answer.guess == RESULT_WORKS && !setting->draft->is_lenient)
            return false;
        if (try->result && read_first(setting, board, NULL, try->move).guess != try->result)
            return false;
        if (works || (try->result == RESULT_FAILS && answer.result == RESULT_FAILS))
            add_attempt(exercise, setting, &answer, try->move);
    }
    return true;
}

static bool find_crop(Exercise *exercise, const Setting *setting)
{
    const ExerciseDraft *draft = setting->draft;
    BoardSize size = draft->board->size;
    for (int margin = LEAST_MARGIN; margin <= MOST_MARGIN + draft->is_lenient; margin++) {
        PointSet kept = margin > MOST_MARGIN ? set_of_board(size)
                                             : rectangle_around(&setting->fight, margin, size);
        crop(exercise, draft, &kept);
        if (survives_cropping(exercise, setting))
            return true;
    }
    return false;
}

static bool has_wrong_line(const Exercise *exercise)
{
    for (int i = 0; i < exercise->attempt_count; i++)
        if (!exercise->attempts[i].is_right)
            return true;
    return false;
}

bool exercise_set(const ExerciseDraft *draft, Exercise *exercise)
{
    *exercise = (Exercise){.aim = draft->aim};
    Board *board = draft->board;
    Setting setting = {draft, .tries = {{draft->answer.point, RESULT_WORKS}}, .try_count = 1};
    setting.goal = aim_goal(&draft->aim, &setting.goals);
    if (board->state.ko || goal_side(setting.goal, board) != draft->answer.color)
        return true;
    Answer answer = read_first(&setting, board, NULL, draft->answer.point);
    if (answer.result != RESULT_WORKS ||
        read_first(&setting, board, NULL, PASS).result != RESULT_FAILS)
        return true;
    PointSet stones = aim_stones(&draft->aim, board);
    Variation line = line_of(&setting, board, NULL, &answer, draft->answer.point);
    setting.fight = set_dilate(&stones, &board->points[EMPTY]);
    set_unite(&setting.fight, &stones);
    set_add(&setting.fight, draft->answer.point);
    for (int i = 0; i < line.length; i++)
        set_add(&setting.fight, line.points[i]);
    if (!list_tries(&setting, &stones) || !(exercise->board = board_new(board->size)))
        return false;
    if (!read_tries(&setting) || !find_crop(exercise, &setting) ||
        !(draft->is_lenient || has_wrong_line(exercise))) {
        exercise_free(exercise);
        return true;
    }
    /* In bits, roughly: how hidden the move is, and how much must be read to trust it. */
    exercise->difficulty = setting.surprise + log2f((float)exercise->attempts[0].line.length) +
                           log2f(1 + (float)answer.nodes / NODES_A_VISIT) / 2;
    exercise->shape = shape_around(board, draft->answer);
    return true;
}
