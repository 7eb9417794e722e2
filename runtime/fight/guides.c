#include "runtime/fight/guides.h"

#include <math.h>

#include "runtime/match/firing.h"
#include "runtime/search/best_first.h"

const char *topic_tag(Topic topic)
{
    static const char *const TAGS[TOPIC_COUNT] = {"capture", "connect", "life"};
    return TAGS[topic];
}

/* What is asked of a diagram at every hit. */
typedef struct {
    unsigned topics; /* a bit each */
    bool has_target;
    Offset target;
} Digest;

typedef struct {
    const PatternSet *set;
    Matcher *matcher;
    Digest *digests;
} GuideSource;

struct Guides {
    size_t count;
    GuideSource sources[MOST_DATABASES];
    unsigned topics;
    int radius[TOPIC_COUNT]; /* the most steps from a move to a cell of its diagram */
    Hits hits;
    Firing firing;
};

static int steps_to_farthest_cell(const Picture *picture, const Diagram *diagram)
{
    bool has_move = diagram->move_x != NO_CELL;
    int most = has_move ? 0 : picture->width + picture->height;
    for (int y = 0; has_move && y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            Cell cell = picture_cell(picture, x, y);
            if (cell.label || (cell.accepts & ACCEPT_ON_BOARD) != ACCEPT_ON_BOARD)
                most = MAX(most, abs(x - diagram->move_x) + abs(y - diagram->move_y));
        }
    return most;
}

static Digest digest(Guides *guides, const PatternTable *table, uint32_t diagram)
{
    const Pattern *pattern = diagram_pattern(table, diagram);
    Picture picture = diagram_picture(table, diagram);
    Digest result = {0};
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (!pattern_has_tag(table, pattern, topic_tag(topic)))
            continue;
        result.topics |= 1U << topic;
        int steps = steps_to_farthest_cell(&picture, &table->diagrams[diagram]);
        guides->radius[topic] = MAX(guides->radius[topic], steps);
    }
    uint8_t label =
        list_count(table, pattern->purposes) ? pattern_purpose(table, pattern, 0).labels[0] : 0;
    result.has_target = label && picture_find(&picture, label, &result.target);
    guides->topics |= result.topics;
    return result;
}

Guides *guides_new(Library *library, Error *error)
{
    PatternSets sets;
    if (!library_patterns(library, GUIDES_SEGMENT, SCOPE_OR_STANDARD, &sets, error))
        return NULL;
    Guides *guides = calloc(1, sizeof *guides);
    for (size_t i = 0; guides && i < sets.count; i++) {
        const PatternTable *table = &sets.items[i]->table;
        GuideSource *source = &guides->sources[guides->count++];
        *source = (GuideSource){sets.items[i], matcher_new(&sets.items[i]->automaton),
                                calloc(table->diagram_count + 1, sizeof(Digest))};
        if (!source->matcher || !source->digests) {
            guides_free(guides);
            guides = NULL;
        }
        for (uint32_t diagram = 0; guides && diagram < table->diagram_count; diagram++)
            source->digests[diagram] = digest(guides, table, diagram);
    }
    if (!guides)
        error_format(error, "out of memory");
    return guides;
}

void guides_free(Guides *guides)
{
    if (!guides)
        return;
    for (size_t i = 0; i < guides->count; i++) {
        matcher_free(guides->sources[i].matcher);
        free(guides->sources[i].digests);
    }
    VECTOR_FREE(&guides->hits);
    firing_free(&guides->firing);
    free(guides);
}

typedef struct {
    Topic topic;
    PointSet concerning; /* a guide that names a target must name one of these */
    int highest;         /* the priority of the favourite */
} GuideQuery;

/* A guide of value 100 makes its move as likely as the likeliest, and each 10 less halves that. It
 * never makes a move less likely, unless it says `avoid`: then each 10 halves the move's odds. */
static int guided_priority(const Pattern *guide, int priority, int highest)
{
    const float per_value = logf(2) / 10 * LOGIT_UNIT;
    float value = (float)guide->value;
    if (guide->kind == KIND_AVOID)
        return MAX(priority - (int)(value * per_value), INT16_MIN);
    return MAX(priority, highest - (int)((100 - value) * per_value));
}

/* A condition is asked only if its guide would change the priority. */
static void follow_hits(Guides *guides, const GuideSource *source, const GuideQuery *query,
                        bool avoiding, Choice *choice)
{
    const Board *board = guides->firing.context.board;
    for (const Hit *hit = guides->hits.items; hit < VECTOR_END(&guides->hits); hit++) {
        const Digest *digested = &source->digests[hit_picture(*hit)];
        const Pattern *guide = diagram_pattern(&source->set->table, hit_picture(*hit));
        if (!(digested->topics >> query->topic & 1) || (guide->kind == KIND_AVOID) != avoiding)
            continue;
        int priority = guided_priority(guide, choice->priority, query->highest);
        if (priority == choice->priority)
            continue;
        Match match = firing_match(&guides->firing, *hit);
        if (match.at == choice->move &&
            (!digested->has_target ||
             set_has(&query->concerning,
                     placement_point(match.placement, board->size, digested->target.x,
                                     digested->target.y))) &&
            firing_fires(&guides->firing, &match))
            choice->priority = (int16_t)priority;
    }
}

static void weigh_choice(Guides *guides, const GuideSource *source, Board *board,
                         const GuideQuery *query, Choice *choice)
{
    guides->hits.count = 0;
    if (!matcher_hits_at(source->matcher, choice->move, board->state.to_move, &guides->hits))
        return;
    firing_begin(&guides->firing, &source->set->table, &source->set->automaton, &guides->hits,
                 (ConditionContext){.board = board});
    follow_hits(guides, source, query, false, choice);
    follow_hits(guides, source, query, true, choice);
}

static void note_read(const Guides *guides, const Board *board, Topic topic, PointSet moves,
                      PointSet *read)
{
    enum { STEPS_UNDERSTOOD = 2 };
    PointSet whole = set_of_board(board->size);
    for (int steps = STEPS_UNDERSTOOD; steps < guides->radius[topic]; steps++)
        moves = set_dilate(&moves, &whole);
    set_unite(read, &moves);
}

void guides_weigh(Guides *guides, Board *board, const Target *target, Choices *choices,
                  PointSet *read)
{
    Topic topic = topic_of(target->kind);
    if (!(guides->topics >> topic & 1))
        return;
    GuideQuery query = {topic,
                        target->kind == TARGET_BLOCK ? target_stones(target, board)
                                                     : set_of_board(board->size),
                        INT16_MIN};
    PointSet moves = {0};
    for (int i = 0; i < choices->count; i++) {
        query.highest = MAX(query.highest, choices->items[i].priority);
        if (choices->items[i].move != PASS)
            set_add(&moves, choices->items[i].move);
    }
    for (const GuideSource *source = guides->sources; source < guides->sources + guides->count;
         source++)
        for (int i = matcher_follow(source->matcher, board) ? choices->count : 0; i-- > 0;)
            if (choices->items[i].move != PASS)
                weigh_choice(guides, source, board, &query, &choices->items[i]);
    note_read(guides, board, topic, moves, read);
}
