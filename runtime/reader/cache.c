#include "runtime/reader/cache.h"

/* One question is asked of several positions, as after each of a pattern's possible moves. */
enum { WAYS = 8, SETS = 1024 };

typedef struct CacheSlot {
    uint64_t questions[WAYS], last_used[WAYS];
    struct {
        PointSet black, white;
        int ko;
        Verdict verdict;
    } answers[WAYS];
} CacheSlot;

static uint64_t question_on(uint64_t question, const Board *board)
{
    return scramble(question + (uint64_t)point_at(board->size.width, board->size.height)) | 1;
}

static int ko_within(const Board *board, const PointSet *depends)
{
    Point ko = board->state.ko;
    return ko && set_has(depends, ko) ? 4 * ko + (int)board->state.to_move : 0;
}

static bool still_stands(const CacheSlot *slot, int way, const Board *board)
{
    const PointSet *depends = &slot->answers[way].verdict.depends;
    uint32_t changed = 0;
    for (int row = 0; row < SET_ROWS; row++)
        changed |= ((board->points[BLACK].rows[row] ^ slot->answers[way].black.rows[row]) |
                    (board->points[WHITE].rows[row] ^ slot->answers[way].white.rows[row])) &
                   depends->rows[row];
    return !changed && slot->answers[way].ko == ko_within(board, depends);
}

bool cache_find(AnswerCache *cache, uint64_t question, const Board *board, Verdict *verdict)
{
    question = question_on(question, board);
    CacheSlot *slot = cache->slots ? &cache->slots[(question >> 1) % SETS] : NULL;
    for (int way = 0; slot && way < WAYS; way++) {
        if (slot->questions[way] == question && still_stands(slot, way, board)) {
            slot->last_used[way] = ++cache->clock;
            *verdict = slot->answers[way].verdict;
            cache->hits++;
            return true;
        }
    }
    cache->misses++;
    return false;
}

void cache_put(AnswerCache *cache, uint64_t question, const Board *board, const Verdict *verdict)
{
    if (!cache->slots)
        cache->slots = calloc(SETS, sizeof(CacheSlot));
    if (!cache->slots)
        return;
    question = question_on(question, board);
    CacheSlot *slot = &cache->slots[(question >> 1) % SETS];
    int oldest = 0;
    for (int way = 0; way < WAYS; way++) {
        /* A reading that was given up gives way to a longer one. */
        if (slot->questions[way] == question && slot->answers[way].verdict.given_up &&
            still_stands(slot, way, board))
            slot->questions[way] = slot->last_used[way] = 0;
        if (slot->last_used[way] < slot->last_used[oldest])
            oldest = way;
    }
    slot->questions[oldest] = question;
    slot->last_used[oldest] = ++cache->clock;
    slot->answers[oldest].black = board->points[BLACK];
    slot->answers[oldest].white = board->points[WHITE];
    slot->answers[oldest].ko = ko_within(board, &verdict->depends);
    slot->answers[oldest].verdict = *verdict;
}

void cache_free(AnswerCache *cache)
{
    free(cache->slots);
    *cache = (AnswerCache){0};
}
