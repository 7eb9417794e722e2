/* The check of gzip's CRC, which libarchive leaves out. */
#ifndef RUNTIME_BASE_GZIP_H
#define RUNTIME_BASE_GZIP_H

#include "runtime/base/common.h"
#include "runtime/base/error.h"

/* Inflates the file at `path`, or `content` if that is not NULL, and fails if its data is wrong.
 * It passes what is not gzip or is merely cut short, and stops looking after `most` bytes have come
 * out: whoever unpacks the file will find those faults. */
bool gzip_check(const char *path, const Bytes *content, uint64_t most, Error *error);

#endif
