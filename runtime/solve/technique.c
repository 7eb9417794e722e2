#include "runtime/solve/technique.h"

#include "runtime/board/blocks.h"
#include "runtime/life/eyes.h"
#include "runtime/life/unconditional.h"
#include "runtime/reader/answering.h"
#include "runtime/reader/life.h"
#include "runtime/tactics/ladder.h"

enum { SHORTEST_LADDER = 7, MIAI_VISITS = 300 };

/* The line is played on the reading's board, as far as `played`. */
typedef struct {
    const Reading *reading;
    const Answer *answer;
    const Target *target;
    Board *board;
    Color winner;
    int played;
} Replayed;

static Color mover_at(const Replayed *line, int ply)
{
    return ply % 2 ? opponent(line->reading->starter) : line->reading->starter;
}

static bool go_to(Replayed *line, int ply)
{
    for (; line->played > ply; line->played--)
        board_undo(line->board);
    for (; line->played < ply; line->played++)
        if (!board_force(line->board, mover_at(line, line->played),
                         line->answer->line[line->played]))
            return false;
    return true;
}

/* The winner's lone stone can be taken only by stones that are then taken themselves. */
static Technique find_snapback(Replayed *line)
{
    Board *board = line->board;
    for (int ply = 0; ply < line->answer->line_length && go_to(line, ply + 1); ply++) {
        Point bait = line->answer->line[ply];
        if (mover_at(line, ply) != line->winner || block_size(board, bait) != 1 ||
            block_liberties(board, bait) != 1)
            continue;
        Point taking = block_last_liberty(board, bait);
        if (!board_force(board, opponent(line->winner), taking))
            break;
        bool snaps = block_liberties(board, taking) == 1 && block_size(board, taking) > 1 &&
                     block_last_liberty(board, taking) == bait;
        PointSet stones = block_stone_set(board, taking);
        board_undo(board);
        if (snaps &&
            (line->target->owner == line->winner || sets_meet(&stones, &line->target->points)))
            return (Technique){TECHNIQUE_SNAPBACK, {bait}};
    }
    return (Technique){0};
}

/* Whether the block is in atari after each of the chaser's moves, up to the end of the line. */
static bool is_chased_throughout(Replayed *line)
{
    for (int ply = 0; ply < line->answer->line_length - 1; ply++)
        if (!go_to(line, ply + 1) || (mover_at(line, ply) != line->target->owner &&
                                      block_liberties(line->board, line->target->a) != 1))
            return false;
    return line->answer->line_length >= SHORTEST_LADDER;
}

/* A stone that was there from the start, and that the runner has reached at the end. */
static Point find_breaker(Replayed *line)
{
    Board *board = line->board;
    go_to(line, 0);
    PointSet friends = board->points[line->target->owner];
    PointSet prey = block_stone_set(board, line->target->a);
    set_subtract(&friends, &prey);
    for (int ply = line->answer->line_length - 1; ply >= MAX(line->answer->line_length - 4, 0);
         ply--)
        FOR_EACH_NEIGHBOUR (next, MAX(line->answer->line[ply], STRIDE))
            if (set_has(&friends, next))
                return next;
    return NO_POINT;
}

static Technique explain_chase(Replayed *line)
{
    const Answer *answer = line->answer;
    bool caught = line->winner != line->target->owner;
    if (is_chased_throughout(line))
        return caught ? (Technique){TECHNIQUE_LADDER, {0}}
                      : (Technique){TECHNIQUE_BROKEN_LADDER, {find_breaker(line)}};
    go_to(line, 0);
    Board *board = line->board;
    Block prey = block_at(board, line->target->a);
    bool diagonal = false;
    for (int i = 0; i < 4 && answer->move > PASS; i++)
        diagonal |= block_at(board, answer->move + DIAGONAL_STEPS[i]) == prey;
    /* The plain net: it blocks both ways out of two liberties, and touches neither the stones nor
     * any others. */
    int ways_blocked = 0;
    FOR_EACH_NEIGHBOUR (next, MAX(answer->move, STRIDE))
        ways_blocked += board_at(board, next) == EMPTY && touches_block(board, next, prey);
    bool nets = caught && line->winner == line->reading->starter && diagonal && ways_blocked == 2 &&
                block_liberties(board, prey) == 2 && point_line(board->size, answer->move) > 1;
    return (Technique){nets ? TECHNIQUE_NET : TECHNIQUE_NONE, {0}};
}

/* The points round this one that the owner's stones shut in. */
static PointSet space_at(const Board *board, Color owner, Point point)
{
    PointSet open = board->points[EMPTY];
    set_unite(&open, &board->points[opponent(owner)]);
    PointSet seed = {0};
    set_add(&seed, point);
    return set_flood(&seed, &open);
}

static Technique find_nakade(Replayed *line)
{
    for (int ply = 0; ply < line->answer->line_length && go_to(line, ply); ply++) {
        Point move = line->answer->line[ply];
        if (move <= PASS || mover_at(line, ply) != line->winner)
            continue;
        PointSet space = space_at(line->board, line->target->owner, move);
        PointSet stones = target_stones(line->target, line->board);
        PointSet beside = set_dilate(&stones, &space);
        if (set_count(&space) >= 3 && !set_is_empty(&beside) && nakade_point(&space) == move)
            return (Technique){TECHNIQUE_NAKADE, {move}};
    }
    return (Technique){0};
}

/* At the end: a point shut in by the group, whose diagonal the winner has taken in this line. */
static Technique find_false_eye(Replayed *line)
{
    const Board *board = line->board;
    Color owner = line->target->owner;
    go_to(line, line->answer->line_length);
    PointSet stones = target_stones(line->target, board);
    for (int ply = 0; ply < line->answer->line_length; ply++) {
        Point move = line->answer->line[ply];
        for (int i = 0; i < 4 && move > PASS && board_at(board, move) == line->winner; i++) {
            Point eye = move + DIAGONAL_STEPS[i];
            bool shut_in = board_at(board, eye) == EMPTY;
            bool by_group = false;
            FOR_EACH_NEIGHBOUR (next, shut_in ? eye : move) {
                shut_in &= board_at(board, next) == owner || board_at(board, next) == OFF_BOARD;
                by_group |= set_has(&stones, next);
            }
            if (shut_in && by_group && block_liberties(board, move) > 1 &&
                !point_is_eye(board, owner, eye))
                return (Technique){TECHNIQUE_FALSE_EYE, {eye}};
        }
    }
    return (Technique){0};
}

/* At the end: the loser would like to give atari, but would put three stones or more of his own in
 * atari, and has no other atari on that block. */
static Technique find_shortage(Replayed *line)
{
    const Board *board = line->board;
    Color loser = opponent(line->winner);
    int last = line->answer->line_length - 1;
    last -= mover_at(line, last) != line->winner;
    if (last < 0 || !go_to(line, last + 1) || block_liberties(board, line->answer->line[last]) != 2)
        return (Technique){0};
    Point liberties[2];
    block_list_liberties(board, line->answer->line[last], liberties, 2);
    Point point = NO_POINT;
    for (int i = 0; i < 2; i++) {
        if (move_captures(board, loser, liberties[i]) ||
            move_liberties(board, loser, liberties[i], 2) > 1)
            return (Technique){0};
        FOR_EACH_NEIGHBOUR (next, liberties[i])
            if (board_at(board, next) == loser && block_size(board, next) >= 2)
                point = liberties[i];
    }
    return (Technique){point ? TECHNIQUE_SHORTAGE : TECHNIQUE_NONE, {point}};
}

/* Whether the winner still wins after the first move, one of the loser's and one of his own. */
static bool wins_after(Replayed *line, Point theirs, Point ours)
{
    const Reading *reading = line->reading;
    go_to(line, 1);
    if (board_play(line->board, opponent(line->winner), theirs) != MOVE_LEGAL)
        return false;
    Reading after = reading_of(reading->reader, line->board, reading->rules, line->winner, ours);
    bool wins = reading_advance(&after, &(Allowance){.visits = MIAI_VISITS},
                                certainty_to_read_out(reading->reader)) &&
                reading_guess(&after) == RESULT_WORKS;
    /* The answer must be needed, too. */
    after = reading_of(reading->reader, line->board, reading->rules, line->winner, PASS);
    reading_advance(&after, &(Allowance){.visits = MIAI_VISITS},
                    certainty_to_read_out(reading->reader));
    board_undo(line->board);
    return wins && reading_guess(&after) != RESULT_WORKS;
}

/* An atari, or a stone put in atari, only forces its answer. */
static bool gives_atari(const Board *board, Point move)
{
    bool atari = false;
    FOR_EACH_NEIGHBOUR (next, move)
        atari |= board_at(board, next) == opponent(board_at(board, move)) &&
                 block_liberties(board, next) == 1;
    return atari || block_liberties(board, move) == 1;
}

static Technique find_miai(Replayed *line)
{
    const Point *moves = line->answer->line;
    bool apart = line->answer->line_length >= 3 && moves[1] > PASS && moves[2] > PASS &&
                 moves[1] != moves[2];
    if (line->winner == line->reading->starter && apart && go_to(line, 1) &&
        !gives_atari(line->board, moves[0]) && board_at(line->board, moves[1]) == EMPTY &&
        board_at(line->board, moves[2]) == EMPTY && wins_after(line, moves[1], moves[2]) &&
        wins_after(line, moves[2], moves[1]))
        return (Technique){TECHNIQUE_MIAI, {moves[1], moves[2]}};
    return (Technique){0};
}

static Technique explain_life(Replayed *line)
{
    go_to(line, line->answer->line_length);
    PointSet held = invincible_stones(line->board, line->winner);
    set_intersect(&held, &line->target->points);
    if (set_count(&held) >= line->target->needed)
        return (Technique){TECHNIQUE_TWO_EYES, {0}};
    Point stone = line->target->a;
    bool seki = board_at(line->board, stone) == line->winner &&
                life_is_seki(line->reading->reader, line->board, stone) == RESULT_WORKS;
    return (Technique){seki ? TECHNIQUE_SEKI : TECHNIQUE_NONE, {0}};
}

static Technique explain(Replayed *line)
{
    const Target *target = line->target;
    bool kills = target->kind == TARGET_GROUP && line->winner != target->owner;
    Technique technique = find_snapback(line);
    if (!technique.kind && target->kind == TARGET_BLOCK)
        technique = explain_chase(line);
    if (!technique.kind && kills)
        technique = find_nakade(line);
    if (!technique.kind)
        technique = find_shortage(line);
    if (!technique.kind)
        technique = find_miai(line);
    if (!technique.kind && target->kind == TARGET_GROUP)
        technique = kills ? find_false_eye(line) : explain_life(line);
    return technique;
}

Technique find_technique(const Reading *reading, const Answer *answer)
{
    if (!answer->guess || result_is_ko(answer->guess) || !answer->line_length ||
        answer->move <= PASS || reading->rules->target_count > 1)
        return (Technique){0};
    Color winner = answer->guess == RESULT_WORKS ? reading->starter : opponent(reading->starter);
    Replayed line = {reading, answer, &reading->rules->targets[0], reading->board, winner, 0};
    Technique technique = explain(&line);
    go_to(&line, 0);
    /* That a ladder is broken is so whatever becomes of the stones. */
    return answer->result || technique.kind == TECHNIQUE_BROKEN_LADDER ? technique : (Technique){0};
}
