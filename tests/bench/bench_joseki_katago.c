/* Asks KataGo whether each mistake and trick of joseki/ loses points against the book's best move.
 * A move that is a mistake only where its condition fails is judged on a board where it does.
 *
 *     KATAGO=katago KATAGO_MODEL=network.bin.gz make run-bench BENCH=joseki_katago
 */
#include <stdio.h>

#include "cli/referee/referee.h"
#include "runtime/engine/analyst.h"
#include "runtime/record/record.h"
#include "tests/support/joseki_lines.h"
#include "tests/support/workload.h"

enum { VISITS = 64 };
static const double LEAST_LOSS = 1;
/* The other three corners are taken, and White has had the first move. */
static const double KOMI = -6.5;

/* The mover's lead in points after the board's moves and this one. */
static double lead_after(Referee *referee, const Board *board, Move move)
{
    Error error;
    RefereeOpinion opinion;
    if (!referee_ask(referee, &(RefereeQuestion){.board = board, .komi = KOMI, .then = move},
                     &opinion, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    return referee_lead(&opinion, move.color);
}

/* The line but for its last move, with a stone of that move's opponent in the opposite corner. */
static void set_scene(Board *board, const BookLine *line, const char *far_corner)
{
    Color far_color = opponent(line->moves[line->count - 1].color);
    board_reset(board, board->size);
    board_play(board, WHITE, vertex_parse(board->size, "D16"));
    board_play(board, opponent(far_color), vertex_parse(board->size, "Q4"));
    board_play(board, far_color, vertex_parse(board->size, far_corner));
    for (size_t i = 0; i + 1 < line->count; i++)
        if (line->moves[i].point != PASS)
            board_play(board, line->moves[i].color, line->moves[i].point);
}

/* False if no stone in the opposite corner makes the move bad. */
static bool set_bad_scene(Board *board, const BookLine *line, const JosekiPlace *from,
                          Analyst *analyst)
{
    static const char *const FAR_CORNERS[] = {"D4", "C4", "D3", "C5", "E3", "C6", "F3"};
    const JosekiEdge *edge = line->edges[line->count - 1];
    ConditionContext context = {board, &analyst->predicates, NULL};
    for (size_t i = 0; i < COUNT_OF(FAR_CORNERS); i++) {
        set_scene(board, line, FAR_CORNERS[i]);
        if (!joseki_kind_is_good(edge->kind) ||
            joseki_edge_holds(from, edge, &context) == TRUTH_FALSE)
            return true;
    }
    return false;
}

static bool confirm(Referee *referee, const BookLine *line, const JosekiPlace *from,
                    Analyst *analyst, Board *board)
{
    const JosekiEdge *edge = line->edges[line->count - 1];
    const JosekiEdge *best = from->graph->edges + from->node->edges.first;
    best += best == edge;
    Move move = line->moves[line->count - 1];
    Move better = {move.color, joseki_edge_point(from, best)};
    double loss = set_bad_scene(board, line, from, analyst)
                      ? lead_after(referee, board, better) - lead_after(referee, board, move)
                      : 0;
    printf("%-8s loses %4.1f against %-3s%s:",
           edge->condition ? "ladder" : joseki_kind_name(edge->kind), loss,
           vertex(from->size, better.point).text, loss < LEAST_LOSS ? " (NOT CONFIRMED)" : "");
    book_line_print(line);
    fflush(stdout);
    return loss >= LEAST_LOSS;
}

int main(void)
{
    if (!*bench_setting("KATAGO") || !*bench_setting("KATAGO_MODEL")) {
        puts("skipped: set KATAGO to the program and KATAGO_MODEL to a network");
        return 0;
    }
    Error error;
    RefereeSettings settings = {bench_setting("KATAGO"), bench_setting("KATAGO_MODEL"), VISITS,
                                .timeout = USUAL_REFEREE_TIMEOUT};
    Referee *referee = referee_start(&settings, &error);
    if (!referee) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    BookLines *all = book_lines_new();
    Analyst *analyst = analyst_new(all->library, NULL, 0, NULL);
    Board *board = board_new((BoardSize){USUAL_BOARD_SIZE, USUAL_BOARD_SIZE});
    bool *asked = calloc(all->book.graphs[0].edge_count, sizeof *asked);
    if (!analyst || !board || !asked)
        abort();
    size_t count = 0;
    size_t confirmed = 0;
    JosekiPlace path[LONGEST_MAIN_LINE + 1]; /* the lines come depth first */
    for (const BookLine *line = all->lines.items; line < all->lines.items + all->lines.count;
         line++) {
        const JosekiEdge *edge = line->edges[line->count - 1];
        bool *was_asked = &asked[edge - all->book.graphs[0].edges];
        path[line->count] = line->end;
        if (line->count == 1 || *was_asked ||
            (joseki_kind_is_good(edge->kind) && joseki_kind_is_good(edge->otherwise)))
            continue;
        *was_asked = true;
        count++;
        confirmed += confirm(referee, line, &path[line->count - 1], analyst, board);
    }
    printf("KataGo confirms %zu of %zu, at %d visits\n", confirmed, count, VISITS);
    referee_stop(referee);
    free(asked);
    board_free(board);
    analyst_free(analyst);
    book_lines_free(all);
    return confirmed < count;
}
