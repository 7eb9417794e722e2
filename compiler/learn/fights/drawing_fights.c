#include "compiler/learn/fights/drawing_fights.h"

#include <math.h>

#include "compiler/learn/fights/walling.h"
#include "runtime/board/blocks.h"
#include "runtime/fight/zone.h"
#include "runtime/life/groups.h"

/* These and the chances below are set by hand. */
enum { CHEAP_ZONE = 26, MOST_FREE_MOVES = 9, LARGEST_GROUP = 45, FIRST_MOVE = 12 };

static bool chance_of(FightSource *source, double chance)
{
    return random_fraction(&source->random) < chance;
}

static int between(FightSource *source, int least, int most)
{
    return least + random_below(&source->random, most - least + 1);
}

typedef struct {
    Board *board;
    int moves_left;
    Move next;
} Stop;

static bool stop_there(void *context, Board *board, Move move)
{
    Stop *stop = context;
    if (stop->moves_left-- > 0)
        return true;
    if (board_copy(stop->board, board))
        stop->next = move;
    return false;
}

/* Gives the move that was played next, or none. */
static Move draw_position(FightSource *source)
{
    const CorpusGame *game = &source->games.items[between(source, 0, (int)source->games.count - 1)];
    int length = 0;
    for (size_t i = 0; i < game->step_count; i++)
        length += game->steps[i].is_move != 0;
    Stop stop = {
        source->board, between(source, MIN(FIRST_MOVE, length / 2), length - 1), {EMPTY, NO_POINT}};
    corpus_replay(game, stop_there, &stop);
    if (stop.next.point)
        board_set_to_move(source->board, stop.next.color);
    return stop.next;
}

/* A stone up to `reach` lines from the point, or NO_POINT. */
static Point draw_stone_near(FightSource *source, Point point, int reach)
{
    for (int tries = 0; tries < 12; tries++) {
        int x = point_x(point) + between(source, -reach, reach);
        int y = point_y(point) + between(source, -reach, reach);
        if (size_holds(source->board->size, x, y) &&
            board_at(source->board, point_at(x, y)) != EMPTY)
            return point_at(x, y);
    }
    return NO_POINT;
}

/* What a fight is about, in a form that outlasts free moves. */
typedef struct {
    TargetKind kind;
    Color owner;
    Point a, b;
    Point rival; /* of a group, in a race */
    int reach, safe_liberties;
    bool loose; /* a group takes in the friends that are two points away */
} Subject;

static bool draw_subject(FightSource *source, Point near, int reach, Subject *subject)
{
    const Board *board = source->board;
    double share = random_fraction(&source->random);
    TargetKind kind = share < 0.6 ? TARGET_GROUP : share < 0.82 ? TARGET_BLOCK : TARGET_LINK;
    Point stone = draw_stone_near(source, near, reach);
    if (!stone)
        return false;
    *subject = (Subject){kind, board_at(board, stone), stone, .loose = chance_of(source, 0.5)};
    subject->reach = kind == TARGET_BLOCK ? between(source, 2, 4) : between(source, 3, 5);
    subject->safe_liberties = chance_of(source, 0.6) ? 5 : between(source, 6, 8);
    if (kind == TARGET_BLOCK)
        return block_liberties(board, stone) < subject->safe_liberties;
    for (int tries = 0; kind == TARGET_LINK && tries < 4; tries++) {
        subject->b = draw_stone_near(source, stone, 3);
        if (board_at(board, subject->b) == subject->owner &&
            block_at(board, subject->b) != block_at(board, stone))
            return true;
    }
    Block neighbours[8];
    int count = block_list_neighbours(board, stone, neighbours, (int)COUNT_OF(neighbours));
    Block rival = count ? neighbours[between(source, 0, count - 1)] : NO_POINT;
    if (block_size(board, rival) >= 2 && block_liberties(board, rival) <= 8 &&
        chance_of(source, 0.6))
        subject->rival = rival;
    return kind == TARGET_GROUP;
}

static PointSet subject_stones(const Board *board, const Subject *subject)
{
    PointSet stones = linked_stones(board, subject->a);
    if (!subject->loose)
        return group_stones(board, subject->a, &(PointSet){{0}});
    PointSet near = set_dilate(&stones, &board->points[EMPTY]);
    near = set_dilate(&near, &board->points[EMPTY]);
    near = set_dilate(&near, &board->points[subject->owner]);
    set_unite(&near, &stones);
    return set_flood(&near, &board->points[subject->owner]);
}

static bool make_rules(const Board *board, const Subject *subject, FightRules *rules)
{
    if (board_at(board, subject->a) != subject->owner ||
        (subject->b && board_at(board, subject->b) != subject->owner))
        return false;
    Target target;
    if (subject->kind == TARGET_GROUP) {
        PointSet stones = subject_stones(board, subject);
        if (set_count(&stones) > LARGEST_GROUP)
            return false;
        target = target_of_group(board, subject->a, &stones, subject->rival);
    } else {
        target = subject->b ? target_of_link(board, subject->a, subject->b)
                            : target_of_block(board, subject->a, subject->safe_liberties);
    }
    PointSet zone = zone_around(&target, board, subject->reach, &(PointSet){{0}});
    *rules = rules_of_target(&target, &zone, board->size);
    return true;
}

/* Small fights teach more for their cost. */
static bool is_worth_its_size(FightSource *source, const FightRules *rules)
{
    PointSet empty = rules->zone;
    set_intersect(&empty, &source->board->points[EMPTY]);
    double share = (float)CHEAP_ZONE / (float)MAX(set_count(&empty), 1);
    bool few_stones =
        rules->targets[0].kind == TARGET_GROUP && set_count(&rules->targets[0].points) < 4;
    return chance_of(source, share * share) && (!few_stones || chance_of(source, 0.2));
}

/* Takes a stone of the fight off, or puts one of the opponent's among the target's. */
static void disturb(FightSource *source, const Subject *subject)
{
    Board *board = source->board;
    Point stone = draw_stone_near(source, subject->a, 2);
    if (!stone || stone == subject->a || stone == subject->b)
        return;
    if (chance_of(source, 0.7)) {
        board_set(board, stone, EMPTY);
        return;
    }
    Point point = stone + NEIGHBOUR_STEPS[between(source, 0, 3)];
    if (board_at(board, point) == EMPTY)
        board_play(board, chance_of(source, 0.7) ? opponent(subject->owner) : subject->owner,
                   point);
}

/* False if the stones are too few to make a problem of. */
static bool wall_in(FightSource *source, const Subject *subject)
{
    PointSet stones[2] = {linked_stones(source->board, subject->a)};
    if (set_count(&stones[0]) < 4)
        return false;
    if (subject->rival) {
        stones[1] = linked_stones(source->board, subject->rival);
        wall_in_race(source->board, stones, &source->random);
    } else {
        wall_in_group(source->board, &stones[0], &source->random);
    }
    return true;
}

/* Most often on an edge, or in a corner. */
static bool make_eye_space(FightSource *source, Subject *subject)
{
    BoardSize size = source->board->size;
    int x = chance_of(source, 0.5) ? 0 : point_x(subject->a);
    int y = chance_of(source, 0.8) ? size.height - 1 : point_y(subject->a);
    subject->rival = NO_POINT;
    subject->loose = true;
    subject->a = build_eye_space(source->board, point_at(x, y), subject->owner, &source->random);
    return subject->a;
}

static bool make_problem(FightSource *source, Subject *subject)
{
    if (subject->kind != TARGET_GROUP)
        return true;
    if (chance_of(source, 0.12))
        return make_eye_space(source, subject);
    return !chance_of(source, subject->rival ? 0.9 : 0.5) || wall_in(source, subject);
}

int draw_move(const PositionReport *report, float power, Random *random)
{
    int drawn = NO_MOVE;
    double total = 0;
    for (int i = 0; i < report->count; i++) {
        double weight = powf(report->moves[i].prior, power);
        total += weight;
        if (random_fraction(random) * total < weight)
            drawn = report->moves[i].move;
    }
    return drawn;
}

typedef struct {
    float chance;
    int move;
} Glimpse;

static Glimpse glimpse(FightSource *source, const DrawnFight *fight, Color starter)
{
    LocalGame local;
    PositionReport report;
    Game game = local_game_begin(&local, source->board, &source->evaluator, &fight->rules, starter,
                                 fight->threats);
    best_first_run(source->search, &game,
                   &(BestFirstPlan){.budget.nodes = 1, .certainty = INFINITY});
    Glimpse seen = {0, NO_MOVE};
    if (best_first_report(source->search, &game, &report))
        seen = (Glimpse){report.outlook.chance, draw_move(&report, 0.8F, &source->random)};
    local_game_end(&local);
    return seen;
}

bool draw_fight(FightSource *source, DrawnFight *fight)
{
    Move next = draw_position(source);
    Subject subject;
    if (!next.point || !draw_subject(source, next.point,
                                     chance_of(source, 0.5) ? 2 : MAX_BOARD_SIZE / 2, &subject))
        return false;
    if (!make_problem(source, &subject))
        return false;
    for (int count = chance_of(source, 0.4) ? between(source, 1, 4) : 0; count; count--)
        disturb(source, &subject);
    int threats = chance_of(source, 0.2) ? 0 : KO_THREATS;
    fight->threats = chance_of(source, 0.5) ? threats : -threats;
    fight->starter = chance_of(source, 0.55) ? subject.owner : opponent(subject.owner);
    for (int given = 0; given <= MOST_FREE_MOVES; given++) {
        if (!make_rules(source->board, &subject, &fight->rules) ||
            (given == 0 && !is_worth_its_size(source, &fight->rules)))
            return false;
        Color mover = fight->starter;
        Glimpse seen = glimpse(source, fight, mover);
        /* An even fight is always taken, and one that seems settled now and then. */
        if (seen.move != NO_MOVE &&
            chance_of(source, powf(4 * seen.chance * (1 - seen.chance), 4) + 0.003F))
            return true;
        if (seen.chance > 0.5F) {
            mover = opponent(mover);
            seen = glimpse(source, fight, mover);
            if (seen.chance > 0.5F && chance_of(source, 0.08))
                return true;
        }
        if (seen.move == NO_MOVE || seen.move == PASS ||
            !board_force(source->board, mover, seen.move))
            return false;
    }
    return false;
}

bool draw_played_move(FightSource *source, FightLesson *lesson)
{
    Move next = draw_position(source);
    Subject subject;
    FightRules rules;
    for (int tries = 0; next.point && tries < 3; tries++) {
        if (!draw_subject(source, next.point, 2, &subject) ||
            !make_rules(source->board, &subject, &rules) || !set_has(&rules.zone, next.point) ||
            !is_worth_its_size(source, &rules))
            continue;
        *lesson = lesson_of_position(source->board, &rules.targets[0], &rules.zone,
                                     KO_THREATS * between(source, -1, 1));
        lesson->heads = 1 << HEAD_NATURAL;
        lesson->moves_weight = lesson->shares[0] = 1;
        lesson->moves[0] = (int16_t)next.point;
        return true;
    }
    return false;
}
