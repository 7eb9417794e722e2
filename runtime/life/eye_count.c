#include "runtime/life/eye_count.h"

/* What the spaces of one block are cut out of. */
typedef struct {
    const SpaceTable *table;
    const LocalBoard *local;
    Color defender;
    Spots by_block, by_wall; /* the spots that touch them */
} Ground;

static Spots flood(const Site *site, Spots seeds, Spots within)
{
    for (Spots front = seeds; front; seeds |= front)
        front = site_around(site, front) & within & ~seeds;
    return seeds;
}

static bool fits(const Ground *ground, Spots zone)
{
    return spots_count(zone) <= (int)ground->table->header.largest;
}

static Claims look_up(const Ground *ground, Spots zone, int liberties)
{
    const LocalBoard *local = ground->local;
    Space space = {0};
    uint8_t holds[LARGEST_SPACE];
    uint8_t numbers[MAX_SPOTS];
    FOR_EACH_SPOT (spot, zone) {
        int point = numbers[spot] = (uint8_t)space.count++;
        Color there = local->colors[spot];
        holds[point] = there == EMPTY              ? HOLDS_NOTHING
                       : there == ground->defender ? HOLDS_DEFENDER
                                                   : HOLDS_ATTACKER;
        space.by_block |= (uint16_t)(spots_have(ground->by_block, spot) << point);
        space.by_wall |= (uint16_t)(spots_have(ground->by_wall, spot) << point);
        FOR_EACH_SPOT (before, local->site->adjacent[spot] & zone & (spot_bit(spot) - 1)) {
            space.joined[point] |= (uint16_t)(1 << numbers[before]);
            space.joined[numbers[before]] |= (uint16_t)(1 << point);
        }
    }
    return space_claims(ground->table, &space, holds, liberties);
}

static bool has(unsigned claims, Claim claim)
{
    return claims >> claim & 1;
}

/* What a block is sure of. A chance is a space that gives so much if the block's owner starts. */
typedef struct {
    int eyes, eye_chances, life_chances;
} Assets;

/* False if the space is of no use. A chance has to outlast a move of the attacker, which may take a
 * liberty outside, or the last one anywhere else. */
static bool add_assets(const Ground *ground, Spots zone, Assets *assets)
{
    const LocalBoard *local = ground->local;
    Spots liberties = ground->by_block & local->stones[EMPTY];
    int outside = spots_count(liberties & ~zone);
    Claims claims = look_up(ground, zone, outside);
    if (has(local->to_move == ground->defender ? claims.by_moving : claims.settled, CLAIM_LIFE)) {
        assets->eyes += EYES_TO_LIVE;
    } else if (has(claims.settled, CLAIM_EYE)) {
        assets->eyes++;
    } else if (zone & liberties) {
        if (outside && has(claims.by_moving, CLAIM_LIFE))
            claims = look_up(ground, zone, outside - 1);
        assets->life_chances += has(claims.by_moving, CLAIM_LIFE);
        assets->eye_chances += claims.by_moving & (1U << CLAIM_LIFE | 1U << CLAIM_EYE) ? 1 : 0;
    }
    return claims.by_moving & (1U << CLAIM_LIFE | 1U << CLAIM_EYE);
}

/* Of two chances the owner gets one, and with the move he gets one more. */
static bool suffice(const Ground *ground, const Assets *assets)
{
    bool moves = ground->local->to_move == ground->defender;
    return assets->eyes + (assets->eye_chances + moves) / 2 >= EYES_TO_LIVE ||
           assets->life_chances >= 2;
}

/* Looks up each space that `open` holds, and gives those that are too large or of no use. Any spot
 * may be left out of `open`: it then counts as a safe stone of the attacker. */
static Spots count_assets(Ground *ground, Spots block, Spots open, Assets *assets)
{
    const Site *site = ground->local->site;
    Spots gaps = site_around(site, site_around(site, open) & ~open & ~block) | site->rim |
                 site->exits[BLACK] | site->exits[WHITE];
    Spots attackers = open & ground->local->stones[opponent(ground->defender)];
    Spots safe = flood(site, gaps & attackers, attackers);
    ground->by_wall = gaps | site_around(site, safe);
    Spots inner = open & ~safe & ~ground->by_wall;
    Spots left = inner | (site_around(site, inner) & open);
    Spots unused = 0;
    while (left) {
        Spots zone = flood(site, spot_bit(spots_first(left)), left);
        left &= ~zone;
        if (zone & ground->by_block && !(fits(ground, zone) && add_assets(ground, zone, assets)))
            unused |= zone;
    }
    return unused;
}

bool lives_by_spaces(const SpaceTable *table, const LocalBoard *local, Spots block)
{
    const Site *site = local->site;
    Ground ground = {table, local, local->colors[spots_first(block)],
                     .by_block = site_around(site, block) & ~block};
    Assets assets = {0};
    Spots open = site->core & ~site->barren[ground.defender] & ~local->safe & ~block;
    open = count_assets(&ground, block, open, &assets);
    /* Of a space that is wide open, the part near the block may be enough. */
    if (open && !suffice(&ground, &assets)) {
        Spots near = ground.by_block | site_around(site, ground.by_block & open);
        count_assets(&ground, block, open & near, &assets);
    }
    return suffice(&ground, &assets);
}

/* The most that a block can hope for, if its owner starts in each space and if the attacker does.
 */
typedef struct {
    int eyes;
    int saved;     /* the most by which one move of the attacker lowers that */
    int half_eyes; /* which hold one eye whatever is played, and none if the attacker starts */
} Hopes;

static int eyes_left(unsigned claims, int most)
{
    return has(claims, CLAIM_NO_EYE) ? 0 : has(claims, CLAIM_ONE_EYE) ? MIN(most, 1) : most;
}

static void add_hopes(Hopes *hopes, Claims claims, int most)
{
    int eyes = eyes_left(claims.settled, most);
    int fewest = eyes_left(claims.by_moving, most);
    hopes->eyes += eyes;
    hopes->saved = MAX(hopes->saved, eyes - fewest);
    hopes->half_eyes += most == 1 && eyes > fewest;
}

bool dies_by_spaces(const SpaceTable *table, const LocalBoard *local, Spots stones,
                    const Prospects *prospects)
{
    if (prospects->has_way_out)
        return false;
    const Site *site = local->site;
    Ground ground = {table, local, local->colors[spots_first(stones)], .by_block = 0};
    Spots own = local->stones[ground.defender];
    Spots room = prospects->room & ~flood(site, stones, own);
    /* Behind the wall the defender makes no eye, but a stone of his may find liberties there. */
    Spots behind = site_around(site, room) & ~prospects->room & ~prospects->wall;
    Spots safe = site_around(site, prospects->wall) | site->exits[opponent(ground.defender)];
    Spots inner = room & ~safe;
    Spots open = inner | (site_around(site, inner) & (room | behind));
    /* All the rest is given to the defender. */
    Spots given = flood(site, (prospects->room | behind) & ~open, own);
    open &= ~given;
    ground.by_block = site_around(site, given) | behind;
    ground.by_wall = safe;
    Hopes hopes = {.eyes = most_eyes(site, prospects->eye_spots & room & ~open)};
    for (Spots left = prospects->eye_spots & open; left;) {
        Spots zone = flood(site, spot_bit(spots_first(left)), open);
        left &= ~zone;
        Claims claims = fits(&ground, zone) ? look_up(&ground, zone, 0) : (Claims){0};
        add_hopes(&hopes, claims, most_eyes(site, zone & prospects->eye_spots));
    }
    if (local->to_move == ground.defender)
        return hopes.eyes - hopes.half_eyes / 2 < EYES_TO_LIVE;
    return hopes.eyes - MAX(hopes.saved, (hopes.half_eyes + 1) / 2) < EYES_TO_LIVE;
}
