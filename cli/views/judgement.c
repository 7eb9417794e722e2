#include "cli/views/judgement.h"

#include "cli/views/board.h"
#include "runtime/board/blocks.h"

static json_t *json_interval(Interval interval)
{
    return json_pack("[ii]", interval.least, interval.most);
}

static json_t *json_blocks(const Judgement *judgement, const Board *board)
{
    json_t *list = json_array();
    for (size_t i = 0; i < judgement->blocks.count; i++) {
        const JudgedBlock *block = &judgement->blocks.items[i];
        PointSet stones = block_stone_set(board, block->block);
        json_array_append_new(list, json_pack("{so so si so so so}", "color",
                                              json_color(board_at(board, block->block)), "stones",
                                              json_points(board->size, &stones), "liberties",
                                              block_liberties(board, block->block), "safety",
                                              json_interval(block->safety), "attack",
                                              json_point(board->size, block->attack), "defence",
                                              json_point(board->size, block->defence)));
    }
    return list;
}

static json_t *json_groups(const Judgement *judgement, BoardSize size)
{
    json_t *list = json_array();
    for (size_t i = 0; i < judgement->groups.count; i++) {
        const JudgedGroup *group = &judgement->groups.items[i];
        json_array_append_new(
            list,
            json_pack("{so so ss so so si so so}", "color", json_color(group->color), "stones",
                      json_points(size, &group->stones), "status", fate_name(group->fate), "safety",
                      json_interval(group->safety), "eyes", json_interval(group->eyes), "liberties",
                      group->liberties, "attack", json_point(size, group->attack), "defence",
                      json_point(size, group->defence)));
    }
    return list;
}

static json_t *json_territories(const Judgement *judgement, BoardSize size)
{
    json_t *list = json_array();
    for (size_t i = 0; i < judgement->territories.count; i++) {
        const Territory *territory = &judgement->territories.items[i];
        json_array_append_new(list, json_pack("{so so so}", "color", json_color(territory->color),
                                              "points", json_points(size, &territory->points),
                                              "size", json_interval(territory->size)));
    }
    return list;
}

/* Rows from the top, each from the left. */
static void add_maps(json_t *json, const Appraisal *appraisal, BoardSize size)
{
    json_t *influence = json_array(), *ownership = json_array();
    for (int y = 0; y < size.height; y++) {
        json_t *strengths = json_array(), *owners = json_array();
        for (Point point = point_at(0, y); point < point_at(size.width, y); point++) {
            json_array_append_new(
                strengths, json_integer(influence_at(&appraisal->judgement->influence, point)));
            json_array_append_new(
                owners, json_integer(lroundf(100 * playout_stats_owner(&appraisal->stats, point))));
        }
        json_array_append_new(influence, strengths);
        json_array_append_new(ownership, owners);
    }
    json_object_set_new(json, "influence", influence);
    json_object_set_new(json, "ownership", ownership);
}

json_t *json_appraisal(const Appraisal *appraisal, const Board *board, const Terms *terms)
{
    const Count *count = &appraisal->count;
    BoardSize size = board->size;
    json_t *json = json_pack(
        "{ss sf sb ss sf si si si so so so so so so so}", "result", lead_text(count->lead).text,
        "score", count->lead, "finished", count->finished, "rules",
        terms->counting == COUNT_AREA ? "chinese" : "japanese", "komi", terms->komi, "handicap",
        terms->handicap, "black_points", count->points[BLACK], "white_points", count->points[WHITE],
        "black_territory", json_points(size, &count->territory[BLACK]), "white_territory",
        json_points(size, &count->territory[WHITE]), "dead", json_points(size, &count->dead),
        "seki", json_points(size, &count->seki), "blocks", json_blocks(appraisal->judgement, board),
        "groups", json_groups(appraisal->judgement, size), "frameworks",
        json_territories(appraisal->judgement, size));
    json_object_set_new(json, "rule_set", json_string(terms_rules_name(terms)));
    add_maps(json, appraisal, size);
    return json;
}

static void print_interval(const char *name, Interval interval, int width)
{
    char text[32];
    if (interval.least == interval.most)
        snprintf(text, sizeof text, "%d", interval.least);
    else
        snprintf(text, sizeof text, "%d-%d", interval.least, interval.most);
    printf("  %s %-*s", name, width, text);
}

static void print_group(const JudgedGroup *group, const char *label, BoardSize size)
{
    printf("%-3s%s %-4s%3d stone%-1s  %-9s", label, color_name(group->color),
           vertex(size, group->heart).text, group->stone_count, plural((size_t)group->stone_count),
           fate_name(group->fate));
    print_interval("safety", group->safety, 6);
    print_interval("eyes", group->eyes, 1);
    if (group->fate == FATE_UNSETTLED && group->attack)
        printf("  attack %s", vertex(size, group->attack).text);
    if (group->fate == FATE_UNSETTLED && group->defence)
        printf("  defence %s", vertex(size, group->defence).text);
    putchar('\n');
}

typedef struct {
    char text[LABEL_SIZE];
} GroupLabel;

/* a to z, then aa and so on. */
static GroupLabel group_label(size_t index)
{
    enum { LETTERS = 26 };
    char last = (char)('a' + index % LETTERS);
    return index < LETTERS ? (GroupLabel){{last}}
                           : (GroupLabel){{(char)('a' + index / LETTERS - 1), last}};
}

static void print_groups(const Judgement *judgement, const Board *board)
{
    BoardView view;
    board_view_begin(&view, board);
    view.last_move = NO_POINT;
    for (size_t i = 0; i < judgement->groups.count; i++)
        FOR_EACH_IN_SET (stone, &judgement->groups.items[i].stones)
            board_view_label(&view, stone, group_label(i).text);
    puts("Groups");
    board_view_print(&view, stdout);
    for (size_t i = 0; i < judgement->groups.count; i++)
        print_group(&judgement->groups.items[i], group_label(i).text, board->size);
}

static void print_influence(const Judgement *judgement, const Board *board)
{
    enum { NOTICEABLE = 25 };
    BoardView view;
    board_view_begin(&view, board);
    FOR_EACH_IN_SET (point, &board->points[EMPTY]) {
        int influence = influence_at(&judgement->influence, point);
        view.heat[point] = (float)influence / 100;
        if (abs(influence) >= NOTICEABLE)
            board_view_label(&view, point, influence > 0 ? "+" : "-");
        for (Color color = BLACK; color <= WHITE; color++)
            if (set_has(&judgement->framework[color], point))
                board_view_label(&view, point, color == BLACK ? "b" : "w");
    }
    puts("\nInfluence (+ Black's, - White's) and frameworks (b, w)");
    board_view_print(&view, stdout);
    for (Color color = BLACK; color <= WHITE; color++)
        printf("%s's frameworks hold %d points, of which %d are territory.\n", color_name(color),
               set_count(&judgement->framework[color]), set_count(&judgement->territory[color]));
    putchar('\n');
}

void print_count(const Count *count, const Board *board, const Terms *terms)
{
    BoardView view;
    board_view_begin(&view, board);
    view.last_move = NO_POINT;
    for (Color color = BLACK; color <= WHITE; color++) {
        FOR_EACH_IN_SET (point, &count->territory[color]) {
            board_view_label(&view, point, color == BLACK ? "b" : "w");
            view.heat[point] = (float)color_sign(color);
        }
    }
    FOR_EACH_IN_SET (stone, &count->dead)
        board_view_label(&view, stone, "d");
    FOR_EACH_IN_SET (stone, &count->seki)
        board_view_label(&view, stone, "s");
    puts("Territory (b, w), dead stones (d) and seki (s)");
    board_view_print(&view, stdout);
    printf("%s by %s: Black %d, White %d + %g: %s\n", count->finished ? "Score" : "Estimate",
           terms->counting == COUNT_AREA ? "area" : "territory", count->points[BLACK],
           count->points[WHITE], terms_compensation(terms), lead_text(count->lead).text);
}

void print_appraisal(const Appraisal *appraisal, const Board *board, const Terms *terms)
{
    print_groups(appraisal->judgement, board);
    print_influence(appraisal->judgement, board);
    print_count(&appraisal->count, board, terms);
}
