/* The members of zip, tar, 7z and rar archives and of compressed files, through libarchive. */
#ifndef RUNTIME_RECORD_ARCHIVES_H
#define RUNTIME_RECORD_ARCHIVES_H

#include "runtime/base/buffer.h"

enum { ARCHIVE_SIGNATURE_SIZE = 1024 };

/* Whether libarchive knows a file that starts so. ARCHIVE_SIGNATURE_SIZE bytes are enough. */
bool looks_like_archive(Bytes start);

/* Given "games.zip/1941/first.sgf" and its content, which it may take over by zeroing the buffer.
 * False stops the reading. */
typedef bool MemberReader(void *context, const char *name, Buffer *content);

/* Reads the archive at `path`, or the one in `content` if that is not NULL, and the archives inside
 * it. Whatever cannot be read, a member or the rest of an archive, is reported to `losses`. */
void archive_members(const char *path, const Bytes *content, MemberReader *reader, void *context,
                     const Warnings *losses);

#endif
