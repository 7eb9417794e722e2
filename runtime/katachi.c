#include "runtime/katachi.h"

#include "runtime/db/standard.h"
#include "runtime/engine/analyst.h"
#include "runtime/katachi_error.h"
#include "runtime/record/position.h"

/* A KatachiDatabase is a Library and a KatachiBoard a Board, under names that hide their fields. */

struct KatachiMatcher {
    Analyst *analyst;
    Matches lists[KATACHI_VANISHED + 1];
    Matches found;
    BoardSize size, previous_size;
    KatachiMatch shown;
    Vertex at;
    char points[MAX_BOARD_AREA * sizeof "Z25"];
};

static const Error NO_MEMORY = {"out of memory"};

const char *katachi_version(void)
{
    return KATACHI_VERSION;
}

KatachiDatabase *katachi_database_open(const char *path, KatachiError *error)
{
    Error cause = {"the standard database is not installed"};
    char *standard = standard_database_path();
    Library *library =
        path || standard ? library_open_snapshot(&path, path != NULL, standard, &cause) : NULL;
    free(standard);
    if (!library)
        hand_over(error, &cause);
    return (KatachiDatabase *)library;
}

void katachi_database_close(KatachiDatabase *database)
{
    library_close((Library *)database);
}

KatachiBoard *katachi_board_new(int width, int height, KatachiError *error)
{
    Error cause = NO_MEMORY;
    BoardSize size = {width, height};
    Board *board = board_new(size);
    if (!size_is_valid(size))
        error_format(&cause, "a board has %d to %d lines each way, not %dx%d", MIN_BOARD_SIZE,
                     MAX_BOARD_SIZE, width, height);
    if (!board)
        hand_over(error, &cause);
    return (KatachiBoard *)board;
}

KatachiBoard *katachi_board_load(const char *path, int moves, KatachiError *error)
{
    Error cause = NO_MEMORY;
    Position position;
    Board *board = NULL;
    if (position_load(&position, path, moves < 0 ? LAST_MOVE : moves, NULL, &cause)) {
        board = board_clone(position.board);
        position_free(&position);
    }
    if (!board)
        hand_over(error, &cause);
    return (KatachiBoard *)board;
}

void katachi_board_free(KatachiBoard *board)
{
    board_free((Board *)board);
}

bool katachi_board_play(KatachiBoard *board, KatachiColor color, const char *point,
                        KatachiError *error)
{
    Board *own = (Board *)board;
    if (!is_stone((Color)color))
        return hand_over(error, &(Error){"the colour is neither KATACHI_BLACK nor KATACHI_WHITE"});
    Legality legality = board_play(own, (Color)color, vertex_parse(own->size, point));
    if (legality == MOVE_LEGAL)
        return true;
    Error cause;
    error_format(&cause, "%s cannot play %s: %s", color_name((Color)color), point,
                 legality_text(legality));
    return hand_over(error, &cause);
}

bool katachi_board_undo(KatachiBoard *board)
{
    return board_undo((Board *)board);
}

KatachiMatcher *katachi_matcher_new(KatachiDatabase *database, KatachiError *error)
{
    Error cause = NO_MEMORY;
    KatachiMatcher *matcher = calloc(1, sizeof *matcher);
    if (matcher && (matcher->analyst = analyst_new((Library *)database, NULL, 0, &cause)))
        return matcher;
    free(matcher);
    hand_over(error, &cause);
    return NULL;
}

void katachi_matcher_free(KatachiMatcher *matcher)
{
    if (!matcher)
        return;
    analyst_free(matcher->analyst);
    for (size_t list = 0; list < COUNT_OF(matcher->lists); list++)
        VECTOR_FREE(&matcher->lists[list]);
    VECTOR_FREE(&matcher->found);
    free(matcher);
}

bool katachi_matcher_update(KatachiMatcher *matcher, KatachiBoard *board, KatachiError *error)
{
    Matches *lists = matcher->lists;
    Matches before = lists[KATACHI_CURRENT];
    lists[KATACHI_APPEARED].count = lists[KATACHI_VANISHED].count = 0;
    if (!finder_find(matcher->analyst->finder, (Board *)board, NULL, &matcher->found))
        return hand_over(error, &NO_MEMORY);
    matches_sort(&matcher->found);
    if (!matches_subtract(&matcher->found, &before, &lists[KATACHI_APPEARED]) ||
        !matches_subtract(&before, &matcher->found, &lists[KATACHI_VANISHED]))
        return hand_over(error, &NO_MEMORY);
    lists[KATACHI_CURRENT] = matcher->found;
    matcher->found = before;
    matcher->previous_size = matcher->size;
    matcher->size = ((Board *)board)->size;
    return true;
}

size_t katachi_matcher_count(const KatachiMatcher *matcher, KatachiList list)
{
    return (size_t)list < COUNT_OF(matcher->lists) ? matcher->lists[list].count : 0;
}

const KatachiMatch *katachi_matcher_get(KatachiMatcher *matcher, KatachiList list, size_t index)
{
    if (index >= katachi_matcher_count(matcher, list))
        return NULL;
    const Match *match = &matcher->lists[list].items[index];
    BoardSize size = list == KATACHI_VANISHED ? matcher->previous_size : matcher->size;
    PointSet points = match_points(match, size, 0);
    size_t length = 0;
    matcher->points[0] = '\0';
    FOR_EACH_IN_SET (point, &points)
        length += (size_t)snprintf(matcher->points + length, sizeof matcher->points - length,
                                   "%s%s", length ? " " : "", vertex(size, point).text);
    matcher->at = vertex(size, match->at);
    matcher->shown = (KatachiMatch){
        .pattern = match_name(match),
        .title = pattern_title(match->table, match->pattern),
        .reason = table_text(match->table, match->pattern->reason),
        .kind = pattern_kind_name((PatternKind)match->pattern->kind),
        .at = match->at ? matcher->at.text : NULL,
        .points = matcher->points,
        .color = (KatachiColor)match->placement.color,
        .value = match->pattern->value,
    };
    return &matcher->shown;
}
