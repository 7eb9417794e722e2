#include "runtime/db/seal.h"

#include <errno.h>
#include <unistd.h>

#include "runtime/base/file.h"
#include "runtime/base/map.h"

enum { CHUNK_SIZE = 1 << 14 };

static bool read_at(int descriptor, void *bytes, size_t size, uint64_t offset)
{
    errno = EIO;
    return pread(descriptor, bytes, size, (off_t)offset) == (ssize_t)size;
}

static bool hash_range(int descriptor, uint64_t from, uint64_t to, uint64_t *hash)
{
    uint8_t chunk[CHUNK_SIZE];
    for (size_t size = 0; from < to; from += size) {
        size = (size_t)MIN(to - from, sizeof chunk);
        if (!read_at(descriptor, chunk, size, from))
            return false;
        *hash = hash_bytes(chunk, size, *hash);
    }
    return true;
}

/* False if the extents are out of order, or the file cannot be read. */
static bool checksum_of(int descriptor, Seal seal, uint64_t *checksum)
{
    uint64_t end = seal.head.file_size - sizeof seal;
    if (seal.extent_count > end / sizeof(Extent))
        return false;
    uint64_t list = end - seal.extent_count * sizeof(Extent);
    seal.head.checksum = 0;
    *checksum = hash_bytes(&seal, sizeof seal, 0);
    uint64_t at = 0;
    for (uint64_t entry = list; entry < end; entry += sizeof(Extent)) {
        Extent left_out;
        if (!read_at(descriptor, &left_out, sizeof left_out, entry) ||
            !extent_lies_within(left_out, at, list) ||
            !hash_range(descriptor, at, left_out.offset, checksum))
            return false;
        at = left_out.offset + left_out.size;
    }
    return hash_range(descriptor, at, end, checksum);
}

bool seal_append(int descriptor, const Extent *left_out, size_t count, StoreHead *head)
{
    Bytes list = {(const uint8_t *)left_out, count * sizeof *left_out};
    off_t pages = lseek(descriptor, 0, SEEK_END);
    head->file_size = (uint64_t)pages + list.size + sizeof(Seal);
    return pages >= 0 && descriptor_write(descriptor, list) &&
           checksum_of(descriptor, (Seal){count, *head}, &head->checksum) &&
           descriptor_write(descriptor,
                            (Bytes){(const uint8_t *)&(Seal){count, *head}, sizeof(Seal)});
}

bool seal_is_intact(int descriptor, const Seal *seal)
{
    uint64_t checksum = 0;
    return checksum_of(descriptor, *seal, &checksum) && checksum == seal->head.checksum;
}
