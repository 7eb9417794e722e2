#include "compiler/learn/ranking/harvest.h"

#include <string.h>

/* A shape played less often than this says more about its games than about Go. */
enum { LEAST_PLAYED = 6 };

typedef struct {
    Offset spirals[ORIENTATIONS][SPIRAL_CELLS];
    Harvest *harvest;
} HarvestWorker;

static uint64_t read_word(const Offset *spiral, int word, const Board *board, Move move)
{
    uint64_t bits = 0;
    for (int cell = word * CELLS_A_WORD; cell < (word + 1) * CELLS_A_WORD; cell++) {
        bits <<= 2;
        if (cell >= SPIRAL_CELLS)
            continue;
        int x = point_x(move.point) + spiral[cell].x;
        int y = point_y(move.point) + spiral[cell].y;
        bits |= size_holds(board->size, x, y) ? board_at(board, point_at(x, y)) : OFF_BOARD;
    }
    const uint64_t low = 0x5555555555555555U;
    return move.color == WHITE ? (bits & low) << 1 | (bits >> 1 & low) : bits;
}

static bool harvest_move(void *context, Board *board, Move move)
{
    const HarvestWorker *worker = context;
    Neighbourhood first = {0};
    unsigned tied = (1U << ORIENTATIONS) - 1;
    for (int word = 0; word < NEIGHBOURHOOD_WORDS; word++) {
        unsigned candidates = tied;
        tied = 0;
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            if (!(candidates >> orientation & 1))
                continue;
            uint64_t bits = read_word(worker->spirals[orientation], word, board, move);
            if (!tied || bits < first.words[word]) {
                first.words[word] = bits;
                tied = 0;
            }
            tied |= (unsigned)(bits == first.words[word]) << orientation;
        }
    }
    return VECTOR_PUSH(worker->harvest, first);
}

int neighbourhood_compare(const void *left, const void *right)
{
    const Neighbourhood *a = left;
    const Neighbourhood *b = right;
    int word = 0;
    while (word < NEIGHBOURHOOD_WORDS - 1 && a->words[word] == b->words[word])
        word++;
    return COMPARE(a->words[word], b->words[word]);
}

typedef struct {
    GameSpan games;
    const Progress *progress;
    size_t part_count;
    Harvest parts[MOST_THREADS];
} HarvestJob;

static bool harvest_part(void *context, size_t part, int thread)
{
    HarvestJob *job = context;
    Harvest harvest = {0};
    HarvestWorker worker = {.harvest = &harvest};
    Spiral spiral;
    spiral_init(&spiral);
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++)
        for (int cell = 0; cell < SPIRAL_CELLS; cell++)
            worker.spirals[orientation][cell] = orient(spiral.offsets[cell], orientation);
    bool ok = true;
    for (size_t i = part; ok && i < job->games.count; i += job->part_count) {
        if (thread == 0)
            progress_report(job->progress, "Harvesting shapes", i, job->games.count);
        ok = corpus_replay(&job->games.items[i], harvest_move, &worker);
    }
    VECTOR_SORT(&harvest, neighbourhood_compare);
    job->parts[part] = harvest;
    return ok;
}

static bool absorb(Harvest *harvest, Harvest *other)
{
    bool ok = harvest_merge(harvest, other->items, other->count);
    VECTOR_FREE(other);
    return ok;
}

bool harvest_games(Harvest *harvest, GameSpan games, int threads, const Progress *progress)
{
    HarvestJob job = {games, progress, .part_count = (size_t)MIN(threads, MOST_THREADS)};
    bool ok = parallel_run(job.part_count, threads, harvest_part, &job);
    for (size_t step = 1; step < job.part_count; step *= 2)
        for (size_t i = 0; i + step < job.part_count; i += 2 * step)
            ok &= absorb(&job.parts[i], &job.parts[i + step]);
    return absorb(harvest, &job.parts[0]) && ok;
}

bool harvest_merge(Harvest *harvest, const Neighbourhood *sorted, size_t count)
{
    if (!VECTOR_RESERVE(harvest, count + 1))
        return false;
    Neighbourhood *all = harvest->items;
    size_t own = harvest->count;
    harvest->count += count;
    while (count) {
        size_t last = own + count - 1;
        all[last] = own && neighbourhood_compare(&all[own - 1], &sorted[count - 1]) > 0
                        ? all[--own]
                        : sorted[--count];
    }
    return true;
}

Neighbourhood neighbourhood_prefix(const Neighbourhood *neighbourhood, int cells)
{
    Neighbourhood result = {0};
    for (int word = 0; cells > 0; word++, cells -= CELLS_A_WORD)
        result.words[word] = neighbourhood->words[word] &
                             (cells >= CELLS_A_WORD ? UINT64_MAX : ~(UINT64_MAX >> 2 * cells));
    return result;
}

/* Adds the shapes that grow out of `parent`, whose moves start at `moves`. */
static bool add_children(MinedShapes *shapes, uint32_t parent, const Neighbourhood *moves,
                         size_t least)
{
    size_t count = shapes->items[parent].played;
    uint32_t size = shapes->items[parent].size;
    for (size_t first = 0, end; size < SHAPE_SIZES && first < count; first = end) {
        Neighbourhood cells = neighbourhood_prefix(&moves[first], SHAPE_CELLS[size + 1]);
        for (end = first + 1; end < count; end++) {
            Neighbourhood next = neighbourhood_prefix(&moves[end], SHAPE_CELLS[size + 1]);
            if (memcmp(&next, &cells, sizeof cells) != 0)
                break;
        }
        if (end - first < least)
            continue;
        shapes->items[parent].children++;
        if (!VECTOR_PUSH(shapes,
                         (MinedShape){cells, (uint32_t)(end - first), parent, size + 1, 0}) ||
            !add_children(shapes, (uint32_t)shapes->count - 1, &moves[first], least))
            return false;
    }
    return true;
}

static bool list_shapes(const Harvest *harvest, size_t least, MinedShapes *shapes)
{
    shapes->count = 0;
    return VECTOR_PUSH(shapes, (MinedShape){.played = (uint32_t)harvest->count}) &&
           add_children(shapes, 0, harvest->items, least);
}

static int most_played_first(const void *a, const void *b)
{
    return COMPARE(((const MinedShape *)b)->played, ((const MinedShape *)a)->played);
}

bool harvest_choose(const Harvest *harvest, size_t most, MinedShapes *shapes)
{
    if (!list_shapes(harvest, LEAST_PLAYED, shapes))
        return false;
    if (shapes->count <= most + 1)
        return true;
    VECTOR_SORT(shapes, most_played_first);
    return list_shapes(harvest, (size_t)shapes->items[most + 1].played + 1, shapes);
}
