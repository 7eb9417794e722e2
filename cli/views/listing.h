/* The short page of `katachi match`: what matters to one player in a position. */
#ifndef CLI_VIEWS_LISTING_H
#define CLI_VIEWS_LISTING_H

#include "cli/views/board.h"
#include "runtime/study/last_move.h"
#include "runtime/study/listing.h"

/* The board, the colour's `top` moves, what the last move did, and the bad moves that tempt. */
void print_listing(const Listing *listing, const LastMove *last, BoardView *view, Color color,
                   int top);

#endif
