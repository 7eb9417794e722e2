#include "runtime/problems/gathering.h"

#include <string.h>

#include "runtime/engine/analyst.h"
#include "runtime/problems/purposes.h"
#include "runtime/problems/setting.h"
#include "runtime/record/replay.h"

/* Finds are read so many at a time, on all threads; and at most so many for each problem wanted. */
enum { FINDS_A_ROUND = 16, FINDS_A_PROBLEM = 60 };
/* Asking about every position is a hundred times slower than asking about the moves played. */
enum { MOST_FILES_IN_FULL = 1000 };
enum { READER_MEGABYTES = 64 };

/* A place where a pattern fired for the side to move. A game's result is a count, that many of
 * these, and the game's title. */
typedef struct {
    Match match;
    BoardSize size;
    PointSet stones[WHITE + 1];
    Point played;
    int number;
    uint64_t shape;
} Find;

typedef struct {
    Find find;
    Exercise exercise; /* has its game from the start, and a board if it serves */
} Pending;

typedef struct {
    Analyst *analyst;
    Ranker *ranker;
    Matches matches;
} Tools;

typedef struct {
    Gathering *gathering;
    RankModel *model;
    Tools tools[MOST_THREADS];
    bool in_full; /* the patterns whose move was not played */
    Pending pending[FINDS_A_ROUND];
    size_t pending_count, finds_read, games;
    bool is_done;
} Gatherer;

static bool tools_open(Tools *tools, Library *library, const FinderOptions *options,
                       const RankModel *model, Error *error)
{
    return (tools->analyst = analyst_new(library, options, READER_MEGABYTES, error)) &&
           ((tools->ranker = ranker_new(model, RANK_QUICK)) || FAIL_MEMORY(error));
}

static void tools_close(Tools *tools)
{
    analyst_free(tools->analyst);
    ranker_free(tools->ranker);
    VECTOR_FREE(&tools->matches);
}

/* `seen` has the points at which the game has shown a find already. */
static bool add_finds(const Gatherer *gatherer, Tools *tools, Replay *replay, PointSet *seen,
                      Buffer *result)
{
    Board *board = replay->board;
    Move next = replay_next(replay);
    if (board->state.ko || board_check(board, next.color, next.point) != MOVE_LEGAL ||
        (next.point == PASS && !gatherer->in_full))
        return true;
    MatchFilter filter = {next.color, .at = gatherer->in_full ? NO_POINT : next.point};
    if (!finder_find(tools->analyst->finder, board, &filter, &tools->matches))
        return false;
    VECTOR_SORT(&tools->matches, match_compare_by_value);
    for (const Match *match = tools->matches.items; match < VECTOR_END(&tools->matches); match++) {
        if (match->pattern->kind != KIND_PLAY || !match->at || set_has(seen, match->at) ||
            (gatherer->in_full && match->at == next.point) ||
            board_check(board, next.color, match->at) != MOVE_LEGAL)
            continue;
        set_add(seen, match->at);
        Find find = {*match,
                     board->size,
                     {[BLACK] = board->points[BLACK], [WHITE] = board->points[WHITE]},
                     next.point,
                     board->state.move_number + 1,
                     shape_around(board, (Move){next.color, match->at})};
        buffer_add(result, &find, sizeof find);
    }
    return true;
}

static bool visit_game(void *context, const GameVisit *game, Error *error)
{
    Gatherer *gatherer = context;
    if (!filter_accepts_record(&gatherer->gathering->filter, game->record))
        return true;
    Buffer finds = {0};
    PointSet seen = {0};
    Replay replay;
    bool ok = replay_begin(&replay, game->record, NULL, error);
    while (ok && replay.next)
        ok = (add_finds(gatherer, &gatherer->tools[game->thread], &replay, &seen, &finds) ||
              FAIL_MEMORY(error)) &&
             replay_step(&replay, error);
    replay_end(&replay);
    char *title = game_title(game->record);
    uint64_t count = finds.size / sizeof(Find);
    buffer_add(game->result, &count, sizeof count);
    buffer_add(game->result, buffer_text(&finds), finds.size);
    if (title)
        buffer_add(game->result, title, strlen(title) + 1);
    ok = ok && ((title && !finds.failed) || FAIL_MEMORY(error));
    free(title);
    buffer_free(&finds);
    return ok;
}

static bool set_pending(void *context, size_t index, int thread)
{
    Gatherer *gatherer = context;
    const Tools *tools = &gatherer->tools[thread];
    Pending *pending = &gatherer->pending[index];
    const Find *find = &pending->find;
    Board *board = board_new(find->size);
    if (!board)
        return false;
    Move answer = {find->match.placement.color, find->match.at};
    board_set_points(board, &find->stones[BLACK], BLACK);
    board_set_points(board, &find->stones[WHITE], WHITE);
    board_set_to_move(board, answer.color);
    Aim aims[MOST_AIMS];
    Exercise made = {0};
    bool ok = true;
    for (int i = 0, count = aims_of_match(&find->match, board, aims);
         ok && !made.board && i < count; i++)
        ok = exercise_set(&(ExerciseDraft){tools->analyst->reader, tools->ranker, board, aims[i],
                                           answer, find->played, false},
                          &made);
    made.game = pending->exercise.game;
    made.match = find->match;
    made.number = find->number;
    pending->exercise = made;
    board_free(board);
    return ok;
}

static bool read_pending(Gatherer *gatherer, Error *error)
{
    Gathering *gathering = gatherer->gathering;
    Exercises *exercises = &gathering->exercises;
    bool ok = parallel_run(gatherer->pending_count, gathering->walk.threads, set_pending, gatherer);
    for (size_t i = 0; i < gatherer->pending_count; i++) {
        Exercise *exercise = &gatherer->pending[i].exercise;
        bool wanted = ok && exercise->board && exercises->count < gathering->wanted &&
                      !exercises_hold(exercises, exercise->shape);
        if (!wanted || !(ok = VECTOR_PUSH(exercises, *exercise)))
            exercise_free(exercise);
    }
    gatherer->finds_read += gatherer->pending_count;
    gatherer->pending_count = 0;
    gatherer->is_done = ok && (exercises->count == gathering->wanted ||
                               gatherer->finds_read >= FINDS_A_PROBLEM * gathering->wanted);
    return (ok || FAIL_MEMORY(error)) &&
           (progress_report(gathering->walk.progress, "Setting problems", exercises->count,
                            gathering->wanted) ||
            FAIL(error, "the search for problems was stopped"));
}

/* No more than are likely to be needed, since one about life and death takes a second. */
static size_t round_size(const Gathering *gathering)
{
    return MIN(2 * (gathering->wanted - gathering->exercises.count), (size_t)FINDS_A_ROUND);
}

/* Ends the walk, as an error would, once there are enough. */
static bool collect_game(void *context, Bytes result, Error *error)
{
    Gatherer *gatherer = context;
    uint64_t count = *(const uint64_t *)result.data;
    const Find *finds = (const Find *)(result.data + sizeof count);
    gatherer->games++;
    for (const Find *find = finds; find < finds + count; find++) {
        if (exercises_hold(&gatherer->gathering->exercises, find->shape))
            continue;
        char *title = strdup((const char *)(finds + count));
        if (!title)
            return FAIL_MEMORY(error);
        gatherer->pending[gatherer->pending_count++] = (Pending){*find, {.game = title}};
        if (gatherer->pending_count >= round_size(gatherer->gathering) &&
            (!read_pending(gatherer, error) || gatherer->is_done))
            return false;
    }
    return true;
}

static bool walk_games(Gatherer *gatherer, CollectionWalk *walk, const char *const *paths,
                       size_t path_count, Error *error)
{
    walk->visit = visit_game;
    walk->collect = collect_game;
    walk->context = gatherer;
    bool ok = collection_walk(walk, paths, path_count, error) && read_pending(gatherer, error);
    walk->context = NULL;
    return ok || gatherer->is_done;
}

/* A move that was played makes the better problem, so those come first. */
static bool walk_twice(Gatherer *gatherer, const char *const *paths, size_t path_count,
                       Error *error)
{
    Gathering *gathering = gatherer->gathering;
    CollectionWalk again = gathering->walk;
    bool ok = walk_games(gatherer, &gathering->walk, paths, path_count, error);
    gathering->games = gatherer->games;
    if (!ok || gatherer->is_done || !gathering->games)
        return ok;
    gatherer->in_full = true;
    again.warnings = NULL;
    /* The filter may leave few of the files. */
    size_t most = MOST_FILES_IN_FULL * (gathering->walk.games / gathering->games);
    again.most_files = again.most_files ? MIN(again.most_files, most) : most;
    return walk_games(gatherer, &again, paths, path_count, error);
}

bool gather_exercises(Gathering *gathering, const char *const *paths, size_t path_count,
                      Error *error)
{
    Gatherer *gatherer = calloc(1, sizeof *gatherer);
    if (!gatherer)
        return FAIL_MEMORY(error);
    gatherer->gathering = gathering;
    gatherer->model =
        rank_model_open(gathering->model ? gathering->model : gathering->library, error);
    int threads = gathering->walk.threads = MIN(MAX(gathering->walk.threads, 1), (int)MOST_THREADS);
    bool ok = gatherer->model;
    for (int i = 0; ok && i < threads; i++)
        ok = tools_open(&gatherer->tools[i], gathering->library, &gathering->options,
                        gatherer->model, error);
    ok = ok && walk_twice(gatherer, paths, path_count, error);
    exercises_sort(&gathering->exercises);
    for (size_t i = 0; i < gatherer->pending_count; i++)
        exercise_free(&gatherer->pending[i].exercise);
    for (int i = 0; i < threads; i++)
        tools_close(&gatherer->tools[i]);
    rank_model_free(gatherer->model);
    free(gatherer);
    return ok;
}

static bool add_lesson(Exercises *exercises, const Tools *tools, const Lesson *lesson)
{
    const Mistake *mistake = &lesson->mistake;
    Move answer = {mistake->played.color, mistake->better};
    if (!mistake->goal.a || exercises_hold(exercises, shape_around(lesson->board, answer)))
        return true;
    ExerciseDraft draft = {tools->analyst->reader,
                           tools->ranker,
                           lesson->board,
                           {mistake->goal.kind, mistake->goal.a, mistake->goal.b, false},
                           answer,
                           mistake->played.point,
                           .is_lenient = true};
    Exercise exercise;
    if (!exercise_set(&draft, &exercise))
        return false;
    if (!exercise.board)
        return true;
    exercise.match = mistake->match;
    exercise.number = lesson->number;
    exercise.game = strdup(lesson->title);
    if (exercise.game && VECTOR_PUSH(exercises, exercise))
        return true;
    exercise_free(&exercise);
    return false;
}

bool exercises_from_lessons(Exercises *exercises, const Lessons *lessons, Library *library,
                            Library *model, const Progress *progress, Error *error)
{
    Tools tools = {0};
    RankModel *ranks = rank_model_open(model ? model : library, error);
    bool ok = ranks && tools_open(&tools, library, NULL, ranks, error);
    for (size_t i = 0; ok && i < lessons->count; i++)
        ok = (progress_report(progress, "Setting problems", i, lessons->count) ||
              FAIL(error, "the search for problems was stopped")) &&
             (add_lesson(exercises, &tools, &lessons->items[i]) || FAIL_MEMORY(error));
    exercises_sort(exercises);
    tools_close(&tools);
    rank_model_free(ranks);
    return ok;
}
