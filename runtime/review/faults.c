#include "runtime/review/faults.h"

#include "runtime/board/blocks.h"
#include "runtime/joseki/review.h"
#include "runtime/review/fights.h"
#include "runtime/review/swings.h"
#include "runtime/study/naming.h"
#include "runtime/tactics/ladder.h"

enum { SHORTEST_LADDER = 5, MOST_LIBERTIES_READ = 4, LOCAL_DISTANCE = 2 };

/* Shares of ownership, from -1 to 1. */
static const float LOST = -0.6F, SECURE = 0.8F;

PointSet runners_in_ladder(Board *board, Move move)
{
    PointSet runners = {0};
    if (move.point == PASS || move_captures(board, move.color, move.point))
        return runners;
    Point prey = NO_POINT;
    FOR_EACH_NEIGHBOUR (next, move.point)
        if (board_at(board, next) == move.color && block_liberties(board, next) == 1)
            prey = next;
    if (!prey || !board_force(board, move.color, move.point))
        return runners;
    Point line[SHORTEST_LADDER];
    bool caught =
        block_liberties(board, prey) == 2 && ladder_captures(board, prey, NULL) &&
        ladder_line(board, prey, opponent(move.color), line, SHORTEST_LADDER) == SHORTEST_LADDER;
    board_undo(board);
    return caught ? block_stone_set(board, prey) : runners;
}

static bool find_ladder(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Board *board = comparison->board;
    Move played = mistake->played;
    PointSet runners = runners_in_ladder(board, played);
    if (set_is_empty(&runners) || !board_force(board, played.color, played.point))
        return false;
    mistake->fault = FAULT_LADDER;
    mistake->stones = runners;
    mistake->sequel.length = ladder_line(board, played.point, opponent(played.color),
                                         mistake->sequel.points, LONGEST_LINE);
    return board_undo(board);
}

const JosekiMove *joseki_correction(Examiner *examiner, Board *board, Move move,
                                    const JosekiMove **mistaken)
{
    JosekiLookup *lookup = &examiner->lookup;
    if (move.point == PASS ||
        !joseki_lookup(lookup, examiner->book, board, &examiner->analyst->predicates))
        return NULL;
    const JosekiMove *end = VECTOR_END(&lookup->moves), *wrong = NULL;
    for (const JosekiMove *known = lookup->moves.items; known < end; known++) {
        if (known->move.color != move.color || known->move.point != move.point)
            continue;
        if (joseki_kind_is_good(known->kind))
            return NULL;
        if (known->kind == JOSEKI_MISTAKE && !known->spoiler)
            wrong = known;
    }
    *mistaken = wrong;
    for (const JosekiMove *known = lookup->moves.items; wrong && known < end; known++)
        if (known->match == wrong->match && joseki_recommends(known, move.color))
            return known;
    return NULL;
}

/* The book's line from its `first` move on, as far as the sides take turns and it fits the board.
 */
static Variation book_line(const Comparison *comparison, const JosekiMove *known, size_t first)
{
    MainLine line = joseki_main_line(&comparison->examiner->lookup, known, comparison->board);
    size_t end = line.spoiler ? MAX(line.spoiled_at, (size_t)1) : line.count;
    Variation variation = {0};
    for (size_t i = first; i < end && (i == 0 || line.moves[i].color != line.moves[i - 1].color);
         i++)
        variation.points[variation.length++] = line.moves[i].point;
    return variation;
}

static bool find_joseki(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    const JosekiLookup *lookup = &comparison->examiner->lookup;
    const JosekiMove *wrong;
    if (!joseki_correction(comparison->examiner, comparison->board, mistake->played, &wrong))
        return false;
    for (const JosekiMove *known = lookup->moves.items; known < VECTOR_END(&lookup->moves);
         known++) {
        if (known->move.point != mistake->better ||
            !joseki_recommends(known, mistake->played.color))
            continue;
        mistake->fault = FAULT_JOSEKI;
        mistake->remark = wrong->from.graph->texts + wrong->edge->comment;
        mistake->line = book_line(comparison, known, 0);
        mistake->sequel = book_line(comparison, wrong, 1);
        return true;
    }
    return false;
}

/* The largest block of a colour on the eight points around, or NO_POINT. */
static Point largest_beside(const Board *board, Point point, Color color, bool diagonals)
{
    Point largest = NO_POINT;
    for (int i = 0; i < (diagonals ? 8 : 4); i++) {
        Point next = point + (i < 4 ? NEIGHBOUR_STEPS[i] : DIAGONAL_STEPS[i - 4]);
        if (board_at(board, next) == color && block_size(board, next) > block_size(board, largest))
            largest = next;
    }
    return largest;
}

/* The question of whether the stones stay: as a block if it has few liberties, or as a group. */
static Goal staying(const Board *board, Point stone)
{
    return (Goal){block_liberties(board, stone) <= MOST_LIBERTIES_READ ? GOAL_SAVE : GOAL_LIVE,
                  .a = stone};
}

/* Whether the owner cannot save the stones even with the first move. */
static bool are_dead(const Comparison *comparison, Point stone)
{
    Board *board = comparison->board;
    Color owner = board_at(board, stone);
    PointSet stones = block_stone_set(board, stone);
    if (owned_share(comparison->played, &stones, owner) > LOST ||
        owned_share(comparison->better, &stones, owner) > LOST)
        return false;
    Reader *reader = comparison->examiner->analyst->reader;
    Goal goal = staying(board, stone);
    Move waiting = {opponent(owner), PASS};
    return read_after(reader, board, waiting, &goal).guess == RESULT_WORKS ||
           (goal.kind == GOAL_SAVE &&
            read_after(reader, board, waiting, &(Goal){GOAL_LIVE, .a = stone}).guess ==
                RESULT_WORKS);
}

static bool find_lost_cause(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Board *board = comparison->board;
    Move played = mistake->played;
    PointSet stone = {0};
    set_add(&stone, played.point);
    if (owned_share(comparison->played, &stone, played.color) > LOST)
        return false;
    Point helped = largest_beside(board, played.point, played.color, false);
    if (helped && are_dead(comparison, helped)) {
        mistake->fault = FAULT_DEAD_STONES;
        mistake->stones = block_stone_set(board, helped);
        return true;
    }
    if (!board_force(board, played.color, played.point))
        return false;
    Reader *reader = comparison->examiner->analyst->reader;
    Goal goal = {GOAL_SAVE, .a = played.point};
    Answer answer = {0};
    stone = block_stone_set(board, played.point);
    if (block_liberties(board, played.point) < MOST_LIBERTIES_READ && !board->state.ko)
        answer = read_after(reader, board, (Move){played.color, PASS}, &goal);
    board_undo(board);
    if (answer.result != RESULT_FAILS)
        return false;
    mistake->fault = FAULT_DOOMED_MOVE;
    mistake->stones = stone;
    mistake->sequel = sequel_of(reader, board, played, &goal, &answer);
    return true;
}

static bool stands_unaided(const Comparison *comparison, Point stone)
{
    Board *board = comparison->board;
    Goal goal = staying(board, stone);
    return read_after(comparison->examiner->analyst->reader, board,
                      (Move){board_at(board, stone), PASS}, &goal)
               .guess == RESULT_WORKS;
}

/* The move's whole neighbourhood is its player's even when he plays elsewhere. */
static bool find_needless(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Board *board = comparison->board;
    Move played = mistake->played;
    if (lines_apart(played.point, mistake->better) <= LOCAL_DISTANCE)
        return false;
    for (int i = 0; i < 9; i++) {
        Point next = played.point + (i < 5 ? NEIGHBOUR_STEPS[i] : DIAGONAL_STEPS[i - 5]);
        PointSet one = {0};
        set_add(&one, next);
        if (board_at(board, next) != OFF_BOARD &&
            (i < 5 || board_at(board, next) == played.color) &&
            owned_share(comparison->better, &one, played.color) <
                (board_at(board, next) ? SECURE : -LOST))
            return false;
    }
    Point prey = largest_beside(board, played.point, opponent(played.color), false);
    Point own = largest_beside(board, played.point, played.color, true);
    if (prey ? !are_dead(comparison, prey) : !own || !stands_unaided(comparison, own))
        return false;
    mistake->fault = prey ? FAULT_NEEDLESS_CAPTURE : FAULT_NEEDLESS_DEFENCE;
    mistake->stones = block_stone_set(board, prey ? prey : own);
    return true;
}

static const Match *warning_among(const Matches *names)
{
    for (size_t i = 0; i < names->count; i++)
        if (names->items[i].pattern->kind == KIND_AVOID)
            return &names->items[i];
    return NULL;
}

/* Shape is to blame only if the better move is in the same place. */
static bool find_shape(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    if (!warning_among(comparison->names) ||
        lines_apart(mistake->played.point, mistake->better) > LOCAL_DISTANCE)
        return false;
    mistake->fault = FAULT_SHAPE;
    return true;
}

static bool purpose_serves(PurposeKind purpose, GoalKind goal)
{
    switch (purpose) {
    case PURPOSE_CAPTURES:
    case PURPOSE_KILLS:
    case PURPOSE_SPOILS_EYE:
        return goal == GOAL_CAPTURE || goal == GOAL_KILL;
    case PURPOSE_SAVES:
    case PURPOSE_LIVES:
    case PURPOSE_MAKES_EYE:
    case PURPOSE_CONNECTS:
        return goal_keeps(goal);
    case PURPOSE_CUTS:
        return !goal_keeps(goal);
    default:
        return false;
    }
}

static bool match_serves(const Match *match, const Mistake *mistake, BoardSize size)
{
    for (size_t i = 0; i < list_count(match->table, match->pattern->purposes); i++) {
        Purpose purpose = pattern_purpose(match->table, match->pattern, i);
        PointSet points = match_points(match, size, purpose.labels[0]);
        if (purpose_serves((PurposeKind)purpose.kind, mistake->goal.kind) &&
            sets_meet(&points, &mistake->stones))
            return true;
    }
    return false;
}

/* The first name of the better move that says what it does here, or else its first name. */
static bool name_better_move(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Matches *names = &comparison->examiner->matches;
    if (!name_move(comparison->examiner->analyst->finder, comparison->board,
                   (Move){mistake->played.color, mistake->better}, names))
        return false;
    for (const Match *name = names->items; name < VECTOR_END(names); name++) {
        if (name->pattern->kind != KIND_PLAY)
            continue;
        bool serves = mistake->goal.a && match_serves(name, mistake, comparison->board->size);
        if (serves || (!mistake->match.pattern && (mistake->goal.a || is_tesuji(name))))
            mistake->match = *name;
        if (serves)
            break;
    }
    return true;
}

/* An expected line, until it goes off to another part of the board than the better move's. */
static Variation local_part(const Comparison *comparison, const Variation *line)
{
    const Mistake *mistake = comparison->mistake;
    PointSet near = {0};
    int length = 0;
    for (Point last = mistake->better; length < line->length; last = line->points[length++]) {
        PointSet around = points_around(comparison->board, last, 2 * LOCAL_DISTANCE);
        set_unite(&near, &around);
        if (line->points[length] == PASS || !set_has(&near, line->points[length]))
            break;
    }
    return variation_of(line->points, length);
}

bool find_fault(const Comparison *comparison)
{
    Mistake *mistake = comparison->mistake;
    Variation better = local_part(comparison, &comparison->better->line);
    mistake->line = variation_after(mistake->better, &better);
    mistake->sequel = local_part(comparison, &comparison->played->line);
    bool on_board = mistake->played.point != PASS;
    (void)(find_ladder(comparison) || find_joseki(comparison) || find_fight(comparison) ||
           (on_board && (find_lost_cause(comparison) || find_needless(comparison))) ||
           find_weak_stones(comparison) || (on_board && find_shape(comparison)) ||
           find_territory(comparison));
    const Match *warning = warning_among(comparison->names);
    bool blames_move = mistake->fault == FAULT_LADDER || mistake->fault == FAULT_DOOMED_MOVE ||
                       mistake->fault == FAULT_SHAPE;
    if (blames_move && warning)
        mistake->match = *warning;
    return mistake->match.pattern || name_better_move(comparison);
}
