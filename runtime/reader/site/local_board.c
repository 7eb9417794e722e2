#include "runtime/reader/site/local_board.h"

#include <string.h>

static void recount(LocalBoard *local, Spot block)
{
    int count = spots_count_to(local->members[block].liberties, MANY_LIBERTIES);
    if (count != local->counts[block])
        local->pressed |= local->members[block].liberties;
    local->counts[block] = (uint8_t)count;
}

static void paint(LocalBoard *local, Spot spot, Color color)
{
    Spots bit = spot_bit(spot);
    Color old = local->colors[spot];
    local->hash ^= zobrist(color ? color : old, spot);
    local->stones[old] &= ~bit;
    local->stones[color] |= bit;
    local->changed |= bit;
    local->colors[spot] = (uint8_t)color;
}

/* Puts a stone down and joins it to its friends, capturing nothing. */
static void place(LocalBoard *local, Color color, Spot spot)
{
    const Site *site = local->site;
    Spots bit = spot_bit(spot);
    Spots stones = bit;
    Spots liberties = site->adjacent[spot] & local->stones[EMPTY];
    bool safe = (site->exits[color] & bit) != 0;
    Spot name = spot;
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[site->sides[spot][i]];
        if (block >= MAX_SPOTS) {
            safe |= local->colors[block] == color;
        } else if (local->colors[block] == color) {
            stones |= local->members[block].stones;
            liberties |= local->members[block].liberties;
            name = block;
        } else if (local->colors[block] != EMPTY) {
            local->members[block].liberties &= ~bit;
            recount(local, block);
        }
    }
    paint(local, spot, color);
    Spots renamed = safe || name == spot ? stones : stones & ~local->members[name].stones;
    FOR_EACH_SPOT (stone, renamed)
        local->blocks[stone] = safe ? (Spot)(BEYOND_OPEN + color) : name;
    local->pressed |= liberties;
    if (safe) {
        local->safe |= stones;
        return;
    }
    local->members[name].stones = stones;
    local->members[name].liberties = liberties & ~bit;
    recount(local, name);
}

static void remove_block(LocalBoard *local, Spot block)
{
    Spots stones = local->members[block].stones;
    FOR_EACH_SPOT (stone, stones) {
        paint(local, stone, EMPTY);
        local->blocks[stone] = stone;
        local->counts[stone] = 0;
    }
    FOR_EACH_SPOT (stone, stones) {
        for (int i = 0; i < 4; i++) {
            Spot next = local->blocks[local->site->sides[stone][i]];
            if (next < MAX_SPOTS && local->colors[next] != EMPTY) {
                local->members[next].liberties |= spot_bit(stone);
                recount(local, next);
            }
        }
    }
}

void local_start(LocalBoard *local, const Site *site, const Board *board, Color to_move)
{
    memset(local, 0, sizeof *local);
    local->site = site;
    local->stones[EMPTY] = site->all;
    for (int name = 0; name < SPOT_NAMES; name++)
        local->blocks[name] = (Spot)name;
    for (Color color = BLACK; color <= OFF_BOARD; color++)
        local->colors[BEYOND_OPEN + color] = (uint8_t)color;
    local->counts[BEYOND_BLACK] = local->counts[BEYOND_WHITE] = ENDLESS_LIBERTIES;
    FOR_EACH_SPOT (spot, site->all)
        if (board_at(board, site->points[spot]) != EMPTY)
            place(local, board_at(board, site->points[spot]), spot);
    local->to_move = to_move;
    local->ko = to_move == board->state.to_move ? site->spots[board->state.ko] : NO_SPOT;
    local->last = NO_SPOT;
}

void local_copy(LocalBoard *to, const LocalBoard *from)
{
    memcpy(to, from,
           offsetof(LocalBoard, members) + (size_t)from->site->count * sizeof *to->members);
}

bool local_is_legal(const LocalBoard *local, Spot move)
{
    if (move >= MAX_SPOTS)
        return move == PASS_SPOT;
    return spots_have(local->stones[EMPTY] & ~local_banned(local), move) &&
           local_effect(local, local->to_move, move).liberties > 0;
}

/*     | O
 *     | O O O
 *     +------
 */
static bool is_bent_four(const Site *site, Spots stones)
{
    if (spots_count(stones) != 4)
        return false;
    bool bends_in_the_corner = false;
    FOR_EACH_SPOT (stone, stones) {
        int edges = 0;
        for (int i = 0; i < 4; i++)
            edges += site->sides[stone][i] == BEYOND_EDGE;
        if (!edges || !(site->adjacent[stone] & stones))
            return false;
        bends_in_the_corner |= edges == 2 && spots_count(site->adjacent[stone] & stones) == 2;
    }
    return bends_in_the_corner;
}

void local_play(LocalBoard *local, Spot move)
{
    Color color = local->to_move;
    /* A pass that waits for a ko to cool does not offer to end the fight. */
    local->passes = move == PASS_SPOT && local->ko == NO_SPOT ? (uint8_t)(local->passes + 1) : 0;
    if (move == local->ko)
        local->threats[color]--;
    else if (local->ko != NO_SPOT && local->last != NO_SPOT)
        local->taken |= spot_bit(local->ko);
    local->changed = local->pressed = 0;
    local->ko = NO_SPOT;
    local->last = move;
    local->to_move = opponent(color);
    if (move == PASS_SPOT)
        return;
    place(local, color, move);
    for (int i = 0; i < 4; i++) {
        Spot block = local->blocks[local->site->sides[move][i]];
        if (local->colors[block] == opponent(color) && local->counts[block] == 0)
            remove_block(local, block);
    }
    Spots captured = local->changed & ~spot_bit(move);
    if (captured && is_bent_four(local->site, captured))
        local->disarmed = (uint8_t)color;
    if (captured && !(captured & (captured - 1)) && local_liberties(local, move) == 1 &&
        local->members[local->blocks[move]].stones == spot_bit(move))
        local->ko = spots_first(captured);
    else
        local->taken |= captured;
}

uint64_t local_key(const LocalBoard *local, Spots watched)
{
    uint64_t rest = (uint64_t)local->to_move | (uint64_t)local->ko << 8 |
                    (uint64_t)local->passes << 16 | (uint64_t)local->threats[BLACK] << 24 |
                    (uint64_t)local->threats[WHITE] << 32 | (uint64_t)local->disarmed << 40;
    return local->hash ^ scramble(rest + scramble(spots_hash(local->taken & watched)));
}
