#include "runtime/review/lessons.h"

#include <string.h>

#include "runtime/record/replay.h"

char *game_title(const Record *record)
{
    GameInfo info = record_info(record);
    const char *folder_end = strrchr(record->name, '/');
    Buffer title = {0};
    if (info.players[BLACK] || info.players[WHITE])
        buffer_printf(&title, "%s – %s", info.players[BLACK] ? info.players[BLACK] : "Black",
                      info.players[WHITE] ? info.players[WHITE] : "White");
    else
        buffer_add_text(&title, folder_end ? folder_end + 1 : record->name);
    if (info.date)
        buffer_printf(&title, ", %s", info.date);
    if (title.failed)
        buffer_free(&title);
    return title.data;
}

static void lesson_free(Lesson *lesson)
{
    free(lesson->game);
    free(lesson->title);
    board_free(lesson->board);
}

static int costliest_first(const void *left, const void *right)
{
    const Lesson *a = left, *b = right;
    int order = COMPARE(b->mistake.cost, a->mistake.cost);
    return order ? order : COMPARE(a->order, b->order);
}

bool lessons_add(Lessons *lessons, const Review *review, const Record *record, Error *error)
{
    Replay replay;
    bool ok = replay_begin(&replay, record, NULL, error);
    for (const ReviewedMove *move = review->items; ok && move < VECTOR_END(review); move++) {
        if (!move->mistake || !(ok = replay_until(&replay, move->number - 1, error)))
            continue;
        Lesson lesson = {strdup(record->name), game_title(record),        move->number,
                         lessons->count,       board_clone(replay.board), *move->mistake};
        ok = (lesson.game && lesson.title && lesson.board && VECTOR_PUSH(lessons, lesson)) ||
             FAIL_MEMORY(error);
        if (!ok)
            lesson_free(&lesson);
    }
    replay_end(&replay);
    VECTOR_SORT(lessons, costliest_first);
    return ok;
}

void lessons_free(Lessons *lessons)
{
    for (size_t i = 0; i < lessons->count; i++)
        lesson_free(&lessons->items[i]);
    VECTOR_FREE(lessons);
}

static int commonest_first(const void *left, const void *right)
{
    const Habit *a = left, *b = right;
    const int orders[] = {COMPARE(b->count > 0, a->count > 0),
                          COMPARE(a->fault == FAULT_UNKNOWN, b->fault == FAULT_UNKNOWN),
                          COMPARE(b->count, a->count), COMPARE(b->cost, a->cost)};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return COMPARE(a->fault, b->fault);
}

size_t rank_habits(const Lessons *lessons, Habit habits[FAULT_COUNT])
{
    size_t count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        habits[fault] = (Habit){.fault = fault};
    for (const Lesson *lesson = lessons->items; lesson < VECTOR_END(lessons); lesson++) {
        Habit *habit = &habits[lesson->mistake.fault];
        count += habit->count++ == 0;
        habit->cost += lesson->mistake.cost;
    }
    qsort(habits, FAULT_COUNT, sizeof *habits, commonest_first);
    return count;
}
