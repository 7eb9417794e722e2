#include "cli/views/games/search.h"

#include <string.h>

#include "cli/output.h"
#include "cli/views/board.h"

/* x and o are left out, since they are wildcards. */
static const char LETTERS[] = "abcdefghijkl";

enum { MOST_ROWS = sizeof LETTERS - 1, PERIODS = 12, MOVES_NAMED = 4 };

static int percent(size_t part, size_t whole)
{
    return whole ? (int)((100 * part + whole / 2) / whole) : 0;
}

/* Stretches of years that hold about as many hits each, so that thin early years do not fill the
 * chart. */
typedef struct {
    int last_years[PERIODS];
    size_t totals[PERIODS];
    int count;
} Periods;

static Periods divide_years(const Tally *hits)
{
    Periods periods = {0};
    size_t dated = 0;
    size_t so_far = 0;
    for (size_t i = 0; i < hits->years.count; i++)
        dated += hits->years.items[i].count;
    for (size_t i = 0; i < hits->years.count; i++) {
        so_far += hits->years.items[i].count;
        periods.totals[periods.count] += hits->years.items[i].count;
        periods.last_years[periods.count] = hits->years.items[i].year;
        periods.count += so_far * PERIODS >= dated * (size_t)(periods.count + 1);
        if (periods.count == PERIODS)
            break;
    }
    return periods;
}

/* The move's share in each period, against its highest. */
static void print_use(const Periods *periods, const Tally *tally)
{
    static const char *const bars[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    double shares[PERIODS] = {0};
    double highest = 0;
    size_t at = 0;
    for (int i = 0; i < periods->count; i++) {
        for (; at < tally->years.count && tally->years.items[at].year <= periods->last_years[i];
             at++)
            shares[i] += (double)tally->years.items[at].count / (double)periods->totals[i];
        highest = MAX(highest, shares[i]);
    }
    if (!tally->years.count)
        return;
    printf("  %4d-%-4d  ", tally->years.items[0].year,
           tally->years.items[tally->years.count - 1].year);
    int end = periods->count;
    while (end && shares[end - 1] <= 0)
        end--;
    for (int i = 0; i < end; i++)
        fputs(bars[shares[i] > 0 ? 1 + (int)(7 * shares[i] / highest) : 0], stdout);
}

static void draw_picture(BoardView *view, const QueryPicture *source)
{
    static const char *const wildcards[] = {[ACCEPT_EMPTY | ACCEPT_OWN] = "x",
                                            [ACCEPT_EMPTY | ACCEPT_OTHER] = "o",
                                            [ACCEPT_OWN | ACCEPT_OTHER] = "?",
                                            [ACCEPT_ON_BOARD] = "?"};
    *view = (BoardView){.size = source->board, .coordinates = true};
    for (int y = 0; y < source->picture.height; y++) {
        for (int x = 0; x < source->picture.width; x++) {
            Point point = query_point(source, (Offset){x, y});
            unsigned accepts =
                picture_cell(&source->picture, x, y).accepts & (unsigned)ACCEPT_ON_BOARD;
            set_add(&view->shown, point);
            view->colors[point] = accepts == ACCEPT_OWN     ? BLACK
                                  : accepts == ACCEPT_OTHER ? WHITE
                                                            : EMPTY;
            if (wildcards[accepts])
                board_view_label(view, point, wildcards[accepts]);
        }
    }
    for (int i = 0; i < source->move_count; i++) {
        QueryMove move = source->moves[i];
        board_view_number(view, (Move){move.own ? BLACK : WHITE, query_point(source, move.cell)},
                          i + 1);
    }
}

static void print_row(const SearchView *view, const Continuation *row, const char *letter,
                      const Periods *periods)
{
    const QueryPicture *source = &view->query->pictures[row->picture];
    const Tally *tally = &row->tally;
    printf("  %s  %c %-4s %8zu %5d%%", letter, row->move.own ? 'X' : 'O',
           vertex(source->board, query_point(source, row->move.cell)).text, tally->count,
           percent(tally->count, view->result->hits.count));
    if (tally_win_rate(tally) < 0)
        printf(" %5s", "-");
    else
        printf(" %4d%%", percent(tally->wins, tally->wins + tally->losses));
    printf(" %12d%%", percent(row->after_tenuki, tally->count));
    print_use(periods, tally);
    putchar('\n');
}

static void print_picture(const SearchView *view, int picture, const Periods *periods)
{
    const QueryPicture *source = &view->query->pictures[picture];
    const Continuation *rows[MOST_ROWS];
    int count = 0;
    for (size_t i = 0; i < view->result->continuations.count && count < MOST_ROWS; i++)
        if (view->result->continuations.items[i].picture == picture)
            rows[count++] = &view->result->continuations.items[i];
    BoardView board;
    draw_picture(&board, source);
    PointSet lettered = {0};
    for (int i = 0, letters = 0; i < count; i++) {
        Point point = query_point(source, rows[i]->move.cell);
        if (!set_has(&lettered, point))
            board_view_label(&board, point, (char[]){LETTERS[letters++], '\0'});
        set_add(&lettered, point);
    }
    putchar('\n');
    board_view_print(&board, stdout);
    if (count)
        printf(
            "\n%s     Next      Count  Share   Won  After tenuki  Years      Use, oldest first%s\n",
            style(stdout, STYLE_BOLD), style(stdout, STYLE_PLAIN));
    for (int i = 0; i < count; i++)
        print_row(view, rows[i], board.markup.labels[query_point(source, rows[i]->move.cell)],
                  periods);
}

static void print_game(const SearchView *view, const GameHit *hits, size_t count)
{
    StoredGame game = games_game(view->games, hits->game);
    fputs("  ", stdout);
    print_text(stdout, *game.texts[TEXT_BLACK] ? game.texts[TEXT_BLACK] : "?");
    fputs(" - ", stdout);
    print_text(stdout, *game.texts[TEXT_WHITE] ? game.texts[TEXT_WHITE] : "?");
    for (GameText text = TEXT_DATE; text <= TEXT_RESULT; text++) {
        fputs(*game.texts[text] ? ", " : "", stdout);
        print_text(stdout, game.texts[text]);
    }
    printf("%s: move%s", game.entry.flags & GAME_IS_DUPLICATE ? " (duplicate)" : "", plural(count));
    for (size_t i = 0; i < MIN(count, (size_t)MOVES_NAMED); i++)
        printf("%s %d", i ? "," : "", hits[i].move_number);
    if (count > MOVES_NAMED)
        printf(" and %zu more", count - MOVES_NAMED);
    printf("  %s", style(stdout, STYLE_DIM));
    print_text(stdout, game.texts[TEXT_NAME]);
    printf("%s\n", style(stdout, STYLE_PLAIN));
}

void search_print(const SearchView *view)
{
    const GamesFound *result = view->result;
    const Tally *hits = &result->hits;
    printf("%zu hit%s in %zu of %zu game%s.", hits->count, plural(hits->count), result->games.count,
           result->searched, plural(result->searched));
    if (tally_win_rate(hits) >= 0)
        printf(" X won %d%%.", percent(hits->wins, hits->wins + hits->losses));
    if (result->unanswered)
        printf(" No move followed here in %d%%.", percent(result->unanswered, hits->count));
    putchar('\n');
    Periods periods = divide_years(hits);
    for (int i = 0; i < view->query->picture_count; i++)
        print_picture(view, i, &periods);
    const GameHits *listed = view->listed;
    size_t games = 0;
    for (size_t first = 0, end = 0; first < listed->count; first = end, games++) {
        while (end < listed->count && listed->items[end].game == listed->items[first].game)
            end++;
        fputs(first ? "" : "\n", stdout);
        print_game(view, &listed->items[first], end - first);
    }
    if (games && games < result->games.count)
        printf("  and %zu more; see --top\n", result->games.count - games);
}
