#include "runtime/games/conditions.h"

#include "runtime/match/depends.h"

static int earliest_first(const void *left, const void *right)
{
    const HitSpan *one = *(HitSpan *const *)left, *other = *(HitSpan *const *)right;
    return one->first != other->first ? COMPARE(one->first, other->first) : COMPARE(one, other);
}

static bool holds(OpenShowing *open, const ConditionContext *context)
{
    const SymmetryPlace *place = open->showing->found.place;
    const QueryPicture *source = place->symmetry->source;
    open->depends = (PointSet){0};
    for (unsigned left = place->symmetry->orientations; left; left &= left - 1) {
        Grounds grounds = {0};
        if (condition_holds(source->table, source->diagram,
                            placement_turned(place, __builtin_ctz(left)), context, NULL, &grounds))
            return true;
        set_unite(&open->depends, &grounds.depends);
    }
    return false;
}

/* Asks those that the move has disturbed, and keeps those that go on after it. */
static bool ask_open(ConditionAsker *asker, HitVerifier *verifier, int move_number,
                     const PointSet *disturbed, PlaceHits *hits)
{
    ConditionContext context = {asker->board, verifier->query->predicates, NULL};
    size_t kept = 0;
    for (OpenShowing *open = asker->open.items; open < VECTOR_END(&asker->open); open++) {
        HitSpan *showing = open->showing;
        bool *is_counted = &verifier->showings.items[showing->showing].is_counted;
        if (!*is_counted && sets_meet(&open->depends, disturbed) && holds(open, &context)) {
            *is_counted = true;
            if (!showing->found.place->symmetry->source->move_count)
                showing->found.hit.move_number = move_number;
            if (!VECTOR_PUSH(hits, showing->found))
                return false;
        }
        if (!*is_counted && showing->last > move_number)
            asker->open.items[kept++] = *open;
    }
    asker->open.count = kept;
    return true;
}

static bool begin(ConditionAsker *asker, HitVerifier *verifier, BoardSize size)
{
    size_t count = verifier->showings.count;
    asker->coming.count = asker->open.count = 0;
    if (!VECTOR_RESERVE(&asker->coming, count) || !VECTOR_RESERVE(&asker->open, count) ||
        (!asker->board && !(asker->board = board_new(size))))
        return false;
    board_reset(asker->board, size);
    for (size_t i = 0; i < count; i++)
        asker->coming.items[asker->coming.count++] = &verifier->showings.items[i];
    VECTOR_SORT(&asker->coming, earliest_first);
    return true;
}

bool ask_conditions(ConditionAsker *asker, HitVerifier *verifier, GameEvents events, BoardSize size,
                    PlaceHits *hits)
{
    if (!verifier->showings.count)
        return true;
    bool ok = begin(asker, verifier, size);
    BoardSeen seen = {0};
    size_t played = 0, next = 0;
    for (int move = 0; ok && (asker->open.count || next < asker->coming.count); move++) {
        move = asker->open.count ? move : asker->coming.items[next]->first;
        for (; next < asker->coming.count && asker->coming.items[next]->first == move; next++) {
            OpenShowing *open = &asker->open.items[asker->open.count++];
            *open = (OpenShowing){.showing = asker->coming.items[next]};
            depend_on_everything(&open->depends);
        }
        ok = events_play(events, &played, move, asker->board);
        PointSet disturbed = points_disturbed(&seen, asker->board);
        ok = ok && ask_open(asker, verifier, move, &disturbed, hits);
    }
    verifier->showings.count = 0;
    return ok;
}

void condition_asker_free(ConditionAsker *asker)
{
    board_free(asker->board);
    VECTOR_FREE(&asker->coming);
    VECTOR_FREE(&asker->open);
}
