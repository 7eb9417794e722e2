#include "runtime/games/outcomes.h"

Outcomes *outcomes_of_year(OutcomeTable *table, const Symmetries *symmetries, const GameEntry *game)
{
    if (!table->years && !(table->years = calloc(YEARS, sizeof *table->years)))
        return NULL;
    Outcomes **year = &table->years[year_of(game)];
    if (!*year)
        *year = calloc(1, sizeof **year + symmetries->slot_count * sizeof(*year)->slots[0]);
    return *year;
}

void outcome_table_free(OutcomeTable *table)
{
    for (int year = 0; table->years && year < YEARS; year++)
        free(table->years[year]);
    free(table->years);
    table->years = NULL;
}

/* The years must come in order. */
static bool tally_add(Tally *tally, int year, GameResult result, size_t count)
{
    tally->count += count;
    tally->wins += result == WON ? count : 0;
    tally->losses += result == LOST ? count : 0;
    if (!year || !count)
        return true;
    if (!tally->years.count || tally->years.items[tally->years.count - 1].year != year)
        return VECTOR_PUSH(&tally->years, (YearCount){year, count});
    tally->years.items[tally->years.count - 1].count += count;
    return true;
}

static bool add_outcomes(const Outcomes *outcomes, int year, GamesFound *found)
{
    for (GameResult result = UNDECIDED; result < RESULTS; result++) {
        if (!tally_add(&found->hits, year, result, outcomes->for_x[result]))
            return false;
        for (size_t slot = 0; slot < found->continuations.count; slot++) {
            Continuation *continuation = &found->continuations.items[slot];
            const uint32_t *counts = outcomes->slots[slot][result];
            size_t count = (size_t)counts[false] + counts[true];
            continuation->after_tenuki += counts[true];
            if (count && !tally_add(&continuation->tally, year, result, count))
                return false;
        }
    }
    return true;
}

/* A continuation for every slot, with a cell off the picture for NO_SLOT. */
static bool list_slots(const Query *query, GamesFound *found)
{
    for (int i = 0; i < query->picture_count; i++) {
        const Picture *picture = &query->pictures[i].picture;
        for (int slot = 0; slot < slot_count(picture); slot++)
            if (!VECTOR_PUSH(&found->continuations,
                             (Continuation){.picture = i, .move = slot_move(picture, slot)}))
                return false;
    }
    return true;
}

static void drop_unplayed(GamesFound *found)
{
    size_t kept = 0;
    for (size_t i = 0; i < found->continuations.count; i++) {
        Continuation *continuation = &found->continuations.items[i];
        bool is_move = continuation->move.cell.x >= 0;
        found->unanswered += is_move ? 0 : continuation->tally.count;
        if (is_move && continuation->tally.count)
            found->continuations.items[kept++] = *continuation;
        else
            VECTOR_FREE(&continuation->tally.years);
    }
    found->continuations.count = kept;
}

static int commonest_first(const void *first, const void *second)
{
    const Continuation *a = first;
    const Continuation *b = second;
    int orders[] = {COMPARE(a->picture, b->picture), COMPARE(b->tally.count, a->tally.count),
                    COMPARE(b->move.own, a->move.own), COMPARE(a->move.cell.y, b->move.cell.y)};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return COMPARE(a->move.cell.x, b->move.cell.x);
}

bool outcomes_report(const OutcomeTable *tables, size_t table_count, const Query *query,
                     GamesFound *found)
{
    if (!list_slots(query, found))
        return false;
    for (int year = 0; year < YEARS; year++) {
        for (const OutcomeTable *table = tables; table < tables + table_count; table++) {
            const Outcomes *outcomes = table->years ? table->years[year] : NULL;
            if (outcomes && !add_outcomes(outcomes, year, found))
                return false;
        }
    }
    drop_unplayed(found);
    VECTOR_SORT(&found->continuations, commonest_first);
    return true;
}
