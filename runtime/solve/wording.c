/* A solution in words, and as a game record. */
#include "runtime/record/replay.h"
#include "runtime/solve/solve.h"

/* What the starter does, when he wants the goal and when he wants to stop it. */
static const char *const DEEDS[][2] = {
    [GOAL_CAPTURE] = {"capture the marked stones", "save the marked stones"},
    [GOAL_SAVE] = {"save the marked stones", "capture the marked stones"},
    [GOAL_CONNECT] = {"connect the marked stones", "cut the marked stones apart"},
    [GOAL_CUT] = {"cut the marked stones apart", "connect the marked stones"},
    [GOAL_AND] = {"reach all the goals", "thwart one of the goals"},
    [GOAL_OR] = {"reach one of the goals", "thwart all the goals"},
    [GOAL_KILL] = {"kill the marked stones", "live with the marked stones"},
    [GOAL_LIVE] = {"live with the marked stones", "kill the marked stones"},
};

const char *result_word(Result result)
{
    return result_is_ko(result) ? "ko" : result_text(result);
}

static void add_ko(const Solution *solution, Result result, Buffer *text)
{
    Color taker = result == RESULT_KO_FIRST ? solution->starter : opponent(solution->starter);
    buffer_printf(text, "a ko that %s takes first", color_name(taker));
}

void solution_describe(const Solution *solution, BoardSize size, Buffer *text)
{
    const Answer *answer = &solution->answer;
    if (!solution->side) {
        buffer_add_text(text, "Nothing seems to be at stake.");
        return;
    }
    const char *deed = DEEDS[solution->kind][solution->side != solution->starter];
    const char *can = answer->guess <= RESULT_FAILS
                          ? (answer->result ? "cannot" : "does not seem able to")
                          : (answer->result ? "can" : "seems able to");
    buffer_printf(text, "%s %s %s", color_name(solution->starter), can, deed);
    if (result_is_ko(answer->guess)) {
        buffer_add_text(text, " by ");
        add_ko(solution, answer->guess, text);
    }
    if (answer->move > PASS)
        buffer_printf(text, answer->guess > RESULT_FAILS ? ": play %s" : "; the best try is %s",
                      vertex(size, answer->move).text);
    else if (answer->guess > RESULT_FAILS)
        buffer_add_text(text, ", and needs no move");
    buffer_add_char(text, '.');
}

void technique_describe(const Solution *solution, BoardSize size, Buffer *text)
{
    const Technique *technique = &solution->technique;
    Color winner =
        solution->answer.guess == RESULT_WORKS ? solution->starter : opponent(solution->starter);
    const char *loser = color_name(opponent(winner));
    Vertex at = vertex(size, technique->points[0] ? technique->points[0] : PASS);
    switch (technique->kind) {
    case TECHNIQUE_NONE:
        break;
    case TECHNIQUE_SNAPBACK:
        buffer_printf(text, "%s is a snapback: if %s takes that stone, %s takes back more.",
                      at.text, loser, color_name(winner));
        break;
    case TECHNIQUE_LADDER:
        buffer_add_text(text, "The stones are caught in a ladder.");
        break;
    case TECHNIQUE_BROKEN_LADDER:
        buffer_printf(text, "The ladder is broken%s%s.",
                      technique->points[0] ? " by the stone at " : "",
                      technique->points[0] ? at.text : "");
        break;
    case TECHNIQUE_NET:
        buffer_add_text(text, "This is a net: it blocks both ways out.");
        break;
    case TECHNIQUE_NAKADE:
        buffer_printf(text, "%s is a nakade: it leaves that space only one eye.", at.text);
        break;
    case TECHNIQUE_FALSE_EYE:
        buffer_printf(text, "The eye at %s is false.", at.text);
        break;
    case TECHNIQUE_SHORTAGE:
        buffer_printf(text, "%s is short of liberties, and in the end cannot play at %s.", loser,
                      at.text);
        break;
    case TECHNIQUE_MIAI:
        buffer_printf(text, "%s and %s are miai: if %s takes one, %s takes the other.", at.text,
                      vertex(size, technique->points[1]).text, loser, color_name(winner));
        break;
    case TECHNIQUE_SEKI:
        buffer_add_text(text, "The stones live in seki.");
        break;
    case TECHNIQUE_TWO_EYES:
        buffer_add_text(text, "The stones have two eyes.");
        break;
    }
}

void certainty_describe(const Solution *solution, BoardSize size, Buffer *text)
{
    static const char *const DOUBTS[] = {
        [DOUBT_NONE] = "the budget ran out before it was read out",
        [DOUBT_LARGER] = "the move works, but something larger might be won in its place",
        [DOUBT_NEEDLESS] = "the move works, but it may not be needed",
        [DOUBT_SMALL] = "the move works, but more than this link may be at stake",
        [DOUBT_NO_GAIN] = "no move was found to gain anything, but another goal may be meant",
    };
    if (solution->answer.proved)
        buffer_add_text(text, "This is proved.");
    else if (solution->answer.result)
        buffer_add_text(text,
                        "This is read out, but for far-fetched moves and endings that are plain.");
    else if (solution->doubt == DOUBT_RIVAL)
        buffer_printf(text,
                      "This is a best guess: %s seems to do as much, and points were not counted.",
                      vertex(size, solution->rival).text);
    else
        buffer_printf(text, "This is a best guess: %s.", DOUBTS[solution->doubt]);
}

void alternative_describe(const Solution *solution, const Answer *alternative, BoardSize size,
                          Buffer *text)
{
    bool sure = alternative->result != RESULT_UNKNOWN;
    buffer_printf(text, "%s ", vertex(size, alternative->move).text);
    if (alternative->guess == RESULT_WORKS) {
        buffer_add_text(text, sure ? "also works." : "was not refuted.");
        return;
    }
    if (alternative->guess > RESULT_FAILS) {
        buffer_add_text(text, sure ? "gives " : "seems to give ");
        add_ko(solution, alternative->guess, text);
    } else {
        buffer_add_text(text, sure ? "fails" : "seems to fail");
    }
    const char *other = color_name(opponent(solution->starter));
    if (alternative->line_length > 1 && alternative->line[1] != PASS)
        buffer_printf(text, ": %s answers at %s.", other, vertex(size, alternative->line[1]).text);
    else
        buffer_printf(text, ": %s need not answer.", other);
}

static Move nth_move(const Solution *solution, int ply, Point point)
{
    return (Move){ply % 2 ? opponent(solution->starter) : solution->starter, point};
}

/* Gives the node of the first move. */
static RecordNode *add_line(Record *record, const Solution *solution, const Answer *answer)
{
    RecordNode *node = record->root;
    for (int ply = 0; ply < answer->line_length; ply++)
        node = record_play(record, node, nth_move(solution, ply, answer->line[ply]));
    return answer->line_length && !record->failed
               ? node_child(record->root, nth_move(solution, 0, answer->line[0]))
               : NULL;
}

static void add_tree(Record *record, const Solution *solution)
{
    RecordNode *parents[MOST_PLIES + 2] = {record->root};
    for (size_t i = 0; i < solution->tree.steps.count; i++) {
        ProofStep step = solution->tree.steps.items[i];
        parents[step.ply + 1] =
            record_play(record, parents[step.ply], nth_move(solution, step.ply, step.move));
    }
}

Record *solution_record(const Solution *solution, const Board *board)
{
    Record *record = record_new(board->size, "the solution");
    if (!record)
        return NULL;
    Buffer text = {0};
    record_set_position(record, record->root, board);
    record_set(record, record->root, "PL", "%s", color_letter(solution->starter));
    record_add_points(record, record->root, "TR", &solution->stones);
    solution_describe(solution, board->size, &text);
    record_comment(record, record->root, "%s", buffer_text(&text));
    buffer_truncate(&text, 0);
    technique_describe(solution, board->size, &text);
    if (text.size)
        record_comment(record, record->root, "%s", buffer_text(&text));
    if (solution->side) {
        buffer_truncate(&text, 0);
        certainty_describe(solution, board->size, &text);
        record_comment(record, record->root, "%s", buffer_text(&text));
    }
    RecordNode *first = add_line(record, solution, &solution->answer);
    if (first && solution->answer.result > RESULT_FAILS)
        record_comment(record, first, "Correct.");
    add_tree(record, solution);
    for (int i = 0; i < solution->alternative_count; i++) {
        buffer_truncate(&text, 0);
        alternative_describe(solution, &solution->alternatives[i], board->size, &text);
        record_comment(record, add_line(record, solution, &solution->alternatives[i]), "%s",
                       buffer_text(&text));
    }
    bool failed = record->failed || text.failed;
    buffer_free(&text);
    if (!failed)
        return record;
    record_free(record);
    return NULL;
}
