#include "runtime/games/marking.h"

#include "runtime/record/position.h"

/* A picture with no stones is marked whole. The record's own marks stay. */
static void mark_hit(Record *record, const Replay *replay, const Picture *picture,
                     Placement placement)
{
    RecordNode *node = (RecordNode *)replay->node;
    PointSet points = picture_points(picture, placement, record->size, 0), stones = points;
    set_subtract(&stones, &replay->board->points[EMPTY]);
    Markup markup;
    node_markup(node, record->size, &markup);
    FOR_EACH_IN_SET (point, set_is_empty(&stones) ? &points : &stones)
        if (!markup.marks[point])
            record_add_point(record, node, "SQ", point);
    if (!node_text(node, "HO"))
        record_add(record, node, "HO", "1");
}

bool mark_hits(Record *record, const Query *query, const GameHit *hits, size_t count, Error *error)
{
    Replay replay;
    bool ok = replay_begin(&replay, record, NULL, error);
    for (size_t i = 0; ok && i < count && (ok = replay_until(&replay, hits[i].move_number, error));
         i++) {
        mark_hit(record, &replay, &query->pictures[hits[i].picture].picture, hits[i].placement);
        if (i == 0 || hits[i].move_number != hits[i - 1].move_number)
            record_comment(record, (RecordNode *)replay.node, "Found here, at the squares.");
    }
    replay_end(&replay);
    return ok && (!record->failed || FAIL_MEMORY(error));
}
