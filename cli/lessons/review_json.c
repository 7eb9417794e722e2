#include "cli/lessons/review_json.h"

#include <math.h>

/* Whole points: the estimates are no finer. */
static json_t *json_rounded(float points)
{
    return isfinite(points) ? json_integer(lroundf(points)) : json_null();
}

static json_t *json_line(BoardSize size, const Variation *line)
{
    json_t *points = json_array();
    for (int i = 0; i < line->length; i++)
        json_array_append_new(points, json_point(size, line->points[i]));
    return points;
}

static json_t *json_name(const Match *match)
{
    return json_text(match->pattern ? match_name(match) : NULL);
}

/* Takes the text over. */
static json_t *json_sentence(Buffer *text)
{
    json_t *sentence = json_text(buffer_text(text));
    buffer_free(text);
    return sentence;
}

static json_t *json_mistake(const Mistake *mistake, BoardSize size)
{
    Buffer reason = {0};
    mistake_describe(mistake, size, &reason);
    return json_pack("{so so so so so so ss so so}", "better", json_point(size, mistake->better),
                     "cost", json_rounded(mistake->cost), "reason", json_sentence(&reason),
                     "pattern", json_name(&mistake->match), "line", json_line(size, &mistake->line),
                     "fault", json_text(fault_name(mistake->fault)), "title",
                     fault_title(mistake->fault), "stones", json_points(size, &mistake->stones),
                     "sequel", json_line(size, &mistake->sequel));
}

json_t *json_reviewed_move(const ReviewedMove *move, BoardSize size)
{
    json_t *names = json_array();
    for (size_t i = 0; i < move->names.count; i++)
        json_array_append_new(names, json_name(&move->names.items[i]));
    const Match *missed = missed_tesuji(move);
    return json_pack("{si so so so so so so}", "move_number", move->number, "color",
                     json_color(move->move.color), "move", json_point(size, move->move.point),
                     "names", names, "missed",
                     missed ? json_pack("{so so}", "pattern", json_name(missed), "at",
                                        json_point(size, missed->at))
                            : json_null(),
                     "mistake", move->mistake ? json_mistake(move->mistake, size) : json_null(),
                     "lead", json_rounded(move->lead));
}

json_t *json_habit(const Habit *habit, const Lessons *lessons)
{
    json_t *positions = json_array();
    for (const Lesson *lesson = lessons->items; lesson < VECTOR_END(lessons); lesson++) {
        const Mistake *mistake = &lesson->mistake;
        BoardSize size = lesson->board->size;
        if (mistake->fault == habit->fault)
            json_array_append_new(positions,
                                  json_pack("{so si so so so}", "game", json_text(lesson->game),
                                            "move_number", lesson->number, "color",
                                            json_color(mistake->played.color), "move",
                                            json_point(size, mistake->played.point), "mistake",
                                            json_mistake(mistake, size)));
    }
    return json_pack("{so ss sI so so}", "fault", json_text(fault_name(habit->fault)), "title",
                     fault_title(habit->fault), "count", (json_int_t)habit->count, "cost",
                     json_rounded(habit->cost), "positions", positions);
}

json_t *json_exercise(const Exercise *exercise, size_t number)
{
    BoardSize size = exercise->board->size;
    json_t *right = json_array(), *wrong = json_array();
    for (int i = 0; i < exercise->attempt_count; i++)
        json_array_append_new(exercise->attempts[i].is_right ? right : wrong,
                              json_line(size, &exercise->attempts[i].line));
    Buffer task = {0};
    exercise_describe(exercise, &task);
    return json_pack("{sI so si so so so so so so}", "problem", (json_int_t)number, "game",
                     json_text(exercise->game), "move_number", exercise->number, "color",
                     json_color(exercise->board->state.to_move), "task", json_sentence(&task),
                     "pattern", json_name(&exercise->match), "stones",
                     json_points(size, &exercise->stones), "right", right, "wrong", wrong);
}
