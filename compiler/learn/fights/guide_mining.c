#include "compiler/learn/fights/guide_mining.h"

#include <math.h>

#include "compiler/learn/pattern_text.h"
#include "compiler/learn/small_shapes.h"

/* Set by hand. A move is overlooked if it has less than that share of the favourite's odds. */
enum { SHAPES = 1 << PLAYOUT_ATARI_SHIFT, FEWEST_WINS = 4, LEAST_VALUE = 45, DEEPEST_PROOF = 12 };
static const float OVERLOOKED = 0.3F, PROOF_CERTAINTY = 6.5F;

/* How often the shape was an overlooked move in a proof, and how often it was the one that won. */
typedef struct {
    uint32_t overlooked, wins;
} ShapeTally;

typedef struct {
    FightSource *source;
    ShapeTurns turns;
    LocalGame local;
    Game game;
    PositionReport report;
    ShapeTally tallies[TOPIC_COUNT][SHAPES];
} GuideMine;

/* Opens the fight's game, and gives the visits that it took to read. */
static uint64_t read_fight(FightSource *source, Evaluator *evaluator, const DrawnFight *fight,
                           LocalGame *local, Game *game)
{
    best_first_clear(source->search);
    *game = local_game_begin(local, source->board, evaluator, &fight->rules, fight->starter,
                             fight->threats);
    BestFirstPlan plan = {.budget.nodes = MOST_GUIDED_VISITS, .certainty = PROOF_CERTAINTY};
    return best_first_run(source->search, game, &plan);
}

static void tally_moves(GuideMine *mine, Point winning)
{
    const PositionReport *report = &mine->report;
    const Board *board = mine->local.board;
    ShapeTally *tallies = mine->tallies[topic_of(mine->local.rules->targets[0].kind)];
    float favourite = 0;
    for (int i = 0; i < report->count; i++)
        favourite = MAX(favourite, report->moves[i].prior);
    for (const MoveOutlook *move = report->moves; move < report->moves + report->count; move++) {
        if (move->move == PASS || move->prior >= OVERLOOKED * favourite)
            continue;
        uint32_t index = playout_index(board, board->state.to_move, move->move) % SHAPES;
        ShapeTally *tally = &tallies[least_orientation(&mine->turns, index)];
        tally->overlooked++;
        tally->wins += move->move == winning;
    }
}

/* Follows the move that is proved to win, and elsewhere each move that took some reading. */
static void follow_proof(GuideMine *mine)
{
    const PositionReport *report = &mine->report;
    if (mine->local.ply > DEEPEST_PROOF ||
        !best_first_report(mine->source->search, &mine->game, &mine->report) || !report->tried)
        return;
    bool wins = report->outlook.certainty > 0;
    int moves[MOST_POINT_NODES + 1];
    int count = 0;
    for (int i = 0; i < report->tried && !(wins && count); i++)
        if (wins ? report->moves[i].outlook.certainty > 0 : report->moves[i].outlook.visits > 2)
            moves[count++] = report->moves[i].move;
    if (wins && count)
        tally_moves(mine, moves[0]);
    for (int i = 0; i < count; i++) {
        if (mine->game.play(mine->game.state, moves[i])) {
            follow_proof(mine);
            mine->game.undo(mine->game.state);
        }
    }
}

static bool write_guide(Topic topic, uint32_t index, ShapeTally tally, size_t number, Buffer *out)
{
    if (tally.wins < FEWEST_WINS)
        return false;
    /* One win is taken off, since the shapes with most were partly lucky. */
    float share = (float)(tally.wins - 1) / (float)tally.overlooked;
    int value = MIN((int)(100 + 10 * log2f(2 * share)), 100);
    if (value < LEAST_VALUE)
        return false;
    Cell cells[MAX_BOARD_AREA];
    Picture picture = small_shape_picture(index, cells);
    buffer_printf(out, "\n# It won %u times in %u.\npattern mined-guide-%zu {\n  tags %s\n",
                  tally.wins, tally.overlooked, number, topic_tag(topic));
    write_diagram(&picture, out);
    buffer_printf(out, "  play * value %d\n}\n", value);
    return true;
}

static bool next_fight(FightSource *source, DrawnFight *fight, const Training *training,
                       size_t done, Error *error)
{
    return training_goes_on(training, "Reading fights", done, training->games, error) &&
           (draw_fight_patiently(source, fight) ||
            FAIL(error, "the games hold no fight to learn from"));
}

bool guides_mine(FightSource *source, const Training *training, Buffer *out, size_t *count,
                 Error *error)
{
    GuideMine *mine = calloc(1, sizeof *mine);
    if (!mine)
        return FAIL_MEMORY(error);
    mine->source = source;
    mine->turns = shape_turns();
    size_t done = 0;
    for (DrawnFight fight;
         done < training->games && next_fight(source, &fight, training, done, error); done++) {
        read_fight(source, &source->evaluator, &fight, &mine->local, &mine->game);
        follow_proof(mine);
        local_game_end(&mine->local);
    }
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        for (uint32_t index = 0; index < SHAPES; index++)
            *count += write_guide(topic, index, mine->tallies[topic][index], *count + 1, out);
    free(mine);
    return done == training->games;
}

bool guides_check(GuideCheck *check, FightSource *source, Guides *guides, const Training *training,
                  Error *error)
{
    for (*check = (GuideCheck){0}; check->fights < training->games; check->fights++) {
        DrawnFight fight;
        if (!next_fight(source, &fight, training, check->fights, error))
            return false;
        for (int guided = 0; guided < 2; guided++) {
            Evaluator evaluator = {.model = source->evaluator.model,
                                   .guides = guided ? guides : NULL};
            LocalGame local;
            Game game;
            check->visits[guided] += read_fight(source, &evaluator, &fight, &local, &game);
            float certainty = best_first_outlook(source->search, &game).certainty;
            check->read_out[guided] += fabsf(certainty) >= PROOF_CERTAINTY;
            local_game_end(&local);
        }
    }
    return true;
}
