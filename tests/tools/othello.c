/* Othello at the terminal, against the search kernel (docs/internals/search-kernel.md). */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tests/support/othello.h"

enum { TABLE_BYTES = 64 << 20, DEFAULT_DEPTH = 8, MOST_DEPTH = 12, SOLVED_EMPTIES = 14 };

static const char USAGE[] = "usage: othello [black|white|watch] [DEPTH]   play that side\n"
                            "       othello count [DEPTH]                 count the opening lines\n"
                            "DEPTH is from 1 to 12, and 8 unless given.\n";

static const char *side_name(const Othello *othello)
{
    return othello->played % 2 ? "White" : "Black";
}

static void print_board(const Othello *othello)
{
    Discs discs = othello_discs(othello);
    uint64_t black = othello->played % 2 ? discs.other : discs.own;
    uint64_t white = (discs.own | discs.other) & ~black;
    uint64_t moves = othello_moves(discs);
    printf("\n  a b c d e f g h");
    for (int square = 0; square < OTHELLO_SQUARES; square++) {
        if (square % OTHELLO_SIDE == 0)
            printf("\n%d", square / OTHELLO_SIDE + 1);
        printf(
            " %c",
            ".XO*"[(black >> square & 1) + 2 * (white >> square & 1) + 3 * (moves >> square & 1)]);
    }
    printf("\nBlack (X) %d, White (O) %d\n", __builtin_popcountll(black),
           __builtin_popcountll(white));
}

static void computer_moves(Search *search, Othello *othello, int depth)
{
    Game game = othello_game(othello);
    Discs discs = othello_discs(othello);
    bool solved = __builtin_popcountll(~(discs.own | discs.other)) <= SOLVED_EMPTIES;
    search_clear(search);
    SearchResult result =
        solved ? othello_solve(search, othello, (Budget){0})
               : search_run(search, &game, &(SearchPlan){SEARCH_ALPHA_BETA, .depth = depth});
    printf("%s plays %c%d", side_name(othello), 'a' + (result.move - 1) % OTHELLO_SIDE,
           (result.move - 1) / OTHELLO_SIDE + 1);
    if (solved)
        printf(" (%+d with perfect play)", result.score / OTHELLO_DISC);
    puts(".");
    game.play(othello, result.move);
}

/* False when the player leaves. */
static bool player_moves(Othello *othello)
{
    print_board(othello);
    for (char word[16];;) {
        printf("%s, your move (a square marked *, or quit): ", side_name(othello));
        fflush(stdout);
        if (scanf("%15s", word) != 1 || !strcmp(word, "quit"))
            return false;
        int file = tolower((unsigned char)word[0]) - 'a';
        int rank = word[1] - '1';
        if (strlen(word) == 2 && MIN(file, rank) >= 0 && MAX(file, rank) < OTHELLO_SIDE &&
            othello_game(othello).play(othello, rank * OTHELLO_SIDE + file + 1))
            return true;
        puts("That is not a legal move.");
    }
}

/* `player` is 0 for Black, 1 for White, and anything else to watch. */
static void play_game(Search *search, int player, int depth)
{
    Othello othello = othello_start();
    Game game = othello_game(&othello);
    for (;;) {
        const char *name = side_name(&othello);
        if (game.play(&othello, OTHELLO_PASS))
            printf("%s has no move, and passes.\n", name);
        else if (!othello_moves(othello_discs(&othello)))
            break;
        else if (othello.played % 2 != player)
            computer_moves(search, &othello, depth);
        else if (!player_moves(&othello))
            return;
    }
    print_board(&othello);
    int lead = othello_margin(othello_discs(&othello)) * (othello.played % 2 ? -1 : 1);
    if (lead)
        printf("%s wins by %d.\n", lead > 0 ? "Black" : "White", abs(lead));
    else
        puts("A draw.");
}

int main(int count, char **words)
{
    static const char *const MODES[] = {"black", "white", "watch", "count"};
    int mode = 0;
    while (count > 1 && mode < (int)COUNT_OF(MODES) && strcmp(words[1], MODES[mode]) != 0)
        mode++;
    char *end = NULL;
    long depth = count > 2 ? strtol(words[2], &end, 10) : DEFAULT_DEPTH;
    if (count > 3 || mode == COUNT_OF(MODES) || (end && *end) || depth < 1 || depth > MOST_DEPTH) {
        fputs(USAGE, stderr);
        return 2;
    }
    if (!strcmp(MODES[mode], "count")) {
        Othello othello = othello_start();
        Game game = othello_game(&othello);
        for (int moves = 1; moves <= depth; moves++)
            printf("%d %" PRIu64 "\n", moves, count_lines(&game, moves));
        return 0;
    }
    Search *search = search_new(TABLE_BYTES);
    if (!search) {
        fputs("othello: out of memory\n", stderr);
        return 1;
    }
    play_game(search, mode, (int)depth);
    search_free(search);
    return 0;
}
