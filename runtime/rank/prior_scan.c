#include "runtime/rank/prior_scan.h"

#include "runtime/match/firing.h"
#include "runtime/rank/sieve.h"
#include "runtime/tactics/ladder_words.h"

/* Once stones cover this much of the board, the corners have been played out. */
enum { PERCENT_PAST_JOSEKI = 25 };

/* When a pattern is asked, the most often first. */
typedef enum { ASKED_EVERYWHERE, ASKED_IF_FAVOURITE, ASKED_IF_ALL_ARE, ASKED_NEVER } Asked;

typedef struct {
    const PriorSource *source;
    Matcher *matcher;
    uint8_t *asked; /* by diagram */
    Asked widest;
    Sieve sieve; /* of the diagrams that are asked everywhere */
} ScannedSource;

struct PriorScanner {
    const PatternPriors *pattern_priors;
    bool only_mined;
    Predicates predicates;
    ScannedSource sources[MOST_DATABASES + 1];
    Hits hits; /* at one point */
    Firing firing;
    JosekiLookup lookup;
    FiredWeights fired;
};

static Asked when_asked(const PatternPriors *pattern_priors, uint32_t number)
{
    if (number == NO_WEIGHT)
        return ASKED_NEVER;
    const PatternWeight *pattern_weight = &pattern_priors->pattern_weights.items[number];
    if (pattern_weight->reads)
        return ASKED_NEVER;
    if (pattern_weight->weight == 0 && !pattern_weight->binding)
        return ASKED_IF_ALL_ARE;
    return is_asked_everywhere(pattern_weight) ? ASKED_EVERYWHERE : ASKED_IF_FAVOURITE;
}

static bool open_source(ScannedSource *scanned, const PatternPriors *pattern_priors,
                        const PriorSource *source)
{
    const PatternTable *table = source->table;
    *scanned = (ScannedSource){source, matcher_new(&source->automaton),
                               malloc(table->diagram_count + 1), .widest = ASKED_NEVER};
    for (size_t i = 0; scanned->asked && i < table->diagram_count; i++) {
        Asked asked =
            when_asked(pattern_priors, source->pattern_weights[table->diagrams[i].pattern]);
        scanned->asked[i] = (uint8_t)asked;
        scanned->widest = MIN(scanned->widest, asked);
        if (asked == ASKED_EVERYWHERE && !sieve_add(&scanned->sieve, table, &table->diagrams[i]))
            return false;
    }
    return scanned->matcher && scanned->asked;
}

PriorScanner *prior_scanner_new(const PatternPriors *pattern_priors, bool only_mined)
{
    PriorScanner *scanner = calloc(1, sizeof *scanner);
    if (!scanner)
        return NULL;
    scanner->pattern_priors = pattern_priors;
    scanner->only_mined = only_mined;
    predicates_add_ladders(&scanner->predicates);
    bool ok = true;
    for (size_t i = 0; ok && i < pattern_priors->source_count; i++)
        if (!only_mined || pattern_priors->sources[i].is_mined)
            ok = open_source(&scanner->sources[i], pattern_priors, &pattern_priors->sources[i]);
    if (ok)
        return scanner;
    prior_scanner_free(scanner);
    return NULL;
}

void prior_scanner_free(PriorScanner *scanner)
{
    if (!scanner)
        return;
    for (size_t i = 0; i < scanner->pattern_priors->source_count; i++) {
        matcher_free(scanner->sources[i].matcher);
        free(scanner->sources[i].asked);
        sieve_free(&scanner->sources[i].sieve);
    }
    VECTOR_FREE(&scanner->hits);
    firing_free(&scanner->firing);
    joseki_lookup_free(&scanner->lookup);
    VECTOR_FREE(&scanner->fired.all);
    free(scanner);
}

static bool has_fired(const FiredWeights *list, Point point, uint32_t pattern_weight)
{
    FOR_EACH_FIRED(fired, list, point)
    if (fired->pattern_weight == pattern_weight)
        return true;
    return false;
}

static bool add_once(FiredWeights *list, Point point, uint32_t pattern_weight)
{
    if (has_fired(list, point, pattern_weight))
        return true;
    if (!VECTOR_PUSH(&list->all, (FiredWeight){point, pattern_weight, list->latest[point]}))
        return false;
    list->latest[point] = (uint32_t)list->all.count;
    return true;
}

static bool scan_book(PriorScanner *scanner, Board *board, Color color)
{
    const PatternPriors *pattern_priors = scanner->pattern_priors;
    JosekiLookup *lookup = &scanner->lookup;
    FiredWeights *list = &scanner->fired;
    int area = board->size.width * board->size.height;
    if (100 * (area - set_count(&board->points[EMPTY])) > PERCENT_PAST_JOSEKI * area)
        return true;
    bool ok = joseki_lookup(lookup, &pattern_priors->book, board, &scanner->predicates);
    for (size_t i = 0; ok && i < lookup->moves.count; i++) {
        const JosekiMove *known = &lookup->moves.items[i];
        Point point = known->move.point;
        if (known->move.color != color || point == PASS || known->spoiler)
            continue;
        uint32_t numbers[MOST_JOSEKI_WEIGHTS];
        for (int j = 0, count = pattern_priors_of_joseki(pattern_priors, lookup, known, numbers);
             ok && j < count; j++)
            ok = add_once(list, point, numbers[j]);
    }
    return ok;
}

static bool fires(Firing *firing, Hit hit)
{
    if (pattern_always_fires(diagram_pattern(firing->table, hit_picture(hit))))
        return true;
    Match match = firing_match(firing, hit);
    return firing_fires(firing, &match);
}

static bool scan_point(PriorScanner *scanner, const ScannedSource *scanned, const PriorQuery *query,
                       Point point, Asked wanted)
{
    const PriorSource *source = scanned->source;
    Hits *hits = &scanner->hits;
    hits->count = 0;
    bool ok = matcher_scan_point(scanned->matcher, query->board, point, query->color, hits);
    firing_begin(&scanner->firing, source->table, &source->automaton, hits,
                 (ConditionContext){query->board, &scanner->predicates, NULL});
    for (size_t i = 0; ok && i < hits->count; i++) {
        Hit hit = hits->items[i];
        if (scanned->asked[hit_picture(hit)] > wanted)
            continue;
        uint32_t pattern = source->table->diagrams[hit_picture(hit)].pattern;
        if (!has_fired(&scanner->fired, point, source->pattern_weights[pattern]) &&
            fires(&scanner->firing, hit))
            ok = add_once(&scanner->fired, point, source->pattern_weights[pattern]);
    }
    return ok && !scanner->firing.out_of_memory;
}

static bool scan_source(PriorScanner *scanner, ScannedSource *scanned, const PriorQuery *query)
{
    Asked wanted = query->every_pattern ? ASKED_IF_ALL_ARE : ASKED_IF_FAVOURITE;
    PointSet rest = query->board->points[EMPTY];
    bool ok = true;
    for (int i = 0; ok && scanned->widest <= wanted && i < query->count; i++) {
        ok = scan_point(scanner, scanned, query, query->favourites[i], wanted);
        set_remove(&rest, query->favourites[i]);
    }
    if (scanned->widest == ASKED_EVERYWHERE && !query->every_pattern)
        FOR_EACH_IN_SET (point, &rest)
            if (sieve_passes(&scanned->sieve, query->board, query->color, point))
                ok = ok && scan_point(scanner, scanned, query, point, ASKED_EVERYWHERE);
    return ok;
}

const FiredWeights *prior_scan(PriorScanner *scanner, const PriorQuery *query)
{
    const PatternPriors *pattern_priors = scanner->pattern_priors;
    FiredWeights *list = &scanner->fired;
    while (list->all.count)
        list->latest[list->all.items[--list->all.count].point] = 0;
    bool ok = pattern_priors->book.count == 0 || scanner->only_mined ||
              scan_book(scanner, query->board, query->color);
    for (size_t i = 0; ok && i < pattern_priors->source_count; i++)
        ok = !scanner->sources[i].source || scan_source(scanner, &scanner->sources[i], query);
    return ok ? list : NULL;
}
