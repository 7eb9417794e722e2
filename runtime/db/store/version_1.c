#include "runtime/db/store/version_1.h"

#include "runtime/base/map.h"
#include "runtime/db/database.h"
#include "runtime/db/games/format.h"

enum { PREAMBLE_SEGMENTS = 48, PATTERN_CHUNK_SIZE = 1 << 14 };

typedef struct {
    StoreHead head;
    uint64_t segment_count;
    SegmentInfo segments[PREAMBLE_SEGMENTS]; /* in the order of their offsets */
} PatternPreamble;

typedef struct {
    StoreHead head;
    Extent directory; /* of blocks, in the order of their offsets */
} GamesPreamble;

/* The checksum is of the preamble, and then of the gaps around the preamble and the values. */
typedef struct {
    Bytes file;
    size_t chunk_size; /* 0 where a gap is hashed whole, even an empty one */
    uint64_t at, hash;
} GapHasher;

static bool hash_up_to(GapHasher *hasher, Extent next)
{
    if (!extent_lies_within(next, hasher->at, hasher->file.size))
        return false;
    Bytes gap = {hasher->file.data + hasher->at, (size_t)(next.offset - hasher->at)};
    if (!hasher->chunk_size)
        hasher->hash = hash_bytes(gap.data, gap.size, hasher->hash);
    for (size_t done = 0; hasher->chunk_size && done < gap.size; done += hasher->chunk_size)
        hasher->hash =
            hash_bytes(gap.data + done, MIN(gap.size - done, hasher->chunk_size), hasher->hash);
    hasher->at = next.offset + next.size;
    return true;
}

static bool ends_with_checksum(GapHasher *hasher)
{
    const StoreHead *head = (const StoreHead *)(hasher->file.data + PREAMBLE_OFFSET);
    return hash_up_to(hasher, (Extent){hasher->file.size, 0}) && hasher->hash == head->checksum;
}

bool version_1_pattern_directory(Bytes file, Bytes *directory)
{
    if (file.size < PREAMBLE_OFFSET + sizeof(PatternPreamble))
        return false;
    const PatternPreamble *stored = (const PatternPreamble *)(file.data + PREAMBLE_OFFSET);
    PatternPreamble preamble = *stored;
    preamble.head.checksum = 0;
    GapHasher hasher = {file, PATTERN_CHUNK_SIZE, 0, hash_bytes(&preamble, sizeof preamble, 0)};
    bool sound = preamble.segment_count <= PREAMBLE_SEGMENTS &&
                 hash_up_to(&hasher, (Extent){PREAMBLE_OFFSET, sizeof preamble});
    for (size_t i = 0; sound && i < preamble.segment_count; i++)
        sound =
            hash_up_to(&hasher, (Extent){preamble.segments[i].offset, preamble.segments[i].size});
    *directory = (Bytes){(const uint8_t *)stored->segments,
                         (size_t)preamble.segment_count * sizeof(SegmentInfo)};
    return sound && ends_with_checksum(&hasher);
}

bool version_1_games_directory(Bytes file, Bytes *directory)
{
    if (file.size < PREAMBLE_OFFSET + sizeof(GamesPreamble))
        return false;
    GamesPreamble preamble = *(const GamesPreamble *)(file.data + PREAMBLE_OFFSET);
    if (!extent_lies_within(preamble.directory, 0, file.size) ||
        preamble.directory.offset % SEGMENT_ALIGNMENT)
        return false;
    *directory = (Bytes){file.data + preamble.directory.offset, (size_t)preamble.directory.size};
    preamble.head.checksum = 0;
    GapHasher hasher = {file, .hash = hash_bytes(&preamble, sizeof preamble, 0)};
    bool sound = hash_up_to(&hasher, (Extent){PREAMBLE_OFFSET, sizeof preamble});
    const BlockInfo *blocks = (const BlockInfo *)directory->data;
    for (size_t i = 0; sound && i < directory->size / sizeof *blocks; i++)
        sound = hash_up_to(&hasher, blocks[i].extent);
    return sound && ends_with_checksum(&hasher);
}
