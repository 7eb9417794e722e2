#include "cli/lessons/review_text.h"

#include "cli/lessons/figures.h"
#include "cli/output.h"
#include "cli/views/match.h"

enum { MOST_OTHER_NAMES = 3, LONGEST_PRINTED = 12 };

static void print_reason(const Mistake *mistake, BoardSize size)
{
    Buffer reason = {0};
    mistake_describe(mistake, size, &reason);
    print_text(stdout, buffer_text(&reason));
    putchar('\n');
    buffer_free(&reason);
}

static void print_line(const char *heading, const Variation *line, BoardSize size)
{
    fputs(heading, stdout);
    for (int i = 0; i < MIN(line->length, (int)LONGEST_PRINTED); i++)
        printf(" %s", vertex(size, line->points[i]).text);
    puts(line->length > LONGEST_PRINTED ? " ..." : "");
}

static void print_drawing(Drawing *drawing)
{
    for (int i = 0; i < drawing->width * drawing->height; i++) {
        DrawnPoint *point = &drawing->points[i / drawing->width][i % drawing->width];
        if (point->number)
            snprintf(point->label, sizeof point->label, "%u", (unsigned)point->number % 1000);
    }
    Buffer text = {0};
    write_terminal_diagram(drawing, wants_color(stdout), &text);
    printf("%s%s%s", buffer_text(&text), drawing->notes, *drawing->notes ? "\n" : "");
    buffer_free(&text);
}

static void print_lesson(const Lesson *lesson)
{
    const Mistake *mistake = &lesson->mistake;
    BoardSize size = lesson->board->size;
    printf("%sMove %d, %s %s, lost about %.0f points: %s%s\n", style(stdout, STYLE_BOLD),
           lesson->number, color_name(mistake->played.color),
           vertex(size, mistake->played.point).text, (double)mistake->cost,
           fault_title(mistake->fault), style(stdout, STYLE_PLAIN));
    print_reason(mistake, size);
    if (mistake->match.pattern) {
        printf("%s: ", vertex(size, mistake->match.at).text);
        print_pattern_title(mistake->match.table, mistake->match.pattern);
        putchar('\n');
    }
    Variation played = variation_after(mistake->played.point, &mistake->sequel);
    print_line("Better:", &mistake->line, size);
    if (mistake->sequel.length)
        print_line("As played:", &played, size);
    Drawing drawing;
    (mistake->goal.a || !mistake->sequel.length || set_is_empty(&mistake->stones)
         ? drawing_of_better
         : drawing_of_played)(&drawing, lesson);
    print_drawing(&drawing);
    putchar('\n');
}

static void print_move(const ReviewedMove *move, BoardSize size)
{
    printf("%3d %s %-4s ", move->number, color_letter(move->move.color),
           vertex(size, move->move.point).text);
    for (size_t i = 0; i < MIN(move->names.count, (size_t)MOST_OTHER_NAMES + 1); i++) {
        const Match *name = &move->names.items[i];
        if (i == 0) {
            print_pattern_title(name->table, name->pattern);
            continue;
        }
        fputs(i == 1 ? "; also " : ", ", stdout);
        print_text(stdout, match_name(name));
    }
    putchar('\n');
    if (move->mistake)
        printf("           %smistake%s of about %.0f points: %s; %s is better\n",
               style(stdout, STYLE_RED), style(stdout, STYLE_PLAIN), (double)move->mistake->cost,
               fault_title(move->mistake->fault), vertex(size, move->mistake->better).text);
    const Match *missed = missed_tesuji(move);
    if (missed) {
        printf("           %smissed%s %s: ", style(stdout, STYLE_YELLOW),
               style(stdout, STYLE_PLAIN), vertex(size, missed->at).text);
        print_pattern_title(missed->table, missed->pattern);
        putchar('\n');
    }
}

void print_review(const Review *review, BoardSize size, const Lessons *lessons, size_t top)
{
    for (size_t i = 0; lessons && i < MIN(lessons->count, top); i++)
        print_lesson(&lessons->items[i]);
    size_t named = 0, missed = 0;
    for (size_t i = 0; i < review->count; i++) {
        print_move(&review->items[i], size);
        named += review->items[i].names.count > 0;
        missed += missed_tesuji(&review->items[i]) != NULL;
    }
    printf("\n%zu of %zu move%s named", named, review->count, plural(review->count));
    if (lessons)
        printf(", %zu mistake%s found, %zu tesuji missed", lessons->count, plural(lessons->count),
               missed);
    puts(".");
}

static void print_positions(const Habit *habit, const Lessons *lessons, size_t top)
{
    size_t left = top;
    for (const Lesson *lesson = lessons->items; left && lesson < VECTOR_END(lessons); lesson++) {
        const Mistake *mistake = &lesson->mistake;
        if (mistake->fault != habit->fault)
            continue;
        left--;
        fputs("  ", stdout);
        print_text(stdout, lesson->game);
        printf(", move %d, %s %s, about %.0f points\n    ", lesson->number,
               color_name(mistake->played.color),
               vertex(lesson->board->size, mistake->played.point).text, (double)mistake->cost);
        print_reason(mistake, lesson->board->size);
    }
    if (top && habit->count > top)
        printf("  and %zu more\n", habit->count - top);
}

void print_habits(const Lessons *lessons, size_t games, size_t top)
{
    Habit habits[FAULT_COUNT];
    size_t count = rank_habits(lessons, habits);
    printf("%zu mistake%s found in %zu game%s.\n", lessons->count, plural(lessons->count), games,
           plural(games));
    for (const Habit *habit = habits; habit < habits + count; habit++) {
        printf("\n%s%s%s: %zu time%s, about %.0f points\n", style(stdout, STYLE_BOLD),
               fault_title(habit->fault), style(stdout, STYLE_PLAIN), habit->count,
               plural(habit->count), (double)habit->cost);
        print_positions(habit, lessons, top);
    }
}
