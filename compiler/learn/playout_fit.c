#include "compiler/learn/playout_fit.h"

#include "compiler/learn/choices.h"
#include "compiler/learn/pattern_text.h"
#include "compiler/learn/small_shapes.h"
#include "runtime/rank/scored_moves.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A shape's weight is numbered by the least index among its orientations. These come after. */
enum {
    SHAPE_BITS = (1 << PLAYOUT_ATARI_SHIFT) - 1,
    TERM_CAPTURE = PLAYOUT_INDEXES,
    TERM_ESCAPE,
    TERM_DISTANCE,
    TERM_COUNT = TERM_DISTANCE + ROUGH_DISTANCES,
};

/* Playouts matter most on small boards, so all of their positions count, and some of the others. */
enum { LARGE_GAMES = 4000, LARGE_GAME_STRIDE = 5 };

/* A shape with blocks in atari gets a pattern of its own if it differs so much from the plain one.
 */
#define LEAST_DIFFERENCE 0.15F

typedef struct {
    ShapeTurns turns;
    Strength strengths[TERM_COUNT];
} PlayoutFit;

static bool has_atari_of(uint32_t index, Seen side)
{
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
        if (playout_in_atari(index, cell) && playout_seen(index, cell) == side)
            return true;
    return false;
}

static bool describe(void *context, int thread, Board *board, Move played, MoveChoices *choices)
{
    (void)thread;
    const PlayoutFit *fit = context;
    if (!board_is_small(board->size) && board->state.hash % LARGE_GAME_STRIDE)
        return true;
    Point last = board_last_move(board, 0).point;
    FOR_EACH_IN_SET (point, &board->points[EMPTY]) {
        if (board_check(board, played.color, point) != MOVE_LEGAL)
            continue;
        uint32_t index = playout_index(board, played.color, point);
        choices_add_term(choices, index ? least_orientation(&fit->turns, index & SHAPE_BITS) : 0);
        if (index > SHAPE_BITS) {
            choices_add_term(choices, least_orientation(&fit->turns, index));
            if (has_atari_of(index, SEEN_OTHER))
                choices_add_term(choices, TERM_CAPTURE);
            if (has_atari_of(index, SEEN_OWN))
                choices_add_term(choices, TERM_ESCAPE);
        }
        choices_add_term(choices, TERM_DISTANCE + (uint32_t)rough_distance(
                                                      point, last == PASS ? NO_POINT : last));
        choices_add_move(choices, 0, point == played.point);
    }
    choices_end_position(choices);
    return true;
}

static void write_shape(uint32_t index, size_t number, float weight, Buffer *out)
{
    Cell cells[MAX_BOARD_AREA];
    Picture picture = small_shape_picture(index, cells);
    Offset move = {0, 0};
    picture_find(&picture, LABEL_MOVE, &move);
    Buffer condition = {0};
    uint8_t label = 'a';
    for (int cell = 0; index > SHAPE_BITS && cell < PLAYOUT_CELLS; cell++) {
        Offset at = {move.x + PLAYOUT_OFFSETS[cell].x, move.y + PLAYOUT_OFFSETS[cell].y};
        if (!PLAYOUT_ATARI_BITS[cell] || !is_stone((Color)playout_seen(index, cell)))
            continue;
        buffer_printf(&condition, "%s %satari(%c)", label == 'a' ? "  where" : " and",
                      playout_in_atari(index, cell) ? "" : "not ", label);
        cells[at.y * picture.width + at.x].label = label++;
    }
    buffer_printf(out, "\npattern " LEARNED_SHAPE_NAME "%zu {\n", number);
    write_diagram(&picture, out);
    buffer_printf(out, "%s%s  weight %s\n}\n", buffer_text(&condition), condition.size ? "\n" : "",
                  weight_text(weight).text);
    out->failed |= condition.failed;
    buffer_free(&condition);
}

static void write_tactic(const char *name, char stone, float weight, Buffer *out)
{
    buffer_printf(out,
                  "\npattern %s {\n  diagram {\n    %ca *\n  }\n  where atari(a)\n  weight %s\n}\n",
                  name, stone, weight_text(weight).text);
}

static size_t write_patterns(const PlayoutFit *fit, Buffer *out)
{
    write_tactic("capture", 'O', fit->strengths[TERM_CAPTURE].weight, out);
    write_tactic("escape", 'X', fit->strengths[TERM_ESCAPE].weight, out);
    /* Only differences are fitted, and an open point is taken as the average move. */
    float average = fit->strengths[0].weight;
    size_t count = 0;
    for (uint32_t index = 0; index < PLAYOUT_INDEXES; index++) {
        Strength strength = fit->strengths[index];
        if (index <= SHAPE_BITS ? strength.squares > 0 : fabsf(strength.weight) >= LEAST_DIFFERENCE)
            write_shape(index, ++count, strength.weight - (index <= SHAPE_BITS ? average : 0), out);
    }
    return count + 2;
}

bool playout_fit(GameSpan games, int threads, const Progress *progress, Buffer *out, size_t *count)
{
    PlayoutFit *fit = calloc(1, sizeof *fit);
    CorpusGame *chosen = calloc(games.count, sizeof *chosen);
    bool ok = fit && chosen;
    if (ok) {
        size_t kept = 0;
        size_t stride = games.count / LARGE_GAMES + 1;
        for (size_t i = 0; i < games.count; i++)
            if (board_is_small(games.items[i].size) || i % stride == 0)
                chosen[kept++] = games.items[i];
        fit->turns = shape_turns();
        ok = choices_fit(&(ChoiceFit){describe, fit, fit->strengths, threads, progress,
                                      "Weighing playout patterns", PLAYOUT_RATE},
                         (GameSpan){chosen, kept});
    }
    if (ok)
        *count = write_patterns(fit, out);
    free(fit);
    free(chosen);
    return ok && !out->failed;
}
