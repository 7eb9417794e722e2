#include "cli/views/listing.h"

#include "cli/output.h"
#include "cli/views/match.h"

typedef struct {
    const Match *items[MAX_BOARD_AREA];
    int count;
} ListedMatches;

static void print_last_move(const LastMove *last, const MoveLetters *letters, BoardSize size)
{
    if (!last->names.count && !last->made.count && !last->threats.count)
        return;
    puts("\nThe last move");
    for (size_t i = 0; i < MIN(last->names.count, (size_t)1) + last->made.count; i++) {
        bool is_name = i == 0 && last->names.count;
        const Match *match =
            is_name ? last->names.items : &last->made.items[i - (last->names.count != 0)];
        fputs(is_name ? "  is         " : "  made       ", stdout);
        print_pattern_title(match->table, match->pattern);
        putchar('\n');
    }
    if (last->threats.count)
        puts("  threatens");
    for (size_t i = 0; i < last->threats.count; i++)
        print_move_row(&last->threats.items[i], letters, size);
}

static void print_rows(const char *heading, Color color, const ListedMatches *rows,
                       const MoveLetters *letters, BoardSize size)
{
    if (rows->count > 0)
        printf("\n%s %s\n", heading, color_name(color));
    for (int i = 0; i < rows->count; i++)
        print_move_row(rows->items[i], letters, size);
}

void print_listing(const Listing *listing, const LastMove *last, BoardView *view, Color color,
                   int top)
{
    ListedMatches good = {.count = MIN(top, listing->count[color])};
    ListedMatches bad = {0};
    MoveLetters letters = {0};
    bad.count = listing_warnings(listing, color, top, bad.items);
    view->markup = (Markup){0};
    for (int i = 0; i < good.count; i++) {
        good.items[i] = listing->moves[color][listing->order[color][i]].name;
        letter_move(&letters, view, good.items[i]->at);
    }
    for (size_t i = 0; i < last->threats.count; i++)
        letter_move(&letters, view, last->threats.items[i].at);
    for (int i = 0; i < bad.count; i++)
        letter_move(&letters, view, bad.items[i]->at);
    board_view_print(view, stdout);
    print_rows("Moves for", color, &good, &letters, view->size);
    if (!good.count)
        printf("\nNo pattern gives %s a move.\n", color_name(color));
    print_last_move(last, &letters, view->size);
    print_rows("Bad moves for", color, &bad, &letters, view->size);
    puts("\n--all shows every match, for both colours.");
}
