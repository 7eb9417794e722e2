#include "tests/support/proof_check.h"

#include "runtime/base/map.h"
#include "runtime/board/blocks.h"
#include "runtime/life/unconditional.h"

enum { LONGEST_CHASE = 120 };

typedef struct {
    Board *board;
    const ProofClaim *claim;
    Color owner;
    int threats;
    Map strategy; /* from a position to the winner's move */
    Map checked;
    size_t replies;
} Checker;

/* The stones captured tell a position from an earlier one that looks the same. */
static uint64_t position_key(const Checker *checker, Color mover)
{
    const BoardState *state = &checker->board->state;
    uint64_t captured = (uint64_t)state->captures[BLACK] + (uint64_t)state->captures[WHITE];
    return state->hash + scramble(captured << 32 | (uint64_t)state->ko << 16 |
                                  (uint64_t)checker->threats << 8 | mover);
}

static bool takes_ko_back(const Checker *checker, Color mover, Point point)
{
    return point == checker->board->state.ko && mover == checker->board->state.to_move;
}

/* Four stones on the edge, round a corner point. */
static bool is_bent_four(BoardSize size, const PointSet *stones)
{
    Offset low, high;
    if (set_count(stones) != 4)
        return false;
    set_bounds(stones, &low, &high);
    bool on_edge = (high.x - low.x + 1) * (high.y - low.y + 1) == 6;
    FOR_EACH_IN_SET (stone, stones)
        on_edge &= point_line(size, stone) == 1;
    return on_edge;
}

/* Gives the threats as they were, or -1 if the move is illegal. */
static int play(Checker *checker, Color mover, Point point)
{
    int before = checker->threats;
    if (takes_ko_back(checker, mover, point) && mover != checker->claim->winner && before > 0) {
        checker->threats--;
        return board_force(checker->board, mover, point) ? before : -1;
    }
    PointSet captured = checker->board->points[opponent(mover)];
    if (board_play(checker->board, mover, point) != MOVE_LEGAL)
        return -1;
    set_subtract(&captured, &checker->board->points[opponent(mover)]);
    if (mover != checker->claim->winner && is_bent_four(checker->board->size, &captured))
        checker->threats = 0;
    return before;
}

static void take_back(Checker *checker, int threats)
{
    board_undo(checker->board);
    checker->threats = threats;
}

static int count_among(const Checker *checker, PointSet points)
{
    set_intersect(&points, &checker->claim->stones);
    return set_count(&points);
}

/* The owner, if he is to move, may still restore a lone stone by capturing. */
static bool is_captured(Checker *checker, Color mover)
{
    const Board *board = checker->board;
    int missing = checker->claim->needed - count_among(checker, board->points[checker->owner]);
    bool restores = false;
    FOR_EACH_IN_SET (point, &checker->claim->stones) {
        bool shut_in = missing == 1 && mover == checker->owner && board_at(board, point) == EMPTY;
        FOR_EACH_NEIGHBOUR (next, point)
            shut_in &= board_at(board, next) != EMPTY;
        int threats =
            shut_in && move_captures(board, mover, point) ? play(checker, mover, point) : -1;
        if (threats >= 0) {
            restores = true;
            take_back(checker, threats);
        }
    }
    return missing > 0 && !restores;
}

static bool attacker_wins_by_ataris(Checker *checker, Point prey, Color mover, int plies);

static bool some_atari_wins(Checker *checker, Point prey, Color mover, int plies)
{
    Point liberties[2];
    int count = block_liberties(checker->board, prey) > 2
                    ? 0
                    : block_list_liberties(checker->board, prey, liberties, 2);
    bool wins = false;
    for (int i = 0; i < count && !wins; i++) {
        int threats = play(checker, mover, liberties[i]);
        if (threats >= 0) {
            wins = attacker_wins_by_ataris(checker, prey, opponent(mover), plies - 1);
            take_back(checker, threats);
        }
    }
    return wins;
}

/* Where the tree ends, the attacker has to finish with ataris alone, against any move at all. */
static bool attacker_wins_by_ataris(Checker *checker, Point prey, Color mover, int plies)
{
    if (is_captured(checker, mover) || plies == 0)
        return plies > 0;
    if (mover != checker->owner)
        return some_atari_wins(checker, prey, mover, plies);
    if (block_liberties(checker->board, prey) > 1)
        return false;
    PointSet moves = checker->board->points[EMPTY];
    set_add(&moves, PASS);
    bool wins = true;
    FOR_EACH_IN_SET (point, &moves) {
        int threats = wins ? play(checker, mover, point) : -1;
        if (threats >= 0) {
            checker->replies++;
            wins = attacker_wins_by_ataris(checker, prey, opponent(mover), plies - 1);
            take_back(checker, threats);
        }
    }
    return wins;
}

static bool ends_in_a_chase(Checker *checker, Color mover)
{
    FOR_EACH_IN_SET (stone, &checker->claim->stones)
        if (board_at(checker->board, stone) == checker->owner &&
            attacker_wins_by_ataris(checker, stone, mover, LONGEST_CHASE))
            return true;
    return false;
}

static const char *check(Checker *checker, Color mover);

static const char *check_move(Checker *checker, Color mover, Point point)
{
    int threats = play(checker, mover, point);
    if (threats < 0)
        return mover == checker->claim->winner ? "the winner's move is illegal" : NULL;
    checker->replies += mover != checker->claim->winner;
    const char *fault = check(checker, opponent(mover));
    take_back(checker, threats);
    return fault;
}

static const char *check_replies(Checker *checker, Color mover)
{
    PointSet moves = checker->claim->zone;
    set_intersect(&moves, &checker->board->points[EMPTY]);
    /* An attacker who passes for no ko has given up, since the owner may pass too. */
    if (mover == checker->owner || (checker->board->state.ko && !checker->threats))
        set_add(&moves, PASS);
    const char *fault = NULL;
    FOR_EACH_IN_SET (point, &moves)
        fault = fault ? fault : check_move(checker, mover, point);
    return fault;
}

static const char *check(Checker *checker, Color mover)
{
    const ProofClaim *claim = checker->claim;
    bool owner_wins = claim->winner == checker->owner;
    if (is_captured(checker, mover))
        return owner_wins ? "the stones are captured" : NULL;
    if (count_among(checker, invincible_stones(checker->board, checker->owner)) >= claim->needed)
        return owner_wins ? NULL : "the stones have two eyes";
    uint64_t key = position_key(checker, mover);
    if (map_find(&checker->checked, key) || (!owner_wins && ends_in_a_chase(checker, mover)))
        return NULL;
    const uint32_t *move = map_find(&checker->strategy, key);
    const char *fault = mover != claim->winner ? check_replies(checker, mover)
                        : move                 ? check_move(checker, mover, (Point)*move)
                                               : "the proof has no answer to a move";
    return fault || map_put(&checker->checked, key, 1) ? fault : "out of memory";
}

static const char *learn_strategy(Checker *checker, const ProofTree *tree)
{
    int threats[MOST_PLIES + 1] = {0};
    int depth = 0;
    const char *fault = NULL;
    for (const ProofStep *step = tree->steps.items; !fault && step < VECTOR_END(&tree->steps);
         step++) {
        while (depth > step->ply)
            take_back(checker, threats[--depth]);
        Color mover = depth % 2 ? opponent(checker->claim->starter) : checker->claim->starter;
        if (mover == checker->claim->winner &&
            !map_put(&checker->strategy, position_key(checker, mover), (uint32_t)step->move))
            fault = "out of memory";
        else if ((threats[depth] = play(checker, mover, step->move)) < 0)
            fault = "a move of the tree is illegal";
        else
            depth++;
    }
    while (depth)
        take_back(checker, threats[--depth]);
    return fault;
}

const char *proof_fault(Board *board, const ProofClaim *claim, const ProofTree *tree,
                        size_t *replies)
{
    Checker checker = {board, claim, board_at(board, set_next(&claim->stones, NO_POINT)),
                       claim->losers_threats, .replies = 0};
    const char *fault = tree->cut_short ? "the tree is cut short" : learn_strategy(&checker, tree);
    fault = fault ? fault : check(&checker, claim->starter);
    map_free(&checker.strategy);
    map_free(&checker.checked);
    *replies += checker.replies;
    return fault;
}
