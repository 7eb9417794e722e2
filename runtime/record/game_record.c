#include "runtime/record/game_record.h"

#include "runtime/record/formats/sgf.h"
#include "runtime/record/replay.h"

static void write_heading(Record *record, const Terms *terms, const GameHeading *heading)
{
    const char *names[] = {"PB", "PW", "RE", "GC"};
    const char *texts[] = {heading->players[BLACK], heading->players[WHITE], heading->result,
                           heading->comment};
    record_set(record, record->root, "RU", "%s", terms_rules_name(terms));
    record_set(record, record->root, "KM", "%g", terms->komi);
    if (terms->handicap)
        record_set(record, record->root, "HA", "%d", terms->handicap);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (texts[i])
            record_add(record, record->root, names[i], texts[i]);
}

bool game_write(const Board *board, const Terms *terms, const GameHeading *heading, Buffer *sgf)
{
    Board *start = board_clone(board);
    Record *record = record_new(board->size, "the game");
    bool written = start && record;
    if (written) {
        while (board_undo(start))
            continue;
        write_heading(record, terms, heading);
        record_set_position(record, record->root, start);
        RecordNode *node = record->root;
        for (size_t i = 0; i < board->turns.count; i++)
            node = record_add_node(record, node, board->turns.items[i].move);
        sgf_write(record, sgf);
        written = !record->failed && !sgf->failed;
    }
    record_free(record);
    board_free(start);
    return written;
}
