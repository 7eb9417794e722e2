#include "runtime/record/replay.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "runtime/record/game_info.h"
#include "runtime/record/side_to_move.h"

enum { MOST_WARNINGS = 10 };

const char *const SET_UP_NAMES[WHITE + 1] = {[EMPTY] = "AE", [BLACK] = "AB", [WHITE] = "AW"};

/* Old files say PL[1] and PL[2]. */
static Color player_named(const RecordNode *node)
{
    const char *text = node_text(node, "PL");
    if (!text)
        return EMPTY;
    text += strspn(text, " \t\n");
    return !*text ? EMPTY : strchr("Bb1", *text) ? BLACK : strchr("Ww2", *text) ? WHITE : EMPTY;
}

bool node_set_up(const Record *record, const RecordNode *node, Board *board,
                 const Warnings *warnings)
{
    bool any = false;
    if (!node->properties)
        return false;
    for (Color color = EMPTY; color <= WHITE; color++) {
        if (!node_text(node, SET_UP_NAMES[color]))
            continue;
        PointSet points;
        if (!node_points(node, SET_UP_NAMES[color], board->size, &points))
            warnings_add(warnings,
                         "%s: after move %d, %s names a point that is not on the board; "
                         "it was left out",
                         record->name, board->state.move_number, SET_UP_NAMES[color]);
        board_set_points(board, &points, color);
        any = true;
    }
    if (player_named(node))
        board_set_to_move(board, player_named(node));
    return any;
}

void record_set_position(Record *record, RecordNode *node, const Board *board)
{
    for (Color color = BLACK; color <= WHITE; color++)
        record_add_points(record, node, SET_UP_NAMES[color], &board->points[color]);
    record_set(record, node, "PL", "%s", color_letter(board->state.to_move));
}

static const RecordNode *node_after(Replay *replay, const RecordNode *node)
{
    if (!replay->on_path)
        return node->child;
    return replay->path.count ? replay->path.items[--replay->path.count] : NULL;
}

/* Applies the set-up from `node` on, and stops before the next move. */
static void approach_move(Replay *replay, const RecordNode *node)
{
    replay->was_set_up = false;
    for (; node; node = node_after(replay, node)) {
        replay->was_set_up |= node_set_up(replay->record, node, replay->board, replay->warnings);
        if (node->move.color) {
            board_set_to_move(replay->board, node->move.color);
            break;
        }
        replay->node = node;
    }
    replay->next = node;
}

static bool has_named_player(const RecordNode *node)
{
    while (node && !player_named(node))
        node = node->parent;
    return node != NULL;
}

/* Old servers give HA without its stones. Where Black moves first, the moves place them. */
static void settle_handicap(Replay *replay)
{
    Board *board = replay->board;
    int stones = replay_next(replay).color == BLACK ? 0 : record_info(replay->record).handicap;
    Color to_move = board->state.to_move;
    if (!stones)
        return;
    if (set_is_empty(&board->points[BLACK]) && set_is_empty(&board->points[WHITE]))
        replay->was_set_up |= board_place_handicap(board, stones);
    board_set_to_move(board, has_named_player(replay->node) ? to_move : WHITE);
}

/* A problem with no solution and no PL may still say in words who starts. */
static void settle_side_to_move(Replay *replay)
{
    static const char *const TEXTS[] = {"C", "N", "GN", "GC"};
    if (replay->next || !replay->was_set_up || has_named_player(replay->node))
        return;
    for (const RecordNode *node = replay->node; node; node = node->parent) {
        for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
            const char *text = node_text(node, TEXTS[i]);
            Color color = text ? side_named_in(text) : EMPTY;
            if (color) {
                board_set_to_move(replay->board, color);
                return;
            }
        }
    }
}

/* Such as 375, 65 or 3.75, which are servers' ways to write 7.5 and 6.5. */
static void question_komi(const Record *record, const Warnings *warnings)
{
    enum { LEAST_ABSURD = 50, MOST_REVERSE = 200 };
    GameInfo info = record_info(record);
    if (info.has_komi && (info.komi >= LEAST_ABSURD || -info.komi > MOST_REVERSE ||
                          fmod(fabs(info.komi), 0.5) == 0.25))
        warnings_add(warnings,
                     "%s: its komi of %g is not a likely number of points, but was taken as "
                     "written; correct KM, or give --komi where it matters",
                     record->name, info.komi);
}

bool replay_begin_line(Replay *replay, const Record *record, const RecordNode *last,
                       const Warnings *warnings, Error *error)
{
    *replay = (Replay){record, board_new(record->size), record->root, .warnings = warnings,
                       .on_path = last != NULL};
    if (!replay->board)
        return FAIL_MEMORY(error);
    for (; last && last->parent; last = last->parent)
        if (!VECTOR_PUSH(&replay->path, last))
            return FAIL_MEMORY(error);
    approach_move(replay, record->root);
    settle_handicap(replay);
    settle_side_to_move(replay);
    if (warnings)
        question_komi(record, warnings);
    return true;
}

bool replay_begin(Replay *replay, const Record *record, const Warnings *warnings, Error *error)
{
    return replay_begin_line(replay, record, NULL, warnings, error);
}

static void name_illegal_move(Replay *replay, Move move)
{
    if (replay->illegal_moves++ >= MOST_WARNINGS)
        return;
    const char *written = node_text(replay->next, color_letter(move.color));
    char place[32];
    if (replay->legality != MOVE_OFF_BOARD)
        snprintf(place, sizeof place, "%s", vertex(replay->board->size, move.point).text);
    else
        snprintf(place, sizeof place, "[%.20s]", written ? written : sgf_point(move.point).text);
    const char *done = replay->legality == MOVE_KO        ? "it was played as recorded"
                       : replay->legality == MOVE_SUICIDE ? "the stone was taken off"
                                                          : "it was counted as a pass";
    warnings_add(replay->warnings, "%s: move %d, %s %s: %s; %s%s", replay->record->name,
                 replay->board->state.move_number + 1, color_name(move.color), place,
                 legality_text(replay->legality), done,
                 replay->illegal_moves == MOST_WARNINGS ? " (no more will be named)" : "");
}

bool replay_step(Replay *replay, Error *error)
{
    Board *board = replay->board;
    Move move = replay->next->move;
    /* Some rules allow the suicide of several stones, so a record that has one is taken at its
     * word. */
    Rules rules = board->rules;
    board->rules = (Rules){.suicide = true};
    replay->legality = board_check(board, move.color, move.point);
    board->rules = rules;
    if (replay->legality != MOVE_LEGAL)
        name_illegal_move(replay, move);
    bool playable = replay->legality != MOVE_OFF_BOARD && replay->legality != MOVE_OCCUPIED;
    if (!board_force(board, move.color, playable ? move.point : PASS))
        return FAIL_MEMORY(error);
    replay->node = replay->next;
    if (replay->node->properties && player_named(replay->node))
        board_set_to_move(board, player_named(replay->node));
    approach_move(replay, node_after(replay, replay->node));
    return true;
}

bool replay_until(Replay *replay, int64_t moves, Error *error)
{
    while (replay->next && replay->board->state.move_number < moves)
        if (!replay_step(replay, error))
            return false;
    return true;
}

void replay_end(Replay *replay)
{
    board_free(replay->board);
    VECTOR_FREE(&replay->path);
    *replay = (Replay){0};
}
