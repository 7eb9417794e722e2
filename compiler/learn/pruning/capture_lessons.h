/* What the pruning network learns from: a hunter's candidates, and the one that worked. That is a
 * professional's move which caught a block, or a move inside the reader's own captures. */
#ifndef COMPILER_LEARN_PRUNING_CAPTURE_LESSONS_H
#define COMPILER_LEARN_PRUNING_CAPTURE_LESSONS_H

#include "compiler/learn/corpus.h"
#include "compiler/learn/training.h"
#include "runtime/tactics/pruning.h"

typedef enum { TEACHER_GAMES, TEACHER_READER, TEACHERS } Teacher;

typedef struct {
    MoveInputs inputs;
    int16_t score; /* by the odds alone */
} LessonMove;

typedef struct {
    size_t first; /* of its moves */
    uint16_t count, chosen;
    Teacher teacher;
} CaptureLesson;

/* A zeroed one is empty. */
typedef struct {
    VECTOR(CaptureLesson) lessons;
    VECTOR(LessonMove) moves;
    size_t games; /* that they come from */
} CaptureLessons;

/* Reads fights of the games in turn, by the library's guides, until the training's memory is full.
 * Free the lessons whatever it gives. */
bool capture_lessons_gather(CaptureLessons *lessons, GameSpan games, Library *library,
                            const Training *training, Error *error);
void capture_lessons_free(CaptureLessons *lessons);

enum { MOST_NEAR_A_MOVE = 25 };

/* The blocks within two points of a move that are short of liberties, and that no ladder takes. */
int fights_near(Board *board, Point move, Block blocks[MOST_NEAR_A_MOVE]);

#endif
