#include "runtime/db/store/trailer.h"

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
static bool checksum_of(int descriptor, Trailer trailer, uint64_t *checksum)
{
    uint64_t end = trailer.head.file_size - sizeof trailer;
    if (trailer.extent_count > end / sizeof(Extent))
        return false;
    uint64_t list = end - trailer.extent_count * sizeof(Extent);
    trailer.head.checksum = 0;
    *checksum = hash_bytes(&trailer, sizeof trailer, 0);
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

bool trailer_append(int descriptor, const Extent *left_out, size_t count, StoreHead *head)
{
    Bytes list = {(const uint8_t *)left_out, count * sizeof *left_out};
    off_t pages = lseek(descriptor, 0, SEEK_END);
    head->file_size = (uint64_t)pages + list.size + sizeof(Trailer);
    return pages >= 0 && descriptor_write(descriptor, list) &&
           checksum_of(descriptor, (Trailer){count, *head}, &head->checksum) &&
           descriptor_write(descriptor,
                            (Bytes){(const uint8_t *)&(Trailer){count, *head}, sizeof(Trailer)});
}

bool trailer_is_intact(int descriptor, const Trailer *trailer)
{
    uint64_t checksum = 0;
    return checksum_of(descriptor, *trailer, &checksum) && checksum == trailer->head.checksum;
}
