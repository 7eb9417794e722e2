#include "runtime/base/gzip.h"

#include <stdio.h>
#include <zlib.h>

enum { BLOCK_SIZE = 1 << 15, GZIP_WINDOW_BITS = 16 + MAX_WBITS };

/* Gives zlib's words for the fault, or NULL. */
static const char *find_fault(FILE *file, z_stream *stream, uint64_t most)
{
    Bytef in[BLOCK_SIZE];
    Bytef out[BLOCK_SIZE];
    gz_header header = {0};
    inflateGetHeader(stream, &header);
    for (uint64_t total = 0; total <= most; total += sizeof out - stream->avail_out) {
        if (!stream->avail_in) {
            stream->next_in = in;
            stream->avail_in = (uInt)fread(in, 1, sizeof in, file);
        }
        stream->next_out = out;
        stream->avail_out = sizeof out;
        int status = inflate(stream, Z_NO_FLUSH);
        if (status == Z_STREAM_END) {
            /* Another stream may follow, or padding. */
            inflateReset(stream);
            inflateGetHeader(stream, &header);
        } else if (status != Z_OK) {
            return status == Z_DATA_ERROR && header.done == 1 ? stream->msg : NULL;
        }
    }
    return NULL;
}

bool gzip_check(const char *path, const Bytes *content, uint64_t most, Error *error)
{
    FILE *file = content ? fmemopen((void *)content->data, content->size, "r") : fopen(path, "rbe");
    if (!file)
        return true;
    z_stream stream = {0};
    bool ok = inflateInit2(&stream, GZIP_WINDOW_BITS) == Z_OK || FAIL_MEMORY(error);
    const char *fault = ok ? find_fault(file, &stream, most) : NULL;
    if (fault)
        ok = FAIL(error, "%s: its compressed data is damaged (%s), so none of it was read", path,
                  fault);
    inflateEnd(&stream);
    fclose(file);
    return ok;
}
