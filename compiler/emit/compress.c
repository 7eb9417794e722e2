#include "compiler/emit/compress.h"

#include <archive.h>
#include <archive_entry.h>

static la_ssize_t add_packed(struct archive *archive, void *packed, const void *bytes, size_t size)
{
    (void)archive;
    buffer_add(packed, bytes, size);
    return (la_ssize_t)size;
}

bool compress_xz(Bytes text, Buffer *packed)
{
    struct archive *archive = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    bool ok = archive && entry;
    if (ok)
        archive_entry_set_filetype(entry, AE_IFREG);
    ok = ok && archive_write_add_filter_xz(archive) == ARCHIVE_OK &&
         archive_write_set_format_raw(archive) == ARCHIVE_OK &&
         archive_write_set_bytes_per_block(archive, 0) == ARCHIVE_OK &&
         archive_write_open(archive, packed, NULL, add_packed, NULL) == ARCHIVE_OK &&
         archive_write_header(archive, entry) == ARCHIVE_OK &&
         archive_write_data(archive, text.data, text.size) == (la_ssize_t)text.size &&
         archive_write_close(archive) == ARCHIVE_OK;
    archive_entry_free(entry);
    archive_write_free(archive);
    return ok && !packed->failed;
}
