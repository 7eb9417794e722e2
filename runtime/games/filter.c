#include "runtime/games/filter.h"

#include <string.h>

#include "runtime/record/game_info.h"

static bool text_has(const char *text, const char *part)
{
    return !part || strcasestr(text ? text : "", part);
}

static bool accepts_day_and_size(const GameFilter *filter, int64_t day, BoardSize size)
{
    return day >= filter->first_day && (!filter->last_day || (day && day <= filter->last_day)) &&
           (!filter->board_size ||
            (size.width == filter->board_size && size.height == filter->board_size));
}

static bool accepts_names(const GameFilter *filter, const char *black, const char *white,
                          const char *event)
{
    return (text_has(black, filter->player) || text_has(white, filter->player)) &&
           text_has(black, filter->black) && text_has(white, filter->white) &&
           text_has(event, filter->event);
}

bool filter_accepts(const GameFilter *filter, const GameBlock *block, size_t index)
{
    const GameEntry *entry = block_entry(block, index);
    if ((filter->without_duplicates && (entry->flags & GAME_IS_DUPLICATE)) ||
        !accepts_day_and_size(filter, entry->day, block->size))
        return false;
    if (!filter->player && !filter->black && !filter->white && !filter->event)
        return true;
    StoredGame game = block_game(block, index);
    return accepts_names(filter, game.texts[TEXT_BLACK], game.texts[TEXT_WHITE],
                         game.texts[TEXT_EVENT]);
}

bool filter_accepts_record(const GameFilter *filter, const Record *record)
{
    GameInfo info = record_info(record);
    return accepts_day_and_size(filter, info.day, record->size) &&
           accepts_names(filter, info.players[BLACK], info.players[WHITE], info.event);
}

Color filter_side(const GameFilter *filter, const Record *record)
{
    GameInfo info = record_info(record);
    bool black = filter->player ? text_has(info.players[BLACK], filter->player) : !!filter->black;
    bool white = filter->player ? text_has(info.players[WHITE], filter->player) : !!filter->white;
    return black == white ? EMPTY : black ? BLACK : WHITE;
}
