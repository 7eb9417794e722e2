/* One fight, cut out of the board and ready to be read by the proof search or the sampler. A Reader
 * has one Study, which each new fight takes over. */
#ifndef RUNTIME_READER_SAMPLER_STUDY_H
#define RUNTIME_READER_SAMPLER_STUDY_H

#include "runtime/rank/ranker.h"
#include "runtime/reader/goal.h"
#include "runtime/reader/sampler/poll.h"
#include "runtime/reader/site/outline.h"

typedef struct Study {
    Reader *reader;
    Board *board;
    Groups groups;
    Site site;
    LocalBoard start;
    Stake stake;
    Goal goal; /* that is at stake */
    Sampler *sampler;
    Board *scratch;   /* for the ladders of the sampler's games */
    RankModel *model; /* these two are NULL until needed, and without a library */
    Ranker *ranker;
    uint16_t *strengths; /* the playout table, likewise */
} Study;

/* The reader's study, with the groups of this board found. NULL without memory. */
Study *study_begin(Reader *reader, Board *board);
void study_free(Study *study);

/* Cuts out the fight over these stones, with nothing yet at stake. False if it is too large. */
bool study_cut(Study *study, const PointSet *stones, Color starter);

/* How many moves are worth a thought at the start. */
int study_breadth(const Study *study);

/* How likely a professional is to play each move on the study's board. NULL if that is not known.
 */
const Ranking *study_ranking(Study *study, Color color);

/* Starts one more search for the poll, as the reader is steered. False without memory. */
bool study_start_sampler(Study *study, const LocalBoard *start, const Stake *stake,
                         const Poll *poll);

/* These answer for the side that starts, and obey the steering but for its budget. */
Answer study_prove(Study *study, Budget budget);
/* The guess of a poll that ends with the sampler's present search. The result is unknown. */
Answer study_guess(Study *study, const Poll *poll);

/* Puts a goal at stake whose stones lie on the site. Its parts must stay while it is read. */
void study_set_goal(Study *study, const Goal *goal);
/* Reads what is at stake by both means. */
Answer study_read(Study *study, Budget budget);
/* As `read`, which is study_read or study_prove, if the starter begins with this move. */
Answer study_read_after(Study *study, Point move, Budget budget, Answer (*read)(Study *, Budget));

static inline Budget budget_share(Budget whole, double share)
{
    return (Budget){whole.nodes ? (uint64_t)((double)whole.nodes * share) + 1 : 0,
                    whole.seconds * share};
}

#endif
