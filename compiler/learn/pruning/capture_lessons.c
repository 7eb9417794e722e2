#include "compiler/learn/pruning/capture_lessons.h"

#include "runtime/life/quick.h"
#include "runtime/reader/reader.h"
#include "runtime/tactics/ladder.h"
#include "runtime/tactics/reader_state.h"

enum {
    READER_MEGABYTES = 8,
    FIGHTS_A_READING = 12, /* one fight in so many is read for the reader's moves */
    NODES = 2000,
    LESSONS_A_READING = 25, /* at most, so that no one fight outweighs the rest */
};

typedef struct {
    CaptureLessons *lessons;
    Reader *reader;
    Board *board;
    Random random;
    size_t memory; /* that is left */
    /* The positions that the present reading has given lessons from. */
    uint64_t taught[LESSONS_A_READING];
    int taught_count;
    bool full, failed;
} Gathering;

int fights_near(Board *board, Point move, Block blocks[MOST_NEAR_A_MOVE])
{
    PointSet near = {0};
    for (int y = point_y(move) - 2; y <= point_y(move) + 2; y++)
        for (int x = point_x(move) - 2; x <= point_x(move) + 2; x++)
            if (size_holds(board->size, x, y))
                set_add(&near, block_at(board, point_at(x, y)));
    int count = 0;
    FOR_EACH_IN_SET (block, &near)
        if (block_liberties(board, block) < SAFE_LIBERTIES && !ladder_captures(board, block, NULL))
            blocks[count++] = block;
    return count;
}

static int place_in(const Shortlist *shortlist, Point move)
{
    int place = shortlist->count - 1;
    while (place >= 0 && shortlist->items[place].point != move)
        place--;
    return place;
}

static void add_lesson(Gathering *gathering, const Shortlist *shortlist, int chosen,
                       Teacher teacher)
{
    CaptureLessons *all = gathering->lessons;
    size_t count = (size_t)shortlist->count;
    size_t size = sizeof(CaptureLesson) + count * sizeof(LessonMove);
    gathering->full |= size > gathering->memory;
    if (gathering->full || count < 2)
        return;
    gathering->memory -= size;
    CaptureLesson lesson = {all->moves.count, (uint16_t)count, (uint16_t)chosen, teacher};
    if (!VECTOR_RESERVE(&all->moves, count) || !VECTOR_PUSH(&all->lessons, lesson)) {
        gathering->failed = true;
        return;
    }
    MoveInputs inputs[MAX_BOARD_AREA];
    pruning_describe(shortlist, gathering->board, inputs);
    for (size_t i = 0; i < count; i++)
        all->moves.items[all->moves.count++] =
            (LessonMove){inputs[i], (int16_t)shortlist->items[i].score};
}

static void hear_reader(void *context, const Shortlist *shortlist, Point move)
{
    Gathering *gathering = context;
    int chosen = place_in(shortlist, move);
    uint64_t hash = gathering->board->state.hash;
    bool wanted = shortlist->role == ROLE_HUNT && chosen >= 0;
    for (int i = 0; i < gathering->taught_count; i++)
        wanted &= gathering->taught[i] != hash;
    if (!wanted || gathering->taught_count == LESSONS_A_READING)
        return;
    gathering->taught[gathering->taught_count++] = hash;
    add_lesson(gathering, shortlist, chosen, TEACHER_READER);
}

static void learn_from_reader(Gathering *gathering, const Goal *capture)
{
    Reader *reader = gathering->reader;
    gathering->taught_count = 0;
    reader->pupil = hear_reader;
    reader_read(reader, gathering->board, capture, goal_side(capture, gathering->board));
    reader->pupil = NULL;
}

/* The candidates with which the search would begin. */
static Shortlist *list_candidates(const Gathering *gathering, Block prey, Color mover)
{
    Reader *reader = gathering->reader;
    Aim aim = {prey, .owner = board_at(gathering->board, prey), .guides = reader->guides,
               .shortlist = &reader->shortlist};
    PointSet played = {0};
    Scene scene = {gathering->board, mover, .played = &played};
    Choices choices; /* not zeroed: most of it is room */
    choices.depth = ANY_DEPTH;
    choices.count = 0;
    choices.caveats = 0;
    capture_list_moves(&aim, &scene, &choices);
    return &reader->shortlist;
}

/* A move catches a block whose owner, moving next, gets away without it and not with it. */
static void learn_from_move(Gathering *gathering, const Goal *capture, Move move)
{
    Board *board = gathering->board;
    Color owner = opponent(move.color);
    int chosen = place_in(list_candidates(gathering, capture->a, move.color), move.point);
    if (chosen < 0 || quick_read(gathering->reader, board, capture, owner).result != RESULT_FAILS ||
        !board_force(board, move.color, move.point))
        return;
    bool catches = quick_read(gathering->reader, board, capture, owner).result == RESULT_WORKS;
    board_undo(board);
    if (catches)
        add_lesson(gathering, list_candidates(gathering, capture->a, move.color), chosen,
                   TEACHER_GAMES);
}

static bool visit(void *context, Board *board, Move move)
{
    Gathering *gathering = context;
    gathering->board = board;
    Block blocks[MOST_NEAR_A_MOVE];
    for (int i = 0, count = fights_near(board, move.point, blocks); i < count; i++) {
        Goal capture = {.kind = GOAL_CAPTURE, .a = blocks[i]};
        if (goal_side(&capture, board) == move.color)
            learn_from_move(gathering, &capture, move);
        if (!random_below(&gathering->random, FIGHTS_A_READING))
            learn_from_reader(gathering, &capture);
    }
    return !gathering->failed;
}

bool capture_lessons_gather(CaptureLessons *lessons, GameSpan games, Library *library,
                            const Training *training, Error *error)
{
    Gathering gathering = {lessons, reader_new(READER_MEGABYTES), .random = {training->seed},
                           .memory = training->memory};
    Reader *reader = gathering.reader;
    bool fine = reader ? reader_load_guides(reader, library, error) : FAIL_MEMORY(error);
    if (fine) {
        reader->pupil_context = &gathering;
        reader->steering.budget.nodes = NODES;
    }
    for (; fine && !gathering.full && lessons->games < games.count; lessons->games++)
        fine =
            training_goes_on(training, "Reading fights", lessons->games, games.count, error) &&
            (corpus_replay(&games.items[lessons->games], visit, &gathering) || FAIL_MEMORY(error));
    reader_free(reader);
    return fine;
}

void capture_lessons_free(CaptureLessons *lessons)
{
    VECTOR_FREE(&lessons->lessons);
    VECTOR_FREE(&lessons->moves);
    lessons->games = 0;
}
