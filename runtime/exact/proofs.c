#include "runtime/exact/proofs.h"

enum { BUCKET = 4, MARKS_SHARE = 8, MARKS_A_BYTE = 4 };

bool proofs_init(Proofs *proofs, size_t bytes)
{
    size_t mark_bytes = bytes / MARKS_SHARE;
    proofs->buckets = (bytes - mark_bytes) / (BUCKET * sizeof(ProofEntry));
    proofs->mark_count = mark_bytes * MARKS_A_BYTE;
    proofs->memos = calloc(proofs->buckets, BUCKET * sizeof(ProofEntry));
    proofs->marks = calloc(mark_bytes, 1);
    return proofs->memos && proofs->marks;
}

void proofs_free(Proofs *proofs)
{
    free(proofs->memos);
    free(proofs->marks);
}

static size_t scaled(uint64_t key, size_t count)
{
    return (size_t)((Bits)key * count >> 64);
}

static ProofEntry *bucket_of(const Proofs *proofs, uint64_t key)
{
    return &proofs->memos[scaled(key, proofs->buckets) * BUCKET];
}

const ProofEntry *proofs_find(const Proofs *proofs, uint64_t key)
{
    const ProofEntry *bucket = bucket_of(proofs, key);
    for (int i = 0; i < BUCKET && bucket[i].work; i++)
        if (bucket[i].key == key)
            return &bucket[i];
    return NULL;
}

ProofEntry *proofs_put(Proofs *proofs, uint64_t key, uint64_t nodes)
{
    ProofEntry *bucket = bucket_of(proofs, key);
    ProofEntry *memo = bucket;
    for (int i = 1; i < BUCKET && memo->key != key; i++)
        if (bucket[i].key == key || bucket[i].work < memo->work)
            memo = &bucket[i];
    if (memo->key != key || !memo->work)
        *memo = (ProofEntry){key, {{.lead = INT8_MIN}, {.lead = INT8_MIN}}, .move = NO_BIT};
    memo->work = (uint8_t)MAX(memo->work, 64 - __builtin_clzll(nodes | 1));
    return memo;
}

static size_t mark_of(const Proofs *proofs, const PastPosition *position, int side)
{
    return 2 * scaled(scramble(position->shape), proofs->mark_count) + (size_t)side;
}

void proofs_mark(Proofs *proofs, const SmallLine *line, int side)
{
    size_t mark = mark_of(proofs, &line->past.items[line->past.count - 1], side);
    proofs->marks[mark / 8] |= (uint8_t)(1 << mark % 8);
}

bool proofs_hold(const Proofs *proofs, const SmallLine *line, int side, ProvedBound guarantee)
{
    for (size_t i = 0; i + 1 < line->past.count; i++) {
        const PastPosition *earlier = &line->past.items[i];
        if (earlier->safe_counts[side] >= guarantee.fewest_safe)
            return false;
        if (earlier->counts[side] < guarantee.fewest)
            continue;
        size_t mark = mark_of(proofs, earlier, side);
        if (proofs->marks[mark / 8] >> mark % 8 & 1)
            return false;
    }
    return true;
}
