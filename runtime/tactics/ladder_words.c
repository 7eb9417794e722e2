#include "runtime/tactics/ladder_words.h"

#include "runtime/tactics/ladder.h"

void traced_line_add_turns(TracedLine *traced, Color starter, const Point *line, int length)
{
    for (int i = 0; i < length; i++)
        traced_line_add(traced, (Move){i % 2 ? opponent(starter) : starter, line[i]});
}

/* A ladder is read faster than it is looked up. */
static WordValue answer_ladder(void *context, const WordCall *call)
{
    (void)context;
    Board *board = call->board;
    bool chaser_first = call->word == WORD_LADDER;
    bool gave_up = false;
    FOR_EACH_IN_SET (stone, &call->arguments[0].points) {
        if (board_at(board, stone) == EMPTY)
            return word_value(true);
        LadderTrace trace = {0};
        bool caught = chaser_first ? ladder_captures(board, stone, &trace)
                                   : !ladder_escapes(board, stone, &trace);
        if (call->line && (caught || call->arguments[0].count == 1)) {
            Color starter =
                chaser_first ? opponent(board_at(board, stone)) : board_at(board, stone);
            Point line[MOST_TRACED_MOVES];
            traced_line_add_turns(call->line, starter, line,
                                  ladder_line(board, stone, starter, line, MOST_TRACED_MOVES));
        }
        if (caught)
            return word_value(true);
        gave_up |= trace.gave_up;
    }
    return gave_up ? WORD_UNKNOWN : word_value(false);
}

void predicates_add_ladders(Predicates *predicates)
{
    predicates_set(predicates, WORD_LADDER, answer_ladder, NULL);
    predicates_set(predicates, WORD_LADDERED, answer_ladder, NULL);
}
