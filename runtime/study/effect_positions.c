/* Finding the positions in which added patterns and joseki have something to say. */
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/engine/analyst.h"
#include "runtime/joseki/lookup.h"
#include "runtime/record/game_info.h"
#include "runtime/record/replay.h"
#include "runtime/study/effect.h"

enum { MOST_FROM_A_GAME = 5 };

typedef struct {
    Effect *effect;
    const PatternTable *added; /* or NULL */
    Analyst *analysts[2];      /* for the added patterns, and for those that they replace */
    JosekiBook book;
    JosekiLookup lookup;
    Matches matches;
    double deadline;
    bool has_enough;
} Scout;

typedef VECTOR(int) MoveNumbers;

static bool has_a_move(const void *context, const PatternTable *table, const Pattern *pattern)
{
    (void)context;
    (void)table;
    return pattern->kind != KIND_FACT;
}

static bool is_replaced(const void *context, const PatternTable *table, const Pattern *pattern)
{
    const Scout *scout = context;
    return pattern->kind != KIND_FACT && scout->added &&
           table_find(scout->added, table_text(table, pattern->name));
}

static bool find_moves(Scout *scout, Board *board, PointSet *moves)
{
    Color color = board->state.to_move;
    for (int i = 0; i < 2; i++) {
        if (!finder_find(scout->analysts[i]->finder, board, &(MatchFilter){.color = color},
                         &scout->matches))
            return false;
        for (size_t j = 0; j < scout->matches.count; j++)
            set_add(moves, scout->matches.items[j].at);
    }
    if (!joseki_lookup(&scout->lookup, &scout->book, board, &scout->analysts[0]->predicates))
        return false;
    for (const JosekiMove *known = scout->lookup.moves.items;
         known < VECTOR_END(&scout->lookup.moves); known++)
        if (known->move.color == color && !known->spoiler)
            set_add(moves, known->move.point);
    set_intersect(moves, &board->points[EMPTY]);
    return true;
}

/* A move counts when it first arises, however long it then stays. */
static bool list_turns(Scout *scout, const GameVisit *game, MoveNumbers *turns, Error *error)
{
    Replay replay;
    PointSet seen[WHITE + 1] = {{{0}}};
    bool ok = replay_begin(&replay, game->record, game->warnings, error);
    while (ok && replay.next && wall_seconds() < scout->deadline) {
        Board *board = replay.board;
        PointSet moves = {0};
        ok = find_moves(scout, board, &moves);
        set_subtract(&moves, &seen[board->state.to_move]);
        set_unite(&seen[board->state.to_move], &moves);
        ok = ((ok && (set_is_empty(&moves) || VECTOR_PUSH(turns, board->state.move_number))) ||
              FAIL_MEMORY(error)) &&
             replay_step(&replay, error);
    }
    replay_end(&replay);
    return ok;
}

static Terms terms_of(const Record *record)
{
    const double usual_komi = 6.5;
    GameInfo info = record_info(record);
    Terms terms = {0};
    if (info.rules)
        terms_take_rules(&terms, info.rules);
    terms.handicap = info.handicap < 2 ? 0 : info.handicap;
    terms.komi = info.has_komi ? info.komi : terms.handicap ? 0 : usual_komi;
    return terms;
}

static bool keep_positions(Effect *effect, const Record *record, const MoveNumbers *turns,
                           Error *error)
{
    Replay replay;
    size_t count = MIN(turns->count, (size_t)MOST_FROM_A_GAME);
    bool ok = replay_begin(&replay, record, NULL, error);
    for (size_t i = 0; ok && i < count && effect->positions.count < effect->most_positions; i++) {
        ok = replay_until(&replay, turns->items[(2 * i + 1) * turns->count / (2 * count)], error) &&
             (VECTOR_RESERVE(&effect->positions, 1) || FAIL_MEMORY(error));
        if (!ok)
            break;
        TriedPosition *position = &effect->positions.items[effect->positions.count++];
        *position = (TriedPosition){strdup(record->name), board_clone(replay.board),
                                    terms_of(record), .played = replay_next(&replay).point};
        ok = (position->game && position->board) || FAIL_MEMORY(error);
    }
    replay_end(&replay);
    return ok;
}

static bool visit(void *context, const GameVisit *game, Error *error)
{
    Scout *scout = context;
    Effect *effect = scout->effect;
    MoveNumbers turns = {0};
    bool ok = list_turns(scout, game, &turns, error) &&
              keep_positions(effect, game->record, &turns, error);
    VECTOR_FREE(&turns);
    effect->games++;
    scout->has_enough = ok && (effect->positions.count >= effect->most_positions ||
                               wall_seconds() >= scout->deadline);
    return ok && (!scout->has_enough || FAIL(error, "there are enough positions"));
}

static bool equip(Scout *scout, Error *error)
{
    const Effect *effect = scout->effect;
    scout->added = library_first_table(effect->added, LIBRARY_SEGMENT);
    if (!joseki_book_open(&scout->book, effect->added, error))
        return false;
    bool has_moves = scout->book.count > 0;
    for (size_t i = 0; scout->added && i < scout->added->pattern_count; i++)
        has_moves |= scout->added->patterns[i].kind != KIND_FACT;
    return (has_moves ||
            FAIL(error, "there is no joseki and no pattern with a move in the library segment; a "
                        "tournament can measure other changes")) &&
           (scout->analysts[0] =
                analyst_new(effect->added, &(FinderOptions){.wanted = has_a_move}, 0, error)) &&
           (scout->analysts[1] =
                analyst_new(effect->before,
                            &(FinderOptions){.wanted = is_replaced, .context = scout}, 0, error));
}

bool effect_find_positions(Effect *effect, const char *const *paths, size_t count, Error *error)
{
    Scout scout = {effect, .deadline = (wall_seconds() + effect->deadline) / 2};
    CollectionWalk walk = effect->walk;
    walk.visit = visit;
    walk.context = &scout;
    walk.threads = 1;
    bool ok =
        equip(&scout, error) && (collection_walk(&walk, paths, count, error) || scout.has_enough);
    analyst_free(scout.analysts[0]);
    analyst_free(scout.analysts[1]);
    joseki_lookup_free(&scout.lookup);
    VECTOR_FREE(&scout.matches);
    return ok;
}
