#include "compiler/learn/fights/drawing_fights.h"

#include <math.h>

#include "compiler/learn/fights/cutting_out.h"
#include "compiler/learn/fights/walling.h"
#include "runtime/board/blocks.h"
#include "runtime/fight/zone.h"
#include "runtime/life/groups.h"

/* These and the chances below are set by hand. */
enum {
    CHEAP_ZONE = 26,
    SMALL_ZONE = 14,
    SHORT_SEARCH = 7,
    MOST_FREE_MOVES = 9,
    LARGEST_GROUP = 45,
    LARGEST_RACE = 34,
    FIRST_MOVE = 12
};
/* Of the tries. Most of those at a book problem or a race come to nothing. */
static const double SURPRISE_SHARE = 0.05, BOOK_SHARE = 0.25, RACE_SHARE = 0.3;

bool fight_source_open(FightSource *source, GameSpan games, const FightModel *model, uint64_t seed)
{
    enum { SEARCH_BYTES = 64 << 20 };
    *source = (FightSource){games,
                            {.model = model},
                            board_new((BoardSize){19, 19}),
                            best_first_new(SEARCH_BYTES),
                            .random = {seed}};
    return source->board && source->search;
}

void fight_source_close(FightSource *source)
{
    board_free(source->board);
    best_first_free(source->search);
}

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
    bool whole; /* a group takes in all its owner's stones */
} Subject;

static bool draw_subject(FightSource *source, Point near, int reach, Subject *subject)
{
    const Board *board = source->board;
    double share = random_fraction(&source->random);
    TargetKind kind = share < 0.42 ? TARGET_GROUP : share < 0.66 ? TARGET_BLOCK : TARGET_LINK;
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
        chance_of(source, 0.3))
        subject->rival = rival;
    return kind == TARGET_GROUP;
}

static PointSet subject_stones(const Board *board, const Subject *subject)
{
    if (subject->whole)
        return board->points[subject->owner];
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
    *rules = rules_of_target(&target, &zone, board);
    return true;
}

static int empty_points(const FightSource *source, const FightRules *rules)
{
    PointSet empty = rules->zone;
    set_intersect(&empty, &source->board->points[EMPTY]);
    return set_count(&empty);
}

/* Small fights teach more for their cost. */
static bool is_worth_its_size(FightSource *source, const FightRules *rules)
{
    double share = (float)CHEAP_ZONE / (float)MAX(empty_points(source, rules), 1);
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
    PointSet stones = linked_stones(source->board, subject->a);
    if (set_count(&stones) < 4)
        return false;
    wall_in_group(source->board, &stones, &source->random);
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
    if (chance_of(source, 0.06))
        return make_eye_space(source, subject);
    return subject->rival || chance_of(source, 0.6) || wall_in(source, subject);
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
    /* In a small fight a short search is cheap. If it contradicts the network, the fight is even.
     */
    uint64_t visits = empty_points(source, &fight->rules) <= SMALL_ZONE ? SHORT_SEARCH : 1;
    best_first_run(source->search, &game,
                   &(BestFirstPlan){.budget.nodes = visits, .certainty = INFINITY});
    Glimpse seen = {0, NO_MOVE};
    if (best_first_report(source->search, &game, &report))
        seen = (Glimpse){(report.first_chance + report.outlook.chance) / 2,
                         draw_move(&report, 0.8F, &source->random)};
    local_game_end(&local);
    return seen;
}

static bool draw_from_game(FightSource *source, Subject *subject)
{
    Move next = draw_position(source);
    int reach = chance_of(source, 0.5) ? 2 : MAX_BOARD_SIZE / 2;
    return next.point && draw_subject(source, next.point, reach, subject) &&
           make_problem(source, subject);
}

static bool draw_book_problem(FightSource *source, Subject *subject)
{
    Point stone =
        draw_position(source).point ? cut_out_problem(source->board, &source->random) : NO_POINT;
    *subject = (Subject){TARGET_GROUP, board_at(source->board, stone), stone,
                         .reach = between(source, 3, 4), .whole = true};
    return stone;
}

/* Two neighbours of some size, each walled in. */
static bool draw_race(FightSource *source, Subject *subject)
{
    Board *board = source->board;
    Point stone =
        draw_position(source).point ? draw_stone_near(source, point_at(9, 9), 9) : NO_POINT;
    Block rivals[8];
    int count = stone ? block_list_neighbours(board, stone, rivals, (int)COUNT_OF(rivals)) : 0;
    Block rival = count ? rivals[between(source, 0, count - 1)] : NO_POINT;
    if (MIN(block_size(board, stone), block_size(board, rival)) < 3)
        return false;
    PointSet stones[2] = {linked_stones(board, stone), linked_stones(board, rival)};
    if (set_count(&stones[0]) + set_count(&stones[1]) > LARGEST_RACE)
        return false;
    wall_in_race(board, stones, &source->random);
    int liberties = block_liberties(board, stone);
    bool one_block = liberties < 8 && chance_of(source, 0.3);
    *subject = (Subject){one_block ? TARGET_BLOCK : TARGET_GROUP,
                         board_at(board, stone),
                         stone,
                         .rival = chance_of(source, 0.8) ? rival : NO_POINT,
                         .reach = one_block ? 3 : between(source, 3, 4),
                         .safe_liberties = MAX(liberties + 1, 5)};
    return true;
}

/* One lesson does not cure a blind spot, so positions like it are tried. */
static bool draw_like_a_surprise(FightSource *source, Subject *subject)
{
    if (!source->surprise_count)
        return false;
    const FightLesson *lesson =
        &source->surprises[between(source, 0, (int)MIN(source->surprise_count, SURPRISES) - 1)];
    const Target *target = &lesson->target;
    bool link = target->kind == TARGET_LINK;
    *subject = (Subject){target->kind,
                         target->owner,
                         target->a,
                         link ? target->b : NO_POINT,
                         link ? NO_POINT : target->b,
                         target->kind == TARGET_BLOCK ? 3 : between(source, 3, 4),
                         target->needed,
                         .loose = true};
    return lesson_set_up(lesson, source->board);
}

bool draw_fight(FightSource *source, DrawnFight *fight)
{
    double share = random_fraction(&source->random);
    bool again = share < SURPRISE_SHARE;
    Subject subject;
    if (!(again                                 ? draw_like_a_surprise(source, &subject)
          : share < SURPRISE_SHARE + BOOK_SHARE ? draw_book_problem(source, &subject)
          : share > 1 - RACE_SHARE              ? draw_race(source, &subject)
                                                : draw_from_game(source, &subject)))
        return false;
    for (int count = again || chance_of(source, 0.4) ? between(source, 1, 4) : 0; count; count--)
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
        /* An even fight is always taken, and one that seems settled now and then. A problem that
         * seems hopeless may hide a tesuji. */
        float evenness = powf(4 * seen.chance * (1 - seen.chance), subject.whole ? 2 : 4);
        if (seen.move != NO_MOVE && chance_of(source, evenness + 0.003F))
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

bool draw_fight_patiently(FightSource *source, DrawnFight *fight)
{
    enum { MOST_TRIES = 1000 };
    best_first_clear(source->search);
    for (int tries = 0; tries < MOST_TRIES; tries++)
        if (draw_fight(source, fight))
            return true;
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
