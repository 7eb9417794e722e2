#include "runtime/reader/key_moves.h"

#include "runtime/base/map.h"
#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/match/facts.h"
#include "runtime/reader/quick.h"
#include "runtime/reader/reader.h"
#include "runtime/reader/reader_state.h"
#include "runtime/tactics/ladder_words.h"

/* Chosen on half of the problem books. */
enum {
    PROBLEM_NODES = 16000,
    MOST_STONES_IN_A_PROBLEM = 64,
    MOST_ROOM_IN_A_GAME = 6,
    MOST_LIBERTIES_IN_A_GAME = 6,
    MOST_ROOM_IN_A_PROBLEM = 9,
    FEWEST_STONES = 3,
    LARGE_GROUP = 5,
    MOST_KEYS = 3, /* to the life of a large group */
};

typedef struct {
    Reader *reader;
    const WordCall *call;
    Goal goal; /* the attacker's */
    int most_keys;
} KeyFight;

/* A small position that was set up holds few fights, and is there to be solved. */
static bool is_problem(const Board *board)
{
    int stones = set_count(&board->points[BLACK]) + set_count(&board->points[WHITE]);
    return 4 * board->state.move_number < stones && stones <= MOST_STONES_IN_A_PROBLEM;
}

static Answer read_steered(const KeyFight *fight, Color starter, Steering steering)
{
    Reader *reader = fight->reader;
    Steering before = reader->steering;
    reader->steering = steering;
    Answer answer = reader_read(reader, fight->call->board, &fight->goal, starter);
    reader->steering = before;
    return answer;
}

/* In a game the reading is brief. In a problem it goes further, and a guess counts if a brief
 * reading is sure of it. */
static Answer read_afresh(const KeyFight *fight, Color starter, Steering steering)
{
    Steering brief = steering;
    brief.brief = true;
    if (!fight->call->deep && !is_problem(fight->call->board))
        return read_steered(fight, starter, brief);
    steering.budget.nodes = fight->call->deep ? SOLVE_NODES : PROBLEM_NODES;
    Answer answer = read_steered(fight, starter, steering);
    brief.budget.nodes = PROBLEM_NODES;
    if (!answer.result && read_steered(fight, starter, brief).result == answer.guess)
        answer.result = answer.guess;
    return answer;
}

/* What the attacker gets when `starter` begins and never plays on the barred points. */
static Verdict read_fight(const KeyFight *fight, Color starter, const PointSet *barred)
{
    Board *board = fight->call->board;
    bool patient = is_problem(board);
    /* Other words have often asked this already. */
    if (!patient && !fight->call->deep && set_is_empty(barred))
        return quick_read(fight->reader, board, &fight->goal, starter);
    uint64_t seed = (uint64_t)fight->goal.b << 32 | (uint64_t)fight->goal.a << 16 |
                    fight->goal.kind << 8 | starter << 2 | 2U * patient | fight->call->deep;
    uint64_t question = hash_bytes(barred, sizeof *barred, seed);
    Verdict verdict;
    if (!cache_find(&fight->reader->cache, question, board, &verdict)) {
        Answer answer = read_afresh(fight, starter, (Steering){.forbidden = *barred});
        verdict = (Verdict){answer.result, answer.guess, answer.move, answer.depends};
        cache_put(&fight->reader->cache, question, board, &verdict);
    }
    return verdict;
}

/* The same as X sees it. */
static Verdict read_for_x(const KeyFight *fight, Color starter, const PointSet *barred)
{
    Verdict verdict = read_fight(fight, starter, barred);
    if (board_at(fight->call->board, fight->goal.a) == fight->call->color) {
        verdict.result = result_reversed(verdict.result);
        verdict.guess = result_reversed(verdict.guess);
    }
    return verdict;
}

static WordValue is_key(const KeyFight *fight)
{
    const WordCall *call = fight->call;
    const PointSet *asked = &call->arguments[0].points;
    bool by_ko = call->word == WORD_KEY_TO_KO;
    PointSet keys = {0};
    Color attacker = opponent(board_at(call->board, fight->goal.a));
    if (read_fight(fight, attacker, &keys).guess == RESULT_FAILS)
        return word_value(false);
    Verdict first = read_for_x(fight, call->color, &keys);
    if (!first.result)
        return WORD_UNKNOWN;
    if ((by_ko ? !result_is_ko(first.result) : first.result != RESULT_WORKS) ||
        first.move <= PASS || (fight->most_keys == 1 && !set_has(asked, first.move)))
        return word_value(false);
    Result waiting = read_for_x(fight, opponent(call->color), &keys).result;
    if (!waiting)
        return WORD_UNKNOWN;
    if (waiting >= (by_ko ? RESULT_KO_SECOND : RESULT_WORKS))
        return word_value(false);
    /* Each move that works is barred in turn, until X has no other. */
    for (Verdict next = first; next.guess >= first.result && next.result;
         next = read_for_x(fight, call->color, &keys)) {
        if (set_count(&keys) == fight->most_keys || next.move <= PASS)
            return word_value(false);
        set_add(&keys, next.move);
    }
    if (!sets_meet(&keys, asked))
        return word_value(false);
    /* A forcing move that only puts off the real key does not work without it. */
    set_subtract(&keys, asked);
    return word_value(read_for_x(fight, call->color, &keys).result >= first.result);
}

/* The traced line starts with the move if that is a key, and otherwise with the reader's choice. */
static WordValue answer_fight(const KeyFight *fight)
{
    const WordCall *call = fight->call;
    WordValue value = is_key(fight);
    if (call->line) {
        bool steers = value.number && call->arguments[0].count == 1;
        Steering steering = {.want_line = true,
                             .first = steers ? call->arguments[0].point : NO_POINT};
        Answer answer = read_afresh(fight, call->color, steering);
        traced_line_add_turns(call->line, call->color, answer.line, answer.line_length);
    }
    return value;
}

static WordValue answer_capture(void *context, const WordCall *call)
{
    Block block = block_at(call->board, call->arguments[1].point);
    return block ? answer_fight(&(KeyFight){context, call, {.kind = GOAL_CAPTURE, .a = block}, 1})
                 : word_value(false);
}

static bool is_enclosed(Board *board, const PointSet *stones)
{
    WordArgument group[2] = {{*stones, set_next(stones, NO_POINT), .count = set_count(stones)}};
    return board_fact(&(WordCall){.word = WORD_ENCLOSED, .board = board, .arguments = group})
        .number;
}

static WordValue answer_link(void *context, const WordCall *call)
{
    Board *board = call->board;
    Point stone = call->arguments[1].point;
    WordValue value = word_value(false);
    if (!block_at(board, stone))
        return value;
    PointSet own = linked_stones(board, stone);
    PointSet friends = call->arguments[2].points;
    set_intersect(&friends, &board->points[board_at(board, stone)]);
    set_subtract(&friends, &own);
    int traced = call->line ? call->line->count : 0;
    for (Point next; !value.number && (next = set_next(&friends, NO_POINT));) {
        PointSet others = linked_stones(board, next);
        set_subtract(&friends, &others);
        if (is_enclosed(board, &others))
            continue;
        if (call->line)
            call->line->count = traced;
        Goal cut = {.kind = GOAL_CUT,
                    .a = stone_of_largest_block(board, &own),
                    .b = stone_of_largest_block(board, &others)};
        WordValue one = answer_fight(&(KeyFight){context, call, cut, 1});
        value = one.known && !one.number ? value : one;
    }
    return value;
}

/* A game has many groups that are loosely shut in, which a brief reading cannot settle. */
static bool is_worth_reading(const Board *board, Point stone)
{
    Group group = group_of(board, stone);
    return is_problem(board) ? group.room_size <= MOST_ROOM_IN_A_PROBLEM
                             : group.room_size <= MOST_ROOM_IN_A_GAME &&
                                   group.liberties <= MOST_LIBERTIES_IN_A_GAME;
}

/* For the cache: `move` is the group's heart, or NO_POINT if it is not shut in, and `result` says
 * whether it is large. */
static Verdict survey_group(Board *board, Point stone)
{
    PointSet examined = {0};
    PointSet stones = group_stones(board, stone, &examined);
    Point heart = stone_of_largest_block(board, &stones);
    bool shut_in = set_count(&stones) >= FEWEST_STONES && is_enclosed(board, &stones) &&
                   is_worth_reading(board, heart);
    return (Verdict){.result = set_count(&stones) >= LARGE_GROUP ? RESULT_WORKS : RESULT_FAILS,
                     .move = shut_in ? heart : NO_POINT,
                     .depends = set_of_board(board->size)};
}

static WordValue answer_life(void *context, const WordCall *call)
{
    Reader *reader = context;
    Board *board = call->board;
    Block block = block_at(board, call->arguments[1].point);
    if (!block)
        return word_value(false);
    uint64_t question = scramble(board->state.hash + 2 * (uint64_t)block + is_problem(board));
    Verdict heart;
    if (!cache_find(&reader->cache, question, board, &heart)) {
        heart = survey_group(board, block);
        cache_put(&reader->cache, question, board, &heart);
    }
    KeyFight fight = {reader,
                      call,
                      {.kind = GOAL_KILL, .a = heart.move},
                      heart.result == RESULT_WORKS ? MOST_KEYS : 1};
    return heart.move ? answer_fight(&fight) : word_value(false);
}

void key_moves_add_predicates(Reader *reader, Predicates *predicates)
{
    predicates_set(predicates, WORD_KEY_TO_CAPTURE, answer_capture, reader);
    predicates_set(predicates, WORD_KEY_TO_LINK, answer_link, reader);
    predicates_set(predicates, WORD_KEY_TO_LIFE, answer_life, reader);
    predicates_set(predicates, WORD_KEY_TO_KO, answer_life, reader);
}
