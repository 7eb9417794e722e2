#include "runtime/db/store/postscript.h"

#include <unistd.h>

#include "runtime/base/map.h"

static uint64_t checksum_of(Postscript postscript)
{
    postscript.trailer.head.checksum = 0;
    return hash_bytes(&postscript, sizeof postscript, 0);
}

Postscript postscript_make(Additions additions, StoreHead head, uint64_t file_size)
{
    head.file_size = file_size;
    Postscript postscript = {additions, {POSTSCRIPT_MARK, head}};
    postscript.trailer.head.checksum = checksum_of(postscript);
    return postscript;
}

bool postscript_read(int descriptor, uint64_t file_size, Additions *additions)
{
    Postscript found;
    if (file_size < sizeof found ||
        pread(descriptor, &found, sizeof found, (off_t)(file_size - sizeof found)) != sizeof found)
        return false;
    *additions = found.additions;
    return checksum_of(found) == found.trailer.head.checksum && additions->lmdb_size < file_size &&
           extent_lies_within(additions->directory, 0, file_size);
}
