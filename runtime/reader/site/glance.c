#include "runtime/reader/site/glance.h"

#include "runtime/life/eyes.h"
#include "runtime/reader/site/prospects.h"

enum { MOST_REGIONS = MAX_SPOTS / 2 };

/* A region that only one colour's stones enclose, and whose empty spots all touch them. */
typedef struct {
    Spots empty, walls;
} SmallRegion;

static int list_small_regions(const LocalBoard *local, Color color, SmallRegion *regions)
{
    const Site *site = local->site;
    Spots own = local->stones[color];
    Spots others = site->all & ~own;
    Spots touched = site_around(site, own) | site->exits[color];
    Spots spoiled = (local->stones[EMPTY] & ~touched) | site->exits[opponent(color)] | site->rim;
    int count = 0;
    for (Spots left = local->stones[EMPTY] & ~spoiled; left && count < MOST_REGIONS;) {
        Spots region = spot_bit(spots_first(left));
        for (Spots front = region; front && !(region & spoiled); region |= front)
            front = site_around(site, front) & others & ~region;
        left &= ~region;
        if (region & spoiled)
            spoiled |= region;
        else
            regions[count++] =
                (SmallRegion){region & local->stones[EMPTY], site_around(site, region) & own};
    }
    return count;
}

Spots secure_stones(const LocalBoard *local, Color color)
{
    SmallRegion regions[MOST_REGIONS];
    int count = list_small_regions(local, color, regions);
    Spots safe = local->safe & local->stones[color];
    if (count < EYES_TO_LIVE)
        return safe;
    for (Spots alive = local->stones[color];;) {
        Spots kept = safe;
        for (Spots left = alive & ~safe; left;) {
            Spot block = local->blocks[spots_first(left)];
            int eyes = 0;
            for (int i = 0; i < count; i++)
                eyes += !(regions[i].walls & ~alive) &&
                        !(regions[i].empty & ~local->members[block].liberties);
            kept |= eyes >= EYES_TO_LIVE ? local->members[block].stones : 0;
            left &= ~local->members[block].stones;
        }
        if (kept == alive)
            return alive;
        alive = kept;
    }
}

/* A block whose capture kills the group. Any other may be given up to make an eye. */
static Spots vital_block(const LocalBoard *local, Spots stones, int fatal)
{
    for (Spots left = stones & ~local->taken & ~local->safe; left;) {
        Spots block = local->members[local->blocks[spots_first(left)]].stones;
        if (spots_count(stones & (block | local->taken)) >= fatal)
            return block;
        left &= ~block;
    }
    return 0;
}

Color winner_at_a_glance(const Stake *stake, const LocalBoard *local, bool strict)
{
    if (local->ko != NO_SPOT && spots_have(stake->stones & ~local->taken, local->ko))
        return EMPTY; /* the stone may yet come back */
    Spots lost = local->taken;
    Spots secure = 0;
    for (Color color = BLACK; color <= WHITE; color++)
        if (stake->stones & local->stones[color])
            secure |= secure_stones(local, color);
    for (int i = 0; i < stake->count; i++) {
        Spots stones = stake->lives[i].stones;
        Spots vital = vital_block(local, stones, stake->lives[i].fatal);
        if (!vital && !strict)
            vital = stones & ~local->taken;
        if (!vital || vital & secure)
            continue;
        Prospects prospects = prospects_of(local, stake->lives[i].owner, vital, strict);
        lost |= is_hopeless(local->site, &prospects) ? vital : 0;
    }
    return stake_winner(stake, lost, secure);
}
