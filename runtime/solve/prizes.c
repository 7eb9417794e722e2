#include "runtime/solve/prizes.h"

#include <string.h>

#include "runtime/board/blocks.h"
#include "runtime/life/groups.h"
#include "runtime/reader/framing.h"

/* These, and the worths below, were chosen on half of the problems and books. */
enum { MOST_ROOM = 40, ROOMY = 26, MOST_EYE_ROOM = 10, LONGEST_LINK = 5, FEWEST_LINKED = 4 };

/* Linked stones, named by one of their largest block. */
typedef struct {
    PointSet stones;
    Point name;
    int count, room;
} Cluster;

typedef struct {
    Prizes *prizes;
    const Board *board;
    Color starter;
    PointSet region;
    VECTOR(Cluster) clusters;
} PrizeList;

static bool find_clusters(PrizeList *list)
{
    const Board *board = list->board;
    Groups groups = {0};
    bool ok = groups_find(&groups, board, NULL);
    PointSet left = board->points[BLACK];
    set_unite(&left, &board->points[WHITE]);
    for (Point first; ok && (first = set_next(&left, NO_POINT));) {
        Cluster cluster = {linked_stones(board, first), first,
                           .room = group_at(&groups, first)->room_size};
        cluster.count = set_count(&cluster.stones);
        cluster.name = stone_of_largest_block(board, &cluster.stones);
        set_subtract(&left, &cluster.stones);
        ok = !sets_meet(&cluster.stones, &list->region) || VECTOR_PUSH(&list->clusters, cluster);
    }
    groups_free(&groups);
    return ok;
}

static bool is_own(const PrizeList *list, Point stone)
{
    return board_at(list->board, stone) == list->starter;
}

static bool is_listed(const PrizeList *list, const PointSet *group)
{
    for (const Prize *prize = list->prizes->items; prize < VECTOR_END(list->prizes); prize++) {
        if (!goal_concerns_life(&prize->goal) || !set_has(group, prize->goal.a))
            continue;
        PointSet listed = goal_stones(&prize->goal, list->board);
        if (!memcmp(&listed, group, sizeof listed))
            return true;
    }
    return false;
}

static bool add_group(PrizeList *list, const Cluster *cluster)
{
    Goal goal = {is_own(list, cluster->name) ? GOAL_LIVE : GOAL_KILL, .a = cluster->name};
    PointSet stones = goal_stones(&goal, list->board);
    int count = set_count(&stones);
    if (count < 2 || cluster->room >= MOST_ROOM || is_listed(list, &stones))
        return true;
    float worth = (float)count + 0.5F * (float)MIN(cluster->room, MOST_EYE_ROOM);
    return VECTOR_PUSH(list->prizes, (Prize){goal, cluster->room < ROOMY ? worth : 0.4F * worth});
}

static bool add_blocks(PrizeList *list, const Cluster *cluster)
{
    const Board *board = list->board;
    bool ok = true;
    FOR_EACH_IN_SET (stone, &cluster->stones) {
        Block neighbour;
        if (block_at(board, stone) != stone ||
            block_liberties(board, stone) >= BRIEF_SAFE_LIBERTIES ||
            !block_list_neighbours(board, stone, &neighbour, 1))
            continue;
        Prize prize = {{is_own(list, stone) ? GOAL_SAVE : GOAL_CAPTURE, .a = stone},
                       0.7F * (float)block_size(board, stone)};
        ok &= VECTOR_PUSH(list->prizes, prize);
    }
    return ok;
}

/* Between the nearest stones, and of those, the ones in the larger blocks. */
static bool add_link(PrizeList *list, const Cluster *one, const Cluster *other)
{
    enum { LARGE_BLOCK = 3, STEP = 2 * LARGE_BLOCK + 1 };
    const Board *board = list->board;
    if (board_at(board, one->name) != board_at(board, other->name) ||
        one->count + other->count < FEWEST_LINKED)
        return true;
    Goal goal = {.kind = is_own(list, one->name) ? GOAL_CONNECT : GOAL_CUT};
    int least = LONGEST_LINK * STEP;
    FOR_EACH_IN_SET (a, &one->stones) {
        FOR_EACH_IN_SET (b, &other->stones) {
            int gap = STEP * (abs(point_x(a) - point_x(b)) + abs(point_y(a) - point_y(b))) -
                      MIN(block_size(board, a), LARGE_BLOCK) -
                      MIN(block_size(board, b), LARGE_BLOCK);
            if (gap < least) {
                least = gap;
                goal.a = a;
                goal.b = b;
            }
        }
    }
    float worth = 1 + 0.2F * (float)MIN(one->count, other->count);
    return !goal.a || VECTOR_PUSH(list->prizes, (Prize){goal, worth});
}

bool prizes_list(Prizes *prizes, const Board *board, Color starter, const PointSet *region)
{
    PrizeList list = {prizes, board, starter,
                      .region = set_is_empty(region) ? set_of_board(board->size) : *region};
    bool ok = find_clusters(&list);
    const Cluster *clusters = list.clusters.items;
    for (size_t i = 0; ok && i < list.clusters.count; i++) {
        ok = add_group(&list, &clusters[i]) && add_blocks(&list, &clusters[i]);
        for (size_t k = 0; ok && k < i; k++)
            ok = add_link(&list, &clusters[k], &clusters[i]);
    }
    VECTOR_FREE(&list.clusters);
    return ok;
}
