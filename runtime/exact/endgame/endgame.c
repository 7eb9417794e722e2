#include "runtime/exact/endgame/endgame.h"

#include <math.h>

#include "runtime/exact/endgame/sum.h"
#include "runtime/life/unconditional.h"

Settled settled_for_certain(const Board *board)
{
    return (Settled){.of[BLACK] = unconditional_area(board, BLACK),
                     .of[WHITE] = unconditional_area(board, WHITE)};
}

static PointSet unsettled(const Settled *settled, const Board *board)
{
    PointSet rest = set_of_board(board->size);
    for (Color color = EMPTY; color <= WHITE; color++)
        set_subtract(&rest, &settled->of[color]);
    return rest;
}

int settled_largest_region(const Settled *settled, const Board *board)
{
    int largest = 0;
    for (PointSet rest = unsettled(settled, board); !set_is_empty(&rest);) {
        PointSet region = set_take_part(&rest);
        int size = set_count(&region);
        largest = MAX(largest, size);
    }
    return largest;
}

static bool leaks(const PointSet *points, const Board *board, const Settled *settled)
{
    FOR_EACH_IN_SET (point, points)
        FOR_EACH_NEIGHBOUR (next, point)
            for (Color color = BLACK; color <= WHITE; color++)
                if (set_has(&settled->of[color], next) && board_at(board, next) != color)
                    return true;
    return false;
}

/* The move that is right when the region is only just worth playing in. */
static Point best_local_move(const Values *values, const LocalEndgame *game, Color color)
{
    double tax = value_last_tax(values, game->sure[color]);
    double best = -INFINITY;
    Point point = NO_POINT;
    for (int i = 0; i < game->counts[color]; i++) {
        const LocalMove *move = &game->moves[color][i];
        double worth = value_wall(values, move->sure, opponent(color), tax) +
                       0x1p-12 * value_facts(values, move->sure)->stops[opponent(color)];
        worth = lead_sign(color) * worth + 0x1p-20 * move->gain; /* these two only break ties */
        if (worth > best) {
            best = worth;
            point = move->point;
        }
    }
    return point;
}

static void describe(EndgameRegion *region, const Values *values)
{
    const Value *sure = region->game.sure;
    const ValueFacts *low = value_facts(values, sure[BLACK]);
    const ValueFacts *high = value_facts(values, sure[WHITE]);
    bool ko = sure[BLACK] != sure[WHITE];
    region->mean = (low->mean + high->mean) / 2;
    /* Between a ko's two endings lie three moves. */
    region->temperature =
        MAX(MAX(low->temperature, high->temperature), (high->mean - low->mean) / 3);
    region->kind = ko ? REGION_KO : region->temperature > 0 ? REGION_GOTE : REGION_SETTLED;
    for (Color color = BLACK; color <= WHITE; color++) {
        region->values[color] = value_text(values, sure[color]);
        if (region->kind == REGION_SETTLED)
            continue;
        region->moves[color] = best_local_move(values, &region->game, color);
        /* A move that is answered costs no tax, so its wall stands upright. */
        double tax = value_last_tax(values, sure[color]);
        if (!ko && value_wall(values, sure[color], color, tax) == region->mean) {
            region->kind = REGION_SENTE;
            region->sente = color;
        }
    }
}

static void solve_region(EndgameRegion *region, Values *values, const Board *board,
                         const Settled *settled)
{
    region->leaks = leaks(&region->points, board, settled);
    if (local_game_solve(&region->game, values, board, &region->points, settled->of)) {
        describe(region, values);
        return;
    }
    int size = set_count(&region->points);
    region->kind = REGION_TOO_LARGE;
    region->game =
        (LocalEndgame){.sure = {0, value_number(values, -size), value_number(values, size)}};
}

static int by_temperature(const void *a, const void *b)
{
    const EndgameRegion *one = a;
    const EndgameRegion *other = b;
    if (one->temperature != other->temperature)
        return COMPARE(other->temperature, one->temperature);
    return COMPARE(set_next(&one->points, NO_POINT), set_next(&other->points, NO_POINT));
}

/* A legal move, or PASS, that makes sure of this lead in the regions; else NO_POINT. */
static Point move_for(const Endgame *endgame, Values *values, Value *parts, const Board *board,
                      Color mover, int lead)
{
    int count = (int)endgame->regions.count;
    int standing = 0;
    for (int part = 0; part < count; part++) {
        const EndgameRegion *region = &endgame->regions.items[part];
        standing += region->kind == REGION_TOO_LARGE
                        ? value_facts(values, parts[part])->stops[mover]
                        : region->game.standing;
    }
    bool may_pass = lead_sign(mover) * standing >= lead &&
                    sum_reaches(values, parts, count, opponent(mover), mover, lead);
    const LocalMove *best = NULL;
    for (int part = 0; part < count && !(best && best->gain > 0); part++) {
        const EndgameRegion *region = &endgame->regions.items[part];
        for (int i = 0; i < region->game.counts[mover]; i++) {
            const LocalMove *move = &region->game.moves[mover][i];
            bool better = best ? move->gain > best->gain : move->gain > 0 || !may_pass;
            parts[part] = move->sure;
            if (better && board_check(board, mover, move->point) == MOVE_LEGAL &&
                sum_reaches(values, parts, count, opponent(mover), mover, lead))
                best = move;
        }
        parts[part] = region->game.sure[mover];
    }
    return best ? best->point : may_pass ? PASS : NO_POINT;
}

static void play_sum(Endgame *endgame, Values *values, const Board *board, Color mover)
{
    int count = (int)endgame->regions.count;
    Value parts[3][MAX_BOARD_AREA];
    int bounds[3];
    for (Color side = BLACK; side <= WHITE; side++) {
        for (int part = 0; part < count; part++)
            parts[side][part] = endgame->regions.items[part].game.sure[side];
        bounds[side] = sum_stop(values, parts[side], count, mover);
    }
    /* The move that the bound rests on may be a ko that cannot be taken now. */
    int sign = lead_sign(mover);
    while (!values->failed && !(endgame->move = move_for(endgame, values, parts[mover], board,
                                                         mover, sign * bounds[mover])))
        bounds[mover] -= sign;
    endgame->least = endgame->settled_lead + bounds[BLACK];
    endgame->most = endgame->settled_lead + bounds[WHITE];
}

bool endgame_solve(Endgame *endgame, const Board *board, Color mover, const Settled *settled,
                   double deadline, Error *error)
{
    *endgame =
        (Endgame){.settled_lead = set_count(&settled->of[BLACK]) - set_count(&settled->of[WHITE]),
                  .assumed = settled->assumed};
    Values values = {0};
    bool ok = values_init(&values, deadline);
    for (PointSet rest = unsettled(settled, board); ok && !values.failed && !set_is_empty(&rest);) {
        EndgameRegion region = {.points = set_take_part(&rest)};
        solve_region(&region, &values, board, settled);
        ok = VECTOR_PUSH(&endgame->regions, region);
    }
    VECTOR_SORT(&endgame->regions, by_temperature);
    if (ok && !values.failed)
        play_sum(endgame, &values, board, mover);
    values_free(&values);
    if (!ok)
        return FAIL_MEMORY(error);
    return !values.failed ||
           FAIL(error, "the endgame is too intricate: its search ran out of time, of memory, or of "
                       "the 5,000,000 positions that one sum may take");
}

void endgame_free(Endgame *endgame)
{
    VECTOR_FREE(&endgame->regions);
}
