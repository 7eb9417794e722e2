/* KataGo as a referee, through its analysis protocol (docs/guide/referee.md). */
#ifndef CLI_REFEREE_REFEREE_H
#define CLI_REFEREE_REFEREE_H

#include "runtime/board/board.h"
#include "runtime/record/game_info.h"

enum {
    USUAL_REFEREE_VISITS = 16,
    USUAL_REFEREE_TIMEOUT = 120,
    MOST_REFEREE_MOVES = 8,
    LONGEST_REFEREE_LINE = 8,
};

typedef struct {
    const char *program, *network; /* they must outlive the referee */
    int visits;                    /* for each position */
    double timeout;                /* seconds for one answer; the first includes loading */
} RefereeSettings;

typedef struct {
    const Board *board; /* with the moves that it can undo, and its side to move */
    double komi;
    bool area_scoring;
    Move then; /* if it has a colour, the question is about the position after this move */
    bool wants_ownership, wants_policy;
} RefereeQuestion;

typedef struct {
    double black_lead;
    Point line[LONGEST_REFEREE_LINE]; /* the move, then the expected answers in turn */
    int line_length;                  /* at least 1 */
} RefereeMove;

typedef struct {
    double black_lead;                     /* in points */
    RefereeMove moves[MOST_REFEREE_MOVES]; /* for the side to move, best first; there may be none */
    int move_count;
    float ownership[GRID_POINTS]; /* if asked for: from -1, White's, to 1, Black's */
    float policy[GRID_POINTS];    /* if asked for: its network's chance for each move */
} RefereeOpinion;

typedef struct Referee Referee;

/* NULL if the program cannot be run or the network cannot be read. */
Referee *referee_start(const RefereeSettings *settings, Error *error);
/* Accepts NULL. */
void referee_stop(Referee *referee);

/* False if the referee refuses the position, or is lost. */
bool referee_ask(Referee *referee, const RefereeQuestion *question, RefereeOpinion *opinion,
                 Error *error);
/* Whether it has ended, hung or talked nonsense, so that every later question fails too. */
bool referee_is_lost(const Referee *referee);

/* The question about a game's position, under its komi and rules. */
RefereeQuestion referee_question(const Board *board, const GameInfo *info);

typedef struct {
    double points;        /* never below 0 */
    RefereeMove best;     /* the referee's choice, which may be the move itself */
    RefereeOpinion after; /* about the position after the move */
} RefereeLoss;

/* What `question->then` loses against the referee's choice for that colour. It asks up to three
 * times, so that both moves are judged by searches of one size. */
bool referee_loss(Referee *referee, const RefereeQuestion *question, RefereeLoss *loss,
                  Error *error);

static inline double referee_lead(const RefereeOpinion *opinion, Color color)
{
    return color == BLACK ? opinion->black_lead : -opinion->black_lead;
}

#endif
