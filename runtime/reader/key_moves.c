#include "runtime/reader/key_moves.h"

#include "runtime/base/map.h"
#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/match/depends.h"
#include "runtime/match/facts.h"
#include "runtime/reader/depends.h"
#include "runtime/reader/quick.h"
#include "runtime/reader/reader.h"
#include "runtime/reader/reader_state.h"
#include "runtime/tactics/ladder_words.h"

/* Chosen on half of the problem books. */
enum {
    PROBLEM_NODES = 16000,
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
    if (!fight->call->deep && !fight->call->in_problem)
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
    const WordCall *call = fight->call;
    Board *board = call->board;
    Verdict verdict;
    uint64_t seed = (uint64_t)fight->goal.b << 32 | (uint64_t)fight->goal.a << 16 |
                    fight->goal.kind << 8 | starter << 2 | 2U * call->in_problem | call->deep;
    if (!call->in_problem && !call->deep && set_is_empty(barred)) {
        /* Other words have often asked this already. There is a key only if the starter wins. */
        verdict = quick_read_hoping(fight->reader, board, &fight->goal, starter,
                                    call->useful == TRUTH_TRUE ? starter : EMPTY);
    } else {
        uint64_t question = hash_bytes(barred, sizeof *barred, seed);
        if (!cache_find(&fight->reader->cache, question, board, &verdict)) {
            Answer answer = read_afresh(fight, starter, (Steering){.forbidden = *barred});
            verdict = verdict_of(&answer);
            cache_put(&fight->reader->cache, question, board, &verdict);
        }
    }
    word_depends_on(call, &verdict.depends);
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

static WordValue fail_anywhere(const WordCall *call, WordValue value)
{
    if (call->fails_anywhere)
        *call->fails_anywhere = true;
    return value;
}

static WordValue is_key(const KeyFight *fight)
{
    const WordCall *call = fight->call;
    const PointSet *asked = &call->arguments[0].points;
    bool by_ko = call->word == WORD_KEY_TO_KO;
    PointSet keys = {0};
    Color attacker = opponent(board_at(call->board, fight->goal.a));
    Verdict attack = read_fight(fight, attacker, &keys);
    if (attack.guess == RESULT_FAILS || attack.given_up)
        return fail_anywhere(call, word_value(false));
    if (!attack.result)
        return fail_anywhere(call, WORD_UNKNOWN);
    Verdict first = read_for_x(fight, call->color, &keys);
    if (!first.result)
        return fail_anywhere(call, first.given_up ? word_value(false) : WORD_UNKNOWN);
    if ((by_ko ? !result_is_ko(first.result) : first.result != RESULT_WORKS) || first.move <= PASS)
        return fail_anywhere(call, word_value(false));
    if (fight->most_keys == 1 && !set_has(asked, first.move))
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
    word_depends_on(call, &call->arguments[1].points);
    return block ? answer_fight(&(KeyFight){context, call, {.kind = GOAL_CAPTURE, .a = block}, 1})
                 : word_value(false);
}

static bool is_enclosed(const Board *board, const PointSet *stones, PointSet *examined)
{
    WordArgument group = {*stones, set_next(stones, NO_POINT), .count = set_count(stones)};
    return stones_are_enclosed(board, &group, examined);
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
    PointSet examined = reading_depends_on(board, &own);
    set_unite(&examined, &friends);
    set_intersect(&friends, &board->points[board_at(board, stone)]);
    set_subtract(&friends, &own);
    int traced = call->line ? call->line->count : 0;
    for (Point next; !value.number && (next = set_next(&friends, NO_POINT));) {
        PointSet others = linked_stones(board, next);
        set_subtract(&friends, &others);
        PointSet around = reading_depends_on(board, &others);
        set_unite(&examined, &around);
        if (is_enclosed(board, &others, &examined))
            continue;
        if (call->line)
            call->line->count = traced;
        Goal cut = {.kind = GOAL_CUT,
                    .a = stone_of_largest_block(board, &own),
                    .b = stone_of_largest_block(board, &others)};
        WordValue one = answer_fight(&(KeyFight){context, call, cut, 1});
        value = one.known && !one.number ? value : one;
    }
    word_depends_on(call, &examined);
    return value;
}

/* For the cache: `move` is the group's heart, or NO_POINT if it is not worth reading, and `result`
 * says whether it is large. A game has many groups that are loosely shut in, which a brief reading
 * cannot settle. */
static Verdict survey_group(const Board *board, Point stone, bool in_problem)
{
    PointSet examined = {0};
    PointSet stones = group_stones(board, stone, &examined);
    PointSet liberties = set_dilate(&stones, &board->points[EMPTY]);
    Point heart = stone_of_largest_block(board, &stones);
    set_subtract(&liberties, &stones);
    if (set_count(&stones) < FEWEST_STONES ||
        (!in_problem && set_count(&liberties) > MOST_LIBERTIES_IN_A_GAME) ||
        !is_enclosed(board, &stones, &examined))
        return (Verdict){.depends = reading_depends_on(board, &examined)};
    Group group = group_of(board, heart);
    bool is_cramped = in_problem ? group.room_size <= MOST_ROOM_IN_A_PROBLEM
                                 : group.room_size <= MOST_ROOM_IN_A_GAME &&
                                       group.liberties <= MOST_LIBERTIES_IN_A_GAME;
    return (Verdict){.result = set_count(&stones) >= LARGE_GROUP ? RESULT_WORKS : RESULT_FAILS,
                     .move = is_cramped ? heart : NO_POINT,
                     .depends = set_of_board(board->size)};
}

static WordValue answer_life(void *context, const WordCall *call)
{
    Reader *reader = context;
    Board *board = call->board;
    Block block = block_at(board, call->arguments[1].point);
    word_depends_on(call, &call->arguments[1].points);
    if (!block || (!call->in_problem && block_liberties(board, block) > MOST_LIBERTIES_IN_A_GAME))
        return fail_anywhere(call, word_value(false));
    uint64_t question = scramble(~(2 * (uint64_t)block + call->in_problem));
    Verdict heart;
    if (!cache_find(&reader->cache, question, board, &heart)) {
        heart = survey_group(board, block, call->in_problem);
        cache_put(&reader->cache, question, board, &heart);
    }
    word_depends_on(call, &heart.depends);
    KeyFight fight = {reader,
                      call,
                      {.kind = GOAL_KILL, .a = heart.move},
                      heart.result == RESULT_WORKS ? MOST_KEYS : 1};
    return heart.move ? answer_fight(&fight) : fail_anywhere(call, word_value(false));
}

void key_moves_add_predicates(Reader *reader, Predicates *predicates)
{
    predicates_set(predicates, WORD_KEY_TO_CAPTURE, answer_capture, reader);
    predicates_set(predicates, WORD_KEY_TO_LINK, answer_link, reader);
    predicates_set(predicates, WORD_KEY_TO_LIFE, answer_life, reader);
    predicates_set(predicates, WORD_KEY_TO_KO, answer_life, reader);
}
