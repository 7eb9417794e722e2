#include "cli/views/solution.h"

#include "cli/output.h"
#include "cli/views/board.h"
#include "cli/views/match.h"

enum { LONGEST_SHOWN = 20, LONGEST_REFUTATION = 8 };

static Color mover_at(const Solution *solution, int ply)
{
    return ply % 2 ? opponent(solution->starter) : solution->starter;
}

/* For a move that cannot be drawn: "6 at 1", "7 at B2" or "8 elsewhere". */
static void add_caption(const Answer *answer, int ply, BoardSize size, Buffer *captions)
{
    Point point = answer->line[ply];
    int earlier = 0;
    while (answer->line[earlier] != point)
        earlier++;
    buffer_printf(captions, "%s%d ", captions->size ? ", " : "", ply + 1);
    if (point == PASS)
        buffer_add_text(captions, "elsewhere");
    else if (earlier < ply)
        buffer_printf(captions, "at %d", earlier + 1);
    else
        buffer_printf(captions, "at %s", vertex(size, point).text);
}

static void print_diagram(const Solution *solution, const Board *board)
{
    const Answer *answer = &solution->answer;
    BoardView view;
    board_view_begin(&view, board);
    view.last_move = NO_POINT;
    board_view_mark(&view, &solution->stones, MARK_TRIANGLE);
    PointSet shown = solution->stones;
    Buffer captions = {0};
    for (int ply = 0; ply < MIN(answer->line_length, LONGEST_SHOWN); ply++) {
        if (board_view_number(&view, (Move){mover_at(solution, ply), answer->line[ply]}, ply + 1))
            set_add(&shown, answer->line[ply]);
        else
            add_caption(answer, ply, board->size, &captions);
    }
    board_view_crop(&view, &shown, 2);
    board_view_print(&view, stdout);
    if (captions.size)
        printf("%s\n", buffer_text(&captions));
    buffer_free(&captions);
}

static void print_line(const Answer *answer, BoardSize size, int most)
{
    for (int ply = 0; ply < MIN(answer->line_length, most); ply++)
        printf("%s%s", ply ? " " : "", vertex(size, answer->line[ply]).text);
    if (answer->line_length > most)
        fputs(" ...", stdout);
}

void solution_print(const Solution *solution, const Board *board, const Match *tesuji)
{
    Buffer text = {0};
    solution_describe(solution, board->size, &text);
    printf("%s%s%s\n", style(stdout, STYLE_BOLD), buffer_text(&text), style(stdout, STYLE_PLAIN));
    buffer_truncate(&text, 0);
    technique_describe(solution, board->size, &text);
    if (text.size)
        puts(buffer_text(&text));
    if (tesuji) {
        fputs("The library calls this move: ", stdout);
        print_pattern_title(tesuji->table, tesuji->pattern);
        putchar('\n');
    }
    if (solution->side) {
        buffer_truncate(&text, 0);
        certainty_describe(solution, board->size, &text);
        printf("%s\n\n", buffer_text(&text));
        print_diagram(solution, board);
    } else {
        puts("Name a goal, such as --kill or --capture, or a --region.");
    }
    if (solution->alternative_count)
        puts("\nOther moves:");
    for (int i = 0; i < solution->alternative_count; i++) {
        const Answer *alternative = &solution->alternatives[i];
        buffer_truncate(&text, 0);
        alternative_describe(solution, alternative, board->size, &text);
        printf("  %s", buffer_text(&text));
        if (alternative->line_length > 2) {
            fputs(" (", stdout);
            print_line(alternative, board->size, LONGEST_REFUTATION);
            putchar(')');
        }
        putchar('\n');
    }
    buffer_free(&text);
}

static json_t *answer_json(const Solution *solution, const Answer *answer, BoardSize size)
{
    json_t *line = json_array();
    for (int ply = 0; ply < answer->line_length; ply++)
        json_array_append_new(line, json_point(size, answer->line[ply]));
    Color takes_first = answer->guess == RESULT_KO_FIRST    ? solution->starter
                        : answer->guess == RESULT_KO_SECOND ? opponent(solution->starter)
                                                            : EMPTY;
    return json_pack("{so ss so ss so sb}", "move",
                     json_point(size, answer->move == PASS ? NO_POINT : answer->move), "result",
                     result_word(answer->result), "line", line, "guess", result_word(answer->guess),
                     "takes_first", json_color(takes_first), "proved", answer->proved);
}

json_t *solution_json(const Solution *solution, const Board *board, const Match *tesuji)
{
    static const char *const goals[] = {
        [GOAL_CAPTURE] = "capture", [GOAL_SAVE] = "save", [GOAL_CONNECT] = "connect",
        [GOAL_CUT] = "cut",         [GOAL_AND] = "all",   [GOAL_OR] = "either",
        [GOAL_KILL] = "kill",       [GOAL_LIVE] = "live"};
    json_t *alternatives = json_array();
    for (int i = 0; i < solution->alternative_count; i++)
        json_array_append_new(alternatives,
                              answer_json(solution, &solution->alternatives[i], board->size));
    json_t *whole = answer_json(solution, &solution->answer, board->size);
    Buffer reason = {0};
    technique_describe(solution, board->size, &reason);
    json_object_set_new(whole, "reason", json_text(reason.size ? buffer_text(&reason) : NULL));
    json_object_set_new(
        whole, "tesuji",
        json_text(tesuji ? table_text(tesuji->table, tesuji->pattern->name) : NULL));
    buffer_free(&reason);
    json_object_update_new(
        whole,
        json_pack("{so so so so so sI}", "color", json_color(solution->starter), "goal",
                  json_text(solution->side ? goals[solution->kind] : NULL), "goal_color",
                  json_color(solution->side), "stones", json_points(board->size, &solution->stones),
                  "alternatives", alternatives, "nodes", (json_int_t)solution->nodes));
    return whole;
}
