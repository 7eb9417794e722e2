#include "runtime/rank/advice.h"

#include "runtime/joseki/lookup.h"
#include "runtime/match/matcher.h"
#include "runtime/tactics/ladder_words.h"

/* With this many stones a joseki is under way, and is seldom left unfinished. */
enum { UNDER_WAY = 4 };
/* A move is rare if the main line was played so many times as often. */
enum { RARITY = 8 };
/* Once stones cover this much of the board, the corners have been played out. */
enum { PERCENT_PAST_JOSEKI = 25 };

/* When a pattern is asked, the most often first. */
typedef enum { ASKED_EVERYWHERE, ASKED_IF_FAVOURITE, ASKED_IF_ALL_ARE, ASKED_NEVER } Asked;

typedef struct {
    const AdviceSource *source;
    Matcher *matcher;
    uint8_t *asked; /* by diagram */
    Asked widest;
} Desk;

struct Consultation {
    const Counsel *counsel;
    Predicates predicates;
    Desk desks[MOST_DATABASES + 1];
    Hits hits; /* at one point */
    JosekiLookup lookup;
    AdviceList advice;
};

static Asked when_asked(const Counsel *counsel, uint32_t number)
{
    if (number == NO_ADVISER)
        return ASKED_NEVER;
    const Adviser *adviser = &counsel->advisers.items[number];
    if (adviser->weight == 0 && !adviser->binding)
        return ASKED_IF_ALL_ARE;
    return adviser->is_learned ? ASKED_IF_FAVOURITE : ASKED_EVERYWHERE;
}

static bool open_desk(Desk *desk, const Counsel *counsel, const AdviceSource *source)
{
    const PatternTable *table = source->table;
    *desk = (Desk){source, matcher_new(&source->automaton), malloc(table->diagram_count + 1),
                   ASKED_NEVER};
    for (size_t i = 0; desk->asked && i < table->diagram_count; i++) {
        Asked asked = when_asked(counsel, source->advisers[table->diagrams[i].pattern]);
        desk->asked[i] = (uint8_t)asked;
        desk->widest = MIN(desk->widest, asked);
    }
    return desk->matcher && desk->asked;
}

Consultation *consultation_new(const Counsel *counsel)
{
    Consultation *consultation = calloc(1, sizeof *consultation);
    if (!consultation)
        return NULL;
    consultation->counsel = counsel;
    predicates_add_ladders(&consultation->predicates);
    bool ok = true;
    for (size_t i = 0; ok && i < counsel->source_count; i++)
        ok = open_desk(&consultation->desks[i], counsel, &counsel->sources[i]);
    if (ok)
        return consultation;
    consultation_free(consultation);
    return NULL;
}

void consultation_free(Consultation *consultation)
{
    if (!consultation)
        return;
    for (size_t i = 0; i < consultation->counsel->source_count; i++) {
        matcher_free(consultation->desks[i].matcher);
        free(consultation->desks[i].asked);
    }
    VECTOR_FREE(&consultation->hits);
    joseki_lookup_free(&consultation->lookup);
    VECTOR_FREE(&consultation->advice.all);
    free(consultation);
}

static bool has_spoken(const AdviceList *list, Point point, uint32_t adviser)
{
    FOR_EACH_ADVICE (advice, list, point)
        if (advice->adviser == adviser)
            return true;
    return false;
}

static bool add_once(AdviceList *list, Point point, uint32_t adviser)
{
    if (has_spoken(list, point, adviser))
        return true;
    if (!VECTOR_PUSH(&list->all, (Advice){point, adviser, list->latest[point]}))
        return false;
    list->latest[point] = (uint32_t)list->all.count;
    return true;
}

static bool consult_book(Consultation *consultation, Board *board, Color color)
{
    const Counsel *counsel = consultation->counsel;
    JosekiLookup *lookup = &consultation->lookup;
    AdviceList *list = &consultation->advice;
    int area = board->size.width * board->size.height;
    if (100 * (area - set_count(&board->points[EMPTY])) > PERCENT_PAST_JOSEKI * area)
        return true;
    bool ok = joseki_lookup(lookup, &counsel->book, board, &consultation->predicates);
    for (size_t i = 0; ok && i < lookup->moves.count; i++) {
        const JosekiMove *known = &lookup->moves.items[i];
        Point point = known->move.point;
        if (known->move.color != color || point == PASS || known->spoiler)
            continue;
        ok = add_once(list, point, counsel->first_joseki + known->kind);
        if (!joseki_kind_is_good(known->kind))
            continue;
        const JosekiEdge *best = &known->from.graph->edges[known->from.node->edges.first];
        if (known->edge->count < best->count / RARITY)
            ok = ok && add_once(list, point, counsel->first_joseki + ADVISER_RARE);
        if (known->edge == best)
            ok = ok && add_once(list, point, counsel->first_joseki + ADVISER_MAIN_LINE);
        if (lookup->matches.items[known->match].stones >= UNDER_WAY)
            ok = ok && add_once(list, point, counsel->first_joseki + ADVISER_UNDER_WAY);
    }
    return ok;
}

static bool holds(Consultation *consultation, const AdviceSource *source, Hit hit, Board *board)
{
    return !diagram_pattern(source->table, hit_picture(hit))->condition ||
           condition_evaluate(
               source->table, hit_picture(hit), hit_placement(&source->automaton, hit),
               &(ConditionContext){board, &consultation->predicates, NULL}) == TRUTH_TRUE;
}

static bool is_overridden(Consultation *consultation, const AdviceSource *source,
                          const Pattern *pattern, Board *board)
{
    for (size_t i = 0; pattern->flags & PATTERN_OVERRIDDEN && i < consultation->hits.count; i++) {
        Hit hit = consultation->hits.items[i];
        const Pattern *rival = diagram_pattern(source->table, hit_picture(hit));
        if (rival->overrides && rival->flags & PATTERN_HAS_MOVE &&
            pattern_overrides(source->table, rival, pattern) &&
            holds(consultation, source, hit, board))
            return true;
    }
    return false;
}

static bool ask_about(Consultation *consultation, const Desk *desk, const Enquiry *enquiry,
                      Point point, Asked wanted)
{
    const AdviceSource *source = desk->source;
    Hits *hits = &consultation->hits;
    hits->count = 0;
    bool ok = matcher_scan_point(desk->matcher, enquiry->board, point, enquiry->color, hits);
    for (size_t i = 0; ok && i < hits->count; i++) {
        Hit hit = hits->items[i];
        if (desk->asked[hit_picture(hit)] > wanted)
            continue;
        uint32_t pattern = source->table->diagrams[hit_picture(hit)].pattern;
        if (!has_spoken(&consultation->advice, point, source->advisers[pattern]) &&
            holds(consultation, source, hit, enquiry->board) &&
            !is_overridden(consultation, source, &source->table->patterns[pattern], enquiry->board))
            ok = add_once(&consultation->advice, point, source->advisers[pattern]);
    }
    return ok;
}

static bool ask_desk(Consultation *consultation, const Desk *desk, const Enquiry *enquiry)
{
    Asked wanted = enquiry->every_pattern ? ASKED_IF_ALL_ARE : ASKED_IF_FAVOURITE;
    PointSet rest = enquiry->board->points[EMPTY];
    bool ok = true;
    for (int i = 0; ok && desk->widest <= wanted && i < enquiry->count; i++) {
        ok = ask_about(consultation, desk, enquiry, enquiry->favourites[i], wanted);
        set_remove(&rest, enquiry->favourites[i]);
    }
    if (desk->widest == ASKED_EVERYWHERE && !enquiry->every_pattern)
        FOR_EACH_IN_SET (point, &rest)
            ok = ok && ask_about(consultation, desk, enquiry, point, ASKED_EVERYWHERE);
    return ok;
}

const AdviceList *consult(Consultation *consultation, const Enquiry *enquiry)
{
    const Counsel *counsel = consultation->counsel;
    AdviceList *list = &consultation->advice;
    while (list->all.count)
        list->latest[list->all.items[--list->all.count].point] = 0;
    bool ok =
        counsel->book.count == 0 || consult_book(consultation, enquiry->board, enquiry->color);
    for (size_t i = 0; ok && i < counsel->source_count; i++)
        ok = ask_desk(consultation, &consultation->desks[i], enquiry);
    return ok ? list : NULL;
}
