#include "runtime/reader/answering.h"

#include <math.h>

#include "runtime/reader/depends.h"
#include "runtime/reader/lines.h"

/* Chosen on half of the regression questions. The other numbers here are set by hand. */
static const float READ_OUT_CERTAINTY = 6.5F, BRIEF_CERTAINTY = 3.5F, BRIEF_DOUBT = 0.17F;

enum { SPARE_VISITS = 500 };

float certainty_to_read_out(const Reader *reader)
{
    return reader->steering.brief || reader->hasty ? BRIEF_CERTAINTY : READ_OUT_CERTAINTY;
}

static void look_at_tried_moves(Reading *reading, Allowance *allowance)
{
    const PointSet *tried = &reading->reader->steering.tried;
    FOR_EACH_IN_SET (point, tried) {
        Reading trial =
            reading_of(reading->reader, reading->board, reading->rules, reading->starter, point);
        reading_advance_by_share(&trial, allowance, 0.5 / set_count(tried),
                                 certainty_to_read_out(reading->reader));
        reading_hear_of(reading, &trial);
    }
}

static void seek(Reading *reading, Allowance *allowance)
{
    const Reader *reader = reading->reader;
    float certainty = certainty_to_read_out(reader);
    if (!reading->first)
        look_at_tried_moves(reading, allowance);
    if (reader->steering.every_move) {
        reading_advance(reading, allowance, INFINITY);
        return;
    }
    if (!reading_advance(reading, allowance, certainty) || reader->hasty || reader->steering.brief)
        return;
    /* The network has blind spots, so spare budget goes on less likely moves. */
    if (reading->rules->closed)
        reading_advance_by_share(reading, allowance, 0.5, INFINITY);
    else if (allowance->visits > SPARE_VISITS)
        reading_advance_by_share(reading, allowance, 0.5, 2 * certainty);
    reading_advance(reading, allowance, certainty);
}

/* The starter's best move or his most stubborn; PASS if he has won already; or NO_POINT. */
static Point best_move(const Reading *reading)
{
    LocalGame local;
    PositionReport report;
    Game game = reading_open(reading, &local, reading_setting(reading));
    bool wins = reading_guess(reading) > RESULT_FAILS;
    Point move = NO_POINT;
    if (best_first_report(reading->reader->search, &game, &report)) {
        if (report.over)
            move = report.closing_move || !wins ? report.closing_move : PASS;
        else if (report.count)
            move = report.moves[report.tried > 1 && !wins && report.moves[0].move == PASS].move;
    }
    local_game_end(&local);
    return move == PASS && !wins ? NO_POINT : move;
}

/* The search likes forcing moves, and a player would often play the plain one. Gives the move that
 * a person is far likelier to play, if that is read out to work too. */
static Point prefer_natural_move(Reading *reading, Point move, Allowance *allowance)
{
    LocalGame local;
    float shares[GRID_POINTS];
    reading_open(reading, &local, THREATS_OTHER);
    local_game_natural_moves(&local, shares);
    PointSet open = local.playable;
    local_game_end(&local);
    set_subtract(&open, &reading->rules->forbidden);
    Point natural = move;
    FOR_EACH_IN_SET (point, &open)
        natural = shares[point] > shares[natural] ? point : natural;
    Reading trial =
        reading_of(reading->reader, reading->board, reading->rules, reading->starter, natural);
    bool works =
        shares[natural] > MAX(8 * shares[move], 0.4F) &&
        reading_advance_by_share(&trial, allowance, 0.4, certainty_to_read_out(reading->reader)) &&
        reading_guess(&trial) == RESULT_WORKS;
    set_unite(&reading->seen, &trial.seen);
    return works ? natural : move;
}

/* Whether the starter gets as much by playing elsewhere. Only a side that may wait is asked. */
static bool needs_no_move(Reading *reading, Allowance *allowance)
{
    Result guess = reading_guess(reading);
    if (guess != RESULT_WORKS || rules_waiting_winner(reading->rules) != reading->starter)
        return false;
    Reading waiting =
        reading_of(reading->reader, reading->board, reading->rules, reading->starter, PASS);
    reading_glance(&waiting, allowance);
    float certainty = certainty_to_read_out(reading->reader);
    bool needless = waiting.outlooks[THREATS_OTHER].chance > 0.7F &&
                    reading_advance_by_share(&waiting, allowance, 0.3, certainty) &&
                    reading_guess(&waiting) == RESULT_WORKS;
    set_unite(&reading->seen, &waiting.seen);
    return needless;
}

/* A condition has no time to read everything out, and makes do with a search that leaves little
 * doubt. */
static bool is_firm(const Reading *reading)
{
    /* A win that was only glanced at has no move behind it. */
    if (reading_guess(reading) > RESULT_FAILS && reading->spent[reading_setting(reading)] == 1 &&
        !reading->first && !isinf(reading_certainty(reading)))
        return false;
    return reading_certainty(reading) >= certainty_to_read_out(reading->reader) ||
           (reading->reader->steering.brief && reading_doubt(reading) < BRIEF_DOUBT);
}

static Answer answer_of(Reading *reading, Allowance *allowance)
{
    const Steering *steering = &reading->reader->steering;
    Answer answer = {.guess = reading_guess(reading), .proved = reading_is_proved(reading)};
    if (is_firm(reading))
        answer.result = answer.guess;
    answer.move = reading->first ? reading->first : best_move(reading);
    bool chooses = !reading->first && answer.move > PASS && !answer.proved;
    if (chooses && needs_no_move(reading, allowance))
        answer.move = PASS;
    else if (chooses && answer.result == RESULT_WORKS && !steering->brief)
        answer.move = prefer_natural_move(reading, answer.move, allowance);
    if (steering->want_line)
        main_line(reading, &answer);
    else if (answer.move)
        answer.line[answer.line_length++] = answer.move;
    if (steering->tree)
        proof_tree(reading, answer.move, steering->tree_steps, steering->tree);
    return answer;
}

Answer answer_goal(Reader *reader, Board *board, const Goal *goal, Color starter,
                   Allowance *allowance)
{
    FightRules rules;
    PointSet examined = {0};
    frame_goal(&rules, board, goal, &reader->steering, &examined);
    Reading reading = reading_of(reader, board, &rules, starter, reader->steering.first);
    reading.seen = examined;
    reading.hoping = reader->steering.brief ? reader->steering.hoping : EMPTY;
    seek(&reading, allowance);
    bool given_up = has_lost_hope(reading.hopeless, reading.hoping);
    Answer answer = given_up ? (Answer){0} : answer_of(&reading, allowance);
    answer.given_up = given_up;
    answer.hopeless = reading.hopeless;
    answer.depends = reading_depends_on(board, &reading.seen);
    answer.nodes = allowance->spent * NODES_A_VISIT;
    return answer;
}
