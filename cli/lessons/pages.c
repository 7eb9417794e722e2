#include "cli/lessons/pages.h"

#include "cli/draw/page.h"
#include "cli/lessons/figures.h"
#include "cli/lessons/lead_graph.h"
#include "cli/output.h"

static const char STYLE[] =
    "h1{font-size:2em;margin-bottom:.2em}.lead{width:100%;margin-top:1em}\n"
    "table{width:100%;margin:1.2em 0;border-collapse:collapse;font-size:.92em}\n"
    "th{font:600 .8em system-ui,sans-serif;border-bottom:1px solid}\n"
    "th,td{padding:.25em .8em .25em 0;text-align:left}td{border-bottom:1px solid #ddd}\n"
    "tr{break-inside:avoid}.number{text-align:right}\n"
    ".sheet{display:grid;grid-template-columns:1fr 1fr;gap:1.2em 2em;margin-top:1em}\n"
    ".sheet.small{grid-template-columns:repeat(3,1fr);gap:1.5em 1.2em}\n"
    ".sheet figure{break-inside:avoid;align-self:end;min-width:0}\n"
    ".sheet figcaption{font-size:.85em}.sheet.small svg,.answers svg{zoom:.8}\n"
    ".answers{break-before:page}.questions+p{break-after:avoid}.answers "
    ".figures{flex-wrap:nowrap}.answers "
    "figure{min-width:0}\n"
    ".answers .figures svg{margin:0}\n"
    ".pairs{display:grid;grid-template-columns:1fr 1fr;gap:0 2em}.pairs article{min-width:0}\n"
    "@media screen and (max-width:40rem){.sheet,.sheet.small,.pairs{grid-template-columns:1fr}}\n"
    "@media print{.sheet.small svg{zoom:.62}.answers svg{zoom:.68}.pairs svg{zoom:.56}"
    ".answers h2{margin-top:0}"
    "article{padding:.7em 0}.sheet svg{max-height:88mm}h2{margin-top:1em}"
    ".pairs{font-size:9.5pt}}\n";

/* The lessons of a page in their order, numbered from 1. */
typedef VECTOR(const Lesson *) Chosen;

static void begin(const char *title, Buffer *out)
{
    page_begin(out, title, STYLE);
    add_wrapped(out, "<main>\n<h1>", title, "</h1>\n");
}

static void write_questions(const Chosen *chosen, bool with_games, Buffer *out)
{
    buffer_add_text(out,
                    "<h2 class=\"questions\">Positions</h2>\n<p class=\"about\">The move played "
                    "is in the red ring: find a better one. The stone with a circle is the "
                    "opponent's last.</p>\n<div class=\"sheet\">\n");
    for (size_t i = 0; i < chosen->count; i++) {
        const Lesson *lesson = chosen->items[i];
        Move played = lesson->mistake.played;
        char heading[80];
        snprintf(heading, sizeof heading, "%zu. %s to play, move %d%s", i + 1,
                 color_name(played.color), lesson->number, played.point == PASS ? " (passed)" : "");
        Drawing drawing;
        drawing_of_question(&drawing, lesson);
        write_figure(&drawing, heading, with_games ? lesson->title : "", out);
    }
    buffer_add_text(out, "</div>\n");
}

static void write_answer(const Lesson *lesson, size_t number, Buffer *out)
{
    const Mistake *mistake = &lesson->mistake;
    BoardSize size = lesson->board->size;
    Buffer reason = {0};
    mistake_describe(mistake, size, &reason);
    buffer_printf(out, "<article><h3>%zu. %s <i>· move %d, about %.0f points</i></h3>\n", number,
                  fault_title(mistake->fault), lesson->number, (double)mistake->cost);
    add_wrapped(out, "<p>", buffer_text(&reason), "</p>\n");
    out->failed |= reason.failed;
    buffer_free(&reason);
    if (mistake->match.pattern && mistake->match.pattern->kind == KIND_PLAY) {
        const Match *match = &mistake->match;
        buffer_printf(out, "<p class=\"about\">%s: ", vertex(size, mistake->better).text);
        add_markup_text(out, pattern_title(match->table, match->pattern));
        if (match->pattern->japanese)
            add_wrapped(out, " (<i>", table_text(match->table, match->pattern->japanese), "</i>)");
        buffer_add_text(out, "</p>\n");
    }
    Drawing drawing;
    char caption[40];
    buffer_add_text(out, "<div class=\"figures\">\n");
    drawing_of_better(&drawing, lesson);
    snprintf(caption, sizeof caption, "Better: %s", vertex(size, mistake->better).text);
    write_figure(&drawing, caption, "", out);
    drawing_of_played(&drawing, lesson);
    snprintf(caption, sizeof caption, "%s %s", mistake->sequel.length ? "After" : "Played:",
             vertex(size, mistake->played.point).text);
    write_figure(&drawing, caption, "", out);
    buffer_add_text(out, "</div></article>\n");
}

/* Takes the list over. */
static void write_lessons(Chosen *chosen, const Handout *handout, bool with_games, Buffer *out)
{
    if (chosen->count) {
        write_questions(chosen, with_games, out);
        buffer_add_text(out, "<section class=\"answers\">\n<h2>Answers</h2>\n");
        for (size_t i = 0; i < chosen->count; i++)
            write_answer(chosen->items[i], i + 1, out);
        buffer_printf(out, "<p class=\"about\">%s</p>\n</section>\n",
                      handout->refereed
                          ? "The costs are KataGo's estimates, and the reasons are Katachi's."
                          : "The costs are Katachi's estimates, and are rough.");
    } else if (!handout->lessons->count) {
        buffer_add_text(out, "<p>No mistake was found.</p>\n");
    }
    VECTOR_FREE(chosen);
    page_end(out);
}

static void write_particulars(const Record *record, size_t moves, Buffer *out)
{
    GameInfo info = record_info(record);
    buffer_add_text(out, "<p class=\"about\">");
    for (Color color = BLACK; color <= WHITE; color++) {
        if (!info.players[color] && !info.ranks[color])
            continue;
        buffer_printf(out, "%s:", color_name(color));
        add_wrapped(out, " ", info.players[color] ? info.players[color] : "", " ");
        add_wrapped(out, "", info.ranks[color] ? info.ranks[color] : "", " · ");
    }
    if (info.event)
        add_wrapped(out, "", info.event, " · ");
    if (info.handicap > 1)
        buffer_printf(out, "%d stones · ", info.handicap);
    if (info.has_komi)
        buffer_printf(out, "komi %g · ", info.komi);
    if (info.result)
        add_wrapped(out, "", info.result, " · ");
    buffer_printf(out, "%zu move%s</p>\n", moves, plural(moves));
}

/* It names no better move, since those are the answers. */
static void write_mistake_table(const Lessons *lessons, size_t top, Buffer *out)
{
    buffer_add_text(out, "<table><tr><th>Position<th class=\"number\">Move<th>Played"
                         "<th class=\"number\">Points lost<th>Fault\n");
    for (size_t i = 0; i < lessons->count; i++) {
        const Lesson *lesson = &lessons->items[i];
        const Mistake *mistake = &lesson->mistake;
        buffer_add_text(out, "<tr><td>");
        if (i < top)
            buffer_printf(out, "%zu", i + 1);
        buffer_printf(out, "<td class=\"number\">%d<td>%s %s<td class=\"number\">%.0f<td>%s\n",
                      lesson->number, color_name(mistake->played.color),
                      vertex(lesson->board->size, mistake->played.point).text,
                      (double)mistake->cost, fault_title(mistake->fault));
    }
    buffer_add_text(out, "</table>\n");
}

void write_review_page(const Handout *handout, const Review *review, const Record *record,
                       Buffer *out)
{
    const Lessons *lessons = handout->lessons;
    begin(handout->title, out);
    write_particulars(record, review->count, out);
    buffer_add_text(out, "<figure>");
    write_lead_graph(review, out);
    buffer_printf(out,
                  "<figcaption>The lead in points, by %s. The stones mark the mistakes."
                  "</figcaption></figure>\n",
                  handout->refereed ? "KataGo's estimate" : "a rough estimate");
    if (lessons->count)
        write_mistake_table(lessons, handout->top, out);
    Chosen chosen = {0};
    for (size_t i = 0; i < MIN(lessons->count, handout->top); i++)
        out->failed |= !VECTOR_PUSH(&chosen, &lessons->items[i]);
    write_lessons(&chosen, handout, false, out);
}

void write_habits_page(const Handout *handout, size_t games, Buffer *out)
{
    const Lessons *lessons = handout->lessons;
    Habit habits[FAULT_COUNT];
    size_t count = rank_habits(lessons, habits);
    Chosen chosen = {0};
    begin(handout->title, out);
    buffer_printf(out, "<p class=\"about\">%zu mistake%s in %zu game%s</p>\n", lessons->count,
                  plural(lessons->count), games, plural(games));
    if (count)
        buffer_add_text(out, "<table><tr><th>Fault<th class=\"number\">Times"
                             "<th class=\"number\">Points lost<th>Positions\n");
    for (const Habit *habit = habits; habit < habits + count; habit++) {
        buffer_printf(out, "<tr><td>%s<td class=\"number\">%zu<td class=\"number\">%.0f<td>",
                      fault_title(habit->fault), habit->count, (double)habit->cost);
        size_t first = chosen.count;
        for (const Lesson *lesson = lessons->items; lesson < VECTOR_END(lessons); lesson++)
            if (lesson->mistake.fault == habit->fault && chosen.count - first < handout->top)
                out->failed |= !VECTOR_PUSH(&chosen, lesson);
        if (chosen.count > first)
            buffer_printf(out, "%zu", first + 1);
        if (chosen.count > first + 1)
            buffer_printf(out, "–%zu", chosen.count);
        buffer_add_char(out, '\n');
    }
    if (count)
        buffer_add_text(out, "</table>\n");
    write_lessons(&chosen, handout, true, out);
}

/* Names the other right moves in the answer's drawing, by a letter or by the number that is there.
 */
static void add_other_answers(Drawing *drawing, const Exercise *exercise, Buffer *caption)
{
    char letter = 'A';
    for (int i = 1; i < exercise->attempt_count; i++) {
        if (!exercise->attempts[i].is_right)
            continue;
        Point point = exercise->attempts[i].line.points[0];
        DrawnPoint *drawn =
            &drawing
                 ->points[point_y(point) - drawing->origin.y][point_x(point) - drawing->origin.x];
        buffer_add_text(caption, caption->size ? " or " : "1 at ");
        if (drawn->number)
            buffer_printf(caption, "%d", drawn->number);
        else
            buffer_add_char(caption, drawn->label[0] = letter++);
    }
    if (caption->size)
        buffer_add_text(caption, " works too");
}

static void write_solution(const Exercise *exercise, size_t number, Buffer *out)
{
    buffer_printf(out, "<article><h3>%zu. ", number);
    if (exercise->match.pattern)
        add_wrapped(out, "", pattern_title(exercise->match.table, exercise->match.pattern), "");
    add_wrapped(out, "</h3>\n<p class=\"about\">", exercise->game, "");
    buffer_printf(out, ", move %d</p>\n<div class=\"figures\">\n", exercise->number);
    Drawing drawing;
    Buffer caption = {0};
    drawing_of_exercise(&drawing, exercise, exercise->attempts);
    add_other_answers(&drawing, exercise, &caption);
    write_figure(&drawing, "Right", buffer_text(&caption), out);
    out->failed |= caption.failed;
    buffer_free(&caption);
    for (int i = 1; i < exercise->attempt_count; i++) {
        const Attempt *attempt = &exercise->attempts[i];
        if (attempt->is_right)
            continue;
        drawing_of_exercise(&drawing, exercise, attempt);
        write_figure(&drawing, "Wrong", attempt->was_played ? "1 was played in the game" : "", out);
        break;
    }
    buffer_add_text(out, "</div></article>\n");
}

static void write_problem_page(const Exercises *exercises, const char *title, Buffer *out)
{
    begin(title, out);
    buffer_printf(out,
                  "<p class=\"about\">%zu problem%s from real games, the easiest first</p>\n"
                  "<div class=\"sheet small\">\n",
                  exercises->count, plural(exercises->count));
    for (size_t i = 0; i < exercises->count; i++) {
        Drawing drawing;
        Buffer task = {0};
        char heading[40];
        snprintf(heading, sizeof heading, "Problem %zu", i + 1);
        exercise_describe(&exercises->items[i], &task);
        drawing_of_exercise(&drawing, &exercises->items[i], NULL);
        write_figure(&drawing, heading, buffer_text(&task), out);
        out->failed |= task.failed;
        buffer_free(&task);
    }
    buffer_add_text(out, "</div>\n<section class=\"answers\">\n<h2>Answers</h2>\n"
                         "<div class=\"pairs\">\n");
    for (size_t i = 0; i < exercises->count; i++)
        write_solution(&exercises->items[i], i + 1, out);
    buffer_add_text(out, "</div></section>\n");
    page_end(out);
}

bool save_problems(const Exercises *exercises, const char *title, const char *path, Error *error)
{
    Buffer text = {0};
    if (path && names_a_page(path))
        write_problem_page(exercises, title, &text);
    else
        for (size_t i = 0; i < exercises->count; i++)
            exercise_write(&exercises->items[i], i + 1, &text);
    bool ok = write_result(path, &text, error);
    buffer_free(&text);
    return ok;
}
