#include "runtime/fight/guides.h"

#include "runtime/match/firing.h"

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
} Source;

struct Guides {
    size_t count;
    Source sources[MOST_DATABASES];
    unsigned topics;
    int radius[TOPIC_COUNT]; /* the most steps from a move to a cell of its diagram */
    Hits hits;
    Firing firing;
    GuidedMoves advice;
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
        Source *source = &guides->sources[guides->count++];
        *source = (Source){sets.items[i], matcher_new(&sets.items[i]->automaton),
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
    VECTOR_FREE(&guides->advice);
    free(guides);
}

static void consider(Guides *guides, const Source *source, Hit hit, Board *board,
                     const GuideQuery *query)
{
    const Digest *digested = &source->digests[hit_picture(hit)];
    if (!(digested->topics >> query->topic & 1))
        return;
    Match match = firing_match(&guides->firing, hit);
    if (digested->has_target && query->concerning &&
        !set_has(query->concerning, placement_point(match.placement, board->size,
                                                    digested->target.x, digested->target.y)))
        return;
    if (firing_fires(&guides->firing, &match))
        (void)VECTOR_PUSH(&guides->advice, (GuidedMove){match.pattern, match.at});
}

static void note_read(const Guides *guides, const Board *board, const GuideQuery *query)
{
    enum { STEPS_UNDERSTOOD = 2 };
    PointSet read = *query->where;
    PointSet whole = board->points[EMPTY];
    set_unite(&whole, &board->points[BLACK]);
    set_unite(&whole, &board->points[WHITE]);
    for (int steps = STEPS_UNDERSTOOD; steps < guides->radius[query->topic]; steps++)
        read = set_dilate(&read, &whole);
    set_unite(query->read, &read);
}

const GuidedMoves *guides_advise(Guides *guides, Board *board, const GuideQuery *query)
{
    static const GuidedMoves none = {0};
    if (!guides || !(guides->topics >> query->topic & 1))
        return &none;
    guides->advice.count = 0;
    for (size_t i = 0; i < guides->count; i++) {
        const Source *source = &guides->sources[i];
        guides->hits.count = 0;
        FOR_EACH_IN_SET (point, query->where)
            matcher_scan_point(source->matcher, board, point, query->color, &guides->hits);
        firing_begin(&guides->firing, &source->set->table, &source->set->automaton, &guides->hits,
                     (ConditionContext){.board = board});
        for (size_t hit = 0; hit < guides->hits.count; hit++)
            consider(guides, source, guides->hits.items[hit], board, query);
    }
    if (query->read)
        note_read(guides, board, query);
    return &guides->advice;
}
