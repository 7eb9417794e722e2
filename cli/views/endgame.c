#include "cli/views/endgame.h"

#include "cli/views/board.h"
#include "runtime/judge/count.h"

enum { LETTERS = 24 };

static const char *const KIND_NAMES[] = {[REGION_SETTLED] = "settled",
                                         [REGION_GOTE] = "gote",
                                         [REGION_SENTE] = "sente",
                                         [REGION_KO] = "ko",
                                         [REGION_TOO_LARGE] = "too-large"};

/* In a diagram x and o are not labels. */
static char region_letter(size_t index)
{
    return "abcdefghijklmnpqrstuvwyz"[index % LETTERS];
}

static void print_board(const Endgame *endgame, const Board *board)
{
    BoardView view;
    board_view_begin(&view, board);
    for (size_t i = 0; i < endgame->regions.count; i++)
        FOR_EACH_IN_SET (point, &endgame->regions.items[i].points)
            board_view_label(&view, point, (char[]){region_letter(i), 0});
    if (endgame->move != PASS)
        board_view_label(&view, endgame->move, "*");
    board_view_print(&view, stdout);
}

static void print_region(const EndgameRegion *region, BoardSize size, char letter)
{
    printf("%c %-4s %4d  ", letter, vertex(size, set_next(&region->points, NO_POINT)).text,
           set_count(&region->points));
    if (region->kind == REGION_TOO_LARGE) {
        printf("too large: the limit is %d empty points and %d positions\n", MOST_OPEN_POINTS,
               MOST_LOCAL_POSITIONS);
        return;
    }
    printf("%6.4g  %11.4g  %-7s %-1s  ", region->mean, region->temperature,
           KIND_NAMES[region->kind], region->sente ? color_letter(region->sente) : "");
    for (Color color = BLACK; color <= WHITE; color++)
        printf("%-5s  ", region->moves[color] ? vertex(size, region->moves[color]).text : "-");
    printf("%s", region->values[BLACK].text);
    if (region->kind == REGION_KO)
        printf(" to %s", region->values[WHITE].text);
    printf("%s\n", region->leaks ? "  (leaks)" : "");
}

static void print_doubts(const Endgame *endgame)
{
    bool ko = false;
    bool leak = false;
    bool large = false;
    for (size_t i = 0; i < endgame->regions.count; i++) {
        ko |= endgame->regions.items[i].kind == REGION_KO;
        large |= endgame->regions.items[i].kind == REGION_TOO_LARGE;
        leak |= endgame->regions.items[i].leaks;
    }
    if (endgame_is_proved(endgame))
        puts("This is proved.");
    if (endgame->assumed)
        puts("Not proved: the stones and territories outside the regions are only judged safe.");
    if (leak)
        puts("Not proved: a region that leaks opens onto a territory, where play is not followed.");
    if (ko && endgame->least != endgame->most)
        puts("Not proved: the bounds give every ko to one side, and then to the other.");
    if (large)
        puts("Not proved: the bounds give a region that is too large to one side, and then to the "
             "other.\nThe best move may lie in it.");
}

void print_endgame(const Endgame *endgame, const Board *board, Color mover, double komi)
{
    print_board(endgame, board);
    if (endgame->regions.count)
        puts("\nRegion Size    Mean  Temperature  Kind       Black  White  Value");
    for (size_t i = 0; i < endgame->regions.count; i++)
        print_region(&endgame->regions.items[i], board->size, region_letter(i));
    printf("\nSettled points: %s. %s to play: %s.\n", lead_text(endgame->settled_lead).text,
           color_name(mover), vertex(board->size, endgame->move).text);
    if (endgame->least == endgame->most)
        printf("Result by area: %s on the board, %s with komi %g.\n",
               lead_text(endgame->least).text, lead_text(endgame->least - komi).text, komi);
    else
        printf("Result by area: %s to %s on the board, %s to %s with komi %g.\n",
               lead_text(endgame->least).text, lead_text(endgame->most).text,
               lead_text(endgame->least - komi).text, lead_text(endgame->most - komi).text, komi);
    print_doubts(endgame);
}

static json_t *json_region(const EndgameRegion *region, BoardSize size)
{
    bool solved = region->kind != REGION_TOO_LARGE;
    bool ko = region->kind == REGION_KO;
    return json_pack("{so ss so sb ss? ss? ss? so so so so}", "points",
                     json_points(size, &region->points), "kind", KIND_NAMES[region->kind], "sente",
                     json_color(region->sente), "leaks", region->leaks, "value",
                     solved && !ko ? region->values[BLACK].text : NULL, "least",
                     solved ? region->values[BLACK].text : NULL, "most",
                     solved ? region->values[WHITE].text : NULL, "mean",
                     solved ? json_real(region->mean) : json_null(), "temperature",
                     solved ? json_real(region->temperature) : json_null(), "black_move",
                     json_point(size, region->moves[BLACK]), "white_move",
                     json_point(size, region->moves[WHITE]));
}

json_t *json_endgame(const Endgame *endgame, BoardSize size, Color mover, double komi)
{
    json_t *regions = json_array();
    for (size_t i = 0; i < endgame->regions.count; i++)
        json_array_append_new(regions, json_region(&endgame->regions.items[i], size));
    return json_pack("{so so so sb sb si si sf si so}", "move", json_point(size, endgame->move),
                     "score",
                     endgame->least == endgame->most ? json_integer(endgame->least) : json_null(),
                     "color", json_color(mover), "proved", endgame_is_proved(endgame), "assumed",
                     endgame->assumed, "least", endgame->least, "most", endgame->most, "komi", komi,
                     "settled", endgame->settled_lead, "regions", regions);
}
