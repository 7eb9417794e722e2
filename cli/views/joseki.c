#include "cli/views/joseki.h"

#include <string.h>

#include "cli/output.h"
#include "cli/views/board.h"

/* Of each colour's moves that have only a count, so many are shown unless all are asked for. */
enum { COUNTED_MOVES_SHOWN = 4, MOVES_OF_LINE_SHOWN = 8, LEAST_LINES_SHOWN = 7 };

typedef struct {
    const JosekiStudy *study;
    Corner corner;
    const JosekiMatch *match; /* NULL if the corner is out of the book */
    BoardView view;
    const JosekiMove *shown[2 * MAX_BOARD_AREA + 2]; /* the side to move's first */
    size_t shown_count, hidden_count;
} JosekiPage;

static void choose_moves(JosekiPage *page, Color color)
{
    const JosekiStudy *study = page->study;
    int counted = 0;
    for (size_t i = 0; color != opponent(study->color) && i < study->lookup.moves.count; i++) {
        const JosekiMove *known = &study->lookup.moves.items[i];
        if (known->corner != page->corner || known->move.color != color)
            continue;
        if (known->edge->flags & JOSEKI_JUDGED || counted++ < COUNTED_MOVES_SHOWN ||
            study->show_all)
            page->shown[page->shown_count++] = known;
        else
            page->hidden_count++;
    }
}

/* The dictionary's own labels come first, since its comments speak of them. */
static void label_points(JosekiPage *page, PointSet *drawn)
{
    for (Color color = BLACK; page->match && color <= WHITE; color++) {
        const JosekiPlace *place = &page->match->places[color];
        for (size_t i = 0; place->node && i < place->node->marks.count; i++) {
            const JosekiMark *mark = &place->graph->marks[place->node->marks.first + i];
            Point point = frame_point(place->frame, place->size, mark->x, mark->y);
            if (point && mark->type == JOSEKI_MARK_TEXT) {
                board_view_label(&page->view, point, place->graph->texts + mark->value);
                set_add(drawn, point);
            }
        }
    }
    const char *letters = "abcdefghijklmnpqrstuvwyz";
    for (size_t i = 0; i < page->shown_count; i++) {
        Point point = page->shown[i]->move.point;
        if (point == PASS || page->shown[i]->spoiler || *page->view.markup.labels[point])
            continue;
        while (*letters && markup_find(&page->view.markup, (char[]){*letters, 0}))
            letters++;
        board_view_label(&page->view, point, (char[]){*letters, 0});
        set_add(drawn, point);
    }
}

static void print_board(JosekiPage *page)
{
    const Board *board = page->study->board;
    const CornerReview *review = &page->study->reviews[page->corner];
    JosekiMatch least = {.corner = page->corner,
                         .width = MIN(LEAST_LINES_SHOWN, board->size.width),
                         .height = MIN(LEAST_LINES_SHOWN, board->size.height)};
    PointSet drawn = joseki_match_area(&least, board->size);
    if (page->match) {
        PointSet area = joseki_match_area(page->match, board->size);
        set_unite(&drawn, &area);
    }
    if (review->spoiler)
        set_add(&drawn, review->spoiler);
    board_view_begin(&page->view, board);
    label_points(page, &drawn);
    board_view_crop(&page->view, &drawn, 1);
    board_view_print(&page->view, stdout);
}

static void print_paragraph(int indent, const char *text)
{
    if (!*text)
        return;
    printf("%*s", indent, "");
    print_text(stdout, text);
    putchar('\n');
}

static void print_condition(const JosekiMove *known)
{
    static const char *const ANSWERS[] = {"fails", "holds", "could not be read out"};
    fputs("         Its condition, ", stdout);
    print_text(stdout, joseki_condition_text(known->from.graph, known->edge));
    printf(", %s here.\n", ANSWERS[known->condition]);
}

static void print_main_line(const JosekiStudy *study, const JosekiMove *known)
{
    BoardSize size = study->board->size;
    MainLine line = joseki_main_line(&study->lookup, known, study->board);
    if (line.count > 1) {
        printf("         %sThen", style(stdout, STYLE_DIM));
        for (size_t i = 1; i < line.count && i <= MOVES_OF_LINE_SHOWN; i++)
            printf(" %s", vertex(size, line.moves[i].point).text);
        printf("%s%s\n", line.count > MOVES_OF_LINE_SHOWN + 1 ? " ..." : ".",
               style(stdout, STYLE_PLAIN));
    }
    if (line.spoiler)
        printf("         The stone at %s spoils this line at its move %zu, %s.\n",
               vertex(size, line.spoiler).text, line.spoiled_at + 1,
               vertex(size, line.moves[line.spoiled_at].point).text);
}

static void print_move(const JosekiPage *page, const JosekiMove *known)
{
    static const Style STYLES[] = {STYLE_GREEN, STYLE_PLAIN, STYLE_YELLOW, STYLE_RED};
    BoardSize size = page->view.size;
    Point point = known->move.point;
    const JosekiEdge *edge = known->edge;
    const char *label = known->spoiler ? "" : page->view.markup.labels[point];
    fputs("  ", stdout);
    print_text(stdout, *label ? label : " ");
    printf(" %-4s ", point == PASS ? "tenuki" : vertex(size, point).text);
    if (known->spoiler) {
        printf("spoiled by the stone at %s\n", vertex(size, known->spoiler).text);
        return;
    }
    printf("%s%s%s", style(stdout, STYLES[known->kind]), joseki_kind_name(known->kind),
           style(stdout, STYLE_PLAIN));
    if (edge->count)
        printf(", %u game%s", edge->count, plural(edge->count));
    if (edge->value != 0 && joseki_kind_is_good(known->kind))
        printf(", %+g", (double)edge->value);
    if (edge->comment)
        fputs(". ", stdout);
    print_text(stdout, known->from.graph->texts + edge->comment);
    putchar('\n');
    if (edge->condition)
        print_condition(known);
    if (edge->flags & JOSEKI_JUDGED)
        print_main_line(page->study, known);
}

static void print_game_move(BoardSize size, const JosekiReviewMove *move, const char *verdict)
{
    printf("Move %d, %s %s, %s", move->number, color_name(move->move.color),
           vertex(size, move->move.point).text, verdict);
    for (size_t i = 0; i < move->book_count; i++)
        printf("%s%s", i ? ", " : "; the book has ", vertex(size, move->book[i]).text);
    puts(".");
    print_paragraph(2, move->comment);
}

static void print_review(const CornerReview *review, BoardSize size)
{
    for (size_t i = 0; i < review->mistake_count; i++)
        print_game_move(size, &review->mistakes[i],
                        review->mistakes[i].kind == JOSEKI_TRICK ? "is a trick" : "is a mistake");
    if (review->was_crowded)
        printf("Move %d, %s %s, is in the book, but left it: other stones were too near.\n",
               review->departure.number, color_name(review->departure.move.color),
               vertex(size, review->departure.move.point).text);
    else if (review->departure.number)
        print_game_move(size, &review->departure,
                        review->had_ended ? "left the book, whose line had ended"
                                          : "left the book");
    if (!review->spoiler)
        return;
    printf("The stone at %s spoils the line", vertex(size, review->spoiler).text);
    if (*review->spoiled_title) {
        fputs(" \"", stdout);
        print_text(stdout, review->spoiled_title);
        putchar('"');
    }
    puts(".");
}

/* The side to move is the one that did not play last in this corner, if the book knows that. */
static const JosekiPlace *describing_place(const JosekiPage *page)
{
    if (!page->match)
        return NULL;
    const Board *board = page->study->board;
    PointSet area = joseki_match_area(page->match, board->size);
    Color color = board->state.to_move;
    for (size_t i = 0; i < board->turns.count; i++)
        if (set_has(&area, board->turns.items[i].move.point))
            color = opponent(board->turns.items[i].move.color);
    return &page->match->places[page->match->places[color].node ? color : opponent(color)];
}

static void print_empty_corner(const JosekiPage *page)
{
    PointSet named = {0};
    fputs(": empty.", stdout);
    for (size_t i = 0; i < page->shown_count; i++) {
        Move move = page->shown[i]->move;
        if (!joseki_recommends(page->shown[i], move.color) || set_has(&named, move.point))
            continue;
        printf("%s %s", set_is_empty(&named) ? " The book begins at" : "",
               vertex(page->study->board->size, move.point).text);
        set_add(&named, move.point);
    }
    puts(set_is_empty(&named) ? " Other stones are too near for the book's first moves." : ".");
}

/* Whether the comment has been printed already, as that of the last mistake. */
static bool was_told(const CornerReview *review, const char *comment)
{
    return review->mistake_count && review->mistakes[review->mistake_count - 1].comment == comment;
}

void joseki_print_corner(const JosekiStudy *study, Corner corner)
{
    static const char *const HEADINGS[] = {"Top left", "Top right", "Bottom left", "Bottom right"};
    JosekiPage page = {study, corner, joseki_corner_match(&study->lookup, corner),
                       .shown_count = 0};
    choose_moves(&page, study->board->state.to_move);
    choose_moves(&page, opponent(study->board->state.to_move));
    const JosekiPlace *place = describing_place(&page);
    printf("%s%s%s", style(stdout, STYLE_BOLD), HEADINGS[corner], style(stdout, STYLE_PLAIN));
    if (place && !page.match->stones && page.shown_count && !study->show_all) {
        print_empty_corner(&page);
        return;
    }
    fputs(!place                                     ? ": out of the book"
          : place->node->title && page.match->stones ? ": "
                                                     : "",
          stdout);
    print_text(stdout, place && page.match->stones ? place->graph->texts + place->node->title : "");
    putchar('\n');
    print_board(&page);
    if (place) {
        const char *lead_in = place->graph->texts + place->node->lead_in;
        print_paragraph(0, was_told(&study->reviews[corner], lead_in) ? "" : lead_in);
        print_paragraph(0, place->graph->texts + place->node->comment);
    }
    print_review(&study->reviews[corner], study->board->size);
    for (size_t i = 0; i < page.shown_count; i++) {
        Color color = page.shown[i]->move.color;
        if (!i || color != page.shown[i - 1]->move.color)
            printf("%s:\n", color_name(color));
        print_move(&page, page.shown[i]);
    }
    if (page.hidden_count)
        printf("%zu rarer move%s shown with --all.\n", page.hidden_count,
               page.hidden_count == 1 ? " is" : "s are");
    if (place && !page.shown_count)
        puts("The book has no more moves here.");
}

typedef struct {
    const JosekiMove *known; /* or NULL */
    Point spoiler;
} BookVerdict;

static BookVerdict verdict_on(const JosekiLookup *lookup, const Board *board, Move move)
{
    for (const JosekiMove *known = lookup->moves.items; known < VECTOR_END(&lookup->moves); known++)
        if (known->move.color == move.color && known->move.point == move.point)
            return (BookVerdict){known, known->spoiler};
    Corner corner = (Corner)((2 * point_x(move.point) >= board->size.width) |
                             (2 * point_y(move.point) >= board->size.height) << 1);
    for (const JosekiMatch *match = lookup->matches.items; match < VECTOR_END(&lookup->matches);
         match++)
        if (match->corner == corner && match->spoiler)
            return (BookVerdict){NULL, match->spoiler};
    return (BookVerdict){0};
}

void joseki_print_verdict(const JosekiLookup *lookup, const Board *board, Move move)
{
    static const char *const TRUTHS[] = {"false", "true", "unknown"};
    BookVerdict verdict = verdict_on(lookup, board, move);
    if (verdict.spoiler) {
        printf("The book does not offer it, because the stone at %s is too near.\n",
               vertex(board->size, verdict.spoiler).text);
    } else if (!verdict.known) {
        puts("The book does not offer it, because it knows this corner as another position.");
    } else {
        printf("The book marks it '%s'", joseki_kind_name(verdict.known->kind));
        if (verdict.known->edge->condition) {
            fputs(", because ", stdout);
            print_text(stdout,
                       joseki_condition_text(verdict.known->from.graph, verdict.known->edge));
            printf(" is %s", TRUTHS[verdict.known->condition]);
        }
        puts(".");
    }
}

json_t *joseki_verdict_json(const JosekiLookup *lookup, const Board *board, Move move)
{
    BookVerdict verdict = verdict_on(lookup, board, move);
    bool offered = verdict.known && !verdict.spoiler;
    return json_pack("{ss? so}", "kind", offered ? joseki_kind_name(verdict.known->kind) : NULL,
                     "spoiled_by", json_point(board->size, verdict.spoiler));
}
