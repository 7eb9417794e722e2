#include "runtime/reader/predicates.h"

#include "runtime/life/groups.h"
#include "runtime/match/depends.h"
#include "runtime/reader/chains.h"
#include "runtime/reader/key_moves.h"
#include "runtime/reader/life.h"
#include "runtime/reader/quick.h"
#include "runtime/tactics/ladder_words.h"

enum {
    IF_WORKS = 1 << RESULT_WORKS,
    IF_FAILS = 1 << RESULT_FAILS,
    IF_KO = 1 << RESULT_KO_FIRST | 1 << RESULT_KO_SECOND,
};

/* A word is a goal whose side starts, and the results that make the word true. */
typedef struct {
    WordId word;
    GoalKind goal;
    unsigned true_if;
} Meaning;

static const Meaning MEANINGS[] = {
    {WORD_CAPTURE, GOAL_CAPTURE, IF_WORKS},   {WORD_CAPTURE_BY_KO, GOAL_CAPTURE, IF_KO},
    {WORD_ESCAPE, GOAL_SAVE, IF_WORKS},       {WORD_ESCAPE_BY_KO, GOAL_SAVE, IF_KO},
    {WORD_DOOMED, GOAL_SAVE, IF_FAILS},       {WORD_CONNECT, GOAL_CONNECT, IF_WORKS},
    {WORD_SEPARATED, GOAL_CONNECT, IF_FAILS}, {WORD_CUT, GOAL_CUT, IF_WORKS},
    {WORD_CONNECTED, GOAL_CUT, IF_FAILS},     {WORD_KILL, GOAL_KILL, IF_WORKS},
    {WORD_ALIVE, GOAL_KILL, IF_FAILS},        {WORD_LIVE, GOAL_LIVE, IF_WORKS},
    {WORD_DEAD, GOAL_LIVE, IF_FAILS},         {WORD_KILL_BY_KO, GOAL_KILL, IF_KO},
    {WORD_LIVE_BY_KO, GOAL_LIVE, IF_KO},
};

static WordValue value_of(Result result, unsigned true_if)
{
    bool hangs_on_ko = IF_KO >> result & 1 && true_if != IF_KO;
    return result == RESULT_UNKNOWN || hangs_on_ko ? WORD_UNKNOWN
                                                   : word_value((int)(true_if >> result & 1));
}

/* Whose win makes the word of use to its pattern, or EMPTY if the reading must not be given up. */
static Color side_hoping(const WordCall *call, const Goal *goal, unsigned true_if)
{
    if (call->in_problem || call->useful == TRUTH_UNKNOWN || true_if == IF_KO)
        return EMPTY;
    Color side = goal_side(goal, call->board);
    return (true_if == IF_WORKS) == (call->useful == TRUTH_TRUE) ? side : opponent(side);
}

/* A trace reads on, to show why a word is of no use. */
static WordValue read_for_word(Reader *reader, const WordCall *call, const Goal *goal,
                               Color starter, unsigned true_if)
{
    Verdict verdict = call->deep ? (Verdict){0}
                                 : quick_read_hoping(reader, call->board, goal, starter,
                                                     side_hoping(call, goal, true_if));
    word_depends_on(call, &verdict.depends);
    if (!call->line)
        return value_of(call->deep ? kept_read(reader, call->board, goal, starter).result
                                   : verdict.result,
                        true_if);
    Answer answer = (call->deep ? kept_explain : quick_explain)(reader, call->board, goal, starter);
    traced_line_add_turns(call->line, starter, answer.line, answer.line_length);
    WordValue value = value_of(answer.result, true_if);
    return verdict.given_up && value.number == (int)call->useful ? WORD_UNKNOWN : value;
}

/* Several blocks are saved, or connected to the first, only if all are. False if too many. */
static bool build_goal(const Board *board, const PointSet *stones, GoalKind kind, Point hub,
                       Goal parts[MOST_GOAL_PARTS], const Goal **goal)
{
    PointSet blocks = {0};
    int count = 0;
    FOR_EACH_IN_SET (stone, stones) {
        if (set_has(&blocks, block_at(board, stone)))
            continue;
        if (count + 2 > MOST_GOAL_PARTS)
            return false;
        set_add(&blocks, block_at(board, stone));
        parts[count++] = (Goal){.kind = kind, .a = hub ? hub : stone, .b = hub ? stone : NO_POINT};
        if (*goal) {
            bool all = goal_keeps(kind);
            parts[count] =
                (Goal){all ? GOAL_AND : GOAL_OR, .left = *goal, .right = &parts[count - 1]};
            count++;
        }
        *goal = &parts[count - 1];
    }
    return true;
}

static WordValue answer_meaning(void *context, const WordCall *call)
{
    const Meaning *meaning = MEANINGS;
    while (meaning->word != call->word)
        meaning++;
    const Board *board = call->board;
    bool keeping = goal_keeps(meaning->goal);
    bool link = meaning->goal == GOAL_CONNECT || meaning->goal == GOAL_CUT;
    PointSet stones = call->arguments[0].points;
    if (link)
        set_unite(&stones, &call->arguments[1].points);
    if (call->depends && !call->deep)
        *call->depends = stones;
    if (sets_meet(&stones, &board->points[EMPTY])) /* already captured */
        return value_of(keeping ? RESULT_FAILS : RESULT_WORKS, meaning->true_if);
    if (sets_meet(&stones, &board->points[BLACK]) && sets_meet(&stones, &board->points[WHITE]))
        return WORD_UNKNOWN;
    Point hub = link ? call->arguments[0].point : NO_POINT;
    if (link)
        FOR_EACH_STONE (stone, board, hub)
            set_remove(&stones, stone);
    if (set_is_empty(&stones)) /* all one block */
        return value_of(keeping ? RESULT_WORKS : RESULT_FAILS, meaning->true_if);
    Goal parts[MOST_GOAL_PARTS];
    const Goal *goal = NULL;
    if (!build_goal(board, &stones, meaning->goal, hub, parts, &goal) || !goal)
        return WORD_UNKNOWN;
    return read_for_word(context, call, goal, goal_side(goal, board), meaning->true_if);
}

static WordValue move_is_safe(Reader *reader, const WordCall *call, Point point)
{
    Board *board = call->board;
    Color color = call->arguments[1].color;
    bool plays = board_at(board, point) == EMPTY;
    if (call->depends && !call->deep)
        depend_on_move(call->depends, board, point);
    if (plays && board_play(board, color, point) != MOVE_LEGAL)
        return word_value(false);
    if (plays && call->line)
        traced_line_add(call->line, (Move){color, point});
    Color owner = board_at(board, point);
    Goal keep = {.kind = GOAL_SAVE, .a = point};
    WordValue value =
        owner ? read_for_word(reader, call, &keep, opponent(owner), IF_WORKS) : word_value(false);
    if (plays)
        board_undo(board);
    return value;
}

static WordValue answer_safe(void *context, const WordCall *call)
{
    WordValue all = word_value(true);
    int traced = call->line ? call->line->count : 0;
    FOR_EACH_IN_SET (point, &call->arguments[0].points) {
        if (call->line)
            call->line->count = traced;
        WordValue one = move_is_safe(context, call, point);
        if (one.known && !one.number)
            return one;
        all = one.known ? all : one;
    }
    return all;
}

static WordValue answer_chain(void *context, const WordCall *call)
{
    FOR_EACH_IN_SET (stone, &call->arguments[0].points) {
        if (!block_at(call->board, stone) || set_has(call->result, stone))
            continue;
        PointSet chain = chain_stones(context, call->board, stone);
        set_unite(call->result, &chain);
    }
    return word_value(1);
}

static WordValue answer_seki(void *context, const WordCall *call)
{
    Point stone = call->arguments[0].point;
    return block_at(call->board, stone)
               ? value_of(life_is_seki(context, call->board, stone), IF_WORKS)
               : word_value(false);
}

static WordValue answer_eyes(void *context, const WordCall *call)
{
    Point stone = call->arguments[0].point;
    (void)context;
    return word_value(block_at(call->board, stone) ? group_of(call->board, stone).eyes.least : 0);
}

static WordValue answer_room(void *context, const WordCall *call)
{
    Point stone = call->arguments[0].point;
    (void)context;
    return word_value(block_at(call->board, stone) ? group_of(call->board, stone).room_size : 0);
}

static WordValue answer_race(void *context, const WordCall *call)
{
    Goal win = {GOAL_KILL, call->arguments[1].point, .b = call->arguments[0].point};
    Color own = board_at(call->board, win.b);
    if (own == EMPTY || board_at(call->board, win.a) == EMPTY) /* the race is over */
        return word_value(own != EMPTY);
    if (own == board_at(call->board, win.a))
        return WORD_UNKNOWN;
    Color starter = call->word == WORD_HOLDS_RACE ? opponent(own) : own;
    return read_for_word(context, call, &win, starter, IF_WORKS);
}

void reader_add_predicates(Reader *reader, Predicates *predicates)
{
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++)
        predicates_set(predicates, MEANINGS[i].word, answer_meaning, reader);
    predicates_add_ladders(predicates);
    key_moves_add_predicates(reader, predicates);
    predicates_set(predicates, WORD_SAFE, answer_safe, reader);
    predicates_set(predicates, WORD_CHAIN, answer_chain, reader);
    predicates_set(predicates, WORD_SEKI, answer_seki, reader);
    predicates_set(predicates, WORD_EYES, answer_eyes, reader);
    predicates_set(predicates, WORD_ROOM, answer_room, reader);
    predicates_set(predicates, WORD_WINS_RACE, answer_race, reader);
    predicates_set(predicates, WORD_HOLDS_RACE, answer_race, reader);
}
