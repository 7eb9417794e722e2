#include "runtime/rank/features.h"

#include "runtime/board/blocks.h"
#include "runtime/tactics/ladder.h"

const FamilyInfo FAMILIES[FAMILY_COUNT] = {
    [FAMILY_PLACE] = {"place", 2 * LINES, LINES},
    [FAMILY_LINE] = {"line", 2 * PHASES, LOW_LINES},
    [FAMILY_LAST_MOVE] = {"last-move", LAST_MOVE_KINDS, DISTANCES},
    [FAMILY_SECOND_LAST] = {"second-last-move", ROUGH_DISTANCES, DISTANCES},
    [FAMILY_THIRD_LAST] = {"third-last-move", ROUGH_DISTANCES, DISTANCES},
    [FAMILY_FOURTH_LAST] = {"fourth-last-move", ROUGH_DISTANCES, DISTANCES},
    [FAMILY_OPPONENTS_SHAPE] = {"opponents-shape", 1, SHAPE_GRADES},
    [FAMILY_LIBERTIES] = {"liberties", LIBERTY_GRADES *LIBERTY_GRADES, LIBERTIES_AFTER},
    [FAMILY_CAPTURE] = {"capture", BLOCK_SIZES, CAPTURE_KINDS},
    [FAMILY_ESCAPE] = {"escape", BLOCK_SIZES, ESCAPE_KINDS},
    [FAMILY_SELF_ATARI] = {"self-atari", BLOCK_SIZES, 2},
    [FAMILY_ATARI] = {"atari", BLOCK_SIZES, ATARI_KINDS},
    [FAMILY_LADDER] = {"ladder", 1, LADDER_KINDS},
};

/* 1, 2, 3 to 5, or more stones. */
static int size_grade(int stones)
{
    return (stones >= 2) + (stones >= 3) + (stones >= 6);
}

/* The blocks that touch an empty point. */
typedef struct {
    int empty;
    int fewest_own, fewest_other; /* liberties, up to 4; 0 where there is no such block */
    int most_own;
    int joined, saved, captured, threatened; /* stones */
    int ataris;
    bool answers_atari, captures_last, threatens_last;
} Contact;

static int fewer_liberties(int fewest, int liberties)
{
    return fewest ? MIN(fewest, liberties) : liberties;
}

static Contact find_contact(const Board *board, Color color, Point point)
{
    Contact contact = {0};
    Point last = board_last_move(board, 0).point;
    Block seen[4] = {0};
    int count = 0;
    FOR_EACH_NEIGHBOUR (next, point) {
        Block block = block_at(board, next);
        contact.empty += board_at(board, next) == EMPTY;
        if (!block || block == seen[0] || block == seen[1] || block == seen[2])
            continue;
        seen[count++] = block;
        int liberties = MIN(block_liberties(board, block), LIBERTY_GRADES - 1);
        int stones = block_size(board, block);
        if (board_at(board, next) == color) {
            contact.fewest_own = fewer_liberties(contact.fewest_own, liberties);
            contact.most_own = MAX(contact.most_own, liberties);
            contact.joined += stones;
            contact.saved += liberties == 1 ? stones : 0;
            contact.answers_atari |=
                liberties == 1 && last > PASS && touches_block(board, last, block);
            continue;
        }
        contact.fewest_other = fewer_liberties(contact.fewest_other, liberties);
        if (liberties == 1) {
            contact.captured += stones;
            contact.captures_last |= block == block_at(board, last);
        } else if (liberties == 2) {
            contact.threatened += stones;
            contact.ataris++;
            contact.threatens_last |= block == block_at(board, last);
        }
    }
    return contact;
}

/* Whether the stones that the move takes were holding one of the mover's blocks in atari. */
static bool capture_rescues(const Board *board, Color color, Point point)
{
    FOR_EACH_NEIGHBOUR (prey, point) {
        if (board_at(board, prey) != opponent(color) || block_liberties(board, prey) != 1)
            continue;
        FOR_EACH_STONE (stone, board, prey)
            FOR_EACH_NEIGHBOUR (next, stone)
                if (board_at(board, next) == color && block_liberties(board, next) == 1)
                    return true;
    }
    return false;
}

static int liberties_after(const Contact *contact, const Board *board, Color color, Point point)
{
    if (contact->empty >= LIBERTIES_AFTER || contact->most_own > LIBERTIES_AFTER)
        return LIBERTIES_AFTER;
    if (!contact->joined && !contact->captured)
        return contact->empty;
    return move_liberties(board, color, point, LIBERTIES_AFTER);
}

bool features_add_tactics(Features *features, const Board *board, Color color, Point point)
{
    Contact contact = find_contact(board, color, point);
    int liberties = liberties_after(&contact, board, color, point);
    if (liberties == 0)
        return false;
    uint8_t *cells = features->cells;
    if (contact.fewest_own || contact.fewest_other)
        cells[FAMILY_LIBERTIES] =
            feature_cell(contact.fewest_own * LIBERTY_GRADES + contact.fewest_other,
                         LIBERTIES_AFTER, liberties - 1);
    if (contact.captured)
        cells[FAMILY_CAPTURE] =
            feature_cell(size_grade(contact.captured), CAPTURE_KINDS,
                         contact.captures_last + 2 * capture_rescues(board, color, point));
    if (contact.saved)
        cells[FAMILY_ESCAPE] = feature_cell(size_grade(contact.saved), ESCAPE_KINDS,
                                            2 * (liberties - 1) + contact.answers_atari);
    if (liberties == 1)
        cells[FAMILY_SELF_ATARI] =
            feature_cell(size_grade(contact.joined + 1), 2, contact.captured > 0);
    if (contact.ataris)
        cells[FAMILY_ATARI] = feature_cell(size_grade(contact.threatened), ATARI_KINDS,
                                           contact.threatens_last + 2 * (contact.ataris > 1) +
                                               4 * (board->state.ko != NO_POINT));
    return true;
}

void features_add_ladders(Features *features, Board *board, Color color, Point point)
{
    uint8_t *cells = features->cells;
    if (!cells[FAMILY_LIBERTIES] || cells[FAMILY_SELF_ATARI])
        return;
    int ladders = 0;
    FOR_EACH_NEIGHBOUR (next, point) {
        if (block_liberties(board, next) != 2)
            continue;
        if (board_at(board, next) == color) {
            if (!(ladders & LADDER_DEFENCE) && ladder_captures(board, next, NULL))
                ladders |= LADDER_DEFENCE;
        } else if (!(ladders & LADDER_ATARI) && ladder_atari_captures(board, next, point, NULL)) {
            ladders |= LADDER_ATARI;
        }
    }
    bool two_liberties = (cells[FAMILY_LIBERTIES] - 1) % LIBERTIES_AFTER == 1;
    if (two_liberties && ladder_catches_move(board, color, point, NULL))
        ladders |= LADDER_CAUGHT;
    cells[FAMILY_LADDER] = (uint8_t)ladders;
}
