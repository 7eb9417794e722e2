/* Fits the weights of runtime/tactics/odds.def, which it prints.
 * usage: fit_odds DATABASE QUESTIONS GAME...
 *
 * It puts questions about blocks near the last move of random positions, and learns to predict the
 * moves that work in the search. Run it again after a change to the traits or the guides. */
#include "runtime/board/blocks.h"
#include "runtime/life/quick.h"
#include "runtime/reader/reader.h"
#include "runtime/record/position.h"
#include "runtime/tactics/ladder.h"
#include "runtime/tactics/reader_state.h"

#include <math.h>
#include <stdio.h>

enum { NODES = 2500, LESSONS_A_QUESTION = 60, POSITIONS_A_GAME = 8, EPOCHS = 3 };

/* A position's moves stand together in `prospects`. */
typedef struct {
    Role role;
    size_t first;
    int count, chosen;
} Lesson;

typedef struct {
    Reader *reader;
    Random random;
    long questions;
    VECTOR(Lesson) lessons;
    VECTOR(Prospect) prospects;
    int room[ROLE_COUNT]; /* for lessons from the present question */
    double weights[ROLE_COUNT][TRAIT_COUNT], squares[ROLE_COUNT][TRAIT_COUNT];
} School;

static void add_lesson(void *context, const Shortlist *listed, Point move)
{
    School *school = context;
    for (int chosen = 0; chosen < listed->count && listed->count > 1; chosen++) {
        Lesson lesson = {listed->role, school->prospects.count, listed->count, chosen};
        if (listed->items[chosen].point != move || school->room[listed->role]-- <= 0 ||
            !VECTOR_RESERVE(&school->prospects, (size_t)listed->count) ||
            !VECTOR_PUSH(&school->lessons, lesson))
            continue;
        for (int i = 0; i < listed->count; i++)
            school->prospects.items[school->prospects.count++] = listed->items[i];
    }
}

/* A fight that is over at a glance is not worth the reading. */
static void study_goal(School *school, Board *board, Goal goal)
{
    Reader *reader = school->reader;
    Color side = goal_side(&goal, board);
    reader->pupil = NULL;
    if (quick_read(reader, board, &goal, opponent(side)).guess == RESULT_WORKS ||
        (goal.b && quick_read(reader, board, &goal, side).guess == RESULT_FAILS))
        return;
    reader->pupil = add_lesson;
    for (int role = 0; role < ROLE_COUNT; role++)
        school->room[role] = LESSONS_A_QUESTION;
    reader_read(reader, board, &goal,
                goal.b && random_below(&school->random, 2) ? opponent(side) : side);
    school->questions--;
}

static Point stone_near(School *school, const Board *board, Point point)
{
    for (int tries = 0; tries < 20; tries++) {
        int x = point_x(point) + random_below(&school->random, 7) - 3;
        int y = point_y(point) + random_below(&school->random, 7) - 3;
        if (size_holds(board->size, x, y) && board_at(board, point_at(x, y)))
            return point_at(x, y);
    }
    return point;
}

static void study_position(School *school, Board *board)
{
    Point last = board_last_move(board, 0).point;
    if (!block_at(board, last))
        return;
    for (int i = 0; i < 2; i++) {
        Point stone = stone_near(school, board, last);
        if (block_liberties(board, stone) < SAFE_LIBERTIES && !ladder_captures(board, stone, NULL))
            study_goal(school, board, (Goal){.kind = GOAL_CAPTURE, .a = stone});
    }
    for (int i = 0; i < 3; i++) {
        Goal link = {.kind = GOAL_CONNECT, .a = stone_near(school, board, last)};
        link.b = stone_near(school, board, link.a);
        if (goal_side(&link, board) && block_at(board, link.a) != block_at(board, link.b))
            study_goal(school, board, link);
    }
}

/* One AdaGrad step on the softmax, in bits. Gives the surprise at the chosen move. */
static double learn(School *school, const Lesson *lesson)
{
    const double rate = 0.3, decay = 0.002;
    const Prospect *moves = &school->prospects.items[lesson->first];
    double *weights = school->weights[lesson->role];
    double *squares = school->squares[lesson->role];
    double odds[MAX_BOARD_AREA] = {0}, slopes[TRAIT_COUNT] = {0}, total = 0;
    for (int i = 0; i < lesson->count; i++) {
        double score = (double)moves[i].bonus / SCORE_A_BIT;
        for (int kind = 0; kind < TRAIT_KINDS; kind++)
            score += weights[moves[i].traits[kind]];
        total += odds[i] = exp2(score);
    }
    for (int i = 0; i < lesson->count; i++)
        for (int kind = 0; kind < TRAIT_KINDS; kind++)
            slopes[moves[i].traits[kind]] += (i == lesson->chosen) - odds[i] / total;
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        if (slopes[trait] == 0)
            continue;
        squares[trait] += slopes[trait] * slopes[trait];
        weights[trait] +=
            rate * (slopes[trait] - decay * weights[trait]) / sqrt(1 + squares[trait]);
    }
    return -log2(odds[lesson->chosen] / total);
}

static void fit_and_print(School *school)
{
    int count = (int)school->lessons.count;
    double surprise[ROLE_COUNT] = {0}, seen[ROLE_COUNT] = {0};
    for (int step = 0; step < EPOCHS * count; step++) {
        const Lesson *lesson = &school->lessons.items[random_below(&school->random, count)];
        surprise[lesson->role] += learn(school, lesson);
        seen[lesson->role]++;
    }
    printf("/* A row for each Role. Written by tests/tools/fit_odds.c: do not edit. */\n");
    for (int role = 0; role < ROLE_COUNT; role++) {
        fprintf(stderr, "role %d: %.0f lessons, %.2f bits a move\n", role, seen[role] / EPOCHS,
                surprise[role] / seen[role]);
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            printf("%s%ld,",
                   !trait       ? "{"
                   : trait % 24 ? " "
                                : "\n ",
                   lround(school->weights[role][trait] * SCORE_A_BIT));
        printf("},\n");
    }
}

static void study_game(School *school, const char *path)
{
    Position position;
    if (!position_load(&position, path, LAST_MOVE, NULL, NULL))
        return;
    int stride = (int)position.board->turns.count / POSITIONS_A_GAME + 1;
    while (board_undo(position.board))
        if (!random_below(&school->random, stride))
            study_position(school, position.board);
    position_free(&position);
}

int main(int count, char **words)
{
    Error error = {"usage: fit_odds DATABASE QUESTIONS GAME..."};
    static School school;
    Library *library = count > 3 ? library_open(NULL, 0, words[1], &error) : NULL;
    school.reader = reader_new(0);
    bool ready = library && school.reader && reader_load_guides(school.reader, library, &error);
    school.questions = ready ? strtol(words[2], NULL, 10) : 0;
    if (ready) {
        school.reader->pupil_context = &school;
        reader_steering(school.reader)->budget.nodes = NODES;
    }
    for (int i = 3; i < count && school.questions > 0; i++)
        study_game(&school, words[i]);
    if (ready)
        fit_and_print(&school);
    else
        fprintf(stderr, "%s\n", error.message);
    reader_free(school.reader);
    library_close(library);
    return !ready;
}
