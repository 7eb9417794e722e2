/* A goal, with its ANDs and ORs, as one fight. */
#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/tactics/aim.h"
#include "runtime/tactics/ladder.h"
#include "runtime/tactics/reader_state.h"

#include <math.h>

enum { MOST_AIMS = (MOST_GOAL_PARTS + 1) / 2 };

/* The effort, in nodes and in the depth that moves use up. */
enum {
    CAPTURE_NODES = 32000,
    LINK_NODES = 7000,
    CAPTURE_DEPTH = 20,
    LINK_DEPTH = 24,
    DEPTH_STEP = 3,
    BRIEF_NODES = 3000,
    BRIEF_DEPTH = 8,
    BRIEF_LINK_DEPTH = 9,
    BRIEF_COMPOUND_DEPTH = 5, /* several blocks bring several times the moves */
    PROOF_NODES = 1000000,
    NODES_A_SECOND = 400000,
    DEPTH_A_DOUBLING = 2, /* of the budget */
    EARLY_SHARE = 12,     /* a fight is widened if it took less than one part in so many */
    WIDER_DEPTH = 10,     /* what a wider defence may add to a capture */
    BELIEVED_DEPTH = 4,   /* an unfinished wider reading counts if it got this much further */
};

typedef struct {
    Reader *reader;
    const Goal *goal;
    Color side;     /* that wants it */
    Color attacker; /* that loses if nothing more happens */
    bool has_links;
    int count;
    Aim aims[MOST_AIMS]; /* in the order of the goal's leaves */
    bool open[MOST_AIMS];
    unsigned lost[MOST_PLIES + 2]; /* a bit for each aim that has lost a stone for good */
} Quest;

static bool is_link(const Goal *goal)
{
    return goal->kind == GOAL_CONNECT || goal->kind == GOAL_CUT;
}

static Color stone_at(const Board *board, Point point)
{
    return point > 0 && point < GRID_POINTS && is_stone(board_at(board, point))
               ? board_at(board, point)
               : EMPTY;
}

static Color side_of(const Goal *goal, const Board *board, int *parts)
{
    if (!goal || ++*parts > MOST_GOAL_PARTS)
        return EMPTY;
    if (goal_is_compound(goal)) {
        Color side = side_of(goal->left, board, parts);
        return side_of(goal->right, board, parts) == side ? side : EMPTY;
    }
    Color owner = stone_at(board, goal->a);
    if (!owner || (is_link(goal) && stone_at(board, goal->b) != owner))
        return EMPTY;
    bool keeps = goal->kind == GOAL_SAVE || goal->kind == GOAL_CONNECT || goal->kind == GOAL_LIVE;
    return keeps ? owner : opponent(owner);
}

Color goal_side(const Goal *goal, const Board *board)
{
    int parts = 0;
    return side_of(goal, board, &parts);
}

static void aim_begin(Aim *aim, Reader *reader, const Board *board, const Goal *goal)
{
    aim->a = goal->a;
    aim->b = is_link(goal) ? goal->b : NO_POINT;
    aim->owner = board_at(board, goal->a);
    aim->guides = reader->guides;
    aim->shortlist = &reader->shortlist;
    aim->pruning = reader->steering.every_move ? NULL : reader->pruning;
    aim->has_pruned = false;
    aim->brief = reader->steering.brief;
    aim->thorough = reader->steering.every_move;
    aim->widened[BLACK] = aim->widened[WHITE] = false;
    aim->widest_gap = 0;
}

/* Notes the goal's aims, and says whether it is met if nobody moves. */
static bool gather_aims(Quest *quest, const Goal *goal, Reader *reader, const Board *board)
{
    if (goal_is_compound(goal)) {
        bool left = gather_aims(quest, goal->left, reader, board);
        bool right = gather_aims(quest, goal->right, reader, board);
        return goal->kind == GOAL_AND ? left && right : left || right;
    }
    aim_begin(&quest->aims[quest->count++], reader, board, goal);
    quest->has_links |= is_link(goal);
    return goal->kind == GOAL_SAVE || goal->kind == GOAL_CUT;
}

/* A lone stone that has just been taken is not lost if its owner can take back there, in a ko or a
 * snapback. */
static bool is_lost(const Scene *scene, Point stone, Color owner)
{
    const Board *board = scene->board;
    if (!stone || board_at(board, stone) == owner)
        return false;
    if (scene->mover != owner)
        return true;
    FOR_EACH_NEIGHBOUR (next, stone)
        if (board_at(board, next) == EMPTY)
            return true;
    return block_liberties(board, board_last_move(board, 0).point) != 1;
}

static uint64_t arrive(void *context, const Scene *scene)
{
    Quest *quest = context;
    unsigned lost = scene->ply ? quest->lost[scene->ply - 1] : 0;
    for (int i = 0; i < quest->count; i++) {
        const Aim *aim = &quest->aims[i];
        if (is_lost(scene, aim->a, aim->owner) || is_lost(scene, aim->b, aim->owner))
            lost |= 1U << i;
    }
    return quest->lost[scene->ply] = lost;
}

/* The point where an aim's stone must be put back at once, or NO_POINT. */
static Point point_to_retake(const Aim *aim, const Board *board)
{
    return board_at(board, aim->a) == EMPTY   ? aim->a
           : board_at(board, aim->b) == EMPTY ? aim->b
                                              : NO_POINT;
}

static Outlook aim_outlook(Quest *quest, int index, const Scene *scene)
{
    Aim *aim = &quest->aims[index];
    Outlook outlook = {.promise = 1};
    if (quest->lost[scene->ply] >> index & 1)
        outlook.winner = opponent(aim->owner);
    else if (!point_to_retake(aim, scene->board))
        outlook = aim->b ? link_outlook(aim, scene) : capture_outlook(aim, scene);
    quest->open[index] = !outlook.winner || outlook.needs_play;
    if (aim->owner != quest->side)
        outlook.promise = -outlook.promise;
    if (outlook.winner)
        outlook.promise = outlook.winner == quest->side ? SCORE_WIN / 2 : -SCORE_WIN / 2;
    return outlook;
}

/* The promise of the result is for the side that wants the goal. */
static Outlook goal_outlook(Quest *quest, const Goal *goal, const Scene *scene, int *index)
{
    if (!goal_is_compound(goal))
        return aim_outlook(quest, (*index)++, scene);
    Outlook left = goal_outlook(quest, goal->left, scene, index);
    Outlook right = goal_outlook(quest, goal->right, scene, index);
    Color needs_one = goal->kind == GOAL_OR ? quest->side : opponent(quest->side);
    if (left.winner == needs_one || right.winner == needs_one)
        return left.winner == needs_one && (right.winner != needs_one || !left.needs_play) ? left
                                                                                           : right;
    /* Two ladders that each work alone need not work together. */
    if (left.winner && right.winner && !(left.needs_play && right.needs_play)) {
        Outlook both = left.needs_play ? left : right;
        both.caveats = left.caveats | right.caveats;
        return both;
    }
    return (Outlook){.promise = goal->kind == GOAL_OR ? MAX(left.promise, right.promise)
                                                      : MIN(left.promise, right.promise)};
}

/* In a pure capture only the attacker's moves use up depth, so that a capture is never claimed at
 * the horizon, and never put off beyond it. */
static bool moves_are_free(const Quest *quest, const Scene *scene)
{
    return !quest->has_links && scene->mover != quest->attacker;
}

static void assess(void *context, const Scene *scene, Assessment *assessment)
{
    Quest *quest = context;
    int index = 0;
    Outlook outlook = goal_outlook(quest, quest->goal, scene, &index);
    if (outlook.winner) {
        *assessment = (Assessment){.over = true,
                                   .score = outlook.winner == scene->mover ? SCORE_WIN : -SCORE_WIN,
                                   .move = outlook.move,
                                   .caveats = outlook.caveats};
        return;
    }
    if (moves_are_free(quest, scene) && block_liberties(scene->board, quest->aims[0].a) > 1)
        assessment->idle_move = PASS;
    int promise = scene->mover == quest->side ? outlook.promise : -outlook.promise;
    assessment->score = moves_are_free(quest, scene) ? -SCORE_WIN : quest->has_links ? promise : -1;
}

static void list_moves(void *context, const Scene *scene, Choices *choices)
{
    Quest *quest = context;
    for (int i = 0; i < quest->count; i++) {
        Aim *aim = &quest->aims[i];
        Point retake = point_to_retake(aim, scene->board);
        if (!quest->open[i])
            continue;
        if (retake)
            choices_add(choices, retake, 0, 1);
        else if (aim->b)
            link_list_moves(aim, scene, choices);
        else
            capture_list_moves(aim, scene, choices);
    }
    if (quest->count > 1)
        choices->caveats |= CAVEAT_PRUNED;
    for (int i = 0; moves_are_free(quest, scene) && i < choices->count; i++)
        choices->items[i].depth = 0;
}

/* Hard-won moves teach most. A capture is real however soon it came, but an escape near the horizon
 * is not. */
static void teach(void *context, const Scene *scene, Point move, uint32_t nodes)
{
    enum { HARD_CAPTURE = 12, HARD_LINK = 40, HARD_ESCAPE = 400 };
    Quest *quest = context;
    uint64_t hard = quest->has_links                  ? HARD_LINK
                    : scene->mover == quest->attacker ? HARD_CAPTURE
                                                      : HARD_ESCAPE;
    if (nodes <= scramble(scene->board->state.hash) % hard)
        return;
    Assessment assessment = {0};
    Choices choices = {.depth = ANY_DEPTH};
    quest->reader->shortlist.count = 0;
    assess(quest, scene, &assessment);
    list_moves(quest, scene, &choices);
    quest->reader->pupil(quest->reader->pupil_context, &quest->reader->shortlist, move);
}

static SearchPlan plan_for(const Quest *quest, const Steering *steering)
{
    SearchPlan plan = {.method = SEARCH_ALPHA_BETA,
                       .budget.nodes = quest->has_links ? LINK_NODES : CAPTURE_NODES,
                       .depth = CAPTURE_DEPTH,
                       .depth_step = DEPTH_STEP,
                       .win_or_lose = true};
    if (steering->every_move) {
        plan = (SearchPlan){.method = SEARCH_PROOF_NUMBERS, .budget.nodes = PROOF_NODES};
    } else if (steering->brief) {
        plan.budget.nodes = BRIEF_NODES;
        plan.depth = quest->has_links   ? BRIEF_LINK_DEPTH
                     : quest->count > 1 ? BRIEF_COMPOUND_DEPTH
                                        : BRIEF_DEPTH;
    } else if (quest->has_links) {
        plan.depth = LINK_DEPTH;
    }
    Budget given = steering->budget;
    if (!given.nodes && given.seconds <= 0)
        return plan;
    /* A larger budget moves the horizon too. */
    double nodes = given.nodes ? (double)given.nodes : given.seconds * NODES_A_SECOND;
    if (plan.depth)
        plan.depth +=
            DEPTH_A_DOUBLING * MIN(MAX(ilogb(nodes / (double)plan.budget.nodes), 0), MOST_PLIES);
    plan.budget = given;
    return plan;
}

/* Reads again with more moves for whoever lost. */
static void widen(Quest *quest, Board *board, Color starter, Fight fight, Budget budget,
                  Answer *answer)
{
    for (int i = 0; i < quest->count; i++) {
        quest->aims[i].widened[starter] = answer->guess != RESULT_WORKS;
        quest->aims[i].widened[opponent(starter)] = answer->guess != RESULT_FAILS;
    }
    if ((answer->guess > RESULT_KO_SECOND) == (starter == quest->attacker))
        fight.plan.depth = answer->depth + WIDER_DEPTH;
    fight.favourite = answer->move;
    Steering *steering = &quest->reader->steering;
    Steering given = *steering;
    ProofTree tree = {0};
    steering->budget = budget;
    steering->tree = given.tree ? &tree : NULL;
    Answer wider = reader_fight(quest->reader, board, starter, &fight);
    *steering = given;
    bool believed = wider.result || wider.depth >= answer->depth + BELIEVED_DEPTH;
    bool agrees =
        wider.guess == answer->guess && (wider.move == answer->move || wider.guess == RESULT_FAILS);
    wider.nodes = answer->nodes += wider.nodes;
    set_unite(&wider.depends, &answer->depends);
    answer->depends = wider.depends;
    if (believed && !agrees) {
        *answer = wider;
        if (given.tree) {
            ProofTree narrower = *given.tree;
            *given.tree = tree;
            tree = narrower;
        }
    }
    VECTOR_FREE(&tree.steps);
}

/* A fight that is settled early leaves time to check the moves that were left out. */
static Answer read_quest(Quest *quest, Board *board, Color starter)
{
    Reader *reader = quest->reader;
    Fight fight = {.context = quest,
                   .attacker = quest->attacker,
                   .assess = assess,
                   .list_moves = list_moves,
                   .arrive = arrive,
                   .note_success = reader->pupil ? teach : NULL,
                   .plan = plan_for(quest, &reader->steering)};
    for (int i = 0; i < quest->count; i++) {
        FOR_EACH_STONE (stone, board, quest->aims[i].a)
            set_add(&fight.stakes, stone);
        FOR_EACH_STONE (stone, board, quest->aims[i].b)
            set_add(&fight.stakes, stone);
    }
    Budget whole = fight.plan.budget;
    double start = whole.seconds > 0 ? wall_seconds() : 0;
    Answer answer = reader_fight(reader, board, starter, &fight);
    double seconds = start > 0 ? wall_seconds() - start : 0;
    bool early = (!whole.nodes || answer.nodes < whole.nodes / EARLY_SHARE) &&
                 seconds <= whole.seconds / EARLY_SHARE;
    if (early && answer.result && !answer.proved && !reader->pupil && !reader->steering.brief &&
        !reader->steering.every_move)
        widen(quest, board, starter, fight, (Budget){(whole.nodes + 1) / 2, whole.seconds / 2},
              &answer);
    return answer;
}

/* The search stops where a ladder decides, but a player wants to see the stones come off. */
static void finish_line(Board *board, Point prey, Color starter, Answer *answer)
{
    Color mover = starter;
    int played = 0;
    while (played < answer->line_length && board_force(board, mover, answer->line[played])) {
        played++;
        mover = opponent(mover);
    }
    bool caught = played == answer->line_length && block_at(board, prey) &&
                  (mover == board_at(board, prey) ? !ladder_escapes(board, prey, NULL)
                                                  : ladder_captures(board, prey, NULL));
    if (caught)
        answer->line_length +=
            ladder_line(board, prey, mover, answer->line + played, LONGEST_LINE - played);
    while (played--)
        board_undo(board);
}

Answer tactics_read(Reader *reader, Board *board, const Goal *goal, Color starter)
{
    Quest quest; /* not zeroed: most of it is working space */
    quest.reader = reader;
    quest.goal = goal;
    quest.side = goal_side(goal, board);
    quest.count = 0;
    quest.has_links = false;
    if (!quest.side || !is_stone(starter))
        return (Answer){0};
    quest.attacker = gather_aims(&quest, goal, reader, board) ? opponent(quest.side) : quest.side;
    Answer answer = read_quest(&quest, board, starter);
    for (int i = 0; i < quest.count; i++)
        answer.proved &= !quest.aims[i].has_pruned;
    if (reader->steering.want_line && quest.count == 1 && !quest.has_links)
        finish_line(board, goal->a, starter, &answer);
    if (starter != quest.side) {
        answer.result = result_reversed(answer.result);
        answer.guess = result_reversed(answer.guess);
    }
    return answer;
}
