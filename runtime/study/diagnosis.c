#include "runtime/study/diagnosis.h"

#include <limits.h>

#include "runtime/match/firing.h"

/* A misplaced edge, and a missing stone, are further from the shape than a stone too many. */
enum { EDGE_FAULT = 5, STONE_FAULT = 3, CELL_FAULT = 2 };

typedef struct PlacementSearch {
    DiagnosisQuery question;
    Board *board;
    const Predicates *predicates;
    /* Is given each placement, and returns false when it has seen enough. */
    bool (*consider)(struct PlacementSearch *inquiry, const Match *match);
    Match best;
    MatchVerdict verdict;
    int least_fault;
    const char *overrider;
} PlacementSearch;

static bool consider_cell_on_point(PlacementSearch *inquiry, uint32_t diagram, Offset cell,
                                   Point point)
{
    DiagnosisQuery question = inquiry->question;
    Color first = question.color ? question.color : inquiry->board->state.to_move;
    for (int way = 0; way < (question.color ? 1 : 2) * ORIENTATIONS; way++) {
        Placement placement = placement_with(cell, point, way % ORIENTATIONS,
                                             way < ORIENTATIONS ? first : opponent(first));
        Match match = {question.table,
                       question.pattern,
                       0,
                       diagram,
                       placement,
                       diagram_move(question.table, diagram, placement, inquiry->board->size)};
        if (!inquiry->consider(inquiry, &match))
            return false;
    }
    return true;
}

static bool consider_diagram(PlacementSearch *inquiry, uint32_t diagram)
{
    DiagnosisQuery question = inquiry->question;
    Picture picture = diagram_picture(question.table, diagram);
    bool has_move = question.table->diagrams[diagram].move_x != NO_CELL;
    for (int i = 0; i < picture.width * picture.height; i++) {
        Offset cell = {i % picture.width, i / picture.width};
        if (has_move && picture.cells[i].label != LABEL_MOVE)
            continue;
        if (question.point && !consider_cell_on_point(inquiry, diagram, cell, question.point))
            return false;
        if (question.point || picture.cells[i].accepts & ACCEPT_OFF)
            continue;
        FOR_EACH_POINT (point, inquiry->board->size)
            if (!consider_cell_on_point(inquiry, diagram, cell, point))
                return false;
        break;
    }
    return true;
}

static void consider_all(PlacementSearch *inquiry)
{
    const Pattern *pattern = inquiry->question.pattern;
    for (uint32_t i = 0; i < pattern->diagram_count; i++)
        if (!consider_diagram(inquiry, pattern->first_diagram + i))
            return;
}

/* 0 if the shape fits. The wrong cells are listed if there is a diagnosis to hold them. */
static int measure_fault(const Match *match, const Board *board, Diagnosis *diagnosis)
{
    Picture picture = diagram_picture(match->table, match->diagram);
    bool edges_fit = picture_edges_fit(&picture, match->placement, board->size);
    int fault = edges_fit ? 0 : EDGE_FAULT;
    for (int i = 0; i < picture.width * picture.height; i++) {
        Offset cell = {i % picture.width, i / picture.width};
        Point point = placement_point(match->placement, board->size, cell.x, cell.y);
        unsigned accepts = picture.cells[i].accepts;
        if (accepts & accept_bit(board_at(board, point), match->placement.color))
            continue;
        fault += accepts & ACCEPT_EMPTY ? CELL_FAULT : STONE_FAULT;
        if (diagnosis)
            diagnosis->wrong[diagnosis->wrong_count++] =
                (WrongCell){cell, point, board_at(board, point), accepts};
    }
    if (diagnosis)
        diagnosis->edges_fit = edges_fit;
    return fault;
}

static Truth ask(const PlacementSearch *inquiry, const Match *match, ConditionTrace *trace)
{
    ConditionContext context = {inquiry->board, inquiry->predicates, trace};
    return condition_evaluate(match->table, match->diagram, match->placement, &context);
}

/* `inquiry->best` is the match that may be overridden. */
static bool consider_rival(PlacementSearch *inquiry, const Match *rival)
{
    if (measure_fault(rival, inquiry->board, NULL) == 0 &&
        matches_coincide(rival, &inquiry->best, inquiry->board->size) &&
        ask(inquiry, rival, NULL) == TRUTH_TRUE)
        inquiry->overrider = match_name(rival);
    return !inquiry->overrider;
}

static const char *find_overrider(const PlacementSearch *inquiry, const Match *match)
{
    const PatternTable *table = match->table;
    PlacementSearch rivalry = {{table, NULL, match->at, match->placement.color},
                               inquiry->board,
                               inquiry->predicates,
                               consider_rival,
                               .best = *match};
    size_t count = match->pattern->flags & PATTERN_OVERRIDDEN ? table->pattern_count : 0;
    for (size_t i = 0; i < count && !rivalry.overrider; i++) {
        const Pattern *rival = rivalry.question.pattern = &table->patterns[i];
        if ((rival->flags & (PATTERN_ENABLED | PATTERN_REPLACED)) == PATTERN_ENABLED &&
            pattern_overrides(table, rival, match->pattern))
            consider_all(&rivalry);
    }
    ConditionContext context = {inquiry->board, inquiry->predicates, NULL};
    const ForeignOverride *link = rivalry.overrider ? NULL : foreign_overrider(match, &context);
    return link ? table_text(link->winners_table, link->winner->name) : rivalry.overrider;
}

static bool consider_placement(PlacementSearch *inquiry, const Match *match)
{
    int fault = measure_fault(match, inquiry->board, NULL);
    Truth truth = fault ? TRUTH_FALSE : ask(inquiry, match, NULL);
    const char *overrider = truth == TRUTH_TRUE ? find_overrider(inquiry, match) : NULL;
    MatchVerdict verdict = fault                                     ? VERDICT_WRONG_SHAPE
                           : truth == TRUTH_FALSE                    ? VERDICT_CONDITION_FALSE
                           : truth == TRUTH_UNKNOWN                  ? VERDICT_CONDITION_UNKNOWN
                           : overrider                               ? VERDICT_OVERRIDDEN
                           : match->pattern->flags & PATTERN_ENABLED ? VERDICT_FIRES
                                                                     : VERDICT_DISABLED;
    if (verdict > inquiry->verdict || fault < inquiry->least_fault) {
        inquiry->best = *match;
        inquiry->verdict = verdict;
        inquiry->least_fault = fault;
        inquiry->overrider = overrider;
    }
    return verdict < VERDICT_DISABLED;
}

void diagnose(DiagnosisQuery question, Board *board, const Predicates *predicates,
              Diagnosis *diagnosis)
{
    PlacementSearch inquiry = {question, board, predicates, consider_placement,
                               .least_fault = INT_MAX};
    inquiry.best = (Match){question.table, question.pattern,
                           .diagram = question.pattern->first_diagram, .placement.color = BLACK};
    consider_all(&inquiry);
    *diagnosis = (Diagnosis){inquiry.verdict, inquiry.best, .overrider = inquiry.overrider};
    if (measure_fault(&inquiry.best, board, diagnosis) == 0)
        ask(&inquiry, &inquiry.best, &diagnosis->trace);
}

void diagnosis_free(Diagnosis *diagnosis)
{
    VECTOR_FREE(&diagnosis->trace);
}

const char *verdict_name(MatchVerdict verdict)
{
    static const char *const names[] = {
        [VERDICT_WRONG_SHAPE] = "wrong-shape",
        [VERDICT_CONDITION_FALSE] = "condition-false",
        [VERDICT_CONDITION_UNKNOWN] = "condition-unknown",
        [VERDICT_OVERRIDDEN] = "overridden",
        [VERDICT_DISABLED] = "disabled",
        [VERDICT_FIRES] = "fires",
    };
    return names[verdict];
}
