#include "runtime/reader/site/prospects.h"

static Spots sound_stones(const LocalBoard *local, Color color, bool strict)
{
    const Site *site = local->site;
    Spots sound = local->safe & local->stones[color];
    for (Spots left = strict ? 0 : local->stones[color] & ~sound; left;) {
        Spot block = local->blocks[spots_first(left)];
        Spots stones = local->members[block].stones;
        Spots behind = local->members[block].liberties & site->barren[opponent(color)];
        if (local->counts[block] >= 3 && behind & (behind - 1))
            sound |= stones;
        left &= ~stones;
    }
    return sound;
}

static bool is_sound(const LocalBoard *local, Spot name, Color color, Spots sound)
{
    return name < MAX_SPOTS ? spots_have(sound, name) : local->colors[name] == color;
}

Prospects prospects_of(const LocalBoard *local, Color color, Spots stones, bool strict)
{
    const Site *site = local->site;
    Color attacker = opponent(color);
    Spots wall = sound_stones(local, attacker, strict);
    Spots barren = strict ? 0 : site->barren[color];
    Spots outside =
        site->exits[color] | (site->all & ~site->core & ~barren & ~local->stones[attacker]);
    Spots barred = wall | (barren & ~local->stones[color]);
    Spots room = stones;
    for (Spots front = room; front; room |= front) {
        if (front & outside)
            return (Prospects){.has_way_out = true};
        front = site_around(site, front) & ~barred & ~room;
    }
    /* A block that is short of liberties may be captured, wherever it lies. */
    FOR_EACH_SPOT (stone, strict ? 0
                                 : site_around(site, room & local->stones[color]) & barred &
                                       local->stones[attacker])
        if (local_liberties(local, stone) <= 1)
            return (Prospects){.has_way_out = true};
    Prospects prospects = {.room = room, .wall = wall};
    FOR_EACH_SPOT (spot, room & ~stones & ~barren & ~site->exits[attacker]) {
        int spoiled = 0;
        bool edge = false;
        for (int i = 0; i < 4; i++) {
            spoiled += is_sound(local, site->corners[spot][i], attacker, wall);
            edge |= site->corners[spot][i] == BEYOND_EDGE;
        }
        /* A false eye is no eye, but a stone that is cut off there may yet be held in seki. */
        bool cut_off = local->colors[spot] == attacker && !(site->adjacent[spot] & barren);
        if (!(site->adjacent[spot] & wall) && (spoiled + edge < 2 || cut_off))
            prospects.eye_spots |= spot_bit(spot);
    }
    return prospects;
}

int most_eyes(const Site *site, Spots eye_spots)
{
    int count = spots_count_to(eye_spots, EYES_TO_LIVE + 1);
    bool are_one = count == EYES_TO_LIVE && site->adjacent[spots_first(eye_spots)] & eye_spots;
    return are_one ? 1 : MIN(count, EYES_TO_LIVE);
}
