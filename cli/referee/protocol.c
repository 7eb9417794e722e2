#include "cli/referee/protocol.h"

#include <math.h>
#include <string.h>

#include "cli/views/json.h"

static const double MOST_KOMI = 150;

static void add_move(json_t *list, BoardSize size, Move move)
{
    json_array_append_new(list,
                          json_pack("[oo]", json_color(move.color), json_point(size, move.point)));
}

/* The stones from before the first move that the board remembers. */
static json_t *first_stones(const Board *board)
{
    Board *first = board_clone(board);
    if (!first)
        return NULL;
    while (board_undo(first)) {
    }
    json_t *stones = json_array();
    for (Color color = BLACK; color <= WHITE; color++)
        FOR_EACH_IN_SET (stone, &first->points[color])
            add_move(stones, board->size, (Move){color, stone});
    board_free(first);
    return stones;
}

/* KataGo gives the turn to the opponent of whoever moved last, so that side may have to pass. */
static json_t *moves_before(const RefereeQuestion *question, Color mover)
{
    const Board *board = question->board;
    json_t *moves = json_array();
    for (size_t i = 0; i < board->turns.count; i++)
        add_move(moves, board->size, board->turns.items[i].move);
    if (question->then.color)
        add_move(moves, board->size, question->then);
    else if (board_last_move(board, 0).color == mover)
        add_move(moves, board->size, (Move){opponent(mover), PASS});
    return moves;
}

json_t *protocol_question(const RefereeQuestion *question, Color mover, const char *id, int visits)
{
    const Board *board = question->board;
    double komi = fmin(fmax(round(question->komi * 2) / 2, -MOST_KOMI), MOST_KOMI);
    json_t *moves = moves_before(question, mover);
    json_t *first_player = json_array_size(moves)
                               ? json_incref(json_array_get(json_array_get(moves, 0), 0))
                               : json_color(mover);
    return json_pack("{ss so so so ss sf si si si si sb sb}", "id", id, "initialStones",
                     first_stones(board), "initialPlayer", first_player, "moves", moves, "rules",
                     question->area_scoring ? "chinese" : "japanese", "komi", komi, "boardXSize",
                     board->size.width, "boardYSize", board->size.height, "maxVisits", visits,
                     "analysisPVLen", LONGEST_REFEREE_LINE, "includeOwnership",
                     question->wants_ownership, "includePolicy", question->wants_policy);
}

static bool read_move(json_t *info, BoardSize size, RefereeMove *move)
{
    json_t *line = json_object_get(info, "pv");
    for (size_t i = 0; i < MIN(json_array_size(line), (size_t)LONGEST_REFEREE_LINE); i++) {
        const char *text = json_string_value(json_array_get(line, i));
        Point point = text ? vertex_parse(size, text) : NO_POINT;
        if (!point)
            return false;
        move->line[move->line_length++] = point;
    }
    return move->line_length && json_unpack(info, "{sF}", "scoreLead", &move->black_lead) == 0;
}

/* A number for each point, from `least` to 1, and then so many `more` that are not kept. */
static bool read_grid(json_t *values, BoardSize size, size_t more, double least, float *grid)
{
    if (json_array_size(values) != (size_t)size.width * (size_t)size.height + more)
        return false;
    size_t index = 0;
    for (int row = 0; row < size.height; row++)
        for (int column = 0; column < size.width; column++)
            grid[point_at(column, row)] =
                (float)fmin(fmax(json_number_value(json_array_get(values, index++)), least), 1);
    return true;
}

bool protocol_answer(json_t *answer, const RefereeQuestion *question, RefereeOpinion *opinion)
{
    BoardSize size = question->board->size;
    memset(opinion, 0, sizeof *opinion);
    json_t *moves = json_object_get(answer, "moveInfos");
    opinion->move_count = (int)MIN(json_array_size(moves), (size_t)MOST_REFEREE_MOVES);
    for (int i = 0; i < opinion->move_count; i++)
        if (!read_move(json_array_get(moves, (size_t)i), size, &opinion->moves[i]))
            return false;
    return json_unpack(answer, "{s{sF}}", "rootInfo", "scoreLead", &opinion->black_lead) == 0 &&
           (!question->wants_ownership ||
            read_grid(json_object_get(answer, "ownership"), size, 0, -1, opinion->ownership)) &&
           (!question->wants_policy ||
            read_grid(json_object_get(answer, "policy"), size, 1, 0, opinion->policy));
}
